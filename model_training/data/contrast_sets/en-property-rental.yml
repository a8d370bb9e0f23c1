# Model-written and model-labelled: Cobalt Court Apartments, a fictional rental property manager.
- entries:
  - question: "How do I renew my lease?"
    answer: "Sign the renewal offer in the resident portal."
    asked: ["How do I extend my lease?", "We'd like to stay another year", "renew leese", "Our term in 4B ends July 31 and we don't want to move."]
  - question: "How do I end my lease early?"
    answer: "Give 60 days' notice and pay one month's rent."
    asked: ["How do I break my lease?", "I can't stay until the contract is up", "get out of lease", "Boeing is moving me to Seattle in March with 5 months still to run."]
  unanswerable: ["Please don't end my lease", "How do I end my car lease early?", "Can I get my lease in Spanish?"]
- entries:
  - question: "How much is a one-bedroom?"
    answer: "From $1,350 a month."
    asked: ["What is the rent for a one-bedroom?", "What do units with a single bedroom go for?", "1br price", "I start at the hospital in August and don't need more than 1 bedroom. What's the rent?"]
  - question: "How much is a two-bedroom?"
    answer: "From $1,780 a month."
    asked: ["What is the rent for a two-bedroom?", "What would a place with a pair of bedrooms run?", "2br rent", "My friend Ali and I each need our own room from June 1. What's the monthly?"]
  unanswerable: ["I don't want the two-bedroom, release my hold", "How much is a three-bedroom?", "Do one-bedrooms have balconies?"]
- entries:
  - question: "My sink is leaking"
    answer: "Close the valve below it and file an urgent ticket."
    asked: ["My sink is dripping underneath", "Water's pooling in the cabinet under the basin", "sink leek", "Since 7 this morning I've emptied 2 buckets from under the kitchen sink."]
  - question: "My sink is clogged"
    answer: "Try a plunger, avoid chemicals, then file a ticket."
    asked: ["My sink is blocked", "Water won't go down the basin", "sink not drainin", "After Thanksgiving dinner there's 4 inches of standing water in the sink."]
  unanswerable: ["The sink's fine now, don't send the plumber", "My ceiling is leaking", "Can I install my own sink faucet?"]
- entries:
  - question: "How do I add a roommate?"
    answer: "They apply online and sign an addendum."
    asked: ["How do I put a roommate on the lease?", "My boyfriend wants to move in officially", "add roomie", "My cousin Bea would take the spare room from May 1 and isn't on the paperwork."]
  - question: "How do I remove a roommate?"
    answer: "All tenants sign a release form."
    asked: ["How do I take a roommate off the lease?", "My housemate left and shouldn't be on the contract", "drop roomie", "Jake moved to Austin on the 10th and I'm keeping 2C by myself."]
  unanswerable: ["Don't let my roommate remove me", "How do I add a pet?", "Do you match people with roommates?"]
- entries:
  - question: "How much is the security deposit?"
    answer: "One month's rent."
    asked: ["How large is the security deposit?", "What sum do you hold against damage?", "sec deposit amt", "I've saved $3,000 for a September move. How much goes on the deposit?"]
  - question: "When is the security deposit returned?"
    answer: "Within 21 days of move-out."
    asked: ["When is the security deposit refunded?", "How soon after leaving do I get my bond?", "deposit back when", "I handed in keys on the 2nd and haven't seen my deposit yet."]
  - question: "Why was money deducted from my deposit?"
    answer: "For cleaning or damage, itemized in your closing statement."
    asked: ["Why was part of my deposit withheld?", "I didn't get the full bond back", "deposit short y", "I paid $1,350 in 2024 and your check is for $980."]
  unanswerable: ["Don't mail my deposit to the old address", "How much is the application fee?", "Does the security deposit earn interest?"]
- entries:
  - question: "How do I pay rent online?"
    answer: "Select Pay now in the portal."
    asked: ["How do I pay rent on the website?", "I'd like to send rent from my laptop", "rent thru portal", "I'm in Mexico until the 6th and can't drop anything off. How do I pay over the internet?"]
  - question: "How do I pay rent by check?"
    answer: "Put it in the office drop box with your unit number."
    asked: ["How do I pay rent with a paper check?", "Where does my rent check go?", "rent cheque where", "I'm 77, don't do computers, and have written out February's rent."]
  unanswerable: ["Don't cash my rent check yet", "How do I pay my electric bill online?", "Do you report rent to credit bureaus?"]
