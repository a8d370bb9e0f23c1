# Model-written and model-labelled: Brassgate Locks, a fictional locksmith.
- entries:
  - question: "How much is a daytime call-out?"
    answer: "£55."
    asked: ["What's the fee to come out during the day?", "What do you charge to attend in the afternoon?", "callout at 11am how much"]
  - question: "How much is a night call-out?"
    answer: "£110."
    asked: ["What's the charge for attending overnight?", "Getting you here after midnight costs what?", "2am callout price"]
  unanswerable: ["I don't need the call-out now, cancel it", "How much do you pay staff for night shifts?", "How much is a security survey?", "What does a plumber charge to attend overnight?", "How much is a contract for ten call-outs?"]
- entries:
  - question: "I'm locked out of my house. Can you help?"
    answer: "Yes, call our home emergency line."
    asked: ["My front door shut with the keys inside", "I need someone to let me into my own home", "cant get in my flat no keys help"]
  - question: "I'm locked out of my car. Can you help?"
    answer: "Yes, call our auto team."
    asked: ["My keys are shut inside my vehicle", "I need someone to open my locked car", "keys in my fiesta n its locked"]
  unanswerable: ["My car won't start", "My house door won't lock when I leave", "I'm locked out of my safe. Can you help?", "I'm locked out of my Facebook account", "can u open all 40 of our gym lockers"]
- entries:
  - question: "How much is a copy of a cylinder key?"
    answer: "£5."
    asked: ["What does duplicating a cylinder key cost?", "What do I pay for a spare Yale-type key?", "1 cylinder key cut price"]
  - question: "How much is a copy of a mortice key?"
    answer: "£8."
    asked: ["What's the price to duplicate a mortice key?", "A spare key for my mortice lock comes to what?", "mortice key cut how much"]
  unanswerable: ["The mortice key you cut doesn't turn", "What do you pay for scrap keys?", "How much is a mortice lock?", "What does Timpson charge for a cylinder key?", "How much is a copy of a tubular key?"]
- entries:
  - question: "Do you install safes?"
    answer: "Yes."
    asked: ["Can you fit a safe in my home?", "I need a new safe bolted in", "u put safes in?"]
  - question: "Do you remove old safes?"
    answer: "Yes."
    asked: ["Can you take away a safe I no longer use?", "I need an unwanted safe hauled out", "dont want this old safe, u collect?"]
  unanswerable: ["My safe won't close", "Do you rent out safes?", "Do you install CCTV?", "Will the council take away an old safe?", "got a safe rated for 120 min of fire"]
- entries:
  - question: "What batteries does the Latchkey smart lock use?"
    answer: "Four AA cells."
    asked: ["Which cells go in the standard Latchkey?", "My Latchkey is flat, what battery type do I buy?", "latchkey battery size?"]
  - question: "What batteries does the Latchkey Pro smart lock use?"
    answer: "Two CR123 cells."
    asked: ["Which cells power the Latchkey Pro?", "What battery type should I get for my Latchkey Pro?", "latchkey pro takes wat batts"]
  unanswerable: ["My Latchkey battery cover won't come off", "Where do I recycle Latchkey Pro batteries?", "What batteries does the door viewer use?", "Which cells go in a Nest smoke alarm?", "What batteries does the Latchkey Mini smart lock use?"]
- entries:
  - question: "How do I add a code to my keypad lock?"
    answer: "Choose Users > Add in the app."
    asked: ["How can I set up an extra PIN on the keypad?", "My cleaner needs her own door code", "new keypad code for sam how"]
  - question: "How do I delete a code from my keypad lock?"
    answer: "Choose Users > Remove in the app."
    asked: ["How can I erase a PIN from the keypad?", "My old lodger's door code must stop working", "dont want code 3 on keypad anymore"]
  unanswerable: ["My keypad doesn't light up", "How do I see which code opened the door?", "How do I add a fob to my intercom?", "How can I erase the PIN on my SIM card?", "can keypad codes be 10 digits"]
- entries:
  - question: "How quickly can you arrive in an emergency?"
    answer: "Usually within 30 minutes."
    asked: ["What's your response time for urgent jobs?", "How long will I wait for an emergency locksmith?", "urgent, how soon can u get here"]
  - question: "How long does it take to change a lock?"
    answer: "About 40 minutes."
    asked: ["How much time does a lock replacement need?", "Once you start, when will the new lock be in?", "lock swap takes how many mins"]
  unanswerable: ["Don't ring the bell when you arrive", "Can I bring the lock to you instead?", "How long does it take to change a door?", "What's the AA's response time for breakdowns?", "can u send 2 locksmiths at once"]
- entries:
  - question: "My key snapped in the lock. What should I do?"
    answer: "Leave it; we will extract it."
    asked: ["Half my key has broken off inside the door", "How do I deal with a key that sheared in the keyhole?", "key broke in lock help"]
  - question: "My lock is frozen. What should I do?"
    answer: "Apply lock de-icer."
    asked: ["The keyhole has iced up", "How do I thaw a door lock?", "minus 5 out n lock is froze solid"]
  unanswerable: ["I don't want the snapped key back", "How do I protect my lock from summer heat?", "My door handle snapped. What should I do?", "How do I thaw a frozen pipe?", "do u cut keys in 3mm steel"]
