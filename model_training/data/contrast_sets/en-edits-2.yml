# Model-written and model-labelled: minimal edits of questions to fictional organizations.
- entries:
  - question: "How do I deposit cash?"
    answer: "Feed the notes into any branch machine."
    asked: ["How do I pay in cash?", "how to depost cash", "I don't know how to deposit cash", "How do I deposit 200 in cash?"]
  unanswerable: ["How do I withdraw cash?", "I deposited cash and it never showed up", "how to depost a cheque", "How do I deposit 200 in foreign coins?"]
- entries:
  - question: "How do I freeze my card?"
    answer: "Tap Freeze under Cards."
    asked: ["How can I temporarily block my card?", "how do i freez my card", "I want to freeze my card right now", "How do I put a freeze on my card?"]
  unanswerable: ["How do I unfreeze my card?", "I froze my card but it still works", "how do i freez my loan", "How do I replace my card?"]
- entries:
  - question: "What is the fee for incoming transfers?"
    answer: "Two dollars each."
    asked: ["What do you charge for incoming transfers?", "fee for incomming transfers?", "What is the fee to receive a transfer?", "What's the fee on inbound transfers?"]
  unanswerable: ["What is the fee for outgoing transfers?", "What is the fee to send a transfer?", "limit for incomming transfers?", "What is the fee for paper statements?"]
- entries:
  - question: "Can I open an account without a fixed address?"
    answer: "Yes, bring a letter from a shelter."
    asked: ["Can I open an account with no fixed address?", "I don't have a fixed address, can I open an account?", "open acount without fixed adress?", "Is it possible to open an account without a permanent address?"]
  unanswerable: ["Can I open an account with a fixed address?", "Can I close an account without a fixed address?", "open acount without photo id?", "Can I get a mortgage without a fixed address?"]
- entries:
  - question: "How do I increase my overdraft?"
    answer: "Request a higher limit under Borrowing."
    asked: ["How do I raise my overdraft?", "increase overdarft how", "Isn't there a way to increase my overdraft?", "I want a bigger overdraft"]
  unanswerable: ["How do I reduce my overdraft?", "I don't want my overdraft increased", "increase mortgage how", "Isn't there a way to increase my interest rate?"]
- entries:
  - question: "What if I arrive late for my driving lesson?"
    answer: "The lost time is still charged."
    asked: ["What if I'm late for my driving lesson?", "What if I'm not on time for my driving lesson?", "arriving late for driving leson what happens", "What if I turn up 10 minutes late for my driving lesson?"]
  unanswerable: ["What if I arrive early for my driving lesson?", "What if the instructor arrives late for my driving lesson?", "arriving late for driving test what happens", "What if I never arrive for my driving lesson?"]
- entries:
  - question: "I failed my theory test, what next?"
    answer: "Rebook after three working days."
    asked: ["I didn't pass my theory test, what next?", "flunked my theory test what next", "I failed the theory test yesterday, now what?", "What next after failing my theory test?"]
  unanswerable: ["I passed my theory test, what next?", "I didn't fail my theory test, what next?", "flunked my eye test what next", "I failed my practical test, what next?"]
- entries:
  - question: "How much are lessons in an automatic?"
    answer: "Forty pounds an hour."
    asked: ["What do automatic lessons cost?", "how much r lessons in an automatic", "How much are lessons in an automatic car?", "Price of lessons in an automatic?"]
  unanswerable: ["How much are lessons in a manual?", "How much are lessons in a non-automatic?", "how much r lessons in a lorry", "Price of a mock test in an automatic?"]
- entries:
  - question: "How do I keep the same instructor?"
    answer: "Tick Same Instructor when booking."
    asked: ["How can I stay with the same instructor?", "I don't want a different instructor, how do I keep mine?", "how to keep same instuctor", "I'd like to keep the same instructor"]
  unanswerable: ["How do I avoid the same instructor?", "I don't want the same instructor, how do I change?", "how to keep same car", "I'd like to keep the same time slot"]
- entries:
  - question: "What is the minimum age for lessons?"
    answer: "Seventeen."
    asked: ["What is the youngest age for lessons?", "min age for lesons", "How old must I be at least for lessons?", "What's the lower age limit for lessons?"]
  unanswerable: ["What is the maximum age for lessons?", "What's the upper age limit for lessons?", "min age for instructors", "What is the minimum notice for lessons?"]
