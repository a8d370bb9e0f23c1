# Model-written and model-labelled: Corvane Industries People Desk, a fictional HR help desk.
- entries:
  - question: "How do I request vacation?"
    answer: "Pick your dates under Time Off > New."
    asked: ["How do I apply for vacation?", "I'd like to book a week away from work", "put in pto how", "My sister's wedding is in Jaipur from 10 to 17 February and I can't find where to ask for those days."]
  - question: "How do I withdraw a vacation request?"
    answer: "Open it under Time Off > Pending and select Retract."
    asked: ["How do I cancel a vacation request?", "I don't need the days off I asked for", "undo my pto req", "Our Cancun trip fell through, so I'd rather work the 5 days I put in for in March."]
  unanswerable: ["Please don't withdraw my vacation request", "How do I request jury duty leave?", "Does unused vacation roll over?"]
- entries:
  - question: "How do I increase my 401(k) contribution?"
    answer: "Enter a higher percentage under Benefits > Retirement."
    asked: ["How do I raise my 401(k) contribution?", "I want more of my pay going to retirement", "bump up 401k", "I got a raise in January and would like to go from 4% to 9% in the 401(k)."]
  - question: "How do I decrease my 401(k) contribution?"
    answer: "Enter a lower percentage under Benefits > Retirement; 1% is the minimum."
    asked: ["How do I reduce my 401(k) contribution?", "I can't afford so much going to retirement each check", "lower 401k %", "Daycare now costs us $1,400 a month, so I need to drop my retirement deferral from 10% to 5%."]
  unanswerable: ["I never asked to increase my 401(k) contribution", "How do I increase my HSA contribution?", "When does the 401(k) match vest?"]
- entries:
  - question: "Where can I find my pay stub?"
    answer: "Each one is under Pay > Statements."
    asked: ["Where can I see my payslip?", "I need the breakdown of last month's salary", "salary slip dwnload", "A landlord in Tampa wants my last 3 pay statements by Friday. Where do I get them?"]
  - question: "Where can I find my W-2?"
    answer: "It is under Pay > Tax Forms from January 31."
    asked: ["Where do I download my W-2?", "I need my year-end wage form to file taxes", "w2 where", "I'm seeing H&R Block on the 15th and don't have my W-2 for last year."]
  unanswerable: ["Don't mail my pay stub to my house", "Where can I find my offer letter?", "My W-2 has my name misspelled"]
- entries:
  - question: "How long is maternity leave?"
    answer: "Birth mothers get 20 weeks."
    asked: ["How many weeks is maternity leave?", "How much time off do I get after giving birth?", "mat leave lenght", "I'm pregnant, due on 8 September, and want to tell my manager Lee how long I'll be out."]
  - question: "How long is paternity leave?"
    answer: "Fathers get eight weeks."
    asked: ["What is the duration of paternity leave?", "How much time off does a new dad get?", "paternity how many wks", "My wife is expecting twins in May. As the father, for how long can I stay home?"]
  unanswerable: ["I don't want to take paternity leave, can I waive it?", "How long is bereavement leave?", "Do stock options vest during maternity leave?"]
- entries:
  - question: "How do I add a dependent to my health plan?"
    answer: "File a Life Event within 30 days with a birth or marriage certificate."
    asked: ["How do I enroll a dependent in my health plan?", "I want my husband covered by my medical insurance", "add baby to insurence", "Our son Noah was born on the 2nd and isn't on my Aetna coverage yet. How do I put him on?"]
  - question: "How do I remove a dependent from my health plan?"
    answer: "Select Drop coverage next to their name under Benefits."
    asked: ["How do I drop a dependent from my health plan?", "My wife doesn't need to be on my medical any more", "take ex off insurance", "My daughter, 24, starts at Deloitte on Monday with her own coverage, so she can come off mine."]
  unanswerable: ["Do not remove my son from my health plan", "How do I add a driver to my car insurance?", "Does the plan cover my dependent's braces?"]
- entries:
  - question: "How do I submit an expense claim?"
    answer: "Upload receipts under Expenses > New Report."
    asked: ["How do I file an expense claim?", "I paid for work stuff myself and want to claim it", "submit reciepts where", "I spent $212 on taxis at the Chicago expo and have never claimed before. What are the steps?"]
  - question: "When are expense claims paid?"
    answer: "On the Friday after approval."
    asked: ["When are expense claims reimbursed?", "My report is approved, how soon do I see the money?", "expense payout day?", "Maria signed off my $640 hotel claim yesterday and my card bill is due the 20th. When will it land?"]
  - question: "Why was my expense claim rejected?"
    answer: "Usually a missing receipt or cost center; see the approver's note."
    asked: ["Why was my expense claim denied?", "I don't get why finance refused my report", "expenses bounced y", "My $58 client lunch from June 4 came back marked Rejected. What did I do wrong?"]
  unanswerable: ["Don't pay that claim, I sent it by mistake", "Why was my visa application rejected?", "What exchange rate is used for expense claims?"]
