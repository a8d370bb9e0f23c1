# Model-written and model-labelled: Veilway, a fictional VPN service.
- entries:
  - question: "How do I turn on the kill switch?"
    answer: "Tick Kill switch in Settings."
    asked: ["Where do I enable the kill switch?", "I want my internet blocked whenever the VPN drops", "killswitch not on yet how 2 activate"]
  - question: "How do I turn off the kill switch?"
    answer: "Untick Kill switch in Settings."
    asked: ["Where can the kill switch be disabled?", "Stop the app cutting my internet when the VPN disconnects", "dont want killswitch, deactivate how"]
  unanswerable: ["The kill switch is on but doesn't block anything", "Does the kill switch affect battery life?", "How do I turn on split tunnelling?", "Where can I disable NordVPN's kill switch?", "was the killswitch in version 2.1"]
- entries:
  - question: "How many devices can I use on the Solo plan?"
    answer: "Two."
    asked: ["What's Solo's limit on simultaneous connections?", "With Solo, how many gadgets can be online together?", "solo plan max devices?"]
  - question: "How many devices can I use on the Solo Plus plan?"
    answer: "Six."
    asked: ["What is the device cap for Solo Plus?", "Solo Plus covers how many phones and laptops at once?", "got solo plus, how many devices"]
  unanswerable: ["I don't recognise a device on my Solo plan", "How do I remove a device from Solo Plus?", "How many servers can I use on the Solo plan?", "What's Surfshark's limit on simultaneous connections?", "How many devices can I use on the Business plan?"]
- entries:
  - question: "How do I install the app on Windows?"
    answer: "Run the installer from our Downloads page."
    asked: ["How can I set Veilway up on a Windows PC?", "I need your client on my Windows laptop", "win 11 how do i get ur app on it"]
  - question: "How do I uninstall the app on Windows?"
    answer: "Use Settings > Apps > Uninstall."
    asked: ["How do I remove Veilway from my Windows computer?", "I want your software gone from my Windows PC", "delete ur app off win10 how"]
  unanswerable: ["I don't want the Windows app updating itself", "How do I roll back the Windows app?", "How do I install the app on a router?", "I want McAfee gone from my Windows PC", "How do I uninstall the app on Ubuntu?"]
- entries:
  - question: "How much is the monthly subscription?"
    answer: "$9 a month."
    asked: ["What do I pay if I go month to month?", "What's the rate with monthly billing?", "1 month price pls"]
  - question: "How much is the annual subscription?"
    answer: "$60 a year."
    asked: ["What does a full year cost?", "Twelve months paid upfront comes to what?", "not monthly, yearly price?"]
  unanswerable: ["I didn't agree to the annual subscription", "How much do you pay affiliates per month?", "How much is the dedicated IP add-on?", "What does a year of ExpressVPN cost?", "How much is the three-year subscription?"]
- entries:
  - question: "Do you have servers in Japan?"
    answer: "Yes, in Tokyo."
    asked: ["Can I get a Japanese IP address?", "Is Japan one of your server locations?", "need a tokyo server, got one?"]
  - question: "Do you have servers in India?"
    answer: "No."
    asked: ["Can I connect through an Indian location?", "I need my traffic to exit in India, is that offered?", "any india servers"]
  unanswerable: ["Don't let auto-connect choose Japan", "Can I rent my server in India to you?", "Do you have offices in Japan?", "Is India one of Proton's server locations?", "Do you have servers in Brazil?"]
- entries:
  - question: "Do you log my browsing history?"
    answer: "No."
    asked: ["Do you keep records of the sites I visit?", "Is my web activity stored by Veilway?", "u dont save what i browse right"]
  - question: "Do you store my card details?"
    answer: "No, our payment processor does."
    asked: ["Is my credit card number kept on your systems?", "Does Veilway hold on to my payment card data?", "do u save my visa number"]
  unanswerable: ["My card was declined", "Can I send you my app's crash logs?", "Do you store my phone number?", "Does Chrome keep records of sites in incognito?", "can i pay with 2 different cards"]
- entries:
  - question: "How do I reset a forgotten password?"
    answer: "Click Forgot password at sign-in."
    asked: ["I can't remember my password", "My login password has slipped my mind, how do I recover it?", "forgot pw help"]
  - question: "How do I recover a forgotten username?"
    answer: "Click Email my username at sign-in."
    asked: ["I can't recall my username", "How can I find out which login name I registered?", "know my pw but not my user name"]
  unanswerable: ["I didn't request this password reset email", "How do I make the app forget my username?", "How do I recover lost two-factor codes?", "My Gmail password has slipped my mind", "can my pw be 100 characters long"]
- entries:
  - question: "Why is my VPN connection slow?"
    answer: "The server may be distant; pick a nearer one."
    asked: ["Downloads crawl whenever Veilway is on", "What's causing the poor speeds through the VPN?", "only 2mbps on vpn why"]
  - question: "Why does my VPN keep disconnecting?"
    answer: "Battery saving may be closing it; exempt the app."
    asked: ["The VPN drops out every few minutes", "What makes Veilway lose its connection again and again?", "vpn wont stay connected, cut out 5x today"]
  unanswerable: ["The app won't launch at all", "Why does my VPN keep connecting by itself?", "Why is your support team slow?", "My Bluetooth headphones drop out every few minutes", "do u have 10gbps servers"]
