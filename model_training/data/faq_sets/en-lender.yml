# Model-written, model-labelled development set: Fernpenny, a fictional consumer-loan app (English).
entries:
  - question: "How do I make a repayment?"
    phrasings: ["how do i pay", "make a payment", "i want to pay my loan", "pay now", "can i pay by bank transfer", "where do i send the money", "repay", "payment options", "can i pay with debit card", "need ur account number to pay", "how to pay back", "want to pay this months instalment", "can someone else pay for me", "do you take apple pay", "pay manually", "send me a payment link", "i have the money now how do i pay", "can i pay cash somewhere", "what reference do i use for the transfer", "ways to repay", "how i can return the money", "let me pay 50 today", "cant find where to pay", "pay over the phone?", "hi id like to make my payment", "can i use a credit card to repay", "sort code pls", "paying my installment", "ready to pay", "can i pay from another account", "how do repayments work", "paypal ok?"]
    answer: "Open the Repay tab."
    asked: ["how can i pay my instalment", "repayment", "i want to make a paymnet", "Hi, just got my wages and want to get this month paid, where do I go?", "can i transfer the money from my bank", "what are your bank details for paying", "pay loan", "please how do i pay back my loan", "can my mum pay it with her card", "is there a link to pay", "which payment methods do you accept", "i wan to pay today"]
  - question: "How do I apply for a loan?"
    phrasings: ["i need a loan", "apply", "how do i get a loan", "want to borrow 500", "can i get money today", "start application", "loan please", "need cash urgently", "how does it work", "new loan", "how to apply", "can u lend me 200 till payday", "need money for car repair", "where is the application form", "i want take credit", "first time here want to borrow", "can i apply on the website", "loan for rent", "hello i am interested in a loan", "steps to get a loan", "help me apply", "how long does the form take", "looking to borrow a grand", "emergency loan", "id like to request a loan", "sign me up for a loan", "need some funds", "get a quote and apply"]
    answer: "Tap Apply on the home screen."
    asked: ["i would like to apply for a loan", "need loan", "how do i borrow money from you", "My boiler packed in and I need about 800 to fix it, can you help?", "aply for loan", "can i borrow 300", "where do i start the application", "good morning i need money urgent", "loan", "whats the process to get a loan"]
  - question: "What is happening with my application?"
    phrasings: ["application status", "have i been approved", "still pending", "how long does approval take", "any update on my loan", "applied yesterday heard nothing", "under review for 2 days", "when will i get a decision", "did you get my application", "is it approved yet", "why is it taking so long to review", "status", "check my application", "waiting for an answer", "what does in review mean", "do you approve on weekends", "can you speed up my application", "will you text me the decision", "stuck on processing", "am i accepted or not", "been waiting since this morning for approval", "track application"]
    answer: "Check My Applications."
    asked: ["has my loan been approved", "any news on my aplication", "I filled everything in on Monday and it still says under review", "how long till i get a decision", "loan status", "my application still pending why", "when will i know if im accepted", "approved?"]
  - question: "When will the money reach my account?"
    phrasings: ["approved but no money", "when do i get the funds", "money not received", "how long to pay out", "signed the agreement wheres the cash", "says disbursed but nothing in my bank", "will it be in today", "payout time", "do you send money on sundays", "loan hasnt arrived", "still waiting for the transfer", "is the money instant", "when will it hit my account", "you said sent, i dont see it", "funds delayed", "disbursement", "got the approval text now when am i paid", "where is my money", "nothing in my account yet", "does it pay out at night"]
    answer: "Usually within two hours of signing."
    asked: ["my loan was approved but i havent got the money", "how long until the funds arrive", "Hi I signed at 9 this morning and my bank is still showing nothing, need it for rent today", "payout", "when money will come to my account", "will i recieve the cash tonight", "app says paid out but its not there"]
  - question: "Why was I declined?"
    phrasings: ["why was i rejected", "declined", "loan refused why", "can i reapply", "when can i try again after being turned down", "i have good credit why no", "application unsuccessful", "can you reconsider", "appeal the decision", "you gave me a loan before and now its a no", "reason for denial", "keep getting declined", "why am i not approved", "what did i fail on", "it says you cant offer me a loan", "rejected again"]
    answer: "See your decision email."
    asked: ["why did you decline my application", "got rejected, when can i apply again", "I work full time and have never missed a bill so I don't understand why I was turned down", "loan denied", "why you refuse me", "can someone look at the decision again"]
  - question: "Who can get a loan?"
    phrasings: ["am i eligible", "requirements", "can i get a loan with bad credit", "im on benefits can i apply", "minimum age", "self employed ok?", "do i need a job", "minimum income", "do you lend to students", "i have a ccj", "do i need a guarantor", "im on a visa can i borrow", "pensioner can i apply", "who qualifies", "only work part time", "no credit history", "just started a new job does that matter"]
    answer: "UK residents over 18 with a regular income."
    asked: ["do you accept people with poor credit", "eligibility", "I'm on universal credit and do a few shifts a week, would I qualify?", "how old do you have to be", "can unemployed get loan", "how much do i need to earn to qualify"]
  - question: "How do I verify my identity and income?"
    phrasings: ["what documents do you need", "id wont upload", "selfie keeps failing", "do you need payslips", "verification failed", "can i use a provisional licence", "how do i send bank statements", "proof of address", "my passport is expired", "kyc", "photo rejected as blurry", "how long does id check take", "why do you need my id", "proof of income", "dont have photo id", "face scan not working", "where to upload docs", "verify my account"]
    answer: "Upload documents under Verification."
    asked: ["which documents do i have to send", "cant verify my id", "I've taken the selfie five times now and it won't accept it", "upload payslip", "verfication", "is a utility bill ok for proof of adress", "can i use passport for identity"]
  - question: "How much can I borrow and for how long?"
    phrasings: ["whats the max i can borrow", "increase my limit", "why is my limit so low", "minimum loan", "longest term", "can i spread it over 24 months", "my limit went down", "how much can i get", "only offered 300 i wanted 1000", "loan amounts", "when does my limit go up", "max for first time customers", "what terms do you offer", "can i get 5k", "credit limit", "shortest loan period"]
    answer: "Your offer is under My Limit."
    asked: ["what is the maximum loan amount", "can you raise my limit", "I've always paid on time but I'm still only offered 400, how do I get more?", "loan limit", "how many months can i take it over", "whats the smallest amount i can borow"]
  - question: "What interest and fees do you charge?"
    phrasings: ["interest rate", "whats the apr", "how much will i pay back in total", "any hidden fees", "cost of borrowing 1000", "is there a setup fee", "why is the interest so high", "how is interest calculated", "is the rate fixed", "daily or monthly interest", "what would the monthly be on 2000", "charges", "can i get a lower rate", "processing fee?", "how many percent", "total cost of loan", "rates"]
    answer: "Try the cost calculator."
    asked: ["what interest do you charge", "apr", "if i take 500 for 6 months how much do i repay", "Just comparing a few lenders, are there any fees on top of the interest?", "intrest rate pls", "does the rate change during the loan"]
  - question: "What do I owe and when is it due?"
    phrasings: ["balance", "how much do i owe", "when is my next payment", "due date", "how many payments left", "repayment schedule", "whats my monthly amount", "outstanding amount", "when does my loan finish", "how much is left", "what day do i pay", "remaining balance pls", "how much have i paid so far", "is anything due this week", "check my loan", "next instalment amount", "forgot when im meant to pay", "show my payment plan", "whats due", "my debt how much", "last payment date", "what do i have to pay this month"]
    answer: "See My Loan."
    asked: ["whats my balance", "when is my payment due", "how much is left on my loan", "Hi, doing my budget for next month, can you remind me how much comes out and when?", "next payment", "how many instalments remaning", "how much i am owing", "when will i be finished paying"]
  - question: "Can I move my payment date?"
    phrasings: ["change due date", "can i pay a few days later", "my payday changed", "move payment to the 28th", "extension please", "push it back a week", "can i pay friday instead", "need 3 more days", "get paid after the due date", "reschedule payment", "postpone this instalment", "change repayment day permanently", "extend my deadline", "can it come out end of the month", "delay payment till monday", "how many times can i move the date"]
    answer: "Tap Change Date."
    asked: ["can i change my payment date", "extension", "New job pays on the 15th rather than the 1st, can we move my repayments to match?", "could i pay next week insted", "please give me 5 days more", "move due date to the 30th"]
  - question: "I cannot afford my repayments"
    phrasings: ["i cant pay", "lost my job", "struggling with money", "can i lower my monthly payments", "payment holiday", "hardship", "off sick and no income", "need an affordable plan", "can you freeze the interest", "im in a debt management plan", "cant afford it anymore", "breathing space", "hours got cut", "too much debt dont know what to do", "can i pay less for a few months"]
    answer: "Fill in the Extra Support form."
    asked: ["i cant afford my payments", "I was made redundant last week and have no idea how I'll keep up with this", "financial difficulty", "can you reduce my instalments, im strugling", "i have no work now and no money to pay", "need a break from payments for a couple of months"]
  - question: "What happens if I pay late?"
    phrasings: ["missed a payment", "late fee", "what if i pay late", "my loan is overdue", "is there a grace period", "why was i charged 12", "can you remove the late charge", "penalty", "im 2 days late", "got an arrears letter", "will you send debt collectors", "forgot to pay yesterday", "default notice", "what happens if i dont pay", "why do collections keep calling", "behind on my loan", "does the penalty go up every day"]
    answer: "A £12 late fee applies after three days."
    asked: ["i missed my payment what happens now", "how much is the late fee", "Sorry, I was away and completely forgot Tuesday's payment. Will I be charged?", "overdue", "can u waive the penalty", "what if im one day late"]
  - question: "Can I pay off my loan early?"
    phrasings: ["pay off early", "settlement figure", "can i clear the whole loan now", "early repayment fee", "do i save interest if i pay early", "overpayment", "want to pay in full", "can i pay extra each month", "close the loan ahead of time", "payoff amount today", "lump sum", "finish my loan sooner", "any penalty for settling"]
    answer: "Tap Settle Early."
    asked: ["i want to pay my loan off early", "early settlement", "Got a bonus at work and would like to clear the lot, what would it come to?", "is there a charge for repaying erly", "can i overpay"]
  - question: "My payment is missing, failed or was taken twice"
    phrasings: ["i paid but its not showing", "charged twice", "payment failed", "money left my bank but loan not updated", "card declined when paying", "you took the wrong amount", "double payment refund", "already paid why does it say overdue", "payment still pending", "error when i try to pay", "took money after i finished the loan", "balance didnt go down", "sent transfer with wrong reference", "paid too much need it back", "did you receive my payment", "payment wont go through", "two debits same day", "i have proof i paid"]
    answer: "Report it under Payment Help."
    asked: ["you took my payment twice", "i paid yesterday and it still says due", "payment not showing", "Hello, £86 left my account this morning but the app says I haven't paid", "my paymnt keeps failing", "i was debited but balance is same", "you took more than you should have"]
  - question: "How does autopay work?"
    phrasings: ["set up direct debit", "turn off autopay", "will it be taken automatically", "cancel the automatic payment", "what time does auto debit run", "stop taking money from my card", "is autopay on", "recurring payments", "cancel cpa", "want it to come out by itself each month", "if i pay manually will autopay still run"]
    answer: "Manage it in Settings, Autopay."
    asked: ["how do i set up automatic payments", "cancel direct debit", "auto pay", "I'd rather pay by hand each month, can you stop it coming out automatically?"]
  - question: "How do I change my card or bank account?"
    phrasings: ["update my card", "new debit card", "change bank account", "card expired", "add another card", "remove old card", "i switched banks", "lost my card need to put the new one on", "entered wrong account number", "cant link my bank", "card wont add"]
    answer: "Go to Cards and Banks."
    asked: ["i need to change my card details", "update bank", "My old card was cancelled and the replacement came today, where do I add it?", "how to delete a card"]
  - question: "I cannot log in"
    phrasings: ["forgot my pin", "cant log in", "reset password", "not getting the code", "account locked", "otp not arriving", "new phone cant get in", "login error", "too many attempts", "says wrong password", "face id stopped working", "code expired", "it keeps logging me out", "no reset email", "cant access my account"]
    answer: "Tap Trouble Signing In."
    asked: ["i forgot my password", "cant login", "the sms code never comes", "Put my PIN in wrong three times and now I'm locked out", "pasword reset", "app not let me sign in"]
  - question: "How do I update my personal details?"
    phrasings: ["change phone number", "update address", "new email", "my name is spelled wrong", "ive moved house", "got married new surname", "wrong date of birth", "update my employer", "edit my details"]
    answer: "Edit them in Profile."
    asked: ["how do i change my mobile number", "change adress", "We moved last month and I need to give you the new postcode", "update my email please"]
  - question: "Can I top up or take a second loan?"
    phrasings: ["top up my loan", "can i have two loans", "borrow more", "second loan", "add 200 to my current loan", "need extra on top of what i have", "when can i borrow again", "just paid off can i get another", "top up not showing", "another loan while still paying", "refinance for a bigger amount"]
    answer: "Look for a Top Up offer."
    asked: ["can i top up", "can i get another loan before this one is finished", "I've got 3 payments left but the car's failed its MOT, could I add a bit more to the loan?", "2nd loan"]
  - question: "Will this affect my credit score?"
    phrasings: ["do you do a credit check", "hard or soft search", "will applying hurt my score", "do you report to experian", "remove the marker from my credit file", "will paying on time build my credit", "still shows open on my credit report", "which credit agency do you use", "my score dropped"]
    answer: "Quotes do not; loans are reported."
    asked: ["does it affect my credit rating", "soft check?", "I'm going for a mortgage next year, will this show on my credit file?", "do you report to credit bureau"]
  - question: "Can I cancel a loan I just took?"
    phrasings: ["cancel my loan", "changed my mind", "cooling off period", "took the loan by accident", "dont need the money anymore", "withdraw my application"]
    answer: "You can withdraw within 14 days."
    asked: ["i want to cancel the loan", "I signed yesterday but my brother is lending me it instead, can I back out?", "cancle application"]
  - question: "Where are my statements and agreement?"
    phrasings: ["loan statement", "copy of my agreement", "letter saying loan is paid off", "download contract", "need a pdf of all my payments"]
    answer: "Download them from Documents."
    asked: ["can i get a statement", "where is my loan agreement", "My mortgage broker wants written proof that the loan is closed"]
  - question: "I think someone is using my details"
    phrasings: ["i never applied for this loan", "someone took a loan in my name", "account hacked", "got a call asking for my code, was it you"]
    answer: "Call the fraud line now."
    asked: ["fraud", "I've had a letter about a loan but I've never used you in my life", "i think somone got into my account"]
unanswerable: [
  "do you do mortgages", "can i open a savings account", "do you offer a credit card", "refer a friend bonus", "are you regulated by the fca", "delete my account", "stop the marketing texts", "i want to make a formal complaint", "let me talk to a human", "what are your office hours",
  "where is your head office", "are you hiring", "my father died, who do i send the death certificate to", "is there payment protection insurance", "can i invest in your loans", "is the app available in polish", "dark mode", "do you have a promo code", "who do you share my data with", "send me all the data you hold on me",
  "can i transfer my loan to my ex", "does my wife have a loan with you", "is a loan taxable", "i have power of attorney for my mum how do i register it", "do you do invoice finance for companies", "can i get letters in braille", "is there a huawei version", "who owns fernpenny", "are you better than other lenders", "i want to become an affiliate",
  "can you recommend a budgeting app", "how do i change the notification sound", "did i win the prize draw", "do you buy gold", "can i send money abroad", "car insurance quote", "your advert is misleading", "what about the other", "yes that one", "no",
  "i already told you", "so basically", "and then?", "wait", "Daniel Mercer", "Priya", "FP-2209417", "350", "07700 900845", "14/03/1991"
]
