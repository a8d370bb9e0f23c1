# Model-written and model-labelled: Tasklane, a fictional project management SaaS.
- entries:
  - question: "How do I import tasks from CSV?"
    answer: "Choose Import in the project menu and map the columns."
    asked: ["How do I upload tasks from a CSV file?", "I have a spreadsheet of to-dos to bring in", "csv imprt", "We kept 430 tickets in Excel until now and I don't want to retype them. How do I load them?"]
  - question: "How do I export tasks to CSV?"
    answer: "Choose Export in the project menu; the file is emailed to you."
    asked: ["How do I download tasks as CSV?", "I need our to-dos out in a spreadsheet", "dump tasks to csv", "Our CFO Helen wants all Q3 tasks in a file she can open in Excel by Thursday."]
  unanswerable: ["I don't want members exporting tasks, can I forbid it?", "How do I export invoices to CSV?", "Is there a log of who ran past imports?"]
- entries:
  - question: "How do I invite a member?"
    answer: "Enter their email under People > Invite."
    asked: ["How do I add a member?", "A new colleague needs to get into our workspace", "invte teammate", "Carlos starts as our designer on Monday and doesn't have access yet. How do I bring him in?"]
  - question: "How do I remove a member?"
    answer: "Select Deactivate beside their name under People."
    asked: ["How do I delete a member?", "Someone who left shouldn't have access now", "kick user", "Our intern's 12 weeks ended on Friday and she can still log in. How do I take her out?"]
  unanswerable: ["Don't remove Carlos, he's only on leave", "How do I remove a member from our Slack?", "Can members have profile pronouns?"]
- entries:
  - question: "How much is the Team plan?"
    answer: "$8 per user monthly."
    asked: ["What does the Team plan cost?", "What would we pay per seat on Team?", "team tier price", "We're a 14-person agency in Leeds and regular Team looks enough. What's the rate?"]
  - question: "How much is the Team Pro plan?"
    answer: "$15 per user monthly."
    asked: ["What is the price of Team Pro?", "What's the per-seat charge on Team Pro?", "team pro $?", "Budget is due on the 30th and I can't find what Team Pro would run for 25 people."]
  unanswerable: ["We didn't order Team Pro", "How much is the Enterprise plan?", "What uptime does Team Pro guarantee?"]
- entries:
  - question: "How do I archive a project?"
    answer: "Select Archive in project settings."
    asked: ["How do I archive a finished project?", "I want an old project out of the sidebar without deleting it", "archve proj", "The Nike campaign wrapped in June and I'd like to shelve its project but keep the history."]
  - question: "How do I unarchive a project?"
    answer: "Open Archived and select Reactivate."
    asked: ["How do I restore an archived project?", "A project we shelved needs to be active again", "unarchive pls", "Our client came back after 8 months and I can't edit their project as it's archived."]
  unanswerable: ["Please don't archive our project", "How do I archive a chat?", "Are archived projects stored in the EU?"]
- entries:
  - question: "How do I enable two-factor authentication?"
    answer: "Scan the QR code under Security > 2FA."
    asked: ["How do I turn on two-factor authentication?", "I want a code required as well as my password", "setup 2fa", "After a phishing scare on Tuesday I installed Authy. How do I use it for my login?"]
  - question: "How do I disable two-factor authentication?"
    answer: "Select Turn off under Security > 2FA."
    asked: ["How do I switch off two-factor authentication?", "I don't want to enter a code at each login", "2fa off", "I sign in 10 times a day in a lab where phones are banned, so the second step has to go."]
  unanswerable: ["I did not ask to disable 2FA", "How do I enable two-factor authentication on Gmail?", "Has your 2FA been independently audited?"]
- entries:
  - question: "API returns 401"
    answer: "The token is invalid; generate another under Developer."
    asked: ["API responds with 401", "My requests come back Unauthorized", "401 on evry call", "Our Python sync ran for 6 months but since midnight GET /tasks gives 401."]
  - question: "API returns 429"
    answer: "You exceeded the rate limit; wait for the Retry-After interval."
    asked: ["API gives a 429 status", "My script is told Too Many Requests", "429s help", "While backfilling 20,000 records from Node, calls began failing with 429."]
  unanswerable: ["API returns 502", "Stripe's API returns 401", "I'm not getting errors, I just want to know if the API has GraphQL"]
