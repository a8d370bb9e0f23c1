# Model-written and model-labelled: minimal edits of questions to fictional organizations.
- entries:
  - question: "When does boarding begin on the ferry?"
    answer: "Forty minutes before sailing."
    asked: ["When does ferry boarding start?", "ferry bording begins when", "I don't know when boarding begins on the ferry", "When can we start boarding the ferry?"]
  unanswerable: ["When does boarding finish on the ferry?", "When does disembarking begin on the ferry?", "ferry dinner begins when", "When does boarding begin on the shuttle bus?"]
- entries:
  - question: "What is the fare without a vehicle?"
    answer: "Fifteen per foot passenger."
    asked: ["What is the fare with no vehicle?", "I'm not bringing a vehicle, what is the fare?", "fare w/o vehical?", "How much is the fare without a car?"]
  unanswerable: ["What is the fare with a vehicle?", "I'm bringing a vehicle, what is the fare?", "fare w/o a cabin?", "What is the check-in time without a vehicle?"]
- entries:
  - question: "Which cabins have a window?"
    answer: "Those on deck 7."
    asked: ["Which cabins come with a window?", "cabins with a windo?", "I'd like a cabin with a window, which ones?", "What cabins have windows?"]
  unanswerable: ["Which cabins lack a window?", "Which cabins are windowless?", "cabins with a bath?", "Which lounges have a window?"]
- entries:
  - question: "Where is the front lounge?"
    answer: "Deck 5, by the bow stairs."
    asked: ["Where is the forward lounge?", "front lounge wher", "I can't locate the front lounge", "Where do I find the lounge at the front?"]
  unanswerable: ["Where is the rear lounge?", "Where do I find the lounge at the back?", "front desk wher", "Where is the front lifeboat?"]
- entries:
  - question: "When is the sea calmest?"
    answer: "In June and July."
    asked: ["When is the sea smoothest?", "sea calmest wen", "When is the sea least rough?", "In which months is the sea calmest?"]
  unanswerable: ["When is the sea roughest?", "When is the sea least calm?", "sea warmest wen", "When is the port calmest?"]
- entries:
  - question: "How do I sharpen the chainsaw?"
    answer: "File each tooth at 30 degrees."
    asked: ["How do I make the chainsaw sharp?", "sharpen chainsaw how", "The chainsaw isn't sharp, how do I sharpen it?", "How is the chainsaw sharpened?"]
  unanswerable: ["How do I blunt the chainsaw for disposal?", "I sharpened the chainsaw and it still won't cut", "sharpen mower how", "How do I oil the chainsaw?"]
- entries:
  - question: "How do I extend the ladder?"
    answer: "Pull the rope until the hooks catch."
    asked: ["How do I make the ladder longer?", "extend lader how", "I need to extend the ladder to 5 m", "How does the ladder extend?"]
  unanswerable: ["How do I retract the ladder?", "How do I make the ladder shorter?", "extend the rental how", "How do I transport the ladder?"]
- entries:
  - question: "Which paint is for interior walls?"
    answer: "Silk Emulsion."
    asked: ["Which paint is for inside walls?", "paint for interor walls?", "What paint should I use on indoor walls?", "I'm not sure which paint is for interior walls"]
  unanswerable: ["Which paint is for exterior walls?", "Which paint is not for interior walls?", "paint for interor floors?", "Which filler is for interior walls?"]
- entries:
  - question: "What if I return the mixer dirty?"
    answer: "We charge 25 for cleaning."
    asked: ["What if I bring the mixer back dirty?", "What if I don't clean the mixer before returning it?", "returning mixer durty what happens", "What if I return the mixer unwashed?"]
  unanswerable: ["What if I return the mixer clean?", "What if I receive the mixer dirty?", "returning mixer late what happens", "What if I return the mixer broken?"]
- entries:
  - question: "How do I engage the drill's safety catch?"
    answer: "Slide the switch to the middle."
    asked: ["How do I put the drill's safety catch on?", "engage drill safty catch how", "I want to engage the safety catch on the drill", "How is the drill's safety catch engaged?"]
  unanswerable: ["How do I release the drill's safety catch?", "How do I disengage the drill's safety catch?", "engage saw safty catch how", "How do I engage the drill's hammer mode?"]
