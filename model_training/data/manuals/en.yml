# A fictional manual, and customers' questions. Model-written and model-labelled.
manual: |
  # Rotafinch: a guide for managers and staff

  ## About Rotafinch

  Rotafinch is a shift planner for cafés, shops and care homes. It was founded in 2017 by Maren Oduya, a former bakery manager. Managers build the rota in a browser, and staff see it in the phone app, which needs Android 11 or iOS 16. The app is available in English, Polish and Welsh.

  ## Plans and prices

  Every new workspace starts with a free trial of 21 days. No card is needed until it ends. Registered charities receive a 30% discount on any plan.

  | Plan | Monthly price | Staff limit | Locations |
  |---|---|---|---|
  | Nest | £19 | 15 people | 1 site |
  | Flock | £54 | 60 people | 4 sites |
  | Aviary | £140 | 250 people | 20 sites |

  ## Billing

  Invoices are issued on the third working day of each month. We accept Visa, Mastercard and Direct Debit. If a payment fails, we try again after 72 hours. After a second failure the workspace becomes read-only until the balance is cleared. Upgrades take effect immediately, while downgrades wait for the next billing date. Only the workspace owner can see invoices.

  ## Inviting staff

  1. Open People and choose Add a colleague.
  2. Enter their name and mobile number.
  3. Pick a home location and press Send invitation.

  The link expires after five days. Archived employees do not count towards your staff limit, so archive leavers rather than deleting them.

  ## Roles

  Each person holds one of four roles:

  - Owners control the subscription and can appoint other owners.
  - Planners build rotas and approve leave.
  - Keyholders correct clock-in times but cannot see wages.
  - Members see their own shifts and hours.

  ## Publishing a rota

  New shifts are drafts, shown with a striped border, and staff cannot see them. You can plan up to 26 weeks ahead. A single shift cannot be longer than 14 hours.

  1. Select the week in the Planner tab.
  2. Drag shifts onto each person's row.
  3. Resolve any red warnings and click Release week.

  A red warning appears when someone has less than 11 hours of rest between shifts. Notifications are held back between 22:00 and 07:00 so that nobody is woken by a rota change. Shifts with no name attached appear on the Open Shifts board, where the first qualified person to claim one gets it.

  ## Swapping shifts

  Swaps close six hours before the shift starts. Until a planner approves the swap, the original employee remains responsible for turning up.

  1. Tap the shift under My Week.
  2. Choose Offer to a teammate and select a name.
  3. Wait for the green tick that confirms approval.

  ## Booking leave

  The leave year begins on 1 April unless the owner changes it. Staff may carry over up to four unused days. A request left unanswered for a week is passed to the owner. Sickness is recorded separately and never reduces the holiday balance. Planners can mark up to 30 blackout dates a year, on which no new leave can be requested.

  1. Open Time Off and tap the plus sign.
  2. Mark the first and last day of your absence.
  3. Add a note if you wish and submit the request.

  ## Clocking in

  Staff can clock in from their phones within 150 metres of the workplace. The location is read once, at the moment of clocking in, and is not tracked afterwards. Arrivals are marked late after a grace period of seven minutes. Anyone who forgets to clock out is signed out automatically two hours after the scheduled finish.

  ## Setting up a kiosk

  A shared tablet can serve as a time clock for people without a smartphone. Its screen must measure at least eight inches. Without a connection, the kiosk stores up to 500 clock events and uploads them when the network returns.

  1. Install the Rotafinch Door app on the tablet.
  2. In the browser, open Locations and generate a pairing code.
  3. Type the code on the tablet and mount it near the entrance.

  ## Correcting a timesheet

  Every correction is kept in the audit log with the editor's name. Employees have ten days to dispute a change.

  1. Open Timesheets and click the wrong entry.
  2. Overwrite the start or finish time.
  3. Give a reason and press Save correction.

  ## Exporting to payroll

  Exports are produced as CSV or XLSX files. Hours above 40 in a week appear in a separate overtime column. An exported period is locked to prevent the same hours being paid twice.

  1. Approve all outstanding timesheets.
  2. Go to Reports and select Payroll run.
  3. Choose the pay period and download the file.

  ## Calendar feed

  Your shifts can appear in your personal calendar. The feed refreshes every 45 minutes and works in one direction only, so deleting an event there does not cancel the shift.

  1. Open your profile and tap Copy feed address.
  2. In your calendar app, add a subscription by URL.
  3. Paste the address and confirm.

  ## Passwords and security

  Passwords need at least 12 characters. Five wrong attempts lock the account for 20 minutes. Customer data is stored in Dublin, with an encrypted backup in Frankfurt. If you have forgotten your password:

  1. Choose Trouble signing in on the welcome screen.
  2. Enter the code we send by text message.
  3. Set a new password and sign in again.

  ## Closing a workspace

  There is no cancellation fee, and access continues until the end of the paid month. We keep your records for 90 days after closure and then erase them permanently.

  1. Download any reports you want to keep.
  2. Under Subscription, select End our plan.
  3. Type the workspace name to confirm.

  ## Getting help

  Live chat is open Monday to Saturday, 08:00 to 18:00. At other times, write to help@rotafinch.example and expect a reply within one working day. Telephone support is reserved for the Aviary plan. A free webinar for new managers runs every second Wednesday.
