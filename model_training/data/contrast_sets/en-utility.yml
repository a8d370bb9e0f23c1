# Model-written and model-labelled: Brightfen Energy, a fictional gas and electricity utility.
- entries:
  - question: "How do I read my gas meter?"
    answer: "Note the five digits before the decimal point, beside m³."
    asked: ["How do I take a gas meter reading?", "Which numbers on the gas dial do I write down?", "readin gas meter", "We moved in on Saturday and I can't make sense of the gas meter in the brown box outside."]
  - question: "How do I read my electricity meter?"
    answer: "Press 9 and note the figure beside kWh."
    asked: ["How do I take a reading from my electricity meter?", "How do I get the power meter to show my units?", "leccy meter read how", "My late husband always did the electric reading and you want one by the 28th. What do I press?"]
  unanswerable: ["Don't send anyone to read my meter", "How do I read my water meter?", "Can my gas meter be moved outdoors?"]
- entries:
  - question: "How do I turn on automatic payment?"
    answer: "Add your bank details under Billing > Autopay."
    asked: ["How do I activate automatic payment?", "I'd like bills to be collected without my doing anything", "start autopay", "I forgot the £94 bill twice this year and don't want to again. Can you just take it monthly?"]
  - question: "How do I turn off automatic payment?"
    answer: "Select Stop under Billing > Autopay."
    asked: ["How do I deactivate automatic payment?", "I don't want you taking money by yourselves any more", "autopay off", "I went freelance in March and my income varies, so I'd like to go back to paying each bill manually."]
  unanswerable: ["Please don't turn off my automatic payment", "How do I turn on automatic payment for my council tax?", "Is there a discount for autopay?"]
- entries:
  - question: "I have no electricity"
    answer: "Check your fuse box, then ring 105."
    asked: ["I have no power", "All the lights and sockets are dead", "power cut help", "At 6:40 everything went dark on Birch Close and I have a freezer full of food."]
  - question: "I have no gas"
    answer: "Check the valve by the meter is open, then ring our gas supply line."
    asked: ["My gas supply is off", "Nothing comes out of the gas hob and the boiler won't fire", "gas not comin thru", "The lights are fine but since 7 this morning none of our 3 gas appliances gets any supply."]
  unanswerable: ["I don't want gas any more, can you cap the pipe?", "I have no broadband", "Do I get compensation for last month's power cut?"]
- entries:
  - question: "What does smart meter installation cost?"
    answer: "It is free."
    asked: ["What is the charge for smart meter installation?", "Will I have to pay to get a smart meter?", "smart meter free?", "I'm on a pension of £220 a week and your letter offers a smart meter. Is there a bill for fitting it?"]
  - question: "How long does smart meter installation take?"
    answer: "About two hours."
    asked: ["How much time does smart meter installation take?", "How long will the fitter be in my house?", "smart meter fit duration", "Your engineer comes at 9 on Wednesday to fit the smart meter and I work at 1. Will he be done?"]
  unanswerable: ["I refuse to have a smart meter installed", "What does heat pump installation cost?", "Do smart meters emit radiation?"]
- entries:
  - question: "What is the exit fee on Fix 12?"
    answer: "£50 per fuel."
    asked: ["What is the early termination fee on Fix 12?", "What do I owe if I quit Fix 12 early?", "fix12 exit fee", "I took Fix 12 in February but Octopus is now cheaper. What's the penalty for going?"]
  - question: "What is the exit fee on Fix 24?"
    answer: "£100 per fuel."
    asked: ["How much is the exit charge on Fix 24?", "What's the penalty for breaking Fix 24?", "leave fix 24 cost", "We're 7 months into Fix 24 and can't see in the contract what leaving would cost."]
  unanswerable: ["I'm not leaving, don't end my Fix 12", "What is the exit fee on Fix 36?", "What's the unit rate on Fix 24?"]
- entries:
  - question: "My account is in credit"
    answer: "Request the surplus under Billing > Refund."
    asked: ["My account has a credit balance", "I've overpaid and you're holding my money", "u owe me, want it back", "After a mild winter I'm £380 ahead with you and could use it for the MOT."]
  - question: "My account is in debt"
    answer: "Arrange instalments under Billing > Repayment plan."
    asked: ["My account is in arrears", "I owe you money and can't clear it in one go", "behind on bills help", "I lost my job in November and I'm now £510 behind with you. What can I do?"]
  unanswerable: ["Don't refund my credit, keep it for winter", "My Barclaycard is in debt", "Do you pay interest on credit balances?"]
