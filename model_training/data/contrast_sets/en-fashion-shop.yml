# Model-written and model-labelled: Juniper & Wren, a fictional online clothing shop.
- entries:
  - question: "How do I cancel an order?"
    answer: "Select Cancel in My Orders before it ships."
    asked: ["How do I cancel an order I just placed?", "I don't want the stuff I bought this morning, don't ship it", "cancle my order", "I ordered a $120 green dress at midnight, order 55821, and then found one in my closet. Can I call it off?"]
  - question: "Can I reinstate a cancelled order?"
    answer: "Yes, select Restore within 24 hours to keep the original prices."
    asked: ["Can I restore a canceled order?", "I called off my purchase but want it after all", "uncancel order??", "My toddler got my phone an hour ago and canceled the boots I got for 40% off. Can that be undone?"]
  unanswerable: ["Please don't cancel my order, I'll be home next week", "How do I cancel my Zara order?", "Can I add gift wrap to an order?"]
- entries:
  - question: "How much is standard shipping?"
    answer: "It is a flat $4.95."
    asked: ["How much is regular shipping?", "What do you charge for the normal, slow delivery?", "std shipping cost", "I'm in Ohio with two shirts in my cart and I'm not in any hurry. What does basic delivery add?"]
  - question: "How much is express shipping?"
    answer: "It is a flat $14.95."
    asked: ["What does express shipping cost?", "What's the charge for your faster delivery?", "xpress ship price", "My cousin's wedding is on the 21st so I'll pay to rush the suit. How much extra is express?"]
  unanswerable: ["I didn't choose express, take it off my order", "How much is international freight for wholesale pallets?", "Which carrier handles express shipping?"]
- entries:
  - question: "How do I return an item by mail?"
    answer: "Print the label from My Orders and drop the parcel at USPS."
    asked: ["How do I return an item by post?", "I need a label to ship these jeans back", "mail return how", "The parka I got on Dec 3 is too bulky and I don't live near any of your shops. How do I send it back?"]
  - question: "How do I return an item in a store?"
    answer: "Take it to any register with your order email."
    asked: ["How do I return an item at your shop?", "Can I hand back an online purchase in person?", "instore return ok?", "I'll be at the Denver mall on Saturday anyway and would like to drop off a $45 skirt at your counter."]
  unanswerable: ["I'm keeping it after all, void my return", "Can I return a Gap sweater in your store?", "What do you do with returned clothes?"]
- entries:
  - question: "Refund not received"
    answer: "Refunds post within ten days of reaching us; after that, send us the return tracking number."
    asked: ["Refund hasn't arrived", "Sent the coat back and I'm still waiting for my money", "wheres my refnd", "USPS says you got my return on the 6th, but there's no $68 on my Chase statement yet."]
  - question: "Order not received"
    answer: "Check tracking, then select Report missing so we can trace or resend it."
    asked: ["Order never arrived", "Still no sign of the clothes I bought", "pakage didnt come", "I bought three school polos on August 9, classes start Monday, and nothing has shown up at our door."]
  unanswerable: ["I received a package I never ordered", "Catalog not received", "Can my refund go to a different card?"]
- entries:
  - question: "How do I subscribe to the newsletter?"
    answer: "Enter your email in the footer of any page."
    asked: ["How do I sign up for the newsletter?", "I'd like emails about new arrivals", "add me to mailin list", "My friend Tess heard about your spring sale by email and I don't want to miss the next. How do I get those?"]
  - question: "How do I unsubscribe from the newsletter?"
    answer: "Use the Unsubscribe link at the bottom of any issue."
    asked: ["How do I opt out of the newsletter?", "I don't want your marketing emails", "unsub me", "I bought one scarf in 2024 and have had four promos a week in my Gmail since. Make them stop."]
  unanswerable: ["Don't unsubscribe me, I clicked that by accident", "How do I unsubscribe from the printed catalog?", "Can my brand advertise in your newsletter?"]
- entries:
  - question: "How do I wash wool sweaters?"
    answer: "Hand wash cold with wool detergent and dry flat."
    asked: ["How do I launder wool sweaters?", "What's the safe way to clean a merino knit?", "wool jumper washin tips", "I spilled latte on the lambswool pullover I got for Christmas and don't want to wreck it. How do I clean it?"]
  - question: "How do I wash silk blouses?"
    answer: "Use a mesh bag on a cold delicate cycle and hang to dry."
    asked: ["How should I clean silk blouses?", "Can my silk top go in the machine?", "silk shirt wash how", "I wore your ivory silk blouse to a 3-day conference in Austin and cut off the care tag. What's the laundry routine?"]
  unanswerable: ["I don't need washing tips, where is your wool sourced?", "How do I wash leather jackets?", "Do the silk blouses come in petite?"]
