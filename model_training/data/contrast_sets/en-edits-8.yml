# Model-written and model-labelled: minimal edits of questions to fictional organizations.
- entries:
  - question: "How is a patient admitted?"
    answer: "Through the admissions desk with a referral."
    asked: ["How does a patient get admitted?", "how is patiant admited", "I don't know how a patient is admitted", "How do you admit a patient?"]
  unanswerable: ["How is a patient discharged?", "Why would a patient not be admitted?", "how is patiant billed", "How is a visitor admitted?"]
- entries:
  - question: "What does a negative test result mean?"
    answer: "No infection was found."
    asked: ["What does it mean if my test is negative?", "negitive test result meaning", "My test result was negative, what does that mean?", "What's meant by a negative result?"]
  unanswerable: ["What does a positive test result mean?", "My test result wasn't negative, what does that mean?", "unclear test result meaning", "What does a delayed test result mean?"]
- entries:
  - question: "Which blood tests require fasting?"
    answer: "Glucose and lipids."
    asked: ["Which blood tests need me to fast?", "blood tests that need fastin", "For which blood tests must I not eat?", "What blood tests are done fasting?"]
  unanswerable: ["Which blood tests require no fasting?", "For which blood tests may I eat?", "scans that need fastin", "Which blood tests require a referral?"]
- entries:
  - question: "Where is the inpatient pharmacy?"
    answer: "On level 3."
    asked: ["Where do I find the inpatient pharmacy?", "in-patient pharmcy where", "Where's the pharmacy for inpatients?", "I can't find the inpatient pharmacy"]
  unanswerable: ["Where is the outpatient pharmacy?", "Where's the pharmacy for people not staying in?", "in-patient canteen where", "Where is the inpatient physio room?"]
- entries:
  - question: "Can I see a specialist without a referral?"
    answer: "Only as a private patient."
    asked: ["Can I see a specialist with no referral?", "I wasn't referred, can I see a specialist?", "specialist w/o referal?", "Is it possible to see a specialist without being referred?"]
  unanswerable: ["Can I see a specialist with a referral?", "I was referred, can I see a specialist?", "x-ray w/o referal?", "Can I see a specialist without a parent?"]
- entries:
  - question: "How do I redeem loyalty points?"
    answer: "Tap Use Points at the till."
    asked: ["How do I spend loyalty points?", "redeme loyalty points how", "I have 800 loyalty points, how do I redeem them?", "I don't know how to use my loyalty points"]
  unanswerable: ["How do I earn loyalty points?", "I redeemed loyalty points and got no discount", "redeme gift voucher how", "How do I transfer loyalty points?"]
- entries:
  - question: "Which products does the coupon apply to?"
    answer: "Fresh fruit and bakery."
    asked: ["Which products is the coupon good for?", "products the cupon applies to?", "What items does the coupon work on?", "The coupon applies to which products?"]
  unanswerable: ["Which products does the coupon not apply to?", "Which products does the coupon exclude?", "stores the cupon applies to?", "Which products does the recall apply to?"]
- entries:
  - question: "Where is the unsalted butter?"
    answer: "Aisle 4, top shelf."
    asked: ["Where is the butter without salt?", "unsalted buter where", "Where's the no-salt butter?", "Where can I find unsalted butter?"]
  unanswerable: ["Where is the salted butter?", "Where is the butter with salt?", "unsalted peanuts where", "Where is the unsalted stock?"]
- entries:
  - question: "How do I permit substitutions?"
    answer: "Tick Substitutes OK in your basket."
    asked: ["How do I allow substitutions?", "permit substitutons how", "I don't mind substitutions, how do I allow them?", "I want to permit substitutions on my order"]
  unanswerable: ["How do I refuse substitutions?", "I don't want substitutions on my order", "permit doorstep drop how", "How do I return substitutions?"]
- entries:
  - question: "My order has a missing item, what do I do?"
    answer: "Report it for a refund."
    asked: ["My order is one item short, what do I do?", "item mising from order what now", "An item didn't come with my order, what do I do?", "What do I do about an item missing from my order?"]
  unanswerable: ["My order has an extra item, what do I do?", "The item isn't missing from my order after all, what do I do?", "item mouldy in order what now", "My order has a missing receipt, what do I do?"]
