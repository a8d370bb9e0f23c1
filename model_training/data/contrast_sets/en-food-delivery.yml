# Model-written and model-labelled: TiffinDash, a fictional food delivery app.
- entries:
  - question: "An item is missing from my order"
    answer: "Tick it under Help > Missing item for a refund."
    asked: ["Something is missing from my order", "Part of my meal wasn't in the bag", "no fries in bag", "We ordered 4 naans and dal from Punjab Grill at 8 and only the dal came."]
  - question: "There is an extra item in my order"
    answer: "Keep it; you will not be charged."
    asked: ["There's an additional item in my order", "The bag has a dish I didn't ask for on top of mine", "got bonus coke??", "My Rs 450 biryani came fine, along with 2 gulab jamuns that aren't mine."]
  unanswerable: ["Nothing is missing, ignore my earlier complaint", "An item is missing from my Flipkart order", "The portions in my order were tiny"]
- entries:
  - question: "How do I add a tip?"
    answer: "Choose an amount under Tip rider."
    asked: ["How do I leave a tip?", "I'd like to give the rider something extra", "tip delivry guy", "Suresh climbed 6 floors in the rain and I don't have cash. Can I reward him in the app?"]
  - question: "How do I remove a tip?"
    answer: "Tap Clear tip within an hour."
    asked: ["How do I take back a tip?", "I didn't mean to add money for the rider", "undo tip", "My thumb hit the Rs 100 tip on a Rs 80 chai 5 minutes ago. Please reverse."]
  unanswerable: ["Don't remove the tip, he earned it", "How do I tip the restaurant's chef?", "Do riders pay tax on tips?"]
- entries:
  - question: "How do I become a rider?"
    answer: "Upload your licence in the Rider app."
    asked: ["How do I sign up as a rider?", "I want a job delivering for you", "delivery boy job", "I am 23, have an Activa and am free after 5 pm. How can I earn with you?"]
  - question: "How do I list my restaurant?"
    answer: "Submit your menu and food licence on the Partner site."
    asked: ["How do I register my restaurant?", "I want customers to order from my cafe through you", "add my dhaba on app", "We opened a 30-seat dosa place in Indiranagar in May and aren't on your app yet."]
  unanswerable: ["I don't want my restaurant listed any more", "How do I become an investor?", "Do riders get health insurance?"]
- entries:
  - question: "How much is Dash Pass?"
    answer: "Rs 99 a month."
    asked: ["What does Dash Pass cost?", "What's the fee for the basic pass?", "dashpass price", "I order 3 times a week just for myself. What would the regular Dash Pass cost?"]
  - question: "How much is Dash Pass Family?"
    answer: "Rs 179 a month."
    asked: ["What is the price of Dash Pass Family?", "What do you charge for the household version of the pass?", "family pass rate", "We're 4 at home and don't want separate passes. What's the Family one per month?"]
  unanswerable: ["I never subscribed to Dash Pass", "How much is Dash Pass Corporate?", "Can I gift Dash Pass?"]
- entries:
  - question: "My order is late"
    answer: "Open Track for a new estimate; delays over 20 minutes earn a coupon."
    asked: ["My order is delayed", "Food still hasn't come and it's past the promised time", "wheres my food 1hr", "The app said 1:10, it's 1:45, and my lunch break ends at 2."]
  - question: "My order arrived cold"
    answer: "Report it under Help > Quality for a credit."
    asked: ["My food came cold", "The meal wasn't even warm", "pizza stone cold", "The Rs 600 noodles reached on time at 9 but felt straight out of the fridge."]
  unanswerable: ["It wasn't late, I want to praise the rider", "My train is late", "My order arrived spilled"]
- entries:
  - question: "Can I pay with cash?"
    answer: "Yes, on orders under Rs 1,000."
    asked: ["Do you accept cash?", "Can I hand notes to the rider at the door?", "cod available?", "My mother is 70 and doesn't use UPI. Can she pay Rs 300 in notes on delivery?"]
  - question: "Can I pay with a meal card?"
    answer: "Yes, add it under Payments > Meal cards."
    asked: ["Do you accept meal cards?", "Can I use my employer's food allowance card?", "sodexo works?", "TCS loads Rs 2,200 monthly on my meal card and I'd like to spend it with you."]
  unanswerable: ["I don't want cash shown as an option, hide it", "Can I pay with Bitcoin?", "How do I check my meal card balance?"]
