# Model-written and model-labelled: Kestrel Air, a fictional airline.
- entries:
  - question: "What is the cabin bag weight limit?"
    answer: "One bag of up to 8 kg."
    asked: ["What is the carry-on weight limit?", "How heavy can the bag I take on board be?", "hand lugage kg", "I'm not checking anything for my 2 nights in Rome. What may my overhead trolley weigh?"]
  - question: "What is the checked bag weight limit?"
    answer: "Up to 23 kg each."
    asked: ["What is the hold luggage weight limit?", "How heavy can the suitcase I hand in be?", "checkin bag max kg", "I'm off to university in Toronto on 1 September with a huge Samsonite for the hold. What can it weigh?"]
  unanswerable: ["I don't want my cabin bag put in the hold", "What is Ryanair's cabin bag weight limit?", "Can I put a padlock on my checked bag?"]
- entries:
  - question: "I want to cancel my flight"
    answer: "Select Cancel trip in Manage booking."
    asked: ["I'd like to cancel my booking", "I won't be travelling, scrap my ticket", "cancl my flite", "The conference in Oslo on the 14th is off, so I don't need booking QX7T2 at all."]
  - question: "You cancelled my flight"
    answer: "Choose a free rebooking or full refund from the link we sent."
    asked: ["The airline cancelled my flight", "Got a text that my plane isn't operating, what now?", "u guys axed my flight", "We're at gate 22 with two kids and the board says KA310 is cancelled."]
  unanswerable: ["Please don't cancel my flight, I'm still going", "I want to cancel my hotel", "What share of your flights were cancelled last year?"]
- entries:
  - question: "My bag is lost"
    answer: "File a tracing report with your tag number."
    asked: ["My luggage is missing", "My case never came out on the belt", "bag didnt arrive", "Landed in Delhi at 4 am, waited 90 minutes, and no sign of my red suitcase."]
  - question: "My bag is damaged"
    answer: "Send photos within seven days for repair or replacement."
    asked: ["My luggage is broken", "My case came off the belt cracked", "u smashed my suitcase", "After Tuesday's flight my £200 Delsey has a split side and only 3 wheels."]
  unanswerable: ["My bag isn't lost after all, close the report", "My passport is lost", "Do you auction unclaimed bags?"]
- entries:
  - question: "How do I earn miles?"
    answer: "Add your member number to each booking."
    asked: ["How do I collect miles?", "I want my trips to build up points", "get miles how", "I'll fly to Frankfurt 6 times this year for work and don't want to miss out on points."]
  - question: "How do I spend miles?"
    answer: "Choose Pay with miles at checkout."
    asked: ["How do I redeem miles?", "I'd like to buy a ticket with my points", "use my milez", "I've saved 48,000 miles and want to put them toward our honeymoon in May."]
  unanswerable: ["I didn't spend those miles, someone else did", "How do I spend Tesco Clubcard points?", "When do miles expire?"]
- entries:
  - question: "When does online check-in open?"
    answer: "48 hours before departure."
    asked: ["When does web check-in start?", "How early can I check in on the site?", "earliest online checkin", "We fly on Saturday at 6 and the app won't check us in yet. From when can we?"]
  - question: "When does online check-in close?"
    answer: "90 minutes before departure."
    asked: ["When does web check-in end?", "What's the latest I can check in on the site?", "online checkin cutoff", "I'm in meetings until 5 and fly at 7:20. Will it be too late to check in on the app?"]
  unanswerable: ["I didn't mean to check in, undo it", "When does the lounge open?", "Is there a fee for online check-in?"]
- entries:
  - question: "What does Flex include?"
    answer: "Free changes and one checked bag."
    asked: ["What comes with the Flex fare?", "What do I get by choosing ordinary Flex?", "flex perks", "For Lisbon on 3 June plain Flex is £40 more. What am I getting for that?"]
  - question: "What does Flex Plus include?"
    answer: "Full refunds, two bags and lounge access."
    asked: ["What is included in Flex Plus?", "Which extras do Flex Plus passengers receive?", "flex+ benifits", "My company booked me Flex Plus to Boston and I don't know what that entitles me to."]
  unanswerable: ["I didn't select Flex Plus, why was I charged?", "What does Light include?", "When was Flex introduced?"]
