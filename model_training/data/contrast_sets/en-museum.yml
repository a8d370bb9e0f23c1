# Model-written and model-labelled: Aldermoor Museum, a fictional museum.
- entries:
  - question: "How much is an adult ticket?"
    answer: "£14."
    asked: ["What's the entry fee for a grown-up?", "What does full-price adult admission cost?", "1 adult how much"]
  - question: "How much is a child ticket?"
    answer: "£6."
    asked: ["What's the admission price for kids?", "What do I pay to get my nine-year-old in?", "kid entry price pls"]
  unanswerable: ["My adult ticket won't scan", "Can I sell my child ticket back to you?", "How much is a parking ticket?", "What's the adult entry fee at the Louvre?", "How much is a family ticket?"]
- entries:
  - question: "Can I take photos in the galleries?"
    answer: "Yes, without flash."
    asked: ["Is photography permitted inside?", "May I snap pictures of the exhibits?", "pics ok? no flash"]
  - question: "Can I sketch in the galleries?"
    answer: "Yes, in pencil."
    asked: ["Is drawing the exhibits permitted?", "May I bring a sketchbook and copy the paintings?", "ok to draw in there"]
  unanswerable: ["I don't want to appear in your publicity photos", "Can your staff take a photo of me?", "Can I eat in the galleries?", "Is photography permitted in the Sistine Chapel?", "do u sell a2 prints"]
- entries:
  - question: "When does the Viking exhibition open?"
    answer: "On 3 March."
    asked: ["What's the first day of the Viking show?", "From what date can I see the Vikings?", "viking exhib starts wen"]
  - question: "When does the Viking exhibition end?"
    answer: "On 30 August."
    asked: ["What's the final day of the Viking show?", "Until what date are the Vikings on display?", "dont wanna miss vikings, last day?"]
  unanswerable: ["Why isn't the longship in the Viking exhibition?", "Where does the Viking exhibition go afterwards?", "When does the new restaurant open?", "What's the final day of York's Viking festival?", "When does the Roman exhibition end?"]
- entries:
  - question: "How do I donate an object to the museum?"
    answer: "Email photos to the curators."
    asked: ["I'd like to give you an antique for your collection", "What's the process for gifting an artefact?", "wanna give u grandads medals how"]
  - question: "How do I donate money to the museum?"
    answer: "Use the Support us page."
    asked: ["Where can I make a financial gift?", "I'd like to contribute some cash to support you", "wanna give u £50 how"]
  unanswerable: ["I don't want my name on the donor wall", "How do I get back an object I donated?", "How do I donate my spare ticket?", "Where can I make a financial gift to Oxfam?", "is a gift over £10000 tax deductible"]
- entries:
  - question: "What does Friend membership include?"
    answer: "Free entry for one."
    asked: ["What are the benefits of the basic Friend tier?", "What do I get as a standard Friend?", "friend membership perks?"]
  - question: "What does Friend Plus membership include?"
    answer: "Free entry for two and previews."
    asked: ["Which perks come with Friend Plus?", "If I join at Friend Plus level, what do I receive?", "friend plus gets u wat"]
  unanswerable: ["I don't want my Friend membership renewed", "How do I downgrade from Friend Plus?", "What does the birthday party package include?", "Which perks come with Tate membership?", "What does Patron membership include?"]
- entries:
  - question: "Is the audio guide available in French?"
    answer: "Yes."
    asked: ["Can I listen to the audio tour in French?", "My guest from Paris needs French audio commentary", "french audioguide?"]
  - question: "Is the audio guide available in Korean?"
    answer: "No."
    asked: ["Does the audio tour have a Korean option?", "I need the headset commentary in Korean", "mum has no english, korean audio guide?"]
  unanswerable: ["My audio guide won't play", "Can I record a French translation for you?", "Is the floor map available in French?", "Does the Prado have a Korean audio tour?", "Is the audio guide available in Polish?"]
- entries:
  - question: "Where can I leave my coat?"
    answer: "In the basement cloakroom."
    asked: ["Is there somewhere to hang up my jacket?", "I'd rather not carry my overcoat around, where does it go?", "coat check where"]
  - question: "Where can I leave my bicycle?"
    answer: "At the racks in the courtyard."
    asked: ["Is there somewhere to lock up a bike?", "I'm cycling over and need a place to park", "bike racks where"]
  unanswerable: ["The coat you gave me back isn't mine", "Where can I borrow a bicycle?", "Where can I leave my dog?", "Can I lock up a bike at the railway station?", "will a 30kg suitcase fit in a locker"]
- entries:
  - question: "What time does the guided tour start?"
    answer: "At 11:00 daily."
    asked: ["When does the guide set off each day?", "At what hour is the guided walk round?", "tour is at wat time"]
  - question: "Where does the guided tour start?"
    answer: "Under the whale skeleton."
    asked: ["What's the meeting point for the tour?", "Which spot should I go to for the guided walk?", "cant find tour meetup spot"]
  unanswerable: ["The tour guide never turned up", "Where does the guided tour finish?", "What time does the film start?", "What's the meeting point for the city bus tour?", "can u do a private tour for 35"]
