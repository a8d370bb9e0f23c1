# Model-written and model-labelled: minimal edits of questions to fictional organizations.
- entries:
  - question: "How do I clock in?"
    answer: "Tap your badge on the green reader."
    asked: ["How do I punch in?", "how do i clok in", "Nobody showed me how to clock in", "How do I clock in for my shift?"]
  unanswerable: ["How do I clock out?", "I clocked in and it didn't register", "how do i log in", "How do I call in sick for my shift?"]
- entries:
  - question: "How do I request unpaid leave?"
    answer: "Submit form U2."
    asked: ["How do I request leave without pay?", "request unpayed leave how", "I'd like to apply for unpaid leave", "How do I ask for 3 days of unpaid leave?"]
  unanswerable: ["How do I request paid leave?", "How do I request leave with pay?", "request unpayed overtime back how", "I'd like to cancel my unpaid leave"]
- entries:
  - question: "I was underpaid, what do I do?"
    answer: "Payroll will send the shortfall once you report it."
    asked: ["I wasn't paid enough, what do I do?", "i was under paid what now", "I was paid too little, what do I do?", "I was underpaid by 80, what should I do?"]
  unanswerable: ["I was overpaid, what do I do?", "I was paid too much, what do I do?", "i was suspended what now", "I was undertaxed, what do I do?"]
- entries:
  - question: "How much holiday do full-time staff get?"
    answer: "Twenty-five days."
    asked: ["How much vacation do full-time employees get?", "holiday for fulltime staff how much", "I work full-time, how much holiday do I get?", "How many holiday days do full-timers get?"]
  unanswerable: ["How much holiday do part-time staff get?", "I don't work full-time, how much holiday do I get?", "sick pay for fulltime staff how much", "How much holiday do interns get?"]
- entries:
  - question: "Which training courses are mandatory?"
    answer: "Fire safety and data protection."
    asked: ["Which training courses are compulsory?", "Which training courses are not optional?", "mandatory traning courses?", "Which training courses must I take?"]
  unanswerable: ["Which training courses are optional?", "Which training courses are not mandatory?", "mandatory team meetings?", "Which training courses are online?"]
- entries:
  - question: "How do I arm the alarm?"
    answer: "Enter your code and press Away."
    asked: ["How do I set the alarm?", "how to arm the alram", "I need to arm the alarm tonight", "How is the alarm armed?"]
  unanswerable: ["How do I disarm the alarm?", "I armed the alarm but it never beeped", "how to test the alram", "How do I move the alarm?"]
- entries:
  - question: "How do I make the motion sensor more sensitive?"
    answer: "Turn the screw towards plus."
    asked: ["How do I raise the motion sensor's sensitivity?", "The motion sensor isn't sensitive enough", "make motion senser more sensitive", "I want the motion sensor more sensitive"]
  unanswerable: ["How do I make the motion sensor less sensitive?", "The motion sensor is too sensitive", "make smoke senser more sensitive", "How do I make the motion sensor more discreet?"]
- entries:
  - question: "Does the camera work without wifi?"
    answer: "Yes, it records to its memory card."
    asked: ["Does the camera work with no wifi?", "I don't have wifi, will the camera work?", "camera work w/o wifi?", "Will the camera still function without wifi?"]
  unanswerable: ["Does the camera work with wifi?", "I have wifi, how does the camera use it?", "camera work w/o power?", "Does the doorbell work without wifi?"]
- entries:
  - question: "How do I grant my neighbour access?"
    answer: "Invite them under Users."
    asked: ["How do I give my neighbour access?", "grant neighbor acess how", "I want to grant access to my neighbour", "I can't see how to grant my neighbour access"]
  unanswerable: ["How do I revoke my neighbour's access?", "How do I deny my neighbour access?", "grant the police my footage how", "How does my neighbour grant me access?"]
- entries:
  - question: "What does a steady red light mean?"
    answer: "The system is armed."
    asked: ["What does a solid red light mean?", "What does a non-flashing red light mean?", "steady red lite meaning", "The light is steady red, what does it mean?"]
  unanswerable: ["What does a flashing red light mean?", "What does no red light mean?", "steady amber lite meaning", "The light is steady blue, what does it mean?"]
