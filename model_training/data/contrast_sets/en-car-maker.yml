# Model-written and model-labelled: Tessaro Motors, a fictional electric car maker.
- entries:
  - question: "What is the range of the Vela 60?"
    answer: "240 miles."
    asked: ["How far does the Vela 60 go?", "How many miles per charge in a Vela 60?", "vela60 range", "My parents live 190 miles away and I don't want to stop. Will a Vela 60 do it?"]
  - question: "What is the range of the Vela 80?"
    answer: "325 miles."
    asked: ["How far can the Vela 80 travel?", "What distance does a full Vela 80 cover?", "vela 80 miles?", "I'm a sales rep replacing my Passat in May. How far between charges in the Vela 80?"]
  unanswerable: ["I didn't order the Vela 80, fix my order", "What is the range of the Vela 100?", "What can the Vela 60 tow?"]
- entries:
  - question: "How do I lock the car from the app?"
    answer: "Tap the closed padlock."
    asked: ["How do I lock the car with my phone?", "I want to secure the doors remotely", "remote lock", "I'm at gate 12 and don't think I locked up in the car park."]
  - question: "How do I unlock the car from the app?"
    answer: "Hold the open padlock for two seconds."
    asked: ["How do I unlock the car with my phone?", "I want to open the doors remotely", "remote unlok", "My wife needs her bag from the back seat and I'm 20 miles away with the key."]
  unanswerable: ["I didn't unlock the car, why did I get an alert?", "How do I unlock my garage from the app?", "Can the app sound the horn?"]
- entries:
  - question: "How do I turn on lane assist?"
    answer: "Enable it under Driving > Assistance."
    asked: ["How do I activate lane assist?", "I want the car to keep me between the lines", "lane keep on", "We've 400 motorway miles on Friday and I'd like the steering help running."]
  - question: "How do I turn off lane assist?"
    answer: "Hold the steering wheel icon for three seconds."
    asked: ["How do I deactivate lane assist?", "I don't want the wheel tugging me back at white lines", "kill lane keep", "On narrow Devon roads the lane thing fought me 10 times today."]
  unanswerable: ["I never turned lane assist off, why is it greyed out?", "How do I turn off the parking beeps?", "Does lane assist cut insurance costs?"]
- entries:
  - question: "How do I raise the charge limit?"
    answer: "Drag the battery slider right."
    asked: ["How do I increase the charge limit?", "It stops at 80% and I need it full", "charge to 100 how", "We leave for Wales at 6 and I don't want it stopping short tonight."]
  - question: "How do I lower the charge limit?"
    answer: "Drag the battery slider left."
    asked: ["How do I reduce the charge limit?", "I don't want it filling all the way", "cap chargin at 70", "I drive 12 miles a day and it goes to 100% nightly. I'd like it to stop sooner."]
  unanswerable: ["I didn't lower the charge limit, did an update do it?", "How do I lower the speed limiter?", "Who makes the battery cells?"]
- entries:
  - question: "What is the front tyre pressure?"
    answer: "38 psi."
    asked: ["What pressure should the front tyres be?", "How much air goes in the front wheels?", "front psi", "I'm at the Esso pump and can't find the figure for the two fronts."]
  - question: "What is the rear tyre pressure?"
    answer: "42 psi."
    asked: ["What pressure should the rear tyres be?", "How much air goes in the back wheels?", "rear psi", "Kwik Fit replaced both back tyres on Monday and they look soft. What should they read?"]
  unanswerable: ["Not the pressure, I need the front tyre size", "What is my caravan's tyre pressure?", "How often should tyres be rotated?"]
- entries:
  - question: "How much is a service?"
    answer: "£180."
    asked: ["What does a service cost?", "What's the bill for routine maintenance?", "servicing price", "My old Audi was £450 a visit. What do you charge for a service?"]
  - question: "How often is a service due?"
    answer: "Every two years."
    asked: ["How frequently is a service needed?", "What's the gap between maintenance visits?", "service interval", "I've had the car 14 months and haven't been in. When should it be seen?"]
  unanswerable: ["I don't want the service, cancel my slot", "How much is a respray?", "Do you wash the car during a service?"]