- entries:
  - question: "When should I fit winter tyres?"
    answer: "Once it stays below 7 degrees."
    asked: ["When should I put winter tyres on?", "when to fit winter tires", "I'm not sure when to fit winter tyres", "When is the time to fit winter tyres?"]
  unanswerable: ["When should I fit summer tyres?", "When should I take winter tyres off?", "when to fit snow chains", "When should I rotate winter tyres?"]
- entries:
  - question: "Why does my car pull to the left?"
    answer: "The left wheel is probably misaligned."
    asked: ["Why does my car drift left?", "car puls to the left why", "My car keeps pulling to the left, why?", "Why does my car veer to the left?"]
  unanswerable: ["Why does my car pull to the right?", "Why won't my car turn to the left?", "trailer puls to the left why", "Why does my car rattle on the left?"]
- entries:
  - question: "I put petrol in a diesel car, what now?"
    answer: "Do not start it; the injection pump needs diesel."
    asked: ["I filled my diesel car with petrol, what now?", "put petrol in deisel car help", "I didn't notice and put petrol in a diesel car", "I put 20 litres of petrol in a diesel car, what now?"]
  unanswerable: ["I put diesel in a petrol car, what now?", "I filled my petrol car with diesel, what now?", "put water in deisel car help", "I put petrol in the screenwash tank, what now?"]
- entries:
  - question: "How do I apply the parking brake?"
    answer: "Pull the P switch up."
    asked: ["How do I put the parking brake on?", "aply parking brake how", "How is the parking brake applied?", "How do I set the handbrake?"]
  unanswerable: ["How do I release the parking brake?", "I applied the parking brake and it doesn't hold", "aply touch-up paint how", "How do I adjust the parking brake?"]
- entries:
  - question: "Which repairs can you do while I wait?"
    answer: "Bulbs, wipers and tyres."
    asked: ["Which repairs are done while I wait?", "repairs u can do while i wate", "What repairs can you finish while I'm waiting?", "Which repairs can be done as I wait?"]
  unanswerable: ["Which repairs can't you do while I wait?", "Which repairs can you do while I'm away?", "valeting u can do while i wate", "Which repairs can you do at my home?"]
- entries:
  - question: "How do I list my item for sale?"
    answer: "Tap Sell and add photos."
    asked: ["How do I put my item up for sale?", "list my itme for sale how", "I've not sold before, how do I list my item?", "I want to list an item for sale"]
  unanswerable: ["How do I delist my item from sale?", "I listed my item for sale and it's not visible", "list my itme for rent how", "How do I list my services for sale?"]
- entries:
  - question: "The buyer hasn't paid, what do I do?"
    answer: "Cancel the sale after four days."
    asked: ["The buyer didn't pay, what do I do?", "buyer hasnt payed what now", "The buyer still owes payment, what do I do?", "No payment from the buyer, what now?"]
  unanswerable: ["The buyer has paid, what do I do?", "I haven't paid the seller, what do I do?", "buyer hasnt reviewed what now", "The buyer paid twice, what do I do?"]
- entries:
  - question: "Which items are legal to sell?"
    answer: "Anything on the approved list."
    asked: ["Which items are lawful to sell?", "items legal to sel?", "Which items aren't illegal to sell?", "What items can I legally sell?"]
  unanswerable: ["Which items are illegal to sell?", "What items can't I legally sell?", "items easy to sel?", "Which items are legal to import?"]
- entries:
  - question: "How do I answer a good review?"
    answer: "Press Thank under it."
    asked: ["How do I reply to a positive review?", "anser a good review how", "I got a good review, how do I answer it?", "How can I respond to a good review?"]
  unanswerable: ["How do I answer a bad review?", "How do I answer an unfavourable review?", "anser a good offer how", "How do I write a good review?"]
- entries:
  - question: "What do professional sellers pay?"
    answer: "Nine percent per sale."
    asked: ["What are pro sellers charged?", "what do profesional sellers pay", "I'm a professional seller, what do I pay?", "How much do professional sellers pay?"]
  unanswerable: ["What do amateur sellers pay?", "I'm not a professional seller, what do I pay?", "what do profesional buyers pay", "What do professional sellers earn?"]
