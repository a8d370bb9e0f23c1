# Model-written and model-labelled: Stagepass, a fictional event ticket seller.
- entries:
  - question: "How do I transfer a ticket to a friend?"
    answer: "Tap Transfer and enter their email."
    asked: ["How do I send a ticket to a friend?", "I want my mate to have one of my seats on his phone", "fwd tix to sis", "I bought 4 for Friday but Nina arrives later and can't get in without hers."]
  - question: "How do I accept a ticket from a friend?"
    answer: "Open the transfer email and tap Claim."
    asked: ["How do I receive a ticket from a friend?", "Someone sent me a seat and I need it in my account", "claim tix mate sent", "Owen forwarded my ticket on Monday for the 12th and I don't know what to do next."]
  unanswerable: ["I didn't transfer my ticket, get it back!", "How do I transfer a plane ticket to a friend?", "Is there a fee for transfers?"]
- entries:
  - question: "My event was cancelled"
    answer: "We refund your card automatically."
    asked: ["My show was called off", "The gig isn't happening at all, what now?", "concert axed", "The band split and scrapped the tour, and I'd paid $180 for May 4."]
  - question: "My event was postponed"
    answer: "Your tickets remain valid for the new date."
    asked: ["My show was rescheduled", "The gig has moved to a later date, what now?", "concert pushed bak", "The singer's ill and June 2 is now October 9. What about my 2 seats?"]
  unanswerable: ["The event wasn't cancelled, so why were my tickets voided?", "My flight was cancelled", "The support act for my event changed"]
- entries:
  - question: "How do I list a ticket for resale?"
    answer: "Tap Sell and set a price."
    asked: ["How do I resell a ticket?", "I can't go and want another fan to buy my seat", "sell my tix", "I have surgery on the 15th, so my $95 seat needs a buyer."]
  - question: "How do I remove a resale listing?"
    answer: "Tap Delist under My listings."
    asked: ["How do I take down a resale listing?", "I don't want to sell my seat after all", "unlist tix", "I put 2 up for sale on Sunday but we've found a babysitter."]
  unanswerable: ["Don't remove my resale listing", "How do I remove a StubHub listing?", "When do resale sellers get paid?"]
- entries:
  - question: "What does VIP include?"
    answer: "Early entry and a poster."
    asked: ["What comes with VIP?", "What are the perks of the regular VIP package?", "vip perks", "Plain VIP is $60 extra for my daughter's 18th. What does she get?"]
  - question: "What does VIP Plus include?"
    answer: "A meet-and-greet and lounge access."
    asked: ["What comes with VIP Plus?", "What are the extras in the VIP Plus package?", "vip+ wat u get", "I won VIP Plus on the radio for Saturday and wasn't told what it covers."]
  unanswerable: ["I didn't choose VIP Plus, downgrade me", "What does Backstage Elite include?", "How many VIP tickets are sold per show?"]
- entries:
  - question: "How do I get a presale code?"
    answer: "Register on the artist's page a day ahead."
    asked: ["How do I obtain a presale code?", "I want the password for buying early", "need presale code", "Early sales open Wednesday at 10 and I haven't got a code."]
  - question: "Why is my presale code not working?"
    answer: "Codes work once, on the account that registered."
    asked: ["Why is my presale code invalid?", "The early access password gets refused", "presale code fail", "I've pasted the code from your text 5 times since 10:00 and it's rejected."]
  unanswerable: ["I don't want presale codes, stop texting them", "How do I get a parking code?", "Are presale tickets cheaper?"]
- entries:
  - question: "Can I bring a camera?"
    answer: "Only compacts without detachable lenses."
    asked: ["Are cameras allowed?", "May I take photo gear into the venue?", "dslr ok?", "I'm in row 3 on Friday and don't want my Nikon confiscated."]
  - question: "Can I bring a water bottle?"
    answer: "Yes, if it is empty and plastic."
    asked: ["Are water bottles allowed?", "May I take in something to refill at the fountain?", "hydroflask ok?", "It'll be 95 degrees on Sunday and I'd like my own bottle with me."]
  unanswerable: ["I don't want to be filmed by your cameras", "Can I bring an umbrella?", "How much is water at the bar?"]
