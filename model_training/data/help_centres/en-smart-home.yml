# Model-written and model-labelled: the help centre of Hearthwick, a fictional maker of smart home devices.
articles:
  - markdown: |
      # Hub: First-Time Setup
      The hub connects your Hearthwick sensors, bulbs and lock to the app.

      ## Step 1
      Connect the hub to your router with the supplied Ethernet cable and plug in the power adapter. Keep it at least 50 cm from the router to avoid interference, and do not put it in a metal cabinet.

      ## Step 2
      In the app, select Add > Hub and scan the code on its base.

      ## Notes
      One hub supports 96 devices. It requires a wired connection and cannot join Wi-Fi.
    asked: ["How do I get my new hub going?", "I'm having trouble finding the code the app wants me to scan for the hub.", "does hub need ethernet", "Hi, my starter kit arrived today and I'd like to hide the hub in the metal cupboard right on top of the router. Is that a good location?"]
    values: [["How many devices can one hub handle?", "96"]]
  - markdown: |
      # What do the lights on my hub mean?
      The ring on the front shows the hub's current state.

      | Light | Meaning |
      |---|---|
      | Solid white | Working normally |
      | Pulsing blue | Searching for new devices |
      | Solid amber | No internet connection |
      | Flashing purple | Installing software |
      | Solid red | Overheated; unplug it for 20 minutes |

      If the ring is too bright at night, open Hub settings > Status light and dim it or set hours when it stays off. Red warnings are always shown.
    asked: ["Why is the ring glowing orange?", "The hub's LED is so bright it keeps me awake.", "hub flashing purple", "Hello, I came home to find the front of the hub solid red instead of the usual white. Should I be worried, and what do I do?"]
    values: [["How long should I unplug an overheated hub?", "20 minutes"]]
  - markdown: |
      # Troubleshooting pairing
      Use this article if the app cannot find a new device during setup.

      ## Cameras, doorbells and plugs
      These products join only 2.4 GHz networks. Turn off any VPN on your phone and allow the app to use Bluetooth and the local network. Networks with a browser sign-in page are not supported.

      ## Sensors and bulbs
      Bring the device within 2 metres of the hub. Remove the plastic battery tab from new sensors. Pairing mode ends after 3 minutes, so restart the search if it times out.
    asked: ["Why can't the app discover the sensor I just unboxed?", "Setup of my new plug times out every time on my 5 GHz network.", "new device not found", "Hi, I live in student halls where the Wi-Fi makes you log in through a web page. I can't get my new camera added. Is it meant to work there?"]
    values: [["Which Wi-Fi band do the plugs use?", "2.4 GHz"], ["How long does a device stay in pairing mode?", "3 minutes"]]
  - markdown: |
      # Why does my device keep going offline?
      A device that worked before and now disconnects usually has a weak signal.

      ## Check the signal
      Open Device settings > Health. A reading below -70 dBm is unreliable. Thick walls, mirrors and microwave ovens all reduce range.

      ## Improve it
      1. Restart the device and the router.
      2. Move the router or hub to a more central position.
      3. For distant sensors, add a Hearthwick Repeater halfway to the hub.

      If disconnections occur at the same time each night, check your router for a scheduled restart or power-saving mode.
    asked: ["How can I improve the range to my garage sensor?", "My camera drops its connection several times a day and then comes back.", "keeps disconnecting", "Hello, everything has worked for months, but lately my devices show as unavailable at about three every morning. What could cause that?"]
    values: [["Below what signal reading do devices get unreliable?", "-70 dBm"]]
  - markdown: |
      # Changing your Wi-Fi network
      After you replace a router or change its password, each Wi-Fi device needs the new details. Stand near the device, open Device settings > Network and select Switch network. The app sends the details over Bluetooth, so this works even when the device is offline. Settings and recordings are kept. To avoid updating every device, give the new router the same network name and password as the old one. Sensors and bulbs need no change.
    asked: ["How do I give my camera the new wireless password?", "Nothing connects since I switched broadband provider.", "new router", "Hi, we're getting fibre next week and I have fourteen plugs and cameras. Is there a way to avoid reconfiguring each of them one at a time?"]
    values: []
  - markdown: |
      # How do I factory reset a device?
      A reset erases all settings on the device and cannot be undone.

      ## Instructions
      | Device | Action |
      |---|---|
      | Hub | Hold the rear pin button for 15 seconds |
      | Camera or doorbell | Hold Setup until you hear two tones |
      | Plug | Hold the power button for 8 seconds |
      | Bulb | Switch the power off and on six times |

      ## Selling a device
      A reset does not unlink it from your account. Also select Remove device in the app, or the next owner will see Already registered.
    asked: ["How can I wipe a bulb back to its defaults?", "The person who bought my old camera gets an already registered message.", "hard reset plug", "Hello, I'm giving my doorbell to my nephew and want all my settings gone before I hand it over. What should I do first?"]
    values: [["How long do I hold the button to reset the hub?", "15 seconds"]]
  - markdown: |
      # Firmware updates
      Devices install new firmware automatically between 02:00 and 04:00. You can choose different hours in Home settings > Updates, or select Install now. Battery devices update only when their charge is above 40%. Do not disconnect power during installation. If the progress bar has not moved for an hour, restart the device, and it will retry with the previous firmware intact. Security updates cannot be disabled, and you cannot return to an older version.
    asked: ["Can I choose when my devices install new software?", "The update has been stuck at 63% all afternoon.", "rollback firmware", "Hi, all my other devices received the latest version days ago, but the doorbell, which is fairly low on charge, hasn't. Why would it be skipped?"]
    values: [["How much battery is needed for an update?", "40%"]]
  - markdown: |
      # Thermostat: Wiring and Installation
      The thermostat works with most 24 V heating and cooling systems. It does not support electric baseboard heaters or other line-voltage systems. If you see thick wires joined with wire nuts, stop and consult an electrician.

      ## Before you begin
      Turn off the system at the breaker and confirm that it does not start when you raise the temperature. Remove the cover of your old thermostat and photograph the wires, including the terminal letters. Label wires by terminal, because colours vary between installers.

      ## Connect the wires
      | Terminal | Function |
      |---|---|
      | R | Power |
      | C | Common |
      | W | Heating |
      | Y | Cooling |
      | G | Fan |
      | O/B | Heat pump reversing valve |

      1. Screw the base to an interior wall, away from sunlight and draughts.
      2. Push each wire into its terminal until the tab stays down.
      3. Attach the display and restore power.

      ## What if I have no C wire?
      Fit the included PowerLink adapter at the furnace control board. It supplies power through the existing wires, so no new cable is needed.

      ## Notes
      A blank display after installation usually means that the R wire is loose or the furnace door is not fully closed. If a heat pump blows cold air in heating mode, reverse the O/B setting under Equipment.
    asked: ["Will the thermostat work with electric baseboard heaters?", "I've mounted the thermostat and the screen stays blank.", "no c wire", "Hello, I fitted the thermostat to our heat pump this morning, and now it blows cold when I ask for heat. Did I connect something the wrong way?"]
    values: [["What's the adapter for homes without a common wire called?", "PowerLink"]]
  - markdown: |
      # Thermostat: Schedules and Holds
      A schedule changes the target temperature throughout the day.

      ## Create a schedule
      Open Thermostat > Schedule, pick a day and add up to 8 periods. Use Copy to repeat it on other days. With Early Start enabled, heating begins beforehand so that the room is warm at the scheduled time.

      ## Override it
      Turning the dial holds a temperature until the next period. Choose Hold indefinitely to keep it. For trips, enter your dates under Vacation, which maintains 7°C to protect pipes.
    asked: ["How do I make the house cooler at night and warm in the morning?", "I turn the heat up by hand and it goes back down by itself.", "heating starts too early", "Hi, we'll be away for three weeks in January. I want the heating mostly off but don't want frozen pipes. What should I set?"]
    values: [["How many temperature changes can I schedule per day?", "8"], ["What temperature does vacation mode keep?", "7°C"]]
  - markdown: |
      # Why is the temperature reading wrong?
      A newly installed thermostat needs 2 hours to settle. If it still disagrees with a trusted thermometer, check for direct sunlight, nearby lamps or air coming through the cable hole behind it. Seal that hole with putty. You can then apply a correction of up to 3 degrees in Thermostat > Calibration. If you have room sensors, the display shows their average; deselect any room that you do not want included.
    asked: ["Can I calibrate what the thermostat measures?", "The display says 23 but the room feels more like 20.", "thermostat reads high", "Hello, since I put a room sensor in our chilly conservatory, the number on the hallway thermostat has dropped a lot. Can I leave that room out?"]
    values: [["What's the largest temperature offset I can set?", "3 degrees"]]
  - markdown: |
      # Camera: Motion Zones and Sensitivity
      Adjust detection to reduce recordings that you do not need.

      ## Draw a zone
      Open Camera > Detection > Zones and outline up to 4 areas. Movement outside them is ignored. Exclude roads and trees where possible.

      ## Choose what triggers an event
      Lower the sensitivity if rain or insects cause events, or select People only to ignore pets and vehicles. Raise it if the camera misses visitors. Detection works best when people cross the image sideways, at up to 9 metres.
    asked: ["How do I stop passing cars from setting off the camera?", "My cat triggers about fifty clips a day.", "cam misses people walking up", "Hi, there's a tree at the edge of the picture and whenever it's windy the camera records nonstop. Can it watch just the gate?"]
    values: [["How far away can the camera detect movement?", "9 metres"], ["How many motion zones can I draw?", "4"]]
  - markdown: |
      # Camera: Saving and Sharing Clips
      Open the Timeline, choose an event and select Download to save it to your phone as an MP4. Share creates a link that anyone can watch without an account; it expires after 72 hours. Star a clip to exclude it from automatic deletion. You can star up to 100 clips. To erase an event, swipe left on it. Deleted clips cannot be recovered, even by our support team.
    asked: ["How do I send footage to the police?", "The video link I sent my neighbour has stopped working.", "download video to phone", "Hello, I swiped away a recording of a delivery by mistake and now the parcel is missing. Can your team restore that video for me?"]
    values: [["How long does a shared clip link work?", "72 hours"]]
  - markdown: |
      # Can I record without a subscription?
      Yes. Insert a microSD card of up to 256 GB into the slot under the camera's rubber cover, then select Storage > Format. Use a high-endurance card, because standard ones wear out quickly. When the card is full, the oldest footage is overwritten. Mains-powered cameras can record continuously to the card. Files are encrypted and play only in the app, so a computer cannot read them directly.
    asked: ["Can the camera store video locally instead of in the cloud?", "I put the memory card in my laptop and none of the files open.", "sd card full what happens", "Hi, I'd like my plugged-in camera to record around the clock with no monthly fee. What do I need to buy and how do I set it up?"]
    values: [["What's the biggest SD card the camera takes?", "256 GB"]]
  - markdown: |
      # Troubleshooting night vision
      The camera switches to infrared in low light, which produces a black-and-white picture.

      ## White glare
      Infrared reflects off glass and nearby walls. Do not point the camera through a window, and angle it away from gutters. Clean dust and cobwebs from the lens with a dry cloth.

      ## Dark picture
      Set Camera > Video > Night vision to Auto. The infrared range is 12 metres. A faint red glow and a click when the mode changes are normal.
    asked: ["Why does the picture lose its colour after dark?", "At night all I see through the window is a bright white blur.", "cam too dark at night", "Hello, every evening the camera clicks and some little red dots light up around the lens. It doesn't do it in the daytime. Is it faulty?"]
    values: [["How far can the camera see in the dark?", "12 metres"]]
  - markdown: |
      # Doorbell: Charging the Battery
      Press the release key into the slot underneath, slide out the battery and connect it to a USB-C charger. A full charge takes 5 hours and typically lasts 4 months. Frequent live viewing and cold weather shorten that time. Below freezing, the battery does not charge at all, even when the doorbell is wired, so bring it indoors. Turn on Power saver to shorten recordings and extend the time between charges.
    asked: ["How do I take the doorbell battery out to top it up?", "My doorbell goes flat within two weeks.", "doorbell drains fast", "Hi, my doorbell is connected to the house wiring, yet its charge has been falling ever since the frost started. Why isn't it charging?"]
    values: [["How long does the doorbell take to charge?", "5 hours"]]
  - markdown: |
      # Why doesn't my doorbell ring indoors?
      The fix depends on the type of chime.

      ## Existing wired chime
      Open Doorbell > Chime and select Mechanical or Digital to match yours. Your transformer must supply 16 to 24 VAC. If the chime hums, fit the bypass module from the box across its terminals.

      ## Hearthwick plug-in chime
      Check that it is linked to the doorbell and that the volume is above zero. Quiet Time silences it on a schedule, although presses are still recorded.
    asked: ["Can I keep using my old ding-dong chime?", "Visitors press the button and there's no sound in the house.", "chime buzzing", "Hello, our baby naps between one and three, and I'd like the plug-in chime silent for just those hours each day. Can I arrange that?"]
    values: [["What transformer voltage does the doorbell need?", "16 to 24 VAC"]]
  - markdown: |
      # Lock: Guest Codes
      Give visitors a keypad code, with no app or account required.

      ## Create a code
      1. Open Lock > Codes > Add.
      2. Enter a name and 4 to 8 digits.
      3. Choose Always, Recurring or One-time.

      ## Manage codes
      The lock stores 50 codes. Activity shows whose code was used and when. Deleting a code takes effect as soon as the lock syncs. After five wrong entries, the keypad is disabled for a few minutes.
    asked: ["Can my cleaner have a PIN that works only on Tuesdays?", "The keypad stopped responding after my guest mistyped the number several times.", "delete door pin", "Hi, I pay a dog walker and would like to check what time she actually lets herself in with her number. Is that logged anywhere?"]
    values: [["How many PINs can the lock hold?", "50"]]
  - markdown: |
      # Lock: Jams and Calibration
      Three beeps and a Jammed alert mean that the bolt could not extend fully.

      ## Check alignment
      Lock it with the door open. If that works, the bolt is rubbing on the frame: adjust the strike plate and make sure that the hole is 25 mm deep. Wooden doors often swell in wet weather.

      ## Recalibrate
      If the app shows Locked when the door is unlocked, open Lock > Calibrate with the door open. Lubricate only with graphite, never with oil.
    asked: ["Why does the deadbolt stop halfway and beep?", "The app shows locked and unlocked the wrong way round.", "lock stuck grinding", "Hello, since the rainy weather began I have to pull the door hard towards me or the motor can't push the bolt across. What can I adjust?"]
    values: [["How deep must the bolt hole be?", "25 mm"]]
  - markdown: |
      # How do I get in if the lock battery is dead?
      Hold a 9V battery against the two contacts beneath the keypad, wait for the digits to light and enter your code. You can also use the physical key in the cylinder behind the logo cap. Once inside, slide off the rear cover and fit four AA alkaline batteries. Avoid rechargeable cells, which make the low-battery warning unreliable. Your codes and settings are retained while the batteries are out.
    asked: ["Is there a keyhole for emergencies?", "I'm stuck outside and the keypad is completely dark.", "change lock batteries", "Hi, I'd prefer to use rechargeables in my front door lock. Is that all right, and will it forget our codes while I swap them?"]
    values: [["What battery do I hold to the lock for emergency power?", "9V"]]
  - markdown: |
      # Bulbs: Colours, Groups and Scenes
      Select a bulb in the app to change its brightness, colour or shade of white.

      ## Groups
      Choose Lights > New group to control up to 32 bulbs with one slider.

      ## Scenes
      Set the lights as you like them and select Save scene. One tap restores that look later.

      ## After power is restored
      Bulbs return to full white by default. Set Power-on behaviour to Previous state so that they keep their colour and do not turn on after an overnight outage.
    asked: ["Can I control all the kitchen lights as one?", "My lamp forgets its colour whenever someone uses the wall switch.", "save movie lighting", "Hello, we had a brief power cut at 3 a.m. and every bulb in the bedroom came on at full brightness. Can I prevent that?"]
    values: [["How many bulbs can go in one group?", "32"]]
  - markdown: |
      # Why is my bulb flickering or buzzing?
      The usual cause is a wall dimmer. Smart bulbs need constant full power and do not work on a dimmer circuit, even at its highest setting. Replace the dimmer with a standard switch and dim from the app. If the bulb flickers only at low brightness, raise Minimum level to 5%. Fully enclosed fittings can overheat the bulb, which then dims itself or blinks. Test it in a table lamp to rule out the fitting.
    asked: ["Can I use your bulbs with a rotary dimmer?", "The light strobes when I turn it down really low.", "bulb humming", "Hi, the bulb in our sealed glass ceiling globe is fine at first but starts blinking after about an hour. The others are OK. Any idea why?"]
    values: []
  - markdown: |
      # Smart Plug: Load Limits and Energy Use
      The plug switches an appliance and measures its consumption. It is for indoor use only.

      ## Safe loads
      The maximum load is 1,800 W. Above that, the plug turns off and must be switched back on by hand. Do not use it with portable heaters or medical equipment.

      ## Energy reports
      Open Plug > Energy for daily and monthly totals. Enter your electricity rate to see estimated costs. History is kept for 13 months and can be exported as a CSV.
    asked: ["Can I see what my fridge costs to run?", "The plug shuts itself off whenever the dryer starts.", "space heater on plug ok?", "Hello, I'd like to use one of your plugs on the patio for the fountain pump. It would be partly sheltered. Is that safe?"]
    values: [["What's the most wattage the plug can take?", "1,800 W"], ["How far back does energy history go?", "13 months"]]
  - markdown: |
      # Placing and testing a leak sensor
      Lay the sensor flat, contacts down, near a washing machine, boiler or sink. Avoid metal surfaces, which bridge the contacts and cause false alarms. For narrow gaps, attach the probe cable. Test it monthly with a damp cloth: it should sound an 85 dB alarm. Press the top to silence it, then dry the contacts. The CR2450 battery lasts about two years, and the sensor chirps when it needs replacing.
    asked: ["How can I check that my water detector really works?", "The flood alarm keeps going off on a dry steel tray.", "silence leak alarm", "Hi, I want to detect drips under the dishwasher, but the gap is too thin for the sensor to slide in. Is there a way around that?"]
    values: [["Which battery goes in the leak sensor?", "CR2450"], ["How loud is the water alarm?", "85 dB"]]
  - markdown: |
      # Creating automations
      An automation runs actions when a trigger occurs.

      ## Build one
      1. Open Automations > New.
      2. Choose a trigger: a time, sunset or a device event.
      3. Add conditions, such as weekdays only.
      4. Add actions, with delays between them if required.

      ## Notes
      Each home can have 150 automations. Select Test to run the actions immediately. If one runs at the wrong hour, correct the time zone in Home settings. The Run log shows which condition prevented an automation from running.
    asked: ["How do I make the porch light come on at dusk?", "My routine fires an hour later than I set it for.", "door opens then light on", "Hello, I made a rule for the hallway lamp, but some days it doesn't run and I can't tell why. Is there a history I can look at?"]
    values: [["What's the limit on automations per home?", "150"]]
  - markdown: |
      # Home and Away modes
      Your home can change mode based on the location of your phone.

      ## Turn on geofencing
      Open Home settings > Presence and draw a boundary with a radius of at least 200 metres. Set the app's location permission to Always. Away starts when the last participating phone leaves, and Home starts when the first one returns.

      ## Visitors
      If a babysitter stays while you are out, enable Guest present to suspend switching. Exclude old tablets that remain in the house, or Away will never start.
    asked: ["Can the system tell when everyone has left the house?", "It still thinks we're in although we're both at work.", "geofence setup", "Hi, when we go out for dinner the house switches to Away and leaves our babysitter in the cold. How do we stop that for one evening?"]
    values: [["What's the smallest geofence radius?", "200 metres"]]
  - markdown: |
      # Can I use Alexa or Google Assistant?
      Yes. Open Settings > Voice assistants, choose the service and sign in to authorise it. Then say "discover my devices". Use short, distinct device names, and run discovery again after renaming anything. Unlocking a door by voice requires a spoken PIN, which you set on the same screen. If the assistant reports that a device is not responding while it works in our app, unlink the service and link it again.
    asked: ["How do I control the lights by speaking to my Echo?", "Google says the plug isn't responding, but your app controls it fine.", "link alexa", "Hello, I'm worried that somebody could shout through the letterbox and tell my speaker to open the front door. Is there protection against that?"]
    values: []
  - markdown: |
      # Sharing your home with family
      Invite up to 10 people from Home settings > Members. Each person needs their own Hearthwick account.

      ## Roles
      | Role | Access |
      |---|---|
      | Admin | Controls, adds and removes devices |
      | Member | Controls devices and views cameras |
      | Limited | Controls selected rooms, without cameras |

      ## Notes
      Invitations expire after 7 days and must be accepted with the address they were sent to. Removing a member ends their app access immediately.
    asked: ["How can my wife control everything from her own phone?", "My son accepted the invite with another email and sees no devices.", "remove ex from app", "Hi, we have a lodger moving in. I'd like her to manage the lights in her room but not see any video. Can I restrict her like that?"]
    values: [["How many people can I add to my home?", "10"]]
  - markdown: |
      # Troubleshooting notifications
      If events appear in the app but your phone does not alert you, check the following.

      ## Phone settings
      Allow notifications for Hearthwick. On Android, set the app's battery use to Unrestricted. On iPhone, add it to the allowed apps for each Focus.

      ## App settings
      A crossed-out bell means that alerts are snoozed, which lasts up to 12 hours. Turn on Critical alerts to hear urgent alarms while the phone is silent. Select Send test to confirm delivery.
    asked: ["Can urgent alarms get through when my phone is on silent?", "Events are in the timeline but my phone never pings.", "no push alerts", "Hello, on my new Samsung the alerts arrive in a bunch only when I wake the screen, sometimes half an hour late. My partner gets them instantly."]
    values: [["What's the longest I can snooze alerts?", "12 hours"]]
  - markdown: |
      # Billing: Hearthwick Cloud Plans
      A Cloud plan stores camera events online. Live view works without one.

      ## Plans
      | Plan | Monthly price | Cameras | History |
      |---|---|---|---|
      | Single | $3.50 | One | 14 days |
      | Household | $11 | All at one address | 60 days |

      ## Change or cancel
      Sign in on our website and open Account > Plan. Upgrades apply immediately. After cancellation, the plan runs to the end of the paid month and then your cloud history is erased. Plans bought through an app store must be cancelled in that store.
    asked: ["How do I cover a second camera with my subscription?", "I subscribed on my iPhone and the website has no cancel button.", "stop cloud plan", "Hi, I'm thinking about ending my monthly payment. What happens to the videos already stored online, and could I still watch the live picture?"]
    values: [["How much is the plan for all my cameras?", "$11"], ["How long does the Single plan keep video?", "14 days"]]
  - markdown: |
      # Warranty and returns
      Devices are covered against manufacturing defects for 2 years from purchase.

      ## Make a claim
      Open Help > Warranty and provide the serial number, your receipt and a photo of the fault. If approved, we send a replacement and a prepaid label for the faulty unit. Accidental damage is not covered.

      ## Changed your mind?
      Orders from our own store can be returned within 45 days with all accessories. If you bought from another retailer, return the product to that retailer.
    asked: ["How do I get a defective camera replaced?", "My plug died after five months and won't power on at all.", "send back for refund", "Hello, I bought your thermostat at a hardware shop, but we've decided not to fit it. It's still sealed. Do I return it to you or to them?"]
    values: [["How long is the guarantee?", "2 years"], ["How many days do I have to return an order?", "45 days"]]