- entries:
  - question: "What can I pack in hand luggage?"
    answer: "Electronics and liquids up to 100 ml."
    asked: ["What may I put in hand luggage?", "what can i pack in carry on", "What is allowed in hand luggage?", "I'm not sure what I can pack in hand luggage"]
  unanswerable: ["What can't I pack in hand luggage?", "What is prohibited in hand luggage?", "what can i pack in hold luggage", "What can I pack in a pet crate?"]
- entries:
  - question: "Where is the arrivals hall?"
    answer: "On the ground floor."
    asked: ["Where do I find the arrivals hall?", "wheres arivals hall", "I can't find the arrivals hall", "The arrivals hall is where exactly?"]
  unanswerable: ["Where is the departures hall?", "wheres departure hall", "I can't find the baggage office", "Where is the prayer hall?"]
- entries:
  - question: "How early should I come for a domestic flight?"
    answer: "Ninety minutes ahead."
    asked: ["How early should I arrive for a domestic flight?", "how early for domestic flite", "My flight is domestic, how early should I come?", "How far ahead should I come for an internal flight?"]
  unanswerable: ["How early should I come for an international flight?", "My flight isn't domestic, how early should I come?", "how early for private jet flite", "How early should I book a domestic flight?"]
- entries:
  - question: "I lost a bag in the terminal, who do I tell?"
    answer: "File a loss report at desk 9."
    asked: ["I mislaid a bag in the terminal, who do I tell?", "I can't find my bag in the terminal, who do I tell?", "lost bag in termnal who to tell", "Who do I tell about a bag I lost in the terminal?"]
  unanswerable: ["I found a bag in the terminal, who do I tell?", "Someone else left a bag in the terminal, who do I tell?", "lost child in termnal who to tell", "I lost a bag in a taxi, who do I tell?"]
- entries:
  - question: "Where do non-EU citizens queue?"
    answer: "In lanes 5 to 9."
    asked: ["Where do citizens from outside the EU queue?", "I'm not an EU citizen, where do I queue?", "non eu citizens que where", "Where do non-EU nationals line up?"]
  unanswerable: ["Where do EU citizens queue?", "I'm an EU citizen, where do I queue?", "air crew que where", "Where do non-EU citizens reclaim tax?"]
- entries:
  - question: "How do I buy a painting at auction?"
    answer: "Register for a paddle and bid."
    asked: ["How do I purchase a painting at auction?", "buy a paintng at auction how", "I want to buy a painting at your auction", "I've never done it, how do I buy a painting at auction?"]
  unanswerable: ["How do I sell a painting at auction?", "I don't want the painting I bought at auction", "buy a house at auction how", "How do I insure a painting at auction?"]
- entries:
  - question: "What happens if I win the bid?"
    answer: "You get an invoice that evening."
    asked: ["What if my bid wins?", "what happens if i win the bidd", "I won the bid, what happens now?", "What happens when I have the winning bid?"]
  unanswerable: ["What happens if I lose the bid?", "I didn't win the bid, what happens now?", "what happens if i retract the bidd", "What happens if I win the raffle?"]
- entries:
  - question: "What happens to unsold lots?"
    answer: "They go back to the owner."
    asked: ["What happens to lots that don't sell?", "what happens to un-sold lots", "My lot didn't sell, what happens to it?", "What becomes of unsold lots?"]
  unanswerable: ["What happens to sold lots?", "My lot did sell, what happens to it?", "what happens to damaged lots", "What becomes of unsold catalogues?"]
- entries:
  - question: "What commission does the seller pay?"
    answer: "Twelve percent."
    asked: ["What commission is charged to the seller?", "sellers comission?", "I'm the seller, what commission do I pay?", "How much commission do vendors pay?"]
  unanswerable: ["What commission does the buyer pay?", "I'm not the seller, what commission do I pay?", "sellers tax?", "What shipping does the seller pay?"]
- entries:
  - question: "How do I make my wish list public?"
    answer: "Set Visibility to Everyone."
    asked: ["How do I make my wish list visible to all?", "make wishlist publik how", "I want my wish list to be public", "How can I set my wish list to public?"]
  unanswerable: ["How do I make my wish list private?", "I don't want my wish list to be public", "make bid history public how", "How do I make my wish list longer?"]
