# Model-written development set: Ironleaf Fitness, a fictional gym chain (English).
entries:
  - question: "How much is a membership?"
    phrasings: ["Prices", "Membership plans", "Monthly fee", "Is there a joining fee?", "Annual membership cost", "What is the difference between Core and Max?", "Off-peak membership", "Compare plans", "Cheapest membership", "Do you have a no-contract option?", "What does each plan include?", "Rates"]
    answer: "See the price list."
    asked: ["how much", "whats it gonna set me back a month", "pricng", "Moving to the area in June and comparing a few places, the one down the road is 24.99, what are you", "is it cheaper if i pay the whole yr upfront", "core v max", "any hidden sign up costs"]
  - question: "How do I join?"
    phrasings: ["Sign up", "Become a member", "Can I join online?", "What do I need to register?", "Rejoin", "Can I choose my start date?"]
    answer: "Join online in five minutes with photo ID and your bank details."
    asked: ["i wanna start", "sing me up", "was with you before covid and id like to come back", "new member", "Right, I've put it off long enough. Do I just turn up with my bank card or is there a form", "enroll", "if i do the form tonite can it begin on the 1st"]
  - question: "How do I cancel my membership?"
    phrasings: ["Cancel membership", "End my contract", "Notice period", "Is there a cancellation fee?", "I want to leave", "Cancel during the minimum term", "Cooling-off period", "Stop auto-renewal", "Terminate membership", "Has my cancellation gone through?", "Can I cancel online?", "Close my membership", "Early exit", "Cancel for medical reasons", "Withdraw my cancellation"]
    answer: "Give 30 days' notice under My Account, Membership; minimum terms still apply."
    asked: ["cancle", "i quit", "havent been since feb its a waste of money get me out", "emigrating to NZ so wont be needing it anymore", "Signed up on Sunday after a couple of wines and have thought better of it, can that be undone", "how much notise u need", "dont want it rolling over for another yr"]
  - question: "Can I freeze my membership?"
    phrasings: ["Pause membership", "Put my account on hold", "Freeze fee", "How long can I freeze for?", "Suspend because of injury", "Pregnancy freeze", "Unfreeze", "Extend my freeze"]
    answer: "Yes, for up to three months a year at £5 a month."
    asked: ["done my acl, out for 10 weeks", "freez", "Going travelling July and August, don't want to leave but don't want to pay for nothing either", "can i skip a month", "back early want to start it up again", "baby due soon need a break from payments", "temp stop"]
  - question: "How do I change my membership plan?"
    phrasings: ["Upgrade", "Downgrade", "Switch to off-peak", "Move from monthly to annual", "When does a plan change take effect?"]
    answer: "Change plan in My Account; upgrades start at once and downgrades at your next payment."
    asked: ["bump me up to max", "on offpeak but new job means i can only come at 6pm now", "upgarde", "never use the extras, put me on the basic one", "go down a tier", "I picked the wrong package when I signed up, meant to click the dearer one", "swap to yearly pls"]
  - question: "Can I use other clubs or change my home club?"
    phrasings: ["Multi-club access", "Transfer to another branch", "Change home gym", "Does my membership work at every location?", "Train at another club while travelling", "Add a second club"]
    answer: "Max members can use every club, and anyone can change home club in the app."
    asked: ["im at leeds can i get in the manchester one", "moved house need to swap gyms", "all sites?", "Away with work three nights a week and there's one of yours by the hotel, am I allowed in", "tranfer to croydon", "one near work and one near home", "picked wrong branch when joining"]
  - question: "How do I update my payment details?"
    phrasings: ["Change bank account", "New card", "Update direct debit", "Change my payment date", "Which payment methods can I use?", "When is my payment taken?", "My card has expired"]
    answer: "Change your card, bank or payment date under My Account, Billing."
    asked: ["switched to monzo", "can it come out on the 28th insted", "dd date", "Wallet got nicked so the Visa you have on file is dead, where do I put the replacement", "want it to go from the joint acount", "do u take amex", "payday has moved"]
  - question: "I have a problem with a charge"
    phrasings: ["Charged twice", "Wrong amount taken", "Refund request", "Unexpected charge", "Charged after cancelling", "Why was my payment higher?", "Billing error", "Dispute a payment", "Charged while frozen", "What is this fee?"]
    answer: "Send the billing form and we will refund any error within five working days."
    asked: ["youve took 2 lots this month", "why 47.98", "i left in march and ur STILL taking money", "overchaged", "Just going through my statement and there's a tenner from Ironleaf on top of the usual that I know nothing about", "want my money back", "supposed to be 5 quid on hold but full wack came out"]
  - question: "I missed a payment. What happens now?"
    phrasings: ["Failed payment", "Pay outstanding balance", "Arrears", "Late fee", "My direct debit bounced", "Account suspended for non-payment"]
    answer: "Pay the balance in the app within seven days to avoid a £10 late fee."
    asked: ["wasnt enough in my account on the 1st", "how much do i owe", "got a letter from debt ppl", "Had a text saying it didn't go through. I get paid Friday, will you try again or do I settle it myself", "behind 2 months", "overdue", "paymnt declined can i still train"]
  - question: "What are your opening hours?"
    phrasings: ["Opening times", "Are you open 24 hours?", "Weekend hours", "Bank holiday hours", "What time do you close?", "Staffed hours", "Christmas opening", "Are you open now?", "When is reception open?"]
    answer: "See your club's page."
    asked: ["open tmrw?", "wat time u shut", "boxing day", "I finish my shift at 3am, would the doors be locked then", "earliest i can come sunday", "24/7?", "when is there someone on the desk"]
  - question: "I cannot get into the gym"
    phrasings: ["Entry PIN not working", "Lost membership card", "QR code will not scan", "Forgot my PIN", "Replacement key fob", "Access denied at the gate", "Where do I find my entry code?", "Turnstile problem", "How do I enter the club?"]
    answer: "Refresh your entry code in the app or press the help button by the gate."
    asked: ["stuck outside", "barrier keeps going red", "lost me fob", "Stood here like a lemon waving my phone at the reader and nothing's happening", "whats my door number thing", "pin dosnt work", "left my card at home will they let me thru"]
  - question: "Can I try the gym before joining?"
    phrasings: ["Free trial", "Day pass", "Pay as you go", "Book a tour", "One-off visit", "Week pass", "Can non-members train?"]
    answer: "Your first visit and tour are free, and day passes cost £9."
    asked: ["just want 1 session", "can i come have a look round", "taster", "In town for a wedding, not a member, just need somewhere to lift on Saturday morning", "drop in price", "free trail", "dont wanna commit til ive tested it"]
  - question: "Can I bring a guest?"
    phrasings: ["Guest pass", "Bring a friend", "How many guests can I bring?", "Guest fee"]
    answer: "Max members get four guest visits a month and others pay £6 a guest."
    asked: ["can my mate come with me", "plus one", "sisters staying this wk and wants to tag along", "buddy pass", "My boyfriend isn't a member but I need a spotter tonight, can I sign him in", "geust allowance", "does she have to pay if shes with me"]
  - question: "What classes do you offer?"
    phrasings: ["Class timetable", "Group exercise", "Do you have yoga?", "Spin classes", "Are classes included?", "Beginner classes", "Evening classes", "Pilates", "HIIT", "How long are classes?", "Class schedule", "Dance fitness", "Classes for seniors"]
    answer: "See the timetable."
    asked: ["zumba", "whats on thursday nite", "do u do bodypump", "After something gentle in a group, I'm 63 and not done anything in years", "time table", "is boxercise extra", "legs bums n tums still running?"]
  - question: "How do I book or cancel a class?"
    phrasings: ["Book a class", "Cancel a class booking", "Waiting list", "The class is full", "How far ahead can I book?", "No-show policy", "Late cancellation", "See my bookings", "Do I need to book classes?", "Change class time"]
    answer: "Book in the app eight days ahead and cancel at least four hours before."
    asked: ["put me down for 6.30 spin", "cant make yoga tonight", "im 3rd on the waitlist will i get in", "Overslept and missed circuits, do I get a strike for that", "unbook", "pilates always full when do spaces get released", "resrve a bike"]
  - question: "Do you offer personal training?"
    phrasings: ["Personal trainer", "PT prices", "Book a PT session", "One-to-one coaching", "Change my trainer", "Training programme", "Gym induction", "PT packages"]
    answer: "Ask the fitness team."
    asked: ["pt", "need someone to show me the machines", "female coach available?", "Wedding in 5 months and I've no clue what I'm doing, happy to pay somebody to push me and write a plan", "block of 10 sessions cost", "persnal traner", "not clicking with my guy can i have a diffrent one"]
  - question: "Do you have a pool, sauna or steam room?"
    phrasings: ["Swimming pool", "Sauna", "Steam room", "Spa facilities", "Lane swimming times", "Hot tub", "How long is the pool?"]
    answer: "Check the facilities list on your club's page."
    asked: ["can i swim at the derby one", "jacuzi", "suana", "Mainly want to do lengths before work, weights aren't my thing, have you got anywhere for that", "is it 25m", "somewhere hot to sit n sweat after training", "which branches have a spa bit"]
  - question: "Are there lockers and showers?"
    phrasings: ["Changing rooms", "Do I need a padlock?", "Towel hire", "Showers", "Locker rental", "Can I leave things overnight?", "Hairdryers", "Private cubicles", "I cannot open my locker"]
    answer: "Every club has showers and day lockers; bring a padlock and towel."
    asked: ["where do i put my bag", "do they take a £1 coin", "can i wash there before work", "forgot the combo and my keys are inside", "towles provided?", "Bit self conscious, is there anywhere with a door to get dressed or is it all open plan", "lockrs"]
  - question: "Do you offer any discounts?"
    phrasings: ["Student discount", "Corporate rate", "NHS discount", "Promo code", "Senior rate", "Couples and family discount", "Current offers", "Refer a friend", "Armed forces discount", "Concessions", "My code is not working"]
    answer: "See the Offers page."
    asked: ["blue light card", "im at uni is it any less", "any deals on", "JAN50 says expired", "My employer is meant to have some arrangement with you where we get money off", "oap", "cheaper if me n the wife both sign up?"]
  - question: "What is the minimum age?"
    phrasings: ["Age limit", "Can teenagers join?", "Junior membership", "Do under-18s need parental consent?", "Can my child train with me?"]
    answer: "You can train alone from 16, or from 14 with an adult."
    asked: ["im 15", "how old u gotta be", "my lad is in year 9 and wants to start lifting", "under 16s", "Daughter turns 16 in October, can she start now if I sign something", "does my mum need to be there im 17", "age restricton"]
