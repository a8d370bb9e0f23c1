# Model-written and model-labelled: Inkhaven, a fictional printer maker.
- entries:
  - question: "Which cartridge fits the Jetta 300?"
    answer: "Cartridge 31."
    asked: ["What ink does a Jetta 300 take?", "I need the right cartridge number for my Jetta 300", "jetta 300 wich ink"]
  - question: "Which cartridge fits the Jetta 300 Pro?"
    answer: "Cartridge 38."
    asked: ["What ink goes in the Jetta 300 Pro?", "My Jetta 300 Pro ran dry, which refill do I order?", "cartrige no. for 300 pro"]
  unanswerable: ["My Jetta 300 doesn't recognise its cartridge", "How do I take the cartridge out of a Jetta 300 Pro?", "Which power cable fits the Jetta 300?", "What ink does a Canon Pixma take?", "Which cartridge fits the Jetta 500?"]
- entries:
  - question: "How do I turn on double-sided printing?"
    answer: "Tick Duplex in Preferences."
    asked: ["How can I print on both sides of the sheet?", "Where is duplex mode enabled?", "want front n back printing how"]
  - question: "How do I turn off double-sided printing?"
    answer: "Untick Duplex in Preferences."
    asked: ["How can I go back to one side per sheet?", "Where do I disable duplex?", "dont want it printing on the back"]
  unanswerable: ["Duplex is on but the back pages aren't aligned", "How do I scan both sides of a sheet?", "How do I turn off borderless printing?", "Where is duplex enabled on a Brother printer?", "how do i get 4 pages on one sheet"]
- entries:
  - question: "How do I clear a paper jam?"
    answer: "Open the rear door and pull the sheet out."
    asked: ["A sheet is stuck inside the printer", "What's the way to free jammed paper?", "paper jamed wont come out"]
  - question: "How do I clear the print queue?"
    answer: "Hold Cancel for five seconds."
    asked: ["How can I delete all pending print jobs?", "I want to wipe the documents waiting to print", "14 jobs in queue get rid of em"]
  unanswerable: ["The paper tray won't close", "How do I restore a job deleted from the queue?", "How do I clear the fax address book?", "A sheet is stuck inside my shredder", "can it take 350gsm paper"]
- entries:
  - question: "How do I connect the printer to Wi-Fi?"
    answer: "Run Wireless Setup on the panel."
    asked: ["How can I get the printer onto my wireless network?", "I need my printer to join our home Wi-Fi", "no cables, hook printer to wifi how"]
  - question: "How do I connect the printer by USB?"
    answer: "Plug a USB-B cable into the rear port."
    asked: ["How can I attach the printer with a USB lead?", "I want it wired to my laptop's USB port", "no wifi here, usb setup how"]
  unanswerable: ["I don't want the printer broadcasting its own hotspot", "How do I disconnect the printer from Wi-Fi?", "How do I connect the printer to a phone line?", "I need my Xbox to join our home Wi-Fi", "How do I connect the printer by Bluetooth?"]
- entries:
  - question: "How long is the printer warranty?"
    answer: "Two years."
    asked: ["For how long is my printer guaranteed?", "When does cover on a new printer expire?", "printer warrenty how many yrs"]
  - question: "How do I make a warranty claim for my printer?"
    answer: "Submit the serial number at Support > Claims."
    asked: ["What's the process for claiming under the printer guarantee?", "I want my printer fixed under warranty, where do I start?", "printer dead after 3 months, how 2 claim"]
  unanswerable: ["Why was my warranty claim refused?", "How do I withdraw a warranty claim?", "How long is the toner warranty?", "For how long does Epson guarantee its printers?", "price of the 5 yr extended warranty?"]
- entries:
  - question: "Why are my pages coming out blank?"
    answer: "Remove the tape from the cartridge."
    asked: ["The sheets come through with nothing on them", "It feeds paper but leaves it totally white", "prints empty pages, no text at all"]
  - question: "Why are my pages coming out streaky?"
    answer: "The nozzles need a cleaning cycle."
    asked: ["There are lines running across my printouts", "What causes banding on everything I print?", "stripes all over my prints why"]
  unanswerable: ["No pages are coming out at all", "Why are my pages coming out in reverse order?", "Why are my scans coming out blank?", "There are lines running across my TV", "why does it print 2 copies of everything"]
- entries:
  - question: "How many pages does a standard black cartridge print?"
    answer: "About 200."
    asked: ["What's the yield of the regular black ink?", "How many sheets will a normal-size black cartridge last?", "std black ink page count?"]
  - question: "How many pages does an XL black cartridge print?"
    answer: "About 600."
    asked: ["What's the page yield for XL black?", "The extra-large black ink is good for how many sheets?", "xl black lasts how many pgs"]
  unanswerable: ["My XL black cartridge won't click in", "How do I refill a standard black cartridge?", "How many pages does the paper tray hold?", "What's the yield of HP's XL black?", "How many pages does an XXL black cartridge print?"]
- entries:
  - question: "How do I send a fax?"
    answer: "Load the page, dial and press Start."
    asked: ["How can I fax a document to someone?", "I need to get this form to my doctor by fax", "never faxed b4 how do i send 1"]
  - question: "How do I receive a fax?"
    answer: "Enable Auto Answer."
    asked: ["How do I set it up for incoming faxes?", "My solicitor wants to fax me, what must I do?", "how 2 get faxes ppl send me"]
  unanswerable: ["I don't want junk faxes, how do I block them?", "How do I recall a fax I already sent?", "How do I send a scan by email?", "How can I fax from a Xerox machine?", "reprint the last 10 faxes how"]