facts:
  - ["Who started the company?", "Maren Oduya"]
  - ["One of my cooks has a fairly old phone. What operating system does it have to run?", "Android 11 or iOS 16"]
  - ["what languages can my team use it in", "English, Polish and Welsh"]
  - ["How long can we try it before paying?", "21 days"]
  - ["We run a hospice that is a registered charity. How much would we get off?", "30%"]
  - ["how much does flock cost", "£54"]
  - ["How many employees fit on Aviary?", "250"]
  - ["When do you send the bill?", "third working day of each month"]
  - ["ways to pay", "Visa, Mastercard and Direct Debit"]
  - ["Our card was declined this morning. When will you retry it?", "after 72 hours"]
  - ["How long is an invite good for?", "five days"]
  - ["What is a keyholder allowed to do?", "correct clock-in times"]
  - ["how far in advance can i schedule", "26 weeks"]
  - ["What's the maximum length of one shift?", "14 hours"]
  - ["Why is the rota showing a red alert next to someone?", "less than 11 hours of rest between shifts"]
  - ["Why don't alerts go out overnight?", "so that nobody is woken by a rota change"]
  - ["What's the cut-off for trading a shift?", "six hours before the shift starts"]
  - ["I offered my Saturday to a colleague but the boss hasn't okayed it. Who has to come in?", "the original employee"]
  - ["when does the holiday year reset", "1 April"]
  - ["How much holiday can I roll into next year?", "up to four unused days"]
  - ["How close to work must I be to punch in?", "within 150 metres"]
  - ["how long after my start time before i count as late", "seven minutes"]
  - ["What happens if I go home without clocking out?", "signed out automatically two hours after the scheduled finish"]
  - ["What size of tablet do we need for the time clock?", "at least eight inches"]
  - ["Our wifi keeps dropping. How many punches can the kiosk hold offline?", "500"]
  - ["My manager edited my hours. How long do I have to challenge it?", "ten days"]
  - ["which formats does the payroll download come in", "CSV or XLSX"]
  - ["Why can't I edit a period once it's been exported?", "to prevent the same hours being paid twice"]
  - ["How often does the calendar sync?", "every 45 minutes"]
  - ["minimum password length", "12 characters"]
  - ["I mistyped my password too many times. How long am I shut out?", "20 minutes"]
  - ["Where do you host our information?", "Dublin"]
  - ["If we leave, how long until our data is wiped?", "90 days"]
  - ["what are your chat hours", "Monday to Saturday, 08:00 to 18:00"]
  - ["Which subscription lets me ring you for help?", "Aviary"]
steps:
  - ["We've just hired a barista. How do I get her onto the system?", "Open People and choose Add a colleague"]
  - ["How do I make next week's schedule visible to the team?", "any red warnings and click Release week"]
  - ["how do i give my shift to someone else", "Choose Offer to a teammate"]
  - ["How do I ask for a holiday?", "Open Time Off and tap the plus sign"]
  - ["How do I turn an iPad into a punch clock?", "Install the Rotafinch Door app"]
  - ["how do i fix someone's recorded hours", "Open Timesheets and click the wrong entry"]
  - ["How do I get the hours out for our accountant to run wages?", "Go to Reports and select Payroll run"]
  - ["How do I see my shifts in Google Calendar?", "your profile and tap Copy feed address"]
  - ["can't remember my password, how do i get back in", "Choose Trouble signing in"]
  - ["How do I cancel our subscription?", "Under Subscription, select End our plan"]
unanswerable:
  - "How do I add our logo to the rota?"
  - "how do i merge two workspaces"
  - "How do I change the card we pay with?"
  - "How do I print the rota for the staff room?"
  - "We share tips at the end of the week. How do I split them in the app?"
  - "how do i turn on two-factor authentication"
  - "How do I import last year's shifts from a spreadsheet?"
  - "How much cheaper is it if we pay yearly?"
  - "Do the prices include VAT?"
  - "is there an apple watch app"
  - "What is the rate limit on your API?"
  - "How long is the kiosk pairing code valid?"
  - "What uptime do you guarantee?"
  - "Who is your data protection officer?"
  - "how many days of paternity leave do i get"
  - "What's the shortest shift I can create?"
  - "Some of our staff are sixteen. Does it enforce the working limits for minors?"
  - "How long does the webinar last?"
  - "do i get a reward for referring another business"
  - "What's the largest file I can attach to a shift?"
