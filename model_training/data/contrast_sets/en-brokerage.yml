# Model-written and model-labelled: Nivesh Point, a fictional stock brokerage.
- entries:
  - question: "How do I buy shares?"
    answer: "Search the stock, tap Buy and enter a quantity."
    asked: ["How do I purchase shares?", "I want to invest in a company's stock", "buy stock how", "I added Rs 20,000 today and want 10 Infosys but haven't traded before."]
  - question: "How do I sell shares?"
    answer: "Tap Exit beside the stock in Holdings."
    asked: ["How do I sell my stocks?", "I don't want to hold this company any more", "offload shares", "My 50 Tata Motors have doubled and college fees are due in June. How to encash?"]
  unanswerable: ["Do not sell my shares", "How do I buy physical gold?", "Can I gift shares to my wife?"]
- entries:
  - question: "How do I start a SIP?"
    answer: "Pick a fund and tap Monthly SIP."
    asked: ["How do I begin a SIP?", "I want to put money in a fund every month", "new sip kaise", "Got my first salary on the 1st and want Rs 3,000 going monthly to an index fund."]
  - question: "How do I stop a SIP?"
    answer: "Tap Cancel under My SIPs."
    asked: ["How do I discontinue a SIP?", "I don't want the monthly fund debit any more", "sip band karo", "Our home loan EMI begins in April so the Rs 5,000 SIP must end."]
  unanswerable: ["Please don't stop my SIP", "How do I stop my LIC premium?", "Which SIP gave the best return last year?"]
- entries:
  - question: "What is the brokerage on intraday trades?"
    answer: "Rs 20 per order."
    asked: ["What is the commission on intraday trades?", "What do you charge if I buy and sell the same day?", "intraday brokrage", "I plan 15 day trades a week and can't find your fee for them."]
  - question: "What is the brokerage on delivery trades?"
    answer: "Nothing; delivery is free."
    asked: ["What is the commission on delivery trades?", "What's your fee for shares I buy and keep?", "delivery brokrage", "I'm not a day trader; I'll hold 100 ITC for years. What do you charge on that purchase?"]
  unanswerable: ["I didn't place this intraday trade", "What is the brokerage on currency futures?", "At what time are intraday positions squared off?"]
- entries:
  - question: "How do I pledge shares?"
    answer: "Select Pledge in Holdings and confirm the OTP."
    asked: ["How do I pledge my holdings?", "I want to use my stocks as collateral", "pledge stock steps", "I hold Rs 4 lakh of HDFC and don't want to sell, only get margin against it."]
  - question: "How do I unpledge shares?"
    answer: "Select Release under Pledged holdings."
    asked: ["How do I release pledged shares?", "I want my stocks freed from collateral", "unpledge pls", "I closed my options on Thursday and no longer need margin on the 200 Wipro."]
  unanswerable: ["I never agreed to pledge my shares", "How do I pledge my house?", "Do pledged shares get dividends?"]
- entries:
  - question: "How do I apply for an IPO?"
    answer: "Bid under IPOs and approve the UPI mandate."
    asked: ["How do I bid for an IPO?", "I want shares in a company that's about to list", "ipo aply", "The Zentra issue closes on the 17th and I'd like 2 lots."]
  - question: "Why did I not get an IPO allotment?"
    answer: "Oversubscribed issues are allotted by lottery."
    asked: ["Why was I not allotted IPO shares?", "I bid for the new listing and received nothing", "no allotment y", "I applied on day 1 with Rs 14,800 and got zero while my friend got a lot."]
  unanswerable: ["I don't want the IPO now, withdraw my bid", "How do I apply for a rights issue?", "Which IPOs open next month?"]
- entries:
  - question: "How do I open an account for a minor?"
    answer: "A guardian submits the birth certificate and both PANs."
    asked: ["How do I create an account for a child?", "I want investments in my young son's name", "kid demat", "Anaya turns 10 in May and we'd like her to have her own demat."]
  - question: "How do I open an account as an NRI?"
    answer: "Courier your attested passport and NRE bank proof."
    asked: ["How can a non-resident Indian open an account?", "I'm Indian but don't live in India, how do I join?", "nri demat", "I've worked in Qatar for 6 years on an Indian passport and want to sign up."]
  unanswerable: ["I'm not an NRI now, change my status", "How do I open an account for a trust?", "Can an NRI trade commodities?"]
