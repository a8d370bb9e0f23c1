# Model-written and model-labelled: Copper Comb, a fictional hair salon.
- entries:
  - question: "How much is a men's haircut?"
    answer: "£24."
    asked: ["What do you charge for a gent's cut?", "What would my husband pay to get his hair cut?", "mens cut price"]
  - question: "How much is a women's haircut?"
    answer: "£42."
    asked: ["What's the price of a ladies' cut?", "What would my wife pay to have her hair cut?", "womens cut no colour how much"]
  unanswerable: ["I don't like the haircut I got", "How much do you pay haircut models?", "How much is a men's shave?", "What does Toni & Guy charge for a ladies' cut?", "How much is a toddler's haircut?"]
- entries:
  - question: "Do you fit hair extensions?"
    answer: "Yes, after a consultation."
    asked: ["Can I have extensions put in?", "I'd like extra length attached to my hair", "never had extensions, u put em in?"]
  - question: "Do you remove hair extensions?"
    answer: "Yes, all types."
    asked: ["Can I have my extensions taken out?", "I'm done with my tape-ins and need them gone", "dont want extensions anymore can u take em off"]
  unanswerable: ["My extensions don't match my hair", "Do you buy hair for extensions?", "Do you fit wigs?", "Does Supercuts take out extensions?", "do u stock 30 inch extensions"]
- entries:
  - question: "How much is a half head of highlights?"
    answer: "£65."
    asked: ["What's the cost of half-head foils?", "Highlighting just half my hair comes to what?", "1/2 head highlights price"]
  - question: "How much is a full head of highlights?"
    answer: "£95."
    asked: ["What do all-over highlights cost?", "Foils through my whole head would be what price?", "not half, full head foils how much"]
  unanswerable: ["My highlights didn't lift enough", "What does it cost to reverse highlights?", "How much is a full head of braids?", "What does a Superdrug highlighting kit cost?", "How much are T-section highlights?"]
- entries:
  - question: "Do I need a patch test before colouring?"
    answer: "Yes."
    asked: ["Is an allergy test required for hair dye?", "Must my skin be tested before you tint my hair?", "never reacted to dye, still need patch test?"]
  - question: "How much is a patch test?"
    answer: "It is free."
    asked: ["Is there a fee for the dye allergy test?", "Will I be charged for the skin test?", "patch test cost anything"]
  unanswerable: ["My patch test won't stop itching", "How do I wash off the patch test?", "Do I need a deposit before colouring?", "What does an allergy clinic charge for food testing?", "is a patch test valid for 12 months"]
- entries:
  - question: "How do I reschedule my appointment?"
    answer: "Tap Move in your confirmation."
    asked: ["Can I shift my booking to another day?", "I need a different time for my visit", "cant do 3pm can i swap to 5"]
  - question: "How do I cancel my appointment?"
    answer: "Tap Cancel in your confirmation."
    asked: ["How can I call off my booking altogether?", "I no longer need my slot", "not coming at all, delete my appt"]
  unanswerable: ["I didn't get a reminder for my appointment", "Why did you reschedule my appointment?", "How do I cancel my shampoo order?", "I need a different time for my dentist visit", "can i book 6 appointments in one go"]
- entries:
  - question: "What time do you close on Thursdays?"
    answer: "At 20:00."
    asked: ["How late is the salon open on Thursday?", "When do you finish on a Thursday evening?", "thurs open til?"]
  - question: "What time do you close on Saturdays?"
    answer: "At 16:00."
    asked: ["Until when are you working on Saturday?", "When does the salon shut on a Saturday?", "sat closing time pls"]
  unanswerable: ["Don't book me in on Thursdays", "What time do you open on Saturdays?", "What time does the car park close on Thursdays?", "How late is the chemist open on Saturday?", "What time do you close on Tuesdays?"]
- entries:
  - question: "How long does a perm appointment take?"
    answer: "Two hours."
    asked: ["How much time will I be in the chair for a perm?", "What's the length of a perming session?", "perm appt how many hrs"]
  - question: "How long does a perm last?"
    answer: "About four months."
    asked: ["When will my permed curls drop out?", "For how many months does permed hair stay curly?", "perm stays in for how long"]
  unanswerable: ["My perm didn't take", "How long does it take to reverse a perm?", "How long does a toner last?", "How long does a spray tan last?", "can a 12 yr old get a perm"]
- entries:
  - question: "Should I wash my hair before a colour appointment?"
    answer: "No, come with day-old hair."
    asked: ["Do I need to shampoo ahead of getting it dyed?", "Is it best to arrive with clean hair for a tint?", "colour tmrw, wash it first or not"]
  - question: "When can I wash my hair after a colour appointment?"
    answer: "After 48 hours."
    asked: ["How soon may I shampoo freshly dyed hair?", "What's the wait between my tint and the first wash?", "got colour done today wen can i wash"]
  unanswerable: ["Please don't use hot water on my hair", "How do I wash the colour out completely?", "When can I wash my hair after a keratin treatment?", "How soon may I wash a new tattoo?", "can i colour it 2x in one week"]