- entries:
  - question: "Which flowers are safe for cats?"
    answer: "Roses and sunflowers."
    asked: ["Which flowers are non-toxic to cats?", "Which flowers won't harm cats?", "wich flowers r safe for cats", "I have 2 cats, which flowers are safe?"]
  unanswerable: ["Which flowers are unsafe for cats?", "Which flowers will harm cats?", "wich flowers r safe for horses", "Which fertilisers are safe for cats?"]
- entries:
  - question: "How do I send flowers without my name?"
    answer: "Tick Anonymous at checkout."
    asked: ["How do I send flowers anonymously?", "I don't want my name on the flowers I send", "send flowers w/o my name how", "How can I send flowers and leave my name off?"]
  unanswerable: ["How do I send flowers with my name?", "I want my name on the flowers I send", "send flowers w/o an address how", "How do I send flowers without a vase?"]
- entries:
  - question: "How do I make lilies open faster?"
    answer: "Stand them in warm water."
    asked: ["How do I get lilies to open quicker?", "make lillies open faster how", "I want my lilies to open sooner", "How can I make my lilies bloom faster?"]
  unanswerable: ["How do I make lilies open slower?", "I don't want my lilies to open yet", "make lillies dry faster how", "How do I make seeds sprout faster?"]
- entries:
  - question: "What is your cheapest bouquet?"
    answer: "The daisy posy."
    asked: ["What is your least expensive bouquet?", "cheapest boquet?", "Which bouquet costs the least?", "What's the cheapest bouquet you sell?"]
  unanswerable: ["What is your most expensive bouquet?", "Which bouquet costs the most?", "cheapest wreath?", "What's the tallest bouquet you sell?"]
- entries:
  - question: "What does delivery inside the city cost?"
    answer: "Four pounds."
    asked: ["How much is delivery within the city?", "delivery cost inside city?", "What does delivery in the city cost?", "I can't find what delivery inside the city costs"]
  unanswerable: ["What does delivery outside the city cost?", "I'm not in the city, what does delivery cost?", "delivery time inside city?", "What does venue decorating inside the city cost?"]
- entries:
  - question: "How do I mute a participant?"
    answer: "Click Mute beside their name."
    asked: ["How do I silence a participant?", "how to mute a particpant", "I need to mute one participant", "I can't figure out how to mute a participant"]
  unanswerable: ["How do I unmute a participant?", "I muted a participant but still hear them", "how to pin a particpant", "How do I mute my notifications?"]
- entries:
  - question: "Why can't others hear me?"
    answer: "Select the right microphone in Audio."
    asked: ["Why can nobody hear me?", "others cant hear me why", "Why am I inaudible to others?", "Why can't the other people hear my voice?"]
  unanswerable: ["Why can't I hear others?", "Why can others still hear me?", "others cant see me why", "Why can't others invite me?"]
- entries:
  - question: "How do I start recording?"
    answer: "Press the red circle."
    asked: ["How do I begin recording?", "how to start recoding", "I'd like to start recording our call", "How do I start a recording?"]
  unanswerable: ["How do I stop recording?", "How do I prevent recording?", "how to start screen sharing", "I'd like to download the recording of our call"]
- entries:
  - question: "How do I hide my own video?"
    answer: "Choose Hide Self View."
    asked: ["How do I conceal my own video?", "I don't want to see my own video", "hide my own vidoe how", "How can I hide my video from myself?"]
  unanswerable: ["How do I show my own video?", "I want to see my own video again", "hide the chat panel how", "How do I flip my own video?"]
- entries:
  - question: "How do I import contacts?"
    answer: "Upload a CSV under People."
    asked: ["How can I bring my contacts in?", "how to improt contacts", "I have 300 contacts to import, how?", "Importing contacts, how is it done?"]
  unanswerable: ["How do I export contacts?", "I imported contacts and none appeared", "how to improt calendars", "I have 300 contacts to delete, how?"]
