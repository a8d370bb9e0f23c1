# Model-written and model-labelled: PitchKing, a fictional fantasy sports app.
- entries:
  - question: "How do I deposit money?"
    answer: "Tap Add Cash and pay by UPI or card."
    asked: ["How do I add money?", "I need to fund my wallet", "paisa add kaise", "The final starts at 7:30 and I don't have balance. How to put Rs 200 from GPay?"]
  - question: "How do I withdraw money?"
    answer: "Tap Withdraw under Winnings."
    asked: ["How do I cash out money?", "I want my winnings in my bank", "widraw how", "I won Rs 3,400 on Sunday and would like it sent to my SBI account."]
  unanswerable: ["I didn't request this withdrawal, stop it", "How do I withdraw my provident fund?", "Is tax cut from withdrawals?"]
- entries:
  - question: "What multiplier does the captain get?"
    answer: "Double points."
    asked: ["What is the captain's points multiplier?", "How much extra does my skipper score?", "captain 2x or wat", "I made Gill captain and he scored 80 points today. By how much is that boosted?"]
  - question: "What multiplier does the vice-captain get?"
    answer: "One and a half times the points."
    asked: ["What is the vice-captain's multiplier?", "How much extra does my deputy skipper score?", "vc multiplyer", "Bumrah is my VC for Friday and I can't find how his points get boosted."]
  unanswerable: ["I don't want to pick a captain, can I skip it?", "What multiplier does the wicketkeeper get?", "Can I see which captain my rival chose?"]
- entries:
  - question: "How do I join a contest?"
    answer: "Pick a match, tap the entry fee and select your team."
    asked: ["How do I enter a contest?", "I've made a team and want to compete", "join contst", "My friend Ravi got me on the app today and I don't know how to take part for the Chennai match."]
  - question: "How do I leave a contest?"
    answer: "Tap Exit in My Contests before the deadline."
    asked: ["How do I exit a contest?", "I don't want to play in the one I entered", "unjoin contest", "I entered the Rs 49 pool by mistake 5 minutes ago and want out."]
  unanswerable: ["Don't remove me from the contest", "How do I join a contest on Dream11?", "How are ties in a contest settled?"]
- entries:
  - question: "How many points is a wicket in T20?"
    answer: "25 points."
    asked: ["How many points does a T20 wicket earn?", "What does my bowler get per dismissal in twenty-over games?", "t20 wkt pts", "Rashid took 3 in last night's T20 and I want to check my total. What's each worth?"]
  - question: "How many points is a wicket in a Test?"
    answer: "16 points."
    asked: ["How many points does a Test wicket give?", "What does a bowler earn per dismissal in five-day matches?", "test match wkt points", "I'm picking 5 bowlers for the Lord's Test on Thursday. What's a wicket worth there?"]
  unanswerable: ["How many points is a wicket in T10?", "Not wickets, I want the points for a six", "How many points is a catch in a Test?"]
- entries:
  - question: "How do I verify my PAN?"
    answer: "Upload a clear photo under Profile > KYC."
    asked: ["How do I get my PAN verified?", "Where do I submit my PAN card?", "pan kyc steps", "My new PAN card came by post on Monday. Kindly guide how to add it for verification."]
  - question: "Why was my PAN rejected?"
    answer: "The image was blurred or the name did not match your profile."
    asked: ["Why was my PAN declined?", "You didn't accept my PAN card and I don't know the reason", "pan failed y", "I uploaded PAN 2 times since 4 March and both times it shows failed."]
  unanswerable: ["I don't want to share my PAN, delete it", "How do I verify my email?", "How do I apply for a new PAN card?"]
- entries:
  - question: "How do I lower my deposit limit?"
    answer: "Set a smaller amount under Play Safe; it applies instantly."
    asked: ["How do I reduce my deposit limit?", "I want to be allowed to add less each month", "decrese deposit cap", "I spent Rs 9,000 last month, too much. Please bring my cap down to 2,000."]
  - question: "How do I raise my deposit limit?"
    answer: "Request it under Play Safe; it applies after 72 hours."
    asked: ["How do I increase my deposit limit?", "My cap doesn't let me add enough", "higher deposit cap", "I set Rs 500 a month last year and want 1,500 for the World Cup."]
  unanswerable: ["Never raise my deposit limit, even if I ask", "How do I raise my team count limit?", "Which regulator requires deposit limits?"]
