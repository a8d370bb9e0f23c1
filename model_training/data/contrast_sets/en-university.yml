# Model-written and model-labelled: Alder Ridge University, a fictional university.
- entries:
  - question: "How do I add a course?"
    answer: "Enter its code under Registration and select Enroll."
    asked: ["How do I register for a course?", "I want one more class on my schedule", "add class how", "My advisor Dr. Wu says I'm 3 credits short and should take STAT 210 this fall."]
  - question: "How do I drop a course?"
    answer: "Select Drop beside it under Registration."
    asked: ["How do I withdraw from a course?", "I don't want to take this class any more", "drop orgo", "With 18 credits and a job at Target I can't cope, so Physics has to go."]
  unanswerable: ["Please don't drop me from my course", "How do I drop a Coursera course?", "Where can I read student reviews of a course?"]
- entries:
  - question: "What is undergraduate tuition?"
    answer: "$14,200 a year."
    asked: ["How much is undergraduate tuition?", "What are the fees for a bachelor's degree?", "undergrad fees", "My son finishes high school in June and wants your BA. What's the yearly cost?"]
  - question: "What is graduate tuition?"
    answer: "$19,800 a year."
    asked: ["How much is graduate tuition?", "What are the fees for a master's?", "ms fees?", "I completed B.Tech in Chennai in 2025 and can't find the yearly fee for your MS."]
  unanswerable: ["Don't send the tuition bill to my parents", "What is undergraduate tuition at Yale?", "Can graduate tuition be paid in installments?"]
- entries:
  - question: "How do I order a transcript?"
    answer: "Select Transcript under Records."
    asked: ["How do I request a transcript?", "I need an official list of my grades", "get transcirpt", "Georgetown Law needs my full academic record by February 1."]
  - question: "How do I order a replacement diploma?"
    answer: "Send the notarized reissue form to the Registrar."
    asked: ["How do I request a duplicate diploma?", "I can't find my degree certificate and need another", "lost diploma new one", "Our basement flooded in April and ruined my framed 2011 diploma."]
  unanswerable: ["Don't release my transcript to anyone", "How do I order a replacement student ID?", "Can my diploma be printed in Latin?"]
- entries:
  - question: "When is dorm move-in?"
    answer: "August 22, from 9 a.m."
    asked: ["What date is dorm move-in?", "When can I first get into my residence hall room?", "movein day?", "We're driving 11 hours from Tulsa and need a hotel. What day do students get their keys?"]
  - question: "When is dorm move-out?"
    answer: "May 14, by noon."
    asked: ["What date is dorm move-out?", "By when must I vacate my hall room?", "last day in dorms", "My last final is May 10 and I haven't booked a flight. When do I have to be out?"]
  unanswerable: ["I don't want to live in the dorms, can I be exempted?", "When is commencement?", "Are carts provided at move-in?"]
- entries:
  - question: "How do I accept my admission offer?"
    answer: "Select Accept in the applicant portal and pay the deposit."
    asked: ["How do I confirm my admission offer?", "I got in and want to say yes", "acept offer", "Your letter came March 28 and after touring 4 schools I've picked you. What next?"]
  - question: "How do I decline my admission offer?"
    answer: "Select Decline in the applicant portal."
    asked: ["How do I turn down my admission offer?", "I got in but won't be attending", "reject offer how", "Purdue gave me $12,000 more, so I'd like to release my place with you."]
  unanswerable: ["I didn't decline my offer, why does it say so?", "How do I accept a campus job offer?", "Can I defer my offer for a year?"]
- entries:
  - question: "What IELTS score do I need?"
    answer: "6.5 overall."
    asked: ["What is the minimum IELTS score?", "Which band in IELTS is enough to get in?", "ielts cutoff", "I am from Vietnam and got 6.0 in IELTS on 12 October. It is enough?"]
  - question: "What TOEFL score do I need?"
    answer: "88 on the iBT."
    asked: ["What TOEFL result is required?", "How many points must I reach in TOEFL?", "toefl min", "I make TOEFL exam in São Paulo next month and don't know which score to target."]
  unanswerable: ["I don't want to take IELTS or TOEFL, is there a waiver?", "What GRE score do I need?", "Where is the nearest TOEFL test center?"]
