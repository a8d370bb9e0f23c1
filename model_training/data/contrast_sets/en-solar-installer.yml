# Model-written and model-labelled: Sunridge Solar, a fictional solar installer.
- entries:
  - question: "How much is a 4 kW system?"
    answer: "£6,000."
    asked: ["What does a four-kilowatt array cost?", "What would I pay for 4 kW of solar?", "4kw price pls"]
  - question: "How much is a 6 kW system?"
    answer: "£8,200."
    asked: ["What's the price of six kilowatts of panels?", "Going for a 6 kW array comes to what?", "not 4, cost of 6kw"]
  unanswerable: ["I didn't agree to a 6 kW system", "What would you pay for my used 4 kW array?", "How much is a 6 kW heat pump?", "What does E.ON charge for four kilowatts?", "How much is a 10 kW system?"]
- entries:
  - question: "How do I switch the inverter on?"
    answer: "Turn on the DC isolator, then the AC."
    asked: ["What's the start-up sequence for the inverter?", "I need to power my inverter up", "inverter is off how 2 start it"]
  - question: "How do I switch the inverter off?"
    answer: "Turn off the AC isolator, then the DC."
    asked: ["What's the shutdown procedure for the inverter?", "I need to power my inverter down", "kill power to inverter how"]
  unanswerable: ["The inverter won't stop humming", "Why does the inverter switch itself off?", "How do I switch the car charger off?", "What's the start-up sequence for my boiler?", "can one inverter take 30 panels"]
- entries:
  - question: "How long is the panel warranty?"
    answer: "25 years."
    asked: ["For how many years are the panels guaranteed?", "When does cover on the solar modules expire?", "panel warrenty length"]
  - question: "How long is the inverter warranty?"
    answer: "Ten years."
    asked: ["What's the guarantee period on the inverter?", "When does my inverter's cover run out?", "inverter garantee how many yrs"]
  unanswerable: ["Why wasn't my panel warranty claim accepted?", "Can I transfer the inverter warranty?", "How long is the battery warranty?", "For how many years does Velux guarantee windows?", "price of 5 extra yrs inverter cover?"]
- entries:
  - question: "What is the capacity of the SunVault battery?"
    answer: "5 kWh."
    asked: ["How much energy does the standard SunVault hold?", "How many kilowatt-hours fit in a SunVault?", "base sunvault kwh?"]
  - question: "What is the capacity of the SunVault Max battery?"
    answer: "13 kWh."
    asked: ["How much can the SunVault Max store?", "SunVault Max holds how many kilowatt-hours?", "sunvault max kwh?"]
  unanswerable: ["My SunVault won't charge", "How do I fully discharge the SunVault Max?", "What is the capacity of the hot water tank?", "How much energy does a Tesla Powerwall hold?", "What is the capacity of the SunVault Mini battery?"]
- entries:
  - question: "Can you install on a flat roof?"
    answer: "Yes, on angled frames."
    asked: ["Do panels work on a roof with no pitch?", "My roof is flat, can I still have solar?", "flat roof ok?"]
  - question: "Can you install on a thatched roof?"
    answer: "No."
    asked: ["Can panels be mounted on thatch?", "My cottage is thatched, is rooftop solar possible?", "thatch roof ok?"]
  unanswerable: ["Don't leave tools on my flat roof", "Can you remove panels from a flat roof?", "Can you repair a thatched roof?", "Will Sky mount a dish on thatch?", "Can you install on a slate roof?"]
- entries:
  - question: "How long does the installation take?"
    answer: "Two days."
    asked: ["For how many days will the fitters be here?", "What's the duration of the fitting work?", "install takes how long once u start"]
  - question: "How long does the survey take?"
    answer: "An hour."
    asked: ["How much time does the site assessment need?", "How long will the surveyor be at my house?", "survey how many mins"]
  unanswerable: ["The surveyor didn't turn up", "How long does dismantling a system take?", "How long does the finance approval take?", "How many days does a kitchen take to fit?", "can the fitters start at 6am"]
- entries:
  - question: "How do I see how much power I export?"
    answer: "Open Grid > Sent in the app."
    asked: ["Where can I view what I feed into the grid?", "I'd like to check the electricity I'm sending out", "export kwh where in app"]
  - question: "How do I see how much power I import?"
    answer: "Open Grid > Drawn in the app."
    asked: ["Where can I view what I take from the grid?", "I'd like to check the electricity I'm buying in", "import kwh where in app"]
  unanswerable: ["I don't want to export any power", "How do I erase my import history?", "How do I see how much I still owe you?", "Where can I view my Thames Water usage?", "can i raise my export limit to 7kw"]
- entries:
  - question: "How often should panels be cleaned?"
    answer: "Once a year."
    asked: ["How regularly do solar modules need washing?", "What's the right interval between panel cleans?", "wash panels evry how long"]
  - question: "How much is panel cleaning?"
    answer: "£90."
    asked: ["What do you charge to wash the array?", "Having my panels washed costs what?", "panel clean price"]
  unanswerable: ["Don't use chemicals on my panels", "How do I cancel panel cleaning?", "How much is bird-proofing?", "How regularly does a chimney need sweeping?", "is every 3rd clean free"]
