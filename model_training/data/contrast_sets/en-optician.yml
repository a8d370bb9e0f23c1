# Model-written and model-labelled: Fenwick Lane Opticians, a fictional optician.
- entries:
  - question: "How much is an eye test?"
    answer: "£28."
    asked: ["What do you charge for a sight examination?", "Getting my vision checked costs what?", "eye test price pls"]
  - question: "How long does an eye test take?"
    answer: "About 25 minutes."
    asked: ["What's the duration of a sight examination?", "How much time should I allow to have my vision checked?", "not got long, eye test is how many mins"]
  unanswerable: ["I don't want the air puff during my eye test", "How long is an eye test result valid?", "How much is a hearing test?", "What does Specsavers charge for a sight exam?", "can u test 3 of us at once"]
- entries:
  - question: "How do I put in contact lenses?"
    answer: "Hold your lids open and place the lens on the eye."
    asked: ["What's the technique for inserting contacts?", "I need help getting my lenses onto my eyes", "cant get contacts in"]
  - question: "How do I take out contact lenses?"
    answer: "Slide the lens down and pinch it."
    asked: ["What's the way to remove my contacts?", "I need help getting the lenses off my eyes at night", "1st day w contacts how 2 get em out"]
  unanswerable: ["I don't want contact lens reminders", "How do I tell if a contact lens is inside out?", "How do I put in eye drops?", "What's the technique for inserting earplugs?", "can i wear the same contacts for 48 hrs"]
- entries:
  - question: "How much are single vision lenses?"
    answer: "£45 a pair."
    asked: ["What's the price of single vision lenses?", "What would I pay for lenses with just one focal distance?", "single vision cost?"]
  - question: "How much are varifocal lenses?"
    answer: "£140 a pair."
    asked: ["What do varifocals cost?", "A pair of progressive lenses comes to what?", "varifocals for my dad how much"]
  unanswerable: ["I can't get used to my varifocals", "Will you buy back my single vision lenses?", "How much are swimming goggles?", "What do varifocals cost at Boots?", "How much are bifocal lenses?"]
- entries:
  - question: "How do I book an appointment?"
    answer: "Use the Book button on our site."
    asked: ["How can I schedule a visit with the optometrist?", "I'd like to reserve a slot to be seen", "need an appt how do i get 1"]
  - question: "How do I cancel an appointment?"
    answer: "Use the link in your confirmation."
    asked: ["How can I call off my visit?", "I no longer need the slot I reserved", "cant come tues, scrap my appt"]
  unanswerable: ["I didn't get my appointment confirmation", "Why did you cancel my appointment?", "How do I cancel a frame order?", "I'd like to schedule a visit with my GP", "what if im 15 mins late"]
- entries:
  - question: "My glasses are too loose. Can you help?"
    answer: "Yes, we tighten them for free."
    asked: ["My specs keep sliding down my nose", "Could you tighten my frames?", "glasses wont stay on, too slack"]
  - question: "My glasses are too tight. Can you help?"
    answer: "Yes, we widen them for free."
    asked: ["My specs squeeze the sides of my head", "Could you loosen my frames?", "new glasses pinch behind ears"]
  unanswerable: ["My glasses aren't the colour I chose", "Can you undo the adjustment you made yesterday?", "My hearing aid is too loose. Can you help?", "My watch strap squeezes my wrist", "do u stock frames in size 58"]
- entries:
  - question: "What does the ClearCare plan include?"
    answer: "An annual check-up."
    asked: ["What do I get with standard ClearCare?", "Which benefits come with the ClearCare plan?", "basic clearcare gives u wat"]
  - question: "What does the ClearCare Plus plan include?"
    answer: "Check-ups, scans and repairs."
    asked: ["What are the perks of ClearCare Plus?", "If I join ClearCare Plus, what's covered?", "whats in clearcare plus"]
  unanswerable: ["I never agreed to join ClearCare", "How do I leave ClearCare Plus?", "What does the cleaning kit include?", "Which benefits come with Bupa optical cover?", "What does the ClearCare Kids plan include?"]
- entries:
  - question: "Can I get a copy of my prescription from you?"
    answer: "Yes, we email it free."
    asked: ["Will you send me my prescription?", "I need a printout of the prescription you gave me", "lost my rx can u resend"]
  - question: "Can I use a prescription from another optician?"
    answer: "Yes, if under two years old."
    asked: ["Do you accept prescriptions issued elsewhere?", "I was tested at another practice, can you make glasses from that?", "rx isnt from u, still ok?"]
  unanswerable: ["Don't send my prescription to my employer", "Will other opticians accept your prescription?", "Can I get a copy of my receipt from you?", "Will my pharmacy resend my antibiotic prescription?", "can u make lenses for minus 14"]
- entries:
  - question: "Can I swim in contact lenses?"
    answer: "No, it risks infection."
    asked: ["Is it safe to wear contacts in the pool?", "May I keep my lenses in for a dip in the sea?", "swimming w contacts ok?"]
  - question: "Can I nap in contact lenses?"
    answer: "No, remove them first."
    asked: ["Is a short sleep with contacts in safe?", "May I doze off without removing my lenses?", "20 min snooze w contacts in ok?"]
  unanswerable: ["My contact lenses don't feel comfortable", "Can I put make-up on before inserting contact lenses?", "Can I swim in hearing aids?", "Is it safe to wear a Fitbit in the pool?", "can a 7 yr old have contacts"]