- entries:
  - question: "How long is the guarantee on your labour?"
    answer: "One year."
    asked: ["For how long is your workmanship covered?", "When does the warranty on the fitting work expire?", "labour garantee how long"]
  - question: "How long is the guarantee on the locks you supply?"
    answer: "Five years."
    asked: ["For how many years are your locks warranted?", "When does cover on the lock hardware run out?", "warranty on the lock itself not the work?"]
  unanswerable: ["Why wasn't my guarantee claim accepted?", "Can I pass the guarantee to my home's buyer?", "How long is the guarantee on your safes?", "For how long does British Gas cover its workmanship?", "price of a 10 yr extended guarantee?"]
- entries:
  - question: "What ID must I show when you open my door?"
    answer: "Photo ID with that address."
    asked: ["How do I prove I live at the property?", "Which documents do you need from me at a lockout?", "wat proof do u want that its my house"]
  - question: "Do your locksmiths carry ID?"
    answer: "Yes, a company photo card."
    asked: ["Will the technician have a badge to show me?", "How can I check the person at my door works for you?", "ur guy got id on him?"]
  unanswerable: ["Don't keep a copy of my ID", "Your locksmith left his ID at my house", "Do your locksmiths carry change?", "Which documents do I need to open a bank account?", "have ur staff got 5+ yrs experience"]
- entries:
  - question: "Can I pay by card?"
    answer: "Yes, on site."
    asked: ["Do you accept debit or credit cards?", "I'd like to put the bill on my Visa", "no cash on me, card ok?"]
  - question: "Can I pay in instalments?"
    answer: "Yes, for bills over £300."
    asked: ["Do you offer a payment plan?", "I'd like to spread the cost over a few months", "cant pay all at once, split it monthly?"]
  unanswerable: ["I don't agree with the amount on my bill", "Can you refund me in cash?", "Can I pay by cheque?", "Does Currys offer a payment plan?", "do u take £50 notes"]
- entries:
  - question: "Can you make all my locks use one key?"
    answer: "Yes, we can key them alike."
    asked: ["Could a single key open every door in my house?", "I'm tired of carrying a different key for each door", "3 doors 1 key poss?"]
  - question: "Can you make old keys stop working without replacing the lock?"
    answer: "Yes, we can rekey it."
    asked: ["Do you rekey existing locks so previous keys fail?", "I want to keep my lock but disable the former owner's key", "same lock but ex's key shouldnt work, poss?"]
  unanswerable: ["None of my new keys fit the key ring", "Can you make my old keys work again after a rekey?", "Can you make all my handles one colour?", "Could a single remote work my TV and soundbar?", "any discount on 50 keys"]
- entries:
  - question: "When is the shop open on Saturdays?"
    answer: "From 9 to 1."
    asked: ["What are your Saturday counter hours?", "At what times can I call into the store on Saturday?", "shop hrs sat?"]
  - question: "When is the shop open on weekdays?"
    answer: "From 8 to 6."
    asked: ["What are your Monday to Friday counter hours?", "At what times can I visit the store on a Wednesday?", "shop hrs tues?"]
  unanswerable: ["Don't phone me on weekdays", "Can you come and lock up my shop on Saturdays?", "When is the car park free on weekdays?", "What are Wickes' Saturday hours?", "When is the shop open on Sundays?"]
- entries:
  - question: "Do you repair window locks?"
    answer: "Yes."
    asked: ["Can you fix a faulty lock on a window?", "The lock on my bedroom window has broken", "window wont lock can u mend it"]
  - question: "Do you repair garage door locks?"
    answer: "Yes."
    asked: ["Can you mend the lock on my garage?", "My garage door's lock has failed", "garage lock bust, u fix those?"]
  unanswerable: ["I don't want marks left on my window frames", "Do you buy used garage door locks?", "Do you repair window glass?", "Can Halfords mend my bike lock?", "Do you repair suitcase locks?"]
- entries:
  - question: "Can you program a new car key fob?"
    answer: "Yes, for most makes."
    asked: ["Do you code replacement car remotes?", "I need a new remote key paired to my vehicle", "got a blank fob for my golf can u code it"]
  - question: "Can you change the battery in my car key fob?"
    answer: "Yes, while you wait."
    asked: ["Do you replace the cell in car remotes?", "My car key's battery is flat and needs swapping", "car fob needs new batt, u do that?"]
  unanswerable: ["I don't accept the charge for my car key fob", "Can you erase a stolen fob from my car?", "Can you change the battery in my watch?", "Does a Ford dealer code replacement remotes?", "do u sell cr2032 in packs of 20"]
- entries:
  - question: "How do I get a quote?"
    answer: "Send photos through our Quote page."
    asked: ["Where can I request an estimate?", "I'd like the job priced before I commit", "need a quote how"]
  - question: "How long is a quote valid?"
    answer: "30 days."
    asked: ["When does your estimate expire?", "For how many days do you hold a quoted price?", "quote from 2 wks ago still good?"]
  unanswerable: ["I won't be accepting your quote", "Can I send you a quote for my cleaning services?", "How do I get a receipt?", "When does my Aviva insurance quote expire?", "will u beat a rival quote by 10%"]