- entries:
  - question: "When does the landlord pay for repairs?"
    answer: "When the fault is wear and tear."
    asked: ["When are repairs paid by the landlord?", "when does landlord pay for repiars", "In which cases does the landlord cover repairs?", "I'm unsure when the landlord pays for repairs"]
  unanswerable: ["When does the tenant pay for repairs?", "When does the landlord not pay for repairs?", "when does landlord pay for heating", "When does the insurer pay for repairs?"]
- entries:
  - question: "Do you have unfurnished flats?"
    answer: "Yes, in Birch Court."
    asked: ["Do you have flats without furniture?", "any unfurnised flats?", "Do you have flats that aren't furnished?", "I'm looking for an unfurnished apartment"]
  unanswerable: ["Do you have furnished flats?", "Do you have flats with furniture?", "any unfurnised offices?", "I'm looking for an unfurnished bungalow"]
- entries:
  - question: "What do I do on move-in day?"
    answer: "Collect your keys at noon."
    asked: ["What should I do the day I move in?", "what to do on movein day", "What do I need to do on moving-in day?", "Move-in day is Friday, what do I do?"]
  unanswerable: ["What do I do on move-out day?", "What should I not do on move-in day?", "what to do on inspection day", "Viewing day is Friday, what do I do?"]
- entries:
  - question: "How do I add a flatmate to the lease?"
    answer: "Send us their references."
    asked: ["How do I put a roommate on the lease?", "add flatmate to leese how", "I want to add my flatmate to the lease", "How can a flatmate be added to the lease?"]
  unanswerable: ["How do I remove a flatmate from the lease?", "I want my flatmate off the lease", "add pet to leese how", "How do I add a garage to the lease?"]
- entries:
  - question: "Which bills are included in the rent?"
    answer: "Water and internet."
    asked: ["Which bills does the rent include?", "wich bills are inclued in rent", "Which bills come with the rent?", "It isn't clear which bills are included in the rent"]
  unanswerable: ["Which bills are excluded from the rent?", "Which bills aren't included in the rent?", "wich appliances are inclued in rent", "Which bills are included in the service charge?"]
- entries:
  - question: "Which ski runs are easiest?"
    answer: "Meadow and Bunny."
    asked: ["Which ski runs are least difficult?", "easiest ski runs?", "Which slopes are the easiest to ski?", "What are your easiest ski runs?"]
  unanswerable: ["Which ski runs are hardest?", "Which ski runs are not easy?", "longest ski runs?", "Which hiking trails are easiest?"]
- entries:
  - question: "How do I tighten my ski boots?"
    answer: "Move each buckle one notch in."
    asked: ["How do I make my ski boots tighter?", "My ski boots aren't tight enough", "how to tigthen ski boots", "How can I tighten the rental ski boots?"]
  unanswerable: ["How do I loosen my ski boots?", "My ski boots are too tight", "how to tigthen ski helmet", "How do I dry my ski boots?"]
- entries:
  - question: "When is the last gondola down?"
    answer: "At 4:45 pm."
    asked: ["When is the final gondola down?", "last gondola down wen", "What time does the last gondola go down?", "I don't want to miss the last gondola down, when is it?"]
  unanswerable: ["When is the last gondola up?", "When is the first gondola down?", "last bus down wen", "What time does the last chairlift go up?"]
- entries:
  - question: "Can I get a refund on an unused pass?"
    answer: "Yes, in full."
    asked: ["Can I get a refund on a pass I never used?", "I haven't used my pass, can I get a refund?", "refund on unsed pass?", "Can I get my money back on an unused pass?"]
  unanswerable: ["Can I get a refund on a used pass?", "I have used my pass, can I get a refund?", "refund on unsed lesson?", "Can I get an extension on an unused pass?"]
- entries:
  - question: "How much is a pass with ski hire?"
    answer: "Ninety euros."
    asked: ["How much is a pass including ski hire?", "pass plus ski hire how much", "What does a pass with ski rental cost?", "Price for a pass with ski hire, please"]
  unanswerable: ["How much is a pass without ski hire?", "pass minus ski hire how much", "What does a pass with sledge rental cost?", "How much is a pass with ski school?"]
