# Model-written and model-labelled: Harrowgate Bank, a fictional retail bank.
- entries:
  - question: "How do I freeze my debit card?"
    answer: "Open Cards in the app and tap Freeze. New payments are declined at once."
    asked: ["How do I temporarily lock my debit card?", "I don't want anyone spending on my card while I look for it", "freez debit card asap", "I think I left my wallet on the 8:15 to Leeds. Can I put the debit card on hold until lost property rings back?"]
  - question: "How do I unfreeze my debit card?"
    answer: "Tap Unfreeze under Cards and confirm with your passcode."
    asked: ["How can I unlock my frozen debit card?", "Found the card I'd put on hold and need it working again", "unfreez my card pls", "I froze my Visa debit on Saturday, then my son found it under the car seat. How do I get it going for today's shopping?"]
  unanswerable: ["Please don't freeze my debit card", "How do I freeze my Barclays card?", "can i see a log of all the times my card was frozen"]
- entries:
  - question: "How do I raise my ATM withdrawal limit?"
    answer: "Under Limits, choose a higher daily amount, up to £800."
    asked: ["How do I increase my ATM withdrawal limit?", "The cash machine doesn't let me take out enough per day", "need higher atm limt", "My plumber wants £600 in cash on Friday and I'm capped at £300 at the machine. Can that go up?"]
  - question: "How do I lower my ATM withdrawal limit?"
    answer: "Under Limits, choose a smaller daily amount, down to £20."
    asked: ["How do I reduce my daily ATM withdrawal limit?", "I'd feel safer if less cash could be drawn each day", "make atm limit smaller", "I'm saving for a wedding in June and keep overspending, so I'd like cash machines to give me £50 a day rather than £300."]
  unanswerable: ["Leave my ATM limit alone, I never asked for it to be lowered", "How do I raise my contactless limit?", "Which of your cash machines dispense fivers?"]
- entries:
  - question: "How much does an international transfer cost?"
    answer: "Each outgoing transfer costs £9."
    asked: ["What is the fee for an international transfer?", "What will you charge me to send money abroad?", "overseas wire fee??", "I'm sending £2,400 to my sister in Pune for her tuition and can't see your charge anywhere. What is it?"]
  - question: "How long does an international transfer take?"
    answer: "Money reaches the recipient in two to four working days."
    asked: ["How many days does an international transfer take?", "When will money I send abroad arrive?", "intl transfer eta", "I'm not fussed about fees, but my landlord in Lisbon needs the €900 by the 14th. How quickly would it get there?"]
  unanswerable: ["Stop, don't send that international transfer", "How much does a banker's draft cost?", "What's the most I can wire overseas in one go?"]
- entries:
  - question: "How do I set up a standing order?"
    answer: "Go to Payments > Regular and enter the payee, amount and frequency."
    asked: ["How do I create a standing order?", "I'd like a fixed sum sent to someone automatically every month", "new standin order how", "We move into the flat on 1 March and the landlord, Mr Okoye, wants £875 by standing order. Where do I start?"]
  - question: "How do I cancel a standing order?"
    answer: "Select it under Payments > Regular and tap Delete by the day before it is due."
    asked: ["How do I stop a standing order?", "I don't want the monthly transfer I scheduled going out any more", "delete standing ordr", "My daughter finished piano lessons in July but my £60 standing order to the teacher is still running. Help me end it."]
  unanswerable: ["I didn't ask you to cancel my standing order", "How do I cancel a cheque?", "what happens if a standing order falls on a bank holiday"]
- entries:
  - question: "What is the interest rate on Saver?"
    answer: "Saver pays 2.1% AER, variable."
    asked: ["What is the current interest rate on Saver?", "How much would my money earn in the ordinary Saver?", "saver aer?", "I've got £4,000 from selling my Fiesta. What return does the basic Saver, not the Plus, give?"]
  - question: "What is the interest rate on Saver Plus?"
    answer: "Saver Plus pays 3.6% AER, variable."
    asked: ["What rate of interest does Saver Plus pay?", "What return would I get by keeping my money in Saver Plus?", "saver+ intrest rate", "My colleague Dan keeps praising Saver Plus and my bonus lands in April. What percentage does it pay?"]
  unanswerable: ["I don't want to be moved to Saver Plus", "What is the interest rate on Junior Saver?", "Is there a minimum opening deposit for Saver Plus?"]
- entries:
  - question: "Forgotten card PIN"
    answer: "Tap View PIN under Cards to display it for ten seconds."
    asked: ["Forgot my card PIN number", "I can't remember the four digits I type at the till", "whats my pin lol forgot", "After six months of only using Apple Pay, I stood in Tesco today with no idea of my PIN. Can I look it up?"]
  - question: "Forgotten online banking password"
    answer: "Choose Reset password on the login page and enter the code we text you."
    asked: ["Lost my internet banking password", "The secret word for logging in to your website has slipped my mind", "netbanking pwd forgot", "My old Dell had my banking password saved and it died on Monday. I don't remember it, so how do I get in?"]
  unanswerable: ["Do not reset my password, that request wasn't from me", "Forgotten SIM card PIN", "Can a card PIN have six digits?"]
