# Model-written and model-labelled: minimal edits of questions to fictional organizations.
- entries:
  - question: "When is hotel check-in?"
    answer: "From 3 pm."
    asked: ["What time is hotel check-in?", "hotel chekin time?", "I can't find when hotel check-in is", "When can we check in to the hotel?"]
  unanswerable: ["When is hotel check-out?", "When must we leave the hotel?", "hotel breakfast time?", "When is cruise check-in?"]
- entries:
  - question: "Which floors are non-smoking?"
    answer: "Floors 1 to 6."
    asked: ["Which floors are smoke-free?", "On which floors is smoking not allowed?", "non smokin floors?", "Which floors ban smoking?"]
  unanswerable: ["Which floors are smoking?", "On which floors is smoking allowed?", "pet free floors?", "Which terraces are non-smoking?"]
- entries:
  - question: "How do I dim the room lights?"
    answer: "Slide the bedside control down."
    asked: ["How do I turn the room lights lower?", "dim room lites how", "I'd like to dim the lights in room 12", "How can the room lights be dimmed?"]
  unanswerable: ["How do I brighten the room lights?", "The room lights are too dim", "dim the tv screen how", "How do I put the room lights on a timer?"]
- entries:
  - question: "How do I skip housekeeping?"
    answer: "Hang the green tag on your door."
    asked: ["How do I decline housekeeping?", "I don't want housekeeping today", "skip house keeping how", "How can I go without housekeeping?"]
  unanswerable: ["How do I request housekeeping?", "I do want housekeeping today", "skip the queue how", "How do I tip housekeeping?"]
- entries:
  - question: "How do I change a refundable booking?"
    answer: "Edit it online at no charge."
    asked: ["How do I modify a refundable booking?", "change refundible booking how", "My booking is refundable, how do I change it?", "How can I amend my refundable reservation?"]
  unanswerable: ["How do I change a non-refundable booking?", "My booking isn't refundable, how do I change it?", "change group booking how", "How do I make a refundable booking?"]
- entries:
  - question: "What if the accident was my fault?"
    answer: "You pay the excess."
    asked: ["What if I caused the accident?", "accident was my falt what now", "What if I was to blame for the accident?", "The accident on Monday was my fault, what happens?"]
  unanswerable: ["What if the accident was not my fault?", "What if the accident was their fault?", "breakdown was my falt what now", "What if the theft was my fault?"]
- entries:
  - question: "Which damage is not covered?"
    answer: "Rust and tyre wear."
    asked: ["Which damage is excluded?", "What damage won't you cover?", "wich damage isnt coverd", "Which damage falls outside the cover?"]
  unanswerable: ["Which damage is covered?", "What damage will you cover?", "wich drivers arent coverd", "Which countries are not covered?"]
- entries:
  - question: "Why did my premium go up?"
    answer: "Repair costs have risen this year."
    asked: ["Why did my premium rise?", "why premium went upp", "I don't understand why my premium went up", "Why did my premium go up by 40?"]
  unanswerable: ["Why did my premium go down?", "Why didn't my premium go up?", "why excess went upp", "Why did my premium go out twice?"]
- entries:
  - question: "How do I renew my policy?"
    answer: "Press Renew in your account."
    asked: ["How can I extend my policy another year?", "renew my polisy how", "I don't want my policy to lapse, how do I renew?", "I'd like to renew my policy"]
  unanswerable: ["How do I terminate my policy?", "I don't want to renew my policy", "renew my licence how", "How do I print my policy?"]
- entries:
  - question: "Am I insured when I lend my car to a friend?"
    answer: "Only if they are a named driver."
    asked: ["Am I insured if a friend borrows my car?", "lending my car to a freind, am i insured", "Am I covered when I lend a friend my car?", "When I loan my car to a friend, am I insured?"]
  unanswerable: ["Am I insured when a friend lends me their car?", "Am I insured when I borrow a car from a friend?", "lending my trailer to a freind, am i insured", "Am I insured when I sell my car to a friend?"]
