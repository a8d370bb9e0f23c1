# Model-written and model-labelled: minimal edits of questions to fictional organizations.
- entries:
  - question: "Where do I borrow a laptop?"
    answer: "At the second-floor desk."
    asked: ["Where can I get a loan laptop?", "were do i borow a laptop", "I can't find where to borrow a laptop", "Where do I borrow a laptop for my essay?"]
  unanswerable: ["Where do I return a laptop?", "Where do I donate a laptop?", "were do i borow a projector", "Where do I borrow a wheelchair for my visit?"]
- entries:
  - question: "Can I print without a library card?"
    answer: "Yes, buy a guest pass."
    asked: ["Can I print with no library card?", "I don't have a library card, can I print?", "can i print w/o a libary card", "Can I print 5 pages without a library card?"]
  unanswerable: ["Can I print with a library card?", "I have a library card, how do I print?", "can i borrow without a libary card", "Can I print without paying?"]
- entries:
  - question: "What is the maximum loan period?"
    answer: "Six weeks."
    asked: ["What is the longest loan period?", "max loan period?", "What's the maximum lending period?", "Tell me the maximum loan period please"]
  unanswerable: ["What is the minimum loan period?", "shortest loan period?", "What's the maximum late fee?", "Tell me the maximum hold period please"]
- entries:
  - question: "Which rooms allow talking?"
    answer: "Rooms 3 and 4."
    asked: ["Which rooms permit talking?", "In which rooms is talking not banned?", "wich rooms alow talking", "Talking is allowed in which rooms?"]
  unanswerable: ["Which rooms forbid talking?", "In which rooms is talking not allowed?", "wich rooms alow eating", "Which rooms allow filming?"]
- entries:
  - question: "How do I turn on due date reminders?"
    answer: "Tick Remind Me in your profile."
    asked: ["How do I enable due date reminders?", "I want due date reminders on", "how to turn on due date remindrs", "How do I switch on the due date reminders?"]
  unanswerable: ["How do I turn off due date reminders?", "I don't want due date reminders", "how to turn on event remindrs", "I turned on due date reminders and get none"]
- entries:
  - question: "Which is the warmest pool?"
    answer: "The teaching pool, at 32 degrees."
    asked: ["Which pool is warmest?", "Which is the hottest pool?", "warmest pool is wich one", "Which is the warmest pool? My son is 4"]
  unanswerable: ["Which is the coolest pool?", "Which is the least warm pool?", "deepest pool is wich one", "Which is the warmest sauna?"]
- entries:
  - question: "How do I lock my locker?"
    answer: "Close it and press C, then four digits."
    asked: ["How can I lock the locker?", "I don't know how to lock my locker", "how do i lok my locker", "How do I lock locker 52?"]
  unanswerable: ["How do I unlock my locker?", "I can't get my locker open", "how do i lock my bike", "How do I rent my locker?"]
- entries:
  - question: "What do non-members pay for a swim?"
    answer: "Seven pounds."
    asked: ["How much is a swim for non-members?", "I'm not a member, what do I pay for a swim?", "what do non members pay to swim", "What do people without membership pay for a swim?"]
  unanswerable: ["What do members pay for a swim?", "I'm a member, what do I pay for a swim?", "what do non members pay to park", "What do non-members pay for a lesson?"]
- entries:
  - question: "When does the water slide open?"
    answer: "At 10 am."
    asked: ["What time does the water slide open?", "when dose the waterslide open", "The water slide opens when?", "When does the water slide start running?"]
  unanswerable: ["When does the water slide close?", "when dose the waterslide stop", "The diving board opens when?", "When does the steam room open?"]
- entries:
  - question: "What happens if my child passes the swim test?"
    answer: "They move up to stage 2."
    asked: ["What if my kid passes the swim test?", "My child passed the swim test, what now?", "what happens if my child pases swim test", "What happens once my child has passed the swim test?"]
  unanswerable: ["What happens if my child fails the swim test?", "My child didn't pass the swim test, what now?", "what happens if my child misses swim test", "What happens if I pass the lifeguard test?"]
