# Model-written and model-labelled: minimal edits of questions to fictional organizations.
- entries:
  - question: "How do I plug in the charging cable?"
    answer: "Push it in until it clicks."
    asked: ["How do I connect the charging cable?", "plug in chargin cable how", "I've never plugged in the charging cable, how do I?", "How should the charging cable be plugged in?"]
  unanswerable: ["How do I unplug the charging cable?", "I plugged in the charging cable and nothing happens", "plug in dash cam how", "How should the charging cable be stored?"]
- entries:
  - question: "What is the off-peak charging rate?"
    answer: "Nineteen cents per kWh."
    asked: ["What is the charging rate outside peak hours?", "offpeak charging rate?", "How much is charging off-peak?", "What is the non-peak charging price?"]
  unanswerable: ["What is the peak charging rate?", "What is the charging rate during peak hours?", "offpeak parking rate?", "What is the off-peak charging speed?"]
- entries:
  - question: "Which cars are compatible with your chargers?"
    answer: "Any with a CCS port."
    asked: ["Which cars work with your chargers?", "cars compatable with your chargers?", "What cars can use your chargers?", "Your chargers are compatible with which cars?"]
  unanswerable: ["Which cars are incompatible with your chargers?", "What cars can't use your chargers?", "scooters compatable with your chargers?", "Which cards are compatible with your chargers?"]
- entries:
  - question: "The charging session won't start, why?"
    answer: "Your card needs reauthorising."
    asked: ["The charging session doesn't begin, why?", "charging sesion wont start", "Why does the charging session fail to start?", "I can't get the charging session started, why?"]
  unanswerable: ["The charging session won't stop, why?", "The charging session started by itself, why?", "my car wont start", "The charging receipt won't open, why?"]
- entries:
  - question: "How do I see available chargers?"
    answer: "Filter the map by green pins."
    asked: ["How do I see which chargers are vacant?", "How do I see chargers that aren't in use?", "see availble chargers how", "I want to view available chargers"]
  unanswerable: ["How do I see unavailable chargers?", "How do I see chargers that are in use?", "see availble tariffs how", "I want to view planned chargers"]
- entries:
  - question: "How do I enrol in a module?"
    answer: "Select it in the student portal."
    asked: ["How do I sign up for a module?", "enroll in modul how", "I can't see how to enrol in a module", "I want to enrol in another module"]
  unanswerable: ["How do I withdraw from a module?", "I enrolled in a module but it's not listed", "enroll in the gym how", "I want to teach a module"]
- entries:
  - question: "What is the tuition for residents?"
    answer: "Four thousand a year."
    asked: ["How much is tuition for residents?", "resident tution?", "I'm a resident, what is my tuition?", "What tuition do residents pay?"]
  unanswerable: ["What is the tuition for non-residents?", "I'm not a resident, what is my tuition?", "resident housing fee?", "What tuition do exchange students pay?"]
- entries:
  - question: "How do I accept my offer?"
    answer: "Click Accept in your application."
    asked: ["How do I say yes to my offer?", "how to acept my offer", "I want to accept the offer I got Monday", "How can I take up my offer?"]
  unanswerable: ["How do I decline my offer?", "I don't want to accept the offer I got Monday", "how to defer my offer", "How do I accept my scholarship?"]
- entries:
  - question: "What if I can't attend the exam?"
    answer: "Apply for the August sitting."
    asked: ["What if I'm unable to attend the exam?", "cant make it to the exam what now", "What if I have to miss the exam?", "I cannot attend Tuesday's exam, what do I do?"]
  unanswerable: ["What if I can attend the exam after all?", "What if I attend the exam but can't finish?", "cant make it to the lecture what now", "What if I can't attend graduation?"]
- entries:
  - question: "Where do undergraduates get advice?"
    answer: "At the Hub, room 10."
    asked: ["Where can undergrads get advice?", "undergraduate advise where", "I'm an undergraduate, where do I get advice?", "Where do undergraduate students go for guidance?"]
  unanswerable: ["Where do postgraduates get advice?", "I'm not an undergraduate, where do I get advice?", "staff advise where", "Where do undergraduates get lunch?"]