- entries:
  - question: "How do I switch to annual billing?"
    answer: "Choose Yearly under Billing; it applies at once."
    asked: ["How do I change to yearly billing?", "We'd rather pay once for twelve months", "go anual", "Our accountant Bo is sick of 12 small invoices and wants one a year."]
  - question: "How do I switch to monthly billing?"
    answer: "Choose Monthly under Billing; it applies at renewal."
    asked: ["How do I move to monthly billing?", "We don't want to prepay a whole year again", "yearly to montly", "Cash is tight and our $2,880 renewal is in March. Can we pay month by month instead?"]
  unanswerable: ["Don't switch us to annual billing", "How do I switch to quarterly billing?", "Can you bill us in yen?"]
- entries:
  - question: "How do I connect Slack?"
    answer: "Select Slack under Integrations and choose a channel."
    asked: ["How do I integrate Slack?", "I want task updates posted in our Slack", "slack hookup", "All 30 of us live in Slack and miss deadlines. How do I link it to Tasklane?"]
  - question: "How do I connect Google Calendar?"
    answer: "Select Google Calendar under Integrations and grant access."
    asked: ["How do I link Google Calendar?", "I'd like due dates to show in my Google agenda", "gcal sync", "I missed a deadline on the 4th as it wasn't in my Google Calendar. How do I sync them?"]
  unanswerable: ["I don't want Slack connected any more", "How do I connect Outlook Calendar?", "Who built your Slack integration?"]
- entries:
  - question: "What can guests do?"
    answer: "They can view and comment on shared projects only."
    asked: ["What are guests allowed to do?", "What rights does someone with the guest role have?", "guest perms", "I'm adding our client Mr Abe as a guest on Monday. What will he be able to touch?"]
  - question: "What can admins do?"
    answer: "They manage people, billing and all projects."
    asked: ["What permissions do admins have?", "What powers come with the administrator role?", "admin rights?", "My boss made me an admin yesterday and I don't know what that unlocks."]
  unanswerable: ["I don't want to be an admin", "What can auditors do?", "How many guests are free?"]
- entries:
  - question: "How long is the free trial?"
    answer: "It runs for 21 days."
    asked: ["How many days is the free trial?", "For what period can we test without paying?", "trial lenght", "We'd start evaluating on 2 May with 6 testers. When would the free period run out?"]
  - question: "Do I need a card for the free trial?"
    answer: "No, only a work email."
    asked: ["Is a credit card required for the free trial?", "Can I try it without giving payment details?", "trial no cc?", "I don't get my company Visa until next month. Will the trial signup ask for one?"]
  unanswerable: ["I never signed up for a trial, stop emailing", "How long is Asana's free trial?", "Does the trial include phone support?"]
- entries:
  - question: "How do I recover a deleted task?"
    answer: "Open Trash and select Restore."
    asked: ["How do I get back a deleted task?", "A card was erased by mistake and I need it", "undelete tsk", "At 3pm Omar binned the launch task with 40 comments on it. Can we retrieve it?"]
  - question: "How do I prevent tasks from being deleted?"
    answer: "Enable Deletion lock in project settings."
    asked: ["How do I protect tasks from deletion?", "I don't want anyone able to erase cards", "block task deleting", "Five contractors join next week and I'd like to be sure none of them can bin a task."]
  unanswerable: ["Don't restore that task, I want it purged forever", "How do I recover a deleted workspace?", "Is there a keyboard shortcut to delete a task?"]
- entries:
  - question: "I get too many notification emails"
    answer: "Choose Daily digest under Notifications."
    asked: ["I receive too many notification emails", "You're flooding my inbox", "way 2 many emails", "Came back from 2 days off to 170 Tasklane messages in Outlook. Can it be fewer?"]
  - question: "I get no notification emails"
    answer: "Allowlist notify@tasklane.example and check that Email is enabled."
    asked: ["I don't receive any notification emails", "Nothing reaches my inbox when I'm assigned work", "email notifs not comin", "Ana mentioned me 3 times last week and not one email arrived."]
  unanswerable: ["I get no notification sounds on desktop", "Can notification emails carry our logo?", "I get too many LinkedIn emails"]