- entries:
  - question: "Which breads are gluten-free?"
    answer: "The buckwheat and rice loaves."
    asked: ["Which breads have no gluten?", "Which breads don't contain gluten?", "gluten free breads, wich ones", "Which of your breads are without gluten?"]
  unanswerable: ["Which breads have gluten?", "Which breads aren't gluten-free?", "salt free breads, wich ones", "Which of your cakes are gluten-free?"]
- entries:
  - question: "How do I add a message to my cake?"
    answer: "Type it in the Inscription box."
    asked: ["How do I put a message on my cake?", "I can't see how to add a message to my cake", "add mesage to cake how", "I'd like to add a message to my birthday cake"]
  unanswerable: ["How do I remove a message from my cake?", "I'd like no message on my cake", "add photo to cake how", "How do I add a tier to my cake?"]
- entries:
  - question: "How much is a sliced loaf?"
    answer: "Three pounds twenty."
    asked: ["What does a sliced loaf cost?", "how much for a slised loaf", "Price of a sliced loaf?", "How much is one sliced loaf, please?"]
  unanswerable: ["How much is an unsliced loaf?", "how much for a loaf not sliced", "Price of a sliced cake?", "How much are a dozen rolls?"]
- entries:
  - question: "How do I freeze your croissants?"
    answer: "Bag them airtight on the day you buy them."
    asked: ["How should I freeze the croissants?", "how to freez your croissants", "I bought 6 croissants, how do I freeze them?", "Best way to freeze your croissants?"]
  unanswerable: ["How do I thaw your croissants?", "how to defrost your croissants", "I bought 6 eclairs, how do I freeze them?", "How do I bake your croissants?"]
- entries:
  - question: "What is the earliest pickup time?"
    answer: "6:30 am."
    asked: ["How early can I pick up?", "whats the earliest pick up time", "What is the first pickup time?", "What is the earliest collection time?"]
  unanswerable: ["What is the latest pickup time?", "whats the last pick up time", "What is the earliest delivery time?", "What is the busiest pickup time?"]
- entries:
  - question: "What should my dog eat before surgery?"
    answer: "Nothing after midnight."
    asked: ["What can my dog eat prior to surgery?", "Not sure what my dog should eat before surgery", "what shud my dog eat b4 surgery", "Before surgery, what should my dog eat?"]
  unanswerable: ["What should my dog eat after surgery?", "what shud my dog eat post surgery", "What should my rabbit eat before surgery?", "Before vaccination, what should my dog eat?"]
- entries:
  - question: "My cat is not eating, what should I do?"
    answer: "Book a same-day appetite check."
    asked: ["My cat won't eat, what should I do?", "My cat refuses food, what should I do?", "cat stopped eating what do i do", "My cat is off her food, what should I do?"]
  unanswerable: ["My cat is overeating, what should I do?", "My cat won't stop eating, what should I do?", "cat not peeing what do i do", "My snake is not eating, what should I do?"]
- entries:
  - question: "How much is neutering a male cat?"
    answer: "Sixty pounds."
    asked: ["What does neutering a male cat cost?", "How much is neutering a tomcat?", "how much to nueter a male cat", "How much is castrating a male cat?"]
  unanswerable: ["How much is neutering a female cat?", "How much is neutering a cat that isn't male?", "how much to nueter a male dog", "How much is microchipping a male cat?"]
- entries:
  - question: "How do insured pets get billed?"
    answer: "We invoice the insurer directly."
    asked: ["How are pets with insurance billed?", "My pet is insured, how do I get billed?", "how do insured pets get biled", "I don't get how insured pets are billed"]
  unanswerable: ["How do uninsured pets get billed?", "My pet isn't insured, how do I get billed?", "how do insured pets get referred", "How do stray pets get billed?"]
- entries:
  - question: "How do I help my dog lose weight?"
    answer: "Cut portions by a tenth."
    asked: ["How do I help my dog slim down?", "how to help my dog loose weight", "I want to help my dog lose some weight", "How can I help my beagle lose weight?"]
  unanswerable: ["How do I help my dog gain weight?", "how to stop my dog losing weight", "I want to help my parrot lose some weight", "How do I help my dog lose fleas?"]
