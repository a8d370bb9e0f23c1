# Model-written and model-labelled: minimal edits of questions to fictional organizations.
- entries:
  - question: "How do I open the stopcock?"
    answer: "Turn it anticlockwise."
    asked: ["How do I turn the stopcock on?", "open stop cock how", "I don't know how to open the stopcock", "How is the stopcock opened?"]
  unanswerable: ["How do I shut the stopcock?", "I opened the stopcock and no water comes", "open meter cover how", "How do I locate the stopcock?"]
- entries:
  - question: "How are metered homes billed?"
    answer: "By the cubic metre used."
    asked: ["How are homes with a meter billed?", "how r meterd homes billed", "My home has a meter, how am I billed?", "How are metered homes charged?"]
  unanswerable: ["How are unmetered homes billed?", "My home has no meter, how am I billed?", "how r meterd farms billed", "How are metered homes inspected?"]
- entries:
  - question: "Why is there no hot water?"
    answer: "Your heater has tripped; reset it."
    asked: ["Why don't I have hot water?", "no hot watter why", "Why has the hot water stopped?", "Why am I without hot water?"]
  unanswerable: ["Why is there no cold water?", "Why is there only hot water?", "no heating why", "Why is there brown hot water?"]
- entries:
  - question: "What is allowed during the hosepipe ban?"
    answer: "Watering by can or bucket."
    asked: ["What is permitted during the hosepipe ban?", "whats alowed in hosepipe ban", "What may I still do during the hosepipe ban?", "What isn't forbidden during the hosepipe ban?"]
  unanswerable: ["What is forbidden during the hosepipe ban?", "What can I no longer do during the hosepipe ban?", "whats alowed in boil notice", "What is the fine during the hosepipe ban?"]
- entries:
  - question: "My account is in credit, what should I do?"
    answer: "Ask for a refund or leave it for the next bill."
    asked: ["My account has a credit balance, what should I do?", "acount in credit what to do", "My account is 90 in credit, what now?", "What do I do when my account's in credit?"]
  unanswerable: ["My account is in debit, what should I do?", "My account is no longer in credit, what should I do?", "acount in dispute what to do", "My account is in the wrong name, what should I do?"]
- entries:
  - question: "How do I pitch the tent?"
    answer: "Thread the poles, then peg the corners."
    asked: ["How do I put up the tent?", "pitch the tnet how", "I can't figure out how to pitch the tent", "How do I erect the tent?"]
  unanswerable: ["How do I take down the tent?", "I pitched the tent and it won't stay up", "pitch the awning how", "How do I patch the tent?"]
- entries:
  - question: "How much is a pitch without electricity?"
    answer: "Eighteen a night."
    asked: ["How much is a non-electric pitch?", "pitch no electricty how much", "I don't need electricity, how much is a pitch?", "What does an unpowered pitch cost?"]
  unanswerable: ["How much is a pitch with electricity?", "I need electricity, how much is a pitch?", "cabin no electricty how much", "How much is a pitch without a car?"]
- entries:
  - question: "How should I light a campfire?"
    answer: "Use kindling in the steel pit."
    asked: ["How should I start a campfire?", "lite a campfire how", "What's the right way to light a campfire?", "How do we get a campfire lit?"]
  unanswerable: ["How should I extinguish a campfire?", "How should I put out a campfire?", "lite a gas stove how", "How should I report a campfire?"]
- entries:
  - question: "Which pitches are nearest the toilets?"
    answer: "Numbers 1 to 8."
    asked: ["Which pitches are closest to the toilets?", "pitches nearest toilts?", "Which pitches aren't far from the toilets?", "I want a pitch near the toilets"]
  unanswerable: ["Which pitches are farthest from the toilets?", "I don't want a pitch near the toilets", "pitches nearest lake?", "Which lodges are nearest the toilets?"]
- entries:
  - question: "Which taps have drinkable water?"
    answer: "The blue ones."
    asked: ["Which taps have potable water?", "taps with drinkible water?", "From which taps can I drink the water?", "Which taps give drinking water?"]
  unanswerable: ["Which taps have undrinkable water?", "From which taps should I never drink?", "taps with warm water?", "Which streams have drinkable water?"]