- entries:
  - question: "Can I pay with Bitcoin?"
    answer: "Yes."
    asked: ["Is Bitcoin an accepted payment method?", "I'd like to settle my subscription in BTC", "no card, u take btc?"]
  - question: "Can I pay with PayPal?"
    answer: "No."
    asked: ["Do you accept PayPal?", "I'd like to use my PayPal balance for the subscription", "paypal ok at checkout?"]
  unanswerable: ["My Bitcoin payment hasn't been credited", "Can you pay my affiliate earnings in Bitcoin?", "Can I pay with a cheque?", "Does Netflix accept PayPal?", "u take monero?"]
- entries:
  - question: "How do I upgrade my plan?"
    answer: "Choose Upgrade under Billing."
    asked: ["How can I move to a higher tier?", "I've outgrown my plan and want a bigger one", "wanna go up a plan how"]
  - question: "How do I downgrade my plan?"
    answer: "Choose Downgrade under Billing."
    asked: ["How can I drop to a lower tier?", "I want to switch to a smaller, cheaper package", "dont need top plan, go down 1 how"]
  unanswerable: ["I never asked for an upgrade, why was I charged?", "How do I pause my plan?", "How do I upgrade my router firmware?", "I want a cheaper Spotify tier", "is there a plan for 500 staff"]
- entries:
  - question: "How long is the free trial?"
    answer: "Seven days."
    asked: ["For how many days can I try it without paying?", "When does the trial period run out?", "free trial lasts how long"]
  - question: "Do I need a card for the free trial?"
    answer: "No."
    asked: ["Must I enter payment details to try it?", "Can I start the trial without a credit card?", "dont have a card can i still do trial"]
  unanswerable: ["My free trial won't activate", "Can I end the free trial early?", "How long is the refund window?", "Must I enter payment details to try Audible?", "can i get a 2nd free trial"]
- entries:
  - question: "Which port does WireGuard use?"
    answer: "UDP 51820."
    asked: ["What port number should I open for WireGuard?", "My firewall needs your WireGuard port", "wireguard port no?"]
  - question: "Which port does OpenVPN use?"
    answer: "UDP 1194."
    asked: ["What's the port number for OpenVPN connections?", "Tell me the port to allow for your OpenVPN servers", "ovpn runs on wat port"]
  unanswerable: ["I don't want WireGuard as my default protocol", "Can I forward incoming ports over OpenVPN?", "Which cipher does WireGuard use?", "What port should I open for Minecraft?", "Which port does IKEv2 use?"]
- entries:
  - question: "How do I import a configuration file?"
    answer: "Choose Profiles > Import."
    asked: ["How can I load a config into the app?", "I have a saved profile file to add to Veilway", "got a .conf, how 2 get it in the app"]
  - question: "How do I export a configuration file?"
    answer: "Choose Profiles > Export."
    asked: ["How can I save my config out of the app?", "I need my Veilway profile written to a file", "export conf where"]
  unanswerable: ["I don't want my configuration synced to the cloud", "How do I delete a configuration file?", "How do I export my invoices?", "How can I load a config into VS Code?", "can the app hold more than 50 profiles"]
- entries:
  - question: "Is torrenting allowed?"
    answer: "Yes, on P2P servers."
    asked: ["May I use BitTorrent over your VPN?", "Do your terms permit peer-to-peer file sharing?", "torrents ok?"]
  - question: "Is sharing my account allowed?"
    answer: "Only within your household."
    asked: ["May someone else use my login?", "Can I let my wife use my subscription?", "ok 2 give my mate dan my account login"]
  unanswerable: ["My torrents won't finish", "Can I merge someone else's account into mine?", "Is web scraping allowed?", "May someone else use my Disney+ login?", "can i seed more than 5tb a month without throttling"]
- entries:
  - question: "What are the live chat hours?"
    answer: "Around the clock."
    asked: ["When is chat support staffed?", "Can I reach an agent by chat at night?", "live chat open at 3am?"]
  - question: "What are the phone support hours?"
    answer: "Weekdays, 9 to 5."
    asked: ["When can I ring your helpline?", "At what times does someone answer the telephone?", "dont like chat, wen can i call"]
  unanswerable: ["Please don't phone me again", "Can support call me instead?", "What are the server maintenance hours?", "When can I ring Comcast's helpline?", "how do i get a transcript of my last 3 chats"]
- entries:
  - question: "How do I cancel my subscription?"
    answer: "Choose Cancel under Billing."
    asked: ["How can I end my Veilway plan?", "I want to stop paying for the VPN", "dont renew me, how 2 cancel"]
  - question: "How do I reactivate my subscription?"
    answer: "Choose Resume under Billing."
    asked: ["How can I restart a plan I ended?", "I left last spring and want my subscription back", "cancelled by mistake, undo pls"]
  unanswerable: ["Why wasn't I told about the price rise?", "How do I give my subscription to someone as a gift?", "How do I cancel a support ticket?", "I want to stop paying for my gym", "can i move my billing date to the 28th"]
