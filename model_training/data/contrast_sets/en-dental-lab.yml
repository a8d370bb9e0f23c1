# Model-written and model-labelled: Cuspline, a fictional dental laboratory.
- entries:
  - question: "How much is a zirconia crown?"
    answer: "£95."
    asked: ["What's your fee for a crown in zirconia?", "A single zirconia cap comes to what?", "zirc crown price"]
  - question: "How much is a gold crown?"
    answer: "£240."
    asked: ["What do you charge for a crown in gold?", "What would a gold cap cost us?", "not zirc, gold crown cost"]
  unanswerable: ["I didn't order a gold crown", "What do you pay for scrap gold crowns?", "How much is a zirconia abutment?", "What does Glidewell charge for zirconia crowns?", "How much is an acrylic crown?"]
- entries:
  - question: "How long does a new denture take?"
    answer: "Ten working days."
    asked: ["What's the turnaround for making dentures?", "How soon can you fabricate a set of false teeth?", "new denture how many days"]
  - question: "How long does a denture repair take?"
    answer: "One working day."
    asked: ["How quickly can you mend a broken denture?", "What's the turnaround on fixing false teeth?", "cracked denture fixed by wen"]
  unanswerable: ["The new denture doesn't fit", "How long does a denture repair last?", "How long does a new bridge take?", "How quickly can an optician mend glasses?", "any discount on 5 dentures"]
- entries:
  - question: "How do I upload a scan?"
    answer: "Choose Cases > Upload."
    asked: ["Where do I send you an intraoral scan?", "I need to submit a digital impression", "got stl how 2 send it u"]
  - question: "How do I download a scan?"
    answer: "Choose Cases > Download."
    asked: ["Where can I save a scan from your portal?", "I need a copy of the digital impression you hold", "get stl off portal how"]
  unanswerable: ["Don't use my scans for marketing", "How do I delete a scan?", "How do I download a statement?", "Where do I upload a video to YouTube?", "is a 2gb scan over the limit"]
- entries:
  - question: "How do I book a pickup?"
    answer: "Choose Courier > Book."
    asked: ["How can I arrange a case collection?", "We have impressions ready for your driver", "need courier to collect how"]
  - question: "How do I cancel a pickup?"
    answer: "Choose Courier > Cancel."
    asked: ["How can I call off a collection?", "We no longer need your driver today", "dont send courier, scrap pickup"]
  unanswerable: ["Your driver wasn't polite", "Can I drop cases off myself?", "How do I cancel a training course?", "How can I arrange a clinical waste collection with the council?", "is a 3rd daily pickup charged"]
- entries:
  - question: "How long is the crown warranty?"
    answer: "Five years."
    asked: ["For how long are crowns guaranteed?", "When does cover on a crown expire?", "crown garantee yrs?"]
  - question: "How long is the denture warranty?"
    answer: "Two years."
    asked: ["What's the guarantee period for dentures?", "For how many years are false teeth covered?", "denture warrenty length"]
  unanswerable: ["Why wasn't my crown claim accepted?", "What voids the denture warranty?", "How long is the retainer warranty?", "For how long does Oral-B guarantee toothbrushes?", "price of 10 yr extended cover?"]
- entries:
  - question: "How thick is the NightShield guard?"
    answer: "2 mm."
    asked: ["What's the thickness of a standard NightShield?", "How many millimetres thick is the regular NightShield?", "nightshield thickness?"]
  - question: "How thick is the NightShield Pro guard?"
    answer: "3 mm."
    asked: ["What thickness does NightShield Pro come in?", "The NightShield Pro is how many millimetres deep?", "nightshield pro how thick"]
  unanswerable: ["The NightShield won't stay in", "How do I thin down a NightShield Pro?", "How thick is the whitening tray?", "What's the thickness of an Invisalign aligner?", "How thick is the NightShield Lite guard?"]
- entries:
  - question: "Do you accept 3Shape scans?"
    answer: "Yes."
    asked: ["Can you work from 3Shape files?", "Our scanner is a 3Shape, is that compatible?", "3shape ok?"]
  - question: "Do you accept iTero scans?"
    answer: "No."
    asked: ["Are iTero files supported?", "We scan with iTero, can you use that?", "u take itero?"]
  unanswerable: ["My iTero won't boot", "Do you lend out 3Shape scanners?", "Do you accept alginate impressions?", "Does Invisalign take 3Shape files?", "Do you accept Medit scans?"]
- entries:
  - question: "When are invoices due?"
    answer: "Within 30 days."
    asked: ["What's the deadline to pay your bill?", "How long do we have to settle an invoice?", "invoice pay by wen"]
  - question: "When are invoices sent?"
    answer: "On the 1st of each month."
    asked: ["What date do you issue bills?", "On which day should we expect your invoice?", "no invoice yet wen do u send em"]
  unanswerable: ["I don't recognise a line on my invoice", "When will you refund our overpayment?", "When are price lists sent?", "What's the deadline to pay my GDC fee?", "any 2% discount for early payment"]
