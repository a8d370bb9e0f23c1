# Model-written and model-labelled: Eastmere Borough Council, a fictional public office.
- entries:
  - question: "How do I register a birth?"
    answer: "Book a registrar appointment within 42 days and bring the hospital notice."
    asked: ["How do I register my baby's birth?", "Our newborn needs to be officially recorded", "regster new baby", "Isla arrived on 3 May at St Mary's and we haven't done her official paperwork yet. Where do we begin?"]
  - question: "How do I register a death?"
    answer: "Ring the registrar within five days of the medical certificate being issued."
    asked: ["How do I record a death?", "Dad has passed away and I must notify the registrar", "death registation how", "My aunt died on Tuesday, aged 91, and the undertaker says it has to be registered before the funeral."]
  unanswerable: ["Don't register the birth yet, we're still choosing a name", "How do I register a trademark?", "Can a death certificate be translated into Polish?"]
- entries:
  - question: "How much is a resident parking permit?"
    answer: "It costs £65 a year."
    asked: ["What does a resident parking permit cost?", "What do I pay to park on the street where I live?", "residents permit price", "We've just bought 14 Elm Road, which has no drive. What's the yearly charge for our Golf?"]
  - question: "How much is a business parking permit?"
    answer: "It costs £310 a year."
    asked: ["What is the fee for a business parking permit?", "What would my firm pay to park its van?", "biz permit cost", "I'm opening a florist on the High Street in April and need to budget for a company parking permit."]
  unanswerable: ["I don't want my parking permit renewed", "How much is a skip permit?", "Does a resident permit guarantee a space?"]
- entries:
  - question: "How do I pay a parking fine?"
    answer: "Enter the notice number on our Pay page."
    asked: ["How do I settle a parking fine?", "I'm not disputing the ticket, I just want to clear it", "pay pcn online", "Got a £35 ticket outside Boots on Monday, fair enough. Where do I send the money?"]
  - question: "How do I appeal a parking fine?"
    answer: "Submit the challenge form with evidence within 28 days."
    asked: ["How do I contest a parking fine?", "This ticket is unfair and I don't intend to accept it", "dispute pcn", "Your warden ticketed me at 10:05 although I'd paid until 11 on RingGo. How do I fight it?"]
  unanswerable: ["I no longer wish to appeal, withdraw my challenge", "How do I pay a speeding fine?", "What is parking fine income spent on?"]
- entries:
  - question: "How do I start garden waste collections?"
    answer: "Subscribe under Bins and we will deliver a brown bin."
    asked: ["How do I sign up for garden waste collections?", "I'd like my grass cuttings taken away regularly", "join garden bin scheme", "Our new house has 30 metres of hedge and I can't keep driving clippings to the tip. Can you collect fortnightly?"]
  - question: "How do I stop garden waste collections?"
    answer: "Choose End subscription under Bins."
    asked: ["How do I cancel garden waste collections?", "I don't need the garden bin service now", "end gardn waste sub", "We paved the whole lawn in September, so there are no more clippings for you to pick up. How do I quit?"]
  unanswerable: ["Please don't stop my garden waste collections", "How do I start clinical waste collections?", "Is soil allowed in garden waste?"]
- entries:
  - question: "Report a pothole"
    answer: "Pin it on the Highways map for inspection."
    asked: ["Report a pothole on my road", "There's a big hole in the tarmac", "pot hole needs fixin", "Cycling along Mill Lane at 7 today I nearly came off in a crater a foot wide. Who do I tell?"]
  - question: "Report a broken street light"
    answer: "Send the column number to the Lighting team."
    asked: ["Report a faulty street lamp", "The lamp post outside doesn't come on", "streetlite out", "It's been pitch black by number 52 since Bonfire Night as the lamp has died, and my daughter walks home there."]
  unanswerable: ["I didn't report a pothole, why are you emailing me?", "Report a broken playground swing", "How much electricity do the street lights use?"]
- entries:
  - question: "How much is a planning application?"
    answer: "The householder fee is £258."
    asked: ["What is the fee for a planning application?", "What must I pay to seek permission for an extension?", "plannin app cost", "We're adding a 4 metre kitchen to our semi next spring. What does the council charge to consider it?"]
  - question: "How long does a planning application take?"
    answer: "Most are decided in eight weeks."
    asked: ["How many weeks does a planning application take?", "When can I expect a decision on my extension?", "planning wait time?", "Our builder Tom is free from 1 June and we haven't applied for permission yet. How slow is the process?"]
  unanswerable: ["Do not approve my neighbour's planning application", "How long does a passport application take?", "Are planning committee meetings open to the public?"]