- entries:
  - question: "Which films have subtitles?"
    answer: "Those marked ST."
    asked: ["Which movies are subtitled?", "I can't tell which films have subtitles", "wich films have subs", "Which films come with subtitles?"]
  unanswerable: ["Which films have no subtitles?", "Which movies are unsubtitled?", "wich films have audio description", "Which trailers have subtitles?"]
- entries:
  - question: "What snacks can't I bring in?"
    answer: "Hot food and nuts."
    asked: ["What snacks are banned?", "What snacks am I not allowed to bring in?", "what snacks cant i bring", "Which snacks are forbidden inside?"]
  unanswerable: ["What snacks can I bring in?", "What snacks are allowed?", "what bags cant i bring", "What drinks can't I bring in?"]
- entries:
  - question: "How do I upgrade my seat?"
    answer: "Choose Upgrade and pay the difference."
    asked: ["How can I get a seat upgrade?", "how do i upgarde my seat", "I want to upgrade my seat for tonight", "How do I move up to a better seat?"]
  unanswerable: ["How do I downgrade my seat?", "how do i undo my seat upgrade", "I want to upgrade my popcorn for tonight", "How do I find my seat?"]
- entries:
  - question: "What is the weekday ticket price?"
    answer: "Eight pounds."
    asked: ["How much is a weekday ticket?", "weekday tiket price?", "What is the ticket price Monday to Friday?", "What's the price of a ticket on weekdays?"]
  unanswerable: ["What is the weekend ticket price?", "What is the ticket price except on weekdays?", "weekday parking price?", "What is the weekday screen hire price?"]
- entries:
  - question: "Where is the entrance to screen 2?"
    answer: "Left of the kiosk."
    asked: ["Where is the way in to screen 2?", "I can't find the entrance to screen 2", "screen 2 entrance where", "Where's the entrance for screen two?"]
  unanswerable: ["Where is the exit from screen 2?", "screen 2 way out where", "Where is the entrance to screen 7?", "I can't find the entrance to the car park"]
- entries:
  - question: "What goes in the green bin?"
    answer: "Grass and leaves."
    asked: ["What can I put in the green bin?", "wat goes in green bin", "What belongs in the green bin?", "I don't know what goes in the green bin"]
  unanswerable: ["What doesn't go in the green bin?", "What must never go in the green bin?", "wat goes in blue bin", "What goes in the green food caddy?"]
- entries:
  - question: "My bin was not emptied, what now?"
    answer: "Report it and we return within two days."
    asked: ["My bin wasn't collected, what now?", "Nobody emptied my bin, what now?", "you missed my bin what now", "My bin was left unemptied, what do I do?"]
  unanswerable: ["My bin was emptied, where do I put it now?", "My bin was emptied by mistake, what now?", "my bin was stolen what now", "My bin was not delivered, what now?"]
- entries:
  - question: "How do I get a bigger bin?"
    answer: "Order the 360-litre bin online."
    asked: ["How do I get a larger bin?", "My bin isn't big enough, how do I get a bigger one?", "how to get a biger bin", "I need a bigger bin"]
  unanswerable: ["How do I get a smaller bin?", "My bin is too big, how do I get a littler one?", "how to get a bigger bin lid", "I need a cleaner bin"]
- entries:
  - question: "Where do I take hazardous waste?"
    answer: "To the sealed depot on Mill Lane."
    asked: ["Where do I bring dangerous waste?", "where to take hazardus waste", "Where can hazardous waste be dropped off?", "I have hazardous waste, where do I take it?"]
  unanswerable: ["Where do I take non-hazardous waste?", "where to take harmless waste", "Where can garden waste be dropped off?", "I have textile waste, where do I take it?"]
- entries:
  - question: "When do summer collections start?"
    answer: "On 1 April."
    asked: ["When do summer collections begin?", "summer colections start when", "What date do the summer collections start?", "When do summer pickups start?"]
  unanswerable: ["When do summer collections end?", "winter colections start when", "When are there no summer collections?", "When do Christmas tree collections start?"]
