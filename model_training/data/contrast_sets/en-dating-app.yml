# Model-written and model-labelled: Emberly, a fictional dating app.
- entries:
  - question: "How do I block someone?"
    answer: "Tap Block on their profile."
    asked: ["How can I stop a user contacting me?", "I want to bar this person from messaging me", "dont want this guy reaching me, block how"]
  - question: "How do I unblock someone?"
    answer: "Remove them under Settings > Blocked."
    asked: ["How can I take a user off my block list?", "I want to let a person I barred contact me again", "blocked anna by mistake undo pls"]
  unanswerable: ["The block button doesn't respond", "How can I tell if someone blocked me?", "How do I block adverts?", "How can I take a user off my WhatsApp block list?", "is 500 the most ppl i can block"]
- entries:
  - question: "How much is Emberly Gold?"
    answer: "$15 a month."
    asked: ["What does the Gold membership cost?", "What would I pay to go Gold?", "gold price?"]
  - question: "How much is Emberly Gold Plus?"
    answer: "$25 a month."
    asked: ["What's the fee for Gold Plus?", "Subscribing to Gold Plus comes to what?", "not normal gold, gold plus cost"]
  unanswerable: ["I never ordered Gold, refund me", "How do I cancel Gold Plus?", "How much is a pack of roses?", "What does Tinder Gold cost?", "How much is Emberly Diamond?"]
- entries:
  - question: "How do I add a profile photo?"
    answer: "Tap + in Edit profile."
    asked: ["Where do I upload a new picture of myself?", "I'd like another image on my profile", "put new selfie on profile how"]
  - question: "How do I delete a profile photo?"
    answer: "Tap the X on the photo."
    asked: ["How can I take a picture off my profile?", "I want one of my images gone", "dont like pic 3 get rid how"]
  unanswerable: ["Why wasn't my photo approved?", "How do I restore a deleted profile photo?", "How do I add a voice note?", "How can I take a picture off LinkedIn?", "can i have 12 photos"]
- entries:
  - question: "How do I hide my profile temporarily?"
    answer: "Turn on Snooze."
    asked: ["Can I go invisible for a while without losing my account?", "I need a short break from being shown to people", "pause profile 2 wks, not delete"]
  - question: "How do I delete my account permanently?"
    answer: "Choose Settings > Delete account."
    asked: ["How can I erase my profile for good?", "I want to leave Emberly forever and close my account", "met someone, wipe my acct completely"]
  unanswerable: ["I didn't create this account", "How do I recover a deleted account?", "How do I hide my job title?", "How can I erase my Bumble profile for good?", "can i merge my 2 accounts"]
- entries:
  - question: "How do I change my distance range?"
    answer: "Move the Distance slider in Filters."
    asked: ["Where do I set my search radius?", "I only want to see people who live close by", "ppl too far away, set 10 miles how"]
  - question: "How do I change my age range?"
    answer: "Move the Age slider in Filters."
    asked: ["Where do I choose how old my suggestions are?", "I'd like to be shown only people in their thirties", "set age filter 40-50 how"]
  unanswerable: ["I don't want my age displayed", "How do I correct my own date of birth?", "How do I change my height filter?", "Where do I set my search radius on eBay?", "can i show km instead of miles"]
- entries:
  - question: "Can I see who liked me?"
    answer: "Yes, in the Admirers tab."
    asked: ["Is there a list of people who swiped right on me?", "I'd like to know who has sent me likes", "says 8 likes, who from?"]
  - question: "Can I see who I liked?"
    answer: "Yes, in the Sent tab."
    asked: ["Is there a history of my right swipes?", "I'd like to review the people I've sent likes to", "cant remember who i liked, any list"]
  unanswerable: ["Why does nobody like me?", "Can I see who rejected me?", "Can I see who screenshotted me?", "Is there a list of my likes on Instagram?", "can i like the same person 2x"]
- entries:
  - question: "How do I turn on read receipts?"
    answer: "Enable them in Chat settings."
    asked: ["Where can I activate read receipts?", "I want matches to see when I've opened their messages", "switch seen ticks on how"]
  - question: "How do I turn off read receipts?"
    answer: "Disable them in Chat settings."
    asked: ["Where are read receipts deactivated?", "Stop showing matches that I've opened their messages", "dont want ppl knowing i read it"]
  unanswerable: ["My messages won't send", "How do I mark a chat as unread?", "How do I turn off the typing indicator?", "Where can I activate read receipts in Outlook?", "can i send a 5 min video in chat"]
- entries:
  - question: "How do I verify my profile?"
    answer: "Tap Verify and take a selfie."
    asked: ["What are the steps to get the verified badge?", "I want to prove my profile is really me", "no blue tick yet how 2 get"]
  - question: "How long does profile verification take?"
    answer: "Up to a day."
    asked: ["What's the wait for the verified badge?", "I sent my verification selfie, when will I hear?", "verification pending 3 hrs how much longer"]
  unanswerable: ["Why was my verification refused?", "How do I remove my verified badge?", "How long does a refund take?", "What are the steps to get verified on TikTok?", "can i retry verification a 4th time"]
