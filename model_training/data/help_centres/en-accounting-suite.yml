# Model-written and model-labelled: the help centre of Tallybrook, a fictional accounting and payroll product.
articles:
  - markdown: |
      # Invoicing overview
      Sales > Invoices is where you create, send and track invoices. You can add your branding, repeat an invoice on a schedule, send reminders, accept online payments and issue credit notes, on the web or in the mobile app.

      ## Statuses
      - Draft: saved, but excluded from reports and VAT returns.
      - Sent: approved and emailed to the customer.
      - Viewed: someone opened the invoice link. Opening only the email or its PDF attachment does not count.
      - Part paid: a balance remains after a payment or credit.
      - Overdue: the due date has passed.
      - Paid: nothing is owed.

      Select a status above the list to filter by it. Each invoice's Activity panel shows when its status changed.
    asked: ["Client swears he never looked at the bill I sent. Can I see if he actually opened it?", "do the ones i havent finished or sent yet count towards my sales figures"]
    values: []
  - markdown: |
      # Set up invoice templates and numbering
      Open Settings > Invoice templates before you send your first invoice.

      ## Appearance
      Upload a PNG or JPG logo of up to 3 MB, then choose an accent colour. Text entered under Payment instructions, such as your sort code and account number, prints in the footer of every invoice.

      ## Numbering
      Enter a prefix and the next number. If you are moving from another product, enter the number after the last one you used there. Existing invoices are not renumbered.

      ## Terms
      The default due date is 30 days after issue. Change it under Default terms, or override it on a customer's record.
    asked: ["Just came over from spreadsheets where I'd got up to 0457. Yours wants to start me at 1, which makes us look brand new. Can I carry on from where I was?", "sick of typing my bank details at the bottom every time i bill someone"]
    values: []
  - markdown: |
      # Edit, void or delete an invoice
      Open the invoice and select Options.

      ## Edit
      You can change any field on an unpaid invoice, even after sending. The customer's link updates immediately, but no new email is sent. If a payment is attached, remove it first, edit the invoice and attach the payment again.

      ## Void or delete
      Only drafts can be deleted. Void an approved invoice instead: its value becomes zero and its number stays in the sequence. Voiding cannot be undone. If the invoice is in a filed VAT return or a locked period, issue a credit note.
    asked: ["I put 10 hours instead of 12 and it's already gone to the client, they haven't paid. Fixable?", "billed the same job twice and theres no bin icon on the second one, how do i get rid"]
    values: []
  - markdown: |
      # Recurring invoices and reminders
      ## Repeat an invoice
      Open an invoice, select Make recurring and choose weekly, monthly or yearly. Choose whether each copy is saved as a draft or emailed automatically. Pause or end the schedule under Sales > Recurring. Price changes apply to future copies only. A schedule does not collect money; for that, add a Direct Debit mandate.

      ## Reminders
      Under Sales > Reminders, add up to five emails to be sent before or after the due date. They stop when the invoice is marked Paid. To exclude one customer, clear Send reminders on their record.
    asked: ["I have 14 clients on the same retainer and spend the 1st of each month typing out identical bills. There must be a better way", "Your system keeps nagging my biggest customer about being late and I've agreed to give her longer. Stop it for her only please"]
    values: []
  - markdown: |
      # Invoices in the mobile app
      Tap + > Invoice, choose a customer and add items. Tap Send to email it, or Share to pass the link to WhatsApp or a text message. Tap Get signature to have the customer sign on your screen. Without a connection, invoices are saved as drafts and get their numbers when you are back online. Templates and recurring schedules can only be edited on the web.
    asked: ["I'm a plumber and often have no signal at jobs. Can I still write up the bill in the van?", "can i whatsapp it to the customer instead of email"]
    values: []
  - markdown: |
      # Troubleshoot invoice emails
      Check the invoice's Activity panel for a delivery error.

      ## Bounced
      Correct the address on the customer's record. After a bounce we suppress further messages to that address, including reminders, until you select Clear bounce.

      ## Delivered but missing
      Ask the customer to check their junk mail and allow post@tallybrook.example. Some company filters reject messages containing payment links; select Attach PDF only and resend.

      ## Queued
      Messages stay queued until you verify your reply-to address under Settings > Email.
    asked: ["Three customers this month say they never got anything from me, yet it shows as sent. I'm not getting paid because of this!!", "my invocies keep landing in peoples spam"]
    values: []
  - markdown: |
      # Feature request: automatic late fees
      Tallybrook does not calculate interest or add penalties to overdue invoices, and reminders cannot change the amount due. As a workaround, calculate the charge yourself and send a separate invoice with a line coded to Interest income. You can vote for this request on the Ideas board. We have no release date for it.
    asked: ["Can it stick 8% on top by itself once someone's a month behind?", "I already have the chaser emails on but people ignore them. I want a penalty to kick in after the second one."]
    values: []
  - markdown: |
      # Invoice limits by plan
      Starter includes 25 approved invoices per calendar month. Growth and Complete have no monthly limit. Recurring copies and voided invoices count towards the allowance; drafts and credit notes do not. The allowance resets on the first of the month, and extra invoices cannot be bought separately. On every plan, an invoice holds up to 200 lines and 10 attachments, and can be emailed to 8 recipients.
    asked: ["Busy month and now it won't let me bill anyone else, says I've used them all. When can I send more?", "is there a max number of rows on one invoice? got a huge parts order"]
    values: [["How many invoices a month do I get on the cheapest plan?", "25"]]
  - markdown: |
      # About Tallybrook Pay
      Tallybrook Pay adds a Pay now button to your invoices. Customers can use Visa, Mastercard, American Express, Apple Pay, Google Pay or Direct Debit, and do not need a Tallybrook account.

      ## How it works
      After your business is verified, each payment marks its invoice Paid and emails the customer a receipt. Processing fees are recorded as an expense, and the rest is paid out to your bank. You can track payouts, issue refunds and respond to disputes under Sales > Payments, or take contactless payments in the mobile app.
    asked: ["Do my clients have to sign up with you in order to settle a bill online?", "amex ok?"]
    values: []
  - markdown: |
      # Set up online payments
      Only the account owner can apply for Tallybrook Pay.

      1. Open Settings > Payments and select Get started.
      2. Enter your company number, or choose Sole trader.
      3. Upload a passport or driving licence and a recent proof of address for each person who owns over a quarter of the business.
      4. Add a UK bank account in the business's name.

      Verification takes up to 3 working days. Once approved, the Pay now button appears on all unpaid invoices.
    asked: ["People keep asking if they can put it on a card and I only do bank transfer at the moment. What do I need to get going?", "why do you want my business partners passport just so we can take cards"]
    values: [["How long until I'm approved to take cards?", "up to 3 working days"]]
  - markdown: |
      # Change payment methods or your payout account
      ## Payment methods
      Choose the default methods under Settings > Payments. To override them on one invoice, open it, select Payment options and switch Card or Direct Debit off. Switching both off removes the Pay now button.

      ## Payout account
      The owner can select Payout account > Replace and enter new bank details. Payouts pause for 48 hours after the change. This does not update your bank feed or the payment instructions printed on invoices.
    asked: ["We've moved banks. The new one's already syncing but the card takings still go to the old one.", "Got a 20k job and don't want to lose a cut of it. Can I hide the card button on only that one?"]
    values: []
  - markdown: |
      # Refund an online payment
      Open Sales > Payments, select the payment and choose Refund. Enter the full amount or part of it. The money returns to the original card or bank account in 5 to 10 working days and is deducted from your next payout. We create the credit note for you. A refund cannot be cancelled or sent to a different card. Voiding an invoice does not return any money.
    asked: ["Customer paid by card then cancelled half the order. How do I give her that half back?", "I returned a guy's money on Monday and he's hassling me that it's not on his card yet"]
    values: []
  - markdown: |
      # Take payments in the mobile app
      Open an unpaid invoice in the app and tap Take payment > Tap to Pay. Ask the customer to hold their card or watch against your phone. No reader is required, but you need an NFC phone, an internet connection and an approved Tallybrook Pay account. If the card cannot be read, tap Show QR code so the customer can pay on their own device.
    asked: ["Do I have to buy a card machine to get paid on the doorstep?", "doing a craft fair saturday, want people to be able to do contactless on my iphone"]
    values: []
  - markdown: |
      # Troubleshoot missing payouts
      Card payments normally reach your bank in two working days and Direct Debits in five. The first payout takes seven. Check the status under Sales > Payments > Payouts.

      ## On hold
      We may need evidence for an unusually large payment. Select Provide information and upload the contract or delivery note.

      ## Returned
      Your bank rejected the transfer. Confirm that the account is open, then select Retry.

      ## Paid
      One day's payments are combined into a single deposit. Search your statement for TBPAY instead of the customer's name.
    asked: ["Invoice went green last week, client's card was charged, and there's NOTHING in my bank. Where is my money", "you've frozen 9 grand from a customer and I have wages to pay friday. how do i get it released"]
    values: []
  - markdown: |
      # Tallybrook Pay fees and limits
      There is no monthly charge for online payments. Fees are deducted before payout and are not returned when you refund a customer.

      ## Fees
      - UK cards: 1.6% + 20p.
      - International cards: 3.1% + 20p.
      - Direct Debit: 1%, capped at £4.
      - Disputed payment: £18, returned if you win.

      ## Limits
      A single card payment can be up to £25,000 and a single Direct Debit up to £5,000. Fees cannot be passed to the customer as a surcharge.
    asked: ["Billed 500, he paid with the button, I got 491.80. Who took the rest?", "can i make the client cover your cut"]
    values: [["What am I charged when a customer does a chargeback?", "£18"]]
  - markdown: |
      # Bank feeds overview
      A bank feed imports transactions so you do not have to type them. Feeds are available for current accounts, savings accounts and credit cards. From Banking you can connect a bank, renew consent, upload a statement or start reconciling.

      ## Security
      Feeds use Open Banking and are read-only. You sign in on your bank's own site, so Tallybrook never sees or stores your banking password. A feed cannot move money; supplier and payroll payments each need a separate authorisation.

      ## Updates
      Cleared transactions are imported each morning. Pending card transactions are excluded.
    asked: ["Bit nervous about linking the business account. Could you lot take money out of it?", "do you keep my online banking password"]
    values: []
  - markdown: |
      # Connect a bank account
      1. Open Banking > Add account and search for your bank. Choose its Business entry if there are several.
      2. Sign in at the bank and tick the accounts to share.
      3. Link each to an existing Tallybrook account, or create one.
      4. Choose the date from which to import.

      Most banks supply up to 12 months of history. If you have already entered transactions, start on the day after the last one. For a company credit card, the primary cardholder must make the connection.
    asked: ["New here. How do I get what I spend at Barclays to show up by itself?", "when i first hook up the bank will it pull in old stuff too or just from today"]
    values: [["How far back does a new bank link go?", "up to 12 months"]]
  - markdown: |
      # Rename, disconnect or archive a bank account
      In Banking, select Manage on the account.

      ## Rename
      Select Edit details and enter a nickname. The name changes in Tallybrook only.

      ## Disconnect
      Select Disconnect feed to stop importing. Transactions already imported, and their reconciliations, are kept.

      ## Archive
      An account with transactions cannot be deleted. Once its balance is zero, select Archive to hide it from the dashboard. It still appears in reports for earlier periods.
    asked: ["We shut our savings account in March and it's still cluttering up the home screen", "If I unlink Lloyds do I lose everything that's come through so far?"]
    values: []
  - markdown: |
      # Upload a bank statement
      Use a file when your bank has no feed or you need older transactions than the feed supplies. Download a CSV, OFX or QIF file from online banking, then open Banking > Manage > Import statement. For CSV, map the date, description and amount columns. Select Reverse signs if the preview shows spending as income. PDF statements are not accepted. To remove a bad upload, select Import history > Undo.
    asked: ["My little credit union isn't in your list. Do I really have to key in every line?", "loaded a spreadsheet from the bank and all my outgoings came in as money received"]
    values: []
  - markdown: |
      # Bank accounts in the mobile app
      The Banking tab shows each account's balance and recent transactions. Pull down to refresh. To get a push notification for incoming money or a low balance, tap the account, then Alerts, and set a threshold. Tap the eye icon to hide balances on this device. You can renew consent in the app, but statement uploads require a browser.
    asked: ["can my phone ping me when we drop under a grand", "I use the app in front of customers and they can see exactly how much I've got. Any way to blank that out?"]
    values: []
  - markdown: |
      # Troubleshoot a stopped bank feed
      Look at the message under the account's name in Banking.

      ## Consent expired
      Consent lasts 90 days. Select Renew and approve access at your bank. Transactions from the gap are imported automatically. Do not add the account again.

      ## Bank unavailable
      The bank has an outage. We retry every few hours and no action is needed.

      ## Access revoked
      Replacing a card or changing your banking credentials can end the connection. Select Reconnect and sign in as the person who first connected it.
    asked: ["Sat down to do my matching for the VAT and there's nothing newer than the 6th. We've definitely been spending.", "why do i have to log in to natwest AGAIN every few months"]
    values: [["How long does my permission for the bank link last?", "90 days"]]
  - markdown: |
      # Remove duplicate bank transactions
      Duplicates occur when an uploaded statement overlaps a feed, or when the same account is connected twice. Open the account, select Statement lines and show the Source column. Tick the extra copies and select Exclude. If a copy is already reconciled, undo its match first. Excluded lines do not affect your balance and can be restored from the Excluded tab.
    asked: ["Everything from June is in there twice since I relinked the bank", "same tesco payment shows 2x but only left my account once"]
    values: []
  - markdown: |
      # Feature request: feeds for loans, investments and crypto
      Bank feeds are not available for mortgages, business loans, investment platforms or cryptocurrency wallets, even when the provider's current accounts are supported. Create a liability or asset account instead, and record interest and changes in value with a manual journal. This request is open for votes on the Ideas board but is not planned.
    asked: ["can i sync coinbase", "Our HSBC current account linked fine, but the mortgage on the shop is with them too and wasn't offered. Am I missing something?"]
    values: []
  - markdown: |
      # Reconciliation overview
      Reconciling means pairing each line from your bank with a record in your books, such as an invoice, bill, expense or pay run. It confirms that nothing is missing or counted twice. Imported lines do not reach your reports or VAT return until they are reconciled.

      ## What you can do
      Accept a suggested match, create a transaction, split a line, record a transfer or automate the work with rules. Mistakes can be undone. We recommend reconciling weekly, on the web or in the app. The orange badge on an account counts the lines still waiting.
    asked: ["I'm not an accountant. The bank stuff is already coming in, so what's the point of ticking it all off?", "whats the orange 143 next to my current account"]
    values: []
  - markdown: |
      # Match, split and transfer bank lines
      Open Banking > Reconcile and select a line.

      ## Several invoices or bills
      Select Find match and tick each item that the payment covers. Use Part payment if an item was not paid in full, or Adjustment for a small bank charge.

      ## Several categories
      Select Split and enter an amount and category for each part. Code any personal share to Drawings.

      ## Between your own accounts
      Select Transfer and choose the other account. Transfers count as neither income nor spending.
    asked: ["A customer sent one lump sum for four different jobs. How do I tick them all off against it?", "Moved 5k from current to savings, what do I put that down as so it doesnt look like a cost"]
    values: []
  - markdown: |
      # Set up bank rules
      A rule fills in the contact, category and VAT rate for bank lines that meet your conditions. Open Banking > Rules > New rule and enter text that the description contains, an amount range, or both. Switch on Auto-confirm to reconcile those lines without review. Rules run from top to bottom and the first match applies, so drag specific rules above general ones. Reconciled lines are never changed.
    asked: ["Every single week I tell it Shell is fuel. Can't it just remember?", "I made one automation for Amazon and one for Amazon Web Services but the hosting keeps going to stationery"]
    values: []
  - markdown: |
      # Edit or undo a reconciliation
      Open the bank account, select Reconciled and find the line. Undo match returns it to the Reconcile list and marks the linked invoice or bill unpaid again. To correct only the category, select Edit. To correct many lines together, tick them and select Recode, which accepts up to 500 lines at once. Lines dated before the lock date cannot be changed.
    asked: ["oops, clicked ok and Smith's payment went against Jones's invoice", "I've put a whole year of phone payments under travel, all ticked off already. Please tell me I don't have to redo them one by one."]
    values: [["How many transactions can I recategorise in one go?", "up to 500"]]
  - markdown: |
      # Reconcile in the mobile app
      Tap Banking, choose an account and tap Review. Swipe right to accept a suggested match or left to skip it. Skipped lines move to the end of the queue and are not deleted. Tap a line to pick a category or leave a note for your accountant. Splitting, matching several invoices and editing rules are only available on the web.
    asked: ["Can I tick off my bank stuff from my phone on the train?", "flicked a payment to the left by accident and it vanished, have i deleted it"]
    values: []
  - markdown: |
      # Troubleshoot a balance difference
      If every line is reconciled but the Tallybrook balance differs from your statement, run Reports > Reconciliation summary.

      ## Constant difference
      Check the opening balance. It must equal the bank's closing balance on the day before your first imported line.

      ## Difference from a particular date
      Compare month-end balances to find when it began. Look under Outstanding payments for items marked paid by hand that never reached the bank, such as uncashed cheques. Also check for duplicate or wrongly excluded lines.
    asked: ["You say I have 8,210, the bank says 7,960. Nothing left to match and the sync is working. Driving me mad", "my total has been out by exactly the same amount since day one"]
    values: []
  - markdown: |
      # Lock a reconciled period
      After reconciling a month or year, an administrator can open Settings > Financial > Lock date. Nobody can then add, edit or void a transaction dated on or before that day. Reports remain available. If you see "This period is locked", use a later date or ask an administrator to move the lock date back temporarily. Every change to the date is logged.
    asked: ["Accountant has signed off last year. How do I stop my staff fiddling with those numbers?", "Trying to enter a supplier bill I found from December and it says the period is closed off or something"]
    values: []
  - markdown: |
      # Expenses overview
      Expenses covers receipt capture, mileage, employee claims, approvals and reimbursement. Submit receipts from the mobile app, by email or on the web.

      ## Expense, claim or bill
      - Use an expense for something already paid with business money.
      - Use a claim for something paid with personal money that the business should repay.
      - Use a bill when a supplier has given you time to pay.

      Approved expenses and claims appear in Profit and Loss and in your VAT return. Do not enter the same purchase as both an expense and a bill, or it will count twice.
    asked: ["whats the difference between a bill and an expense, they seem like the same thing", "Bought printer ink for the office on my own card. Which of your three options is that supposed to go under?"]
    values: []
  - markdown: |
      # Set up expense claims and approvals
      Open Settings > Expenses and switch on Employee claims. Choose the categories staff can use and assign an approver to each person.

      ## Policies
      Set an amount below which claims are approved automatically, and choose whether a receipt is mandatory. You can also set a daily maximum for categories such as meals.

      ## Reimbursement
      Choose Bank transfer or Next pay run. Claims repaid through payroll appear as a separate, untaxed line on the payslip.
    asked: ["When the lads buy materials out of their own pocket, can it just be added on to their wages?", "I don't want to sign off every £3 coffee. Only bother me with the big ones."]
    values: []
  - markdown: |
      # Edit or withdraw an expense claim
      Open Expenses > My claims. While a claim is Submitted, select Withdraw to return it to draft, then change it or delete it. A Declined claim shows the approver's comment; correct it and select Resubmit. Once a claim is Approved, only the approver can reopen it. Reimbursed claims cannot be edited, so submit a new claim for any shortfall.
    asked: ["sent my hotel to my manager as 18 quid instead of 180, can i pull it back", "Boss knocked back my train fare because I attached the wrong picture. Do I need to start from scratch?"]
    values: []
  - markdown: |
      # Capture receipts in the mobile app
      Tap + > Receipt and photograph the whole receipt on a flat surface. We read the supplier, date, total and VAT for you to confirm. For a long or two-sided receipt, tap Add page before saving. For a pile of separate receipts, choose Batch mode and take up to 30 photos. You can also pick existing images from your gallery. Receipts are suggested as matches when the bank line arrives.
    asked: ["I've got a shoebox full of till slips. Quickest way to get them in with my phone?", "costco reciept is too long to fit in one pic"]
    values: [["How many receipts can I snap in one batch?", "up to 30"]]
  - markdown: |
      # Record mileage
      Select Expenses > New > Mileage, then enter the start and end addresses or type the distance. Choose the vehicle and tick Return trip if needed. The amount is calculated from the rate under Settings > Expenses, which defaults to 45p per mile for cars. In the mobile app, Auto-track records drives by GPS if location access is set to Always. Do not also claim fuel receipts for the same journeys.
    asked: ["I use my own car to visit clients, how do I get something back for that?", "can it log my drives without me writing down the odometer"]
    values: [["What's the default amount per mile for a car?", "45p"]]
  - markdown: |
      # Troubleshoot receipt scanning
      ## Wrong or empty fields
      Faded paper, glare and handwriting reduce accuracy. Retake the photo in even light, or overwrite the fields. If the day and month are swapped, check Settings > Region.

      ## Stuck on Processing
      Scanning usually finishes within a few minutes. Password-protected PDFs cannot be read; save an unprotected copy and upload it again.

      ## Camera is black
      Allow camera access for Tallybrook in your phone's settings, then restart the app.
    asked: ["Snapped a lunch slip from 4 March and it's gone in as 3 April, with a total that's nonsense too", "uploaded a pdf receipt an hour ago and its still just spinning"]
    values: []
  - markdown: |
      # Receipt scanning allowances and storage
      Starter includes 20 automatic scans per month, Growth 150 and Complete 600. The allowance is shared by all users, and unused scans do not carry over. Additional scans cost 12p each. Attaching an image and typing the details yourself is always free. Each file can be up to 15 MB. There is no total storage limit, and images are kept for as long as you subscribe.
    asked: ["Is the monthly number of photo reads per person or for the whole firm?", "will i run out of space if i keep years of receipt pics in here"]
    values: [["What does each scan cost once I'm over my allowance?", "12p"]]
  - markdown: |
      # Bills and suppliers overview
      Purchases is where you record what you owe. You can raise purchase orders, enter or forward bills, approve them, apply supplier credits and pay several suppliers together.

      ## Workflow
      A bill moves from Draft to Awaiting approval, Awaiting payment and Paid. The Awaiting payment tab lists unpaid bills by due date, with a total for the next seven days. Set a Planned date to organise payments without changing the due date; this does not send money. Open a supplier's record to see all of their orders, bills and payments.
    asked: ["where can i see who i need to pay this week", "If I put a planned day on something I owe, does it actually go out on that day?"]
    values: []
  - markdown: |
      # Set up your bills inbox
      Open Purchases > Inbox and select Create address to get a unique email address for your business. Forward supplier invoices to it, or ask suppliers to use it directly. Each PDF or image attachment becomes a draft bill with the supplier, amount and due date filled in. Links to supplier portals are not followed. If the address receives spam, select Regenerate; the old address stops working immediately.
    asked: ["My wholesaler emails me PDFs and I retype every one. Can they go straight in?", "getting junk turning up as draft bills, someone's got hold of our forwarding address"]
    values: []
  - markdown: |
      # Edit a bill or apply a supplier credit
      ## Correct a bill
      Open an unpaid bill and select Edit. Changing the amount sends it for approval again. Select Void if it should never have been entered.

      ## Supplier credits
      If a supplier reduces what you owe, leave the bill unchanged and select Purchases > New > Supplier credit. Choose Allocate to set the credit against any unpaid bill from that supplier. If they send money instead, select Record refund and match it to the bank line.
    asked: ["Sent back two damaged boxes and the vendor's knocking £60 off the next order. How do I show that?", "typed the wrong amount on what we owe the electrician, not paid yet"]
    values: []
  - markdown: |
      # Pay suppliers in a batch
      Under Purchases > Awaiting payment, tick the bills and select Pay. Each supplier needs a sort code and account number on their record. Choose Pay by bank to authorise the batch in online banking, or download a payment file. A batch holds up to 120 bills, and bills for the same supplier are combined. Tick Send remittance advice to email each supplier a list of what the payment covers.
    asked: ["End of month I make about 40 separate transfers to vendors. Can I do them in one hit?", "supplier keeps ringing to ask which of their invoices my payment was for, can they get a breakdown automatically"]
    values: [["What's the most bills I can pay at once?", "120"]]
  - markdown: |
      # Approve bills in the mobile app
      Tap Purchases > To approve and open a bill to see its lines and the original document. Tap Approve, or tap Reject and add a reason. Turn on More > Notifications > Approvals to be told when a bill is waiting. Approval does not send any money, and batch payments must be started on the web. Employee claims are listed separately under Expenses.
    asked: ["I'm away all week with no laptop and the bookkeeper needs my OK on some supplier invoices", "if i hit the green tick on a vendor bill on my phone does that pay them"]
    values: []
  - markdown: |
      # Troubleshoot failed supplier payments
      Open Purchases > Payments and select the failed batch.

      ## Payee name mismatch
      The name must be the one on the supplier's bank account, which may differ from their trading name. Confirm it with them and update their record.

      ## Limit exceeded
      Your bank applies its own daily limit. Ask the bank to raise it, or pay over several days.

      ## Awaiting second signatory
      Accounts with two signatories need both approvals at the bank before midnight. Otherwise the batch expires and the bills return to Awaiting payment.
    asked: ["Trying to pay our cleaner's company and it keeps saying the name doesn't match. The account number is right!", "I authorised yesterday's vendor payments, my co-director didn't get round to hers, and now they all show as owing again"]
    values: []
  - markdown: |
      # Feature request: international supplier payments
      You can record a bill in another currency, but Tallybrook can only send sterling payments to UK accounts. IBAN, SEPA and SWIFT transfers are not supported. Pay through your bank or a currency provider, then select Record payment on the bill and enter the sterling amount that left your account. Vote on the Ideas board to receive updates.
    asked: ["Can I send euros to our factory in Portugal from here?", "vendor gave me an iban and theres only a box for sort code"]
    values: []
  - markdown: |
      # VAT overview
      Tallybrook calculates VAT from your invoices, bills, expenses and reconciled bank lines. Under Tax > VAT you can choose a scheme, manage rates, review a return, file it and correct earlier errors. The software is recognised for Making Tax Digital, so no bridging software is needed.

      ## Your running total
      The top of the page estimates what you owe for the current period: VAT on sales minus VAT on purchases. The estimate changes as you add transactions. Filing is included in every plan at no extra charge.
    asked: ["are you MTD compliant or do i need something else on top", "Quarter isn't over yet but I'd like a rough idea how much VAT to put aside"]
    values: []
  - markdown: |
      # Set up VAT
      Open Settings > Tax and switch on VAT registered.

      1. Enter your VAT number and effective registration date.
      2. Choose Standard, Cash or Flat Rate accounting. With Cash, VAT is due when you are paid, not when you invoice.
      3. Choose your return frequency.
      4. Select Connect to HMRC and sign in with your Government Gateway ID.

      New invoices then include a VAT column and your number. Transactions dated before registration are unchanged.
    asked: ["We've just gone over the threshold and got our number through. How do I start adding the 20%?", "I only want to hand over VAT once customers have actually paid me. Where do I pick that?"]
    values: []
  - markdown: |
      # Edit VAT rates on items and contacts
      Each line takes its VAT rate from the item, then the contact, then the category. Open any of these and change Default VAT rate, or override the rate on a single line. Available rates include Standard, Reduced, Zero-rated, Exempt and Reverse charge. Use the Amounts are menu to say whether prices include or exclude VAT. New defaults do not alter existing transactions.
    asked: ["We sell kids' clothes and it keeps slapping 20% on them", "I type 120 meaning all-in and it turns it into 144. My prices already have the tax in"]
    values: []
  - markdown: |
      # File a VAT return
      Reconcile the period, then open Tax > VAT and select the return. Select any box to see its transactions. When you are satisfied, tick the declaration and select Submit to HMRC. The receipt reference is saved under Filed returns. You must file even if there was no activity. Submitting does not pay the tax: pay HMRC separately or set up a Direct Debit with them.
    asked: ["Sent off the quarter last night. Does the money go to the taxman automatically now?", "didnt trade at all for 3 months, do i still have to send the vat thing"]
    values: []
  - markdown: |
      # Correct a filed VAT return
      A filed return cannot be reopened or submitted again. Enter missed transactions with their real dates, and Tallybrook includes them in the next return under Late items. For other errors, select Add adjustment on the current return and give a reason. If the net error exceeds £10,000, check with your accountant whether it must be reported to HMRC separately.
    asked: ["Found a stack of purchase receipts from last quarter after I'd already sent it off. Have I lost the VAT on those?", "submitted vat with wrong figures can i unsend"]
    values: []
  - markdown: |
      # Troubleshoot VAT submission errors
      ## Client or agent not authorised
      The Government Gateway ID does not belong to this VAT number. Disconnect under Settings > Tax and reconnect with the ID used for VAT, which may differ from your PAYE one.

      ## Authority expired
      The HMRC connection lasts 18 months. Select Reconnect and submit again.

      ## No open obligation
      Your period dates differ from HMRC's. Select Refresh periods.

      ## Duplicate submission
      HMRC already has this return, possibly from your previous software. Select Mark as filed.
    asked: ["VAT is due TONIGHT and it keeps telling me I'm not authorised. Same gateway login works fine for wages", "hmrc bounced my quarter, something about no obligation??"]
    values: [["How long does the link to HMRC stay valid?", "18 months"]]
  - markdown: |
      # Feature request: group VAT and EU One Stop Shop returns
      Tallybrook files one UK VAT return per organisation. It cannot combine several companies into a group return or submit One Stop Shop returns for EU consumer sales. As a workaround, export the VAT detail from each organisation and file with specialist software or the relevant authority's portal. Both requests are open on the Ideas board.
    asked: ["Our three companies share one VAT number. Can you send a single submission for the lot?", "i sell ebooks to people in france and germany, can i do the OSS filing here"]
    values: []
  - markdown: |
      # Payroll overview
      Payroll calculates wages, income tax, National Insurance, student loan and pension deductions. You add employees, prepare and approve a pay run, and Tallybrook reports it to HMRC, publishes payslips and posts the totals to your accounts.

      ## Who does what
      The Full Payment Submission is sent automatically on approval, so you do not report it separately. Wages are not transferred automatically: download the bank file or pay staff yourself. The amount due to HMRC appears under Payroll > Liabilities. Corrections, leavers and time off are also managed from Payroll.
    asked: ["Do I have to tell HMRC myself each time I do the wages or do you?", "If I use you for salaries, does the cash actually leave my bank on its own?"]
    values: []
  - markdown: |
      # Set up payroll
      Open Payroll > Get started. You need your employer PAYE reference and Accounts Office reference.

      ## Pay schedules
      Add a weekly, fortnightly, four-weekly or monthly schedule and its first payday. You can run several schedules side by side.

      ## Switching during the tax year
      Enter each employee's year-to-date pay and deductions from your previous provider before the first run. Keep their existing payroll IDs so that HMRC does not create duplicate employments.
    asked: ["Our bureau has done wages since April and we want to bring it in house in October. Can we move mid year?", "warehouse gets paid every friday, office at month end. possible?"]
    values: []
  - markdown: |
      # Add an employee or process a leaver
      ## Starters
      Select Payroll > Employees > Add and enter their address, National Insurance number, salary and start date. Copy the tax details from their P45. If they have none, complete the starter checklist and we select a tax code.

      ## Leavers
      Open the employee and select End employment before their final pay run. Enter the last working day. Salary is prorated, and their P45 is produced when the run is approved. Former employees are archived and cannot be deleted.
    asked: ["New girl starts Monday, it's her first ever job so no paperwork from a previous employer. What do I put?", "dave quit. how do i take him off the wages and get his form"]
    values: []
  - markdown: |
      # Prepare a pay run
      Open Payroll > Pay runs and select the next period. Regular salaries are filled in, along with approved time off and expense claims. Select an employee to enter hours, or choose Add pay item for overtime, commission or a bonus. These items apply to this run only. Select Skip to omit someone who did not work. Review the totals, then select Approve on or before payday.
    asked: ["want to give everyone an extra £200 for christmas, just this once", "One of my casuals had no shifts this month. How do I leave him out without sacking him?"]
    values: []
  - markdown: |
      # Edit an approved pay run
      You can reopen the most recent pay run by selecting Options > Revert to draft. Make the change and approve it again; we send a corrected submission to HMRC and replace the payslips. Older runs cannot be reopened, so add a Prior period adjustment to the next run. If an employee is owed money before then, create an Off-cycle run. Reverting does not recall bank transfers.
    asked: ["Finalised the wages an hour ago and just realised I forgot Priya's overtime. Help", "turns out we underpaid someone three months back and she cant wait till next payday"]
    values: []
  - markdown: |
      # Payslips in the mobile app
      Employees use the separate Tallybrook Me app, signing in with the invitation sent by their employer. Tap Pay to view payslips, or Documents for a P60. Tap the download icon to save a PDF. Payslips appear on payday, even if the run was approved earlier. Former employees keep access for 15 months after leaving. Pay runs cannot be prepared or approved in the app.
    asked: ["My employer uses you. Mortgage broker wants my last three wage slips, where do I get them?", "left my job in june, can i still get at my end of year tax summary"]
    values: [["How long can ex-staff still see their payslips?", "15 months"]]
  - markdown: |
      # Troubleshoot unexpected net pay
      Open the payslip and select Show calculation.

      ## Tax changed
      We apply tax code notices from HMRC automatically. Codes BR and 0T give no tax-free allowance. If the code is wrong, the employee must contact HMRC; overpaid tax is normally returned in a later run.

      ## A new deduction appeared
      The employee may have been enrolled in the pension or crossed the student loan threshold.

      ## Gross pay is lower
      Check for unpaid leave or a start date part-way through the period.
    asked: ["Same salary as always but Tom took home £210 less this month and he's furious. I didn't touch anything", "why is our new guy being taxed on every penny"]
    values: []
  - markdown: |
      # Payroll pricing and limits
      Payroll is an add-on to any plan. It costs £7 per month plus £1.50 for each person paid in that month. A person is counted once however many pay runs include them, and people who receive no pay are not counted. Time off and the Tallybrook Me app are included. One organisation can pay up to 250 employees. The charge appears on your next subscription invoice.
    asked: ["Will it cost me four times as much if I pay staff weekly rather than monthly?", "we're seasonal, am i charged for the summer lot over winter when they earn nothing"]
    values: [["What's the largest headcount your payroll handles?", "250"]]
  - markdown: |
      # Time off overview
      Time off tracks holiday, sickness and unpaid leave for everyone on your payroll. You define policies, employees send requests from Tallybrook Me, and approved absences flow into the next pay run. Administrators can adjust balances at any time.

      ## Team calendar
      Payroll > Time off > Calendar shows who is away on each day and highlights overlaps. Managers see the type of absence. Colleagues see only "Away", never the reason. Select Subscribe to show the calendar in Outlook or Google Calendar.
    asked: ["is there one screen showing who's off in august", "Can the rest of the team tell that I was off ill rather than on holiday?"]
    values: []
  - markdown: |
      # Set up a holiday policy
      Open Settings > Time off > New policy and choose when the leave year starts.

      ## Entitlement
      Choose Fixed to grant the full allowance at the start of the year, prorated for part-time staff. For irregular hours, choose Accrued, which earns leave at 12.07% of hours worked. Specify whether bank holidays are included.

      ## Carry-over
      Enter the maximum number of unused days that move to the next year and when they expire. Then assign the policy to employees.
    asked: ["My bar staff are zero hours. How do I get their holiday to build up with the shifts they do?", "want to let people roll 5 days into next year but no more"]
    values: [["At what percentage does leave build up for irregular hours?", "12.07%"]]
  - markdown: |
      # Edit booked leave or adjust a balance
      Administrators can open Payroll > Employees and select the person's Time off tab. Select a booking to change its dates or cancel it; the days return to the balance. If it was in an approved pay run, any difference is applied to the next run. To add or remove days for one person without changing the policy, select Adjust balance and enter the amount and a reason.
    asked: ["Sam worked the weekend so I promised him an extra day off. How do I give it to just him?", "I okayed a week for one of my staff but her trip fell through and she came in. She wants the days back"]
    values: []
  - markdown: |
      # Request time off in the mobile app
      In Tallybrook Me, tap Time off to see your remaining allowance. Tap Request, choose the type and dates, and select Morning or Afternoon for a half day. Your manager is notified, and you get a notification when they decide. You can withdraw a request while it is Pending. After approval, ask your payroll administrator to change it.
    asked: ["need friday afternoon off, how do i ask my boss on this thing", "I'm an employee, where on my phone do I see how many days I have left?"]
    values: []
  - markdown: |
      # Record sickness and parental leave
      Open the employee's Time off tab and select Add absence.

      ## Sickness
      Enter the first and last day of illness. We check eligibility and add Statutory Sick Pay to the pay run. If you pay full salary during illness, tick Top up to normal pay.

      ## Maternity, paternity and adoption
      Enter the expected date and the start of leave. Statutory pay is scheduled from average earnings, and the amount you can recover is deducted from your HMRC liability. Holiday continues to accrue.
    asked: ["Our receptionist is having a baby in May, first time I've dealt with this. What do I do about her wages?", "chef's been off with flu for 2 weeks, does it work out what i owe him"]
    values: []
  - markdown: |
      # Troubleshoot holiday balances
      ## Too many days deducted
      Bookings use the employee's working pattern, which defaults to Monday to Friday. Correct it under Employment > Working pattern and select Recalculate.

      ## Balance is zero
      Check that a policy is assigned. Accrued leave is added only after a pay run is approved.

      ## Balance is lower than expected
      Future bookings are deducted as soon as they are approved. Carried-over days may also have expired. Select Balance history to see every change.
    asked: ["Jo only works Mon-Wed but her week in Spain took 5 days off her total", "new starter has been here 3 weeks and still shows no holiday at all, is it broken"]
    values: []
  - markdown: |
      # Feature request: rotas and clocking in
      Tallybrook does not schedule shifts or record when employees arrive and leave. The team calendar shows absences only, and Tallybrook Me has no time clock. If you use a separate scheduling product, take the total hours from it and enter them in the pay run. You can vote for this request on the Ideas board.
    asked: ["Staff already book holidays on their phones, can they punch in and out there too?", "where do i plan who's on earlies and lates next week"]
    values: []
  - markdown: |
      # Reports overview
      Open Reports to run, customise, export or schedule a report. Summary versions are available in the mobile app.

      ## Choose a report
      - Profit and Loss: income minus costs over a period.
      - Balance Sheet: what the business owns and owes on a date.
      - Aged Receivables: unpaid customer invoices, grouped by how late they are.
      - Sales by Customer: revenue ranked by customer.
      - Trial Balance: the balance of every account, usually requested at year end.

      Select any figure to see the transactions behind it.
    asked: ["which one tells me if i actually made any money last year", "I want a list of who owes me and how long they've been dragging it out"]
    values: []
  - markdown: |
      # Set up tracking categories for reports
      Tracking categories divide your results by location, department or project. Open Settings > Tracking, name a category and add its options. You can have 3 active categories. Choose an option on each invoice, bill or expense line, and set a default for each employee's wages. Then run Profit and Loss and select Columns > By tracking category. Lines without an option appear as Unassigned.
    asked: ["We've two cafes under one company and I can't tell which one is losing money", "can i tag costs and sales by department"]
    values: []
  - markdown: |
      # Edit a report layout
      Open a report and select Customise. Under Columns, choose monthly or quarterly totals, or add a comparison with the previous year. Under Rows, drag accounts into groups, add subtotals and hide zero balances. Select Save as custom to reuse the layout, and choose whether other users can see it. Layout changes do not affect your chart of accounts or transactions.
    asked: ["I want this year next to last year, side by side", "my P&L is 4 pages, mostly lines with 0.00. can i tidy it and keep it that way"]
    values: []
  - markdown: |
      # Export and schedule reports
      Select Export on any report and choose PDF, Excel or CSV. If an Excel export shows zeros, select Enable editing so that its formulas are calculated. To email a report regularly, select Schedule, choose weekly or monthly and enter the recipients. They receive an attachment and do not need a Tallybrook login. Schedules stop if the user who created them is removed.
    asked: ["Our investor wants the numbers on the 5th of every month but I don't want him inside the system", "get profit figures into a spreadsheet"]
    values: []
  - markdown: |
      # Reports in the mobile app
      Tap Insights for summaries of profit, cash and unpaid invoices. Tap the period to switch between month, quarter and year, or turn your phone sideways to show a chart. To see a figure without opening the app, add the Tallybrook widget to your home screen. The Balance Sheet, custom layouts and tracking filters are available only in a browser.
    asked: ["I saved my own version of the P&L on the computer and can't find it anywhere on my iPhone", "can i have this months profit showing on my phones home screen"]
    values: []
  - markdown: |
      # Troubleshoot report totals
      ## Profit differs from cash
      Reports use the accrual basis by default, so invoices count as income before they are paid. Switch Basis to Cash to count only payments. Loan repayments, drawings and equipment purchases reduce your bank balance but are not costs in Profit and Loss.

      ## Income is doubled
      A deposit was probably categorised as a new sale instead of being matched to its invoice. Undo that reconciliation and match it.

      ## Two people see different totals
      Compare the date range, basis and tracking filters.
    asked: ["It reckons I made 30k profit. I have 4k in the bank. How can that be right?", "Turnover is showing about twice what we really sold. Bank's all ticked off and there are no repeats in the feed."]
    values: []
  - markdown: |
      # Feature request: consolidated reports
      Each report covers one organisation. Tallybrook cannot combine the results of several companies or eliminate transactions between them, even when they have the same owner. As a workaround, use the same account codes in each organisation, export each Trial Balance and add them together in a spreadsheet. This request is under review on the Ideas board.
    asked: ["I have a holding company and two subsidiaries with you. Can I see one profit figure across all three?", "group level balance sheet possible?"]
    values: []
  - markdown: |
      # Account and subscription overview
      Your login is personal, while each business is a separate organisation with its own books, users and subscription. Under Settings you can invite users, change roles, manage sign-in security, change plan or cancel.

      ## Several businesses
      One login can belong to any number of organisations. Select the business name at the top left to switch, or choose Add organisation to start another. Contacts, bank feeds and payroll are never shared between them. Each organisation has one owner, who is responsible for billing.
    asked: ["Starting a side business. Do I need a second email address to keep its books apart?", "how do i flip between my two companies"]
    values: []
  - markdown: |
      # Set up users and roles
      Open Settings > Users > Invite, enter an email address and choose a role.

      ## Roles
      - Administrator: everything except billing.
      - Adviser: all accounts, journals and VAT filing, for your accountant.
      - Sales only: invoices and customers, without banking or reports.
      - Read only: view without editing.

      Salaries are hidden from every role unless you also tick Payroll access. Invitations expire after 14 days; select Resend to issue a new one.
    asked: ["I want my assistant to bill customers but not see the bank or what anyone earns", "accountant's asking to get into my books, do i just give her my password?"]
    values: [["How long is an invite good for?", "14 days"]]
  - markdown: |
      # Remove a user or transfer ownership
      ## Remove a user
      Under Settings > Users, select the person and choose Remove. They are signed out on every device immediately. Everything they entered is kept with their name. This does not end their employment in payroll.

      ## Transfer ownership
      The owner selects an administrator and chooses Make owner. The new owner must accept and enter a payment card. The previous owner remains an administrator until removed.
    asked: ["Fell out with our bookkeeper and need her locked out today. Will her work disappear?", "ive sold the business, how do i hand the whole account to the buyer"]
    values: []
  - markdown: |
      # Sign-in security in the mobile app
      Open More > Security and switch on Biometric unlock to use your face or fingerprint instead of a password. Set a six-digit PIN as a fallback, and use Auto-lock to choose how soon the app locks when idle. These settings apply to this device only. If a phone is lost, sign in on the web and select Profile > Devices > Sign out.
    asked: ["face id?", "Left my phone in a taxi and it's logged in to all our finances. Can I kick it off from my laptop?"]
    values: []
  - markdown: |
      # Troubleshoot signing in
      ## Forgotten password
      Select Forgot password on the sign-in page and follow the emailed link. Five failed attempts lock the login for 20 minutes.

      ## Verification code rejected
      Set your phone's date and time to automatic, then try the next code.

      ## No authenticator
      Select Try another way and enter a recovery code. If you have none, select Recover account and upload photo identification. Other users in your organisation cannot reset two-step verification for you.
    asked: ["Got a new phone and the six digit thingy didn't come across. Wages are due today and I can't get in", "typed my pasword wrong too many times now im blocked"]
    values: [["How long does the lockout last after wrong passwords?", "20 minutes"]]
  - markdown: |
      # Plans, prices and user limits
      Prices are per organisation and exclude VAT.

      - Starter: £14 per month, with one user.
      - Growth: £29 per month, with five users.
      - Complete: £48 per month, with unlimited users and multiple currencies.

      Advisers and employees who use only Tallybrook Me do not count as users. Payroll is charged separately. Paying annually saves 15%. Change plan under Settings > Subscription: upgrades start immediately and are prorated, while downgrades start at the next renewal.
    asked: ["Does my accountant use up one of our seats?", "any cheaper if i pay for the year up front"]
    values: []
  - markdown: |
      # Cancel your subscription
      The owner can select Settings > Subscription > Cancel. You keep full access until the end of the paid period, and unused time is not refunded. Bank feeds, recurring invoices and payroll submissions then stop. Your books stay available read-only for a year before they are deleted, and you can reactivate during that time. Select Export all data to download your transactions and attachments.
    asked: ["I'm retiring and winding the company up. If I stop paying, can I still look at old records if the taxman asks?", "done with this, moving to another provider. how do i stop you charging me"]
    values: []