- entries:
  - question: "Who can donate blood?"
    answer: "Healthy adults over 50 kg."
    asked: ["Who is able to give blood?", "who can donat blood", "Who is allowed to donate blood?", "I don't know who can donate blood"]
  unanswerable: ["Who cannot donate blood?", "Who can receive blood?", "who can donat a kidney", "Who is barred from donating blood?"]
- entries:
  - question: "What should I do after donating?"
    answer: "Rest for fifteen minutes."
    asked: ["What should I do once I've donated?", "what to do after donateing", "After donating, what do I do?", "What should I do following my donation?"]
  unanswerable: ["What should I do before donating?", "What shouldn't I do after donating?", "what to do after fainting", "What should I do instead of donating?"]
- entries:
  - question: "My iron is too low, what now?"
    answer: "Wait three months and eat more iron."
    asked: ["My iron isn't high enough, what now?", "iron to low what now", "My iron level was too low today, what next?", "What now if my iron is low?"]
  unanswerable: ["My iron is too high, what now?", "My iron is no longer low, what now?", "pulse to low what now", "My blood pressure is too low, what now?"]
- entries:
  - question: "Who can receive O negative blood?"
    answer: "Patients of every blood group."
    asked: ["Who can be given O negative blood?", "who can recieve o neg blood", "O negative blood can go to whom?", "Which patients can receive O negative?"]
  unanswerable: ["Who can receive O positive blood?", "Who can give blood to O negative patients?", "who can recieve ab neg blood", "Who can receive O negative plasma?"]
- entries:
  - question: "Can I donate if I haven't eaten?"
    answer: "No, have a meal first."
    asked: ["Can I donate without eating?", "Can I donate on an empty stomach?", "havent eaten can i donate", "I've had nothing to eat, can I donate?"]
  unanswerable: ["Can I donate if I have eaten?", "Can I donate on a full stomach?", "havent slept can i donate", "Can I donate if I haven't registered?"]
- entries:
  - question: "How do I block a player?"
    answer: "Open their profile and press Block."
    asked: ["How can I block another player?", "how to blok a player", "I can't find how to block a player", "I want to block this annoying player"]
  unanswerable: ["How do I unblock a player?", "I blocked a player but still get messages", "how to invite a player", "A player blocked me, what can I do?"]
- entries:
  - question: "How do I join a guild?"
    answer: "Apply on the guild board."
    asked: ["How do I get into a guild?", "how 2 join a guild", "I'm level 20 and want to join a guild", "How can I become a guild member?"]
  unanswerable: ["How do I leave a guild?", "I don't want to be in a guild", "how 2 create a guild", "I'm level 20 and want to join a tournament"]
- entries:
  - question: "Which items are untradeable?"
    answer: "Quest rewards."
    asked: ["Which items can't be traded?", "untradable items?", "Which items are not tradeable?", "What items am I unable to trade?"]
  unanswerable: ["Which items are tradeable?", "What items am I able to trade?", "unbreakable items?", "Which pets are untradeable?"]
- entries:
  - question: "How do I play offline?"
    answer: "Choose Solo at launch."
    asked: ["How do I play without internet?", "how to play ofline", "I want to play offline on the train", "How can I play while not online?"]
  unanswerable: ["How do I play online?", "I tried to play offline and it crashed", "how to play split screen", "How do I chat offline?"]
- entries:
  - question: "How do I equip a shield?"
    answer: "Drag it to your off-hand slot."
    asked: ["How do I put on a shield?", "equip sheild how", "I got a shield, how do I equip it?", "How can a shield be equipped?"]
  unanswerable: ["How do I unequip a shield?", "I have no shield, how do I get one?", "equip helmet how", "How do I repair a shield?"]