- entries:
  - question: "How do I report my child absent?"
    answer: "Call the office before 9."
    asked: ["How do I report that my child won't be in?", "report child absnet how", "My child is absent today, how do I report it?", "How do I tell you my kid is absent?"]
  unanswerable: ["How do I report my child present?", "My child was not absent, how do I fix the report?", "report child bullied how", "How do I report a teacher absent?"]
- entries:
  - question: "What must pupils wear for PE?"
    answer: "White shirt and navy shorts."
    asked: ["What do pupils have to wear for PE?", "what to ware for pe", "What are students required to wear for PE?", "I don't know what pupils must wear for PE"]
  unanswerable: ["What must pupils never wear for PE?", "What are students banned from wearing for PE?", "what to ware for chemistry", "What must parents sign for PE?"]
- entries:
  - question: "What do I do if my child got a place?"
    answer: "Confirm it within two weeks."
    asked: ["What do I do if my child was offered a place?", "my kid got a plase what now", "My child has got a place, what next?", "What should I do now that my child got a place?"]
  unanswerable: ["What do I do if my child got no place?", "What do I do if my child was denied a place?", "my kid got a detention what now", "What do I do if my child got a bursary?"]
- entries:
  - question: "When is the first day of term?"
    answer: "4 September."
    asked: ["What date is the first day of term?", "first day of trem?", "When does term have its first day?", "When's day one of term?"]
  unanswerable: ["When is the last day of term?", "What date is the final day of term?", "first day of exams?", "When is the first trip of term?"]
- entries:
  - question: "Which lunches contain no meat?"
    answer: "Monday's and Thursday's."
    asked: ["Which lunches are meatless?", "lunches w/o meat?", "Which lunches don't have any meat?", "Which lunches are meat-free?"]
  unanswerable: ["Which lunches contain meat?", "Which lunches aren't meat-free?", "lunches w/o egg?", "Which breakfasts contain no meat?"]
- entries:
  - question: "How do I go on duty in the driver app?"
    answer: "Slide the toggle to green."
    asked: ["How do I start my shift in the driver app?", "go on dutty in driver app how", "I want to go on duty in the driver app", "How can I set myself on duty in the driver app?"]
  unanswerable: ["How do I go off duty in the driver app?", "I went on duty in the driver app and get no jobs", "get paid in driver app how", "How do I go on duty in the courier app?"]
- entries:
  - question: "What if the driver cancels?"
    answer: "We find another at no charge."
    asked: ["What if my driver calls off the ride?", "driver canceled what now", "What happens when the driver cancels?", "What if the driver cancels after 5 minutes?"]
  unanswerable: ["What if the passenger cancels?", "What if the driver won't cancel?", "driver crashed what now", "What if the driver overcharges?"]
- entries:
  - question: "How do I compliment a driver?"
    answer: "Add a badge after the trip."
    asked: ["How do I praise a driver?", "complement a driver how", "I can't thank my driver enough, how do I compliment him?", "I'd like to compliment my driver"]
  unanswerable: ["How do I complain about a driver?", "How do I criticise a driver?", "complement a call agent how", "How do I phone a driver?"]
- entries:
  - question: "What is the daytime taxi rate?"
    answer: "Two per mile."
    asked: ["What is the taxi rate during the day?", "day time taxi rate?", "How much is a taxi in the daytime?", "What's the daytime rate for taxis?"]
  unanswerable: ["What is the night-time taxi rate?", "What is the taxi rate outside daytime?", "day time limo rate?", "What is the daytime taxi wait?"]
- entries:
  - question: "How do I book a shared ride?"
    answer: "Choose Pool."
    asked: ["How do I order a shared ride?", "book sharred ride how", "I don't mind sharing, how do I book a shared ride?", "I'd like a shared ride for one"]
  unanswerable: ["How do I book a private ride?", "I don't want a shared ride, how do I book?", "book sharred scooter how", "How do I leave a shared ride?"]
