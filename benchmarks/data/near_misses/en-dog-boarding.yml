# Model-written and model-labelled: Bramble Paws Lodge, a fictional dog boarding kennel. Nothing is trained or fitted on it.
entries:
  - question: "How much does it cost to board a dog for 3 nights?"
    answer: "A stay of 3 nights costs $120 for one dog."
    paraphrases: ["price for leaving my pup with you three nights", "what would I pay for my dog to sleep over for 3 nights?", "three night kennel stay cost"]
    near_misses: [["number", "How much does it cost to board a dog for 14 nights?"], ["number", "How much does it cost to board 4 dogs for 3 nights?"], ["object", "How much does it cost to board a parrot for 3 nights?"]]
  - question: "What time can I drop off my dog?"
    answer: "Arrivals are from 7 to 10 in the morning."
    paraphrases: ["when should I bring him in?", "what are the check-in hours", "how early can I hand over my pup on the first day"]
    near_misses: [["opposite", "What time can I pick up my dog?"], ["negation", "I can't drop off my dog in the morning, is there another option?"], ["object", "What time can I drop off my blanket donation?"]]
  - question: "My dog is vaccinated. What proof do you need?"
    answer: "Upload a photo of the vaccination record signed by your vet."
    paraphrases: ["he's had all his shots, what paperwork do I send?", "how do I show you her jabs are up to date", "which document confirms my pup's immunisations"]
    near_misses: [["negation", "My dog is not vaccinated. What do you need?"], ["object", "My dog is microchipped. What proof do you need?"], ["negation", "My dog is vaccinated but I have no proof."]]
  - question: "I want my dog to play with other dogs."
    answer: "Select Group play in the booking and your dog joins the pack every afternoon."
    paraphrases: ["can he socialise with the other guests?", "sign my pup up for group playtime", "she loves company, can she run around with the rest"]
    near_misses: [["negation", "I don't want my dog to play with other dogs."], ["opposite", "I want my dog kept away from other dogs."], ["object", "I want my dog to play with his own toys."]]
  - question: "Which room is right for a 10 kg dog?"
    answer: "A 10 kg dog stays in the Snug room."
    paraphrases: ["my pup weighs ten kilos, what kennel do I book?", "room type for a dog of 10kg", "she's ten kilograms, which suite suits her"]
    near_misses: [["number", "Which room is right for a 45 kg dog?"], ["number", "Which room is right for a 70 kg dog?"], ["object", "Which room is right for a 10 kg cat?"]]
  - question: "How do I subscribe to daily photo updates?"
    answer: "Tick Daily photos in your account and we send pictures each evening."
    paraphrases: ["can you send me pics of him every day?", "I'd love a snapshot of my pup each day while I'm away", "where do I sign up for daily pictures"]
    near_misses: [["opposite", "How do I unsubscribe from daily photo updates?"], ["negation", "I never subscribed to daily photo updates, why do I get them?"], ["object", "How do I subscribe to daily weight reports?"]]
  - question: "Can you give my dog a bath?"
    answer: "Yes. Add Bath to the booking for $25 and we wash your dog on the last day."
    paraphrases: ["could you wash him before he comes home?", "do you shampoo dogs during their stay", "I'd like my pup bathed while she's there"]
    near_misses: [["negation", "Please do not give my dog a bath."], ["object", "Can you give my dog a haircut?"], ["object", "Can you give my dog an injection?"]]
  - question: "What does a 30-minute walk cost?"
    answer: "A private walk of 30 minutes costs $12."
    paraphrases: ["how much to take him out for half an hour?", "price of a half-hour stroll", "what's the fee for walking my pup thirty minutes"]
    near_misses: [["number", "What does a 90-minute walk cost?"], ["number", "What does a 10-minute walk cost?"], ["opposite", "What do you pay me if I do a 30-minute walk for you?"]]
  - question: "How do I add an emergency contact?"
    answer: "Open Profile, click New contact and enter the name and phone number."
    paraphrases: ["I want to give you my sister's number in case something happens", "where do I enter a backup person to call?", "can I list someone to phone if I'm unreachable"]
    near_misses: [["opposite", "How do I remove an emergency contact?"], ["negation", "I don't have an emergency contact to add."], ["opposite", "How do I delete the emergency contact I added?"]]
  - question: "How do I pay the deposit for 1 dog?"
    answer: "Pay the $40 deposit for one dog by card through the link in your confirmation email."
    paraphrases: ["where do I send the down payment for my one pup?", "need to put money down to hold a spot for a single dog", "how can I settle the advance for one dog"]
    near_misses: [["opposite", "How do I get the deposit back for 1 dog?"], ["number", "How much deposit do I pay for 5 dogs?"], ["number", "How much deposit do I pay for 3 dogs?"]]
off_topic: ["how deep is the Pacific?", "best way to cook lentils", "who painted Guernica", "my laptop fan is loud", "brrk ulm fzz", "what is 17 times 23", "why do leaves change colour?", "explain the offside rule", "I lost my umbrella on the train", "how do I tie a bow tie", "what language is spoken in Andorra?", "tell me about the Aztecs", "09 // xxcv", "how do solar panels work", "suggest a science fiction novel", "I'm thinking of learning the cello", "what is an index fund?", "how far away is the Moon", "synonym for reluctant", "the traffic was awful today"]
