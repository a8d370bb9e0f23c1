# Model-written development set: Specsbay, a fictional online glasses shop (English, much of it Indian English).
entries:
  - question: "Where is my order?"
    phrasings: ["Track my order", "Order status", "Has my order been shipped?", "My order is delayed", "I have not received my order", "Tracking number", "Tracking link is not working", "Which courier has my parcel?", "Order marked delivered but not received", "When will my order be dispatched?", "Missed delivery", "Is my order out for delivery?", "Check shipment", "Order still processing", "Courier contact number", "Reschedule delivery attempt"]
    answer: "Open My Orders and tap Track to see the courier and the expected date."
    asked: ["i ordered specs on 4th still not came", "awb no", "Sir since 6 days it is showing in bhiwandi hub only, what is happening kindly revert", "wher is my chasma", "delivery boy did not call and updated customer not available. I was in home whole day", "not recived yet", "SB4471902 any update"]
  - question: "How long does delivery take and what does it cost?"
    phrasings: ["Delivery time", "Shipping charges", "Is shipping free?", "Do you deliver to my pin code?", "Express delivery", "Do you ship abroad?", "Same-day delivery", "How soon can I get new glasses?"]
    answer: "Shipping is free across India and takes 3 to 7 days, or next day in metros for Rs 149."
    asked: ["if i book today by when it will come", "u send to dubai?", "my brother marriage is on saturday, I want to take one frame but only if it can reach before that", "781005 servicable or not", "courier cost extra ah", "how many days u will take to make and send", "urgent dilevery possible"]
  - question: "How do I cancel my order?"
    phrasings: ["Cancel order", "I ordered by mistake", "Can I cancel after dispatch?", "Cancellation fee", "Cancel one item", "I no longer want my order", "Duplicate order"]
    answer: "Tap Cancel in My Orders any time before dispatch, at no charge."
    asked: ["cancle it", "dont send the specs i have purchased from outside", "by mistake 2 times order got placed, remove one", "My son was playing with mobile and booked some aviator. We are not requiring it please stop", "cancelation button not coming", "plz do the needful to cancel SB339120", "not intrested now drop my booking"]
  - question: "Can I change an order I have already placed?"
    phrasings: ["Modify order", "Change delivery address", "Change the frame colour in my order", "I entered the wrong power", "Update the phone number on my order", "Upgrade lenses after ordering", "Edit order details", "Add a coating to my order", "Wrong pin code on order"]
    answer: "You can edit the address, frame or power in My Orders until lens cutting starts."
    asked: ["just now i booked black but want gunmetal", "adress wrong", "by mistake i put plus 1.25 instead of minus, pls correct before making", "I am shifting to my native on monday so send the parcel there instead of hostel", "forgot to add blucut in yesterdays order", "flat no is 302 not 203", "left right number got interchanged while ordering"]
  - question: "How do I return or exchange a product?"
    phrasings: ["Return policy", "Exchange my glasses", "I do not like the frame", "Schedule a return pickup", "How many days do I have to return?", "I received the wrong item", "Exchange for another size", "Can I return prescription glasses?", "Return pickup has not happened", "Return at a store", "Replace product", "Send it back", "Are sunglasses returnable?"]
    answer: "Request a free pickup in My Orders within 14 days of delivery."
    asked: ["not suiting on my face take it back", "retrun", "ordered round one u people sent rectangle", "Got the goggles day before yesterday for my husband, he is telling it looks like ladies model. want some other in place of this", "nobody came to collect the parcel 3 days over", "exchng possible?", "colour is totally diffrent from photo i dont want to keep"]
  - question: "When will I get my refund?"
    phrasings: ["Refund status", "Refund not received", "How long do refunds take?", "Refund for a cancelled order", "Refund for a COD order", "Refund to bank account", "I received a partial refund", "Refund reference number", "Money back", "Where is the refund credited?"]
    answer: "Refunds reach the original payment method in 5 to 7 working days."
    asked: ["u took back the specs 10 days ago where is my amount", "refnd", "got msg that 1800 is processed but nothing in my sbi", "I paid cash to delivery boy and then returned, so how you will give the money", "only 900 came back i paid 1499", "cancelled on monday paisa not came", "till when amount will be reverted for returned item"]
  - question: "Which payment methods do you accept?"
    phrasings: ["Payment options", "Cash on delivery", "Can I pay by UPI?", "Do you offer EMI?", "Credit and debit cards", "Net banking"]
    answer: "See the payment options at checkout."
    asked: ["cod", "gpay is there?", "can i give money after specs comes", "bajaj card instalment", "I am not having any card and all, only phonepe I use, that will do?", "rupay acepted", "want to pay monthly monthly"]
  - question: "My payment failed. What should I do?"
    phrasings: ["Money deducted but order not placed", "Transaction failed", "I was charged twice", "Payment pending", "Card declined", "Error on the payment page", "UPI timeout"]
    answer: "Try again after ten minutes; a failed debit is reversed within 48 hours."
    asked: ["2300 cut from account no confirmation came", "paymnt stuck", "paytm showing success your site showing unpaid", "I entered bank otp then the page went round and round and closed. Now bank sms has come but the frame is still in cart", "2 times debited", "unable to pay tried 3 cards", "txn unsuccesful why"]
  - question: "What offers are available?"
    phrasings: ["Discounts", "Coupon code", "Buy one get one", "First order offer", "My coupon is not working", "How do I apply a promo code?", "Bank offers", "Student discount", "Is there a sale on?", "Can I combine offers?", "Cashback deals"]
    answer: "See the Offers page."
    asked: ["bogo", "any diwali scheme going on", "NEW500 telling invalid", "make it little less na, i am taking two frames", "hdfc card 10 percent not getting minus in total", "cupon pls", "Saw one ad in insta that second pair is free, I added two but it is charging for both"]
  - question: "What is the Specsbay Plus membership?"
    phrasings: ["Plus membership benefits", "Membership fee", "Renew membership", "Can my family use my membership?", "When does my membership expire?"]
    answer: "Plus costs Rs 600 a year and gives your family member prices and priority service."
    asked: ["plus validity", "what is use of becoming member", "my wife can take on my plus or she need separate", "membrship got over want again", "In cart one 600 rs Plus thing is coming automatically, what is that for", "how to join plus", "i am member from last yr is it still active"]
  - question: "How do I submit my prescription?"
    phrasings: ["Upload prescription", "Enter my eye power", "Can I send the power later?", "What do SPH, CYL and axis mean?", "How do I read my prescription?", "Use my saved prescription", "Pupillary distance", "Where do I add PD?", "Send prescription by WhatsApp", "Prescription upload failed", "Different power for each eye", "Is an old prescription accepted?"]
    answer: "Type in the values or upload a photo at checkout, or add it in My Orders within ten days."
    asked: ["where to put eye number", "doctor slip photo i can send here?", "R -2.25 L -1.75 cyl -0.5 how to fill", "pd not written", "it didnt ask my power only, directly went to payment. how you will know", "priscription attach", "same number as my last time specs pls take that"]
  - question: "How do I book an eye test?"
    phrasings: ["Eye check-up", "Home eye test", "Is the eye test free?", "I do not know my power", "Optometrist appointment", "Reschedule my eye test", "Eye test for children", "How long does an eye test take?"]
    answer: "Book on the Eye Test page: it is free in store and Rs 99 at home."
    asked: ["want to check my number", "eye cheking charges", "My mother is 74 and cannot go out, can some person come to house with the machine and see her eyes", "i think my sight increased need to get tested", "prepone my checkup slot to 11", "optomtrist tomorow", "never wore specs dont know how much power i hav"]
  - question: "Which spectacle lenses do you offer?"
    phrasings: ["Lens types", "Lens prices", "Blue light lenses", "Anti-glare coating", "Progressive lenses", "Bifocals", "Photochromic lenses", "Thin lenses for high power", "Zero power computer glasses", "Which lens should I choose?", "Single vision", "Are lenses included in the frame price?", "Lenses for night driving", "Scratch-resistant coating", "High index", "Lens packages", "Reading lenses", "Polycarbonate lenses"]
    answer: "See the lens guide."
    asked: ["blucut rate", "whole day laptop work which glass is best", "that one which becomes black in sunlight", "far and near both in one specs without line", "my number is -7 so glass comes very thick like soda bottle, anything slim u have", "progresive cost", "1.67 vs 1.56 diffrence"]
  - question: "Can I get new lenses fitted in my existing frame?"
    phrasings: ["Lens replacement", "Change only the lenses", "Use my own frame", "My power has changed and I want to keep my frame"]
    answer: "Yes, bring the frame to a store or book a pickup and pay only for the lenses."
    asked: ["only glass change", "frame i have already, just need lense", "number increased but old frame is in good condition why to waste", "My uncle got one Rayban frame from US, you people will put power in that?", "reglaze", "can u fit in outside frame", "dont want full specs only the 2 glasses new"]
  - question: "Do you sell contact lenses?"
    phrasings: ["Contact lenses", "Daily disposables", "Monthly lenses", "Coloured contacts", "Toric contacts", "Contact lens solution", "Contact lens brands", "How many lenses are in a box?", "Trial contacts"]
    answer: "See the Contact Lenses section."
    asked: ["acuvue oasys", "grey colour lens for eyes for function", "bausch lomb soflens 59 -3.00 availble?", "renu liquid", "I am fed up of specs, want the one which we keep inside the eye, use and throw type", "contect lense", "6 pcs pack monthly how much"]
  - question: "How do I choose a frame that fits me?"
    phrasings: ["Frame size guide", "Virtual try-on", "Which frame suits my face shape?", "How do I measure my frame size?", "Try frames at home", "What do the numbers on the temple mean?", "Frames for a wide face", "Small, medium or large?", "3D try-on", "Help me pick a frame"]
    answer: "Use the size guide or the 3D try-on on any product page."
    asked: ["my face is round suggest something", "52 18 140 means", "how i will know it will look good without wearing", "big head which size", "camera trial", "Confused between medium and narrow, my present one is little loose and I dont want same problem in the new", "cateye will suit me or not"]
  - question: "My glasses are damaged. Are they under warranty?"
    phrasings: ["Warranty claim", "Warranty period", "Broken frame", "Scratched lenses", "Coating is peeling", "Repair my glasses", "A screw has come out", "Nose pad replacement", "What does the warranty cover?", "Hinge broken", "Frame colour has faded", "Accidental damage", "Repair charges", "Lens fell out"]
    answer: "Manufacturing defects are covered for a year, and stores repair other damage for a fee."
    asked: ["one side stick came off", "gaurantee", "only 4 months used and some layer is coming out from glass, such cheap quality", "i sat on my specs", "Yesterday while cleaning with the cloth only it became two pieces from middle. Purchased in march. Free of cost you will do or what", "nose rubber missing", "rimless got crack near scru"]
  - question: "I cannot see clearly with my new glasses"
    phrasings: ["Blurred vision with new glasses", "New glasses give me a headache", "The power seems wrong", "Trouble adjusting to progressives", "Eye strain", "How long does it take to adapt?"]
    answer: "Allow a week to adapt, and if it continues we will recheck and remake the lenses free."
    asked: ["giddiness after wearing", "old specs was more clear than this", "left side blurr", "Got my progressive on tuesday, floor is looking up and down and I am scared to get down the stairs", "head is paining from when i started using ur specs", "i think u made wrong number cant read board", "everything double double in new one"]
  - question: "Where is your nearest store?"
    phrasings: ["Store locator", "Store timings", "Do you have a shop in my city?", "Are stores open on Sunday?", "Store phone number"]
    answer: "See the store locator."
    asked: ["showroom in vizag", "any outlet near andheri west", "till what time shop is open", "offline branch", "I dont trust online, want to come directly and see, send location for Lucknow", "koramangala one is working today?", "stor adress"]
  - question: "How do I get an invoice?"
    phrasings: ["Download invoice", "GST bill", "Receipt for reimbursement", "Add GSTIN to the invoice", "Change the name on the invoice", "Duplicate bill"]
    answer: "Download or edit it under My Orders, Invoice."
    asked: ["bill copy", "need proof of purchase for office claim", "no bill was there inside box", "invoce mail me", "My company gives 5000 for spectacles but they are asking pakka bill in my name with tax number", "gst input want", "lost the reciept of january purchase"]