- entries:
  - question: "How do I buy a gift card?"
    answer: "Choose an amount on the Gift Cards page and enter the recipient's email."
    asked: ["How do I purchase a gift card?", "I'd like to give someone credit to spend with you", "wanna get a giftcard 4 mom", "My niece turns 16 on Sunday and I don't know her size, so I'd like to send her a $50 voucher."]
  - question: "How do I redeem a gift card?"
    answer: "Enter its 16-digit code at the payment step."
    asked: ["How do I use a gift card?", "Someone gave me a voucher and I want to pay with it", "where do i put giftcard code", "My coworkers gave me a $75 card of yours when I left and I've picked out loafers. How do I apply it?"]
  unanswerable: ["I didn't buy this gift card, why was I billed?", "How do I redeem a Starbucks gift card?", "Do gift cards expire?"]
- entries:
  - question: "What are the perks of Wren Club?"
    answer: "Members get 5% off and a birthday coupon."
    asked: ["What are the benefits of Wren Club?", "What do I get on the basic membership tier?", "wren club perks?", "The cashier in Boise mentioned the entry-level Wren Club when I spent $90. What comes with it?"]
  - question: "What are the perks of Wren Club Gold?"
    answer: "Gold members get 12% off and free alterations."
    asked: ["What benefits come with Wren Club Gold?", "What does being a Gold member give me?", "gold tier benifits", "An email on Tuesday said I've reached Gold after 3 years, but it didn't say what I'm entitled to."]
  unanswerable: ["I don't want Gold, downgrade me", "What are the perks of Wren Club Platinum?", "Can my husband share my Wren Club number?"]
- entries:
  - question: "How do I save a payment card?"
    answer: "Select Add card under Account > Wallet."
    asked: ["How do I store a payment card?", "I don't want to type my card number every time", "add visa to acct", "My new Amex came on Friday and I'd like it on file before your Black Friday sale."]
  - question: "How do I delete a saved payment card?"
    answer: "Select the trash icon beside it under Account > Wallet."
    asked: ["How do I remove a stored payment card?", "I'd prefer you no longer kept my Visa on file", "delte saved card", "My ex's Mastercard ending 2209 still shows at checkout and I nearly used it yesterday. How do I get rid of it?"]
  unanswerable: ["I didn't delete my card, why has it vanished?", "How do I delete a saved address?", "Which company processes your card payments?"]
- entries:
  - question: "My item arrived damaged"
    answer: "Upload a photo under Report damage for a free replacement."
    asked: ["My item came damaged", "There was a rip in the sleeve straight out of the bag", "zipper busted on arrival", "Opened order 7714 tonight for my trip to Miami and the linen pants have a two-inch hole at the knee."]
  - question: "I received the wrong item"
    answer: "Select Wrong item in My Orders and we will ship the correct one today."
    asked: ["I was sent the incorrect item", "What's in the box isn't what I picked", "ordered hoodie got socks lol", "I paid $89 for a navy blazer on March 2 and the parcel held somebody's pink pajamas."]
  unanswerable: ["Nothing was damaged, I just want to leave a nice review", "Your delivery van damaged my fence", "Is the packaging recyclable?"]
- entries:
  - question: "Do you offer a student discount?"
    answer: "Yes, 15% after verifying your school email."
    asked: ["Is there a discount for students?", "Do I pay less if I'm in college?", "student disc?", "I'm a sophomore at UCLA and need interview clothes on a $100 budget. Any deal for people still studying?"]
  - question: "Do you offer a military discount?"
    answer: "Yes, 20% for active duty and veterans with service ID."
    asked: ["Do you give a discount to the military?", "Is there money off for those who served?", "vet/army discnt?", "I did 12 years in the Navy and now need civilian office wear. Do veterans get a break on price?"]
  unanswerable: ["I'm not a student anymore, remove that status", "Do you offer a nurse discount?", "Does the military discount stack with clearance prices?"]
- entries:
  - question: "How do I apply a promo code?"
    answer: "Type it in the Promo box in your bag and select Apply."
    asked: ["How do I enter a promo code?", "I can't find the box for my coupon", "promo goes where", "I heard the code FALL20 on a podcast and have $140 of stuff in my bag. At what step do I type it?"]
  - question: "Why was my promo code rejected?"
    answer: "Codes fail when expired, already used or below their minimum spend."
    asked: ["Why was my promo code declined?", "I typed the coupon and it says invalid", "code not wrking", "I've entered WELCOME10 three times on a $32 belt and get a red error each time. What's wrong?"]
  unanswerable: ["I don't want this promo applied, how do I take it off?", "Why was my Uber promo code rejected?", "Can I get my own promo code as an influencer?"]
