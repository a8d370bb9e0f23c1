# Model-written and model-labelled: Oakshield, a fictional insurer.
- entries:
  - question: "How do I add a named driver?"
    answer: "Enter their licence number under Policy > Drivers."
    asked: ["How do I add an extra driver?", "I'd like my partner insured to use my car", "put son on car policy", "We're sharing the 9-hour drive to Inverness on Friday and my sister isn't covered on my Astra yet."]
  - question: "How do I remove a named driver?"
    answer: "Select Remove beside them under Policy > Drivers."
    asked: ["How do I take off a named driver?", "My daughter doesn't need cover on my car now", "drop ex frm car policy", "Dad gave up his licence in March at 84 but he's still listed on my Honda."]
  unanswerable: ["Please don't remove my husband as a driver", "How do I add a second car?", "Does a named driver build a no-claims bonus?"]
- entries:
  - question: "Am I covered for flood damage?"
    answer: "Yes, all home policies cover flooding up to the rebuild cost."
    asked: ["Does my policy include flood damage?", "If the river comes into the house, will you pay?", "flooding coverd?", "The Severn is 2 metres up and close to our back door. Are we insured if it gets in?"]
  - question: "Am I covered for fire damage?"
    answer: "Yes, including smoke damage."
    asked: ["Is fire damage insured?", "Will you pay if my house burns?", "fire incl in policy?", "Our neighbour's kitchen went up in flames on Sunday and I don't know if we'd be protected in a blaze."]
  unanswerable: ["I don't want flood cover, can I exclude it?", "Am I covered for subsidence?", "How do you assess my postcode's flood risk?"]
- entries:
  - question: "What is the excess on Travel Silver?"
    answer: "£100 per claim."
    asked: ["What is the deductible on Travel Silver?", "How much of a claim do I bear myself with Silver?", "silver excess", "I have Travel Silver and a £340 clinic bill from Crete. How much will you knock off?"]
  - question: "What is the excess on Travel Gold?"
    answer: "£35 per claim."
    asked: ["How much is the Travel Gold excess?", "What's my own share of a claim on Gold?", "gold xs amount", "Bought Travel Gold for Florida in August and can't see the excess on the certificate."]
  unanswerable: ["I didn't choose Travel Gold, why am I on it?", "What is the excess on Travel Bronze?", "Does Travel Silver cover skiing?"]
- entries:
  - question: "How do I make a claim?"
    answer: "Select New claim in your account and describe the incident."
    asked: ["How do I file a claim?", "Something's happened and I need to ask for a payout", "start claim", "A branch came through our conservatory at 3 this morning. How do I get a claim going?"]
  - question: "How do I withdraw a claim?"
    answer: "Email your handler with the claim number."
    asked: ["How do I retract a claim?", "I don't want to continue with what I claimed for", "drop my claim", "The £900 ring I claimed for on Monday turned up in a glove, so please close it."]
  - question: "How long does a claim take?"
    answer: "Most settle in 15 working days."
    asked: ["How many days does a claim take?", "When can I expect the payout?", "claim eta", "I sent everything for the stolen bike on the 2nd and need to know the usual wait."]
  unanswerable: ["I never made this claim, is it fraud?", "How do I make a claim for Universal Credit?", "Can I choose my own builder for a claim?"]
- entries:
  - question: "How do I turn off auto-renewal?"
    answer: "Untick Renew automatically under Policy."
    asked: ["How do I disable auto-renewal?", "I don't want the policy rolling over", "no autorenew", "My year ends on 30 June and I'd like to shop around rather than be renewed by default."]
  - question: "How do I turn on auto-renewal?"
    answer: "Tick Renew automatically under Policy."
    asked: ["How do I enable auto-renewal?", "I'd like cover to carry on each year by itself", "autorenew on", "I was uninsured for 9 days last year after forgetting. Can you renew me without asking?"]
  unanswerable: ["I didn't ask you to turn off auto-renewal", "How do I turn off auto-renewal for Norton?", "Why is my renewal price higher?"]
- entries:
  - question: "I hit someone else's car"
    answer: "Exchange details, do not admit liability and ring us within a day."
    asked: ["I crashed into another person's car", "I caused a bump, what now?", "i rear ended a guy", "Reversing at Asda at 5 today I didn't see a parked Kia and dented its door."]
  - question: "Someone else hit my car"
    answer: "Get their registration and we will recover costs from their insurer."
    asked: ["Another driver crashed into my car", "I was run into and it wasn't my fault", "got rear ended", "I was waiting at the lights on the A40 this morning when a van went into my boot."]
  unanswerable: ["I didn't hit anyone, why does your letter say I did?", "Someone hit my garden wall", "Someone stole my car"]