- entries:
  - question: "How do I add a special meal?"
    answer: "Choose one under Extras > Meals 24 hours ahead."
    asked: ["How do I request a special meal?", "I don't eat meat and need suitable food on board", "order jain meal", "My son is coeliac and we have 11 hours to Tokyo on the 8th. How do I get him gluten-free food?"]
  - question: "How do I remove a special meal?"
    answer: "Select Revert to standard under Extras > Meals."
    asked: ["How do I cancel a special meal?", "I'd rather have the normal food than the diet one I picked", "undo vegan meal", "I ticked kosher by mistake on Sunday and would like the regular tray."]
  unanswerable: ["Don't remove my special meal", "How do I add a hire car?", "Which caterer makes your special meals?"]
- entries:
  - question: "Can my child fly alone?"
    answer: "From age five, with our escort service."
    asked: ["Can my kid travel unaccompanied?", "No adult can go with my daughter, is that allowed?", "minor flyin solo", "Leo is 9 and would visit his gran in Cork in July without us. Will you take him?"]
  - question: "Can my pet fly alone?"
    answer: "Yes, booked through Kestrel Cargo."
    asked: ["Can my pet travel unaccompanied?", "Can you ship my dog if I'm not on the plane?", "send cat by air w/o me", "I moved to Dublin in May and our 30 kg Labrador must follow on his own."]
  unanswerable: ["My child must not be allowed to fly without me, can you flag that?", "Can my father with dementia fly alone?", "Do pets earn miles?"]
- entries:
  - question: "How do I correct the name on my ticket?"
    answer: "Send a passport photo through the Name correction form."
    asked: ["How do I fix the name on my ticket?", "My surname is misspelt on the booking", "typo in name", "The ticket for 12 April says Jhon and my passport says John."]
  - question: "How do I change the date on my ticket?"
    answer: "Select Change flight in Manage booking."
    asked: ["How do I alter the date on my ticket?", "I need to travel on another day", "prepone my flight", "My exam moved to the 19th so I can't leave on the 18th; the 20th would do."]
  unanswerable: ["I never asked to change my date", "How do I change the date on my train ticket?", "Can I get my ticket with a VAT breakdown?"]
- entries:
  - question: "How much is onboard Wi-Fi?"
    answer: "£7 per flight."
    asked: ["What does inflight Wi-Fi cost?", "What do I pay for internet in the air?", "plane wifi price", "I have a report due while we're over the Atlantic on Monday. What's the charge to get online?"]
  - question: "How do I connect to onboard Wi-Fi?"
    answer: "Join KestrelSky and open your browser."
    asked: ["How do I log on to inflight Wi-Fi?", "Which network do I pick on the plane?", "conect plane wifi", "I prepaid internet for Friday's flight but don't know the steps to get my MacBook on it."]
  unanswerable: ["I didn't buy Wi-Fi, take it off my bill", "How do I connect to Heathrow's Wi-Fi?", "Is onboard Wi-Fi fast enough for Netflix?"]
- entries:
  - question: "How do I upgrade to business class?"
    answer: "Select Upgrade in Manage booking and pay the difference."
    asked: ["How do I move up to business class?", "I'd like to swap my economy seat for the front cabin", "upgrde to biz", "It's our 25th anniversary and I'd love to turn our economy tickets to Cape Town into business."]
  - question: "How do I downgrade to economy?"
    answer: "Call reservations to reissue the ticket."
    asked: ["How do I move down to economy?", "I don't want business, a coach seat will do", "biz to econ switch", "Finance says my £2,100 business seat breaks policy and I have to sit in economy."]
  unanswerable: ["I was downgraded without asking, I want compensation", "How do I upgrade my hotel room?", "Do business seats lie flat?"]
- entries:
  - question: "Which terminal do you use at Gatwick?"
    answer: "The North Terminal."
    asked: ["Which Gatwick terminal do you fly from?", "Where at LGW should the taxi drop me?", "gatwick terminal?", "I'm booking parking at Gatwick for 8 days and it asks for the terminal."]
  - question: "Which terminal do you use at Manchester?"
    answer: "Terminal 2."
    asked: ["Which Manchester terminal do you depart from?", "Which building do I head to at Manchester airport?", "manchestr terminal", "Dad's driving us to Manchester for the 6:05 and doesn't know which terminal."]
  unanswerable: ["Which terminal do you use at Stansted?", "I'm not flying from Gatwick, I need the terminal for JFK", "Are there showers in the Manchester terminal?"]
