# Model-written and model-labelled: Sonavi, a fictional electronics maker.
- entries:
  - question: "Is the Pulse 5 waterproof?"
    answer: "It resists splashes only."
    asked: ["Is the Pulse 5 water resistant?", "Can my regular Pulse 5 get wet?", "pulse5 waterprof?", "I got the base Pulse 5 for my birthday and swim 3 times a week. Will it survive?"]
  - question: "Is the Pulse 5 Pro waterproof?"
    answer: "Yes, to 50 meters."
    asked: ["Is the Pulse 5 Pro watertight?", "Can I swim wearing the Pulse 5 Pro?", "5 pro ok in pool?", "We're snorkeling in Maui in June and I don't want to ruin my Pulse 5 Pro."]
  unanswerable: ["Is the Pulse 4 waterproof?", "I don't care about water, is the Pulse 5 scratchproof?", "What colors does the Pulse 5 Pro come in?"]
- entries:
  - question: "How do I pair my earbuds?"
    answer: "Hold the case button and select Sonavi in Bluetooth settings."
    asked: ["How do I connect my earbuds?", "I want my new buds linked to my phone", "pair budz", "Unboxed the earbuds 10 minutes ago and don't know how to get my Galaxy to find them."]
  - question: "How do I unpair my earbuds?"
    answer: "Select Forget beside Sonavi in Bluetooth settings."
    asked: ["How do I remove my earbuds' pairing?", "I don't want the buds linked to my tablet any more", "unpair buds", "My earbuds keep jumping to the old iPad I gave my son in May. How do I break that link?"]
  unanswerable: ["I didn't unpair them, why do they keep dropping?", "How do I pair my AirPods?", "Do you sell a single replacement earbud?"]
- entries:
  - question: "How long is the warranty?"
    answer: "Two years from purchase."
    asked: ["How long does the guarantee last?", "When does my coverage run out?", "warrenty period", "I bought a soundbar at Best Buy 19 months ago. Is it still within the warranty term?"]
  - question: "What documents do I need for a warranty claim?"
    answer: "Your receipt and a photo of the serial number."
    asked: ["What paperwork is needed for a warranty claim?", "What proof must I show for a guarantee repair?", "docs for warranty", "My $150 speaker died Tuesday and I don't want the claim delayed. What should I attach?"]
  unanswerable: ["I don't want to go ahead with my warranty claim", "How long is the return window?", "Does the warranty transfer to a new owner?"]
- entries:
  - question: "TV shows error E10"
    answer: "The network is unreachable; restart your router."
    asked: ["TV displays code E10", "What's this E10 on my television?", "e10 on telly", "Halfway through a film at 9 last night our 55-inch set put up E10."]
  - question: "TV shows error E100"
    answer: "Storage is full; uninstall unused apps."
    asked: ["Television gives error E100", "What should I do about E100 on screen?", "tv e100 fix", "My kids added 6 games on Sunday and now the TV keeps saying E100."]
  unanswerable: ["TV shows error E11", "My Whirlpool washer shows E10", "There's no error code, the TV just has green lines"]
- entries:
  - question: "How do I update the firmware?"
    answer: "Tap Device > Update in the app."
    asked: ["How do I upgrade the firmware?", "I want the newest software on my device", "fw updte", "I read that version 3.2 came out Monday and I'm still on 2.9. How do I get it?"]
  - question: "How do I roll back the firmware?"
    answer: "Tap Device > Previous version in the app."
    asked: ["How do I downgrade the firmware?", "I don't like the new software and want the old one", "revert fw", "Since 3.2 installed on Friday the bass is awful. How do I return to 3.1?"]
  unanswerable: ["Don't update my firmware automatically", "How do I update my Netgear router's firmware?", "Is the firmware open source?"]
- entries:
  - question: "How do I turn on noise cancelling?"
    answer: "Hold the left earcup until you hear a rising tone."
    asked: ["How do I activate noise cancelling?", "I want the headphones to shut out background sound", "anc on how", "They're drilling next door until 5 and I can't find the mode that blocks it."]
  - question: "How do I turn off noise cancelling?"
    answer: "Hold the left earcup until you hear a falling tone."
    asked: ["How do I deactivate noise cancelling?", "I don't want outside sound blocked", "anc off", "The noise cancelling gives me a headache after 20 minutes, so I'd like to listen without it."]
  unanswerable: ["I never turned noise cancelling off, it quits by itself", "How do I turn on spatial audio?", "How much battery does noise cancelling use?"]