- entries:
  - question: "How do I raise the saddle?"
    answer: "Open the clamp and pull it up."
    asked: ["How do I make the saddle higher?", "how do i raise the seat", "I can't work out how to raise the saddle", "How do I raise the saddle by 3 cm?"]
  unanswerable: ["How do I lower the saddle?", "how do i stop the saddle rising", "I can't work out how to raise the handlebars", "How do I clean the saddle?"]
- entries:
  - question: "Can I rent a bike without the app?"
    answer: "Yes, tap a bank card at the dock."
    asked: ["Can I hire a bike with no app?", "I don't have the app, can I rent a bike?", "rent bike w/o the app?", "Is renting a bike possible without your app?"]
  unanswerable: ["Can I rent a bike with the app?", "I have the app, how do I rent a bike in it?", "rent bike w/o a deposit?", "Can I report a bike without the app?"]
- entries:
  - question: "What do I do if the dock is full?"
    answer: "Press More Time and ride to the next one."
    asked: ["What if the dock has no free spaces?", "dock is full what do i do", "The dock is completely full, what now?", "What should I do when a dock is full?"]
  unanswerable: ["What do I do if the dock is empty?", "dock has no bikes what do i do", "The dock is vandalised, what now?", "What do I do if the basket is full?"]
- entries:
  - question: "How do I pause my ride?"
    answer: "Tap Hold in the app."
    asked: ["How can I put my ride on hold?", "how do i puase my ride", "I want to pause my ride for 10 minutes", "How do I pause a ride?"]
  unanswerable: ["How do I resume my ride?", "how do i unpause my ride", "I want to pause my membership for 10 days", "How do I rate my ride?"]
- entries:
  - question: "What does an electric bike cost per hour?"
    answer: "Six euros."
    asked: ["How much is an e-bike per hour?", "electric bike cost per hr?", "What's the hourly cost of an electric bike?", "What does an electric bicycle cost an hour?"]
  unanswerable: ["What does a non-electric bike cost per hour?", "What does a bike with no motor cost per hour?", "electric bike cost per week?", "What does an electric scooter cost per hour?"]
- entries:
  - question: "How do I get trousers shortened?"
    answer: "Bring them in and we pin the hem."
    asked: ["How can I have my trousers made shorter?", "how do i get trousers shortend", "I need my trousers taken up", "How do I get 2 pairs of trousers shortened?"]
  unanswerable: ["How do I get trousers lengthened?", "I need my trousers let down", "how do i get curtains shortend", "How do I get trousers dyed?"]
- entries:
  - question: "Which stains can't you remove?"
    answer: "Bleach and old paint."
    asked: ["Which stains are you unable to remove?", "What stains won't come out?", "wich stains cant you remove", "Which stains are impossible to remove?"]
  unanswerable: ["Which stains can you remove?", "What stains will come out?", "wich smells cant you remove", "Which fabrics can't you clean?"]
- entries:
  - question: "How do I ask for starch on my shirts?"
    answer: "Tick Starch on the ticket."
    asked: ["How do I request starch on my shirts?", "I want my shirts starched", "how to ask for strach on shirts", "I don't see how to ask for starch on my shirts"]
  unanswerable: ["How do I ask for no starch on my shirts?", "I want my shirts unstarched", "how to ask for buttons on shirts", "How do I ask for hangers for my shirts?"]
- entries:
  - question: "Where do I drop off my laundry?"
    answer: "In the chute by the door."
    asked: ["Where do I hand in my laundry?", "where to drop of laundry", "Where can I leave my laundry?", "Where do I drop off 3 bags of laundry?"]
  unanswerable: ["Where do I pick up my laundry?", "where to collect laundry", "Where do I drop off my job application?", "Where do I pay for my laundry?"]
- entries:
  - question: "How do I collect with my receipt?"
    answer: "Scan its barcode at the counter."
    asked: ["How do I collect using my receipt?", "I have my receipt, how do I collect?", "how to colect with reciept", "How do I pick up with my receipt?"]
  unanswerable: ["How do I collect without my receipt?", "I lost my receipt, how do I collect?", "how to get a refund with reciept", "How do I collect with my driving licence?"]