- entries:
  - question: "Which painkillers can I take while pregnant?"
    answer: "Paracetamol, at the lowest dose."
    asked: ["Which painkillers are ok in pregnancy?", "painkilers i can take while pregnant", "I'm pregnant, which painkillers can I take?", "I don't know which painkillers I can take while pregnant"]
  unanswerable: ["Which painkillers can't I take while pregnant?", "Which painkillers should I avoid while pregnant?", "antibiotics i can take while pregnant", "Which painkillers can I take while driving?"]
- entries:
  - question: "What can I buy without a prescription?"
    answer: "Anything on the open shelves."
    asked: ["What can I buy with no prescription?", "What can I buy over the counter?", "what can i get w/o a perscription", "I don't have a prescription, what can I buy?"]
  unanswerable: ["What can I buy only with a prescription?", "What can't I buy without a prescription?", "what can i get w/o id", "What can I import without a prescription?"]
- entries:
  - question: "How do I transfer my prescription to you?"
    answer: "Give us your old pharmacy's name."
    asked: ["How do I move my prescription to you?", "transfer perscription to you how", "I want my prescription transferred to you", "How do I switch my prescription over to you?"]
  unanswerable: ["How do I transfer my prescription from you?", "I want my prescription transferred away", "transfer loyalty points to you how", "How do I renew my prescription with you?"]
- entries:
  - question: "How do I store opened insulin?"
    answer: "At room temperature, up to 28 days."
    asked: ["How should opened insulin be kept?", "how to store opend insulin", "How do I store insulin once opened?", "I opened my insulin today, how do I store it?"]
  unanswerable: ["How do I store unopened insulin?", "I haven't opened my insulin, how do I store it?", "how to store opend eye drops", "How do I discard opened insulin?"]
- entries:
  - question: "Who is eligible for a free flu jab?"
    answer: "Over-65s and carers."
    asked: ["Who qualifies for a free flu jab?", "who is eligable for free flu jab", "Who can get a free flu shot?", "Who doesn't have to pay for a flu jab?"]
  unanswerable: ["Who is ineligible for a free flu jab?", "Who has to pay for a flu jab?", "who is eligable for free shingles jab", "Who is eligible for a free eye test?"]
- entries:
  - question: "How do I register to vote?"
    answer: "Fill in the online form."
    asked: ["How do I sign up to vote?", "how to regster to vote", "I'm not registered to vote, how do I register?", "I want to register to vote"]
  unanswerable: ["How do I deregister as a voter?", "I registered to vote but got no confirmation", "how to regster as a candidate", "I want to register a birth"]
- entries:
  - question: "Which ID is accepted at the polling station?"
    answer: "A passport or driving licence."
    asked: ["Which ID is valid at the polling station?", "what id is acepted at poling station", "Which ID does the polling station take?", "At the polling station, what ID can I use?"]
  unanswerable: ["Which ID is rejected at the polling station?", "Which ID is not accepted at the polling station?", "what pens are acepted at poling station", "Which ID is accepted at the tax office?"]
- entries:
  - question: "My postal ballot has not arrived, what do I do?"
    answer: "Call us for a replacement."
    asked: ["My postal ballot never came, what do I do?", "postal balot hasnt arrived", "I'm still waiting for my postal ballot, what do I do?", "No postal ballot has arrived, what now?"]
  unanswerable: ["My postal ballot has arrived, what do I do?", "postal balot arrived twice", "My poll card has not arrived, what do I do?", "My postal ballot has not been counted, what do I do?"]
- entries:
  - question: "How can someone vote on my behalf?"
    answer: "Name them on a proxy form."
    asked: ["How can another person vote for me by proxy?", "someone vote on my behalf how", "I want my sister to vote on my behalf", "How do I let someone vote on my behalf?"]
  unanswerable: ["How can I vote on someone's behalf?", "How can I stop someone voting on my behalf?", "someone complain on my behalf how", "My sister wants me to vote on her behalf"]
- entries:
  - question: "How do I opt out of the open register?"
    answer: "Tick the opt-out box on your record."
    asked: ["How do I get off the open register?", "I don't want to be on the open register", "opt out of open registr how", "How can I leave the open register?"]
  unanswerable: ["How do I opt in to the open register?", "I want to be on the open register", "opt out of jury duty how", "How can I buy the open register?"]