- entries:
  - question: "Do you offer a student discount?"
    answer: "Yes, 15%."
    asked: ["Is it cheaper if I'm at university?", "Do students pay less?", "got a uni card any money off"]
  - question: "Do you offer a senior discount?"
    answer: "Yes, 10%."
    asked: ["Are prices reduced for pensioners?", "I'm 74, do I pay less?", "oap rate for my nan?"]
  unanswerable: ["I don't want a student cutting my hair", "Do you charge extra for a senior stylist?", "Do you offer a military discount?", "Do students pay less at the Odeon?", "any money off for a group of 5"]
- entries:
  - question: "What does the Gloss treatment include?"
    answer: "A mask and rinse."
    asked: ["What do I get with the basic Gloss?", "Which steps make up a standard Gloss treatment?", "whats in the normal gloss"]
  - question: "What does the Gloss Luxe treatment include?"
    answer: "A mask, massage and blow-dry."
    asked: ["What comes with Gloss Luxe?", "Talk me through what's in the Gloss Luxe package", "gloss luxe u get wat"]
  unanswerable: ["I was charged for a Gloss I didn't have", "How do I strip out a Gloss treatment?", "What does the bridal package include?", "What comes in a Glossybox?", "What does the Gloss Express treatment include?"]
- entries:
  - question: "Can I tip by card?"
    answer: "Yes, on the terminal."
    asked: ["Is it possible to add a gratuity to my card payment?", "I'd like to leave my stylist something extra using my Visa", "no cash, tip on card ok?"]
  - question: "Can I pay by cheque?"
    answer: "No."
    asked: ["Are cheques accepted?", "I'd like to write a cheque for my bill", "u take cheques?"]
  unanswerable: ["I didn't mean to tip, can I get it back?", "Can you refund me by cheque?", "Can I pay by gift voucher?", "Can I add a gratuity on Uber?", "can i pay in 3 instalments"]
- entries:
  - question: "Can you lighten dark hair?"
    answer: "Yes, over several sessions."
    asked: ["Could you take me from brunette to blonde?", "My hair is black and I want it much paler", "dark brown to blonde poss?"]
  - question: "Can you darken blonde hair?"
    answer: "Yes, in one visit."
    asked: ["Could you take me from blonde to brunette?", "My hair is very fair and I want it deep brown", "dont wanna be blonde, can u go darker"]
  unanswerable: ["Don't use any ammonia on my hair", "Why has my blonde turned green?", "Can you lighten dark eyebrows?", "Can a dry cleaner darken my faded coat?", "do u use 40 vol developer"]
- entries:
  - question: "Do you take walk-ins?"
    answer: "Yes, if a chair is free."
    asked: ["Can I turn up without booking?", "Will you see me with no appointment?", "havent booked can i just pop in"]
  - question: "Do you do home visits?"
    answer: "No."
    asked: ["Can a stylist come to my house?", "I'm housebound and need my hair done here", "cant travel, u come to me?"]
  unanswerable: ["Don't post anything to my home", "Can I walk out halfway and finish tomorrow?", "Do you take apprentices?", "Can a vet come to my house?", "do u have more than 2 branches"]
- entries:
  - question: "Can I bring my own hair dye?"
    answer: "No, we use only ours."
    asked: ["Will you apply a colour I bought myself?", "I have a box dye at home, could you use it on me?", "got my own dye can u put it on"]
  - question: "Can I bring my own shampoo?"
    answer: "Yes."
    asked: ["Will you wash my hair with a shampoo I supply?", "I'd like you to use my medicated shampoo from home", "ok if i bring my shampoo"]
  unanswerable: ["I don't want shampoo samples", "Can I take your leftover hair dye home?", "Can I bring my own lunch?", "Can I take shampoo through airport security?", "do u sell 1 litre shampoo"]
- entries:
  - question: "How do I earn loyalty points?"
    answer: "You get one per pound spent."
    asked: ["What do I do to collect reward points?", "How are salon points built up?", "how 2 get points"]
  - question: "How do I spend loyalty points?"
    answer: "Ask to redeem them when you pay."
    asked: ["How can I redeem my reward points?", "I'd like to put my points towards my bill", "got 200 pts how 2 use em"]
  unanswerable: ["I don't want to be in the loyalty scheme", "How do I give my points to my daughter?", "How do I spend a gift voucher?", "How can I redeem Nectar points?", "do points expire after 2 yrs"]
- entries:
  - question: "What happens if I arrive late?"
    answer: "After 15 minutes we rebook you."
    asked: ["Will you still see me if I'm running behind?", "I'm stuck in traffic and won't get there on time", "gonna be 10 mins late ok?"]
  - question: "What is the fee for a no-show?"
    answer: "Half the service price."
    asked: ["What am I charged if I never turn up?", "I completely forgot my appointment, what do I owe?", "didnt show yesterday whats the charge"]
  unanswerable: ["Why wasn't my stylist on time?", "What happens if I arrive early?", "What is the fee for a consultation?", "What does a restaurant charge if I never turn up?", "am i banned after 3 no shows"]
