# Model-written and model-labelled: Skerry Sound Ferries, a fictional ferry line.
- entries:
  - question: "When is the first ferry from Portlow to Inchmara?"
    answer: "At 06:30."
    asked: ["What's the earliest Portlow to Inchmara sailing?", "How early can I leave Portlow for Inchmara?", "1st boat portlow to inchmara wat time"]
  - question: "When is the first ferry from Inchmara to Portlow?"
    answer: "At 08:15."
    asked: ["What time does the earliest boat leave Inchmara for Portlow?", "I'm on Inchmara and need the day's first crossing to Portlow", "earliest inchmara > portlow?"]
  unanswerable: ["Why didn't the first ferry leave Portlow today?", "When is the last ferry from Portlow to Inchmara?", "When is the first bus from Portlow to the airport?", "How early does P&O sail out of Dover?", "earliest boat portlow to tornsay?"]
- entries:
  - question: "How much is a ticket for a car?"
    answer: "£48 each way."
    asked: ["What's the fare for taking a car across?", "What will I pay to bring my hatchback aboard?", "car price pls, no trailer"]
  - question: "How much is a ticket for a motorbike?"
    answer: "£22 each way."
    asked: ["What do you charge for a motorcycle?", "Riding my Harley aboard would cost what?", "motorbike fare how much"]
  unanswerable: ["I'm not bringing the car now, take it off my booking", "What does it cost to leave my car at the port?", "How much is a ticket for a horse?", "What does Eurotunnel charge for a motorcycle?", "fare for a 12 metre lorry?"]
- entries:
  - question: "How do I add a passenger to my booking?"
    answer: "Choose Add traveller in My Trips."
    asked: ["Can you tell me how to put another person on my reservation?", "My sister is now coming too, how do I include her?", "need 1 more person on booking"]
  - question: "How do I remove a passenger from my booking?"
    answer: "Choose Delete beside their name in My Trips."
    asked: ["How can I take someone off my reservation?", "One of our group has dropped out, how do I update it?", "tom isnt coming, delete him from booking"]
  unanswerable: ["Don't share my booking with the other passengers", "How do I split my booking in two?", "How do I add a meal to my booking?", "I need to take someone off my Ryanair flight", "whats the group rate for 40 people"]
- entries:
  - question: "When does check-in close for foot passengers?"
    answer: "20 minutes before departure."
    asked: ["What's the latest I can check in on foot?", "Walking aboard, how long before sailing must I arrive?", "no car just me, checkin cutoff?"]
  - question: "When does check-in close for cars?"
    answer: "45 minutes before departure."
    asked: ["What's the check-in deadline if I'm driving?", "How late can we roll up in the car and still board?", "car checkin shuts how many mins before"]
  unanswerable: ["The check-in kiosk won't scan my ticket", "When does check-in open for cars?", "When does the ticket office close?", "How late can I check in for the Eurostar?", "checkin cutoff for freight trucks?"]
- entries:
  - question: "What is included in a Club cabin?"
    answer: "Two beds and a shower."
    asked: ["What do I get with a Club cabin?", "Which facilities does the Club cabin have?", "regular club cabin comes w what"]
  - question: "What is included in a Club Plus cabin?"
    answer: "A double bed, a balcony and breakfast."
    asked: ["What comes with Club Plus accommodation?", "Tell me the amenities of a Club Plus cabin", "whats in club plus cabin"]
  unanswerable: ["I don't want my Club cabin cleaned", "How do I downgrade from Club Plus?", "What is included in the buffet?", "Which amenities do Stena's cabins have?", "What is included in an Admiral cabin?"]
- entries:
  - question: "Can I stay in my car during the crossing?"
    answer: "No, all passengers must go upstairs."
    asked: ["May I remain in my vehicle while we sail?", "I'd rather sit in the car for the whole voyage", "ok if i dont get out the car on the boat"]
  - question: "Can my dog stay in the car during the crossing?"
    answer: "Yes, with a window ajar."
    asked: ["May I leave my dog in the vehicle while we sail?", "Is our labrador allowed to remain in the car at sea?", "can rex (dog) wait in car on the boat"]
  unanswerable: ["My car won't start on the vehicle deck", "Can my dog come up to the lounge?", "Can I charge my car during the crossing?", "May I remain in my vehicle on Le Shuttle?", "is there a kennel big enough for 3 dogs"]
- entries:
  - question: "How do I connect to the onboard Wi-Fi?"
    answer: "Join SkerryGuest and accept the terms."
    asked: ["How can I get online on the ship?", "Which network do I pick for internet aboard?", "how 2 log on boat wifi"]
  - question: "How much does the onboard Wi-Fi cost?"
    answer: "£3 per crossing."
    asked: ["What's the charge for internet on the ship?", "Do I have to pay to get online aboard?", "boat wifi free or not"]
  unanswerable: ["I never bought Wi-Fi, refund that charge", "How do I disconnect from the onboard Wi-Fi?", "How much does the onboard cinema cost?", "How can I get online on ScotRail trains?", "does the boat wifi support 6ghz"]
- entries:
  - question: "What happens if you cancel my sailing?"
    answer: "We rebook you or refund in full."
    asked: ["What are my options when the company calls off a crossing?", "You've scrapped my ferry because of the storm, now what?", "u cancelled my 9am boat what now"]
  - question: "What happens if I miss my sailing?"
    answer: "You can take the next one for £10."
    asked: ["What if I get to the port after my ferry has left?", "I overslept and the boat went without me", "didnt make my ferry, what do i do"]
  unanswerable: ["I don't want text alerts about my sailing", "What if I arrive early and want the boat before mine?", "What happens if I lose my boarding card?", "What happens if easyJet cancels my flight?", "boat was 90 mins late do i get compensation"]
