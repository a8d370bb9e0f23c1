# Model-written and model-labelled: Copper Spoke Rentals, a fictional bicycle rental shop. Nothing is trained or fitted on it.
entries:
  - question: "How much is a city bike for 2 hours?"
    answer: "A city bike costs $14 for 2 hours."
    paraphrases: ["price for taking a town bicycle out for two hours", "I'd like to ride a city bike for a couple of hours, what will I pay?", "2h city bike rate"]
    near_misses: [["number", "How much is a city bike for 9 hours?"], ["number", "How much is a city bike for 2 weeks?"], ["object", "How much is a tandem for 2 hours?"]]
  - question: "How do I unlock the bike?"
    answer: "Scan the QR code on the handlebar with our app and the lock opens."
    paraphrases: ["how do I get the lock open", "I'm standing at the bicycle, how do I release it?", "what do I do to open the wheel lock so I can ride"]
    near_misses: [["opposite", "How do I lock the bike?"], ["object", "How do I unlock the luggage locker?"], ["negation", "I didn't unlock the bike, so why is the timer running?"]]
  - question: "I want to add insurance to my rental."
    answer: "Tick Damage cover on your booking page. It adds $5 to the rental."
    paraphrases: ["can I get covered in case I damage the bike?", "how do I buy the protection plan", "please insure the bicycle I booked"]
    near_misses: [["negation", "I don't want insurance added to my rental."], ["opposite", "I want to remove insurance from my rental."], ["object", "I want to add a child seat to my rental."]]
  - question: "How do I raise the saddle?"
    answer: "Open the lever under the saddle, pull the saddle up and close the lever."
    paraphrases: ["the seat is too low for me, what do I do?", "how can I sit higher on the bike", "need to move the seat up a bit"]
    near_misses: [["object", "How do I raise the handlebars?"], ["opposite", "How do I lower the saddle?"], ["negation", "The saddle won't rise even with the lever open."]]
  - question: "What is the discount for a group of 10?"
    answer: "A group of exactly 10 riders gets our Team Ten offer of 15% off."
    paraphrases: ["there are ten of us, do we get a better price?", "any deal for a party of 10 riders", "how much do we save if ten people rent together"]
    near_misses: [["number", "What is the discount for a group of 4?"], ["number", "What is the discount for a group of 35?"], ["object", "What is the discount for a student of 18?"]]
  - question: "Can I extend my rental?"
    answer: "Yes. Tap Extend in the app and choose a later return time."
    paraphrases: ["I'd like to keep the bike longer", "can I add more time to my ride?", "we're having fun, is it possible to bring them back later than booked"]
    near_misses: [["opposite", "Can I shorten my rental?"], ["negation", "I didn't extend my rental, why was I charged extra?"], ["object", "Can I extend my gift card?"]]
  - question: "Which frame size fits a rider who is 180 cm tall?"
    answer: "At 180 cm you need frame size L."
    paraphrases: ["I'm 1.80 m, which bike should I take?", "what size bicycle for a height of 180", "one metre eighty here, medium or large frame?"]
    near_misses: [["number", "Which frame size fits a rider who is 150 cm tall?"], ["number", "Which frame size fits a rider who is 203 cm tall?"], ["negation", "Size L does not fit me although I am 180 cm tall, can I swap?"]]
  - question: "I have a booking. Where do I collect my bike?"
    answer: "Show your booking code at the Dock 3 kiosk, where reserved bikes are handed out."
    paraphrases: ["already reserved, where do I go to get the bicycle?", "pickup point for prebooked bikes", "I booked online, where will my bike be waiting"]
    near_misses: [["negation", "I don't have a booking. Where can I get a bike?"], ["opposite", "I have a booking. Where do I drop off my bike?"], ["negation", "I have a booking but I won't collect my bike."]]
  - question: "How do I turn on the motor of the e-bike?"
    answer: "Hold the green button on the display for three seconds to start the motor."
    paraphrases: ["how do I start the electric assist?", "which button gets the ebike helping me pedal", "want to power up the electric bicycle"]
    near_misses: [["opposite", "How do I turn off the motor of the e-bike?"], ["object", "How do I turn on the lights of the e-bike?"], ["negation", "The motor of the e-bike does not turn on when I hold the green button."]]
  - question: "How much does it cost to buy a pass for 5 rides?"
    answer: "The 5-ride pass costs $55."
    paraphrases: ["price of the five trip card", "what do you charge for a bundle of five rides?", "I'd like to prepay 5 trips, how much is that"]
    near_misses: [["number", "How much does it cost to buy a pass for 20 rides?"], ["number", "How much does it cost to buy a pass for 12 rides?"], ["opposite", "How much do I get if I sell back my pass for 5 rides?"]]
off_topic: ["why is Mars red?", "how long do I boil an egg", "who wrote Moby-Dick?", "my neighbour plays drums all night", "qwv plok zzt", "what is the square root of 361", "how do octopuses breathe?", "write a poem about snow", "capital of Mongolia", "my printer keeps jamming", "what is a black hole", "I dreamt about my old school", "how do I prune roses?", "when did the Berlin Wall fall", "47 ;; kkjd oo", "recommend a horror film", "how do you say cheese in French", "what causes inflation?", "my sister is expecting twins", "rules of backgammon"]