- entries:
  - question: "My speaker will not turn on"
    answer: "Charge it for an hour, then press Power."
    asked: ["My speaker won't power up", "The speaker is totally dead when I press the button", "speakr wont start", "It sat in the garage all winter and today, before our barbecue, the speaker won't wake."]
  - question: "My speaker will not turn off"
    answer: "Hold Power and Volume Down for 15 seconds."
    asked: ["My speaker won't shut down", "The speaker stays on whatever I press", "speaker stuck on", "It's 1 a.m. and I've hit Power ten times but the speaker keeps running."]
  unanswerable: ["I don't want my speaker to turn off when idle", "My projector will not turn on", "How many watts is the speaker?"]
- entries:
  - question: "How do I clean the TV screen?"
    answer: "Wipe gently with a dry microfiber cloth."
    asked: ["How do I wipe the TV screen?", "There are fingerprints all over my television", "smudges on tv", "My 2-year-old smeared yogurt on the OLED and I don't want to scratch it getting it off."]
  - question: "How do I clean the ear cushions?"
    answer: "Twist them off and use a damp soapy cloth."
    asked: ["How do I wash the ear cushions?", "My headphone pads are sweaty and grimy", "clean earpads", "After 6 months at the gym the pads on my headphones smell. How do I freshen them?"]
  unanswerable: ["I don't want to clean the cushions, can I buy new ones?", "How do I clean the charging port?", "What is the TV screen made of?"]
- entries:
  - question: "How do I send a device for repair by courier?"
    answer: "Book a pickup on the Repairs page."
    asked: ["How do I ship a device for repair?", "Can you collect my broken unit from home?", "repair pickup", "I'm 200 km from any city and my amplifier needs fixing. How do I courier it?"]
  - question: "How do I bring a device for repair in person?"
    answer: "Reserve a counter slot at any service center."
    asked: ["How do I drop off a device for repair?", "I'd rather hand my broken unit over myself", "walk in repair?", "I work near your Bengaluru service center and could carry the soundbar in on Saturday."]
  unanswerable: ["Don't repair it, send it back as it is", "How do I send my Dyson for repair?", "Do I get a loaner during a repair?"]
- entries:
  - question: "How do I make the display brighter?"
    answer: "Raise Backlight under Picture."
    asked: ["How do I increase the display brightness?", "The picture is too dark to see", "screen 2 dim", "Our lounge gets sun until 4 and I can't make out anything on the TV."]
  - question: "How do I make the display dimmer?"
    answer: "Lower Backlight under Picture."
    asked: ["How do I decrease the display brightness?", "The screen is so bright it hurts", "tv too brite", "We put the 43-inch in the bedroom and at night it lights the room like a stadium."]
  unanswerable: ["I didn't touch brightness, why does it change on its own?", "How do I make the sound louder?", "What's the display's refresh rate?"]
- entries:
  - question: "How do I register a product?"
    answer: "Enter its serial number under My Devices."
    asked: ["How do I register my new product?", "I want my purchase added to my Sonavi account", "regster device", "Got a turntable on December 26 and the leaflet says to record it with you online."]
  - question: "How do I deregister a product?"
    answer: "Select Release under My Devices."
    asked: ["How do I unregister a product?", "I don't own it now and want it off my account", "remove device frm acct", "I sold my watch on eBay for $90 and the buyer says it's still tied to me."]
  unanswerable: ["Please don't deregister my soundbar", "How do I register a drone with the FAA?", "Do I get a reward for registering?"]
- entries:
  - question: "How long does the Boom 2 battery last?"
    answer: "Around 18 hours of playback."
    asked: ["What is the Boom 2's battery life?", "How many hours of music do I get from a full Boom 2?", "boom2 playtime", "We're camping Saturday with no outlets. How long will the Boom 2 keep playing?"]
  - question: "How long does the Boom 2 take to charge?"
    answer: "Three hours from empty."
    asked: ["What is the Boom 2's charging time?", "How soon is a flat Boom 2 full again?", "boom 2 chrg time", "The party's at 7 and my Boom 2 is at 0%. How long must it be plugged in?"]
  unanswerable: ["I don't want the Boom 2 charging past 80%", "How long does the Boom 3 battery last?", "Is the Boom 2 battery replaceable?"]