- entries:
  - question: "What is the notice period for Grade 5?"
    answer: "It is 30 days."
    asked: ["How long is the notice period for Grade 5?", "As a G5, how far ahead must I resign?", "g5 notice period", "I am Grade 5 in the Pune office for 2 years and a new employer asks when I can join. How much notice must I serve?"]
  - question: "What is the notice period for Grade 7?"
    answer: "It is 90 days."
    asked: ["What notice must Grade 7 staff give?", "How long must a G7 stay on after quitting?", "notice for grade7", "I was promoted to Grade 7 in April and can't find my contract. What's my notice now?"]
  unanswerable: ["I'm not resigning, take that off my record", "What is the notice period for Grade 6?", "What is the salary range for Grade 7?"]
- entries:
  - question: "How do I report my own sick day?"
    answer: "Log it under Absence before 9 a.m."
    asked: ["How do I log my own sick day?", "I'm unwell and can't come in today", "callin in sick", "I woke at 5 with a 102 fever and won't make my shift. Where do I record that?"]
  - question: "How do I report a team member's sick day?"
    answer: "Managers enter it under My Team > Record Absence."
    asked: ["How do I log a direct report's sick day?", "One of my staff is ill and I need to enter it for him", "mark my employee sick", "Jenna on my team texted at 7 that she has flu and can't log in. As her manager, how do I record it?"]
  unanswerable: ["I wasn't sick on Monday, delete that entry", "How do I report a team member's overtime?", "How many sick days do we get a year?"]
- entries:
  - question: "I lost my badge"
    answer: "Security will void it and print another at the front desk."
    asked: ["I misplaced my ID badge", "I can't find my office pass anywhere", "lost acess card", "My lanyard and badge fell off somewhere on the Red Line last night. What now?"]
  - question: "My badge does not open the door"
    answer: "Ask Facilities to re-encode it."
    asked: ["My badge won't unlock the door", "The reader flashes red when I tap my pass", "badge not scaning", "I've held my card to the 3rd floor reader five times this morning and Raj had to let me in."]
  unanswerable: ["I haven't lost my badge, don't deactivate it", "I lost my company laptop", "Can I have a nickname printed on my badge?"]
- entries:
  - question: "How do I join the stock purchase plan?"
    answer: "Select Enroll under Equity in May or November."
    asked: ["How do I enroll in the stock purchase plan?", "I'd like to start buying company shares from my pay", "espp signup", "I've been here 6 months and want $200 a check to go toward Corvane stock. How do I begin?"]
  - question: "How do I leave the stock purchase plan?"
    answer: "Select Withdraw under Equity at any time."
    asked: ["How do I exit the stock purchase plan?", "I don't want to buy shares through payroll any more", "quit espp", "We're closing on a house in July and I need the share plan deductions to end."]
  unanswerable: ["I didn't ask to join the stock purchase plan", "How do I join the carpool program?", "How are ESPP gains taxed?"]
- entries:
  - question: "How do I update my bank details?"
    answer: "Edit them under Pay > Direct Deposit."
    asked: ["How do I change my bank details?", "My salary should go to a different account", "new acct for paycheck", "I switched from Wells Fargo to Ally last week and payday is the 28th. Where do I enter the new number?"]
  - question: "How do I update my home address?"
    answer: "Edit it under Profile > Contact."
    asked: ["How do I change my home address?", "I've moved and HR has my old place", "updte my adress", "Since October 1 I don't live on Pine Street, I'm at 88 Lake Avenue. Where do I enter that?"]
  unanswerable: ["I didn't change my bank details but got an alert saying so", "How do I update my job title?", "Who in the company can see my home address?"]
- entries:
  - question: "How do I refer a friend for a job?"
    answer: "Upload their resume under Careers > Refer."
    asked: ["How do I recommend a friend for a job?", "Someone I know would suit one of our openings", "refer a buddy how", "My old roommate Sam has 8 years in logistics and fits req 4410. How do I put him forward?"]
  - question: "How do I apply for an internal job?"
    answer: "Select Apply under Careers > Internal."
    asked: ["How do I apply for an internal role?", "I want to go for an opening in another department", "internal job aply", "After 3 years in support I spotted an analyst vacancy in our Dallas team. How do I put myself forward?"]
  unanswerable: ["I no longer want to refer my friend", "How do I apply for a job at Boeing?", "How big is the referral bonus?"]