- entries:
  - question: "How long does a Boost last?"
    answer: "30 minutes."
    asked: ["What's the duration of a regular Boost?", "When does an ordinary Boost wear off?", "boost runs how many mins"]
  - question: "How long does a Super Boost last?"
    answer: "Three hours."
    asked: ["For how long is a Super Boost active?", "When will my Super Boost finish?", "super boost lenght?"]
  unanswerable: ["My Boost didn't start", "Can I stop a Super Boost early?", "How long does a match last?", "What's the duration of a Hinge boost?", "How long does a Mega Boost last?"]
- entries:
  - question: "How do I report a fake profile?"
    answer: "Tap Report, then Fake."
    asked: ["Where do I flag a catfish?", "This user is pretending to be someone else", "her pics r stolen, shes not real, who do i tell"]
  - question: "How do I report an abusive message?"
    answer: "Long-press it and tap Report."
    asked: ["Where do I flag insults I got in chat?", "A match sent me a threatening text", "got a really nasty msg who do i tell"]
  unanswerable: ["I'm not fake, why was I reported?", "How do I withdraw a report?", "How do I report an app crash?", "Where do I flag a catfish on Facebook?", "do 3 reports mean an automatic ban"]
- entries:
  - question: "Is there an Android app?"
    answer: "Yes, on Google Play."
    asked: ["Does Emberly run on Android phones?", "Can I install it on my Samsung Galaxy?", "on android? got a pixel"]
  - question: "Is there a web version?"
    answer: "Yes, on our site."
    asked: ["Can I use Emberly in a browser?", "I'd rather swipe on a website than install anything", "dont want app, works in chrome?"]
  unanswerable: ["The Android app won't open", "How do I sign out of the web version?", "Is there an Emberly podcast?", "Can I use Snapchat in a browser?", "Is there an Apple Watch app?"]
- entries:
  - question: "How do I change my phone number?"
    answer: "Edit it under Account > Phone."
    asked: ["Where do I update the mobile on my account?", "I've got a new number and need it on file", "new sim, swap my number how"]
  - question: "How do I change my display name?"
    answer: "Edit it under Profile > Name."
    asked: ["Where can I edit the name others see?", "I'd like my profile to say Kate instead of Katherine", "typo in my name how 2 fix"]
  unanswerable: ["Don't text my phone number with offers", "How do I get a match's phone number?", "How do I change my email address?", "Where do I update my mobile with my bank?", "can my name be 40 letters long"]
- entries:
  - question: "How many likes do I get per day for free?"
    answer: "Twenty."
    asked: ["What's the daily like limit without paying?", "On a free account, how many right swipes each day?", "free likes a day?"]
  - question: "When do my daily likes reset?"
    answer: "At midnight."
    asked: ["What time does my like allowance refill?", "I've used today's likes, when do I get more?", "no likes left, back wen"]
  unanswerable: ["My likes aren't registering", "Can I give my spare likes to a friend?", "How many video calls do I get per day?", "What time do Candy Crush lives refill?", "How many Super Likes do I get per day with Gold?"]
- entries:
  - question: "How do I link my Spotify?"
    answer: "Tap Connect Spotify in Edit profile."
    asked: ["How can I connect Spotify to my profile?", "I want my top Spotify artists shown to matches", "add spotify how"]
  - question: "How do I unlink my Spotify?"
    answer: "Tap Disconnect Spotify in Edit profile."
    asked: ["How can I disconnect Spotify from Emberly?", "Take my Spotify artists off my profile", "dont want spotify attached anymore"]
  unanswerable: ["My linked Spotify artists aren't up to date", "Can I post my Emberly profile on Spotify?", "How do I link my Instagram?", "How can I disconnect Spotify from Alexa?", "can i link 2 spotify accounts at once"]
- entries:
  - question: "Why was my account banned?"
    answer: "The reason is in the email we sent."
    asked: ["What's the reason I got kicked off Emberly?", "I'd like to know what I was banned for", "banned?? wat did i do"]
  - question: "How do I appeal a ban?"
    answer: "Submit the appeal form."
    asked: ["Where can I contest my account ban?", "I want the decision to ban me reviewed", "ban isnt fair how 2 challenge"]
  unanswerable: ["Why wasn't my stalker banned?", "How do I withdraw my appeal?", "Why was my bio edited?", "Where can I contest my Reddit ban?", "am i charged during a 30 day ban"]
- entries:
  - question: "How do I undo a left swipe?"
    answer: "Tap Rewind."
    asked: ["I passed on someone by accident, can I go back?", "How can I bring back a profile I just skipped?", "didnt mean to swipe left!!"]
  - question: "How do I unmatch someone?"
    answer: "Tap Unmatch in the chat menu."
    asked: ["How can I remove a person from my matches?", "I want to end a match I've lost interest in", "get rid of match w josh how"]
  unanswerable: ["I'm not getting any matches", "Why did someone unmatch me?", "How do I undo a sent message?", "How can I bring back a video I skipped on TikTok?", "do matches expire after 24h"]
