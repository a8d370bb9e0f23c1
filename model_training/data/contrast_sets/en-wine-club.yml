# Model-written and model-labelled: Cellar Row, a fictional wine club.
- entries:
  - question: "How much is the six-bottle case?"
    answer: "£60."
    asked: ["What do half a dozen bottles cost?", "What's the price of the box of 6?", "6 btl case how much"]
  - question: "How much is the twelve-bottle case?"
    answer: "£110."
    asked: ["What do you charge for a dozen bottles?", "The box of 12 comes to what?", "not 6, price for 12 btls"]
  unanswerable: ["I didn't order the twelve-bottle case", "What would you pay for six bottles from my cellar?", "How much is the six-bottle rack?", "What does Majestic charge for a dozen?", "How much is the three-bottle case?"]
- entries:
  - question: "How do I skip a delivery?"
    answer: "Tap Skip in your schedule."
    asked: ["Can I miss out next month's case?", "I'd like to pass on just one shipment", "dont send march box, just that one"]
  - question: "How do I order an extra delivery?"
    answer: "Tap Add a case."
    asked: ["Can I get an additional case this month?", "I'd like one more shipment on top of my usual", "ran out, need another box b4 next one"]
  unanswerable: ["My delivery hasn't turned up", "How do I undo a skip?", "How do I order an extra corkscrew?", "Can I miss out next week's Gousto box?", "can u deliver before 8am"]
- entries:
  - question: "At what temperature should I serve red wine?"
    answer: "About 16°C."
    asked: ["How warm should a red be when poured?", "What's the ideal drinking temperature for reds?", "merlot serving temp?"]
  - question: "At what temperature should I serve white wine?"
    answer: "About 9°C."
    asked: ["How cold should a white be when poured?", "To how many degrees do I chill whites for drinking?", "chardonnay serving temp?"]
  unanswerable: ["My wine fridge won't cool", "At what temperature does white wine freeze?", "At what temperature should I serve cheese?", "How warm should a baby's bottle be?", "At what temperature should I serve sherry?"]
- entries:
  - question: "A bottle arrived broken. What do I do?"
    answer: "Send a photo for a replacement."
    asked: ["One of my wines smashed in transit", "There's shattered glass and spilt wine in my case", "2 btls came cracked"]
  - question: "A bottle tastes corked. What do I do?"
    answer: "Tell us and we will credit it."
    asked: ["My wine has cork taint", "The one I opened smells musty, like wet cardboard", "rioja isnt right, its corked"]
  unanswerable: ["The cork won't come out", "How do I put a cork back in?", "My decanter arrived broken. What do I do?", "The wine at a restaurant was corked, must I pay?", "got 13 btls instead of 12"]
- entries:
  - question: "What does Reserve membership include?"
    answer: "Free delivery."
    asked: ["What are the perks of the plain Reserve tier?", "What do I get as a Reserve member?", "reserve benefits?"]
  - question: "What does Grand Reserve membership include?"
    answer: "Free delivery and tastings."
    asked: ["Which benefits come with Grand Reserve?", "Joining at Grand Reserve level gets me what?", "grand reserve perks pls"]
  unanswerable: ["I never chose Reserve membership", "How do I step down from Grand Reserve?", "What does the cheese hamper include?", "What are the perks of Naked Wines?", "What does Collector membership include?"]
- entries:
  - question: "How do I send a gift subscription?"
    answer: "Choose Gifts and enter the recipient."
    asked: ["How can I buy a membership for someone else?", "I'd like to treat my dad to the club", "gift sub for my boss how 2 buy"]
  - question: "How do I redeem a gift subscription?"
    answer: "Enter your code at Redeem."
    asked: ["How can I activate a membership I was given?", "My daughter bought me the club, how do I start it?", "got a gift sub code where 2 enter"]
  unanswerable: ["I don't want the gift subscription I got, can I have cash?", "How do I revoke a gift subscription?", "How do I redeem loyalty points?", "How can I buy Netflix for someone else?", "any discount on 30 gift subs"]
- entries:
  - question: "Do you deliver to Ireland?"
    answer: "Yes."
    asked: ["Can you ship wine to an Irish address?", "I live in Dublin, will my case reach me?", "u post to ireland?"]
  - question: "Do you deliver to Norway?"
    answer: "No."
    asked: ["Is shipping to Norway possible?", "I'm in Oslo, can you send cases here?", "norway delivery y/n"]
  unanswerable: ["Don't use my old address in Ireland", "Do you import wine from Norway?", "Do you hold tastings in Ireland?", "Does Amazon ship to Norway?", "Do you deliver to Canada?"]
- entries:
  - question: "Do you have vegan wines?"
    answer: "Yes, marked V."
    asked: ["Are any bottles made without animal products?", "I'm vegan, is there wine for me?", "vegan wine got any"]
  - question: "Do you have alcohol-free wines?"
    answer: "Yes, three."
    asked: ["Are there non-alcoholic bottles in the range?", "I've given up alcohol, is there a wine for me?", "any 0% wine"]
  unanswerable: ["Why isn't the vegan logo on my bottle?", "How is the alcohol removed from wine?", "Do you have vegan chocolates?", "Does Tesco stock non-alcoholic wine?", "Do you have kosher wines?"]
