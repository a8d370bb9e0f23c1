# Model-written and model-labelled: Heron Hollow, a fictional campsite.
- entries:
  - question: "What time is check-in?"
    answer: "From 14:00."
    asked: ["How early can we arrive?", "From when is our pitch ready on the first day?", "can we rock up at 2pm"]
  - question: "What time is check-out?"
    answer: "By 11:00."
    asked: ["When must we leave on our last day?", "By what hour should the pitch be vacated?", "wat time do we hav to be gone"]
  unanswerable: ["The online check-in form won't load", "Can I check back in after checking out?", "What time is the quiz?", "When must we vacate a Premier Inn room?", "can we stay 28 nights in a row"]
- entries:
  - question: "How much is a tent pitch?"
    answer: "£20 a night."
    asked: ["What's the nightly rate for a tent?", "What do we pay to put our tent up?", "1 tent 1 night price"]
  - question: "How much is a motorhome pitch?"
    answer: "£32 a night."
    asked: ["What do you charge per night for a motorhome?", "Staying in our RV would cost what?", "no tent, motorhome, how much"]
  unanswerable: ["I don't want the tent pitch by the bins", "What would you pay for my used tent?", "How much is a boat mooring?", "What does Haven charge per night for a motorhome?", "How much is a yurt?"]
- entries:
  - question: "Are campfires allowed?"
    answer: "Only in raised fire pits."
    asked: ["May we light a fire at our pitch?", "We'd like to burn some logs in the evening, is that permitted?", "campfire ok?"]
  - question: "Are generators allowed?"
    answer: "No."
    asked: ["May I run a generator on site?", "Is making my own power with a petrol genset permitted?", "can i use my genny, its not loud"]
  unanswerable: ["My generator won't start", "How should I put out a campfire?", "Are drones allowed?", "May we light a fire on Dartmoor?", "do u sell logs in 20kg bags"]
- entries:
  - question: "Where can I fill my fresh water tank?"
    answer: "At the tap by the gate."
    asked: ["Where do I top up the van with drinking water?", "My clean water tank is empty and needs refilling", "fresh water fill point where"]
  - question: "Where can I empty my waste water tank?"
    answer: "At the drain behind the barn."
    asked: ["Where does grey water get dumped?", "My waste water tank is full and needs draining", "grey tank dump where"]
  unanswerable: ["The fresh water tap isn't working", "Where does your drinking water come from?", "Where can I fill my gas bottle?", "Where does grey water get dumped at Glastonbury?", "can i borrow a 25m hose"]
- entries:
  - question: "How many people does the Willow pod sleep?"
    answer: "Two."
    asked: ["What's the capacity of the Willow pod?", "How many of us fit in a standard Willow?", "willow pod max ppl"]
  - question: "How many people does the Willow XL pod sleep?"
    answer: "Five."
    asked: ["What's the maximum occupancy of Willow XL?", "The Willow XL has beds for how many?", "willow xl ok for 5 of us?"]
  unanswerable: ["Our Willow pod wasn't clean", "How do I swap out of the Willow XL pod?", "How many people does the sauna hold?", "What's the capacity of a Center Parcs lodge?", "How many people does the Oak pod sleep?"]
- entries:
  - question: "When does the pool open in the morning?"
    answer: "At 09:00."
    asked: ["How early can we swim in the pool?", "What time does the first pool session begin?", "pool opens wen"]
  - question: "When does the pool close in the evening?"
    answer: "At 19:00."
    asked: ["How late can we use the pool?", "What time must swimmers be out for the night?", "pool shuts at?"]
  unanswerable: ["Why isn't the pool heated?", "Can I hire the pool privately?", "When does the shop open in the morning?", "How late is the town leisure centre open?", "is the pool 25 metres long"]
- entries:
  - question: "How do I extend my stay?"
    answer: "Ask reception to add nights."
    asked: ["Can we add a night to our booking?", "We'd love to stop a bit longer than planned", "dont wanna leave, 2 more nights how"]
  - question: "How do I shorten my stay?"
    answer: "Remove nights in My Booking."
    asked: ["Can we drop a night from our reservation?", "We need to go home a day earlier than booked", "booked 5 nights only need 3"]
  unanswerable: ["I don't recognise this booking", "How do I transfer my stay to a friend?", "How do I extend my kayak rental?", "I need to drop a night from my Airbnb", "is the 7th night free"]
- entries:
  - question: "Are dogs allowed on the campsite?"
    answer: "Yes, on leads."
    asked: ["May we bring our dog camping with you?", "Is the site dog friendly?", "can our collie max come"]
  - question: "Where can I dispose of dog waste?"
    answer: "In the red bins."
    asked: ["Which bin takes dog mess?", "I've bagged my dog's poo, where does it go?", "poo bags go where"]
  unanswerable: ["I don't want a pitch next to dogs", "Can someone mind my dog for the afternoon?", "Where can I dispose of batteries?", "Is Butlin's dog friendly?", "Are ponies allowed on the campsite?"]