- entries:
  - question: "How do I let maintenance enter while I am out?"
    answer: "Tick Permission to enter on the ticket."
    asked: ["How do I allow maintenance in when I'm away?", "The repairman can use your key, I won't be there", "ok to enter w/o me", "I work 12-hour shifts all week and am happy for Luis to fix the fan without me."]
  - question: "How do I stop maintenance entering while I am out?"
    answer: "Tick Appointment only on the ticket."
    asked: ["How do I keep maintenance out when I'm away?", "I don't want repair staff inside unless I'm home", "no entry w/o me", "My 2 cats bolt at open doors, so I must be present for any repair."]
  unanswerable: ["I never gave permission and maintenance came in, I want to complain", "How do I let my dog walker enter while I am out?", "Are maintenance staff background checked?"]
- entries:
  - question: "I want to complain about a noisy neighbor"
    answer: "Log dates and times in the Noise form."
    asked: ["I want to report a loud neighbor", "The people upstairs won't let me sleep", "nextdoor 2 loud", "Unit 5A has played drums past 1 a.m. three nights running."]
  - question: "A neighbor complained about my noise"
    answer: "Reply to the notice within five days with your account."
    asked: ["A neighbor reported me for noise", "I got a warning for being loud", "noise complaint against me", "There's a letter on my door about Saturday's party, though we weren't up past 10."]
  unanswerable: ["I don't want to go on with my noise complaint", "I want to complain about a neighbor's smoking", "How thick are the walls?"]
- entries:
  - question: "Can I paint the walls?"
    answer: "Yes, if you repaint them white before leaving."
    asked: ["Am I allowed to paint the walls?", "May I change the color of a room?", "paintin ok?", "Our baby's due in April and we'd love a sage green nursery."]
  - question: "Can I drill into the walls?"
    answer: "Only holes under a quarter inch."
    asked: ["Am I allowed to drill the walls?", "May I screw shelves into the wall?", "drillin ok?", "I bought a 65-inch Sony and don't know if I can bolt its mount up."]
  unanswerable: ["Please don't paint my walls", "Can I paint the kitchen cabinets?", "Is there lead in the wall paint?"]
- entries:
  - question: "When is trash collected?"
    answer: "Mondays and Thursdays."
    asked: ["When is garbage picked up?", "Which days does the regular rubbish go?", "trash day", "We moved in Saturday and have 6 bags of kitchen waste. When's pickup?"]
  - question: "When is recycling collected?"
    answer: "Every Wednesday."
    asked: ["When is recycling picked up?", "Which day do cans and cardboard go?", "recyclin day", "I have 15 flattened IKEA boxes and don't know the blue bin day."]
  unanswerable: ["My trash wasn't collected, I want a credit", "When is mail collected?", "Can glass go in recycling?"]
- entries:
  - question: "What amenities are in Building A?"
    answer: "A gym and a laundry room."
    asked: ["What facilities does Building A have?", "What shared spaces come with living in A?", "bldg a amenities", "I'm touring a 3rd-floor unit in Building A on Friday. What's on site there?"]
  - question: "What amenities are in Building C?"
    answer: "A roof deck and bike storage."
    asked: ["What facilities does Building C have?", "What shared spaces do residents of C get?", "bldg c perks", "Building C is $90 more and I can't see what it offers."]
  unanswerable: ["I don't want Building A, take me off its list", "What amenities are in Building B?", "When was Building C built?"]
- entries:
  - question: "How do I get a parking space?"
    answer: "Choose one under Add-ons > Parking."
    asked: ["How do I rent a parking spot?", "I need somewhere on site for my car", "want parkin spot", "I've had 3 street tickets since buying my Corolla and want a place in the garage."]
  - question: "How do I give up my parking space?"
    answer: "Return the garage remote by month end."
    asked: ["How do I cancel my parking spot?", "I don't have a car now and needn't pay for the garage", "drop parkin", "Sold the Jeep on Tuesday, so stall 41 can go to someone else."]
  unanswerable: ["I never gave up my parking space", "How do I get a storage unit?", "What's the garage height clearance?"]
