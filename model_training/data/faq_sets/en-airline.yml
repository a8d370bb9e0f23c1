# Model-written development set: Larkwing Air, a fictional airline (English).
entries:
  # Baggage allowance
  - question: "What are the size and weight limits for cabin baggage?"
    answer: "One bag of up to 55 x 40 x 20 cm and 8 kg, including wheels and handles. You may also bring a handbag or laptop case that fits under the seat."
    asked: ["How big can my carry-on be?", "hand lugage dimensions", "I've got a little trolley for the overhead locker and my work laptop in its own sleeve. Will they stop me for having two things?"]
  - question: "What are the size and weight limits for checked baggage?"
    answer: "Each piece may weigh 23 kg and measure 158 cm in length, width and height combined."
    asked: ["hold bag max kg", "Shopping for a new large suitcase and the one I like is 78 by 50 by 29. Is that OK with you?", "How heavy is a suitcase in the hold allowed to be?"]
  - question: "How much does it cost to add a checked bag?"
    answer: "£28 each way in Manage Booking or £50 at the airport. You can buy up to three per passenger."
    asked: ["Hi, I booked thinking I'd manage with just a backpack. Now my mum wants me to bring presents for the whole family so I'll need a suitcase after all. What will that set me back?", "What's the price of an extra piece of hold luggage?", "add bag fee"]
  - question: "What is the charge if my checked bag is overweight?"
    answer: "£12 for each extra kilo, paid by card at the desk. We cannot accept any single piece over 32 kg."
    asked: ["What do I pay if my suitcase goes over the weight limit?", "exess baggage per kilo", "Bathroom scales say 26 and there's nothing left I can take out. What's the damage?"]
  - question: "Can I share my checked baggage allowance with another passenger?"
    answer: "Yes, if you are on the same booking and drop your bags together. Two people can split 46 kg between two cases."
    asked: ["pool luggage allowance", "My case is 27 kilos but my husband's is only 15. Does that even out?", "Can we combine our baggage weight as a couple?"]
  - question: "Can I get a refund for a checked bag I no longer need?"
    answer: "Yes, as a voucher, if you remove it in Manage Booking at least 48 hours before departure."
    asked: ["We paid for three suitcases but everything's fitted into two. Any way to get something back?", "How do I cancel hold luggage I already bought?", "remove bag from booking"]
  # Baggage problems
  - question: "What should I do if my checked bag has not arrived?"
    answer: "Report it at the arrivals baggage desk or online within 24 hours to get a tracing reference. We deliver it to your address free once it is found."
    asked: ["My luggage is missing after the flight, how do I report it?", "Stood at the carousel in Faro until it stopped moving. Everyone else has gone and I'm empty-handed.", "suitcase didnt turn up"]
  - question: "Can I claim expenses while my checked bag is delayed?"
    answer: "Yes, up to £60 a day for essential clothes and toiletries. Upload the receipts within 21 days of getting it back."
    asked: ["delayed bag reimburse toiletries", "Will you pay for things I have to buy while waiting for my luggage?", "Day three in Rome in the same T-shirt. You've traced my case and say it'll come Friday. If I go and get underwear and a toothbrush, who's footing the bill?"]
  - question: "What compensation do I get if my checked bag is never found?"
    answer: "After 21 days it is declared lost and you can claim up to £1,300. We need a list of the contents with their age and value."
    asked: ["It's been five weeks and the tracker still says searching. I think we both know it's gone. I want paying for what was in it.", "permanently lost luggage payout", "How much can I claim for a suitcase that's lost for good?"]
  - question: "What should I do if my checked bag is damaged?"
    answer: "Send photos and the bag tag within 7 days and we will repair or replace it. Scuffs and small dents are not covered."
    asked: ["How do I claim for a suitcase broken during the flight?", "It came off the belt with a wheel hanging off and a crack right down the side", "damged case claim"]
  - question: "What should I do if I left something on board?"
    answer: "Fill in the lost property form with your flight and seat number. We keep items for 60 days, but passports go to the airport police."
    asked: ["lost property", "Just got home and my daughter's in tears. We think her Kindle is still in the seat pocket, row 14. Has anyone handed it in?", "I forgot my coat on the plane, how can I get it back?"]
  # Special items
  - question: "Can I take sports equipment on my flight?"
    answer: "Yes, in the hold, for £45 each way. Bicycles must be boxed with the pedals removed; skis, surfboards and golf clubs need a padded cover."
    asked: ["I'm doing a triathlon in Mallorca and don't fancy racing on a rental. How do I get mine out there?", "Do you carry skis and other sporting gear?", "golf clubs cost"]
  - question: "Can I take a musical instrument on my flight?"
    answer: "Yes. Violins and anything under 80 cm can replace your cabin bag. Guitars and cellos need their own seat or a hard case in the hold."
    asked: ["Am I allowed to bring my instrument on board?", "guitar on plane", "Our quartet has a concert in Vienna and there's no way my cello is going underneath with the suitcases. Options?"]
  - question: "Can I take batteries and power banks on my flight?"
    answer: "In the cabin only, up to 100 Wh (about 27,000 mAh) each. The same applies to e-cigarettes, which must never go in the hold."
    asked: ["powerbank 20000mah ok", "Should my vape go in my suitcase or stay with me?", "What are the rules for flying with spare lithium batteries?"]
  - question: "Can I take liquids in my cabin baggage?"
    answer: "Yes, in containers of up to 100 ml, inside one clear one-litre bag. Sealed duty-free purchases and baby milk are exempt."
    asked: ["I've a big bottle of sun cream that's only about a third full and I'm not checking anything in. Will it be confiscated?", "How much liquid is allowed in hand luggage?", "shampoo carry on ml"]
  - question: "Can I take medicines or medical equipment on my flight?"
    answer: "Yes, free of charge and on top of your allowance. Carry a prescription or doctor's letter for syringes and CPAP machines. We cannot refrigerate anything."
    asked: ["Am I allowed my prescription drugs in the cabin?", "I'm type 1 diabetic and need my pens and needles with me at all times. Is there a fridge they can go in?", "cpap onboard"]
  # Changes and refunds
  - question: "How do I change the date or time of my flight?"
    answer: "Choose Change flight in Manage Booking up to 3 hours before departure. You can move one leg without touching the other."
    asked: ["reschedule flight how", "We're having such a lovely time that we'd like to come home Sunday rather than Thursday. Where do I sort that?", "What are the steps to move my trip to another day?"]
  - question: "How much does it cost to change my flight?"
    answer: "£40 per person each way on Basic and Standard fares, and nothing on Flex. Any fare difference is added."
    asked: ["I went to move us to the Tuesday, which is the same price, and it's asking for 80 quid for the two of us. Why?", "Is there a charge for switching to a different date?", "flight chnage fee"]
  - question: "How do I correct a spelling mistake in a passenger's name?"
    answer: "You can fix up to three letters free in Manage Booking. For a new surname after marriage or divorce, send us the certificate."
    asked: ["My name is misspelled on the ticket, can it be fixed?", "typo in surname", "Booked our honeymoon under my maiden name, and now my new passport has come with his. Help!"]
  - question: "Can I transfer my ticket to another person?"
    answer: "Yes, for £90, up to 24 hours before the first flight. All legs must go to the same new traveller."
    asked: ["give ticket to someone else", "Dave's dropped out of the stag do and Mo is happy to take his place. Can we swap them?", "Can a friend fly on my booking instead of me?"]
  - question: "Can I get a refund if I cancel my booking?"
    answer: "Every fare is fully refundable for 24 hours after purchase. After that only Flex is; on other fares we return just the government taxes."
    asked: ["Bought tickets an hour ago and my boss has just turned down my leave. Have I lost the lot?", "Do I get my money back if I decide not to travel?", "is basic fare refundable"]
  - question: "Can I get a refund if I cancel because of illness or bereavement?"
    answer: "Yes, in full on any fare, for a serious illness or a death in your immediate family. Send a medical or death certificate within 30 days."
    asked: ["Do you refund people who are too sick to travel?", "Hello. We were due to go to Crete on the 9th for our anniversary. My father passed away on Monday and we can't face it. Is there anything you can do?", "in hospital cant fly refund"]
  - question: "How long does a refund take?"
    answer: "Up to 7 working days after approval, to the card you paid with. If that card has expired, your bank forwards it to the replacement."
    asked: ["refund still not recieved", "When will the money be back in my account?", "You emailed on Monday saying £212 was on its way to me, but I've had a new Visa since I booked. Where will it end up?"]
  # Disruption
  - question: "What are my options if Larkwing cancels my flight?"
    answer: "Choose a free seat on the next available service, another date within 12 months or a full refund. Use the link in the message we send you."
    asked: ["Just had a text saying tomorrow's 7am isn't operating any more. I still have to get to Berlin!", "You've cancelled my flight, what can I do now?", "airline canceled rebook"]
  - question: "Am I entitled to compensation if my flight is delayed?"
    answer: "Yes, if you arrive more than three hours late: £220 to £520 depending on distance. Bad weather and air traffic control restrictions are excluded."
    asked: ["Can I claim money for a late arrival?", "delay comp eu261", "We finally touched down at 2am rather than 9pm because of some fault with the aircraft. Surely we're owed something."]
  - question: "Will you provide meals or a hotel if my flight is delayed?"
    answer: "Yes. You get food vouchers after two hours, and a room with transfers if you have to wait overnight, whatever the cause."
    asked: ["stuck overnight hotel voucher", "The board now says 6 tomorrow morning. I've two hungry kids here. Are we meant to sleep on the terminal floor?", "Do you cover food and accommodation during a long delay?"]
  - question: "What happens if I miss my connecting flight?"
    answer: "If both legs are on one booking, we put you on the next service free and redirect your bags. Separate tickets are not protected."
    asked: ["Still sat on the tarmac in Leeds and my onward plane leaves Amsterdam in 50 minutes. I'm not going to make it.", "Will I be rebooked if I don't make my transfer?", "missed conection"]
  - question: "What happens if I arrive at the airport too late for my flight?"
    answer: "Go to the ticket desk within two hours of departure and we will move you to the next flight for a £95 rescue fee. Your return stays valid."
    asked: ["I got to the airport late and missed my plane, what now?", "overslept missed flight", "Crash on the M25, taxi hasn't moved in an hour and we take off in twenty minutes. Do I have to buy all new tickets?"]
  - question: "What happens if my flight is overbooked?"
    answer: "We first ask for volunteers in exchange for a voucher. Anyone refused boarding against their will gets the next flight and up to £520 straight away."
    asked: ["bumped off flight rights", "I was on time with a confirmed ticket and the gate agent said the plane was full and there was no room for me", "What do you do when you've sold more tickets than seats?"]
  # Check-in
  - question: "When does online check-in open and close?"
    answer: "It opens 48 hours before departure and closes 2 hours before."
    asked: ["We fly Saturday, it's Tuesday, and the check in button is greyed out. Is something broken?", "How early can I check in on the website?", "online checkin window"]
  - question: "When do the airport check-in and bag drop desks open and close?"
    answer: "They open 3 hours before departure and close 45 minutes before, or 60 minutes on long-haul routes."
    asked: ["What's the latest I can hand in my luggage at the airport?", "bag drop cutoff", "Our train gets into the terminal at 9.10 for a 10.15 to Nice and we have suitcases to hand over. Cutting it too fine?"]
  - question: "Is there a fee for checking in at the airport?"
    answer: "Yes, £30 per person on Basic fares. It is free on Standard and Flex."
    asked: ["desk checkin charge", "My grandad doesn't do computers and wants to just turn up and have a person do it at the counter. Will he be stung for that?", "Do I have to pay if I don't check in online?"]
  - question: "Do I need to print my boarding pass?"
    answer: "No. Show it in the app or in Apple or Google Wallet. The exceptions are Marrakesh and Tirana, which accept paper only."
    asked: ["The villa has no printer. Is the barcode on my phone enough?", "Do you accept mobile boarding passes?", "boarding card apple wallet"]
  - question: "What ID do I need to check in for a domestic flight?"
    answer: "Any photo ID, such as a driving licence or bus pass. Under-16s travelling with an adult need none."
    asked: ["Which identity documents are accepted on internal flights?", "id for uk domestic", "My passport's away being renewed and I'm only going from Bristol to Glasgow. Will they let me on?"]
  # Seats
  - question: "How much does it cost to choose a seat?"
    answer: "From £7 for a standard seat and from £22 for extra legroom. If you skip this, we assign one free at check-in."
    asked: ["seat selection price", "Is there a charge for picking where I sit?", "I honestly don't care if it's window or middle. Do I have to pay the 7 quid or will you just give me one?"]
  - question: "Can I change a seat I have already chosen?"
    answer: "Yes, on the seat map until online check-in closes. You pay the difference if the new one is dearer."
    asked: ["Picked 31C and have just realised it's right next to the loos. Am I stuck with it?", "Can I move to a different seat after reserving one?", "swap seat"]
  - question: "Who can sit in an emergency exit row seat?"
    answer: "Passengers aged 16 or over who understand English and can lift a 20 kg door. You cannot sit there if you are pregnant or need a seatbelt extension."
    asked: ["What are the requirements for exit row seats?", "My son is 14 and already six foot two. Is he allowed in the ones by the overwing doors?", "exit row age limit"]
  - question: "Will my child be seated next to me?"
    answer: "Yes. Under-12s are always placed beside an adult on the same booking at no charge."
    asked: ["family sit together", "Are kids guaranteed a seat with a parent?", "I refuse to pay for reservations, but I'm worried my five-year-old will end up ten rows away among strangers."]
  - question: "How do I upgrade my seat to Business class?"
    answer: "Pay the fixed price in Manage Booking or place a bid up to 72 hours before departure. We tell successful bidders the day before."
    asked: ["It's my wife's 50th and I'd love to surprise her with the posh cabin up front. We're booked in economy at the moment.", "Can I move up to business on an existing ticket?", "upgarde bid"]
  # Children and assistance
  - question: "How much does it cost to fly with an infant?"
    answer: "Under-2s travel on your lap for £25 each way. From their second birthday they need their own seat at the normal fare."
    asked: ["What's the fare for a baby?", "lap infant price", "She'll be 23 months on the way out and turns two while we're away. What do we pay for her?"]
  - question: "Can I bring a pushchair or car seat for my infant?"
    answer: "Yes, two items per child go in the hold free. You can keep a folding pushchair until you reach the aircraft door."
    asked: ["stroller free?", "First trip with the baby and it's a long walk to the gate. Can I wheel him all the way or do they take the buggy off me?", "Do prams and child seats count towards my luggage?"]
  - question: "Can my child fly without an adult?"
    answer: "From 14, yes. Children aged 5 to 13 must use our escort service, which costs £65 each way."
    asked: ["My ex lives in Dublin and our ten-year-old is spending half term with him. I can't get time off to take her. Can someone look after her on the way?", "How old must a kid be to travel alone?", "unacompanied minor"]
  - question: "Can I fly while pregnant?"
    answer: "Yes, until the end of week 36, or week 32 with twins. From week 28 you need a fit-to-fly letter from your doctor or midwife."
    asked: ["How late in pregnancy do you let people travel?", "30 weeks pregnent letter", "I'm due on 10 August and my sister's wedding in Spain is mid June. Will you let me on?"]
  - question: "How do I request wheelchair assistance at the airport?"
    answer: "Add it free under Special assistance at least 48 hours ahead. Staff meet you at the desk and take you to your seat, by lift if there are steps."
    asked: ["book wheelchair", "Mum's 84 and has just had her hip done. She's fine round the house but won't manage the distance to the gate or the stairs.", "How can I arrange help for a passenger with reduced mobility?"]
  - question: "Can I fly with my pet?"
    answer: "Cats and dogs of up to 8 kg including the carrier can travel in the cabin for £55. We do not carry animals in the hold."
    asked: ["We're moving to Portugal and can't leave Biscuit behind. He's a 4 kilo tabby and very quiet.", "Are animals allowed on board?", "small dog cabin fee"]
  - question: "Can I fly with my assistance dog?"
    answer: "Yes, free and at any size, with a certificate from a recognised training organisation. Emotional support animals do not qualify."
    asked: ["Do you accept trained service dogs?", "guide dog", "I'm registered blind and my labrador goes everywhere with me. She's well over 8 kg. Is that a problem?"]
  # Miles
  - question: "How do I earn Lark Miles?"
    answer: "Join free and enter your membership number when you book. You earn 5 miles per £1 of fare, or 8 on Flex."
    asked: ["collect miles join", "I'm about to start commuting with you every week. Is there some sort of reward for regulars?", "How many points do I get for flying?"]
  - question: "How do I claim missing Lark Miles?"
    answer: "Enter the ticket number under Account > Add a past flight within six months of travel. They are credited in 10 days."
    asked: ["Went to Athens last month, forgot to put my membership number in, and my balance hasn't budged.", "Can I get points added for a trip I've already taken?", "miles not credited"]
  - question: "How do I spend my Lark Miles?"
    answer: "Select Pay with miles at checkout. Reward flights start at 6,000, and you can top up with cash if you are short."
    asked: ["How can I redeem points for a ticket?", "use miles to book", "I've built up about 5,000 and the Paris trip needs more than that. Can I put the rest on my card?"]
  - question: "When do my Lark Miles expire?"
    answer: "After 24 months without earning or spending any. A single transaction restarts the clock for the whole balance."
    asked: ["miles expiry", "Hadn't logged in for about three years. I had 18,000 and now it shows zero. Where did they go?", "How long do loyalty points stay valid?"]