- entries:
  - question: "Where do I download the Mac driver?"
    answer: "At Support > macOS."
    asked: ["Where's the printer software for macOS?", "My MacBook needs your driver", "imac driver link pls"]
  - question: "Where do I download the Windows driver?"
    answer: "At Support > Windows."
    asked: ["Where can I get printer software for Windows?", "My Windows laptop is asking for your driver", "win11 driver where"]
  unanswerable: ["I don't want the Windows driver's pop-ups", "How do I remove the Mac driver?", "Where do I download the user manual?", "Where can I get Nvidia's Windows driver?", "Where do I download the Linux driver?"]
- entries:
  - question: "Can I use third-party ink?"
    answer: "Yes, but quality may vary."
    asked: ["Do non-Inkhaven cartridges work?", "Will generic ink run in my printer?", "cheap off brand ink ok?"]
  - question: "Can I use expired ink?"
    answer: "No, it can clog the head."
    asked: ["Is an out-of-date cartridge still usable?", "This ink is past its use-by date, may I fit it?", "ink expired 2 yrs ago still ok?"]
  unanswerable: ["The ink won't dry on my photos", "Can I use Inkhaven ink in another brand's printer?", "Can I use third-party paper?", "Is out-of-date camera film still usable?", "do u sell ink in packs of 10"]
- entries:
  - question: "How do I recycle empty cartridges?"
    answer: "Post them in our free envelope."
    asked: ["Where do used-up ink cartridges go for recycling?", "I'd like to dispose of spent cartridges responsibly", "got 6 empty inks, recycle where"]
  - question: "How do I recycle my old printer?"
    answer: "Book a free collection online."
    asked: ["Where can I dispose of a worn-out printer?", "I want my dead printer taken for recycling", "dont need old printer, how 2 recycle"]
  unanswerable: ["Don't put recycling envelopes in my orders", "Can I buy a refurbished printer?", "How do I recycle the foam packaging?", "Where can I dispose of a worn-out fridge?", "what percent of the jetta 500 is recycled plastic"]
- entries:
  - question: "How much is the 100-page ink plan?"
    answer: "$5 a month."
    asked: ["What's the fee for the hundred-page subscription?", "What would I pay for a plan with 100 pages monthly?", "100 pg plan cost"]
  - question: "How much is the 300-page ink plan?"
    answer: "$11 a month."
    asked: ["What do you charge for the three-hundred-page tier?", "A subscription covering 300 pages runs to what?", "100 isnt enough, price of 300 pg plan"]
  unanswerable: ["I never signed up for the 100-page ink plan", "Do you refund unused pages on the 300-page plan?", "How much is a 100-sheet pack of photo paper?", "What does HP Instant Ink charge for 300 pages?", "How much is the 700-page ink plan?"]
- entries:
  - question: "What does error E12 mean?"
    answer: "The cover is open."
    asked: ["My printer shows E12, what is that?", "Explain the E12 code on the display", "e12 flashing??"]
  - question: "What does error E21 mean?"
    answer: "The waste ink pad is full."
    asked: ["Why does the panel say E21?", "I'm getting code E21 and need to know the cause", "wont print just says e21"]
  unanswerable: ["There's no error code, it just beeps", "How do I view the history of past errors?", "What does the amber light mean?", "My Bosch dishwasher shows E21, what is that?", "What does error E22 mean?"]
- entries:
  - question: "How do I lock the control panel?"
    answer: "Set a PIN under Security."
    asked: ["How can I stop people using the printer's touchscreen?", "I'd like to PIN-protect the front panel", "kids keep pressing buttons, lock panel how"]
  - question: "How do I unlock the control panel?"
    answer: "Tap the padlock and enter your PIN."
    asked: ["The touchscreen is locked, how do I get in?", "How can I release the lock on the front panel?", "panel locked, i know the pin, where 2 type it"]
  unanswerable: ["The control panel won't light up", "How do I dim the control panel?", "How do I lock the paper tray?", "My iPad is locked, how do I get in?", "does the jetta 500 have a 7 inch panel"]
- entries:
  - question: "Where is the printer's serial number?"
    answer: "On the rear label."
    asked: ["How do I locate the serial on my printer?", "A form asks for the printer's S/N, where do I look?", "cant find serial no"]
  - question: "Where do I find the printer's IP address?"
    answer: "Under Network > Status."
    asked: ["How can I look up my printer's IP?", "My laptop wants the printer's IP address, where is it shown?", "whats my printers ip"]
  unanswerable: ["Your site won't accept my serial number", "How do I change the printer's IP address?", "Where is the printer's power switch?", "How do I locate the serial on my PlayStation?", "can the printer have 2 ip addresses"]
- entries:
  - question: "How do I update the firmware?"
    answer: "Choose Maintenance > Update."
    asked: ["How can I install the newest firmware?", "I want my printer on the latest firmware release", "fw out of date how 2 upgrade"]
  - question: "How do I restore factory settings?"
    answer: "Choose Maintenance > Reset all."
    asked: ["How can I put the printer back to its defaults?", "I want every setting wiped as if it were new", "factory reset printer how"]
  unanswerable: ["I don't want firmware update reminders", "How do I downgrade the firmware?", "How do I update my billing address?", "How can I put my Netgear router back to defaults?", "whats new in firmware 4.2"]