- entries:
  - question: "How do I turn on veg mode?"
    answer: "Slide the green toggle on the home screen to On."
    asked: ["How do I enable veg mode?", "I don't want to see any meat dishes", "only veg show", "For the 9 days of Navratri I'd like the app to hide all non-veg."]
  - question: "How do I turn off veg mode?"
    answer: "Slide the green toggle on the home screen to Off."
    asked: ["How do I disable veg mode?", "I want meat dishes to appear again", "veg filter off", "My aunt set vegetarian-only on my phone on Sunday and now I can't see butter chicken."]
  unanswerable: ["I didn't turn off veg mode, why did it reset?", "How do I turn on dark mode?", "Do you inspect veg restaurants' kitchens?"]
- entries:
  - question: "How do I contact the rider?"
    answer: "Tap the phone icon on the tracking map."
    asked: ["How do I call the rider?", "I need to speak to the person bringing my food", "delivery guy number", "He's circling Tower B and I'm in Tower D, flat 902. How can I reach him?"]
  - question: "How do I contact the restaurant?"
    answer: "Tap Call outlet in order details."
    asked: ["How do I phone the restaurant?", "I need to speak to the kitchen making my food", "restraunt number", "I ordered from Wok Box 2 minutes ago and forgot to tell them no peanuts."]
  unanswerable: ["I don't want the rider to call me", "How do I contact your press office?", "Are calls with the rider recorded?"]
- entries:
  - question: "How do I schedule an order?"
    answer: "Choose Deliver later at checkout."
    asked: ["How do I pre-order?", "I don't want food now, I want it at a set time", "order for tmrw 1pm", "My parents reach at 8 on Saturday and I'd like to arrange their dinner today."]
  - question: "How do I cancel a scheduled order?"
    answer: "Tap Cancel under Upcoming."
    asked: ["How do I cancel a pre-order?", "The meal I booked for later isn't needed", "cancl tmrws order", "Friday's team lunch for 12 is off and I'd booked it in advance."]
  unanswerable: ["Please don't cancel my scheduled order", "How do I schedule a cab?", "Do scheduled orders cost extra?"]
- entries:
  - question: "How do I write a review?"
    answer: "Tap Rate on a past order."
    asked: ["How do I post a review?", "I want to tell others how the food was", "give 5 star how", "Last night's Rs 280 thali from Annapurna was superb and I can't find where to say so."]
  - question: "How do I delete my review?"
    answer: "Tap the bin icon under Profile > Reviews."
    asked: ["How do I remove my review?", "I regret the rating I left and want it gone", "delte my rating", "I gave 1 star in anger on Monday but the owner made it right. How to take it down?"]
  unanswerable: ["I didn't delete my review, why is it gone?", "How do I delete my Google Maps review?", "Can restaurants reply to reviews?"]
- entries:
  - question: "What is the rain fee?"
    answer: "Rs 20 paid to the rider during wet weather."
    asked: ["What is the rain charge?", "Why do I pay extra when it's pouring?", "rain fee??", "My bill at 7 today has a line called rain fee that I haven't seen before."]
  - question: "What is the packaging fee?"
    answer: "The restaurant's charge for containers."
    asked: ["What is the packing charge?", "Why am I billed for boxes?", "pakaging fee y", "On two Rs 90 rolls there's Rs 30 for packaging. What's that about?"]
  unanswerable: ["I won't pay the rain fee, waive it", "What is the platform fee?", "Is the packaging microwave safe?"]
- entries:
  - question: "What does coupon FIRST50 give?"
    answer: "Half off your first order."
    asked: ["What discount does FIRST50 give?", "How much do I save with FIRST50?", "first50 offer?", "I saw FIRST50 on a Metro ad today and my cart is Rs 340. What does it do?"]
  - question: "What does coupon FEAST50 give?"
    answer: "Rs 50 off orders above Rs 500."
    asked: ["What is the benefit of coupon FEAST50?", "How much comes off with FEAST50?", "feast50 wat", "An SMS on Friday had code FEAST50 but didn't give the offer details."]
  unanswerable: ["Don't apply FIRST50, I'm saving it", "What does coupon FEAST100 give?", "When does FEAST50 expire?"]