unanswerable:
  - "Can I transfer my Lark Miles to another person?"
  - "How much does it cost to use the airport lounge?"
  - "is there wifi on board"
  - "How do I request a vegan meal on my flight?"
  - "Do I need a visa for a connecting flight through Istanbul?"
  - "Can I take a hunting rifle in my checked baggage?"
  - "When does my travel voucher expire?"
  - "seat width in inches"
  - "Can I get a refund for a seat I paid for but no longer want?"
  - "Hi, I'm organising a school trip for 34 pupils next Easter. We've used you before and it went well. Do you do group rates?"
  - "How do I get a VAT invoice for my booking?"
  - "Can I pay for my flight in instalments?"
  - "how much is priority boarding"
  - "My son has a severe peanut allergy. Can you stop them being sold on our flight?"
  - "How do I reset my Lark Miles password?"
  - "Can I fly with my leg in a plaster cast?"
  - "which terminal at gatwick"
  - "Do you have bassinets for infants on long-haul flights?"
  - "I was charged twice for the same booking"
  - "Can I store my bags at the airport for the day after I land?"
  - "What's a good recipe for leftover chicken?"
  - "who won the snooker"
  - "My boiler's making a banging noise and there's no hot water. Can you send someone today?"
  - "How do I change the date and time on my iPhone?"
  - "Write me a limerick about Mondays"
  - "best mortgage rates first time buyer"
  - "How many miles should I run a week for a half marathon?"
  - "jjkl fdsa wq"
  - "and what about if the"
  - "can i"
