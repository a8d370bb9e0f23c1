# Model-written and model-labelled: Taxwren, a fictional tax software maker.
- entries:
  - question: "How much is the Home edition?"
    answer: "$30."
    asked: ["What does Taxwren Home cost?", "What would I pay for the basic Home version?", "home edition price"]
  - question: "How much is the Home Plus edition?"
    answer: "$55."
    asked: ["What's the price of Home Plus?", "Buying the Home Plus version comes to what?", "not home, home plus cost"]
  unanswerable: ["I never bought Home Plus", "How do I downgrade from Home Plus?", "How much is audit protection?", "What does TurboTax cost?", "How much is the Business edition?"]
- entries:
  - question: "How do I add a dependent?"
    answer: "Choose Household > Add."
    asked: ["Where do I enter a new dependent?", "I need to put our baby on my return", "claim my son as dependent where"]
  - question: "How do I remove a dependent?"
    answer: "Choose Household > Delete."
    asked: ["Where can I delete a dependent?", "I need to take my daughter off my return", "not claiming jake anymore, take him off"]
  unanswerable: ["Why isn't my dependent eligible?", "What if someone else claimed me as a dependent?", "How do I remove a rental property?", "I need to put our baby on my health plan", "is the credit bigger with 4 kids"]
- entries:
  - question: "How do I import my W-2?"
    answer: "Choose Income > Upload W-2."
    asked: ["Where do I upload a W-2?", "I want my W-2 pulled in automatically", "dont wanna type w2, load it how"]
  - question: "How do I import my 1099-B?"
    answer: "Choose Investments > Connect broker."
    asked: ["Where can I bring in a 1099-B?", "I want my broker's 1099-B loaded automatically", "1099b import how"]
  unanswerable: ["My employer never sent a W-2", "How do I export my 1099-B?", "How do I import my receipts?", "Where do I upload a W-2 in H&R Block?", "How do I import my 1098-T?"]
- entries:
  - question: "How do I track my federal refund?"
    answer: "Open Status > Federal."
    asked: ["Where can I check on my IRS refund?", "I'd like to see the progress of my federal money", "fed refund status where"]
  - question: "How do I track my state refund?"
    answer: "Open Status > State."
    asked: ["Where do I check my state refund's progress?", "I'm waiting on money from my state, where's the status?", "state refund not here yet how 2 check"]
  unanswerable: ["I don't want my federal refund by check", "How do I pay back a state refund?", "How do I track my support ticket?", "Where can I check on my Walmart refund?", "can i split my refund over 3 accounts"]
- entries:
  - question: "How do I download my 2025 return?"
    answer: "Open Documents > 2025."
    asked: ["Where's the PDF of my 2025 filing?", "I need a copy of my return for 2025", "2025 return pdf pls"]
  - question: "How do I amend my 2025 return?"
    answer: "Choose Amend beside it."
    asked: ["How can I correct my 2025 filing?", "I filed for 2025 with a mistake and need to fix it", "2025 return wasnt right, change it how"]
  unanswerable: ["Don't share my 2025 return with partners", "How do I withdraw an amendment?", "How do I download my invoice?", "How can I correct my FAFSA?", "How do I download my 2019 return?"]
- entries:
  - question: "How do I turn on two-step sign-in?"
    answer: "Enable it under Security."
    asked: ["Where do I activate two-factor authentication?", "I want a code required at every login", "set up 2fa how"]
  - question: "How do I turn off two-step sign-in?"
    answer: "Disable it under Security."
    asked: ["Where can two-factor authentication be deactivated?", "Stop asking me for a code at login", "dont want 2fa anymore"]
  unanswerable: ["My two-step code never arrives", "Who turned off my two-step sign-in?", "How do I turn off autosave?", "Where do I activate two-factor on Gmail?", "why is the code 8 digits now"]
- entries:
  - question: "Does it run on a Mac?"
    answer: "Yes."
    asked: ["Is there a macOS version?", "Can I install Taxwren on my MacBook?", "works on imac?"]
  - question: "Does it run on Linux?"
    answer: "No."
    asked: ["Is there a Linux build?", "Can I install Taxwren under Ubuntu?", "no windows here, linux ok?"]
  unanswerable: ["The Mac app won't print", "How do I uninstall it from a Mac?", "Can I deduct a Mac?", "Is there a Linux build of Photoshop?", "Does it run on Android?"]
- entries:
  - question: "Why was my e-file rejected?"
    answer: "The reason is shown under Status."
    asked: ["What caused my return to be refused?", "I'd like to know the reason my filing bounced", "efile not accepted why"]
  - question: "Why is my e-file still pending?"
    answer: "Processing takes up to 48 hours."
    asked: ["Why is my return stuck awaiting a decision?", "My filing has said pending since yesterday", "efile pending 20 hrs why"]
  unanswerable: ["I don't want to e-file, can I use paper?", "How do I recall an accepted e-file?", "Why was my coupon rejected?", "Why is my visa application still pending?", "can i efile 6 returns on one licence"]