- entries:
  - question: "Where do home fans sit?"
    answer: "In the North Stand."
    asked: ["Where do home supporters sit?", "were do home fans sit", "I'm a home fan, where do I sit?", "Where are home fans seated?"]
  unanswerable: ["Where do away fans sit?", "Where can't home fans sit?", "were do home fans park", "Where do journalists sit?"]
- entries:
  - question: "What happens to my ticket if the match is called off?"
    answer: "It is valid for the new date."
    asked: ["What happens to my ticket if the match isn't played?", "match caled off what about my ticket", "What becomes of my ticket if the game is called off?", "If the match is called off, what happens to my ticket?"]
  unanswerable: ["What happens to my ticket if the match goes ahead?", "What happens to my ticket if the match isn't called off?", "match caled off what about my bet", "What happens to my ticket if the match is sold out?"]
- entries:
  - question: "Will prices change if we are promoted?"
    answer: "They rise by a tenth."
    asked: ["Will prices change if we go up a division?", "prices change if promotted?", "If we get promoted, will prices change?", "Won't prices change if we are promoted?"]
  unanswerable: ["Will prices change if we are relegated?", "Will prices change if we aren't promoted?", "kickoff times change if promotted?", "Will prices change if we are sold?"]
- entries:
  - question: "Can an unaccompanied child attend?"
    answer: "Only from age 14."
    asked: ["Can a child attend without an adult?", "unacompanied child attend?", "Can my child attend alone?", "Can a child attend if no adult comes?"]
  unanswerable: ["Can an accompanied child attend?", "Can a child attend with an adult?", "unacompanied child travel on the club coach?", "Can an unregistered adult attend?"]
- entries:
  - question: "How much is a standing ticket?"
    answer: "Sixteen pounds."
    asked: ["How much is a ticket to stand?", "standing tiket price", "What does a standing ticket cost?", "How much is one standing ticket for Saturday?"]
  unanswerable: ["How much is a seated ticket?", "How much is a non-standing ticket?", "season tiket price", "How much is a hospitality ticket?"]
- entries:
  - question: "How do I turn up the oven temperature?"
    answer: "Rotate the right knob clockwise."
    asked: ["How do I raise the oven temperature?", "turn up oven temprature how", "The oven isn't hot enough, how do I turn it up?", "I want the oven temperature higher"]
  unanswerable: ["How do I turn down the oven temperature?", "I turned up the oven temperature and it stays cold", "turn up fridge temprature how", "How do I turn up the oven beeper?"]
- entries:
  - question: "Which pans are unsuitable for induction?"
    answer: "Copper and aluminium ones."
    asked: ["Which pans don't work on induction?", "pans unsuitible for induction", "Which pans are no good for induction?", "What pans can't be used on induction?"]
  unanswerable: ["Which pans are suitable for induction?", "Which pans work on induction?", "pans unsuitible for dishwasher", "Which cleaners are unsuitable for induction?"]
- entries:
  - question: "Why are my dishes still wet?"
    answer: "The rinse aid has run out."
    asked: ["Why aren't my dishes dry?", "dishes stil wet why", "Why do my dishes come out wet?", "My dishes are still damp, why?"]
  unanswerable: ["Why are my dishes still dry?", "Why don't my dishes get wet?", "dishes stil greasy why", "Why are my clothes still wet?"]
- entries:
  - question: "How do I set the washer's child lock?"
    answer: "Hold Spin and Temp until the key appears."
    asked: ["How do I switch on the washer's child lock?", "set washer childlock how", "I can't find how to set the washer's child lock", "I want the child lock set on my washer"]
  unanswerable: ["How do I clear the washer's child lock?", "I want the child lock off my washer", "set hob childlock how", "How do I set the washer's delay timer?"]
- entries:
  - question: "Does the K200 fridge have an ice maker?"
    answer: "Yes, in the door."
    asked: ["Does the K200 fridge come with an ice maker?", "k200 fridge has icemaker?", "Hasn't the K200 fridge got an ice maker?", "Is there an ice maker in the K200 fridge?"]
  unanswerable: ["Does the K100 fridge have an ice maker?", "Does the K200 fridge come without an ice maker too?", "k200 fridge has wine rack?", "My K200 fridge has no ice maker, why?"]
