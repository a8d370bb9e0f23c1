# Model-written and model-labelled: Swiftcrate, a fictional parcel courier.
- entries:
  - question: "How do I send a parcel from a locker?"
    answer: "Scan your label and place the parcel in the door that opens."
    asked: ["How do I post a parcel at a locker?", "I want to drop an outgoing box in one of your lockers", "send via locker", "I sold boots on Vinted for £25 and the locker at Lidl is nearest. How do I ship from it?"]
  - question: "How do I collect a parcel from a locker?"
    answer: "Type the six-digit code from your text."
    asked: ["How do I pick up a parcel from a locker?", "My delivery's in a locker and I don't know how to get it out", "locker pickup how", "You messaged at 2 that my headphones are waiting at the Shell lockers. What do I do there?"]
  unanswerable: ["Don't put my parcel in a locker", "How do I collect from an Amazon locker?", "Are the lockers refrigerated?"]
- entries:
  - question: "How much is a 2 kg parcel?"
    answer: "£3.90 within the UK."
    asked: ["What does a 2 kg parcel cost?", "What's the postage on two kilos?", "2kg price", "I'm sending a jumper to my nan in York and it's 2 kg boxed. What will I pay?"]
  - question: "How much is a 20 kg parcel?"
    answer: "£14.50 within the UK."
    asked: ["What is the price of a 20 kg parcel?", "What's the charge for twenty kilos?", "20kg cost", "Term ends on the 16th and my box of books weighs 20 kg. How much to Bath?"]
  unanswerable: ["My parcel wasn't 20 kg, why was I surcharged?", "How much is a 45 kg parcel?", "How fast does a 2 kg parcel arrive?"]
- entries:
  - question: "How do I allow delivery to a neighbour?"
    answer: "Enter their house number under Preferences."
    asked: ["How do I permit delivery to a neighbour?", "If I'm out, leave it next door", "giv to neighbour ok", "I work until 7 but Mrs Shah at 22 is always in and happy to take things."]
  - question: "How do I prevent delivery to a neighbour?"
    answer: "Tick My address only under Preferences."
    asked: ["How do I block delivery to a neighbour?", "I don't want parcels left next door", "no neighbors pls", "The man at number 9 kept my last box for 3 weeks. Never hand him another."]
  unanswerable: ["I don't want to take in my neighbours' parcels", "How do I allow delivery to my workplace?", "Does a neighbour have to show ID?"]
- entries:
  - question: "Can I send batteries?"
    answer: "Only when installed in a device."
    asked: ["May I ship batteries?", "Are lithium cells accepted?", "powerbank allowed?", "My brother left 2 camera batteries here at Easter. Can I post them to him?"]
  - question: "Can I send perfume?"
    answer: "Yes, up to 150 ml."
    asked: ["May I ship perfume?", "Are bottles of fragrance accepted?", "aftershave ok to post", "I bought Chanel for my aunt's 70th and can't see scent on your restricted list."]
  unanswerable: ["I didn't send batteries, why was my parcel seized?", "Can I send fireworks?", "Do you recycle old batteries?"]
- entries:
  - question: "How do I change the delivery date?"
    answer: "Pick another day from your tracking link."
    asked: ["How do I alter the delivery day?", "Same address, but I won't be in on the day you're coming", "deliver fri instead", "You're due Tuesday but I'm in Glasgow until the 12th. Can it come after?"]
  - question: "How do I change the delivery address?"
    answer: "Select Redirect from your tracking link."
    asked: ["How do I amend the delivery address?", "My parcel needs to go somewhere else", "wrong adress fix", "ASOS used my old flat, which I left in May. Can you bring it to the new one?"]
  unanswerable: ["I never asked to change the delivery date", "How do I change the sender's name?", "Do you deliver on Christmas Day?"]
- entries:
  - question: "How do I claim as the sender?"
    answer: "File the claim form with proof of value."
    asked: ["How does the sender make a claim?", "Something I posted got smashed and I want compensation", "i shipped it, u lost it, claim?", "I sent a £60 vase to a buyer on the 4th and it arrived in bits. How do I get paid?"]
  - question: "How do I claim as the recipient?"
    answer: "Contact the retailer, who claims on your behalf."
    asked: ["How does the receiver make a claim?", "Something sent to me came broken and I want compensation", "im the buyer, how 2 claim", "Argos shipped me a £90 lamp and your driver delivered it crushed. How do I claim?"]
  unanswerable: ["I don't want to pursue my claim", "How do I claim as a driver injured at work?", "Is there a deadline for claims?"]