- entries:
  - question: "How do I bar premium calls?"
    answer: "Text BAR to 150."
    asked: ["How do I block premium calls?", "bar premuim calls how", "I don't want premium calls to be possible", "How can I put a bar on premium calls?"]
  unanswerable: ["How do I allow premium calls?", "How do I unbar premium calls?", "bar picture messages how", "How do I dispute premium calls?"]
- entries:
  - question: "Why can't I send texts?"
    answer: "Your message centre number is wrong."
    asked: ["Why won't my texts send?", "cant send txts why", "Why am I unable to send texts?", "Why does sending texts fail?"]
  unanswerable: ["Why can't I receive texts?", "Why can I still send texts?", "cant send emails why", "Why can't I delete texts?"]
- entries:
  - question: "How much is the unlimited data plan?"
    answer: "Thirty a month."
    asked: ["How much is the plan with no data cap?", "unlimted data plan price", "What does the unlimited data plan cost?", "How much is the plan without a data limit?"]
  unanswerable: ["How much is the limited data plan?", "How much is the plan with no data?", "unlimted calls plan price", "How fast is the unlimited data plan?"]
- entries:
  - question: "What does it cost to call home from abroad?"
    answer: "Fifty cents a minute."
    asked: ["How much is calling home from abroad?", "cost to call home from abraod", "I'm abroad, what does it cost to call home?", "What does it cost to phone home from overseas?"]
  unanswerable: ["What does it cost to call abroad from home?", "I'm not abroad, what does it cost to call home?", "cost to text home from abraod", "What does it cost to call home from a ship?"]
- entries:
  - question: "How do I top up a prepaid SIM?"
    answer: "Dial 444 with a voucher."
    asked: ["How do I add credit to a prepaid SIM?", "topup prepayed sim how", "I don't know how to top up my prepaid SIM", "How do I top up a prepaid SIM by 10?"]
  unanswerable: ["How do I top up a postpaid SIM?", "I topped up a prepaid SIM and got no credit", "register prepayed sim how", "How do I cash out a prepaid SIM?"]
- entries:
  - question: "Which seats face forward?"
    answer: "The odd-numbered ones."
    asked: ["Which seats are forward-facing?", "wich seats face foward", "Which seats face the direction of travel?", "I can't tell which seats face forward"]
  unanswerable: ["Which seats face backward?", "Which seats don't face forward?", "wich seats recline", "Which berths face forward?"]
- entries:
  - question: "Which trains stop at Elmford?"
    answer: "The local at ten past each hour."
    asked: ["Which trains call at Elmford?", "trains stoping at elmford?", "What trains make a stop at Elmford?", "I need a train that stops at Elmford"]
  unanswerable: ["Which trains skip Elmford?", "Which trains don't stop at Elmford?", "trains stoping at oakby?", "Which coaches stop at Elmford?"]
- entries:
  - question: "What happens if I travel without a ticket?"
    answer: "You pay a 60 penalty fare."
    asked: ["What happens if I travel with no ticket?", "What if I ride and don't have a ticket?", "traveling ticketless what happens", "What happens if I board without a ticket?"]
  unanswerable: ["What happens when I travel with a ticket?", "I have a ticket, what happens when I travel?", "traveling without my railcard what happens", "What happens if I travel without a seat reservation?"]
- entries:
  - question: "Which platform is northbound?"
    answer: "Platform 1."
    asked: ["Which platform is for trains going north?", "north bound platfrom?", "Which is the northbound platform?", "Northbound trains use which platform?"]
  unanswerable: ["Which platform is southbound?", "Which platform is for trains coming from the north?", "north bound bus stop?", "Which platform is step-free?"]
- entries:
  - question: "How much is a one-way fare to Brill?"
    answer: "Eleven pounds."
    asked: ["How much is a single to Brill?", "oneway fare to brill?", "I'm not coming back, how much is a one-way to Brill?", "What's the one-way price to Brill?"]
  unanswerable: ["How much is a round-trip fare to Brill?", "How much is a one-way fare from Brill?", "oneway fare to Marsh?", "How much is a season fare to Brill?"]