- entries:
  - question: "Can I rent a bike?"
    answer: "Yes, from reception."
    asked: ["Do you have bicycles for hire?", "We'd like to go cycling but have no bikes", "2 bikes to rent poss?"]
  - question: "Can I rent a kayak?"
    answer: "Yes, at the jetty."
    asked: ["Is kayak hire available?", "We want to go kayaking but don't own one", "u hire out kayaks?"]
  unanswerable: ["The brakes on my rented bike don't work", "Can I sell you my kayak?", "Can I rent a fridge?", "Does Halfords have bicycles for hire?", "got a 4 seat pedalo for hire?"]
- entries:
  - question: "Are the showers free?"
    answer: "Yes."
    asked: ["Do I have to pay to shower?", "Is showering included in the pitch fee?", "dont need coins for showers right"]
  - question: "Where are the showers?"
    answer: "Behind reception."
    asked: ["How do I find the shower block?", "Which way do I walk for a shower?", "cant find showers"]
  unanswerable: ["The showers aren't draining", "When are the showers cleaned?", "Are the washing machines free?", "Do I have to pay to shower at motorway services?", "is there a 5 min limit on showers"]
- entries:
  - question: "When do quiet hours start?"
    answer: "At 22:30."
    asked: ["From what time must we keep the noise down?", "How late at night may we play music?", "noise curfew kicks in wen"]
  - question: "When do quiet hours end?"
    answer: "At 07:30."
    asked: ["From what time in the morning is noise OK?", "When is the overnight noise curfew lifted?", "quiet time finishes wen, kids up early"]
  unanswerable: ["I won't pay the noise fine", "Can you give us a wake-up call?", "When does happy hour start?", "When is Heathrow's night flight curfew lifted?", "can we hold a party for 60 guests"]
- entries:
  - question: "How many amps is the electric hook-up?"
    answer: "16 amps."
    asked: ["What's the current rating of the pitch supply?", "What amperage can I draw from the power post?", "ehu 10a or 16a"]
  - question: "How much is the electric hook-up?"
    answer: "£6 a night."
    asked: ["What's the extra charge for mains power?", "Having electricity at our pitch costs what?", "ehu price per nite"]
  unanswerable: ["My electric hook-up has no power", "Do you pay for solar power I feed back?", "How much is the Wi-Fi?", "What does Octopus charge for electricity?", "do u lend 3 pin adapters"]
- entries:
  - question: "Do you open in December?"
    answer: "No, we are closed."
    asked: ["Can we camp with you in December?", "Is the site running over Christmas?", "open dec 12th?"]
  - question: "Do you open in April?"
    answer: "Yes, all month."
    asked: ["Is April within your season?", "We're hoping to camp in April, are you operating?", "r u open mid april"]
  unanswerable: ["Don't charge my card until April", "Can I store my caravan with you in December?", "Does the bus run in April?", "Is Alton Towers running over Christmas?", "Do you open in October?"]
- entries:
  - question: "How much is the booking deposit?"
    answer: "25% of the total."
    asked: ["What must I pay upfront to reserve?", "How big a down payment secures a pitch?", "deposit to book how much"]
  - question: "When is the booking balance due?"
    answer: "14 days before arrival."
    asked: ["By what date must I pay the remainder?", "What's the deadline for the rest of the money?", "paid deposit, rest due wen"]
  unanswerable: ["My deposit payment didn't go through", "When will you refund my deposit?", "How much is the key fob deposit?", "What's the deadline for my TUI holiday balance?", "can we split the bill over 4 cards"]
- entries:
  - question: "Can I have day visitors?"
    answer: "Yes, if they sign in."
    asked: ["May friends drop by our pitch for the afternoon?", "Are non-campers allowed to visit us in the daytime?", "my mum coming for lunch, not staying, ok?"]
  - question: "Can I bring a second car?"
    answer: "Yes, for £4 a night."
    asked: ["Are two cars allowed on one booking?", "We're travelling separately, may we have an additional car?", "2 cars 1 pitch ok?"]
  unanswerable: ["Don't tell visitors which pitch I'm on", "Can I borrow a car from you?", "Can I bring a second tent?", "May friends visit me at the county hospital?", "Can I bring five cars?"]
- entries:
  - question: "Can I fish in the lake?"
    answer: "Yes, with a day permit."
    asked: ["Is angling permitted on your lake?", "May I cast a line in the lake?", "lake fishing allowed? got my rod"]
  - question: "Can I swim in the lake?"
    answer: "No."
    asked: ["Is bathing in the lake permitted?", "May we go for a dip in your lake?", "wild swim in lake ok?"]
  unanswerable: ["I don't want a pitch near the lake", "Can I release my own fish into the lake?", "Can I fish in the river?", "Is bathing in Windermere permitted?", "any carp over 20lb in the lake"]
