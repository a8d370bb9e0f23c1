# Model-written and model-labelled: Tumbletop Toys, a fictional toy shop.
- entries:
  - question: "How much is the 500-piece jigsaw?"
    answer: "£10."
    asked: ["What does the puzzle with 500 pieces cost?", "What do you charge for a five-hundred-piece puzzle?", "500pc jigsaw price"]
  - question: "How much is the 1,000-piece jigsaw?"
    answer: "£15."
    asked: ["What's the price of the thousand-piece puzzle?", "A puzzle with 1,000 pieces comes to what?", "not 500, 1000pc how much"]
  unanswerable: ["I didn't order a 500-piece jigsaw", "What will you pay for my used 1,000-piece puzzle?", "How much is the 500-piece brick set?", "What does Smyths charge for a thousand-piece puzzle?", "How much is the 2,000-piece jigsaw?"]
- entries:
  - question: "What age is the RoboPup for?"
    answer: "Six and up."
    asked: ["How old should a child be for the regular RoboPup?", "Would RoboPup suit a seven-year-old?", "robopup age rating?"]
  - question: "What age is the RoboPup Junior for?"
    answer: "Three and up."
    asked: ["What's the recommended age for RoboPup Junior?", "Is my four-year-old big enough for RoboPup Junior?", "robopup jr ok for age 3?"]
  unanswerable: ["My RoboPup won't bark", "How do I reset the RoboPup Junior?", "What age is the chemistry set for?", "How old should a child be for TikTok?", "What age is the RoboPup Pro for?"]
- entries:
  - question: "How do I add gift wrapping?"
    answer: "Tick Gift wrap at checkout."
    asked: ["Can you wrap my order as a present?", "I'd like the toy to arrive in wrapping paper", "want it wrapped how"]
  - question: "How do I remove gift wrapping from my order?"
    answer: "Untick it under Edit order."
    asked: ["How can I take the wrapping option off?", "I chose gift wrap by mistake", "dont want it wrapped after all"]
  unanswerable: ["The gift wrapping arrived torn", "Is your gift wrapping recyclable?", "How do I add batteries to my order?", "Can Amazon wrap my order as a present?", "do u sell 10m rolls of paper"]
- entries:
  - question: "Can I return an unopened toy?"
    answer: "Yes, within 30 days."
    asked: ["Will you take back a toy that's still sealed?", "The box is untouched, may I bring it back?", "never opened it can i return"]
  - question: "Can I return an opened toy?"
    answer: "Only if faulty."
    asked: ["Will you take back a toy once it's unboxed?", "We've broken the seal, may we still bring it back?", "kid already opened it, return ok?"]
  unanswerable: ["My refund hasn't arrived", "Can I buy back a toy I returned?", "Can I return a gift card?", "Will Argos take back an unboxed toy?", "is there a fee on the 4th return"]
- entries:
  - question: "How much is standard delivery?"
    answer: "£3."
    asked: ["What's the regular postage charge?", "What do I pay for ordinary shipping?", "no rush, normal p&p cost"]
  - question: "How much is next-day delivery?"
    answer: "£7."
    asked: ["What's the fee for overnight shipping?", "Getting it here tomorrow costs what?", "next day postage price"]
  unanswerable: ["My next-day delivery didn't come", "How much is return postage?", "How much is bike assembly?", "What's Hamleys' regular postage charge?", "How much is same-day delivery?"]
- entries:
  - question: "A piece is missing from my set. What do I do?"
    answer: "Send us the part number."
    asked: ["My kit came one part short", "Not all the bricks were in the box", "set has no piece 14"]
  - question: "The instructions are missing from my set. What do I do?"
    answer: "Download them from the product page."
    asked: ["My kit came without a manual", "There was no building booklet in the box", "no instructions in set help"]
  unanswerable: ["I don't understand step five of the instructions", "My set has extra pieces. What do I do?", "The receipt is missing from my parcel. What do I do?", "My IKEA wardrobe came one part short", "got 2 sets but only orderd 1"]
- entries:
  - question: "How do I charge the Zoomer car?"
    answer: "Use the USB port underneath."
    asked: ["How is the Zoomer's battery topped up?", "My Zoomer car is flat, where do I plug it in?", "zoomer charging how"]
  - question: "How do I pair the Zoomer car with its remote?"
    answer: "Hold both power buttons."
    asked: ["How can I sync the Zoomer and its controller?", "I need to link the handset to my Zoomer", "connect zoomer 2 remote how"]
  unanswerable: ["The Zoomer's wheels won't turn", "How do I unpair the Zoomer car from its remote?", "How do I charge the toy drone?", "How can I sync my Xbox controller?", "does the zoomer go 20mph"]
- entries:
  - question: "Can I machine-wash the teddy bears?"
    answer: "Yes, at 30°C."
    asked: ["Are your teddies safe in the washing machine?", "May the bear go in with the laundry?", "teddy in washer ok?"]
  - question: "Can I tumble-dry the teddy bears?"
    answer: "No, air-dry them."
    asked: ["Are your teddies safe in the dryer?", "May I put the wet bear in the drying machine?", "teddy in tumble dryer ok?"]
  unanswerable: ["My teddy's eye won't stay on", "Can I dye the teddy bears?", "Can I machine-wash the costumes?", "Are my wool jumpers safe in the dryer?", "do u sell a 2 metre teddy"]