- entries:
  - question: "How do I apply for a scholarship?"
    answer: "Submit the Awards form by March 1."
    asked: ["How do I put in for a scholarship?", "I'd like to be considered for merit money", "scholership apply", "I have a 3.9 GPA and my family can't cover it all. Where do I ask for an award?"]
  - question: "Why did I lose my scholarship?"
    answer: "Awards end if your GPA falls below 3.0 or you go part-time."
    asked: ["Why was my scholarship revoked?", "My award has been taken away and I don't know the reason", "scholarship gone y", "I had $5,000 a term for 2 years and spring's bill shows none."]
  unanswerable: ["I don't want the scholarship, give it to someone else", "How do I apply for a Fulbright?", "Is my scholarship taxable?"]
- entries:
  - question: "How do I upgrade my meal plan?"
    answer: "Pick a larger plan under Dining at any time."
    asked: ["How do I increase my meal plan?", "I keep running out of dining swipes", "need more swipes", "Since joining rowing, 10 meals a week isn't enough. Can I go to 19?"]
  - question: "How do I downgrade my meal plan?"
    answer: "Pick a smaller plan under Dining by week two."
    asked: ["How do I reduce my meal plan?", "I don't use most of my swipes and want fewer", "smaller meal plan", "I cook with my roommate now and wasted 60 meals last term. Can I go down a tier?"]
  unanswerable: ["I never asked to upgrade my meal plan", "How do I upgrade my dorm room?", "Does the meal plan have halal options?"]
- entries:
  - question: "How do students get a parking pass?"
    answer: "Buy a Lot C pass in the student portal."
    asked: ["How can a student obtain a parking pass?", "I'm a sophomore and need to park on campus", "student parkin permit", "I'll commute 25 miles to my classes from August in my Civic. How do I get a permit?"]
  - question: "How do visitors get a parking pass?"
    answer: "Collect a day pass at the North Gate booth."
    asked: ["How can a guest obtain a parking pass?", "I don't study there, I'm just coming for the day and need to park", "visitor parkin", "We're seeing our granddaughter's recital on Saturday at 2. How do we get a pass for the car?"]
  unanswerable: ["I don't need my parking pass, can I sell it?", "How do faculty get a parking pass?", "Are there EV chargers in visitor parking?"]
- entries:
  - question: "How do I book a study room?"
    answer: "Choose a slot on the library's Rooms page."
    asked: ["How do I reserve a study room?", "Our group needs a private space in the library", "book grp room", "Five of us must rehearse a presentation Thursday at 4 and can't find where to get a room."]
  - question: "How do I cancel a study room?"
    answer: "Use the Release link in your confirmation email."
    asked: ["How do I cancel a study room reservation?", "We don't need the library room we took", "unbook study rm", "Our Tuesday 6pm group moved to Zoom, so room 204 can go to somebody else."]
  unanswerable: ["Don't cancel our study room, we're ten minutes late", "How do I book a tennis court?", "Can we eat in the study rooms?"]
- entries:
  - question: "What are the prerequisites for CS 201?"
    answer: "CS 101 with a C or better."
    asked: ["What is required before CS 201?", "What must I have passed to get into CS 201?", "cs201 prereqs", "I'm a biology major planning spring and don't know if I qualify for CS 201."]
  - question: "What are the prerequisites for CS 210?"
    answer: "Discrete Mathematics."
    asked: ["What are the entry requirements for CS 210?", "Which classes come before CS 210?", "prereq cs 210", "I transferred in with 30 credits and want CS 210 in fall. What do I need first?"]
  unanswerable: ["What are the prerequisites for CS 301?", "I'm not asking about prerequisites, who teaches CS 201?", "Is CS 210 offered online?"]
- entries:
  - question: "How do I give my parents access to my grades?"
    answer: "Add them under Privacy > Delegates."
    asked: ["How do I let my parents see my grades?", "I want Mom to be able to check my marks", "share grades w dad", "My folks pay $7,000 a term and asked to view my results. I'm fine with it, so how?"]
  - question: "How do I remove my parents' access to my grades?"
    answer: "Select Revoke under Privacy > Delegates."
    asked: ["How do I end my parents' access to my grades?", "I don't want Dad seeing my marks any more", "lock mom out of grades", "I added my parents at 18 but I'm 22 now and want my results private."]
  unanswerable: ["I never removed my parents' access, what happened?", "How do I give my parents access to my medical file?", "When are final grades posted?"]