- entries:
  - question: "How do I cancel my membership?"
    answer: "Choose Leave in your account."
    asked: ["How can I quit the club?", "I want to end my subscription for good", "dont wanna be a member anymore"]
  - question: "How do I rejoin after cancelling?"
    answer: "Sign in and choose Reactivate."
    asked: ["Can I restart my old membership?", "I left last year and want to come back", "quit in may, want back in"]
  unanswerable: ["My membership card never came", "Why did you terminate my membership?", "How do I cancel my tasting ticket?", "How can I quit my golf club?", "is there a reward after 5 yrs"]
- entries:
  - question: "How long does opened wine keep?"
    answer: "About three days."
    asked: ["How soon must I finish an uncorked bottle?", "For how many days is leftover wine drinkable?", "opened it mon, good til wen"]
  - question: "How long does unopened wine keep?"
    answer: "Most of ours, two years."
    asked: ["What's the shelf life of a sealed bottle?", "For how long can I store wine without opening it?", "not opened yet, lasts how long"]
  unanswerable: ["My screw cap won't open", "How long should wine breathe?", "How long does opened olive oil keep?", "What's the shelf life of sealed paint?", "what is a 1982 bordeaux worth"]
- entries:
  - question: "When is my card charged?"
    answer: "On the 1st of each month."
    asked: ["What date do you take payment?", "On which day does the money leave my account?", "billing day?"]
  - question: "When is my case dispatched?"
    answer: "On the 5th of each month."
    asked: ["What date do you send the wine out?", "On which day does my box leave your warehouse?", "wen do u ship my case"]
  unanswerable: ["My card wasn't accepted", "When will my refund reach me?", "When is the magazine dispatched?", "What date does Sky take payment?", "why was i charged 2x"]
- entries:
  - question: "How do I switch to reds only?"
    answer: "Pick All red in Preferences."
    asked: ["Can my case be nothing but red wine?", "I'd like every bottle to be a red", "no whites pls just red"]
  - question: "How do I switch to whites only?"
    answer: "Pick All white in Preferences."
    asked: ["Can I have a case of just white wine?", "Make every bottle in my box a white", "dont like red, all white pls"]
  unanswerable: ["Why wasn't my reds-only choice followed?", "How do I go back to a mixed case?", "How do I switch to paperless bills?", "How do I get only dark roasts from Nespresso?", "How do I switch to sparkling only?"]
- entries:
  - question: "How much is a tasting evening?"
    answer: "£25."
    asked: ["What's the ticket price for a tasting?", "Attending one of your tasting nights costs what?", "tasting nite price"]
  - question: "Where are tasting evenings held?"
    answer: "At our Bath cellar."
    asked: ["What's the venue for the tastings?", "Where do I go for a tasting night?", "tasting location?"]
  unanswerable: ["I can't attend the tasting, is it refundable?", "How much do you pay tasting hosts?", "How much is a vineyard holiday?", "Where are Guinness brewery tours held?", "can 20 of us sit together at the tasting"]
- entries:
  - question: "Does someone have to sign for the delivery?"
    answer: "Yes, an adult."
    asked: ["Is a signature required for my wine?", "Will the courier need someone to sign?", "do i hav 2 sign for it"]
  - question: "How do I track my delivery?"
    answer: "Use the link in your dispatch email."
    asked: ["Where can I see my parcel's progress?", "I'd like to follow where my case is", "tracking link where"]
  unanswerable: ["That's not my signature on the delivery note", "How do I track my return?", "Does someone have to sign for the catalogue?", "Where can I follow my Zara parcel?", "will the driver carry it up 4 floors"]
- entries:
  - question: "What wine goes with fish?"
    answer: "Try our Muscadet."
    asked: ["Which bottle suits a fish dinner?", "I'm cooking cod, what should I pour?", "sea bass tonite wat wine"]
  - question: "What wine goes with steak?"
    answer: "Try our Malbec."
    asked: ["Which bottle pairs well with steak?", "I'm grilling a ribeye, what should I open?", "sirloin for 2 wat wine"]
  unanswerable: ["I don't want recipe cards in my case", "Which wines should I avoid with fish?", "What glass goes with Burgundy?", "Which sauce pairs well with steak?", "What wine goes with chocolate cake?"]
- entries:
  - question: "How do I refer a friend?"
    answer: "Share the link under Referrals."
    asked: ["How can I invite someone to the club?", "Where's my link for recommending you?", "wanna refer my mate raj how"]
  - question: "What do I get for referring a friend?"
    answer: "£20 credit."
    asked: ["What's the reward for a referral?", "How much do I earn when someone I invite joins?", "referal bonus is wat"]
  unanswerable: ["Don't tell my friend that I've left", "How do I withdraw an invitation?", "What do I get for reviewing a wine?", "What's Monzo's reward for a referral?", "is there a cap of 10 referrals"]