- entries:
  - question: "The charging cable will not go in"
    answer: "Clear debris from the port and press its release button."
    asked: ["The charging cable won't insert", "I can't get the plug into the car", "plug wont go in", "At the Ionity on 9% and the connector stops halfway into the port."]
  - question: "The charging cable will not come out"
    answer: "Pull the orange release cord in the boot."
    asked: ["The charging cable won't release", "The plug is stuck in the car", "cant unplug", "Charging ended at 7 and I'm late for school run, still tethered to the wall."]
  unanswerable: ["I don't want the cable to release when I unlock", "My laptop's charging cable will not come out", "How long is the charging cable?"]
- entries:
  - question: "How do I share a digital key?"
    answer: "Choose Keys > Invite in the app."
    asked: ["How do I send someone a digital key?", "I want my husband's phone to open the car", "give phone key", "My sister borrows the car from the 3rd and I don't have a spare fob."]
  - question: "How do I revoke a digital key?"
    answer: "Choose Keys > Remove in the app."
    asked: ["How do I withdraw a digital key?", "I don't want his phone opening my car now", "remove phone key", "Our nanny left in August but her iPhone still starts the car."]
  unanswerable: ["Don't revoke my daughter's digital key", "How do I share a digital hotel key?", "Does the digital key drain my phone?"]
- entries:
  - question: "What does the red battery light mean?"
    answer: "A high-voltage fault; stop safely and call us."
    asked: ["What does the red battery warning indicate?", "A battery symbol is glowing red", "red batt icon", "Ten minutes onto the M6 a red battery appeared on the dash."]
  - question: "What does the amber battery light mean?"
    answer: "Charge is below 15%."
    asked: ["What does the amber battery warning indicate?", "A battery symbol is glowing orange", "yellow batt icon", "Coming home at 9 I saw a battery lamp, not red but amber."]
  unanswerable: ["What does the blue battery light mean?", "It's not the battery light, it's a red steering wheel", "Can I dim the warning lights?"]
- entries:
  - question: "How do I book a test drive?"
    answer: "Pick a showroom and time online."
    asked: ["How do I arrange a test drive?", "I'd like to try the car before buying", "test drv booking", "I've never driven electric and am free Saturday at 11. Can I have a go?"]
  - question: "What do I need to bring to a test drive?"
    answer: "Your full driving licence."
    asked: ["What documents are needed for a test drive?", "Which papers do you check before I try the car?", "test drive id?", "I'm booked in Reading on the 6th and don't want to be turned away. What should I carry?"]
  unanswerable: ["I didn't book a test drive, stop calling", "How do I book a driving test?", "Can children come on a test drive?"]
- entries:
  - question: "How do I preheat the cabin?"
    answer: "Tap Climate > Warm in the app."
    asked: ["How do I warm the cabin in advance?", "I don't want to get into a freezing car", "preheat how", "It's minus 4 and I leave at 6:30. Can it be toasty by then?"]
  - question: "How do I precool the cabin?"
    answer: "Tap Climate > Cool in the app."
    asked: ["How do I chill the cabin in advance?", "The car's an oven when I get back to it", "ac before i get in", "We're parked in 35 degree sun in Seville and return with the baby at 3."]
  unanswerable: ["I didn't ask it to preheat, why does it start itself?", "How do I preheat the battery?", "How much range does precooling use?"]
- entries:
  - question: "I bought a used Tessaro"
    answer: "Upload the registration document to claim it in the app."
    asked: ["I purchased a second-hand Tessaro", "I'm the car's new owner and need it on my account", "got used one, setup?", "Picked up a 2024 Vela from a private seller on Sunday and it isn't in my app."]
  - question: "I sold my Tessaro"
    answer: "Factory reset it and select End ownership."
    asked: ["I have sold my Tessaro car", "The car isn't mine now, how do I detach it?", "sold car, unlink", "A dealer paid me £21,000 on Friday and I can still see its location."]
  unanswerable: ["I haven't sold my car, why was it removed from my app?", "I bought a used Tesla", "What's my Tessaro's trade-in value?"]