- entries:
  - question: "Which wines are sweet?"
    answer: "The Moscato and Sauternes."
    asked: ["Which of your wines taste sweet?", "wich wines r sweet", "What sweet wines do you have?", "Which wines are on the sweet side?"]
  unanswerable: ["Which wines are dry?", "Which wines are not sweet?", "wich ciders r sweet", "Which wines are organic?"]
- entries:
  - question: "Which wines should be chilled?"
    answer: "Whites and rosés."
    asked: ["Which wines should be served cold?", "wines to be chiled?", "Which wines need chilling?", "I never know which wines should be chilled"]
  unanswerable: ["Which wines should not be chilled?", "Which wines should be warmed?", "wines to be decanted?", "Which spirits should be chilled?"]
- entries:
  - question: "How do I uncork sparkling wine?"
    answer: "Hold the cork and twist the bottle."
    asked: ["How do I open sparkling wine?", "uncork sparkeling wine how", "How do I get the cork out of sparkling wine?", "How should fizzy wine be uncorked?"]
  unanswerable: ["How do I recork sparkling wine?", "How do I uncork still wine?", "store sparkeling wine how", "How do I uncork vintage port?"]
- entries:
  - question: "How do I get wine boxes more often?"
    answer: "Switch to fortnightly."
    asked: ["How do I get wine boxes more frequently?", "get wine boxs more often how", "I don't get wine boxes often enough", "I want my wine boxes more often"]
  unanswerable: ["How do I get wine boxes less often?", "I get wine boxes too often", "get invoices more often how", "How do I get wine boxes more cheaply?"]
- entries:
  - question: "Do you ship to every state except Utah?"
    answer: "Yes, Utah is the only exception."
    asked: ["Do you ship to all states but Utah?", "ship to evry state besides utah?", "Do you deliver to every state other than Utah?", "Apart from Utah, do you ship to every state?"]
  unanswerable: ["Do you ship to every state including Utah?", "Do you ship to no state except Utah?", "ship to evry country besides peru?", "Do you ship to every state except Texas?"]
- entries:
  - question: "How do I apply for a visa as an employed person?"
    answer: "Attach your employer's letter."
    asked: ["How do I apply for a visa as an employee?", "visa aplication when employed how", "I have a job, how do I apply for a visa?", "How does an employed person apply for a visa?"]
  unanswerable: ["How do I apply for a visa as an unemployed person?", "I have no job, how do I apply for a visa?", "visa aplication when retired how", "How do I apply for citizenship as an employed person?"]
- entries:
  - question: "Can I travel on an expired passport?"
    answer: "No, renew it first."
    asked: ["Can I travel on a passport that is no longer valid?", "travel on expierd passport?", "My passport has run out, can I travel on it?", "Can I travel on an out-of-date passport?"]
  unanswerable: ["Can I travel on an unexpired passport?", "My passport hasn't run out, can I travel on it?", "travel on emergency passport?", "Can I prove my age with an expired passport?"]
- entries:
  - question: "What must I declare when entering the country?"
    answer: "Food and cash over 10,000."
    asked: ["What do I have to declare on entering the country?", "what to declair entering the country", "What needs declaring when I come into the country?", "I'm unsure what I must declare when entering the country"]
  unanswerable: ["What must I declare when leaving the country?", "What needn't I declare when entering the country?", "what to pay entering the country", "What must I show when entering the embassy?"]
- entries:
  - question: "How much is a single-entry visa?"
    answer: "Sixty dollars."
    asked: ["How much is a visa for one entry?", "single entry viza cost", "What does a single-entry visa cost?", "What's the fee for a single-entry visa?"]
  unanswerable: ["How much is a multiple-entry visa?", "How much is a visa not limited to one entry?", "transit viza cost", "How long is a single-entry visa?"]
- entries:
  - question: "What if my application is incomplete?"
    answer: "We email a list of what is missing."
    asked: ["What if my application isn't complete?", "aplication incomplete what happens", "What if parts of my application are missing?", "What happens to an incomplete application?"]
  unanswerable: ["What if my application is complete?", "What if nothing in my application is missing?", "aplication refused what happens", "What if my vaccination is incomplete?"]