- entries:
  - question: "Which animals can we feed?"
    answer: "The goats and ducks."
    asked: ["Which animals are we allowed to feed?", "wich animals can we feed", "What animals is it ok to feed?", "We don't know which animals we can feed"]
  unanswerable: ["Which animals can we not feed?", "Which animals is it forbidden to feed?", "wich animals can we ride", "Which animals can we adopt?"]
- entries:
  - question: "When are the lions awake?"
    answer: "Mostly around 4 pm."
    asked: ["When are the lions not asleep?", "when r the lions awake", "What time are the lions awake?", "When are the lions up and about?"]
  unanswerable: ["When are the lions asleep?", "When are the lions not awake?", "when r the owls awake", "When are the lions fed?"]
- entries:
  - question: "What is the price for under 12s?"
    answer: "Nine dollars."
    asked: ["How much for kids under 12?", "price for under twelves?", "What's the price for children younger than 12?", "What is the ticket price for under 12s?"]
  unanswerable: ["What is the price for over 12s?", "What's the price for children older than 12?", "price for over 65s?", "What is the lunch price for under 12s?"]
- entries:
  - question: "Which paths are not wheelchair accessible?"
    answer: "Only the cliff trail."
    asked: ["Which paths are inaccessible by wheelchair?", "Which paths can't a wheelchair use?", "paths not wheelchair accesible?", "Which paths are unsuitable for wheelchairs?"]
  unanswerable: ["Which paths are wheelchair accessible?", "Which paths can a wheelchair use?", "toilets not wheelchair accesible?", "Which paths are not lit?"]
- entries:
  - question: "Which bus goes from the station to the zoo?"
    answer: "Number 14, from stand B."
    asked: ["What bus runs from the station to the zoo?", "Which bus goes to the zoo from the station?", "bus station to zoo wich one", "I'm at the station, which bus goes to the zoo?"]
  unanswerable: ["Which bus goes from the zoo to the station?", "Which bus goes to the station from the zoo?", "bus airport to zoo wich one", "Which tram goes from the station to the zoo?"]
- entries:
  - question: "How do I make the room warmer?"
    answer: "Turn the dial clockwise."
    asked: ["How do I make the room hotter?", "The room isn't warm enough, how do I warm it?", "how to make room warmr", "How do I make the room less cold?"]
  unanswerable: ["How do I make the room cooler?", "How do I make the room less warm?", "how to make water warmr", "How do I make the room darker?"]
- entries:
  - question: "How do I enable holiday mode on the thermostat?"
    answer: "Hold the suitcase button until it lights."
    asked: ["How do I activate holiday mode on the thermostat?", "turn on thermostat holiday mode how", "I want to enable the thermostat's holiday mode", "How do I enable vacation mode on the thermostat?"]
  unanswerable: ["How do I disable holiday mode on the thermostat?", "I enabled holiday mode on the thermostat and nothing happened", "turn on thermostat boost mode how", "How do I enable holiday mode on the water softener?"]
- entries:
  - question: "The boiler pressure is too low, what do I do?"
    answer: "Open the filling valve until it reads 1.5 bar."
    asked: ["The boiler doesn't have enough pressure, what do I do?", "boiler presure too low help", "My boiler pressure has dropped too low, what now?", "What do I do about low boiler pressure?"]
  unanswerable: ["The boiler pressure is too high, what do I do?", "The boiler pressure won't go down, what do I do?", "shower presure too low help", "The boiler temperature is too low, what do I do?"]
- entries:
  - question: "Why won't the fan turn on?"
    answer: "Its fuse has probably blown."
    asked: ["Why doesn't the fan start?", "fan wont turn on why", "Why does the fan fail to turn on?", "Why does the fan stay off?"]
  unanswerable: ["Why won't the fan turn off?", "Why does the fan turn on?", "display wont turn on why", "Why won't the fan turn quietly?"]
- entries:
  - question: "What does the heating warranty cover?"
    answer: "Parts and labour."
    asked: ["What is covered by the heating warranty?", "what does heating waranty cover", "What does the heating guarantee include?", "I don't understand what the heating warranty covers"]
  unanswerable: ["What does the heating warranty not cover?", "What does the heating warranty exclude?", "what does heating waranty cost", "What does the roofing warranty cover?"]
