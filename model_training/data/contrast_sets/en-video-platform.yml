# Model-written and model-labelled: Reelhaven, a fictional video platform.
- entries:
  - question: "How do I turn on subtitles?"
    answer: "Select the CC icon and pick a language."
    asked: ["How do I enable captions?", "I can't follow the dialogue and need it written on screen", "subs on pls", "My grandad is 88 and hard of hearing, and we're watching a western tonight. How do we get the words up?"]
  - question: "How do I turn off subtitles?"
    answer: "Select the CC icon and choose None."
    asked: ["How do I disable subtitles?", "I don't want text at the bottom of the picture", "get rid of captons", "Since my roommate watched a Korean drama on Friday, every show has captions. How do I hide them?"]
  unanswerable: ["I didn't turn off subtitles, why do they keep vanishing?", "How do I turn on audio description?", "Can subtitles be made yellow?"]
- entries:
  - question: "How do I upload a video?"
    answer: "Select Create and choose a file."
    asked: ["How do I post a video?", "I want to put my own clip on my channel", "uplaod vid how", "I filmed a 12-minute baking tutorial on my Canon and it's ready to go online. Where do I start?"]
  - question: "How do I download a video?"
    answer: "Tap the arrow under the player in the mobile app."
    asked: ["How do I save a video offline?", "I'd like to watch when I don't have internet", "dl movie to phone", "We have a 9-hour flight on Thursday and I want cartoons stored on the iPad."]
  unanswerable: ["I don't want people downloading my videos", "How do I download a video from TikTok?", "Who owns the copyright of what I upload?"]
- entries:
  - question: "How many screens does Standard allow?"
    answer: "Two at the same time."
    asked: ["How many simultaneous screens does Standard allow?", "On Standard, how many of us can watch at once?", "standard stream limit", "We're a family of 5 on the Standard plan and argue every Sunday. How many TVs can play together?"]
  - question: "How many screens does Standard Plus allow?"
    answer: "Four at the same time."
    asked: ["How many streams does Standard Plus permit?", "How many people can watch together with Standard Plus?", "std plus screens?", "Three housemates and I are eyeing Standard Plus from September. How many devices can run at once?"]
  unanswerable: ["I never agreed to Standard Plus", "How many screens does Ultra allow?", "Does Standard have ads?"]
- entries:
  - question: "How do I cancel my membership?"
    answer: "Select End membership under Account."
    asked: ["How do I terminate my membership?", "I don't want to be billed ever again, I'm done", "cancel sub for good", "I joined in May for one series, finished all 8 episodes, and want to leave permanently."]
  - question: "How do I pause my membership?"
    answer: "Select Pause under Account and pick up to three months."
    asked: ["How do I suspend my membership temporarily?", "I don't want to quit, only take a break", "pause sub 1 mnth", "I'm at sea from June 1 to August 1 and would like billing on hold until I'm back."]
  unanswerable: ["Please don't cancel my membership", "How do I cancel my Spotify membership?", "Can I transfer my membership to my brother?"]
- entries:
  - question: "Video plays with no sound"
    answer: "Switch the audio track from 5.1 to Stereo."
    asked: ["Video plays without audio", "I can see the film but can't hear a thing", "no audio wth", "On our LG TV the picture is perfect but every episode has been silent since Tuesday."]
  - question: "Sound plays with no picture"
    answer: "Disable hardware acceleration or reseat the HDMI cable."
    asked: ["Audio plays but there is no image", "I hear the actors but the screen stays black", "black screen only sound", "Started the 8pm match on my Lenovo and there's commentary but nothing to look at."]
  unanswerable: ["I don't want sound on previews, how do I mute them?", "My Zoom calls have no sound", "The sound is two seconds behind the picture"]
- entries:
  - question: "What does error 403 mean?"
    answer: "The title is not licensed in your region."
    asked: ["What does error code 403 signify?", "A film won't start and shows 403", "err 403??", "I'm in a Madrid hotel until the 9th and season 2 of my show just gives me 403."]
  - question: "What does error 430 mean?"
    answer: "Your app is outdated; install the latest version."
    asked: ["What is error 430?", "Playback stops with code 430", "gettin 430 eror", "Dug out my 2021 Fire Stick for the guest room and all it displays is 430."]
  unanswerable: ["What does error 408 mean?", "My HP printer says error 430", "It isn't 403, I'm seeing code 512"]