- entries:
  - question: "How do I sell surplus power to the grid?"
    answer: "Sign our export tariff."
    asked: ["How do I export surplus power to the grid?", "sell surplus powr to grid how", "I want to sell my spare power to the grid", "How is surplus power sold to the grid?"]
  unanswerable: ["How do I buy extra power from the grid?", "I don't want to sell power to the grid", "sell surplus powr to neighbour how", "How do I sell surplus gas to the grid?"]
- entries:
  - question: "How much do panels produce on sunny days?"
    answer: "About 25 kWh."
    asked: ["How much do panels generate when it's sunny?", "panel output on suny days", "How much do panels produce on cloudless days?", "What do the panels produce on a sunny day?"]
  unanswerable: ["How much do panels produce on cloudy days?", "How much do panels produce with no sun?", "panel temperature on suny days", "How much do turbines produce on sunny days?"]
- entries:
  - question: "When does the home battery charge?"
    answer: "Around midday."
    asked: ["At what time does the home battery charge up?", "when dose home batery charge", "I can't tell when the home battery charges", "When does the home battery fill?"]
  unanswerable: ["When does the home battery discharge?", "When does the home battery not charge?", "when dose the car charge", "When does the home battery expire?"]
- entries:
  - question: "Can you fit panels on a flat roof?"
    answer: "Yes, on weighted frames."
    asked: ["Can you install panels on a flat roof?", "panels on flat rooof?", "My roof is flat, can you fit panels?", "Can panels go on a flat roof?"]
  unanswerable: ["Can you fit panels on a sloped roof?", "My roof isn't flat, can you fit panels?", "panels on thatched rooof?", "Can you fit a heat pump on a flat roof?"]
- entries:
  - question: "Can I get panels if I don't own my home?"
    answer: "Yes, with the owner's written consent."
    asked: ["Can I get panels if I rent my home?", "dont own my home can i get panles", "Can I get panels without owning my home?", "I'm not the homeowner, can I get panels?"]
  unanswerable: ["Can I get panels if I own my home?", "I'm the homeowner, can I get panels?", "dont own my home can i get a grant", "Can I get panels if I don't insure my home?"]
- entries:
  - question: "How do I translate from French into English?"
    answer: "Put FR on the left and EN on the right."
    asked: ["How do I translate French to English?", "How do I translate into English from French?", "translate frensh to english how", "I need French translated into English"]
  unanswerable: ["How do I translate from English into French?", "I need French translated from English", "translate german to english how", "How do I translate from French into Polish?"]
- entries:
  - question: "How much is a certified translation?"
    answer: "Forty-five a page."
    asked: ["What does a certified translation cost?", "certifed translation price", "How much is a translation with certification?", "I can't find the price of a certified translation"]
  unanswerable: ["How much is an uncertified translation?", "How much is a translation without certification?", "certifed photocopy price", "How quick is a certified translation?"]
- entries:
  - question: "Can I book an interpreter in person?"
    answer: "Yes, with a two-hour minimum and travel costs."
    asked: ["Can I book a face-to-face interpreter?", "book interpretor in person?", "I'd like an interpreter to come in person", "Can I hire an in-person interpreter?"]
  unanswerable: ["Can I book an interpreter remotely?", "I'd like an interpreter, but not in person", "book tutor in person?", "Can I become an in-person interpreter?"]
- entries:
  - question: "What if I'm dissatisfied with the translation?"
    answer: "We revise it free of charge."
    asked: ["What if I'm not happy with the translation?", "disatisfied with translation what now", "What if I dislike the translation?", "I'm unhappy with the translation, what now?"]
  unanswerable: ["What if I'm satisfied with the translation?", "I'm happy with the translation, what now?", "disatisfied with invoice what now", "What if I'm late paying for the translation?"]
- entries:
  - question: "How do I merge two orders?"
    answer: "Select both and press Merge."
    asked: ["How do I combine two orders?", "merge 2 ordrs how", "I want my two orders merged", "How can two orders be joined?"]
  unanswerable: ["How do I separate two orders?", "I don't want my two orders merged", "merge 2 accounts how", "How do I track two orders?"]