- entries:
  - question: "Which glasses do I need if I'm short-sighted?"
    answer: "Ones with minus lenses."
    asked: ["Which glasses do I need if I'm nearsighted?", "glasses for short sighted ppl?", "I can't see far, which glasses do I need?", "I'm short-sighted, what glasses should I get?"]
  unanswerable: ["Which glasses do I need if I'm long-sighted?", "I can't see close up, which glasses do I need?", "surgery for short sighted ppl?", "Which glasses do I need if I'm colour-blind?"]
- entries:
  - question: "How do I insert contact lenses?"
    answer: "Hold your eyelid up and place the lens on the eye."
    asked: ["How do I put contact lenses in?", "insert contact lences how", "I've never worn them, how do I insert contact lenses?", "How should contacts be inserted?"]
  unanswerable: ["How do I extract contact lenses?", "How do I take contact lenses out?", "insert eye drops how", "How do I clean contact lenses?"]
- entries:
  - question: "How much are tinted lenses?"
    answer: "Forty-five a pair."
    asked: ["How much are lenses with a tint?", "tinted lences price", "What do tinted lenses cost?", "How much is a pair of tinted lenses?"]
  unanswerable: ["How much are untinted lenses?", "How much are lenses with no tint?", "bifocal lences price", "How dark are tinted lenses?"]
- entries:
  - question: "Which frames suit a wide face?"
    answer: "The Atlas range."
    asked: ["Which frames suit a broad face?", "frames for wide fase", "My face is wide, which frames suit it?", "What frames look good on a wide face?"]
  unanswerable: ["Which frames suit a narrow face?", "Which frames don't suit a wide face?", "frames for long nose", "Which hearing aids suit a wide ear?"]
- entries:
  - question: "How do I care for soft lenses?"
    answer: "Soak them nightly in multipurpose solution."
    asked: ["How do I look after soft lenses?", "care for soft lences how", "What care do soft lenses need?", "I wasn't told how to care for soft lenses"]
  unanswerable: ["How do I care for hard lenses?", "How do I care for lenses that aren't soft?", "care for wooden frames how", "How do I pay for soft lenses?"]
- entries:
  - question: "How do I publish my site?"
    answer: "Press Go Live."
    asked: ["How do I put my site live?", "publsh my site how", "I can't find the way to publish my site", "My site's ready, how do I publish it?"]
  unanswerable: ["How do I unpublish my site?", "I published my site but it isn't showing", "publsh my app how", "How do I duplicate my site?"]
- entries:
  - question: "How do I expand the sidebar?"
    answer: "Click the right-pointing arrow."
    asked: ["How do I open out the sidebar?", "expand side bar how", "I want the sidebar expanded", "How can I expand the editor sidebar?"]
  unanswerable: ["How do I collapse the sidebar?", "I don't want the sidebar expanded", "expand the footer how", "How do I recolour the sidebar?"]
- entries:
  - question: "How do I sort products in ascending order?"
    answer: "Choose A to Z under Sort."
    asked: ["How do I order products ascending?", "sort products acending how", "I want my products sorted in ascending order", "How can I list products in ascending order?"]
  unanswerable: ["How do I sort products in descending order?", "I want my products left unsorted", "sort comments acending how", "How do I sort products in random order?"]
- entries:
  - question: "How do I promote an editor to admin?"
    answer: "Tick Admin beside their name."
    asked: ["How do I make an editor an admin?", "promote editor to admn how", "I want to promote one editor to admin", "How can an editor be promoted to admin?"]
  unanswerable: ["How do I demote an admin to editor?", "How do I stop an editor becoming admin?", "promote viewer to editor how", "How do I promote an editor to owner?"]
- entries:
  - question: "How do I keep a page out of search results?"
    answer: "Tick Noindex in its settings."
    asked: ["How do I exclude a page from search results?", "I don't want a page in search results", "keep page out of serch results how", "How do I stop a page appearing in search results?"]
  unanswerable: ["How do I get a page into search results?", "I want a page in search results", "keep page out of the menu how", "How do I keep a video out of search results?"]