unanswerable:
  - "Can I send an invoice in French to a client in Lyon?"
  - "Customer accepted my quote. How do I turn it into a bill without typing it again?"
  - "A client has gone bust and will never pay. How do I write off what he owes?"
  - "can you print and post invoices for my older customers who dont do email"
  - "Can customers spread the cost with Klarna?"
  - "I'd like people to be able to leave a tip when they pay by card"
  - "What name shows on my customer's card statement? One of them didn't recognise us."
  - "Can I put a pay button on my own website, without an invoice?"
  - "does the feed bring in pictures of the cheques i paid in"
  - "Can I change the order my bank accounts are listed in?"
  - "I've built about 60 bank rules in one company. Can I copy them over to my other one?"
  - "are there keyboard shortcuts for the matching screen, my wrist is killing me"
  - "Do you issue prepaid cards for staff spending?"
  - "I bought materials for a job and want to charge them on to the client with 10% on top. How?"
  - "Once I've photographed a receipt am I legally allowed to bin the paper?"
  - "how do i record giving an employee a cash float before a trip"
  - "Same supplier is in there twice with slightly different spellings. Can I combine them?"
  - "Only half of my purchase order turned up. How do I mark the rest as still to come?"
  - "need to take CIS off my subcontractors bills, where is that"
  - "We sell second hand cars. Do you handle the margin scheme?"
  - "Filed three weeks ago and HMRC owes us. When does the VAT repayment arrive?"
  - "what's the fine if my vat goes in two days late"
  - "A court has ordered us to take money from an employee's wages. How do I set that up?"
  - "How do I report a company car on a P11D?"
  - "can an employee have her pay split between two bank accounts"
  - "Which pension providers do you send contributions to? We're with Nest."
  - "Can I block everyone from booking holiday in the week before Christmas?"
  - "one of my team has jury service, do i have to pay him"
  - "Can I enter a budget and see how we're doing against it?"
  - "bank wants a 12 month cash forecast for a loan, can you produce one"
  - "How does our margin compare with other businesses in the same trade?"
  - "Can we log in with our company Microsoft accounts?"
  - "we're a registered charity, any discount"
  - "You've taken this month's subscription TWICE. I want one back."
  - "Which country are our books stored in?"
