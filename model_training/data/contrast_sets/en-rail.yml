# Model-written and model-labelled: Northmoor Rail, a fictional train operator.
- entries:
  - question: "Can I refund an Advance ticket?"
    answer: "No, Advance fares are non-refundable."
    asked: ["Is an Advance ticket refundable?", "Will I get money back on an unused Advance?", "advance tkt refund", "I paid £31 for an Advance to York on the 9th and can't go now. Can I have it back?"]
  - question: "Can I refund an Anytime ticket?"
    answer: "Yes, within 28 days, less £5."
    asked: ["Is an Anytime ticket refundable?", "Will I get money back on an unused Anytime?", "anytime refnd?", "My meeting went online so I didn't use Tuesday's £84 Anytime. Can I get the fare back?"]
  unanswerable: ["Don't refund my Anytime ticket, I'm using it", "Can I refund a season ticket?", "When do Advance tickets go on sale?"]
- entries:
  - question: "What compensation is due for a 15-minute delay?"
    answer: "A quarter of the single fare."
    asked: ["What do I get for a 15-minute delay?", "We arrived a quarter of an hour late, what am I owed?", "15 min late comp", "The 7:42 to Leeds got in 15 minutes behind on Monday. How much comes back?"]
  - question: "What compensation is due for a 60-minute delay?"
    answer: "The whole single fare."
    asked: ["What do I get for a 60-minute delay?", "We arrived an hour late, what am I owed?", "1hr late comp", "Signal trouble cost us 60 minutes on a £48 trip and I didn't make my dinner. What's due?"]
  unanswerable: ["I don't want compensation, give it to charity", "What compensation is due for a 60-minute flight delay?", "What caused this morning's delay?"]
- entries:
  - question: "Can I take a bicycle?"
    answer: "Yes, with a free cycle reservation."
    asked: ["Can I bring a bike?", "Are pushbikes allowed on board?", "bike on train ok", "I'm cycling coast to coast in May and need to get my Trek to the start."]
  - question: "Can I take an e-scooter?"
    answer: "No, they are banned because of fire risk."
    asked: ["Can I bring an electric scooter?", "Are battery kick scooters allowed on board?", "escooter ok?", "My office is 2 miles from the station and I don't drive. Can my Xiaomi scooter come?"]
  unanswerable: ["I'm not bringing my bicycle now, release the space", "Can I take a surfboard?", "Can I hire a bicycle at the station?"]
- entries:
  - question: "How do I reserve a seat?"
    answer: "Choose Add seat under My trips."
    asked: ["How do I book a seat?", "I don't want to stand, can I have a guaranteed place?", "seat resrvation", "I have a ticket for Friday's 17:30, which is always packed. How do I get a seat assigned?"]
  - question: "How do I cancel a seat reservation?"
    answer: "Choose Release seat under My trips."
    asked: ["How do I remove a seat reservation?", "I no longer need the place held for me", "unreserve seat", "My colleague isn't coming on the 3rd, so C42 can be freed."]
  unanswerable: ["Don't cancel my seat reservation", "How do I reserve a parking space?", "Someone is sitting in my reserved seat"]
- entries:
  - question: "How much is the Senior Railcard?"
    answer: "£35 a year."
    asked: ["What does the Senior Railcard cost?", "What's the price of the pensioners' discount card?", "oap railcard price", "I retire in June at 66 and plan to visit the grandchildren. What's the card for my age cost?"]
  - question: "How much is the Student Railcard?"
    answer: "£25 a year."
    asked: ["What does the Student Railcard cost?", "What's the price of the discount card for undergraduates?", "uni railcard £?", "I start at Durham in October and don't know what the student card costs."]
  unanswerable: ["I don't want my Senior Railcard renewed", "How much is the Family Railcard?", "What photo do I need for the Student Railcard?"]
- entries:
  - question: "When is the first train to the airport?"
    answer: "04:35 from Central."
    asked: ["When is the earliest train to the airport?", "How early can I set off for my flight by rail?", "1st airport train", "Our Jet2 flight is at 7:10 and we don't want a taxi. When do trains start?"]
  - question: "When is the last train to the airport?"
    answer: "23:20 from Central."
    asked: ["When is the final train to the airport?", "How late at night can I get out to the airport by rail?", "last airport trian", "My concert ends at 10:45 and I'm sleeping at the airport Hilton. When's the latest service there?"]
  unanswerable: ["Not to the airport, when is the last train from it?", "When is the first bus to the airport?", "Do airport trains have luggage racks?"]
