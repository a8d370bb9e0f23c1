# Model-written and model-labelled: Larkmead Garden Centre, a fictional garden centre.
- entries:
  - question: "How much is a 40 litre bag of compost?"
    answer: "It costs £6."
    asked: ["What do you charge for 40 litres of compost?", "The forty-litre compost sack sells at what price?", "40l compost how much pls"]
  - question: "How much is a 60 litre bag of compost?"
    answer: "It costs £8."
    asked: ["What's the price of the 60 litre compost?", "Sixty litres of compost would set me back what?", "not the 40, cost of 60l compost"]
  unanswerable: ["I don't want the 40 litre compost I was sent", "What will you pay me for sixty litres of compost?", "How much is a 40 litre bag of bark?", "What does B&Q charge for 60l compost?", "How much is a 100 litre bag of compost?"]
- entries:
  - question: "What time do you open on Sunday?"
    answer: "At 10:30."
    asked: ["How early can I come in on a Sunday?", "When do your doors unlock Sunday morning?", "sun opening time? bringing my mum"]
  - question: "What time do you close on Sunday?"
    answer: "At 16:30."
    asked: ["How late can I shop on Sundays?", "Sunday trading finishes at what hour?", "wen do u shut sunday"]
  unanswerable: ["I won't be coming on Sunday, cancel my collection", "When do you open on Saturday?", "What time does the car wash close on Sunday?", "how late can i shop at dobbies sundays", "Your doors lock at what hour on Thursdays?"]
- entries:
  - question: "How do I join the Garden Club?"
    answer: "Fill in the form at any till."
    asked: ["Where do I sign up for the Garden Club?", "I'd like to become a Garden Club member", "not in garden club yet how do i get in"]
  - question: "How do I leave the Garden Club?"
    answer: "Choose End membership in your account."
    asked: ["How can I cancel my Garden Club membership?", "I no longer wish to be in the Garden Club", "quit garden club how"]
  unanswerable: ["Why was my Garden Club application refused?", "Can I undo the cancellation I sent this morning?", "How do I join the wreath workshop?", "I'd like to stop being an RHS member", "How do I join the Junior Growers Club?"]
- entries:
  - question: "Can I bring my dog into the cafe?"
    answer: "No, the cafe admits assistance dogs only."
    asked: ["Are dogs allowed in your cafe?", "May our spaniel sit with us in the coffee shop?", "dog ok in cafe? he doesnt bark"]
  - question: "Can I bring my dog into the greenhouse?"
    answer: "Yes, on a lead."
    asked: ["Is the greenhouse dog friendly?", "May my terrier walk round the glasshouse with me?", "can i take my pup bella in the greenhouse"]
  unanswerable: ["Please don't seat me by the cafe door", "Can I leave my dog with staff while I shop?", "Can I bring my bike into the greenhouse?", "Does Costa let spaniels in?", "dog ok in santas grotto?"]
- entries:
  - question: "How often should I water an orchid?"
    answer: "Once a week."
    asked: ["How frequently does an orchid need watering?", "How many days between drinks for my orchid?", "never had an orchid, water it how often"]
  - question: "How often should I feed an orchid?"
    answer: "Once a month."
    asked: ["How regularly do orchids need fertiliser?", "At what interval should my orchid get plant food?", "orchid feed evry how many wks"]
  unanswerable: ["My orchid won't flower", "How do I dry out a waterlogged orchid?", "How often should I water a cactus?", "How regularly does a goldfish need food?", "How often should I repot an orchid?"]
- entries:
  - question: "Do you deliver Christmas trees?"
    answer: "Yes, throughout December."
    asked: ["Can my Christmas tree be brought to my house?", "Is home delivery available for festive firs?", "no car, can u drop a xmas tree round"]
  - question: "Do you collect old Christmas trees?"
    answer: "Yes, in early January."
    asked: ["Will you take my tree away after Christmas?", "I need last month's Christmas tree picked up for disposal", "dead xmas tree, can u come get it"]
  unanswerable: ["Don't trim the trunk of my Christmas tree", "Do you buy Christmas trees from local growers?", "Do you collect old lawnmowers?", "Will the council take away my Christmas tree?", "Do you stock 15 foot Christmas trees?"]
- entries:
  - question: "How long is the warranty on the TurfCut mower?"
    answer: "Two years."
    asked: ["What's the guarantee period for the TurfCut?", "For how many years is a TurfCut mower covered?", "standard turfcut warranty lenght?"]
  - question: "How long is the warranty on the TurfCut Pro mower?"
    answer: "Five years."
    asked: ["When does the TurfCut Pro guarantee run out?", "How many years of cover come with a TurfCut Pro?", "turfcut pro how long garantee"]
  unanswerable: ["My TurfCut warranty claim was turned down, why?", "Can I transfer my TurfCut Pro guarantee to a buyer?", "How long is the warranty on the hedge trimmer?", "For how many years does Honda cover its mowers?", "How long is the warranty on the TurfCut Mini mower?"]
- entries:
  - question: "Where can I buy a gift card?"
    answer: "At the tills or online."
    asked: ["How do I purchase one of your gift cards?", "I want to give my aunt a voucher for your shop", "need 2 gift cards where do i get em"]
  - question: "How do I check my gift card balance?"
    answer: "Enter its number on our Balance page."
    asked: ["How can I see what's left on my gift card?", "I'd like to know my voucher's remaining value", "cant remember how much is on my giftcard"]
  unanswerable: ["The till won't accept my gift card", "Can I sell my voucher back for cash?", "How do I check my loyalty points balance?", "Where can I buy an Amazon gift card?", "can i merge 3 vouchers into one"]
