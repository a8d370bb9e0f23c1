# Model-written and model-labelled: Maple Hollow Clinic, a fictional medical clinic.
- entries:
  - question: "How do I book an appointment?"
    answer: "Choose a slot under Visits > New in the portal."
    asked: ["How do I schedule an appointment?", "I need to see a doctor", "need appt", "My knee has ached since a 10K on Sunday and I'd like to come in next week."]
  - question: "How do I cancel an appointment?"
    answer: "Select Cancel under Visits > Upcoming."
    asked: ["How do I call off an appointment?", "I don't need my visit any more", "cancle appt", "I'm down for Dr. Rao at 3:15 on Friday but the rash has cleared, so give the slot away."]
  unanswerable: ["Don't cancel my appointment, I'm on my way", "How do I book a vet appointment?", "Can I bring a service dog to my appointment?"]
- entries:
  - question: "How much does an MRI cost?"
    answer: "The self-pay price is $620."
    asked: ["What is the price of an MRI?", "What would I pay out of pocket for magnetic resonance imaging?", "mri $$?", "I don't have insurance until March and my back needs an MRI. What's the bill?"]
  - question: "How long does an MRI take?"
    answer: "About 40 minutes."
    asked: ["How many minutes does an MRI take?", "How long will I be lying in the MRI scanner?", "mri duration", "My MRI is at 2 and I pick up the kids at 3:30. Will it be over in time?"]
  - question: "How do I prepare for an MRI?"
    answer: "Remove all metal and tell us about any implants."
    asked: ["How do I get ready for an MRI?", "Anything I should do before the MRI scan?", "mri prep", "I've never had an MRI and mine's on Tuesday at 8. What should I do beforehand?"]
  unanswerable: ["I don't want an MRI, can I refuse?", "How much does a CT scan cost?", "How loud is an MRI?"]
- entries:
  - question: "How do I send my records to another doctor?"
    answer: "Sign the outgoing release form at reception."
    asked: ["How do I transfer my records to another physician?", "My new practice needs my chart from you", "send chart to new doc", "We move to Reno on June 1 and Dr. Kim there wants my 12 years of history."]
  - question: "How do I get my records sent to you?"
    answer: "Give us your previous doctor's details on the incoming request form."
    asked: ["How do I have my records transferred to you?", "You don't have my chart from my old practice yet", "bring old records here", "I just joined you after 9 years with Kaiser. How does my file get over to you?"]
  unanswerable: ["Do not send my records to anyone", "How do I send my school transcript to a college?", "How many years do you keep records?"]
- entries:
  - question: "How do I see my test results?"
    answer: "Open Results in the portal."
    asked: ["How do I view my lab results?", "Where can I read what my bloodwork showed?", "my labs where", "I had cholesterol drawn on Monday at 7 and can't find my numbers."]
  - question: "How do I see my child's test results?"
    answer: "Request proxy access, then switch to the child's chart."
    asked: ["How do I view my kid's lab results?", "Where can I read what my son's bloodwork showed?", "daughters labs how, shes 6", "Ellie, my 8-year-old, had a strep swab yesterday. How do I look up the outcome?"]
  unanswerable: ["I don't want my results posted online", "How do I see my coworker's test results?", "What does a high ALT result mean?"]
- entries:
  - question: "Do you accept Medicare?"
    answer: "Yes, Original Medicare at all locations."
    asked: ["Do you take Medicare?", "Can I use my Medicare card with you?", "medicare ok?", "I turn 65 in April and go on Medicare. Can I still be seen here?"]
  - question: "Do you accept Medicaid?"
    answer: "Yes, at the Main Street office only."
    asked: ["Do you take Medicaid patients?", "Is my state Medicaid coverage good with you?", "medicaid ok??", "My hours got cut and my 2 kids and I are on Medicaid now. Can we come to you?"]
  unanswerable: ["Don't bill Medicare for this visit", "Do you accept Tricare?", "How do I apply for Medicaid?"]
- entries:
  - question: "How do I refill a prescription?"
    answer: "Select Refill under Medications."
    asked: ["How do I renew a prescription?", "I'm almost out of my pills", "rx refil", "I have 3 lisinopril tablets left and don't want to run out over Thanksgiving."]
  - question: "How do I move a prescription to another pharmacy?"
    answer: "Change Preferred pharmacy under Medications."
    asked: ["How do I transfer a prescription to a different pharmacy?", "I want to collect my meds at another drugstore", "switch rx to cvs", "The Walgreens on 5th closed Friday, so my script needs to go to Costco."]
  unanswerable: ["Please don't refill my prescription", "How do I refill my dog's prescription from the vet?", "Can I drink alcohol with my prescription?"]