- entries:
  - question: "How do I collect tickets from a machine?"
    answer: "Insert your bank card and type the booking reference."
    asked: ["How do I pick up tickets at a machine?", "I need the station kiosk to print what I bought", "kiosk collect how", "I paid online for 4 of us on Sunday and have never used the station machine."]
  - question: "How do I get tickets on my phone?"
    answer: "Open Wallet in the app and tap Download."
    asked: ["How do I load tickets onto my mobile?", "I don't want paper, just a barcode on my screen", "eticket on app", "I reach the platform with 2 minutes to spare and want the ticket on my Pixel."]
  unanswerable: ["I didn't collect these tickets, someone else did", "How do I get tickets by post?", "Do the machines give change?"]
- entries:
  - question: "How do I book wheelchair assistance?"
    answer: "Ring Passenger Assist two hours ahead."
    asked: ["How do I arrange wheelchair assistance?", "I can't board without a ramp", "need ramp booked", "My husband uses a powerchair and we travel to Hull on the 14th. How do we get help on?"]
  - question: "How do I cancel wheelchair assistance?"
    answer: "Reply CANCEL to the confirmation text."
    asked: ["How do I call off wheelchair assistance?", "I don't need the ramp I arranged", "cancl assist", "Mum's trip on Thursday is off, so staff needn't meet her chair at 10."]
  unanswerable: ["Please don't cancel my wheelchair assistance", "How do I book a sign language interpreter?", "How wide are the wheelchair spaces?"]
- entries:
  - question: "I lost my season ticket"
    answer: "Apply for a duplicate at a ticket office for £10."
    asked: ["I misplaced my season ticket", "My annual pass is gone for good", "lost my season pass", "My wallet vanished in town on Saturday with 7 months left on my pass."]
  - question: "I left my season ticket at home"
    answer: "Buy a day ticket and reclaim it, twice a year at most."
    asked: ["I forgot my season ticket at home", "My annual pass is in my other coat today", "pass at home oops", "I'm at the barrier for the 8:05. My season isn't lost, it's on the kitchen table."]
  unanswerable: ["I found my season ticket, don't issue the duplicate", "I lost my football season ticket", "Can my wife use my season ticket?"]
- entries:
  - question: "What food is served in First Class?"
    answer: "Complimentary hot meals."
    asked: ["What meals come in First Class?", "What do I get to eat if I travel first?", "1st class food", "I've splashed £120 on First for Friday lunchtime. What will they feed me?"]
  - question: "What food is sold in Standard Class?"
    answer: "Sandwiches and snacks from the trolley."
    asked: ["What can I buy to eat in Standard Class?", "Is there anything to eat in the ordinary coaches?", "std class snacks?", "We're in Standard for 4 hours and I haven't packed lunch for the kids."]
  unanswerable: ["I don't want to be woken for food in First Class", "What food is sold at Central station?", "Are there sockets in Standard Class?"]
- entries:
  - question: "How do I turn on disruption alerts?"
    answer: "Tap the bell on a saved route."
    asked: ["How do I enable disruption alerts?", "Warn me when my line has problems", "delay notifs on", "Twice in January I didn't hear of cancellations until the platform. Can the app tell me?"]
  - question: "How do I turn off disruption alerts?"
    answer: "Untick the route under Settings > Alerts."
    asked: ["How do I disable disruption alerts?", "I don't want messages about delays", "stop delay pings", "I quit commuting in May yet still get 5 warnings a day about the Leeds line."]
  unanswerable: ["I never turned off disruption alerts, why did they stop?", "How do I turn on price alerts?", "Are disruption alerts written by a person?"]
- entries:
  - question: "How do I pay a penalty fare?"
    answer: "Enter the notice number on our Penalties page."
    asked: ["How do I settle a penalty fare?", "I accept the inspector's fine and want to clear it", "pay train fine", "I had no ticket on the 2nd, my own fault. Where do I send the £50?"]
  - question: "How do I appeal a penalty fare?"
    answer: "Write to the appeals service within 21 days."
    asked: ["How do I contest a penalty fare?", "The inspector's fine wasn't fair", "fight train fine", "Both machines at Ashby were broken on Monday and I still got a £100 notice."]
  unanswerable: ["I don't want to appeal any more, withdraw it", "How do I appeal a bus lane fine?", "Does a penalty fare give me a criminal record?"]