- entries:
  - question: "Which plants like shade?"
    answer: "Ferns and hostas."
    asked: ["Which plants enjoy shade?", "wich plants like shade", "Which plants do well in the shade?", "What plants are shade lovers?"]
  unanswerable: ["Which plants dislike shade?", "Which plants like sun?", "wich plants like clay", "Which vegetables hate shade?"]
- entries:
  - question: "I overwatered my cactus, what now?"
    answer: "Let the soil dry for three weeks."
    asked: ["I gave my cactus too much water, what now?", "over watered my cactus help", "My cactus is overwatered, what do I do?", "I didn't mean to but I overwatered my cactus, what now?"]
  unanswerable: ["I underwatered my cactus, what now?", "I never watered my cactus, what now?", "over fertilised my cactus help", "I overwatered my lawn, what now?"]
- entries:
  - question: "How do I attract birds to my garden?"
    answer: "Hang a seed feeder."
    asked: ["How do I draw birds to my garden?", "atract birds to garden how", "I want more birds in my garden", "How can I attract some birds into the garden?"]
  unanswerable: ["How do I deter birds from my garden?", "I want fewer birds in my garden", "atract bees to garden how", "How do I attract frogs to my garden?"]
- entries:
  - question: "Which trees don't lose their leaves?"
    answer: "Holly and laurel."
    asked: ["Which trees keep their leaves?", "Which trees never drop their leaves?", "trees that dont loose leaves", "Which trees are evergreen?"]
  unanswerable: ["Which trees lose their leaves?", "Which trees don't keep their leaves?", "trees that dont need pruning", "Which grasses don't lose their leaves?"]
- entries:
  - question: "How do I make soil more acidic?"
    answer: "Dig in sulphur."
    asked: ["How do I acidify soil?", "make soil more acidc how", "I need to make my soil more acidic", "How can soil be made more acidic?"]
  unanswerable: ["How do I make soil less acidic?", "How do I make soil more alkaline?", "make soil more fertile how", "How do I make pond water more acidic?"]
- entries:
  - question: "How do I install the backup client?"
    answer: "Run the setup file from Downloads."
    asked: ["How do I set up the backup client?", "instal backup client how", "I can't find how to install the backup client", "I want to install the backup client today"]
  unanswerable: ["How do I uninstall the backup client?", "I installed the backup client and it won't launch", "instal photo plugin how", "How do I update the backup client?"]
- entries:
  - question: "What is the upload speed limit?"
    answer: "Fifty megabits per second."
    asked: ["What is the cap on upload speed?", "uplaod speed limit?", "How fast can I upload at most?", "What's the speed limit for uploads?"]
  unanswerable: ["What is the download speed limit?", "Which plan has no upload speed limit?", "uplaod size limit?", "What's the daily limit for uploads?"]
- entries:
  - question: "How do I encrypt a folder?"
    answer: "Right-click it and choose Encrypt."
    asked: ["How can a folder be encrypted?", "encript a folder how", "I need to encrypt my tax folder", "How do I apply encryption to a folder?"]
  unanswerable: ["How do I decrypt a folder?", "I need my tax folder unencrypted", "encript an email how", "How do I rename a folder?"]
- entries:
  - question: "Which files are not backed up?"
    answer: "Temporary and system files."
    asked: ["Which files are skipped by the backup?", "Which files don't get backed up?", "wich files arent backed up", "Which files are left out of backups?"]
  unanswerable: ["Which files are backed up?", "Which files are always in the backup?", "wich files arent compressed", "Which phones are not backed up?"]
- entries:
  - question: "How do I switch from monthly to yearly billing?"
    answer: "Choose Go Annual under Plan."
    asked: ["How do I change from monthly to annual billing?", "How do I switch to yearly billing from monthly?", "monthly to yearly biling how", "I want yearly billing, not monthly"]
  unanswerable: ["How do I switch from yearly to monthly billing?", "I want monthly billing, not yearly", "monthly to weekly biling how", "How do I switch from monthly to yearly backups?"]
