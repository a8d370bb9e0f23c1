# Model-written and model-labelled: The Larkspur, a fictional hotel.
- entries:
  - question: "What time is check-in?"
    answer: "From 3 p.m."
    asked: ["When does check-in start?", "From what hour can I get my room?", "checkin time", "Our train gets in at 1:20 on Friday and we don't want to wait around. When are rooms ready?"]
  - question: "What time is check-out?"
    answer: "By 11 a.m."
    asked: ["When is check-out?", "By what hour must we leave the room?", "chekout when", "We're at a wedding until 2 on Saturday night. When do we have to hand back the keys on Sunday?"]
  unanswerable: ["Don't check me out, I'm still in the room", "What time is happy hour?", "Is there a minimum age to check in?"]
- entries:
  - question: "How do I extend my stay?"
    answer: "Pick a later departure in My Booking."
    asked: ["How do I lengthen my stay?", "I'd like a couple more nights", "add 1 nite", "My project at Siemens overran and I can't leave until Thursday."]
  - question: "How do I shorten my stay?"
    answer: "Tell reception by noon the day before you leave."
    asked: ["How do I cut my stay short?", "I don't need all the nights I booked", "leaving a day early", "We booked 5 nights but our son is ill, so we'll go home after 3."]
  unanswerable: ["I never asked to shorten my stay", "How do I extend my visa?", "Is there a weekly rate for long stays?"]
- entries:
  - question: "How much is breakfast?"
    answer: "£16 per adult."
    asked: ["What does breakfast cost?", "What's the price of the morning buffet?", "brekkie price", "Our rate for 4 June doesn't include breakfast. What would two adults pay?"]
  - question: "When is breakfast served?"
    answer: "From 6:30 to 10."
    asked: ["What are the breakfast hours?", "How early can I eat in the morning?", "breakfast til when", "My taxi's at 7:15 on Monday. Will the buffet be open before then?"]
  - question: "Where is breakfast served?"
    answer: "In the Orangery on the first floor."
    asked: ["Which room is breakfast in?", "I can't find the morning buffet", "brekfast where", "We arrived at midnight in room 412 and nobody said where to go for breakfast."]
  unanswerable: ["I don't want breakfast, take it off my booking", "How much is afternoon tea?", "Is there oat milk at breakfast?"]
- entries:
  - question: "My room is too hot"
    answer: "Press the snowflake on the wall panel."
    asked: ["My room is too warm", "We're sweltering in here", "room boiling help", "It's 28 degrees in 305 and the baby can't sleep."]
  - question: "My room is too cold"
    answer: "Press the sun on the wall panel."
    asked: ["My room is too chilly", "I'm shivering in here", "freezin in room", "Got back to 118 at 10 and I've had to keep my coat on."]
  unanswerable: ["I don't want anyone adjusting my thermostat while I'm out", "The swimming pool is too cold", "My room is too noisy"]
- entries:
  - question: "How big is the Deluxe room?"
    answer: "28 square metres."
    asked: ["What size is the Deluxe room?", "How much floor space does a plain Deluxe have?", "deluxe rm sqm", "We're bringing 3 cases in July and the site doesn't give the Deluxe room's area."]
  - question: "How big is the Deluxe Suite?"
    answer: "52 square metres."
    asked: ["What size is the Deluxe Suite?", "How spacious is your Deluxe Suite?", "dlx suite size", "Six bridesmaids will get ready in the Deluxe Suite on the 9th. What's its area?"]
  unanswerable: ["I didn't book a Deluxe Suite, why am I billed for one?", "How big is the Junior Suite?", "Does the Deluxe room have a bath?"]
- entries:
  - question: "How do I get from the airport to the hotel?"
    answer: "Take our shuttle from Arrivals bay 4."
    asked: ["How do I travel from the airport to you?", "Once I land, what's the way to the hotel?", "airport pickup?", "We touch down at 9:40 from Dublin and don't know how to reach you."]
  - question: "How do I get from the hotel to the airport?"
    answer: "Reserve a shuttle seat at reception the night before."
    asked: ["How do I travel from you to the airport?", "I need transport for my flight home", "ride to airport", "I check out Tuesday and fly at 2. How do I get to Departures?"]
  unanswerable: ["I don't need the shuttle now, cancel my seat", "How do I get from the hotel to the stadium?", "Does the airport shuttle have child seats?"]