- entries:
  - question: "Are you open on Mondays?"
    answer: "No."
    asked: ["Can I visit on a Monday?", "Do the galleries admit people on Mondays?", "open mon?"]
  - question: "Are you open on Sundays?"
    answer: "Yes, 10 to 5."
    asked: ["Is Sunday a visiting day?", "We'd like to come on Sunday, will you be open?", "cant do sat, u open sun?"]
  unanswerable: ["I can't volunteer on Mondays any more", "Is it less crowded on Sundays?", "Is street parking free on Sundays?", "Can I visit the zoo on a Monday?", "Are you open on Wednesdays?"]
- entries:
  - question: "Can I leave and re-enter on the same ticket?"
    answer: "Yes, on the same day."
    asked: ["If I step out for lunch, can I come back in?", "Is same-day readmission allowed?", "pop out 1 hr n get back in ok?"]
  - question: "Can I give my ticket to someone else?"
    answer: "Yes, if unused."
    asked: ["Are tickets transferable?", "May my sister go in my place with my booking?", "cant go, can my mate ben use my tkt"]
  unanswerable: ["My ticket email never arrived", "Can I get a refund on my ticket?", "Can I give my membership card to someone else?", "Is readmission allowed at Wembley?", "can i buy 15 tickets in one order"]
- entries:
  - question: "How do I book a school visit?"
    answer: "Use the Schools form."
    asked: ["How can I arrange to bring my class?", "I'm a teacher planning a pupils' trip to you", "year 4 trip how 2 book"]
  - question: "How do I cancel a school visit?"
    answer: "Email the learning team."
    asked: ["How can I call off our class trip?", "Our pupils are no longer coming, who do I tell?", "school trip not happening, drop our booking"]
  unanswerable: ["Our school visit invoice isn't right", "Can the museum visit our school instead?", "How do I book a wedding?", "How can I take my class to Legoland?", "how many adults needed per 30 pupils"]
- entries:
  - question: "Which floor are the dinosaurs on?"
    answer: "The ground floor."
    asked: ["Where in the building is the dinosaur gallery?", "What level do I need for the T. rex?", "dinos where"]
  - question: "Which floor are the mummies on?"
    answer: "The second floor."
    asked: ["Where do I find the Egyptian mummies?", "What level is the mummy display?", "cant find mummys wich floor"]
  unanswerable: ["I don't think mummies should be displayed", "Where did the dinosaurs come from?", "Which floor are the toilets on?", "What level are the British Museum's mummies on?", "are the mummies over 3000 yrs old"]
- entries:
  - question: "Can I borrow a wheelchair?"
    answer: "Yes, at the front desk."
    asked: ["Do you lend wheelchairs to visitors?", "My father will need the loan of a wheelchair", "spare wheelchair for nan?"]
  - question: "Can I borrow a pushchair?"
    answer: "No."
    asked: ["Do you have strollers on loan?", "We left the buggy at home, could you lend one?", "no pram w us, u got 1 we can use"]
  unanswerable: ["I don't need the wheelchair I reserved", "Can I donate a pushchair?", "Can I borrow an umbrella?", "Does Heathrow lend wheelchairs?", "will a 90cm double buggy fit the lift"]
- entries:
  - question: "Does the cafe have vegan food?"
    answer: "Yes."
    asked: ["Are there plant-based dishes in your cafe?", "I eat no animal products, can I get lunch there?", "vegan options in cafe?"]
  - question: "Does the cafe have gluten-free food?"
    answer: "Yes, soups and cakes."
    asked: ["Can a coeliac eat at your cafe?", "Is anything on the menu made without gluten?", "cant have gluten, anything 4 me in cafe"]
  unanswerable: ["My vegan wrap wasn't fresh", "Can I supply gluten-free cakes to your cafe?", "Does the cafe have high chairs?", "Are there plant-based dishes at Nando's?", "Does the cafe have halal food?"]
- entries:
  - question: "How old must children be for the sleepover?"
    answer: "At least seven."
    asked: ["What's the minimum age for the overnight event?", "Is a five-year-old too young to sleep over?", "mia is 6 can she do the sleepover"]
  - question: "What should we bring to the sleepover?"
    answer: "A sleeping bag and torch."
    asked: ["What's the packing list for the overnight event?", "Which things do we need for our night at the museum?", "sleepover wat 2 pack"]
  unanswerable: ["We can't make the sleepover, is it refundable?", "What do children get to take home from the sleepover?", "How old must children be for the pottery class?", "What's the packing list for Scout camp?", "can we sleep over 2 nights running"]
- entries:
  - question: "How do I apply to volunteer?"
    answer: "Complete the Volunteer form."
    asked: ["Where do I sign up to help out unpaid?", "I'd like to give some free time to the museum", "wanna volunteer how"]
  - question: "How do I apply for a paid job?"
    answer: "See our Careers page."
    asked: ["Where do I send an application for salaried work?", "I'm looking for employment at the museum", "not volunteering, want a real job w u, how"]
  unanswerable: ["Why wasn't my job application successful?", "How do I resign as a volunteer?", "How do I apply for a research grant?", "Where do I sign up to help at the food bank?", "is the pay over £15 an hour"]