- entries:
  - question: "What does a red light on the inverter mean?"
    answer: "A fault; call us."
    asked: ["Why is my inverter glowing red?", "The inverter's LED has turned red", "red led on inverter??"]
  - question: "What does a blue light on the inverter mean?"
    answer: "It is updating."
    asked: ["Why is the inverter's LED blue?", "My inverter is showing a blue lamp", "inverter lit blue not green, meaning?"]
  unanswerable: ["There's no light on the inverter at all", "How do I dim the light on the inverter?", "What does a red light on the battery mean?", "Why is my BT router glowing blue?", "What does an amber light on the inverter mean?"]
- entries:
  - question: "Do panels work on cloudy days?"
    answer: "Yes, at reduced output."
    asked: ["Will I generate anything when it's overcast?", "Is electricity still produced under grey skies?", "no sun just cloud, still get power?"]
  - question: "Do panels work in a power cut?"
    answer: "Only with a backup gateway."
    asked: ["Will solar keep running in a blackout?", "If the grid goes down, do I still have electricity?", "outage = still got solar?"]
  unanswerable: ["Don't cut my power during the installation", "Can panels cause a power cut?", "Do your installers work on rainy days?", "Will my landline keep running in a blackout?", "do panels survive 100mph wind"]
- entries:
  - question: "How do I book a survey?"
    answer: "Use the Book a survey page."
    asked: ["How can I arrange a site assessment?", "I'd like someone to come and assess my roof", "need a survey how 2 get 1"]
  - question: "How do I cancel a survey?"
    answer: "Reply CANCEL to our text."
    asked: ["How can I call off the site assessment?", "I no longer want the surveyor to come", "dont need fri survey, scrap it"]
  unanswerable: ["I never got my survey report", "Why did you cancel my survey?", "How do I cancel my loan?", "How can I arrange a mortgage valuation?", "is a 2nd survey charged for"]
- entries:
  - question: "Do I need planning permission for roof panels?"
    answer: "Usually not."
    asked: ["Must the council approve rooftop solar?", "Is planning consent required for panels on my roof?", "roof panels need planning?"]
  - question: "Do I need to tell my insurer about the panels?"
    answer: "Yes."
    asked: ["Should my home insurance be notified about solar?", "Must I declare the array on my house policy?", "tell insurance bout panels or not"]
  unanswerable: ["My insurer won't pay for storm damage", "Will your insurer pay if you break my tiles?", "Do I need planning permission for a wind turbine?", "Must I declare a new puppy to my insurer?", "do i need permission for a 2 acre ground array"]
- entries:
  - question: "How much is the deposit?"
    answer: "20%."
    asked: ["What do I have to pay upfront?", "How large is the down payment?", "deposit amount?"]
  - question: "When is the final payment due?"
    answer: "On commissioning."
    asked: ["At what point do I settle the balance?", "What's the deadline for the last payment?", "rest of money due wen"]
  unanswerable: ["My deposit didn't go through", "When will you return my deposit?", "How much is the scaffolding?", "What's the deadline for my final tax payment?", "can i pay over 10 yrs"]
- entries:
  - question: "When does the scaffolding go up?"
    answer: "Two days before fitting."
    asked: ["How long before the job is the scaffold erected?", "When will the scaffolders come to build it?", "scaffold put up wen"]
  - question: "When does the scaffolding come down?"
    answer: "Within a week of fitting."
    asked: ["How soon is the scaffold dismantled?", "The job's done, when will the scaffold be removed?", "scaffold still here, gone wen"]
  unanswerable: ["I don't want scaffolding on my flowerbeds", "Can my painter use your scaffolding?", "When does your advertising board come down?", "When is Big Ben's scaffold being dismantled?", "can the scaffold reach 4 storeys"]
- entries:
  - question: "Can I add more panels later?"
    answer: "Yes, if the inverter allows."
    asked: ["Is the array expandable in future?", "I may want additional modules next year, is that possible?", "4 more panels later on ok?"]
  - question: "Can I add a battery later?"
    answer: "Yes."
    asked: ["Can storage be retrofitted to my system?", "I'd like to start without a battery and get one afterwards", "no battery now, get 1 next yr ok?"]
  unanswerable: ["One of my panels isn't producing", "Can I sell my battery back later?", "Can I add a car charger later?", "Can I add a second battery to my e-bike?", "do u stock 500w panels"]
- entries:
  - question: "How much does one panel weigh?"
    answer: "21 kg."
    asked: ["How heavy is a single module?", "What's the weight of each solar panel?", "kg per panel?"]
  - question: "What size is one panel?"
    answer: "172 by 113 cm."
    asked: ["What are a single module's dimensions?", "How long and wide is each solar panel?", "panel measurements pls"]
  unanswerable: ["I don't want silver-framed panels", "How much weight can a panel bear?", "How much does the battery weigh?", "What are the dimensions of an IKEA wardrobe?", "what size is the 7kw car charger"]
