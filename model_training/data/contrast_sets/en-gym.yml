# Model-written and model-labelled: Ironleaf Fitness, a fictional gym chain.
- entries:
  - question: "How do I freeze my membership?"
    answer: "Choose Freeze in the app for up to three months."
    asked: ["How do I pause my membership?", "I need a break but don't want to quit", "put gym on hold", "I tore my calf on Sunday and the physio says 8 weeks off. Can I suspend until then?"]
  - question: "How do I unfreeze my membership?"
    answer: "Tap Resume; access returns at once."
    asked: ["How do I resume my paused membership?", "My break's over early and I want back in", "unfreez me", "I paused until April but my Denver job ended and I'd like to train Monday."]
  unanswerable: ["I didn't ask to freeze my membership", "How do I freeze my Peloton membership?", "Can I sell my membership to a friend?"]
- entries:
  - question: "How much is Core?"
    answer: "$25 a month."
    asked: ["What does Core cost?", "What are the dues on the plain Core plan?", "core price", "I only lift twice a week and don't need extras. What's regular Core per month?"]
  - question: "How much is Core Max?"
    answer: "$45 a month."
    asked: ["What is the price of Core Max?", "What are the dues for Core Max?", "coremax $", "Your trainer Jay recommended Core Max on Saturday but didn't mention the rate."]
  unanswerable: ["Don't move me to Core Max", "How much is Core Family?", "Does Core include towels?"]
- entries:
  - question: "How do I join a class waitlist?"
    answer: "Tap Waitlist on any full class."
    asked: ["How do I get on a class waitlist?", "Spin is full and I want a spot if one opens", "waitlist me how", "All 20 mats for Tuesday's yoga are taken. Can I queue for a dropout?"]
  - question: "How do I leave a class waitlist?"
    answer: "Tap Leave queue under My classes."
    asked: ["How do I get off a class waitlist?", "I don't want the spot I'm queuing for", "unwaitlist", "I'm number 3 in line for Zumba at 6 but have to work late now."]
  unanswerable: ["Don't take me off the waitlist", "How do I join the parking waitlist?", "Who teaches the spin class?"]
- entries:
  - question: "When is the pool open?"
    answer: "Daily from 6 a.m. to 9 p.m."
    asked: ["What are the pool hours?", "What times can I swim?", "pool timings", "I'm training for a June triathlon and start work at 8. How early can I do laps?"]
  - question: "When is the sauna open?"
    answer: "Daily from 10 a.m. to 8 p.m."
    asked: ["What are the sauna hours?", "Until what time can I use the sauna?", "sauna timmings", "I don't finish lifting until 7:30. Is the sauna still on then?"]
  unanswerable: ["I'm not asking about hours, how deep is the pool?", "When is the climbing wall open?", "How hot is the sauna?"]
- entries:
  - question: "Can I bring a friend?"
    answer: "Yes, adult guests pay $10."
    asked: ["Can I bring an adult guest?", "May my buddy who isn't a member train with me?", "plus one ok?", "My college roommate Dev, 31, visits on the 5th and wants to lift with me."]
  - question: "Can I bring my toddler?"
    answer: "Yes, to the supervised playroom only."
    asked: ["Can I bring my small child?", "I don't have a sitter, can my little one come along?", "2yo allowed?", "Daycare's closed Friday and I'd hate to miss my workout. Can Ava, 3, come?"]
  unanswerable: ["That guest wasn't mine, remove the charge", "Can I bring my dog?", "Do I get a bonus if my friend joins?"]
- entries:
  - question: "How do I rent a locker?"
    answer: "Choose Add-ons > Locker in the app."
    asked: ["How do I hire a locker?", "I'd like my own place to keep kit overnight", "want perm locker", "I bike 6 miles in and don't want to haul shoes daily. How do I get a monthly locker?"]
  - question: "How do I end my locker rental?"
    answer: "Empty it and return the key at the desk."
    asked: ["How do I cancel my locker rental?", "I don't use my locker and want to stop paying for it", "give up locker", "I've had number 88 since 2024 but shower at home now, so take it back."]
  unanswerable: ["Please don't end my locker rental", "How do I rent a racket?", "How tall are the lockers?"]