- entries:
  - question: "When should I plant tulip bulbs?"
    answer: "In November."
    asked: ["Which month is best for putting tulips in?", "What time of year do tulip bulbs go in the ground?", "got 30 tulip bulbs wen to plant"]
  - question: "How deep should I plant tulip bulbs?"
    answer: "About 20 cm deep."
    asked: ["What planting depth do tulips need?", "How far below the surface does a tulip bulb go?", "tulips how many cm down"]
  unanswerable: ["My tulips never came up", "When should I dig up tulip bulbs?", "How deep should I plant potatoes?", "Which month is best for the Dutch tulip festival?", "what time of year do dahlias go in"]
- entries:
  - question: "Do you sell live pond fish?"
    answer: "Yes, in the aquatics section."
    asked: ["Can I buy fish for my pond from you?", "I'm after some live fish to stock a garden pond", "u got pond fish for sale"]
  - question: "Do you sell pond pumps?"
    answer: "Yes, in aisle 9."
    asked: ["Are pumps for ponds available at your shop?", "I need to buy something to pump my pond water", "dont need fish just a pond pump, got any"]
  unanswerable: ["My pond pump won't start", "Do you buy live pond fish?", "Do you sell pond liners?", "Can I get pond pumps at Screwfix?", "got any saltwater aquarium fish"]
- entries:
  - question: "My plant arrived damaged. What should I do?"
    answer: "Email us a photo for a replacement."
    asked: ["The plant you sent got broken in transit", "I opened the parcel and the stems were snapped", "fern came all crushed, order 5521"]
  - question: "I received the wrong plant. What should I do?"
    answer: "Call us and we will swap it."
    asked: ["You sent a different plant from the one I ordered", "I paid for lavender but the box held rosemary", "this isnt the plant i picked, u mixed it up"]
  unanswerable: ["I don't want substitutes in my next order", "I sent you the wrong plant in my return parcel", "My bench arrived damaged. What should I do?", "The bouquet from Interflora came crushed", "orderd 6 plants and got charged for 8"]
- entries:
  - question: "Is parking free?"
    answer: "Yes, for customers."
    asked: ["Do I have to pay to park?", "Is there a charge for leaving my car while I shop?", "car park cost anything?"]
  - question: "Do you have disabled parking spaces?"
    answer: "Yes, eight by the entrance."
    asked: ["Are there Blue Badge bays?", "I use a wheelchair and need an accessible parking spot", "dad cant walk far, any disabled bays"]
  unanswerable: ["The barrier won't let my car out", "Can I rent my field to you for parking?", "Do you have disabled toilets?", "Is parking free at the railway station?", "any bays for a 50 seat coach"]
- entries:
  - question: "How much does it cost to hire a rotavator for a day?"
    answer: "£35."
    asked: ["What's the daily rental rate for a rotavator?", "I need a rotavator for 24 hours, what's the charge?", "rotavator 1 day hire price"]
  - question: "How much does it cost to hire a rotavator for a week?"
    answer: "£120."
    asked: ["What's the weekly rate on a rotavator?", "Renting a rotavator for seven days comes to what?", "rotavator hire 1 wk how much"]
  unanswerable: ["I don't need the rotavator now, cancel my hire", "What would you pay to borrow my rotavator?", "How much does it cost to hire a chipper for a day?", "What's HSS's weekly rate on a rotavator?", "How much does it cost to hire a rotavator for a season?"]
- entries:
  - question: "Are lilies poisonous to cats?"
    answer: "Yes, highly."
    asked: ["Can lilies harm my cat?", "Is it safe to keep lilies around a kitten?", "lilys toxic for cats??"]
  - question: "Are spider plants poisonous to cats?"
    answer: "No, they are non-toxic."
    asked: ["Could a spider plant make my cat seriously ill?", "Is a spider plant safe in a home with kittens?", "my cat milo chews spider plant, toxic?"]
  unanswerable: ["My lilies aren't opening", "Will my cat's urine kill a spider plant?", "Are slug pellets poisonous to cats?", "Can chocolate harm a kitten?", "lilys toxic for rabbits??"]
- entries:
  - question: "How do I subscribe to the newsletter?"
    answer: "Enter your email on our home page."
    asked: ["Where do I sign up for your newsletter?", "I'd love to start getting your gardening emails", "add me to ur mailing list"]
  - question: "How do I unsubscribe from the newsletter?"
    answer: "Use the link at the bottom of any issue."
    asked: ["How can I stop your newsletter?", "Take me off your email list please", "dont want ur newsletter anymore"]
  unanswerable: ["The newsletter's pictures don't load", "Can I send in an article for the newsletter?", "How do I subscribe to the seed box?", "I want to stop Gardeners' World emailing me", "where can i read newsletter issue 12"]
- entries:
  - question: "Can I return a plant I no longer want?"
    answer: "Yes, within 14 days."
    asked: ["Will you take back a plant if I change my mind?", "I regret buying this shrub, may I bring it back?", "dont like the fern after all can i return it"]
  - question: "Can I bring back empty plastic pots for recycling?"
    answer: "Yes, use the crate at the exit."
    asked: ["Do you recycle used plastic plant pots?", "I have a stack of old plastic pots to drop off", "got 20 empty plastic pots can u recycle"]
  unanswerable: ["My refund hasn't come through", "Can I take empty plastic pots home for free?", "Can I return a barbecue I no longer want?", "Will IKEA take back a plant I regret buying?", "do u recycle broken terracotta pots"]