unanswerable: [
  "otp not coming for login", "delete my account permanently", "want to take franchise in my town", "any vacancy for optometrist", "do you do lasik", "my eye is red and watering which drops to put", "cataract operation cost", "stop sending sms daily", "how to clean specs properly", "gift card available?",
  "can u gift wrap with a note", "we need 300 safety goggles for factory send quotation", "swimming goggles u have", "when tortoise clubmaster will come back in stock", "frames are made in china or india", "app is crashing on my redmi", "i want to donate old spectacles", "staff in your shop was very rude want to complain", "connect me to human", "customer care number",
  "how to change my email id in profile", "can i sleep with contacts on", "hearing aid also u keep?", "need eye fitness certificate for driving licence", "how to reduce eye power naturally", "my wishlist got empty", "smart glasses with camera", "name engraving on frame", "i am influencer want to collab", "my review is not showing on site",
  "do u buy back old frames", "are the sunglasses polarised", "i lost my specs in train", "specs chain and hard case price", "glasses for colour blindness", "is my face photo stored by you", "i want to sell my brand on your website", "which frame that actor wore in ad", "got call saying i won lucky draw from specsbay is it real", "website in hindi pls",
  "yes", "which one", "Nagpur", "Ramesh Kumar", "42", "ok sir", "no no", "that only", "2nd", "tomorrow", "hello??", "and then", "same", "Priya here", "1500",
  "what is ipl score", "recharge my jio", "will it rain today", "tatkal ticket timing", "are you married", "biryani recipe", "pan aadhaar link last date", "i need personal loan", "good morning have a blessed day", "my washing machine not spinning",
  "asdfgh", "jjjjj kk", "???", "vbn m,k 88", "qwrt zzp"
]
