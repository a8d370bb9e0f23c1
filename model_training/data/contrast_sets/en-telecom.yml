# Model-written and model-labelled: Vayu Mobile, a fictional telecom operator.
- entries:
  - question: "How do I activate international roaming?"
    answer: "Text ROAM ON to 121 before you travel."
    asked: ["How do I enable international roaming?", "I need my number to work while I'm abroad", "intl roaming start kaise", "I am flying to Dubai on the 18th for a conference and don't want to miss bank OTPs there. Kindly tell how to get service."]
  - question: "How do I deactivate international roaming?"
    answer: "Text ROAM OFF to 121; the daily rental ends at midnight."
    asked: ["How do I switch off international roaming?", "I'm home now and don't want the overseas service any more", "stop roamin pls", "Returned from Singapore on Sunday but Rs 149 is still cut daily for roaming. How to end it?"]
  unanswerable: ["Don't deactivate my roaming, I'm still in London", "How do I activate Wi-Fi calling?", "Which partner network do you use in Japan?"]
- entries:
  - question: "How do I port my number to Vayu?"
    answer: "Get a porting code from your present operator and take it to a Vayu store."
    asked: ["How do I transfer my number to Vayu?", "I want to join you but keep my existing number", "airtel to vayu mnp", "I have had the same Jio number for 9 years and my whole office uses Vayu. Can I bring it across to you?"]
  - question: "How do I port my number away from Vayu?"
    answer: "Text PORT to 1900 and give the code to your new operator."
    asked: ["How do I move my number out of Vayu?", "I'm leaving you and taking my number along", "port out code pls", "We shifted to Shimla in October and only BSNL works at our house. How can I take this Vayu number to them?"]
  unanswerable: ["I never requested a port out, block it!", "How do I port my landline from BSNL to Airtel?", "Does my talktime balance carry over after porting?"]
- entries:
  - question: "How much data comes with the 299 plan?"
    answer: "It includes 1.5 GB a day."
    asked: ["How much internet comes with the 299 plan?", "What daily allowance do I get for Rs 299?", "299 pack gb?", "My father watches about 2 hours of YouTube and I'm putting him on the 299 recharge. How many GB will he get?"]
  - question: "How much data comes with the 399 plan?"
    answer: "It includes 2.5 GB a day."
    asked: ["How much data is included in the 399 plan?", "If I pay Rs 399, how many gigs can I use?", "399 me data kitna", "Online classes start on 5 July and I can't find the data quota of the 399 pack on your site."]
  unanswerable: ["I did not ask to be put on the 399 plan", "How much data comes with the 499 plan?", "how many sms in 299 pack"]
- entries:
  - question: "How do I block a caller?"
    answer: "Add the number under Call manager > Blocklist."
    asked: ["How do I bar a caller?", "I don't want this person able to ring me", "blok a number", "A man ending 4471 has phoned me 12 times since Monday about a loan I never took. How do I keep him from getting through?"]
  - question: "How do I unblock a caller?"
    answer: "Delete the number from Call manager > Blocklist."
    asked: ["How do I unblock a caller's number?", "Someone I barred should be able to reach me again", "unblck contact", "I blacklisted my cousin Arun after a fight at Diwali. We have made up, so how do I let his calls in?"]
  unanswerable: ["I didn't block my mother, why is she on the list?", "How do I block someone on Instagram?", "Can a caller tell that I blocked them?"]
- entries:
  - question: "What does a replacement SIM cost?"
    answer: "The charge is Rs 50."
    asked: ["What is the price of a replacement SIM?", "How much do I pay for a duplicate of my damaged SIM?", "dup sim charges", "My Redmi fell in the lake at Udaipur with the SIM inside. How much money should I carry for a new one?"]
  - question: "What ID do I need for a replacement SIM?"
    answer: "Bring your original Aadhaar, passport or voter card."
    asked: ["What identification is needed for a replacement SIM?", "Which papers does the store check before reissuing a SIM?", "docs for duplicate sim", "Going to your Andheri shop at 5 to replace my broken SIM and I don't want to go twice. What proof do I take?"]
  - question: "How long does a replacement SIM take to activate?"
    answer: "It starts working within four hours."
    asked: ["How soon does a replacement SIM activate?", "When will the duplicate card get signal?", "swapped sim, how long till it works", "Collected a replacement SIM at 11 today and I have an interview call this evening. When does it go live?"]
  unanswerable: ["I didn't order a replacement SIM", "What does a replacement router cost?", "Will my saved contacts be on the replacement SIM?"]
- entries:
  - question: "Unable to make calls"
    answer: "Check your pack is valid and turn off outgoing barring with #33*0000#."
    asked: ["Cannot place calls", "People can ring me but whenever I dial it drops", "outgoing not workin", "Since 9 this morning I tried dialling my office and my wife from my Samsung and nothing connects, though incoming is fine."]
  - question: "Unable to receive calls"
    answer: "Clear call diverts with ##002# and restart the phone."
    asked: ["Not able to get incoming calls", "I can dial out, but my phone never rings when friends try me", "incomming dead", "The Swiggy rider said he tried me three times and got not reachable, while I was sitting with full bars and calling others."]
  unanswerable: ["I don't want to receive any calls at night, can I schedule that?", "Unable to receive SMS", "There is an echo during my calls"]