- entries:
  - question: "How do I get my ring made smaller?"
    answer: "We cut out a section for 35."
    asked: ["How do I get my ring sized down?", "get ring made smaler how", "I need my ring one size smaller", "How can my ring be reduced?"]
  unanswerable: ["How do I get my ring made larger?", "My ring is too small, can it be fixed?", "get watch strap made smaler how", "How do I get my ring made shinier?"]
- entries:
  - question: "Can I return an unworn necklace?"
    answer: "Yes, within 30 days."
    asked: ["Can I return a necklace I haven't worn?", "return un-worn neckless?", "I never wore the necklace, can I return it?", "Can I send back an unworn necklace?"]
  unanswerable: ["Can I return a worn necklace?", "I wore the necklace, can I return it?", "return un-worn piercing stud?", "Can I engrave an unworn necklace?"]
- entries:
  - question: "Do you sell natural diamonds?"
    answer: "Yes, from Canadian mines."
    asked: ["Do you stock natural diamonds?", "do u sell natrual diamonds", "Don't you sell natural diamonds?", "I'm looking to get natural diamonds from you"]
  unanswerable: ["Do you sell synthetic diamonds?", "Do you buy natural diamonds?", "do u sell natrual pearls", "Do you appraise natural diamonds?"]
- entries:
  - question: "How do I fasten the bracelet clasp?"
    answer: "Push the tongue in until it snaps."
    asked: ["How do I do up the bracelet clasp?", "fasten braclet clasp how", "How do I close the clasp on the bracelet?", "I need help fastening the bracelet clasp"]
  unanswerable: ["How do I unfasten the bracelet clasp?", "How do I undo the bracelet clasp?", "fasten cufflinks how", "How do I polish the bracelet clasp?"]
- entries:
  - question: "Why is my watch running fast?"
    answer: "It is probably magnetised."
    asked: ["Why is my watch gaining time?", "watch runing fast why", "My watch runs 5 minutes fast, why?", "I can't see why my watch is running fast"]
  unanswerable: ["Why is my watch running slow?", "Why is my watch not running?", "watch fogging up why", "Why is my wall clock running fast?"]
- entries:
  - question: "How do I plead guilty to a traffic ticket?"
    answer: "Sign part A and pay."
    asked: ["How do I enter a guilty plea on a traffic ticket?", "plead gilty to traffic ticket how", "I want to plead guilty to my traffic ticket", "How do I admit guilt on a traffic ticket?"]
  unanswerable: ["How do I plead not guilty to a traffic ticket?", "I want to contest my traffic ticket", "plead gilty to assault how", "How do I get a copy of a traffic ticket?"]
- entries:
  - question: "Which form does the plaintiff file?"
    answer: "Claim form N1."
    asked: ["Which form does the claimant file?", "form for plaintif?", "I'm suing someone, which form do I file?", "What form must the plaintiff submit?"]
  unanswerable: ["Which form does the defendant file?", "Someone is suing me, which form do I file?", "form for witness?", "Which fee does the plaintiff pay?"]
- entries:
  - question: "Can I go to a hearing without a lawyer?"
    answer: "Yes, you may represent yourself."
    asked: ["Can I go to a hearing with no lawyer?", "I don't have a lawyer, can I go to the hearing?", "hearing w/o laywer ok?", "Can I attend a hearing without an attorney?"]
  unanswerable: ["Can I go to a hearing with a lawyer?", "Can my lawyer go to a hearing without me?", "hearing w/o id ok?", "Can I go to a hearing without an interpreter?"]
- entries:
  - question: "Who is exempt from jury service?"
    answer: "People over 75."
    asked: ["Who doesn't have to do jury service?", "who is exemt from jury duty", "Who is excused from jury service?", "Who need not do jury service?"]
  unanswerable: ["Who is not exempt from jury service?", "Who has to do jury service?", "who is exemt from court fees", "Who is paid for jury service?"]
- entries:
  - question: "How do I seal a court record?"
    answer: "File a sealing motion."
    asked: ["How do I get a court record sealed?", "seal court recrod how", "I want my 2019 court record sealed", "How can one seal a court record?"]
  unanswerable: ["How do I unseal a court record?", "I don't want the court record sealed", "seal medical recrod how", "How do I correct a court record?"]