- entries:
  - question: "How do I add a nominee?"
    answer: "Enter their details under Profile > Nominees."
    asked: ["How do I register a nominee?", "I want to name who gets my shares after me", "add nomini", "I married in December and haven't named Kavya on my demat yet."]
  - question: "How do I remove a nominee?"
    answer: "E-sign the deletion form under Profile > Nominees."
    asked: ["How do I delete a nominee?", "The person I named shouldn't be listed any more", "remove nomini", "My father, listed since 2018, passed away and his name must come off."]
  unanswerable: ["Don't remove my mother as nominee", "How do I add a nominee to my PPF?", "Is the nominee informed by you?"]
- entries:
  - question: "Where is my capital gains report?"
    answer: "Under Reports > Tax P&L."
    asked: ["Where can I download my capital gains statement?", "I need my taxable profits for the year", "cap gains pdf", "My CA wants profit and loss for ITR by 31 July and I can't locate it."]
  - question: "Where is my contract note?"
    answer: "Under Reports > Contract notes, by date."
    asked: ["Where can I download my contract note?", "I need the official confirmation of one day's trades", "contarct note", "Compliance at my office wants the note for my 6 March purchase."]
  unanswerable: ["Don't email me contract notes", "Where is my Form 16?", "What's the capital gains tax rate?"]
- entries:
  - question: "How do I transfer shares in from another broker?"
    answer: "Give your old broker our client master report."
    asked: ["How do I move shares to you from another broker?", "I want my holdings elsewhere brought here", "zerodha to nivesh", "I have 22 stocks at Sharekhan and would like them all with you."]
  - question: "How do I transfer shares out to another broker?"
    answer: "Send us a signed delivery instruction slip."
    asked: ["How do I move shares from you to another broker?", "I want my holdings here sent elsewhere", "nivesh to groww", "My new employer only permits ICICI Direct, so my 9 stocks must go there."]
  unanswerable: ["I didn't authorise any share transfer, halt it", "How do I transfer Bitcoin in from Binance?", "Does a share transfer trigger tax?"]
- entries:
  - question: "How do I set a stop-loss?"
    answer: "Choose SL and enter a trigger price."
    asked: ["How do I place a stop-loss?", "I want an automatic exit if the price falls", "put sl how", "Bought at 840 and can't watch the screen. Get me out if it hits 800."]
  - question: "How do I cancel a stop-loss?"
    answer: "Tap Delete under Open orders."
    asked: ["How do I remove a stop-loss?", "I don't want the automatic exit I set", "delte sl", "I put a trigger at 1,450 on Monday but have decided to hold regardless."]
  unanswerable: ["I didn't cancel my stop-loss, where did it go?", "How do I set a fingerprint lock?", "Who can see my stop-loss price?"]
- entries:
  - question: "Dividend not received"
    answer: "Companies pay your bank within 30 days of the record date; then contact the registrar."
    asked: ["Dividend not credited", "The company's cash payout hasn't reached me", "divident missing", "Coal India declared Rs 5 a share in November and my bank shows nothing."]
  - question: "Bonus shares not received"
    answer: "They appear in Holdings within a week of the record date."
    asked: ["Bonus shares not credited", "The free extra shares haven't shown up", "bonus stock missin", "There was a 1:1 bonus on the 10th but I still see only 40 shares."]
  unanswerable: ["I don't want dividends in cash, can they be reinvested?", "Salary bonus not received", "What is dividend yield?"]
- entries:
  - question: "What does Trader cost?"
    answer: "Rs 199 a month."
    asked: ["How much is the Trader plan?", "What's the subscription for basic Trader?", "trader plan fee", "I don't need Pro, only plain Trader from February. What's the rate?"]
  - question: "What does Trader Pro cost?"
    answer: "Rs 599 a month."
    asked: ["How much is Trader Pro?", "What's the subscription for the Pro tier?", "trader pro fee", "A webinar on Sunday showed Trader Pro on 3 monitors. What would I pay?"]
  unanswerable: ["I never subscribed to Trader Pro", "What does Trader Elite cost?", "Does Trader Pro run on Linux?"]