- entries:
  - question: "Who loads the van?"
    answer: "Our crew at your old home."
    asked: ["Who does the van loading?", "who lods the van", "Who puts things into the van?", "I'm not clear on who loads the van"]
  unanswerable: ["Who unloads the van?", "Who takes things out of the van?", "who insures the van", "Who loads the shipping container?"]
- entries:
  - question: "Do you assemble furniture?"
    answer: "Yes, assembly is 30 an hour."
    asked: ["Do you put furniture together?", "do u asemble furniture", "Don't you assemble furniture too?", "I need furniture assembled"]
  unanswerable: ["Do you disassemble furniture?", "Do you take furniture apart?", "do u buy furniture", "I need a trampoline assembled"]
- entries:
  - question: "What is the surcharge for a building with no lift?"
    answer: "Twenty per floor."
    asked: ["What is the surcharge for a building without a lift?", "My building has no elevator, what's the surcharge?", "no lift surchage?", "What's the extra charge if there isn't a lift?"]
  unanswerable: ["What is the surcharge for a building with a lift?", "My building has an elevator, what's the surcharge?", "no parking surchage?", "What is the surcharge for a building with a narrow drive?"]
- entries:
  - question: "How should I pack fragile items?"
    answer: "Wrap each in two layers of bubble wrap."
    asked: ["How should I pack breakable items?", "how to pack fragil stuff", "How do I box up delicate items?", "Fragile items, how should they be packed?"]
  unanswerable: ["How should I pack non-fragile items?", "How should I unpack fragile items?", "how to pack frozen stuff", "How do I insure delicate items?"]
- entries:
  - question: "What is the heaviest item you will move?"
    answer: "Up to 300 kg."
    asked: ["What's the most an item you move can weigh?", "heavyest item you'll move?", "What is the heaviest thing you can move?", "Tell me the heaviest item you move"]
  unanswerable: ["What is the lightest item you will move?", "Which heavy items won't you move?", "longest item you'll move?", "What is the heaviest item you will store?"]
- entries:
  - question: "How do I subscribe to the newsletter?"
    answer: "Enter your email in the footer."
    asked: ["How do I sign up for the newsletter?", "subscibe to newsletter how", "I don't want to miss the newsletter, how do I subscribe?", "I'd like to get the newsletter"]
  unanswerable: ["How do I unsubscribe from the newsletter?", "I subscribed to the newsletter but never get it", "subscibe to the podcast how", "I'd like to write for the newsletter"]
- entries:
  - question: "Which articles are free?"
    answer: "Weather and breaking news."
    asked: ["Which articles cost nothing?", "Which articles don't I have to pay for?", "wich articles r free", "What articles are free to read?"]
  unanswerable: ["Which articles are paid?", "Which articles aren't free?", "wich puzzles r free", "What articles are archived?"]
- entries:
  - question: "How do I make the text larger?"
    answer: "Tap the big A."
    asked: ["How do I enlarge the text?", "make text biger how", "I want larger text in the app", "How can I increase the text size?"]
  unanswerable: ["How do I make the text smaller?", "How can I decrease the text size?", "make photos biger how", "How do I make the text bolder?"]
- entries:
  - question: "Is there a plan without ads?"
    answer: "Yes, Premium."
    asked: ["Is there an ad-free plan?", "Is there a plan with no adverts?", "plan w/o ads?", "I don't want ads, is there a plan for that?"]
  unanswerable: ["Is there a plan with ads?", "I don't mind ads, is there a cheaper plan?", "plan w/o sport?", "Is there a plan without a contract?"]
- entries:
  - question: "How do I suspend paper delivery?"
    answer: "Enter your away dates online."
    asked: ["How do I pause paper delivery?", "suspend paper delivry how", "I need paper delivery suspended for 2 weeks", "How do I put paper delivery on hold?"]
  unanswerable: ["How do I restart paper delivery?", "I suspended paper delivery but it keeps coming", "suspend digital access how", "How do I redirect paper delivery?"]