- entries:
  - question: "How do I raise my contents limit?"
    answer: "Enter a larger sum insured under Home > Contents."
    asked: ["How do I increase my contents limit?", "My belongings are worth more than I'm insured for", "up my contents cover", "We inherited £15,000 of furniture in May and our £40k won't be enough."]
  - question: "How do I lower my contents limit?"
    answer: "Enter a smaller sum insured under Home > Contents."
    asked: ["How do I reduce my contents limit?", "I don't own enough to need this much cover", "less contents cover", "I sold half my things in January and £80,000 is far too much; £30,000 would do."]
  unanswerable: ["Don't lower my contents limit", "How do I raise my mileage limit?", "Does the contents limit include my lodger's things?"]
- entries:
  - question: "How much is dog insurance?"
    answer: "From £19 a month."
    asked: ["What does dog insurance cost?", "What's the premium for a puppy?", "dog cover price", "We collect Biscuit, a 10-week cockapoo, on Saturday. What will insuring him set us back?"]
  - question: "How much is cat insurance?"
    answer: "From £9 a month."
    asked: ["What is the price of cat insurance?", "What's the premium for a kitten?", "cat cover cost", "I've adopted a 3-year-old tabby from Battersea and don't know what to budget for a policy."]
  unanswerable: ["I don't want dog insurance, stop ringing me", "How much is rabbit insurance?", "Does cat insurance pay for dental work?"]
- entries:
  - question: "Where is my insurance certificate?"
    answer: "Download it under Documents > Certificate."
    asked: ["Where can I find my certificate of insurance?", "I need the document showing I'm insured", "insurence cert pdf", "The police gave me 7 days to show I have cover and I can't find the paper."]
  - question: "Where is my no-claims proof?"
    answer: "Generate it under Documents > NCD letter."
    asked: ["Where can I get proof of no claims?", "I need a letter showing my claim-free years", "ncb proof", "Admiral wants evidence of my 9 years' bonus by the 20th."]
  unanswerable: ["Don't post my certificate to my old address", "Where is my MOT certificate?", "Can I protect my no-claims bonus?"]
- entries:
  - question: "How do I change my life policy beneficiary?"
    answer: "Sign a new nomination form."
    asked: ["How do I update my life policy beneficiary?", "I want a different person to get the payout when I die", "chnage nominee", "I remarried in 2025 and the £200k should go to Anna, not my first wife."]
  - question: "How do I change my life policy term?"
    answer: "Ring underwriting for a requote with the new end date."
    asked: ["How do I alter the length of my life policy?", "I want life cover to run for more years", "extend life term", "We stretched the mortgage to 30 years and my life policy ends after 22."]
  unanswerable: ["I didn't authorise a change of beneficiary", "How do I change my workplace pension beneficiary?", "Is a life policy payout taxed?"]
- entries:
  - question: "Can I drive my car in France?"
    answer: "Yes, for up to 90 days on your existing cover."
    asked: ["Am I insured to drive my car in France?", "Does my motor cover work on French roads?", "car to france ok?", "We take the Eurotunnel on 2 August for a fortnight in Normandy. Is the car covered?"]
  - question: "Can I drive my car in Morocco?"
    answer: "Only if you buy our Green Card extension."
    asked: ["Am I covered to drive my car in Morocco?", "Is my motor policy valid on Moroccan roads?", "drivin to morocco insured?", "I'm taking my Land Rover to Marrakech for 3 weeks in October. Will my policy hold there?"]
  unanswerable: ["I'm not going to Morocco now, refund the extension", "Can I drive my car in Turkey?", "What are the speed limits in France?"]
- entries:
  - question: "What does windscreen repair cost?"
    answer: "Chip repairs carry a £15 excess."
    asked: ["What is the charge for windscreen repair?", "What do I pay to have a chip filled?", "chip fix cost", "A stone on the M1 left a 5mm chip. It doesn't need new glass, so what's the repair charge?"]
  - question: "What does windscreen replacement cost?"
    answer: "New glass carries a £95 excess."
    asked: ["What is the charge for windscreen replacement?", "What do I pay for a whole new front screen?", "new windshield cost", "Autoglass says the 40cm crack can't be mended and it needs swapping. What's my share?"]
  unanswerable: ["Don't replace my windscreen, cancel the fitter", "What does wing mirror replacement cost?", "How long does windscreen repair take?"]