- entries:
  - question: "Which exhibits may I touch?"
    answer: "Those with a hand symbol."
    asked: ["Which exhibits can I handle?", "wich exibits can i touch", "Which exhibits is it fine to touch?", "Which exhibits aren't off limits to touch?"]
  unanswerable: ["Which exhibits must I not touch?", "Which exhibits is it forbidden to touch?", "wich exibits can i photograph", "Which exhibits may I sponsor?"]
- entries:
  - question: "When is the museum quietest?"
    answer: "Tuesday mornings."
    asked: ["When is the museum least crowded?", "When is the museum not busy?", "museum quitest time?", "At what time is the museum calmest?"]
  unanswerable: ["When is the museum busiest?", "When is the museum least quiet?", "cafe quitest time?", "When is the museum cheapest?"]
- entries:
  - question: "Where is the permanent collection?"
    answer: "In the east wing."
    asked: ["Where do I find the permanent collection?", "permanant collection where", "The permanent collection is in which wing?", "Where's your permanent exhibition?"]
  unanswerable: ["Where is the temporary collection?", "Where is the non-permanent collection?", "coin collection where", "Where's your permanent collection catalogue?"]
- entries:
  - question: "Can I take photos without flash?"
    answer: "Yes, in every gallery."
    asked: ["Can I take photos with the flash off?", "Can I take pictures if I don't use flash?", "fotos w/o flash ok?", "Are no-flash photos allowed?"]
  unanswerable: ["Can I take photos with flash?", "Can I take pictures with the flash on?", "fotos w/o a ticket ok?", "Can I fly a drone without lights?"]
- entries:
  - question: "What is your oldest object?"
    answer: "A flint axe."
    asked: ["Which of your objects is oldest?", "oldest objet you have?", "What's the most ancient object you hold?", "Tell me your oldest object"]
  unanswerable: ["What is your newest object?", "What's the most modern object you hold?", "largest objet you have?", "What is your oldest building?"]
- entries:
  - question: "How do I adopt a dog from you?"
    answer: "Fill in the adopter form and visit."
    asked: ["How can I take on one of your dogs?", "adopt a dog form you how", "I'd love to adopt a dog from you", "I've never had one, how do I adopt a dog from you?"]
  unanswerable: ["How do I surrender a dog to you?", "I adopted a dog from you and it isn't working out", "adopt a horse form you how", "How do I sponsor a dog with you?"]
- entries:
  - question: "Which cats get along with children?"
    answer: "Milo and Pepper."
    asked: ["Which cats are good with kids?", "cats that get allong with children?", "Which cats don't mind children?", "I have 2 children, which cats get along with them?"]
  unanswerable: ["Which cats don't get along with children?", "Which cats are bad with kids?", "cats that get allong with dogs?", "Which ferrets get along with children?"]
- entries:
  - question: "Can I board an unvaccinated dog?"
    answer: "No, vaccinate it two weeks ahead."
    asked: ["Can I board a dog that isn't vaccinated?", "board unvacinated dog?", "My dog has had no vaccines, can it board?", "Can I board a dog without vaccinations?"]
  unanswerable: ["Can I board a vaccinated dog?", "My dog has had all its vaccines, can it board?", "board unneutered dog?", "Can I board an untrained dog?"]
- entries:
  - question: "Where can dogs go off the lead?"
    answer: "In the fenced paddock."
    asked: ["Where can dogs be unleashed?", "where can dogs go of lead", "Where can dogs run without a lead?", "Where are off-lead dogs allowed?"]
  unanswerable: ["Where must dogs stay on the lead?", "Where can't dogs go off the lead?", "where can dogs go swimming", "Where can goats go off the lead?"]
- entries:
  - question: "Which donations do you need?"
    answer: "Blankets and dry food."
    asked: ["Which donations are needed?", "wat donations do u need", "What donations are you short of?", "I don't know which donations you need"]
  unanswerable: ["Which donations do you not need?", "Which donations do you refuse?", "wat volunteers do u need", "Which documents do you need?"]