- entries:
  - question: "How do I top up online?"
    answer: "Select Top up in the app and pay by card."
    asked: ["How do I add credit online?", "Can I feed my prepay meter from my phone?", "topup thru app", "It's 11pm, there's 60p on the meter and I can't leave the kids. How do I top up from home?"]
  - question: "How do I top up in a shop?"
    answer: "Take your meter key to any PayPoint counter."
    asked: ["How do I top up at a store?", "I want to put meter credit on over a counter", "top up cornershop?", "I don't use the internet much and have £20 cash. How do I load it at the newsagent?"]
  unanswerable: ["I didn't make this top-up, who did?", "How do I top up my Oyster card online?", "What's the largest top-up allowed?"]
- entries:
  - question: "How do I switch to paperless bills?"
    answer: "Choose Email under Bill delivery."
    asked: ["How do I change to electronic bills?", "I don't want statements through the letterbox", "ebills pls", "I'm abroad 8 months a year and your envelopes pile up. Could you email them instead?"]
  - question: "How do I switch to paper bills?"
    answer: "Choose Post under Bill delivery."
    asked: ["How do I change to printed bills?", "I want my statements posted rather than emailed", "paper bill plz", "I'm 79 and struggle with PDFs on my tablet. May I have the bills in the post again?"]
  unanswerable: ["I never agreed to paperless, who authorised it?", "How do I switch to Braille bills?", "Is your bill paper recycled?"]
- entries:
  - question: "What do you pay for exported solar power?"
    answer: "We pay 12p per kWh."
    asked: ["What is your rate for exported solar power?", "How much do I earn selling my panels' surplus?", "solar export rate", "We had 10 panels fitted in May and send half to the grid. What's each unit worth?"]
  - question: "What do you charge for overnight EV power?"
    answer: "We charge 8p per kWh from midnight to 5 a.m."
    asked: ["What is your overnight EV rate?", "What's the unit price to charge my car at night?", "ev night rate", "My Nissan Leaf arrives on the 16th and I'll plug in while asleep. What will each kWh cost?"]
  unanswerable: ["I don't want to export my solar power any more", "What do you pay for exported wind power?", "Do you sell EV charging cables?"]
- entries:
  - question: "How do I join the Priority Services Register?"
    answer: "Tick your needs under Profile > Extra support."
    asked: ["How do I sign up to the Priority Services Register?", "I'm disabled and want to be on your vulnerable customer list", "add me to psr", "I began home dialysis in June and my nurse said to get myself on your priority list."]
  - question: "How do I add a relative to the Priority Services Register?"
    answer: "Ring us with their consent and account number."
    asked: ["How do I put a family member on the Priority Services Register?", "My frail mother should be on your vulnerable list", "psr for my nan", "Dad is 90, lives alone in Hull and can't use a computer. How do I get him priority status?"]
  unanswerable: ["I don't want to be on the Priority Services Register", "How do I join the organ donor register?", "How many people are on the priority register?"]
- entries:
  - question: "How do I thaw a frozen boiler pipe?"
    answer: "Pour warm water over the condensate pipe and reset the boiler."
    asked: ["How do I defrost a frozen boiler pipe?", "The boiler's outside pipe is iced solid", "condensate frozen help", "It hit minus 6 last night and our Worcester's drain pipe is full of ice. What do I do?"]
  - question: "How do I stop a boiler pipe freezing?"
    answer: "Fit foam lagging to the outdoor section."
    asked: ["How do I prevent a boiler pipe from freezing?", "I don't want the condensate pipe icing up this winter", "frostproof boiler pipe", "All's fine now, but snow is forecast for the 19th. How can I protect the boiler's outside pipe?"]
  unanswerable: ["The pipe isn't frozen, it's cracked", "How do I thaw a frozen car lock?", "What diameter should a boiler pipe be?"]
- entries:
  - question: "Why is my bill so high?"
    answer: "It may be an overestimate or a catch-up; send a reading to check."
    asked: ["Why is my bill so expensive?", "You're asking far more than usual", "bill huge wtf", "We normally pay £110 but December's says £347 and nothing's changed at home."]
  - question: "Why has my bill not arrived?"
    answer: "Bills are held up to ten days while readings are validated."
    asked: ["Why hasn't my bill come?", "There's been no statement this month", "no bill yet?", "You always bill me on the 3rd, it's now the 11th and I've had nothing."]
  unanswerable: ["Don't send my bill to my landlord", "Why is my Vodafone bill so high?", "Can I change my billing date?"]