- entries:
  - question: "How do I create a wish list?"
    answer: "Choose Lists > New."
    asked: ["How can I start a list of toys we want?", "I'd like to set up a birthday wish list", "make wishlist for ava how"]
  - question: "How do I delete a wish list?"
    answer: "Choose Lists > Delete."
    asked: ["How can I get rid of an entire wish list?", "I want last year's wish list erased", "dont need wishlist, remove it"]
  unanswerable: ["I don't want relatives seeing my wish list", "How do I restore a deleted wish list?", "How do I delete a review?", "How can I start a wish list on Etsy?", "can a wishlist hold 200 items"]
- entries:
  - question: "Do you sell kites?"
    answer: "Yes."
    asked: ["Can I buy a kite from you?", "I'm after a kite for the beach", "got kites?"]
  - question: "Do you sell trampolines?"
    answer: "No."
    asked: ["Are trampolines part of your range?", "I want to buy a trampoline for the garden", "u stock trampolines?"]
  unanswerable: ["My kite won't fly", "Do you buy trampolines?", "Do you sell yo-yos?", "Can I buy a kite at Decathlon?", "got any 16 inch bikes"]
- entries:
  - question: "When do you open on Christmas Eve?"
    answer: "At 08:00."
    asked: ["How early can I shop on 24 December?", "What time does Christmas Eve trading begin?", "xmas eve opening time"]
  - question: "When do you close on Christmas Eve?"
    answer: "At 16:00."
    asked: ["How late can I shop on 24 December?", "What time do the doors shut the day before Christmas?", "xmas eve open til?"]
  unanswerable: ["Don't deliver on Christmas Eve", "Are you hiring for Christmas Eve?", "When does the car park close on Christmas Eve?", "How early does Lidl open on 24 December?", "When do you close on New Year's Eve?"]
- entries:
  - question: "How do I pre-order a toy?"
    answer: "Click Pre-order on its page."
    asked: ["Can I reserve a toy before its release?", "I want to buy one that isn't out yet", "preorder how"]
  - question: "When am I charged for a pre-order?"
    answer: "At dispatch."
    asked: ["At what point is pre-order payment taken?", "Do I pay now or on release for an advance order?", "preorder money comes out wen"]
  unanswerable: ["My pre-order isn't in my account", "How do I cancel a pre-order?", "When am I charged for a party booking?", "At what point does Steam take pre-order payment?", "is there a limit of 2 per preorder"]
- entries:
  - question: "Is the slime non-toxic?"
    answer: "Yes."
    asked: ["Is your slime free of poisonous ingredients?", "Does the slime contain anything toxic?", "slime isnt toxic right"]
  - question: "Is the slime gluten-free?"
    answer: "Yes."
    asked: ["Does your slime contain gluten?", "Is there any wheat gluten in the slime?", "son is coeliac, gluten in slime?"]
  unanswerable: ["The slime won't come out of my carpet", "How do I soften dried-out slime?", "Is the face paint non-toxic?", "Does Heinz soup contain gluten?", "does slime come in 1kg tubs"]
- entries:
  - question: "Can I donate used toys?"
    answer: "Yes, in the box by the door."
    asked: ["Do you accept second-hand toys for charity?", "I'd like to give away toys my kids have outgrown", "2 bags old toys 2 donate, u take em?"]
  - question: "Can our charity request a toy donation?"
    answer: "Yes, email our community team."
    asked: ["Would you give toys to our charity?", "Our fundraiser needs a donated toy as a prize", "can u donate a toy 2 our charity raffle"]
  unanswerable: ["I didn't agree to the charity round-up on my bill", "Can I get back a toy I donated?", "Can I donate used car seats?", "Does Oxfam accept second-hand toys?", "did u raise over £5000 last yr"]
- entries:
  - question: "How long do you hold click and collect orders?"
    answer: "Seven days."
    asked: ["What's the deadline to pick up my order in store?", "For how many days will my collection be kept?", "cant collect yet, u keep it til wen"]
  - question: "How soon is a click and collect order ready?"
    answer: "In one hour."
    asked: ["What's the earliest I can pick up after ordering?", "How quickly will my store collection be prepared?", "just orderd, wen can i come get it"]
  unanswerable: ["I don't want texts about click and collect", "Can I change click and collect to delivery?", "How long do you hold lost property?", "How quickly is a Screwfix collection prepared?", "can i collect 3 orders with one code"]
- entries:
  - question: "How many players is Dragon Dash for?"
    answer: "Two to four."
    asked: ["What's the player count for Dragon Dash?", "How many of us can play Dragon Dash together?", "dragon dash ok for 3 ppl?"]
  - question: "How long does a game of Dragon Dash take?"
    answer: "About 30 minutes."
    asked: ["What's the playing time of Dragon Dash?", "How many minutes should we allow for Dragon Dash?", "dragon dash game lenght"]
  unanswerable: ["My Dragon Dash board won't lie flat", "How do I pack Dragon Dash away?", "How many players is Pirate Cove for?", "How long does a cricket match take?", "How many players is Dragon Dash 2 for?"]