- entries:
  - question: "Where is parking permitted overnight?"
    answer: "On levels 4 and 5."
    asked: ["Where is overnight parking allowed?", "where can i park over night", "Where is parking overnight not prohibited?", "Where may I park overnight?"]
  unanswerable: ["Where is parking prohibited overnight?", "where cant i park over night", "Where is camping permitted overnight?", "Where is parking permitted by day?"]
- entries:
  - question: "The barrier won't go up, what do I do?"
    answer: "Press Help and we will raise it."
    asked: ["The barrier doesn't lift, what do I do?", "barier wont go up", "The barrier stays down, what do I do?", "What do I do if the barrier won't open?"]
  unanswerable: ["The barrier won't go down, what do I do?", "The barrier stays up, what do I do?", "lift wont go up", "The barrier scratched my car, what do I do?"]
- entries:
  - question: "How much is a covered space?"
    answer: "Ninety a month."
    asked: ["What does a covered space cost?", "how much for a coverd spot", "How much is a space with a roof?", "Price of a covered parking space?"]
  unanswerable: ["How much is an uncovered space?", "How much is a space with no roof?", "how wide is a coverd spot", "Price of a motorbike parking space?"]
- entries:
  - question: "What if I stay more than two hours?"
    answer: "Each extra hour costs three pounds."
    asked: ["What if I stay over two hours?", "staying longer than 2 hrs what happens", "What if my stay exceeds two hours?", "What happens if I park for more than two hours?"]
  unanswerable: ["What if I stay less than two hours?", "What if I stay no more than two hours?", "staying longer than 2 weeks what happens", "What if I wait more than two hours for a space?"]
- entries:
  - question: "How do I activate my parking permit?"
    answer: "Enter its code in the app."
    asked: ["How can I get my parking permit activated?", "activte parking permit how", "My parking permit isn't active yet, how do I activate it?", "I need to activate my new parking permit"]
  unanswerable: ["How do I deactivate my parking permit?", "I activated my parking permit and it doesn't work", "activte gift card how", "I need to transfer my new parking permit"]
- entries:
  - question: "How do I inflate the paddleboard?"
    answer: "Pump it to 15 psi."
    asked: ["How do I pump up the paddleboard?", "inflate padleboard how", "How do I blow up the paddleboard?", "I don't know how to inflate the paddleboard"]
  unanswerable: ["How do I deflate the paddleboard?", "I inflated the paddleboard and it won't hold air", "inflate life jacket how", "How do I steer the paddleboard?"]
- entries:
  - question: "When is high tide?"
    answer: "See the blue column of the tide board."
    asked: ["What time is high tide?", "wen is high tide", "When is the tide highest?", "When's high tide today?"]
  unanswerable: ["When is low tide?", "When is the tide lowest?", "wen is high season", "When's sunset today?"]
- entries:
  - question: "Can non-swimmers join the kayak tour?"
    answer: "Yes, in a tandem with a guide."
    asked: ["Can people who can't swim join the kayak tour?", "I don't swim, can I join the kayak tour?", "non swimers on kayak tour ok?", "May non-swimmers take the kayak trip?"]
  unanswerable: ["Can swimmers join the kayak tour?", "I swim well, can I join the kayak tour?", "non swimers on diving course ok?", "Can toddlers join the kayak tour?"]
- entries:
  - question: "How long is the trip upstream?"
    answer: "Three hours."
    asked: ["How long does the upstream trip take?", "how long is trip up stream", "How long is the trip against the current?", "What's the duration of the trip upriver?"]
  unanswerable: ["How long is the trip downstream?", "How long is the trip with the current?", "how much is trip up stream", "How long is the footpath upstream?"]
- entries:
  - question: "What does a guided tour cost?"
    answer: "Fifty per person."
    asked: ["How much is a tour with a guide?", "guided tour cots?", "What's the price of a guided tour?", "What does a guided trip cost?"]
  unanswerable: ["What does an unguided tour cost?", "How much is a tour without a guide?", "guided tour length?", "What does a guided fishing week cost?"]