- entries:
  - question: "How do I make my video private?"
    answer: "Set Visibility to Only me in Studio."
    asked: ["How do I set my video to private?", "I don't want anyone else seeing my upload", "hide my vid frm everyone", "My 2019 karaoke clip has 600 views and I start teaching next week. Can I keep it for my eyes only?"]
  - question: "How do I make my video public?"
    answer: "Set Visibility to Everyone in Studio."
    asked: ["How do I switch my video to public?", "I want the whole world able to see my hidden upload", "unprivate vid", "Our band's single is out on Friday and the clip is still locked to me. How do I open it to all?"]
  unanswerable: ["I never made my video public, who changed it?", "How do I make my playlist private?", "Do private videos count towards storage?"]
- entries:
  - question: "How do I delete a profile?"
    answer: "Choose Remove under Manage profiles."
    asked: ["How do I remove a profile?", "I don't want my ex's icon on the who's watching screen", "delte extra profile", "Our au pair Lena went home in July and her profile is still one of our five. How do I erase it?"]
  - question: "How do I restore a deleted profile?"
    answer: "Open Recently removed within 14 days and choose Recover."
    asked: ["How do I recover a deleted profile?", "I erased my profile by accident and need it back", "undelete profile", "My 6-year-old wiped my profile yesterday with three years of watchlist. Can it be brought back?"]
  unanswerable: ["Don't delete my profile", "How do I delete a comment?", "Can I use my own photo as a profile icon?"]
- entries:
  - question: "How do I watch on Roku?"
    answer: "Add Reelhaven from the Roku Channel Store and sign in."
    asked: ["How do I stream on Roku?", "I'd like your service on my Roku stick", "roku setup", "Got a Roku Express for my 40th and I can't see Reelhaven on it. How do I add it?"]
  - question: "How do I watch on PlayStation 5?"
    answer: "Install Reelhaven from the console's Media tab."
    asked: ["How do I stream on PlayStation 5?", "I want your shows on my PS5", "ps5 app how", "My dorm TV isn't smart but I brought my PS5 in September. How do I get you on it?"]
  unanswerable: ["I don't want it on my Roku, how do I uninstall?", "How do I watch on PlayStation 3?", "Does the PS5 app support Dolby Atmos?"]
- entries:
  - question: "Who is eligible for monetization?"
    answer: "Adults with at least 2,000 followers."
    asked: ["Who qualifies for monetization?", "What does my channel need before it can earn?", "monetize requirments", "I'm 22 with 1,300 followers on my fishing channel. Is that enough to start making money?"]
  - question: "When are monetization earnings paid?"
    answer: "On the 21st of each month."
    asked: ["When are monetization earnings sent?", "What day do creators get their money?", "creator payday?", "My dashboard shows $340 for October and rent is coming up. On what date do you pay out?"]
  unanswerable: ["I don't want my channel monetized", "When are Twitch earnings paid?", "What percentage of ad revenue do you keep?"]
- entries:
  - question: "Someone copied my video"
    answer: "File a takedown notice with both links."
    asked: ["Somebody reuploaded my video", "Another channel is passing my work off as theirs", "they stole my vid", "I spent 3 weeks on a drone film of Skye and a user called topclips posted it without asking."]
  - question: "I was accused of copying a video"
    answer: "File a counter-notice from the strike email within ten days."
    asked: ["I've been accused of stealing a video", "I got a copyright strike though I didn't take anything", "false copyrite claim on me", "On Monday a studio claimed my 4-minute animation is theirs, but I drew every frame."]
  unanswerable: ["I don't want that copy taken down after all, retract my notice", "Someone copied my novel on Amazon", "How long does copyright last?"]
- entries:
  - question: "How do I set a parental PIN?"
    answer: "Choose four digits under Parental controls > Create PIN."
    asked: ["How do I create a parental PIN?", "I don't want my kids opening adult shows without a code", "add kid lock", "Caught my 9-year-old watching a horror film on Saturday. How do I put a passcode on mature titles?"]
  - question: "How do I remove the parental PIN?"
    answer: "Choose Disable PIN under Parental controls."
    asked: ["How do I turn off the parental PIN?", "I'm tired of typing a code for every mature film", "take off kid lock", "Our youngest left for college in August, so we don't need the age lock now."]
  unanswerable: ["Never remove the parental PIN, even if my son asks", "How do I set a parental PIN on my Nintendo Switch?", "Who decides your age ratings?"]