- entries:
  - question: "How much is personal training?"
    answer: "$55 a session."
    asked: ["What does personal training cost?", "What's the rate for one-on-one coaching?", "pt price", "My wedding's in 5 months and I'd like a coach weekly. What would I pay?"]
  - question: "How long is a personal training session?"
    answer: "50 minutes."
    asked: ["What is the length of a personal training session?", "How much time do I get with the coach?", "pt how many mins", "I see Kayla at 12 and can't be late for a 1:15 meeting. When will we finish?"]
  unanswerable: ["I don't want personal training, stop pitching it", "How much is physiotherapy?", "What qualifications do your trainers hold?"]
- entries:
  - question: "My entry QR code will not scan"
    answer: "Raise screen brightness and refresh the code."
    asked: ["My entry QR code isn't scanning", "The turnstile ignores the barcode on my phone", "qr no work", "Stood at the gate at 5:45 waving my iPhone and it never beeped."]
  - question: "My key fob will not scan"
    answer: "Swap it for a new one at the desk."
    asked: ["My key fob isn't being read", "The turnstile ignores my plastic tag", "fob dead", "My keyring tag went through the wash Sunday and now the gate doesn't react."]
  unanswerable: ["I don't want a key fob, can I use my fingerprint?", "My car key fob will not work", "Can I see my entry history?"]
- entries:
  - question: "How do I change my home club?"
    answer: "Pick another under Profile > Club."
    asked: ["How do I switch my home club?", "I want a different branch as my main gym", "transfer location", "I moved to Oakland in July and the Fremont branch is now 40 minutes away."]
  - question: "How do I change my billing date?"
    answer: "Pick another under Profile > Payments."
    asked: ["How do I move my billing date?", "I'd like dues taken on another day", "shift pay day", "You charge on the 1st but I don't get paid until the 5th."]
  unanswerable: ["I never asked to change my home club", "How do I change my profile photo?", "Which of your clubs is the largest?"]
- entries:
  - question: "How do I link my Fitbit?"
    answer: "Select Fitbit under Devices and sign in."
    asked: ["How do I connect my Fitbit?", "I want Fitbit workouts to show in your app", "fitbit sync setup", "Got a Fitbit Charge 6 for Christmas and can't see where to hook it up."]
  - question: "How do I link my Garmin?"
    answer: "Approve Ironleaf in Garmin Connect."
    asked: ["How do I connect my Garmin?", "I want my Garmin runs to appear in your app", "garmin pairin", "I log 30 miles a week on a Garmin Forerunner. How do I feed that to you?"]
  unanswerable: ["I don't want my Fitbit linked any more", "How do I link my Whoop?", "Do you sell Garmin watches?"]
- entries:
  - question: "Why was I charged a no-show fee?"
    answer: "You were not checked in for a class you booked."
    asked: ["Why did I get a no-show fee?", "What's this missed class penalty on my bill?", "noshow charge y", "There's $8 marked no-show on March 3 and I don't understand it."]
  - question: "Why was I charged an annual fee?"
    answer: "It funds equipment upkeep and is billed each January."
    asked: ["Why did I get a yearly fee?", "What's this once-a-year amount on top of my dues?", "anual fee wat", "Besides my usual dues you took $39 on the 15th labeled annual."]
  unanswerable: ["Don't take the annual fee from this card", "Why was I charged a towel fee?", "Can the annual fee be split in two?"]
- entries:
  - question: "How do I speed up the treadmill?"
    answer: "Push the right-hand lever forward."
    asked: ["How do I increase the treadmill speed?", "The belt is too slow for me", "tredmill faster", "I'm stuck walking at 3 mph on your new machines and want to run."]
  - question: "How do I slow down the treadmill?"
    answer: "Pull the right-hand lever back."
    asked: ["How do I decrease the treadmill speed?", "I can't keep up with the belt", "treadmil slower", "I'm 68 and yesterday it was going 6 mph, far too quick. Which control eases it?"]
  unanswerable: ["I didn't speed it up, the treadmill surged by itself", "How do I speed up the stair climber?", "What's the treadmill's weight limit?"]