- entries:
  - question: "How do I print double-sided?"
    answer: "Tick Duplex in the dialog."
    asked: ["How do I print on both sides?", "print dubble sided how", "I can't find how to print double-sided", "How do I print two-sided?"]
  unanswerable: ["How do I print single-sided?", "I don't want to print double-sided", "scan dubble sided how", "How do I print double-spaced?"]
- entries:
  - question: "How do I wake the printer?"
    answer: "Touch the screen."
    asked: ["How do I wake the printer up?", "wake the printr how", "How do I bring the printer out of sleep?", "I need to wake up the printer"]
  unanswerable: ["How do I put the printer to sleep?", "How do I stop the printer waking?", "reset the printr how", "How do I wake the label maker?"]
- entries:
  - question: "Why are my prints too faint?"
    answer: "The toner is nearly out."
    asked: ["Why are my prints too pale?", "prints to faint why", "Why aren't my prints dark enough?", "My prints come out too faint, why?"]
  unanswerable: ["Why are my prints too dark?", "Why are my prints too bold?", "prints to crooked why", "Why are my scans too faint?"]
- entries:
  - question: "Is the warranty valid with non-original ink?"
    answer: "Yes, unless that ink caused the fault."
    asked: ["Is the warranty valid with third-party ink?", "waranty valid with non original ink?", "My ink isn't original, is the warranty valid?", "Does the warranty hold with non-genuine ink?"]
  unanswerable: ["Is the warranty valid with original ink?", "My ink is original, is the warranty valid?", "waranty valid with non original cable?", "Is the subscription valid with non-original ink?"]
- entries:
  - question: "How do I set up wireless printing?"
    answer: "Press WPS on the printer and router."
    asked: ["How do I configure wireless printing?", "setup wireles printing how", "How do I set up printing without a cable?", "I'd like to set up wireless printing at home"]
  unanswerable: ["How do I set up wired printing?", "I set up wireless printing and nothing prints", "setup wireles faxing how", "How do I shut off wireless printing?"]
- entries:
  - question: "How do I send a parcel with tracking?"
    answer: "Choose Tracked 48."
    asked: ["How do I send a tracked parcel?", "send parcle with tracking how", "I want tracking on the parcel I send", "How can I post a parcel with tracking?"]
  unanswerable: ["How do I send a parcel without tracking?", "How do I send an untracked parcel?", "send pallet with tracking how", "How do I send a parcel with insurance?"]
- entries:
  - question: "What happens if nobody is home?"
    answer: "We take the parcel to a pickup point."
    asked: ["What happens if I'm not home?", "what if no one is hom", "What happens if everyone is out?", "What happens when there's nobody at home?"]
  unanswerable: ["What happens if somebody is home?", "What happens if I am home?", "what if no one pays", "What happens if only a child is home?"]
- entries:
  - question: "Does the sender pay customs duty?"
    answer: "Only on prepaid-duty shipments."
    asked: ["Is customs duty paid by the sender?", "does sender pay custums duty", "I'm the sender, do I pay customs duty?", "Doesn't the sender pay customs duty?"]
  unanswerable: ["Does the recipient pay customs duty?", "I'm not the sender, do I pay customs duty?", "does sender pay storage fees", "Does the courier pay customs duty?"]
- entries:
  - question: "How do I ship perishable goods?"
    answer: "Use Chilled Overnight with ice packs."
    asked: ["How do I send perishable goods?", "ship perishible goods how", "How should perishables be shipped?", "I have 2 boxes of perishable goods to ship"]
  unanswerable: ["How do I ship non-perishable goods?", "How do I ship goods that don't spoil?", "ship flammable goods how", "How do I claim for perishable goods?"]
- entries:
  - question: "What is the rate for parcels above 20 kg?"
    answer: "Twenty-eight pounds."
    asked: ["What is the rate for parcels over 20 kg?", "rate for parcles heavier than 20kg", "How much are parcels above 20 kilos?", "My parcel is above 20 kg, what's the rate?"]
  unanswerable: ["What is the rate for parcels below 20 kg?", "My parcel is not above 20 kg, what's the rate?", "rate for parcles longer than 20 cm", "What is the rate for pallets above 200 kg?"]