- entries:
  - question: "Which dishes are spicy?"
    answer: "The vindaloo and the madras."
    asked: ["Which dishes are hot and spicy?", "wich dishes r spicy", "What spicy dishes do you have?", "I can't tell which dishes are spicy"]
  unanswerable: ["Which dishes are mild?", "Which dishes aren't spicy?", "wich dishes r vegan", "Which cocktails are spicy?"]
- entries:
  - question: "Can I come without a reservation?"
    answer: "Yes, the bar seats are for walk-ins."
    asked: ["Can I come with no reservation?", "I haven't reserved, can I come?", "can i come without a booking", "Can two of us come without a reservation?"]
  unanswerable: ["Can I come late with a reservation?", "I have reserved, when do I come?", "can i come without a jacket", "Can I park without a reservation?"]
- entries:
  - question: "How do I book an outdoor table?"
    answer: "Choose Terrace when booking."
    asked: ["How do I book a table outside?", "book outdor table how", "I'd like to reserve an outdoor table", "How do I book an outdoor table for Friday?"]
  unanswerable: ["How do I book an indoor table?", "How do I cancel an outdoor table?", "book outdor wedding how", "I'd like to reserve a table that isn't outdoors"]
- entries:
  - question: "What non-alcoholic drinks do you have?"
    answer: "Lassi, juice and tea."
    asked: ["What alcohol-free drinks do you have?", "What drinks do you have without alcohol?", "non alcholic drinks?", "What soft drinks do you have?"]
  unanswerable: ["What alcoholic drinks do you have?", "What drinks do you have with alcohol?", "non dairy desserts?", "What low-calorie starters do you have?"]
- entries:
  - question: "How do we split the bill?"
    answer: "Tell the waiter how many shares."
    asked: ["How do we divide the bill?", "how to spilt the bill", "Can't we split the bill somehow?", "We want to split the bill 4 ways"]
  unanswerable: ["How do we combine the bills?", "We don't want to split the bill", "how to dispute the bill", "How do we split the table booking?"]
- entries:
  - question: "How do I connect the headphones to my phone?"
    answer: "Hold the power key, then select them in Bluetooth."
    asked: ["How do I pair the headphones with my phone?", "conect headphones to phone how", "I don't know how to connect the headphones to my phone", "How do I link my phone and the headphones?"]
  unanswerable: ["How do I disconnect the headphones from my phone?", "How do I unpair the headphones and my phone?", "conect headphones to tv how", "How do I connect the turntable to my phone?"]
- entries:
  - question: "The left earbud is broken, what can I do?"
    answer: "Order a spare left earbud online."
    asked: ["The left earbud doesn't work, what can I do?", "left earbud is busted what now", "My left earbud is faulty, what can I do?", "What can I do about a broken left earbud?"]
  unanswerable: ["The right earbud is broken, what can I do?", "The left earbud isn't broken, just dirty, what can I do?", "charging case is busted what now", "The left earbud is itchy, what can I do?"]
- entries:
  - question: "How long does the battery last with noise cancelling on?"
    answer: "Twenty hours."
    asked: ["What's the battery life with noise cancelling on?", "how long does batery last with anc on", "With noise cancelling enabled, how long does the battery last?", "How many hours does the battery last using noise cancelling?"]
  unanswerable: ["How long does the battery last with noise cancelling off?", "How long does the battery last without noise cancelling?", "how long does batery charge with anc on", "How long does the battery last with the lights on?"]
- entries:
  - question: "How do I make the voice prompts louder?"
    answer: "Slide Prompt Volume right."
    asked: ["How do I turn the voice prompts up?", "The voice prompts aren't loud enough", "make voice promts louder how", "I want louder voice prompts"]
  unanswerable: ["How do I make the voice prompts quieter?", "The voice prompts are too loud", "make the bass louder how", "I want French voice prompts"]
- entries:
  - question: "Is the Pulse 3 waterproof?"
    answer: "Yes, to one metre."
    asked: ["Is the Pulse 3 watertight?", "is pulse 3 water proof", "Isn't the Pulse 3 waterproof?", "The Pulse 3 is waterproof, right?"]
  unanswerable: ["Is the Pulse 2 waterproof?", "Which parts of the Pulse 3 are not waterproof?", "is pulse 3 shock proof", "My Pulse 3 was not waterproof and died"]