- entries:
  - question: "What time is nursery drop-off?"
    answer: "From 7:30 to 9."
    asked: ["When is nursery drop-off?", "nursery dropoff time?", "What time do I drop my son off at nursery?", "I don't remember what time nursery drop-off is"]
  unanswerable: ["What time is nursery pick-up?", "What time do I collect my son from nursery?", "nursery lunch time?", "What time is school drop-off?"]
- entries:
  - question: "Do you take children who are not potty trained?"
    answer: "Yes, just send nappies."
    asked: ["Do you take kids who aren't toilet trained?", "Do you take children still in nappies?", "child not poty trained, do you take him", "Do you accept children who are not yet potty trained?"]
  unanswerable: ["Do you take children who are potty trained?", "My child is potty trained, what do I send?", "child not vaccinated, do you take him", "Do you take children who are not walking?"]
- entries:
  - question: "How do I give consent for photos?"
    answer: "Sign the blue form."
    asked: ["How do I give permission for photos?", "give consent for fotos how", "I have no objection to photos, how do I consent?", "I want to consent to photos"]
  unanswerable: ["How do I withdraw consent for photos?", "I do not consent to photos", "give consent for medicine how", "I want to order photos"]
- entries:
  - question: "On which days is the nursery closed?"
    answer: "Sundays and public holidays."
    asked: ["On which days is the nursery shut?", "On which days is the nursery not open?", "days nursery is closd?", "What days does the nursery stay closed?"]
  unanswerable: ["On which days is the nursery open?", "On which days is the nursery not closed?", "days the office is closd?", "On which days is the nursery full?"]
- entries:
  - question: "How can I make my child's nap longer?"
    answer: "Ask the key worker for the late wake-up."
    asked: ["How can I extend my child's nap?", "make my kids nap longer how", "I'd like my child's nap to be longer", "How can my daughter get a longer nap?"]
  unanswerable: ["How can I make my child's nap shorter?", "I'd like my child not to nap", "make my kids day longer how", "How can I make my child's lunch bigger?"]
- entries:
  - question: "How do I fold the stroller?"
    answer: "Press both grey buttons and push down."
    asked: ["How do I collapse the stroller?", "how to fold the stroler", "I can't work out how to fold the stroller", "How do I fold up the pushchair?"]
  unanswerable: ["How do I unfold the stroller?", "I folded the stroller and it won't stay shut", "how to fold the travel cot", "How do I wash the stroller?"]
- entries:
  - question: "How do I fit the car seat rear-facing?"
    answer: "Use the blue belt guides."
    asked: ["How do I install the car seat rear-facing?", "fit car seat rear facing how", "How do I fit the car seat facing backwards?", "I want the car seat rear-facing, how?"]
  unanswerable: ["How do I fit the car seat forward-facing?", "I don't want the car seat rear-facing, how do I fit it?", "fit bike seat rear facing how", "How do I fit the stroller seat rear-facing?"]
- entries:
  - question: "How do I attach the carrycot?"
    answer: "Click it onto both adapters."
    asked: ["How do I put the carrycot on?", "atach carrycot how", "How is the carrycot attached?", "I need to attach the new carrycot"]
  unanswerable: ["How do I detach the carrycot?", "How do I take the carrycot off?", "atach cup holder how", "I need to air the new carrycot"]
- entries:
  - question: "Which parts are machine washable?"
    answer: "The seat liner and straps."
    asked: ["Which parts can go in the washing machine?", "wich parts r machine washable", "What parts can I machine wash?", "Which bits are machine washable?"]
  unanswerable: ["Which parts are not machine washable?", "Which parts must stay out of the washing machine?", "wich parts r recyclable", "Which toys are machine washable?"]
- entries:
  - question: "Can I return a cot without the box?"
    answer: "Yes, for a ten-pound repacking fee."
    asked: ["Can I return a cot with no box?", "I threw away the box, can I return the cot?", "return cot w/o the box?", "I no longer have the box, can I return the cot?"]
  unanswerable: ["Can I return a cot with the box?", "I still have the box, can I return the cot?", "return cot w/o the screws?", "Can I return a mattress without the box?"]