- entries:
  - question: "Which income is taxable?"
    answer: "Wages, rent and interest."
    asked: ["Which income gets taxed?", "wich income is taxible", "What income do I pay tax on?", "I don't understand which income is taxable"]
  unanswerable: ["Which income is non-taxable?", "Which income is exempt from tax?", "wich gifts are taxible", "What goods do I pay tax on?"]
- entries:
  - question: "I owe you tax, how is it paid?"
    answer: "By bank transfer to our account."
    asked: ["I owe tax, how do I pay it?", "i owe u tax how to pay", "How is the tax I owe you paid?", "I owe you 400 in tax, how is it paid?"]
  unanswerable: ["You owe me tax, how is it paid?", "I owe you no tax, how do I prove it?", "i owe u a form how to send", "I owe the city a fine, how is it paid?"]
- entries:
  - question: "What happens if I don't file a return?"
    answer: "You are fined 100."
    asked: ["What happens if I fail to file a return?", "what if i never file a retrun", "What happens if no return is filed?", "What if I skip filing a return?"]
  unanswerable: ["What happens when I file a return?", "What happens if I file a return twice?", "what if i dont sign a retrun", "What happens if I don't keep receipts?"]
- entries:
  - question: "How do married couples file?"
    answer: "Together, on form J."
    asked: ["How do spouses file?", "how do maried couples file", "We are married, how do we file?", "How should a married couple file taxes?"]
  unanswerable: ["How do unmarried couples file?", "We aren't married, how do we file?", "how do companies file", "How do divorced couples file?"]
- entries:
  - question: "How do I report a profit on shares?"
    answer: "In box 7, Gains."
    asked: ["How do I declare a gain on shares?", "report proffit on shares how", "I made a profit on shares, how do I report it?", "Where's a profit on shares reported?"]
  unanswerable: ["How do I report a loss on shares?", "I made no profit on shares, what do I report?", "report proffit on a house how", "How do I report a dividend on shares?"]
- entries:
  - question: "How do I make the coffee stronger?"
    answer: "Press the bean button until three beans show."
    asked: ["How do I get stronger coffee?", "The coffee isn't strong enough", "make cofee stronger how", "How do I make the coffee less weak?"]
  unanswerable: ["How do I make the coffee weaker?", "The coffee is too strong", "make cofee hotter how", "How do I make the steam stronger?"]
- entries:
  - question: "How do I set a finer grind?"
    answer: "Turn the wheel towards 1."
    asked: ["How do I grind finer?", "set finer grnd how", "I want a finer grind for espresso", "How can I make the grind finer?"]
  unanswerable: ["How do I set a coarser grind?", "How can I make the grind less fine?", "set a timer how", "I want a quieter grind for mornings"]
- entries:
  - question: "How do I empty the water tank?"
    answer: "Run the Drain programme."
    asked: ["How do I drain the water tank?", "emty water tank how", "I can't see how to empty the water tank", "How is the water tank emptied?"]
  unanswerable: ["How do I fill the water tank?", "I emptied the water tank and now it won't start", "emty drip tray how", "How do I replace the water tank?"]
- entries:
  - question: "Why is there no foam on my milk?"
    answer: "The frother nozzle is blocked."
    asked: ["Why doesn't my milk foam?", "no foam on milk why", "Why is my milk coming out without foam?", "Why is my milk flat and foamless?"]
  unanswerable: ["Why is there so much foam on my milk?", "Why is there foam on my milk?", "no crema on espresso why", "Why is there no heat in my milk?"]
- entries:
  - question: "Which capsules are decaffeinated?"
    answer: "The red ones."
    asked: ["Which capsules have no caffeine?", "wich pods are decaf", "Which capsules are caffeine-free?", "What are the decaffeinated capsules?"]
  unanswerable: ["Which capsules are caffeinated?", "Which capsules are not decaf?", "wich pods are compostable", "Which teas are decaffeinated?"]
