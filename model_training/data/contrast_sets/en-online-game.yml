# Model-written and model-labelled: Emberfall Online, a fictional multiplayer game.
- entries:
  - question: "How do I join a guild?"
    answer: "Open Social > Guilds and select Apply."
    asked: ["How do I get into a guild?", "I'm tired of playing solo and want a clan", "join guild how", "Hit level 20 last night and my cousin's clan, Night Owls, has room for me."]
  - question: "How do I leave a guild?"
    answer: "Type /gquit in chat."
    asked: ["How do I quit a guild?", "I don't want to be in this clan", "gtfo my guild how", "Our leader hasn't logged in for 3 months and I'm ready to move on."]
  unanswerable: ["I didn't leave my guild, why am I out?", "How do I join a guild in Warcraft?", "What's the maximum guild size?"]
- entries:
  - question: "How do I mute a player?"
    answer: "Right-click their name and choose Mute."
    asked: ["How do I silence a player?", "I don't want to hear this guy", "mute toxic kid", "Someone called Xx_Rex has screamed into his mic for 20 minutes of our raid."]
  - question: "How do I unmute a player?"
    answer: "Remove them from Social > Muted."
    asked: ["How do I unsilence a player?", "I want to hear someone I silenced", "unmute frend", "I muted our healer Tom by accident on Friday and keep missing his calls."]
  unanswerable: ["I never muted her, so why is she on my list?", "How do I mute the background music?", "Are players told when I mute them?"]
- entries:
  - question: "How do I send a gift?"
    answer: "Choose Buy for a friend in the shop."
    asked: ["How do I give a gift?", "I'd like to buy a skin for someone else", "gift skin 2 bro", "My girlfriend's birthday is the 8th and she wants the 900-gem fox mount."]
  - question: "How do I claim a gift?"
    answer: "Open your mailbox and select Accept."
    asked: ["How do I collect a gift?", "A friend bought me something and I can't find it", "wheres gift i got", "Uncle Rob sent me a $10 cape on Sunday. How do I receive it?"]
  unanswerable: ["I don't want this gift, can I refuse it?", "How do I send a gift on Fortnite?", "Can gifts be anonymous?"]
- entries:
  - question: "Error 3001 at login"
    answer: "Servers are under maintenance; try later."
    asked: ["Code 3001 when signing in", "Can't get in, it says 3001", "3001 eror", "Came home at 6 for the double XP event and the launcher throws 3001."]
  - question: "Error 3007 at login"
    answer: "Game files are corrupt; run Repair."
    asked: ["Code 3007 when signing in", "The launcher stops me with 3007", "3007 halp", "After a power cut on Tuesday my Asus only gives 3007 when I log on."]
  unanswerable: ["Error 3010 at login", "Error 3001 in QuickBooks", "No error at login, the game just crashes in dungeons"]
- entries:
  - question: "What is in the Deluxe Edition?"
    answer: "The game, a mount and 500 gems."
    asked: ["What does the Deluxe Edition contain?", "What extras come with Deluxe?", "deluxe contents", "Deluxe is $15 more in the sale and I can't tell what it adds."]
  - question: "What is in the Ultimate Edition?"
    answer: "The game, both expansions and the soundtrack."
    asked: ["What does the Ultimate Edition include?", "What do I get for buying Ultimate?", "ult edition stuff", "My son wants Ultimate for his 14th birthday. What am I paying for?"]
  unanswerable: ["I didn't buy Ultimate, why was I charged?", "What is in the Collector's Edition?", "How many gigabytes is the Deluxe Edition?"]
- entries:
  - question: "Why was I banned?"
    answer: "The rule you broke is listed under Account > Standing."
    asked: ["Why was my account suspended?", "I don't know what I did to get locked out for misconduct", "banned 4 wat", "Played 900 hours without trouble and woke up Monday to a ban. What's the reason?"]
  - question: "How do I appeal a ban?"
    answer: "Submit the appeal form within 30 days."
    asked: ["How do I contest a ban?", "I want my suspension reviewed and overturned", "unban request", "I know it was for chat on the 4th, but my brother typed that. Where do I plead my case?"]
  unanswerable: ["Please don't ban my friend, I reported him by mistake", "How do I appeal a Discord ban?", "How many cheaters did you ban this year?"]