- entries:
  - question: "How do I switch from prepaid to postpaid?"
    answer: "Choose Go postpaid in the app and complete address verification."
    asked: ["How do I change from prepaid to postpaid?", "I'd rather have a monthly bill than keep recharging", "pre to postpaid how", "My new employer, Infosys, reimburses only monthly bills, and I am on recharge packs. How do I convert?"]
  - question: "How do I switch from postpaid to prepaid?"
    answer: "Settle your last bill and request the change at a store."
    asked: ["How do I convert from postpaid to prepaid?", "I don't want monthly bills, only recharges when needed", "postpaid 2 prepaid", "I retired in March and the Rs 799 bill is too much for my usage. I wish to go to pay as you go."]
  unanswerable: ["Stop pushing postpaid, I am not switching", "How do I switch my electricity meter to prepaid?", "Is there a late fee on postpaid bills?"]
- entries:
  - question: "How do I check my data balance?"
    answer: "Dial *121*2#."
    asked: ["How do I see my remaining data balance?", "How many MB have I got left today?", "net balance chk", "I streamed the whole India match on the bus and have a Zoom at 7. Where can I see what data remains?"]
  - question: "How do I check my talktime balance?"
    answer: "Dial *121*1#."
    asked: ["How do I view my talktime balance?", "How much calling credit is left on my number?", "talktime bal code", "I topped up Rs 100 last week and spoke to my aunt for 40 minutes. I can't find where to see the rupees left."]
  unanswerable: ["Stop showing balance popups after each call", "How do I check my FASTag balance?", "Can I gift data balance to a friend?"]
- entries:
  - question: "How do I set a caller tune?"
    answer: "Pick a song under Tunes and tap Set."
    asked: ["How do I activate a caller tune?", "I want people to hear music when they ring me", "hello tune set krna", "It's our anniversary on Friday and I'd love an Arijit Singh song to play when my wife calls. How?"]
  - question: "How do I remove my caller tune?"
    answer: "Text STOP to 56789."
    asked: ["How do I cancel my caller tune?", "Callers should hear plain ringing, not a song", "callertune off", "I'm applying for jobs this month and recruiters get a loud Bollywood number while waiting. I need that gone."]
  unanswerable: ["Please don't remove my caller tune", "How do I set an alarm tone?", "Can I submit my band's song to your tune catalogue?"]
- entries:
  - question: "How do I reset the AirBox router?"
    answer: "Hold the rear pinhole button for ten seconds."
    asked: ["How do I factory reset the AirBox router?", "I want my standard AirBox back to its original settings", "airbox hard rest", "My nephew fiddled with 20 settings on our basic AirBox over the holidays. How do I wipe them?"]
  - question: "How do I reset the AirBox Pro router?"
    answer: "Hold Power and WPS together until the light turns amber."
    asked: ["How do I restore the AirBox Pro router to defaults?", "Need to wipe all the configuration on my AirBox Pro", "reset airbox pro", "We're handing our AirBox Pro to the new tenant on the 30th and don't want our settings left on it."]
  unanswerable: ["Do not reset my AirBox remotely", "How do I reset the AirBox Mini router?", "What's the Wi-Fi range of AirBox Pro?"]
- entries:
  - question: "Recharge failed but money was deducted"
    answer: "The debit is reversed to your bank within five days."
    asked: ["Recharge unsuccessful but amount was debited", "My bank paid you, yet the top-up shows an error", "paisa cut recharge fail", "At 8 pm I paid Rs 239 via PhonePe, the app said failed, and the money has not come back."]
  - question: "I recharged the wrong number"
    answer: "Tap Reverse in Recharge history within two hours."
    asked: ["I topped up the wrong number", "Mistyped a digit and a stranger got my pack", "rechrged wrong no. help", "I meant to send Rs 666 to my mother's phone ten minutes ago but typed 89 for 98 and it went through."]
  unanswerable: ["My recharge worked fine, don't reverse it", "Metro card recharge failed but money was deducted", "Can I schedule a recharge for next week?"]
- entries:
  - question: "How do I get my own call records?"
    answer: "Download the last six months from Usage > Itemised."
    asked: ["How do I download my own call history?", "I need a list of the numbers I dialled", "my call log pdf", "For an expense claim, accounts wants every call I made between 1 and 30 November. Where do I get that?"]
  - question: "How do I get a deceased relative's call records?"
    answer: "The legal heir must send a death certificate and succession proof to our nodal officer."
    asked: ["How do I obtain a late relative's call records?", "My mother has died and we need to see whom she phoned", "late dads call history how", "My brother Sunil passed away on 4 June and the family lawyer has asked for the call list from his number."]
  unanswerable: ["I don't want you to store my call records", "How do I get my neighbour's call records?", "Can I listen to audio of my past calls?"]