unanswerable: [
  "is there parking", "left my airpods by the rowers yesterday", "treadmill 4 is broken again", "wifi password", "how busy is it right now", "are you hiring", "do you have a creche", "music is way too loud", "how heavy do the dumbbells go", "can i film myself for tiktok",
  "is chalk allowed", "do you sell protein shakes", "women only area?", "wheelchair access", "forgot my app password", "stop emailing me", "i want a copy of my data", "a man keeps harassing me in the weights area", "can i train in crocs", "do u have sunbeds",
  "sports massage or physio", "want to hire the studio for a party", "gift vouchers", "when is the new one in swindon opening", "app wont sync with my garmin", "how much creatine should i take", "best exercise for belly fat", "aircon isnt on its boiling", "got married need to change my surname", "speak to a manager",
  "do you sell off old equipment", "squash courts", "can i bring my dog", "vending machine ate my money", "where can i lock my bike", "i hurt my hand on a frayed cable who do i report it to", "ironleaf hoodie sizes", "is there a water fountain", "letter of attendance for my insurer", "id like to buy a franchise",
  "yes", "which one", "Bristol", "Dave", "7", "nope", "the other one", "ok ta", "884120", "Sarah Whitlock", "hmm", "you there", "both", "as above", "maybe later",
  "who won the match", "order a pizza", "train times to york", "tell me a joke", "my boiler is leaking", "whats the capital of peru", "renew my passport", "write my essay", "bitcoin price", "love u mum see you at 6",
  "sdfkjh", "aaaaaa", "..,", "xcv 9o9 lk", "pfft ghgh"
]