- entries:
  - question: "I left something on the ferry. How do I get it back?"
    answer: "Complete the lost property form."
    asked: ["How do I report an item I lost aboard?", "My coat is still on the ship and I'm home", "cant find my ipad, left it on ur boat"]
  - question: "I found something on the ferry. Where do I hand it in?"
    answer: "At the purser's desk."
    asked: ["Who do I give someone else's lost item to aboard?", "Another passenger forgot a wallet on the seat beside me", "picked up keys on deck, not mine, where do they go"]
  unanswerable: ["I don't want my lost umbrella back, may I donate it?", "Do you auction off unclaimed items?", "Where do I hand in my feedback form?", "I left something in an Uber. How do I get it back?", "can u store 4 suitcases at the port overnight"]
- entries:
  - question: "How long is the crossing on the catamaran?"
    answer: "50 minutes."
    asked: ["What's the journey time by catamaran?", "How many minutes does the catamaran take to get over?", "catamaran takes how long"]
  - question: "How long is the crossing on the night ferry?"
    answer: "Seven hours."
    asked: ["What's the duration of the overnight sailing?", "How many hours are we at sea on the night boat?", "nite ferry trip lenght?"]
  unanswerable: ["Why isn't the catamaran running?", "How long does the night ferry wait in port before returning?", "How long is the queue for the catamaran?", "How many hours does the Caledonian Sleeper take?", "How long is the crossing on the hovercraft?"]
- entries:
  - question: "Do children under 5 travel free?"
    answer: "Yes."
    asked: ["Is there a fare for toddlers?", "Must I pay for my three-year-old to sail?", "baby is 8 months, free?"]
  - question: "Do over-65s get a discount?"
    answer: "Yes, 30% off."
    asked: ["Are fares reduced for seniors?", "I'm 72, do I sail for less?", "any oap discount, im 68"]
  unanswerable: ["My toddler won't wear a life jacket", "Do you charge over-65s extra for travel insurance?", "Do students get a discount?", "Do toddlers ride free on National Express?", "Do children aged 12 travel free?"]
- entries:
  - question: "How do I buy a season ticket?"
    answer: "Apply under Passes with a photo."
    asked: ["Where can I get my first season pass?", "I've started commuting and want to purchase a season ticket", "never had a season tkt how do i get 1"]
  - question: "How do I replace a lost season ticket?"
    answer: "The port office issues duplicates for £5."
    asked: ["My season pass has gone missing, can I get another?", "Where do I get a duplicate of a mislaid season ticket?", "cant find season tkt need new copy"]
  unanswerable: ["I don't want my season ticket to renew", "How do I sell back a season ticket?", "How do I replace a lost cabin key?", "Where can I get an Arsenal season pass?", "How do I buy a ten-trip book?"]
- entries:
  - question: "Is there a lift on board?"
    answer: "Yes, to every deck."
    asked: ["Does the ship have an elevator?", "Can I get between decks without using stairs?", "cant do steps, boat got a lift?"]
  - question: "Can I borrow a wheelchair on board?"
    answer: "Yes, ask the crew."
    asked: ["Do you lend wheelchairs on the ship?", "My father needs the loan of a wheelchair while sailing", "got a spare wheelchair on the boat for nan?"]
  unanswerable: ["I don't need the assistance I booked", "Can I donate a wheelchair to you?", "Can I borrow a pushchair on board?", "Does Portlow railway station have an elevator?", "will the lift take a 250kg scooter"]
- entries:
  - question: "Can I bring gas cylinders on board?"
    answer: "Yes, up to two, turned off."
    asked: ["Are camping gas bottles permitted on the ferry?", "May I sail with propane in my camper?", "1 butane bottle ok on boat?"]
  - question: "Can I bring petrol cans on board?"
    answer: "No, they are prohibited."
    asked: ["Are jerrycans of petrol allowed on the ferry?", "May I sail with spare petrol in a container?", "petrol can in the boot ok?"]
  unanswerable: ["I don't consent to a vehicle search", "Can I buy gas cylinders on board?", "Can I bring fireworks on board?", "Are propane bottles allowed on Brittany Ferries?", "car battery charger 240v socket on deck 3?"]
- entries:
  - question: "When is breakfast served on board?"
    answer: "From 06:30 to 10:00."
    asked: ["What are the ship's breakfast hours?", "Until when can I get a morning meal aboard?", "brekkie times on boat?"]
  - question: "When is dinner served on board?"
    answer: "From 18:00 to 21:30."
    asked: ["What hours is the evening meal available on the ship?", "How late can we have supper aboard?", "dinner starts wen on the ferry"]
  unanswerable: ["I didn't get the breakfast I prepaid", "Can I take my dinner off the ship with me?", "When is the gift shop open on board?", "What are the Harbour Hotel's breakfast hours?", "When is lunch served on board?"]
- entries:
  - question: "How do I change my travel date?"
    answer: "Choose Amend in My Trips."
    asked: ["Can I move my crossing to another day?", "I need to sail on Friday instead of Tuesday", "cant go on the 4th, switch to the 6th how"]
  - question: "How do I change the registration number on my booking?"
    answer: "Edit it under Vehicle details."
    asked: ["Where do I update my number plate for the trip?", "The licence plate on my reservation is wrong", "typo in my car reg how 2 fix"]
  unanswerable: ["Don't print my number plate on the receipt", "Why did you change my travel date?", "How do I change the email address on my booking?", "I need to move my Trainline ticket to another day", "can i book a crossing 2 years ahead"]