- entries:
  - question: "How do I add ticket insurance?"
    answer: "Select Protect order within 48 hours of buying."
    asked: ["How do I buy ticket insurance?", "I'd like cover in case I can't attend", "add protecton", "I spent $400 last night and my due date is near the show. Can I insure it?"]
  - question: "How do I cancel ticket insurance?"
    answer: "Select Remove protection within 14 days."
    asked: ["How do I remove ticket insurance?", "I don't want the cover added to my order", "drop insurence", "I left the $11 protection box ticked on Tuesday by accident."]
  unanswerable: ["Please don't cancel my ticket insurance", "How do I cancel my phone insurance?", "Which company underwrites the insurance?"]
- entries:
  - question: "Does a baby need a ticket?"
    answer: "Under-twos enter free on a lap."
    asked: ["Does an infant require a ticket?", "Must I pay for my newborn?", "tix for 6mo old?", "I'm nursing and can't leave Zoe, 4 months, at home for the matinee. Do I buy her a seat?"]
  - question: "Does a carer need a ticket?"
    answer: "Yes, request a free companion ticket."
    asked: ["Does a caregiver require a ticket?", "Must my support worker have her own seat booked?", "carer tix?", "My brother is blind and his aide goes with him on the 22nd. Does the aide need one too?"]
  unanswerable: ["My carer isn't coming, release her seat", "Does a journalist need a ticket?", "Are there baby changing rooms?"]
- entries:
  - question: "What time do doors open?"
    answer: "An hour before the start on your ticket."
    asked: ["When do the doors open?", "How early can I get inside?", "doors time", "The show's at 8 and we don't want to queue in the cold. When do they let people in?"]
  - question: "What time does the show end?"
    answer: "Evening shows finish by 11."
    asked: ["When does the show finish?", "How late will it run?", "ends wat time", "I'm collecting my 15-year-old after Friday night's concert. When's it over?"]
  unanswerable: ["Don't need times, just which door to use", "What time does the box office open?", "Is there an interval in the show?"]
- entries:
  - question: "I was charged twice"
    answer: "One is a hold that lapses in three days."
    asked: ["I was billed two times", "The same payment appears again on my statement", "dbl charged", "I made one order on the 5th but Citi shows two lots of $132."]
  - question: "My payment was declined"
    answer: "Check the billing ZIP code or try another card."
    asked: ["My payment was refused", "My card won't go through", "card rejectd", "I've 6 minutes left on the timer and my Visa keeps failing."]
  unanswerable: ["I wasn't charged at all but got tickets", "Uber charged me twice", "Can I split payment over two cards?"]
- entries:
  - question: "How do I follow an artist?"
    answer: "Tap the heart on their page."
    asked: ["How do I add an artist to my follows?", "Tell me when my favorite band announces dates", "follow band how", "I didn't hear about the 2026 tour until it sold out. How do I track them?"]
  - question: "How do I unfollow an artist?"
    answer: "Swipe them away under Favorites."
    asked: ["How do I stop following an artist?", "I don't want news about this singer", "unfolow band", "I hearted The Wiggles when my son was 3. He's 12 now."]
  unanswerable: ["I never followed this artist, who added them?", "How do I follow an artist on Spotify?", "Can I message an artist?"]
- entries:
  - question: "How do I print my ticket?"
    answer: "Select Download PDF in your order."
    asked: ["How do I print out my ticket?", "I want a paper copy from my home printer", "print tix", "My phone doesn't last past 6 and I'd like Saturday's ticket on paper."]
  - question: "How do I add my ticket to Apple Wallet?"
    answer: "Tap Add to Wallet in the iOS app."
    asked: ["How do I save my ticket to Apple Wallet?", "I want it with the other passes on my iPhone", "tix to apple walet", "Signal was awful at the arena in March, so I'd like it in Wallet on my iPhone 15."]
  unanswerable: ["I don't want it in Apple Wallet, how do I delete it?", "How do I add my ticket to Samsung Wallet?", "Do you sell souvenir ticket frames?"]