- entries:
  - question: "When will my new glasses be ready?"
    answer: "Seven days after ordering."
    asked: ["How long does it take to make my specs?", "What's the turnaround on a new pair of glasses?", "orderd glasses mon, done wen"]
  - question: "How long will you hold my glasses for collection?"
    answer: "Three months."
    asked: ["What's the deadline to pick up my finished specs?", "My glasses are ready but I'm away, how long will you keep them?", "cant collect glasses yet, u keep em til wen"]
  unanswerable: ["I don't want a text when my glasses are ready", "Can a friend collect my glasses?", "When will my new hearing aids be ready?", "What's Vision Express's turnaround on glasses?", "is the 2nd pair half price"]
- entries:
  - question: "Are you open on Saturdays?"
    answer: "Yes, 9 to 5."
    asked: ["Can I call in on a Saturday?", "Does the practice operate Saturdays?", "u open sat?"]
  - question: "Are you open on Sundays?"
    answer: "No."
    asked: ["Is Sunday a trading day for you?", "Could I drop by the shop on Sunday?", "only free sunday, r u open"]
  unanswerable: ["Please don't ring me on Saturdays", "Are you hiring Saturday staff?", "Is the car park free on Sundays?", "Does the eye hospital operate on Saturdays?", "Are you open on Mondays?"]
- entries:
  - question: "Can you put new lenses in my old frames?"
    answer: "Yes, from £50."
    asked: ["Do you reglaze existing glasses?", "I want to keep my frames and just replace the lenses", "own frames, new lenses only, poss?"]
  - question: "Can you put my old lenses in new frames?"
    answer: "Only if the model is identical."
    asked: ["Can my current lenses be moved to a different frame?", "I want to keep my lenses and only replace the frame", "frame snapped, lenses fine, reuse em in new frame?"]
  unanswerable: ["My new lenses aren't centred", "Do you buy old frames?", "Can you put new batteries in my hearing aid?", "Can Canon replace the lens in my old camera?", "do u do 1.74 index lenses"]
- entries:
  - question: "How often should adults have an eye test?"
    answer: "Every two years."
    asked: ["What's the recommended gap between sight exams for grown-ups?", "I'm 35, how regularly should my eyes be checked?", "adult eye test evry how many yrs"]
  - question: "How often should children have an eye test?"
    answer: "Every year."
    asked: ["How frequently do kids need sight exams?", "How regularly should my six-year-old's vision be checked?", "my son leo is 9, eye test how often"]
  unanswerable: ["My child refuses to wear her glasses", "How often are your optometrists assessed?", "How often should adults have a hearing test?", "How frequently do kids need to see a dentist?", "can u test a 3 month old baby"]
- entries:
  - question: "How do I clean my glasses?"
    answer: "Use lens spray and a microfibre cloth."
    asked: ["What's the best way to get smudges off my specs?", "My spectacles are greasy, how should I wash them?", "glasses filthy wat do i wipe em with"]
  - question: "How do I clean my contact lenses?"
    answer: "Rub and rinse with fresh solution."
    asked: ["What's the right way to disinfect contacts?", "How should I wash my monthly contacts?", "never cleaned contacts b4 how"]
  unanswerable: ["My glasses won't stop fogging", "How do I dispose of my contact lenses?", "How do I clean my hearing aids?", "What's the best way to get smudges off a monitor?", "do u sell solution in 100ml bottles"]
- entries:
  - question: "How do I pause my contact lens deliveries?"
    answer: "Choose Pause in your account."
    asked: ["Can I put my lens shipments on hold?", "I have too many contacts and need a break from deliveries", "dont send contacts for a bit"]
  - question: "How do I resume my contact lens deliveries?"
    answer: "Choose Resume in your account."
    asked: ["How can I restart my paused lens shipments?", "My break is over and I want contacts posted again", "unpause my lenses pls"]
  unanswerable: ["The courier didn't leave a card for my lenses", "How do I send back a contact lens delivery?", "How do I pause your marketing emails?", "How can I restart my HelloFresh boxes?", "can i get 12 months of lenses in one box"]
- entries:
  - question: "Do you sell prescription sunglasses?"
    answer: "Yes."
    asked: ["Can I get shades made to my prescription?", "I need sunglasses that correct my sight", "rx sunnies, u do em?"]
  - question: "Do you sell prescription safety glasses?"
    answer: "No."
    asked: ["Can I order protective work eyewear with my prescription?", "I need safety specs that correct my vision", "rx safety glasses for site work, got any"]
  unanswerable: ["My sunglasses aren't dark enough", "Do you take donated prescription sunglasses?", "Do you sell magnifiers?", "Can I get safety specs at Toolstation?", "Do you sell prescription ski goggles?"]
- entries:
  - question: "Can I drive after dilating eye drops?"
    answer: "No, not until your vision clears."
    asked: ["Is driving safe once my pupils have been dilated?", "May I take the car home following dilation?", "having dilation drops, ok 2 drive back?"]
  - question: "Do dilating eye drops hurt?"
    answer: "They sting briefly."
    asked: ["Is pupil dilation painful?", "Will the drops that widen my pupils sting?", "dilation drops dont hurt do they"]
  unanswerable: ["Can I refuse dilating eye drops?", "Is there a drop that reverses dilation?", "Does ear wax removal hurt?", "Is driving safe after dental sedation?", "do u use 1% or 0.5% drops"]