- entries:
  - question: "What if the match is abandoned?"
    answer: "Contests are voided and entry fees refunded."
    asked: ["What happens if the match is called off?", "The game got washed out, what about my entry?", "match abandond now wat", "I paid Rs 149 and the umpires ended it for rain in Mumbai with no result."]
  - question: "What if the match start is delayed?"
    answer: "The team deadline moves to the new start time."
    asked: ["What happens if the match starts late?", "The game will begin an hour behind schedule, does anything change?", "late start, deadline?", "Toss is pushed from 7 to 8:15 for wet outfield. What happens on the app?"]
  unanswerable: ["The match wasn't abandoned, so why did you void my contest?", "What if the match goes to a super over?", "Will the stadium refund my ticket for the abandoned match?"]
- entries:
  - question: "What do I get for referring a friend?"
    answer: "Rs 100 bonus after their first contest."
    asked: ["What is my reward for referring a friend?", "What's in it for me if I invite people?", "my referal bonus?", "I have 8 hostel mates who would join with my code. What do I earn for each?"]
  - question: "What does my referred friend get?"
    answer: "One free contest entry."
    asked: ["What does the friend I refer receive?", "Is there a gift for the person using my code?", "wat does invitee get", "My cousin Neha won't sign up unless she gets something from my link. What is her reward?"]
  unanswerable: ["I didn't refer this person, unlink them", "What do I get for rating the app?", "Can I customise my referral code?"]
- entries:
  - question: "How do I create a private league?"
    answer: "Tap Create League and share the code."
    asked: ["How do I set up a private league?", "I want to host a competition for only my friends", "make pvt league", "Twelve of us at the office want our own table this season and I'm organising."]
  - question: "How do I delete a private league?"
    answer: "The host taps Disband in league settings."
    asked: ["How do I remove a private league?", "I don't want the league I made to exist any more", "delte my league", "I made 2 identical leagues on Tuesday by accident and one has to go."]
  unanswerable: ["Please don't delete our league", "How do I create a WhatsApp group?", "Can a private league have its own logo?"]
- entries:
  - question: "How do I install the app on Android?"
    answer: "Download the APK from our website and open it."
    asked: ["How do I get the app on Android?", "I want PitchKing on my Samsung phone", "apk link", "Bought a OnePlus 12 yesterday and can't find you in Play Store."]
  - question: "How do I install the app on iPhone?"
    answer: "Get PitchKing from the App Store."
    asked: ["How do I download the app on iPhone?", "I want PitchKing on my Apple mobile", "ios instal", "My brother gifted me his iPhone 14 for Rakhi. How to get your app on it?"]
  unanswerable: ["I don't want the app, how do I uninstall it?", "How do I install the app on Windows?", "How many MB is the Android app?"]
- entries:
  - question: "How do I change my team name?"
    answer: "Tap the pencil on your profile."
    asked: ["How do I edit my team name?", "I don't like what my side is called", "rename team", "I chose RockyXI99 at age 19 and now my boss sees it. Can it be something else?"]
  - question: "How do I change my team's players?"
    answer: "Tap Edit Team before the deadline."
    asked: ["How do I swap my team's players?", "I need to replace someone in my eleven", "edit lineup", "Toss just happened and Jadeja isn't playing, I have 20 minutes to put Axar in."]
  unanswerable: ["I didn't change my team name, who did?", "How do I change my mobile number?", "How are player credits decided?"]
- entries:
  - question: "How do I turn on lineup alerts?"
    answer: "Enable Lineups under Notifications."
    asked: ["How do I enable lineup alerts?", "Tell me whenever the playing elevens are announced", "lineup notif on", "Twice this week I missed the team news and kept benched players. Can the app ping me?"]
  - question: "How do I turn off lineup alerts?"
    answer: "Disable Lineups under Notifications."
    asked: ["How do I mute lineup alerts?", "I don't want pings about playing elevens", "stop lineup notifs", "Lineup messages for Caribbean games wake me at 4 am. Kindly stop them."]
  unanswerable: ["Don't turn off my lineup alerts", "How do I turn off promotional calls?", "Where do you source lineup data?"]