- entries:
  - question: "How do I add a joint account holder?"
    answer: "Both of you must sign form J1 at a branch."
    asked: ["How do I add a second holder to my account?", "I want my current account to be in my partner's name as well", "make my acct joint w wife", "Priya and I got married in August and we'd like her named on my account so we can share bills. What's the process?"]
  - question: "How do I remove a joint account holder?"
    answer: "Submit form J2, signed by both holders, to convert it to a sole account."
    asked: ["How do I take a joint holder off the account?", "I don't want my ex named on our account any longer", "remove husband frm joint acc", "My brother and I have shared an account since 2019, but he's off to Canada and agrees it should be mine alone. How?"]
  unanswerable: ["Don't remove my wife from our joint account", "How do I add a joint tenant to my lease?", "Does a joint account affect my credit score?"]
- entries:
  - question: "How do I deposit a cheque in the app?"
    answer: "Tap Pay in and photograph both sides."
    asked: ["How do I pay in a cheque using the app?", "Can I bank a cheque by taking a photo?", "mobile check deposit how", "Gran sent a £40 birthday cheque and I can't get to a branch this month. Can I do it from my iPhone?"]
  - question: "How do I deposit a cheque by post?"
    answer: "Write your account number on the back and send it to Freepost Harrowgate."
    asked: ["How do I deposit a cheque by mail?", "Where do I send the envelope with a cheque for my account?", "postin a cheque, adress?", "I'm 82 and don't own a smartphone. HMRC sent me a cheque for £212; may I post it to you?"]
  unanswerable: ["Please don't deposit the cheque I posted", "How do I deposit coins?", "My cheque bounced, who pays the charge?"]
- entries:
  - question: "What documents do I need for a mortgage?"
    answer: "Bring photo ID, three payslips and three months of statements."
    asked: ["What paperwork do I need for a mortgage?", "Which proofs must I show to borrow for a house?", "home loan docs list", "We've had an offer of £265,000 accepted on a terrace in Derby and see your adviser on Tuesday. What should we bring?"]
  - question: "Why was my mortgage application declined?"
    answer: "Usually affordability or credit history; your decision letter gives the main reason."
    asked: ["Why was my mortgage application rejected?", "I don't understand why you won't lend to me for the house", "mortgage refused y", "I earn £48k and had a 15% deposit, yet yesterday you said no to the mortgage. What went against me?"]
  unanswerable: ["I no longer want the mortgage, withdraw my application", "What documents do I need for a business loan?", "Can I overpay my mortgage?"]
- entries:
  - question: "How do I turn on spending alerts?"
    answer: "Enable Every purchase under Settings > Alerts."
    asked: ["How do I enable spending alerts?", "I want a ping whenever my card is used", "switch on spend notifs", "I didn't notice a £79 Amazon charge for weeks. Can my phone tell me each time I pay for something?"]
  - question: "How do I turn off spending alerts?"
    answer: "Disable Every purchase under Settings > Alerts."
    asked: ["How do I disable spending alerts?", "I don't need a buzz after every coffee", "stop purchase notifs", "I'm a courier and tap my card 20 times a shift, and my Pixel chimes for every one. Please tell me how to silence it."]
  unanswerable: ["I never turned spending alerts off, who did?", "How do I turn on exchange rate alerts?", "Can spending alerts be written in Welsh?"]
- entries:
  - question: "What does error B12 mean?"
    answer: "The payee's sort code is invalid. Check it and retry."
    asked: ["What does error code B12 indicate?", "My payment stopped with B12 on screen", "b12 err help", "Tried paying my window cleaner £18 twice this morning and it wouldn't go through, just B12."]
  - question: "What does error B21 mean?"
    answer: "Your session expired. Sign in again."
    asked: ["What is the meaning of error B21?", "The app threw me out showing B21", "gettin B21 wtf", "I was checking my balance on the train at about 6pm, took a call, and came back to a message saying B21."]
  unanswerable: ["What does error B22 mean?", "My Bosch dishwasher shows B12", "It's not B12 or B21, the screen says K7"]
- entries:
  - question: "How do I close my current account?"
    answer: "Clear the balance, then choose Close account in Settings."
    asked: ["How do I shut my current account?", "I don't want to bank with you any more", "close acc for good", "I'm emigrating to Perth on 3 May and have no further use for my current account. How do I wind it up?"]
  - question: "How do I reopen a closed current account?"
    answer: "Call us within 90 days of closure to restore it with the same number."
    asked: ["How do I reactivate a closed current account?", "I left you last month and would like my old account back", "undo acct closure", "I shut my account on 2 December, forgetting my pension is paid into it. Can it be brought back?"]
  unanswerable: ["Please don't close my current account", "How do I close my PayPal account?", "Will closing an account show on my credit file?"]