- entries:
  - question: "How do I follow an artist?"
    answer: "Tap the heart on their page."
    asked: ["How can I start following an artist?", "folow an artist how", "I don't see how to follow an artist", "I want to follow my favourite artist"]
  unanswerable: ["How do I unfollow an artist?", "I followed an artist but get no updates", "folow a friend how", "How do I contact an artist?"]
- entries:
  - question: "How do I play songs in order?"
    answer: "Tap the shuffle icon until it is grey."
    asked: ["How do I play songs in sequence?", "How do I play songs without shuffle?", "play songs in ordr how", "I want my songs played in order"]
  unanswerable: ["How do I play songs out of order?", "How do I play songs with shuffle?", "play podcasts in ordr how", "How do I play songs in the car?"]
- entries:
  - question: "How do I filter out explicit songs?"
    answer: "Switch on Clean Mode."
    asked: ["How do I block explicit songs?", "I don't want explicit songs", "filter out explict songs how", "How do I get rid of explicit songs?"]
  unanswerable: ["How do I let in explicit songs?", "I do want explicit songs", "filter out live songs how", "How do I report explicit cover art?"]
- entries:
  - question: "How do I skip to the next track?"
    answer: "Swipe left."
    asked: ["How do I jump to the next track?", "skip to nxt track how", "How do I go to the following track?", "I'd like to skip to the next song"]
  unanswerable: ["How do I skip to the previous track?", "How do I stop it skipping to the next track?", "skip to nxt album how", "How do I preview the next track?"]
- entries:
  - question: "How do I archive a playlist?"
    answer: "Choose Archive from its menu."
    asked: ["How can a playlist be archived?", "archve a playlist how", "I want to archive an old playlist", "How do I move a playlist to the archive?"]
  unanswerable: ["How do I unarchive a playlist?", "How do I move a playlist out of the archive?", "archve a message how", "How do I share a playlist?"]
- entries:
  - question: "What does a filling cost without insurance?"
    answer: "One hundred and forty."
    asked: ["What does a filling cost if I'm uninsured?", "I have no insurance, what does a filling cost?", "filling cost w/o insurence", "How much is a filling without insurance?"]
  unanswerable: ["What does a filling cost with insurance?", "I have insurance, what does a filling cost?", "crown cost w/o insurence", "What does a filling cost without anaesthetic?"]
- entries:
  - question: "What foods should I avoid with braces?"
    answer: "Toffee, nuts and popcorn."
    asked: ["What foods shouldn't I eat with braces?", "foods to aviod with braces", "Which foods are off limits with braces?", "I have braces, what foods should I avoid?"]
  unanswerable: ["What foods should I eat with braces?", "Which foods are fine with braces?", "sports to aviod with braces", "What foods should I avoid with dentures?"]
- entries:
  - question: "How do I book an urgent appointment?"
    answer: "Call at 8 am for a same-day slot."
    asked: ["How do I book an emergency appointment?", "book urgnet appointment how", "I need an appointment that can't wait", "How can I get an urgent appointment?"]
  unanswerable: ["How do I book a non-urgent appointment?", "I need an appointment, nothing urgent", "move urgnet appointment how", "How do I get an urgent prescription?"]
- entries:
  - question: "How do I clean my upper denture?"
    answer: "Brush the palate plate with soap."
    asked: ["How do I clean my top denture?", "clean uper denture how", "What's the way to wash my upper denture?", "How should an upper denture be cleaned?"]
  unanswerable: ["How do I clean my lower denture?", "I cleaned my upper denture and the stain won't go", "clean uper implant how", "How do I glue my upper denture?"]
- entries:
  - question: "Do you see new patients?"
    answer: "Yes, register at reception."
    asked: ["Do you take new patients?", "u seeing new patiants?", "I've never been before, do you see new patients?", "Are new patients seen here?"]
  unanswerable: ["Do you see former patients?", "I'm not a new patient, how do I get seen?", "u seeing new sales reps?", "Do you see new patients at home?"]