- entries:
  - question: "How do I speed up the treadmill?"
    answer: "Press the plus key on the right."
    asked: ["How do I make the treadmill go faster?", "speed up tredmill how", "The treadmill isn't fast enough", "I want to speed the treadmill up"]
  unanswerable: ["How do I slow down the treadmill?", "The treadmill is too fast", "speed up rower how", "How do I tilt up the treadmill?"]
- entries:
  - question: "Which classes are for beginners?"
    answer: "Basics and Gentle Flow."
    asked: ["Which classes suit novices?", "clases for beginers?", "I have no experience, which classes are for me?", "What beginner classes are there?"]
  unanswerable: ["Which classes are for experts?", "Which classes are not for beginners?", "clases for toddlers?", "Which machines are for beginners?"]
- entries:
  - question: "How do I warm up for a workout?"
    answer: "Row easily for five minutes first."
    asked: ["How should I warm up before training?", "warmup for workout how", "What's a good way to warm up for a workout?", "How do I warm up for a 30 minute workout?"]
  unanswerable: ["How do I cool down from a workout?", "I warmed up for a workout and still got hurt", "sign up for workout how", "How do I dress for a workout?"]
- entries:
  - question: "When is the gym unstaffed?"
    answer: "From 10 pm to 6 am."
    asked: ["When does the gym have no staff?", "When is the gym not staffed?", "gym unstafed hours?", "At what times is the gym without staff?"]
  unanswerable: ["When is the gym staffed?", "When does the gym have staff in?", "pool unstafed hours?", "When is the gym cleaned?"]
- entries:
  - question: "How do I get on the class waiting list?"
    answer: "Tap Wait on a full class."
    asked: ["How do I join the class waiting list?", "get on class waitlist how", "Put me on the class waiting list", "How can I be added to the class waiting list?"]
  unanswerable: ["How do I get off the class waiting list?", "Don't put me on the class waiting list", "get on locker waitlist how", "How long is the class waiting list?"]
- entries:
  - question: "How do I thicken the sauce in my meal kit?"
    answer: "Simmer it uncovered for five minutes."
    asked: ["How do I make the meal kit sauce thicker?", "thiken meal kit sauce how", "The sauce in my meal kit isn't thick enough", "How can I thicken my meal kit's sauce?"]
  unanswerable: ["How do I thin the sauce in my meal kit?", "The sauce in my meal kit is too thick", "sweeten meal kit sauce how", "How do I thicken the smoothie in my meal kit?"]
- entries:
  - question: "What do I do with an unripe avocado?"
    answer: "Leave it beside a banana for two days."
    asked: ["What do I do with an avocado that isn't ripe?", "unripe avacado what to do", "My avocado is still unripe, what do I do?", "What should I do with an underripe avocado?"]
  unanswerable: ["What do I do with an overripe avocado?", "My avocado is already ripe, what do I do?", "unripe pineapple what to do", "What do I do with a bruised avocado?"]
- entries:
  - question: "Which recipes use boneless chicken?"
    answer: "The curry and the wraps."
    asked: ["Which recipes use chicken without bones?", "recipes with bonless chicken?", "What recipes have boneless chicken?", "Boneless chicken is in which recipes?"]
  unanswerable: ["Which recipes use bone-in chicken?", "Which recipes use no chicken?", "recipes with bonless fish?", "Which recipes use smoked chicken?"]
- entries:
  - question: "Which packaging is reusable?"
    answer: "The ice packs and the cool bag."
    asked: ["Which packaging can be reused?", "reusible packaging?", "What packaging can I use again?", "I can't tell which packaging is reusable"]
  unanswerable: ["Which packaging is single-use?", "Which packaging can't be reused?", "compostible packaging?", "Which cutlery is reusable?"]
- entries:
  - question: "How do I double the portions?"
    answer: "Choose the four-person box."
    asked: ["How do I get twice the portions?", "dubble the portions how", "I'd like to double our portions", "How can the portions be doubled?"]
  unanswerable: ["How do I halve the portions?", "I doubled the portions but got the usual amount", "triple the portions how", "How do I weigh the portions?"]