- entries:
  - question: "What is the council tax for Band B?"
    answer: "It is £1,610 this year."
    asked: ["How much is Band B council tax?", "What does a home in band B owe annually?", "band b ctax amount", "We're viewing a two-bed flat on Saturday, listed as band B. What's the yearly bill?"]
  - question: "What is the council tax for Band D?"
    answer: "It is £2,070 this year."
    asked: ["What is the council tax charge for Band D?", "My house is rated D, what's the annual bill?", "band d how much", "I've lost the letter you sent in March and can't recall the total for our band D bungalow."]
  unanswerable: ["I'm not in Band B or D, what does Band F pay?", "What is the road tax for Band B?", "Who decided my house is Band D?"]
- entries:
  - question: "How do I vote by post?"
    answer: "Return a postal vote application 11 working days before polling day."
    asked: ["How do I vote by mail?", "Can my ballot paper be sent to my home?", "postal vote aply", "I'm having a hip operation on 2 May and can't walk to the polling station, so I'd like to mail my ballot."]
  - question: "How do I vote by proxy?"
    answer: "Name a registered elector on the proxy form six working days before polling day."
    asked: ["How do I arrange a proxy vote?", "Can somebody else cast my ballot for me?", "proxy votin form", "I'll be on an oil rig for 3 weeks over the election and want my wife Jo to vote on my behalf."]
  unanswerable: ["I don't want a postal vote any more", "How do I vote by text?", "When are postal votes counted?"]
- entries:
  - question: "How do I renew a library book?"
    answer: "Select Renew under My loans."
    asked: ["How do I extend a library book loan?", "I haven't finished my book and need it for longer", "renew libary book", "I'm 300 pages into Wolf Hall and it's due on Thursday. Can I keep it a bit more?"]
  - question: "How do I reserve a library book?"
    answer: "Find it in the catalogue and select Place hold."
    asked: ["How do I put a hold on a library book?", "I'd like a title set aside for me when it comes in", "resrve a book", "My book club reads Piranesi in July and all 4 copies are out. Can I join the queue?"]
  unanswerable: ["Don't reserve that book, I've bought it", "How do I reserve a library computer?", "Do libraries accept donated books?"]
- entries:
  - question: "I am moving into the borough"
    answer: "Open a council tax account with the New resident form."
    asked: ["I am relocating to the borough", "New to Eastmere, how do I let you know I live here?", "just moved here wat do i do", "We get the keys to our Eastmere house on the 12th after ten years in Bristol. What form do you need?"]
  - question: "I am moving out of the borough"
    answer: "Complete the Leaving form so we can close your council tax account."
    asked: ["I am moving away from the borough", "I won't be living in Eastmere after this month", "leavin the area, who do i tell", "We've sold up in Eastmere and go to Cornwall on 9 August. How do I inform the council?"]
  unanswerable: ["I'm not moving, why did you close my account?", "I am moving my shop to a different unit", "Can you recommend a removals firm?"]
- entries:
  - question: "How do I apply for a Blue Badge for myself?"
    answer: "Use the Adult form with proof of your disability."
    asked: ["How can I get a Blue Badge for myself?", "I can't walk far and need a disabled parking pass", "blu badge 4 me", "I'm 74 and since my stroke in January I manage 20 yards at most. How do I get the disabled badge?"]
  - question: "How do I apply for a Blue Badge for my child?"
    answer: "Use the Under 16 form with a paediatrician's letter."
    asked: ["How do I request a Blue Badge for my kid?", "My little boy uses a wheelchair and we need disabled parking", "blue badge for 5yo", "Our daughter Mia, 3, travels with oxygen to hospital twice weekly. How do we get a badge in her name?"]
  unanswerable: ["I don't need my Blue Badge now, where do I return it?", "How do I apply for a bus pass for my child?", "Is a Blue Badge valid in Spain?"]
- entries:
  - question: "How do I get rid of rats?"
    answer: "Book a pest control visit on 0300 555 011."
    asked: ["How do I get rats removed?", "Our kitchen is infested with rats, send someone", "rats in loft help", "Since Sunday we've seen three rats indoors and the B&Q traps aren't working. Can the council deal with them?"]
  - question: "How do I prevent rats?"
    answer: "Seal gaps, close bin lids and clear fallen bird food."
    asked: ["How do I deter rats?", "We don't have rats and I want to keep it that way", "rat proofing tips", "We're getting 4 hens in April. No rodents so far, but what precautions stop rats turning up?"]
  unanswerable: ["Don't send pest control, cancel the visit", "How do I get rid of Japanese knotweed?", "What diseases do rats carry?"]