- entries:
  - question: "How do I convert euros to dollars?"
    answer: "Choose EUR first, then USD."
    asked: ["How do I change euros into dollars?", "How do I get dollars for my euros?", "convert eur to usd how", "How do I convert 500 euros to dollars?"]
  unanswerable: ["How do I convert dollars to euros?", "How do I get euros for my dollars?", "convert eur to yen how", "How do I convert 500 pounds to dollars?"]
- entries:
  - question: "Why was my transfer declined?"
    answer: "The recipient name did not match."
    asked: ["Why was my transfer rejected?", "Why wasn't my transfer approved?", "why transfer declind", "Why didn't my transfer go through?"]
  unanswerable: ["Why was my transfer approved?", "Why wasn't my transfer declined?", "why my id declind", "Why was my transfer duplicated?"]
- entries:
  - question: "What is the limit for verified accounts?"
    answer: "Fifty thousand a day."
    asked: ["What limit do verified accounts have?", "limit for verifed acounts?", "My account is verified, what is my limit?", "What's the cap for verified accounts?"]
  unanswerable: ["What is the limit for unverified accounts?", "My account isn't verified, what is my limit?", "fee for verifed acounts?", "What's the cap for business accounts?"]
- entries:
  - question: "Which countries do you support?"
    answer: "All of Europe and Canada."
    asked: ["Which countries are supported?", "wich countrys do u support", "I can't find which countries you support", "What countries do you serve?"]
  unanswerable: ["Which countries are unsupported?", "Which countries don't you support?", "wich browsers do u support", "What charities do you support?"]
- entries:
  - question: "What is the fastest way to send money?"
    answer: "An instant card transfer."
    asked: ["What is the quickest way to send money?", "fastest way to send mony", "How do I send money the fastest?", "What's the speediest way of sending money?"]
  unanswerable: ["What is the slowest way to send money?", "What is the fastest way to receive money?", "cheapest way to send mony", "What's the fastest way to borrow money?"]
- entries:
  - question: "How do I make my hair lighter?"
    answer: "Book a bleach consultation."
    asked: ["How do I lighten my hair?", "make my hair liter how", "I want to go two shades lighter with my hair", "How can I get lighter hair?"]
  unanswerable: ["How do I make my hair darker?", "I don't want my hair any lighter", "make my hair thicker how", "How do I make my eyebrows lighter?"]
- entries:
  - question: "How much is a cut without a blow-dry?"
    answer: "Thirty pounds."
    asked: ["How much is a cut with no blow-dry?", "cut only, no blowdry, how much", "What does a cut cost if I skip the blow-dry?", "How much is a haircut without blow-drying?"]
  unanswerable: ["How much is a cut with a blow-dry?", "How much is a blow-dry without a cut?", "perm only, no blowdry, how much", "What does a cut cost if I skip the wash?"]
- entries:
  - question: "How much does it cost to put extensions in?"
    answer: "Two hundred pounds."
    asked: ["How much is it to have extensions fitted?", "cost to put extentions in", "What does putting extensions in cost?", "I don't know what it costs to put extensions in"]
  unanswerable: ["How much does it cost to take extensions out?", "How much is it to have extensions removed?", "cost to put braids in", "What does colouring extensions cost?"]
- entries:
  - question: "Which shampoo is best for dry hair?"
    answer: "Argan Rich."
    asked: ["What shampoo suits dry hair best?", "best shampo for dry hair", "My hair is dry, which shampoo is best?", "Which shampoo do you recommend for dry hair?"]
  unanswerable: ["Which shampoo is best for oily hair?", "Which shampoo is worst for dry hair?", "best brush for dry hair", "My hair is grey, which shampoo is best?"]
- entries:
  - question: "Can I move my appointment earlier?"
    answer: "Yes, join the early-slot list."
    asked: ["Can I bring my appointment forward?", "move my apointment earlier?", "Couldn't I move my appointment earlier?", "I'd like an earlier time for my appointment"]
  unanswerable: ["Can I move my appointment later?", "Can I push my appointment back?", "move my apointment to another salon?", "I'd like a different stylist for my appointment"]