- entries:
  - question: "Where do I enter rent I received?"
    answer: "Under Income > Property."
    asked: ["Which section is for rental income?", "My tenant pays me monthly, where does that go?", "im a landlord where 2 put rent"]
  - question: "Where do I enter rent I paid?"
    answer: "Under Credits > Renter."
    asked: ["Which section takes my payments to my landlord?", "I'm a tenant, where do I record my rent?", "my apartment rent, i pay 900, goes where"]
  unanswerable: ["My tenant won't pay, can I evict?", "How do I delete a rent entry?", "Where do I enter interest I received?", "Which QuickBooks section is for rental income?", "is rent over $50000 taxed higher"]
- entries:
  - question: "Can I pay your fee from my refund?"
    answer: "Yes."
    asked: ["Can the software charge be deducted from my refund?", "I'd like you to take your cut out of my tax refund", "no card, take fee from refund?"]
  - question: "Can I pay your fee with PayPal?"
    answer: "No."
    asked: ["Is PayPal accepted for the software?", "I'd like to buy Taxwren using PayPal", "paypal ok 4 ur fee"]
  unanswerable: ["I didn't authorise your fee", "Can I receive my refund by PayPal?", "Can I pay your fee with a money order?", "Does the DMV accept PayPal?", "can i split ur fee in 4 payments"]
- entries:
  - question: "When is phone support open?"
    answer: "Weekdays, 8 to 8."
    asked: ["At what times can I call you?", "What hours is the helpline staffed?", "wen can i ring u"]
  - question: "When is chat support open?"
    answer: "Around the clock."
    asked: ["At what times can I message a live agent?", "What hours is live chat staffed?", "chat open at 2am?"]
  unanswerable: ["Don't record my support call", "Can support phone me instead?", "When is your head office open?", "What hours is the IRS helpline staffed?", "why was i on hold for 50 mins"]
- entries:
  - question: "How do I file an extension?"
    answer: "Choose Tools > Extension."
    asked: ["How can I request more time to file?", "I need my filing deadline pushed back", "wont finish by april, extension how"]
  - question: "How do I set up a tax payment plan?"
    answer: "Choose Payments > Installments."
    asked: ["How can I pay what I owe the IRS monthly?", "I need to spread my tax bill over time", "cant pay tax all at once, installments how"]
  unanswerable: ["Why wasn't my extension accepted?", "How do I cancel a tax payment plan?", "How do I file a complaint?", "How can I pay my hospital bill monthly?", "is the plan interest over 7%"]
- entries:
  - question: "How do I change my mailing address?"
    answer: "Edit it under Personal info."
    asked: ["Where do I update my home address?", "I've moved and my return shows the old street", "new postal address where 2 enter"]
  - question: "How do I change my bank account?"
    answer: "Edit it under Direct deposit."
    asked: ["Where do I update my direct deposit details?", "I've switched banks and need the new account used", "routing no. wrong how 2 fix"]
  unanswerable: ["Don't sell my mailing address", "Why was money taken from my bank account?", "How do I change my filing status?", "Where do I update my address with Chase?", "can i save 2 addresses at once"]
- entries:
  - question: "Does it handle crypto sales?"
    answer: "Yes."
    asked: ["Can I report cryptocurrency gains with Taxwren?", "I sold Bitcoin, is that supported?", "sold eth, can ur app do it"]
  - question: "Does it handle foreign income?"
    answer: "Yes."
    asked: ["Can I report money earned abroad with Taxwren?", "I had wages from overseas, is that supported?", "worked in spain, can ur app do it"]
  unanswerable: ["My crypto totals aren't right", "Can I buy crypto through Taxwren?", "Does it handle farm income?", "Does FreeTaxUSA support overseas wages?", "is there a cap of 10000 trades"]
- entries:
  - question: "How do I turn on auto-renewal?"
    answer: "Tick Renew under Billing."
    asked: ["Can my licence be renewed automatically?", "I'd like next year's edition bought without asking", "enable auto renew how"]
  - question: "How do I turn off auto-renewal?"
    answer: "Untick Renew under Billing."
    asked: ["How can I stop my licence renewing itself?", "I don't want to be billed automatically next year", "kill auto renew pls"]
  unanswerable: ["My auto-renewal payment didn't go through", "How do I get last month's renewal refunded?", "How do I turn off auto-updates?", "How can I stop Norton renewing itself?", "any discount for renewing 3 yrs"]
- entries:
  - question: "How long do you keep my returns?"
    answer: "Seven years."
    asked: ["For how many years are my filings stored?", "When do old returns get purged from your servers?", "u keep my returns til wen"]
  - question: "Are my returns encrypted?"
    answer: "Yes."
    asked: ["Do you use encryption on my filings?", "Is my tax data stored in encrypted form?", "returns arent in plain text right"]
  unanswerable: ["My old returns won't open", "How do I decrypt an exported return?", "How long do you keep my call recordings?", "Does Dropbox encrypt my files?", "can i attach a 50mb file"]
