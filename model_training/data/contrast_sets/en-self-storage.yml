# Model-written and model-labelled: Stowbridge, a fictional self-storage company.
- entries:
  - question: "How much is a 50 sq ft unit?"
    answer: "£90 a month."
    asked: ["What's the rent on fifty square feet?", "What would I pay for a 50 square foot room?", "50sqft price pls"]
  - question: "How much is a 100 sq ft unit?"
    answer: "£160 a month."
    asked: ["What do you charge for a hundred square feet?", "Renting 100 square feet of storage comes to what?", "50 too small, cost of 100sqft?"]
  unanswerable: ["I didn't ask for a 100 sq ft unit", "What would you pay to lease my empty warehouse?", "How much is a 100 sq ft office?", "What does Big Yellow charge for fifty square feet?", "How much is a 150 sq ft unit?"]
- entries:
  - question: "What do I need to bring when I move in?"
    answer: "Photo ID and proof of address."
    asked: ["Which documents are required on my first day?", "What paperwork should I have to start renting?", "moving in tmrw wat do i bring"]
  - question: "What do I need to do when I move out?"
    answer: "Empty and sweep the unit, then sign out."
    asked: ["What are the steps for vacating my unit?", "It's my last day of storage, what's expected of me?", "clearing out for good sat, wat do i do"]
  unanswerable: ["I can't move in on the agreed day", "Can I undo the move-out notice I gave?", "What do I need to bring to a job interview with you?", "What are the steps for vacating my rented flat?", "can i hold a reservation for 6 months"]
- entries:
  - question: "What hours can I access my unit?"
    answer: "06:00 to 22:00 daily."
    asked: ["When am I able to get to my things?", "How late can I visit my storage room?", "can i get in my unit at 7am"]
  - question: "What hours is reception staffed?"
    answer: "09:00 to 17:00 daily."
    asked: ["When is someone at the front desk?", "What are the reception opening times?", "anyone on reception at 4?"]
  unanswerable: ["Nobody at reception returned my call", "Can staff access my unit without me?", "What hours is the heating on?", "How late can I get into a Safestore unit?", "is there a limit of 2 visits a day"]
- entries:
  - question: "Can I store a motorbike?"
    answer: "Yes, drained of fuel."
    asked: ["Are motorcycles allowed in the units?", "I need somewhere to keep my Ducati over winter", "motorbike in unit ok?"]
  - question: "Can I store food?"
    answer: "Only sealed tins and jars."
    asked: ["Are groceries permitted in a unit?", "May I keep edible goods in my room?", "40 tins of beans ok to store?"]
  unanswerable: ["My motorbike won't start, do you have jump leads?", "Can I buy food on site?", "Can I store paint?", "Are groceries permitted in airport lockers?", "Can I store a caravan?"]
- entries:
  - question: "I forgot my gate code. What do I do?"
    answer: "View it in the app under Access."
    asked: ["How can I retrieve the PIN for the gate?", "The entry code has gone clean out of my head", "cant remember gate pin"]
  - question: "I lost my padlock key. What do I do?"
    answer: "We can cut the lock for £15."
    asked: ["The key to my unit's lock has gone missing", "How do I open my padlock with no key?", "cant find padlock key anywhere"]
  unanswerable: ["The gate won't close behind me", "I found a padlock key. What do I do?", "I lost my contract. What do I do?", "My bank card PIN has gone out of my head", "can my gate code be 8 digits"]
- entries:
  - question: "How do I give someone access to my unit?"
    answer: "Add them under Authorised users."
    asked: ["How can I authorise another person to enter?", "My brother needs to get into my storage without me", "add my wife jo to access list"]
  - question: "How do I revoke someone's access to my unit?"
    answer: "Delete them under Authorised users."
    asked: ["How can I take a person off the authorised list?", "My former partner must no longer be able to get in", "dont want sam getting in my unit anymore"]
  unanswerable: ["I don't want an alert each time someone enters", "How do I see who entered my unit?", "How do I give someone access to my invoices?", "How can I take a person off my Dropbox?", "is 10 authorised users over the limit"]
- entries:
  - question: "How much is the deposit?"
    answer: "One month's rent."
    asked: ["What size of security deposit do you take?", "What amount must I put down as a bond?", "deposit how much"]
  - question: "When do I get my deposit back?"
    answer: "Within ten days of leaving."
    asked: ["How soon is the security deposit refunded?", "I've vacated, how long until my bond is returned?", "left 3 days ago no deposit yet, wen"]
  unanswerable: ["I don't accept the deduction from my deposit", "Can I donate my deposit to charity?", "How much is the admin fee?", "How soon must my flat's landlord refund my deposit?", "can i pay deposit in 3 instalments"]
- entries:
  - question: "What does Protect insurance cover?"
    answer: "Fire and theft."
    asked: ["Which risks are included in the Protect policy?", "What am I insured against with basic Protect?", "plain protect covers wat"]
  - question: "What does Protect Max insurance cover?"
    answer: "Fire, theft, flood and pests."
    asked: ["Which losses does Protect Max pay for?", "What am I insured against on Protect Max?", "protect max includes wat"]
  unanswerable: ["Why was my Protect claim rejected?", "How do I cancel Protect Max?", "What does the cleaning fee cover?", "Which risks does Aviva home insurance include?", "What does Protect Business insurance cover?"]