- entries:
  - question: "Who should get the hepatitis A vaccine?"
    answer: "Toddlers and travelers to areas with poor sanitation."
    asked: ["Who needs the hepatitis A vaccine?", "Is the hep A shot meant for someone like me?", "hep a jab for who", "I'm 34 and backpacking in Peru in July. Am I in a group that needs hep A?"]
  - question: "Who should get the hepatitis B vaccine?"
    answer: "Infants, adults under 60 and health workers."
    asked: ["Who is the hepatitis B vaccine recommended for?", "Which people ought to have hep B shots?", "hep b who needs", "I start nursing school on August 20 and wonder if hep B vaccination applies to me."]
  unanswerable: ["I don't consent to the hepatitis B vaccine", "Who should get the shingles vaccine?", "What are the side effects of the hep A shot?"]
- entries:
  - question: "How do I start text reminders?"
    answer: "Text JOIN to 55120."
    asked: ["How do I turn on text reminders?", "I'd like an SMS before each visit", "txt reminders on", "I've missed 2 checkups this year. Could you message my cell the day before?"]
  - question: "How do I stop text reminders?"
    answer: "Reply STOP to any reminder."
    asked: ["How do I turn off text reminders?", "I don't want you messaging my phone about visits", "no more txts", "I work nights and your 9 a.m. appointment texts keep waking me. End them please."]
  unanswerable: ["I never asked you to stop my reminders", "How do I stop fundraising letters?", "Can reminders come in Spanish?"]
- entries:
  - question: "Can I eat before a colonoscopy?"
    answer: "No solid food from the previous morning."
    asked: ["May I have food before a colonoscopy?", "Do I need to fast ahead of my colon scope?", "food b4 colonoscopy", "My colonoscopy is Thursday at 10 and there's a family dinner Wednesday. Can I join in?"]
  - question: "Can I eat after a colonoscopy?"
    answer: "Yes, start with a light meal once you are awake."
    asked: ["May I have food following a colonoscopy?", "Once the colon scope is done, when can I have a meal?", "food after colonoscpy", "My colonoscopy ends about noon and my wife wants to take me to Denny's afterwards. Okay?"]
  unanswerable: ["I've decided not to have the colonoscopy", "Can I eat before an eye exam?", "Can I drive after a colonoscopy?"]
- entries:
  - question: "What are the lab's hours?"
    answer: "Weekdays from 7 to 3."
    asked: ["What are the laboratory's opening times?", "When can I come for a blood draw?", "lab open when", "I start work at 8:30 and need bloods done this week. How early does the lab open?"]
  - question: "What are the pharmacy's hours?"
    answer: "Daily from 9 to 7."
    asked: ["When is the pharmacy open?", "Until what time can I collect my medicine?", "pharmcy hrs", "I can't leave the office before 6 on Friday. Will your pharmacy counter still be open?"]
  unanswerable: ["What are the cafeteria's hours?", "I don't need the hours, which floor is the lab on?", "Is the pharmacy hiring?"]
- entries:
  - question: "How do I pay my bill by phone?"
    answer: "Call 555-0142 with your statement number."
    asked: ["How do I pay my bill over the telephone?", "Can I call and read someone my card number?", "number to call n pay", "I owe $85 from May and don't trust websites. Whom do I ring to settle it?"]
  - question: "How do I pay my bill by mail?"
    answer: "Send a check with the stub to PO Box 310."
    asked: ["How do I pay my bill by post?", "Where do I send a check?", "mailin payment adress", "I've written a check for $140 for my March visit but lost your envelope."]
  unanswerable: ["I won't pay this bill, it's wrong", "How do I pay my bill by Venmo?", "Is my bill tax deductible?"]
- entries:
  - question: "How do I authorize someone to discuss my care?"
    answer: "Name them on the Consent to Share form."
    asked: ["How do I permit someone to discuss my care?", "I want my wife able to talk to my doctor", "let my son get my med info", "I have surgery on the 12th and my sister Ruth should be allowed to call for updates."]
  - question: "How do I revoke someone's permission to discuss my care?"
    answer: "Sign a Revocation form; it applies immediately."
    asked: ["How do I withdraw someone's permission to discuss my care?", "I don't want my ex told about my health any more", "take mom off my hipaa", "I listed my boyfriend in 2023, we've split, and he must lose that access."]
  unanswerable: ["I never revoked my wife's permission, why was she turned away?", "How do I authorize someone on my bank account?", "Are calls about my care recorded?"]