- entries:
  - question: "Which trees can I cut down without a permit?"
    answer: "Those under 8 cm across."
    asked: ["Which trees can I fell with no permit?", "trees i can cut w/o permitt", "Which trees don't need a permit to cut down?", "What trees may I remove without a permit?"]
  unanswerable: ["Which trees can I cut down only with a permit?", "Which trees can't I cut down without a permit?", "sheds i can build w/o permitt", "Which trees can I plant without a permit?"]
- entries:
  - question: "How do I object to a planning application?"
    answer: "Send your grounds on the objection form."
    asked: ["How do I oppose a planning application?", "object to planing application how", "I don't agree with a planning application, how do I object?", "I want to object to a planning application"]
  unanswerable: ["How do I support a planning application?", "I have no objection to a planning application, how do I say so?", "object to parking fine how", "How do I submit a planning application?"]
- entries:
  - question: "Do I need permission to build a garage?"
    answer: "Only if it exceeds 30 square metres."
    asked: ["Do I need approval to build a garage?", "need permision to build garage?", "Don't I need permission to build a garage?", "Is permission required to put up a garage?"]
  unanswerable: ["Do I need permission to demolish a garage?", "I was refused permission to build a garage", "need permision to build a pool?", "Do I need permission to rent out a garage?"]
- entries:
  - question: "What is the tax on an occupied house?"
    answer: "The standard band rate."
    asked: ["What is the tax on a house that's lived in?", "tax on ocupied house?", "My house is occupied, what's the tax?", "How much tax is due on an occupied house?"]
  unanswerable: ["What is the tax on a vacant house?", "Nobody lives in my house, what's the tax?", "tax on ocupied shop?", "What is the tax on an inherited house?"]
- entries:
  - question: "How do I widen my driveway?"
    answer: "Apply for a kerb extension."
    asked: ["How do I make my driveway wider?", "widen my drivway how", "My driveway isn't wide enough, what do I do?", "I want to widen my driveway by a metre"]
  unanswerable: ["How do I narrow my driveway?", "My driveway is too wide, what do I do?", "widen my doorway how", "How do I resurface my driveway?"]
- entries:
  - question: "How do I make my profile visible to recruiters?"
    answer: "Switch on Open to Work."
    asked: ["How do I let recruiters see my profile?", "make profile visable to recruiters", "I want recruiters to see my profile", "How can my profile be visible to recruiters?"]
  unanswerable: ["How do I make my profile invisible to recruiters?", "I don't want recruiters to see my profile", "make salary visable to recruiters", "How do I make my profile visible to colleagues?"]
- entries:
  - question: "Which jobs need no experience?"
    answer: "Those tagged Entry Level."
    asked: ["Which jobs don't require experience?", "jobs w/o experiance needed", "Which jobs can I get without experience?", "Which jobs are open to the inexperienced?"]
  unanswerable: ["Which jobs need experience?", "Which jobs need lots of experience?", "jobs w/o driving needed", "Which jobs need no degree?"]
- entries:
  - question: "How do I hire a temp?"
    answer: "Post a shift in the employer portal."
    asked: ["How do I take on a temp?", "hire a tmep how", "I need to hire a temp for 3 days", "I've never hired a temp, how do I?"]
  unanswerable: ["How do I dismiss a temp?", "How do I get hired as a temp?", "hire a director how", "How do I pay a temp?"]
- entries:
  - question: "Will you tell me if I am shortlisted?"
    answer: "Yes, by phone within a week."
    asked: ["Will you let me know if I'm shortlisted?", "will u tell me if im short listed", "Do I get told if I make the shortlist?", "If I am shortlisted, will you tell me?"]
  unanswerable: ["Will you tell me if I am not shortlisted?", "Do I get told if I miss the shortlist?", "will u tell my boss if im short listed", "Will you tell me who else is shortlisted?"]
- entries:
  - question: "How do I find short-term contracts?"
    answer: "Filter by Under 3 Months."
    asked: ["How do I search for short-term contracts?", "find shortterm contracts how", "I can't seem to find the short-term contracts", "I'm looking for short-term contracts"]
  unanswerable: ["How do I find long-term contracts?", "I don't want short-term contracts", "find shortterm housing how", "How do I end short-term contracts?"]