- entries:
  - question: "How do I zoom in on the camera?"
    answer: "Push the lever towards T."
    asked: ["How do I zoom closer with the camera?", "zoom in on camra how", "I can't work out how to zoom in on the camera", "How does the camera zoom in?"]
  unanswerable: ["How do I zoom out on the camera?", "I zoomed in on the camera and it won't focus", "zoom in on projector how", "How do I log in on the camera?"]
- entries:
  - question: "Why are my photos overexposed?"
    answer: "Exposure compensation is set to plus."
    asked: ["Why are my photos too bright?", "photos over exposed why", "My pictures are all overexposed, why?", "Why do my photos come out overexposed?"]
  unanswerable: ["Why are my photos underexposed?", "Why aren't my photos bright enough?", "photos grainy why", "Why are my photos upside down?"]
- entries:
  - question: "How do I mount the lens?"
    answer: "Align the dots and twist right."
    asked: ["How do I fit the lens on?", "mount the lense how", "How do I mount the 50 mm lens?", "I need to mount a lens"]
  unanswerable: ["How do I unmount the lens?", "I mounted the lens and it isn't recognised", "mount the flash how", "How do I wipe the lens?"]
- entries:
  - question: "How do I blur the background?"
    answer: "Use the widest aperture."
    asked: ["How do I make the background blurry?", "blur backround how", "I want the background out of focus", "How can I get a blurred background?"]
  unanswerable: ["How do I sharpen the background?", "I want the background in focus", "blur a face how", "How do I replace the background?"]
- entries:
  - question: "What warranty do used cameras have?"
    answer: "Six months."
    asked: ["What warranty do second-hand cameras have?", "used camera waranty?", "My camera wasn't new when you sold it, what warranty has it?", "What's the warranty on pre-owned cameras?"]
  unanswerable: ["What warranty do new cameras have?", "What warranty do unused cameras have?", "used tripod waranty?", "What discount do used cameras have?"]
- entries:
  - question: "How do I RSVP that I'm coming?"
    answer: "Click Attending in the invitation."
    asked: ["How do I reply that I will attend?", "rsvp that im comming how", "I wouldn't miss it, how do I RSVP yes?", "How do I RSVP that I'm coming on Saturday?"]
  unanswerable: ["How do I RSVP that I'm not coming?", "How do I reply that I can't attend?", "rsvp that im vegan how", "How do I RSVP that I'm coming late?"]
- entries:
  - question: "Where does the bride get ready?"
    answer: "In the Rose Suite."
    asked: ["Where can the bride get dressed?", "where dose bride get ready", "Which room does the bride get ready in?", "I'm the bride, where do I get ready?"]
  unanswerable: ["Where does the groom get ready?", "I'm not the bride, where do I get ready?", "where dose band get ready", "Where does the bride get photographed?"]
- entries:
  - question: "What is the dress code for formal evenings?"
    answer: "Black tie."
    asked: ["What should I wear on formal evenings?", "formal evning dress code", "What's the formal evening dress code?", "Tell me the dress code for formal nights"]
  unanswerable: ["What is the dress code for informal evenings?", "What shouldn't I wear on formal evenings?", "formal evning menu", "What is the dress code for themed evenings?"]
- entries:
  - question: "What if fewer guests come than booked?"
    answer: "You pay for the booked number."
    asked: ["What if less guests show up than booked?", "fewer gests than booked what happens", "What if not all the booked guests come?", "What if 10 fewer guests come than we booked?"]
  unanswerable: ["What if more guests come than booked?", "What if no guests come at all?", "fewer waiters than booked what happens", "What if guests come earlier than booked?"]
- entries:
  - question: "Can we hire the hall without catering?"
    answer: "Yes, dry hire is 900."
    asked: ["Can we hire the hall with no catering?", "We don't need catering, can we hire the hall?", "hall hire minus caterin?", "Can we rent just the hall, without catering?"]
  unanswerable: ["Can we hire the hall with catering?", "Can we hire catering without the hall?", "hall hire minus deposit?", "Can we hire the marquee without catering?"]