- entries:
  - question: "Do you sell cardboard boxes?"
    answer: "Yes, at reception."
    asked: ["Can I buy packing cartons from you?", "I need to purchase some moving boxes", "u got boxes for sale, need 20"]
  - question: "Do you buy back unused boxes?"
    answer: "Yes, with the receipt."
    asked: ["Can I get money back for cartons I didn't use?", "I bought too many boxes, will you refund the spares?", "5 boxes never used can i return"]
  unanswerable: ["Don't stack anything on my boxes", "Do you assemble boxes for customers?", "Do you sell shelving?", "Will Argos refund cartons I didn't use?", "how much weight does the xl box hold"]
- entries:
  - question: "How do I move to a bigger unit?"
    answer: "Choose Upsize in your account."
    asked: ["How can I swap to a larger room?", "I've run out of space and need more", "stuff doesnt fit need bigger unit"]
  - question: "How do I move to a smaller unit?"
    answer: "Choose Downsize in your account."
    asked: ["How can I downsize my storage?", "My room is half empty and I'd like less space", "dont need this much room, go smaller how"]
  unanswerable: ["I refuse to be moved out of my current unit", "How do I sublet my unit?", "How do I move to a bigger mailbox?", "How can I downsize my iCloud storage?", "How do I move to a ground-floor unit?"]
- entries:
  - question: "What is the fee for paying late?"
    answer: "£20."
    asked: ["What's the penalty for overdue rent?", "How much extra if I miss my due date?", "rent 4 days late whats the charge"]
  - question: "Is there a discount for paying a year in advance?"
    answer: "Yes, 10%."
    asked: ["Do I save by prepaying twelve months?", "Is it cheaper with a year's rent upfront?", "pay 1 yr upfront any money off?"]
  unanswerable: ["I wasn't late, why is my payment not showing?", "Do you pay interest if you refund me late?", "What is the fee for leaving rubbish?", "What's the penalty for overdue council tax?", "Is there a discount for paying three months in advance?"]
- entries:
  - question: "Are the units climate controlled?"
    answer: "Yes, kept at 15°C."
    asked: ["Is the temperature regulated in the rooms?", "Will my things be kept from getting too hot or cold?", "units temp controlled?"]
  - question: "Are the units individually alarmed?"
    answer: "Yes."
    asked: ["Does each room have its own alarm?", "Will a siren go off if somebody forces my door?", "my unit got its own alarm?"]
  unanswerable: ["My unit's alarm won't stop ringing", "Can I bring my own heater?", "Are the units individually lit?", "Is the temperature regulated at Shurgard?", "do u have freezer rooms at minus 18"]
- entries:
  - question: "Can you accept deliveries for me?"
    answer: "Yes, reception signs for them."
    asked: ["Will staff take in parcels on my behalf?", "A courier is dropping off stock while I'm away, can you sign?", "cant be there, can u receive my parcel"]
  - question: "Can you send out parcels for me?"
    answer: "No, we don't dispatch goods."
    asked: ["Will staff post items to my customers?", "I need someone to ship packages from my unit", "can u mail out 3 boxes for me"]
  unanswerable: ["The parcel you signed for isn't here", "Can you open my parcels and photograph the contents?", "Can you accept phone calls for me?", "Will the Post Office hold parcels on my behalf?", "can a 44 tonne lorry turn in ur yard"]
- entries:
  - question: "How much is van hire?"
    answer: "£40 a day."
    asked: ["What's the rate to rent your van?", "Borrowing the van for a day costs what?", "van rental price?"]
  - question: "How old must I be to hire the van?"
    answer: "At least 25."
    asked: ["What's the minimum age for van rental?", "Is a 22-year-old allowed to rent your van?", "im 23 too young for the van?"]
  unanswerable: ["I don't need the van I reserved", "Would you like to buy my van?", "How old must I be to rent a unit?", "What's Hertz's rate to rent a van?", "How much is forklift hire?"]
- entries:
  - question: "What is the minimum rental period?"
    answer: "Two weeks."
    asked: ["What's the shortest time I can store for?", "Can I take a unit for only a few days?", "just need 1 wk, is that too short"]
  - question: "How much notice must I give to leave?"
    answer: "Seven days."
    asked: ["What's the notice period for ending my rental?", "How far ahead should I tell you I'm vacating?", "leaving soon how many days notice"]
  unanswerable: ["You never acknowledged my notice", "How much notice must you give to evict me?", "What is the minimum insurance value?", "What's the notice period for ending a Sky contract?", "What is the maximum rental period?"]
- entries:
  - question: "Can I work in my unit?"
    answer: "Only light packing and sorting."
    asked: ["May I use my room as a workspace?", "Is doing my job from inside the unit permitted?", "ok to pack my etsy orders in the unit"]
  - question: "Can I sleep in my unit?"
    answer: "No, never."
    asked: ["May I spend the night in my storage room?", "Is bedding down in a unit permitted?", "nowhere to stay, can i crash in unit 12"]
  unanswerable: ["The light doesn't work in my unit", "Can I work for your company?", "Can I smoke in my unit?", "May I spend the night at Gatwick airport?", "will a king size bed fit in 25 sq ft"]