unanswerable:
  - "Do you make a robot vacuum?"
  - "Where is my order? It hasn't shipped yet."
  - "Do you deliver to New Zealand?"
  - "is there a public api"
  - "Can I pay for hardware in instalments?"
  - "Hi, I'm an electrician and would like to join your trade programme. Who should I contact?"
  - "How do I change the app language?"
  - "Do you sell motorised blinds?"
  - "I forgot my account password."
  - "Will I get a home insurance discount?"
  - "How do I turn on two-factor authentication?"
  - "Do you have a recycling scheme for old electronics?"
  - "Does it work with Apple HomeKit?"
  - "Can the camera recognise faces and name people?"
  - "Can I stream the camera to my NAS over RTSP?"
  - "solar panel for doorbell?"
  - "Can the lock be opened with a fingerprint?"
  - "Can the bulbs sync with music?"
  - "How do I switch the thermostat to Fahrenheit?"
  - "Hello, I'm replacing my hub with a newer one. Can I restore a backup of the old one onto it?"
  - "Can the thermostat control my humidifier?"
  - "Does the Cloud plan include professional monitoring that calls the police?"
  - "Visitors can't hear me when I talk through the doorbell."
  - "How many lumens is the colour bulb?"
  - "Can I rekey the lock to match my back door?"