- entries:
  - question: "How do I start pension contributions?"
    answer: "Send form P1 to payroll."
    asked: ["How do I begin paying into my pension?", "start pention contributions how", "I haven't got round to it, how do I start pension contributions?", "I'd like to start contributing to my pension"]
  unanswerable: ["How do I halt pension contributions?", "I no longer want to make pension contributions", "start pention payouts how", "How do I trace pension contributions?"]
- entries:
  - question: "What happens if I retire early?"
    answer: "Your pension falls 4% for each year."
    asked: ["What happens if I take early retirement?", "retireing early what happens", "What if I retire 3 years early?", "What happens if I retire ahead of pension age?"]
  unanswerable: ["What happens if I retire late?", "What happens if I never retire?", "dying early what happens", "What happens if I retire abroad?"]
- entries:
  - question: "Which fund is the safest?"
    answer: "The Cash Fund."
    asked: ["Which fund is least risky?", "safest fund is wich", "I don't like risk, which fund is safest?", "What's your most secure fund?"]
  unanswerable: ["Which fund is the riskiest?", "Which fund is least safe?", "greenest fund is wich", "Which bank is the safest?"]
- entries:
  - question: "How does a fixed rate work?"
    answer: "It stays the same for the whole term."
    asked: ["How do fixed rates operate?", "how dose fixed rate work", "Explain how a fixed rate works", "I don't understand how a fixed rate works"]
  unanswerable: ["How does a variable rate work?", "How does a rate that isn't fixed work?", "how dose fixed fee work", "How does an exchange rate work?"]
- entries:
  - question: "What tax applies to money I put in?"
    answer: "None, you get 20% relief."
    asked: ["What tax applies to money I pay in?", "tax on mony i put in?", "What tax is there on money I contribute?", "Which tax applies to the money I put in each month?"]
  unanswerable: ["What tax applies to money I take out?", "What tax applies to money I don't put in?", "fees on mony i put in?", "What tax applies to money I inherit?"]
- entries:
  - question: "How do I mark an email as read?"
    answer: "Swipe it right."
    asked: ["How do I set an email to read?", "mark emial as read how", "I want to mark 20 emails as read", "How can an email be marked read?"]
  unanswerable: ["How do I mark an email as unread?", "How do I open an email without marking it read?", "mark emial as urgent how", "How do I mark a task as done?"]
- entries:
  - question: "How do I allowlist a sender?"
    answer: "Add them to Safe Senders."
    asked: ["How do I whitelist a sender?", "allow list a sendr how", "How do I make sure a sender is never blocked?", "I need to allowlist one sender"]
  unanswerable: ["How do I blocklist a sender?", "How do I make sure a sender is always blocked?", "allow list a file type how", "How do I identify a sender?"]
- entries:
  - question: "How do I log in on a shared computer?"
    answer: "Use a private window and untick Remember Me."
    asked: ["How do I sign in on a shared computer?", "login on sharred computer how", "I need to log in on a shared PC", "How should I log in from a shared computer?"]
  unanswerable: ["How do I log out on a shared computer?", "I logged in on a shared computer and got an error", "login on smart tv how", "How do I print on a shared computer?"]
- entries:
  - question: "How do I reset my password without my phone?"
    answer: "Enter a recovery code."
    asked: ["How do I reset my password with no phone?", "I don't have my phone, how do I reset my password?", "reset pasword w/o phone", "I lost my phone, how do I reset my password?"]
  unanswerable: ["How do I reset my password with my phone?", "How do I reset my phone without my password?", "reset pasword w/o recovery code", "How do I change my username without my phone?"]
- entries:
  - question: "How do I pin a conversation?"
    answer: "Click the pin icon."
    asked: ["How do I keep a conversation pinned on top?", "pin a converstion how", "Is there no way to pin a conversation?", "I'd like to pin one conversation"]
  unanswerable: ["How do I unpin a conversation?", "I pinned a conversation and it vanished", "pin a folder how", "How do I forward a conversation?"]