- entries:
  - question: "How do I approve an expense?"
    answer: "Press the green tick."
    asked: ["How do I sign off an expense?", "aprove an expense how", "I can't see where to approve an expense", "I need to approve a 50 dollar expense"]
  unanswerable: ["How do I reject an expense?", "I approved an expense and it wasn't paid", "aprove a timesheet how", "How do I submit an expense?"]
- entries:
  - question: "How do I list unpaid invoices?"
    answer: "Filter by Outstanding."
    asked: ["How do I list invoices that haven't been paid?", "list unpayed invoices how", "Show me the outstanding invoices", "How can I view all unpaid invoices?"]
  unanswerable: ["How do I list paid invoices?", "Show me the settled invoices", "list unsent quotes how", "How do I delete unpaid invoices?"]
- entries:
  - question: "How do I show prices including VAT?"
    answer: "Select Gross under Display."
    asked: ["How do I display prices with VAT?", "show prices inc vat how", "I want prices shown with VAT included", "How do I show VAT-inclusive prices?"]
  unanswerable: ["How do I show prices excluding VAT?", "I want prices shown without VAT", "show prices inc shipping how", "How do I reclaim the VAT in prices?"]
- entries:
  - question: "How do I round totals up?"
    answer: "Set Rounding to Ceiling."
    asked: ["How do I get totals rounded up?", "round totals upp how", "I want my totals to round upwards", "How can I round up invoice totals?"]
  unanswerable: ["How do I round totals down?", "I don't want my totals rounded", "round hours upp how", "How do I add totals up?"]
- entries:
  - question: "How do I link my bank feed?"
    answer: "Choose your bank under Feeds."
    asked: ["How do I hook up my bank feed?", "link bank fead how", "My bank feed isn't linked yet, how do I do it?", "I want to link a bank feed"]
  unanswerable: ["How do I unlink my bank feed?", "I linked my bank feed and it won't sync", "link payroll how", "How do I rename my bank feed?"]
- entries:
  - question: "How do I make a guitar string sound higher?"
    answer: "Tighten its tuning peg."
    asked: ["How do I raise a guitar string's pitch?", "make gitar string sound higher", "My guitar string doesn't sound high enough", "How can I tune a guitar string higher?"]
  unanswerable: ["How do I make a guitar string sound lower?", "My guitar string sounds too high", "make drum skin sound higher", "How do I make a guitar string last longer?"]
- entries:
  - question: "Do you sell left-handed guitars?"
    answer: "Yes, six models."
    asked: ["Do you stock left-handed guitars?", "u sell lefty guitars?", "Don't you sell any left-handed guitars?", "I'm left-handed, do you sell guitars for me?"]
  unanswerable: ["Do you sell right-handed guitars?", "Do you buy left-handed guitars?", "u sell lefty violins?", "Do you repair left-handed guitars?"]
- entries:
  - question: "How do I humidify my cello?"
    answer: "Keep a damp sponge tube in the case."
    asked: ["How do I add moisture to my cello?", "humidfy my cello how", "How should a cello be humidified?", "I need to humidify my cello this winter"]
  unanswerable: ["How do I dehumidify my cello?", "I need to dry out my cello this winter", "humidfy my piano how", "How do I restring my cello?"]
- entries:
  - question: "Which keyboards have weighted keys?"
    answer: "The Stage 88 series."
    asked: ["Which keyboards come with weighted keys?", "keybords with weighted keys?", "I want a keyboard with weighted keys, which ones?", "What keyboards have keys that are weighted?"]
  unanswerable: ["Which keyboards have unweighted keys?", "Which keyboards don't have weighted keys?", "keybords with lighted keys?", "Which accordions have weighted keys?"]
- entries:
  - question: "Can I rent a flute with no deposit?"
    answer: "Yes, if you pay by direct debit."
    asked: ["Can I rent a flute without a deposit?", "rent flute no deposite?", "I can't pay a deposit, can I rent a flute?", "Can I hire a flute deposit-free?"]
  unanswerable: ["Can I rent a flute with a deposit?", "I paid a deposit to rent a flute, when is it returned?", "rent harp no deposite?", "Can I rent a flute with no case?"]