- entries:
  - question: "How do I delete a character?"
    answer: "Select it and type DELETE."
    asked: ["How do I erase a character?", "I don't want this hero any more", "delte toon", "All 6 slots are full and my level 4 bard can go."]
  - question: "How do I restore a deleted character?"
    answer: "Choose Undelete on the selection screen."
    asked: ["How do I recover a deleted character?", "I wiped my hero and regret it", "undelete toon", "I rage-deleted my level 70 paladin in March and would love her back."]
  unanswerable: ["Don't delete my character while I'm away", "How do I restore a sold item?", "Can I rename a character?"]
- entries:
  - question: "How do I move my progress from PC to Xbox?"
    answer: "Sign in on Xbox and choose Import PC save."
    asked: ["How do I transfer progress from PC to Xbox?", "I want my computer save on my Xbox", "pc save to xbox", "After 200 hours on my laptop I bought a Series X and don't want to restart."]
  - question: "How do I move my progress from Xbox to PC?"
    answer: "Link your gamertag in the PC launcher."
    asked: ["How do I transfer progress from Xbox to PC?", "I want my Xbox save on my computer", "xbox save 2 pc", "Built a gaming rig in June but my level 55 mage is stuck on the Xbox."]
  unanswerable: ["I didn't authorize moving my progress", "How do I move my progress from PC to Switch?", "Can Xbox and PC players party up?"]
- entries:
  - question: "How do I enable PvP?"
    answer: "Type /pvp on in any town."
    asked: ["How do I turn on PvP?", "I want to fight other players", "flag for pvp", "Monsters got boring by level 40 and I'd like real opponents in the open world."]
  - question: "How do I disable PvP?"
    answer: "Type /pvp off and wait five minutes."
    asked: ["How do I turn off PvP?", "I don't want other players attacking me", "stop gettin ganked", "I was killed by other people 7 times tonight while fishing. How do I opt out?"]
  unanswerable: ["I never enabled PvP, is this a bug?", "How do I enable HDR?", "What rewards does PvP give?"]
- entries:
  - question: "When does Season 8 end?"
    answer: "On March 30."
    asked: ["When does Season 8 finish?", "What's the last day of the eighth season?", "s8 end date", "I'm at tier 61 and don't know how long Season 8 has left."]
  - question: "When does Season 9 start?"
    answer: "On April 12."
    asked: ["When does Season 9 begin?", "What's launch day for the ninth season?", "s9 when", "I want to book 2 days off work for the opening of Season 9."]
  unanswerable: ["I don't want the Season 9 pass, cancel my preorder", "When does Season 10 end?", "What's the theme of Season 9?"]
- entries:
  - question: "How do I limit my child's spending?"
    answer: "Set a monthly cap under Family > Purchases."
    asked: ["How do I cap my kid's spending?", "I don't want my son buying so many gems", "kid spend limit", "My 11-year-old ran up $140 on my Visa in a weekend. How do I set a ceiling?"]
  - question: "How do I limit my child's playtime?"
    answer: "Set daily hours under Family > Schedule."
    asked: ["How do I restrict my kid's playing hours?", "My daughter is on the game far too long", "kid time limit", "Max was up until 2 on a school night. I'd like an hour a day at most."]
  unanswerable: ["I don't want a playtime limit on my child any more, lift it", "How do I limit my child's YouTube time?", "What's the game's age rating?"]
- entries:
  - question: "My account was hacked"
    answer: "Use Recover account and we will end all sessions."
    asked: ["My account was compromised", "A stranger got in and changed my email", "got haxed", "There was a login from Brazil at 4 a.m. that wasn't me and my gold is gone."]
  - question: "How do I protect my account from hackers?"
    answer: "Use a unique password and add an authenticator."
    asked: ["How do I secure my account against hackers?", "Nobody's broken in, but I want to keep it that way", "anti hack tips", "A guildmate lost 5 years of gear last week. How do I avoid the same?"]
  unanswerable: ["I wasn't hacked, that login was me", "My Instagram was hacked", "Do you run a bug bounty?"]