- entries:
  - question: "Can you make a crown lighter?"
    answer: "Only by remaking it."
    asked: ["The crown is too dark, can it be brightened?", "Is it possible to take a crown to a paler shade?", "crown needs 2 be whiter, poss?"]
  - question: "Can you make a crown darker?"
    answer: "Yes, by staining it."
    asked: ["The crown is too white, can it be toned down?", "Is it possible to deepen a crown's shade?", "crown too pale can u darken"]
  unanswerable: ["Don't glaze the crown", "Can you make a crown shorter?", "Can you make a denture base darker?", "Can a jeweller brighten my ring?", "do u stock shade bl1"]
- entries:
  - question: "How do I open a practice account?"
    answer: "Complete the New practice form."
    asked: ["How can our surgery register with you?", "We'd like to become a client of the lab", "new practice sign up how"]
  - question: "How do I close a practice account?"
    answer: "Email our accounts team."
    asked: ["How can our surgery end its account?", "We're leaving the lab and want our account shut", "dont need acct anymore close it"]
  unanswerable: ["I can't log in to my practice account", "Why did you suspend our account?", "How do I close a support ticket?", "How can we register with Henry Schein?", "can 3 branches share one login"]
- entries:
  - question: "How much is the 48-hour rush service?"
    answer: "£30 extra."
    asked: ["What's the surcharge for a two-day turnaround?", "Getting a case done in 48 hours adds what?", "48h rush fee"]
  - question: "How much is the 24-hour rush service?"
    answer: "£55 extra."
    asked: ["What's the surcharge for a one-day turnaround?", "Having a case finished within 24 hours adds what?", "24h rush cost"]
  unanswerable: ["I never asked for the rush service", "Is there a discount for a slower turnaround?", "How much is the shade-matching service?", "What does DHL charge for 24-hour delivery?", "How much is the 4-hour rush service?"]
- entries:
  - question: "How should I disinfect impressions?"
    answer: "Rinse, then immerse in disinfectant."
    asked: ["What's your decontamination protocol for impressions?", "How do we sanitise a mould before sending it?", "disinfect imps how"]
  - question: "How should I pack impressions?"
    answer: "In a sealed bag inside a rigid box."
    asked: ["What packaging do impressions need?", "How do we wrap a mould for transit?", "wat do i box imps in"]
  unanswerable: ["The impression material won't set", "How should I dispose of impressions?", "How should I disinfect a try-in?", "How do I wrap china for a house move?", "can u pour a 2 week old impression"]
- entries:
  - question: "Do you make sports mouthguards?"
    answer: "Yes."
    asked: ["Can we order gumshields from you?", "My patient plays rugby and needs a custom guard", "u do sports guards?"]
  - question: "Do you make anti-snoring devices?"
    answer: "No."
    asked: ["Can we order snoring appliances from you?", "My patient needs a custom device to stop snoring", "u do snore splints?"]
  unanswerable: ["The sports mouthguard isn't the colour requested", "Do you recycle anti-snoring devices?", "Do you make surgical guides?", "Does Decathlon sell gumshields?", "price for 25 team guards?"]
- entries:
  - question: "What time does the lab open?"
    answer: "At 08:00."
    asked: ["How early are you in each morning?", "When does the lab's day begin?", "lab opens wen"]
  - question: "What time does the lab close?"
    answer: "At 17:30."
    asked: ["How late is the lab staffed?", "When does the lab's working day finish?", "lab shuts at?"]
  unanswerable: ["Why doesn't anyone answer the lab phone?", "Is the lab closing down for good?", "What time does the webinar start?", "How late is the dental hospital open?", "have u been trading 20 yrs"]
- entries:
  - question: "How do I put a case on hold?"
    answer: "Choose Hold on the case page."
    asked: ["Can you pause work on a case?", "The patient is undecided, so we need production suspended", "dont start case 412 yet, pause it"]
  - question: "How do I release a case from hold?"
    answer: "Choose Resume on the case page."
    asked: ["How can I restart a paused case?", "The patient has confirmed, so the suspended job can continue", "unpause case 412 pls"]
  unanswerable: ["My case isn't listed in the portal", "Why did you put my case on hold?", "How do I put my direct debit on hold?", "How can I restart a paused Windows update?", "can i merge 2 cases"]
- entries:
  - question: "How long do you keep plaster models?"
    answer: "Six months."
    asked: ["For how long are stone casts stored?", "When do you throw out physical models?", "u keep plaster casts til wen"]
  - question: "How long do you keep digital designs?"
    answer: "Ten years."
    asked: ["For how long are CAD files retained?", "When do you purge a case's design data?", "cad files kept how long"]
  unanswerable: ["The plaster model wasn't in the box", "Who owns the digital designs?", "How long do you keep call recordings?", "For how long does Dropbox retain deleted files?", "do u print models at 25 microns"]