- entries:
  - question: "What does In transit mean?"
    answer: "The parcel is moving between depots."
    asked: ["What does the In transit status indicate?", "Tracking reads In transit, what's happening?", "in transit??", "My trainers have shown In transit since 6 on Monday and I don't know the term."]
  - question: "What does On hold mean?"
    answer: "We need more details from you before continuing."
    asked: ["What does the On hold status indicate?", "Tracking reads On hold, what's going on?", "parcel on hold meanin", "At 9 today the page for my printer switched to On hold."]
  unanswerable: ["Don't put my parcel on hold", "What does Manifested mean?", "Can tracking statuses be shown in French?"]
- entries:
  - question: "How do I book a collection?"
    answer: "Choose Collect from me when buying a label."
    asked: ["How do I arrange a collection?", "Can a driver fetch the box from my house?", "home pickup book", "I've broken my ankle and can't carry 3 boxes to a shop. Can you come for them?"]
  - question: "How do I cancel a collection?"
    answer: "Select Cancel under My collections by 8 a.m."
    asked: ["How do I call off a collection?", "The driver doesn't need to come for my box now", "cancl pickup", "My eBay buyer backed out, so Thursday's pickup isn't required."]
  unanswerable: ["Please don't cancel my collection", "How do I book a bin collection?", "Will the collection driver bring tape?"]
- entries:
  - question: "How long does delivery to Ireland take?"
    answer: "Three working days."
    asked: ["How many days does shipping to Ireland take?", "When would a box reach Dublin?", "ireland eta", "My niece in Galway turns 7 on the 20th. How far ahead must I post?"]
  - question: "How long does delivery to Iceland take?"
    answer: "Seven working days."
    asked: ["What is the transit time to Iceland?", "When would a box reach Reykjavik?", "iceland how long", "My son's working in Iceland and I don't want his 2 jumpers arriving after Christmas. How many days?"]
  unanswerable: ["Don't ship it to Ireland, send it back to me", "How long does delivery to India take?", "Do I need a customs form for Iceland?"]
- entries:
  - question: "How do I pay customs charges?"
    answer: "Use the Pay duties link on your tracking page."
    asked: ["How do I settle customs charges?", "Where do I hand over the import duty?", "pay duty how", "My guitar from Japan has £74 owing. I'm not arguing, just tell me where to pay."]
  - question: "How do I dispute customs charges?"
    answer: "Send the invoice to our brokerage team for review."
    asked: ["How do I challenge customs charges?", "The import duty is wrong and I want it reviewed", "duty 2 high, contest", "You billed £48 duty on a £20 gift from my aunt in Ohio. That can't be right."]
  unanswerable: ["I don't want to dispute it any more, close my case", "How do I pay the congestion charge?", "Who receives the customs money?"]
- entries:
  - question: "How do I require a signature?"
    answer: "Tick Signed for when booking."
    asked: ["How do I add a signature requirement?", "I want the recipient to sign for it", "add signed for", "I'm posting a £400 phone and don't want it handed over without someone signing."]
  - question: "How do I waive the signature?"
    answer: "Select Release without signature in tracking."
    asked: ["How do I remove the signature requirement?", "Deliver it without making me sign", "skip signin", "I'm on calls from 9 to 5 and can't come to the door to sign. Can that be dropped?"]
  unanswerable: ["I never waived the signature", "How do I require age verification?", "Can I get a copy of the signature?"]
- entries:
  - question: "How do I open a business account?"
    answer: "Apply online with your company number."
    asked: ["How do I set up a business account?", "My firm ships a lot and wants trade terms", "new biz acct", "Our candle shop sends 200 orders a month and we'd like to become an account customer."]
  - question: "How do I close a business account?"
    answer: "Give your account manager 30 days' notice."
    asked: ["How do I terminate a business account?", "Our firm doesn't need its trade account now", "shut biz acct", "We stop trading on 31 March after 11 years and want to end our account."]
  unanswerable: ["Do not close our business account", "How do I open a business bank account?", "Do business accounts get free packaging?"]