- entries:
  - question: "How do I lock the room safe?"
    answer: "Close it, enter four digits and press #."
    asked: ["How do I secure the room safe?", "I want to shut my valuables in the safe", "set safe code", "I'm off out at 6 and don't want to carry 2 passports. How does the safe lock?"]
  - question: "How do I unlock the room safe?"
    answer: "Enter your digits, or dial 0 for a manager override."
    asked: ["How do I open the room safe?", "I can't get my things out of the safe", "safe wont opn", "My watch and £300 are shut in the safe and we leave in an hour."]
  unanswerable: ["Staff must not open my safe", "How do I unlock the minibar?", "Will a 16-inch laptop fit in the safe?"]
- entries:
  - question: "How do I request housekeeping?"
    answer: "Hang the green tag or dial 5."
    asked: ["How do I ask for housekeeping?", "I'd like my room cleaned", "need room made up", "The kids got crisps all over 221 and we're out until 4. Can someone tidy?"]
  - question: "How do I skip housekeeping?"
    answer: "Hang the red tag before 9."
    asked: ["How do I decline housekeeping?", "Please don't clean my room today", "no cleanin pls", "I'm on night shifts all week and sleep until 3, so cleaners should pass me by."]
  unanswerable: ["I didn't ask to skip housekeeping, why was I missed?", "How do I request dry cleaning?", "Should I tip housekeeping?"]
- entries:
  - question: "Are dogs allowed?"
    answer: "Yes, in ground-floor rooms."
    asked: ["Are dogs permitted?", "May I bring my spaniel?", "dog friendly?", "We can't find a sitter for Rufus, our 12 kg beagle, in August. Can he stay too?"]
  - question: "Are cats allowed?"
    answer: "No, we cannot accommodate cats."
    asked: ["Are cats permitted?", "May my kitten stay with me?", "can i bring kitty", "We're between houses for 4 nights with our elderly Siamese. Is she welcome?"]
  unanswerable: ["I don't want a room that dogs have stayed in", "Are parrots allowed?", "Is there a vet near the hotel?"]
- entries:
  - question: "I left something at the hotel"
    answer: "Describe it on the Lost property form and we will post it."
    asked: ["I forgot something at the hotel", "I'm home and my charger's still in the room", "left my coat there", "We checked out of 507 on Sunday and my daughter's teddy didn't make it home."]
  - question: "I found something in my room"
    answer: "Hand it to reception so we can trace the owner."
    asked: ["I discovered someone's item in my room", "The last guest's belongings are here", "found a ring not mine", "There's an iPad under the bed in 214 that doesn't belong to us."]
  unanswerable: ["Don't post the scarf I left, throw it away", "I left something on the train", "Do you donate unclaimed property to charity?"]
- entries:
  - question: "How much is the damage deposit?"
    answer: "We hold £100 on your card."
    asked: ["How large is the damage deposit?", "What sum do you block on my card on arrival?", "deposit amt", "I'm coming on the 3rd with a debit card and don't want surprises. How big is the hold?"]
  - question: "When is the damage deposit released?"
    answer: "Within five days of departure."
    asked: ["When is the damage deposit returned?", "How soon does the hold on my card drop off?", "deposit back when", "I left on Tuesday and Monzo still shows your pending hold."]
  unanswerable: ["I refuse to pay a damage deposit", "How much is the tourist tax?", "Can the damage deposit be paid in cash?"]
- entries:
  - question: "How do I book a massage?"
    answer: "Choose a time on the Spa page."
    asked: ["How do I reserve a massage?", "I'd like someone at the spa to work on my back", "massage bookin", "It's Mum's 60th on Saturday and we'd both love a hot stone treatment."]
  - question: "How do I cancel a massage?"
    answer: "Dial 7 at least four hours ahead."
    asked: ["How do I call off a massage?", "I can't make my back rub at the spa, drop it", "cancl massage", "I have a deep tissue at 5 with Ingrid but got sunburnt and don't want it."]
  unanswerable: ["Please don't cancel my massage", "How do I book a meeting room?", "Is massage safe in pregnancy?"]
