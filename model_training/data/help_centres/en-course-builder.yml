# Model-written and model-labelled: the help centre of Lessonforge, a fictional online course builder.
articles:
  - markdown: |
      # Courses: Building Your Curriculum
      A course consists of sections, and each section contains lessons.

      ## Add content
      1. Open Courses > New course and enter a name.
      2. Select Add section, then Add lesson.
      3. Drag the handle beside a lesson to change its order or move it to another section.

      ## Notes
      A course holds up to 400 lessons. Deleted lessons stay in Curriculum > Trash for 21 days, and restoring one also restores its completion records.
    asked: ["How do I organise my material into modules?", "I'm having trouble moving a lesson to a different section.", "reorder lessons", "Hi, I removed a lesson by accident yesterday while tidying up my outline. It took me hours to write. Is there any way to get it back?"]
    values: [["What's the most lessons one course can have?", "400"]]
  - markdown: |
      # How do I publish or unpublish a course?
      Open the course and switch its status from Draft to Live. The switch is disabled until the course has a price option and at least one finished lesson. Choose Unlisted if only people with the direct link should find it. To check the result first, select Preview as student. Returning a course to Draft stops new sales, but everyone who is already enrolled keeps access.
    asked: ["Can I make a course visible only to people who have the link?", "The Live switch is greyed out and I can't launch.", "make course go live", "Hello, I'd like to take my old photography class off sale. Will the people who already bought it still be able to watch it?"]
    values: []
  - markdown: |
      # Can I copy an existing course?
      Yes. In Courses, open the three-dot menu and select Duplicate. The copy includes lessons, files and quizzes, and is created as a draft. Students, comments and prices are not copied. Large courses take up to 20 minutes, and we email you when the copy is ready. The two courses are independent, so later edits to one do not appear in the other. To reuse a single lesson, select Copy to in its menu.
    asked: ["How can I reuse last year's class as the basis for a new one?", "I edited the original but the duplicate didn't change.", "clone course", "Hi there, I have a welcome lesson that I'd like in all five of my programmes. Can I put just that lesson in the others without rebuilding it?"]
    values: [["How long does duplicating a big course take?", "up to 20 minutes"]]
  - markdown: |
      # Uploading video lessons
      We host and encode your videos, so no other video service is required.

      ## Requirements
      | Property | Accepted |
      |---|---|
      | Format | MP4, MOV, WebM |
      | File size | Up to 6 GB |
      | Resolution | Up to 1440p |

      ## Upload
      Drag the file into a lesson and keep the tab open until the bar is full. If processing fails, export the file again with the H.264 codec. Use Replace to swap in a new recording without losing viewing statistics.
    asked: ["How do I add my recordings to a lesson?", "My file gets to 100% and then says processing failed.", "can i upload mov", "Hello, I re-recorded my intro with a better microphone. I'd like to swap it for the old one but keep the view counts. Can that be done?"]
    values: [["How big can a video file be?", "6 GB"], ["What's the highest video resolution you take?", "1440p"]]
  - markdown: |
      # Troubleshooting video playback
      Use these checks when a student cannot watch a lesson.

      ## Buffering
      Smooth playback needs a connection of 5 Mbps. Ask the student to lower the quality from the gear icon and to pause other downloads.

      ## Black screen
      Ad blockers can stop the player from loading. Try a private window with extensions turned off.

      ## Error V403
      An office firewall or VPN is blocking the stream. The student's IT team must allow stream.lessonforge.example.
    asked: ["Why do my videos keep freezing for some learners?", "A student only sees a black box where the player should be.", "V403", "Good morning, one of our corporate customers can watch everything at home but nothing plays on their office network. What should I tell their IT department?"]
    values: [["What internet speed do students need to watch?", "5 Mbps"]]
  - markdown: |
      # How do I add captions?
      Select the video, open Captions and choose Generate. Automatic captions are available in 17 languages. You can also upload your own SRT or VTT file, one for each language. To fix a misspelled name or adjust timing, select Edit beside the track. Turn on Show transcript to display the full text under the player; students can click any sentence to jump to that moment in the video.
    asked: ["Can I put subtitles on my videos for deaf learners?", "The automatic subtitles keep spelling my name wrong.", "upload srt", "Hi, several of my students prefer reading to listening. Is it possible to show everything I say as text below the video? Thanks, Owen"]
    values: [["How many languages do auto subtitles cover?", "17"]]
  - markdown: |
      # Attaching downloadable files
      Add worksheets, slides or audio to any lesson with the Attachment block. Each file may be up to 250 MB. PDFs open in a built-in viewer; clear Allow download if students should read them without saving a copy. Turn on Stamp to print the buyer's email address on every page, which discourages sharing. Executable files are rejected, and a directory must be compressed as a ZIP before you attach it.
    asked: ["How do I give students a workbook with a lesson?", "I'm having trouble attaching a whole directory of practice files.", "pdf view only", "Hello, I found my ebook being passed around in a chat group. Could each copy be marked with the details of the person who bought it?"]
    values: [["What's the size limit for a worksheet attachment?", "250 MB"]]
  - markdown: |
      # Assessments: Creating a Quiz
      Quizzes are graded automatically when the student submits them.

      ## Step 1
      Add a Quiz lesson and write single-choice, multiple-choice or true/false questions. You can also import questions from a spreadsheet.

      ## Step 2
      Set the pass mark, which is 70% by default, and the number of attempts. Enable Shuffle to vary the question order.

      ## Notes
      If a student has used every attempt, open the quiz results and select Grant attempt beside their name.
    asked: ["How do I set a multiple choice test?", "A learner failed three times and can't retake the test.", "randomise questions", "Hi, I have about eighty exam questions in Excel and really don't want to type them all again. Is there a quicker way to get them in?"]
    values: [["What's the default passing score?", "70%"]]
  - markdown: |
      # Assessments: Collecting and Grading Assignments
      Assignments let students submit work that you assess yourself.

      ## Set up
      Add an Assignment lesson, write the brief and optionally set a due date. Students can attach up to 5 files. Late work is accepted and labelled Late.

      ## Review submissions
      Open Inbox > Submissions, write your feedback and choose Approve or Request changes. Requesting changes reopens the form so the student can submit again. Submissions are never visible to other students.
    asked: ["How can students hand in homework?", "A student sent the wrong essay and I can't see how to let her resubmit.", "where do i mark submitted work", "Hello, I teach drawing and some people miss the deadline for their weekly piece. Can they still send it afterwards, and will I be able to tell?"]
    values: [["How many files can a student hand in per assignment?", "5"]]
  - markdown: |
      # How do students get a certificate?
      Turn on Certificates in the course settings, pick a design and add your signature. We email a PDF when a student completes every required lesson. Each certificate has a serial number and a verification link that employers can check. The name comes from the student's profile: after correcting it, select Reissue. For training that must be renewed, set an expiry date, and the student is reminded 30 days before it.
    asked: ["Can I award a diploma when someone finishes?", "A graduate's name is misspelled on her certificate.", "proof of completion", "Dear team, an employer has contacted me asking whether a certificate from my first aid course is genuine. How can they confirm it?"]
    values: [["How far ahead are students warned that a certificate expires?", "30 days"]]
  - markdown: |
      # Scheduling content with drip release
      Drip release opens sections over time.

      ## Choose a schedule
      Under Curriculum > Drip, choose Days after enrolment for self-paced courses or Fixed date for a cohort. Sections open at 06:00 in your school's time zone.

      ## What happens to late joiners?
      With fixed dates, they immediately receive every section that has already been released. To exempt one person from the schedule, open their profile and select Release all.
    asked: ["Can I unlock one module each week?", "I'm having trouble letting one student skip the weekly wait.", "drip by date", "Hi, my cohort began two weeks ago on a fixed calendar and somebody has just signed up. Will she see the weeks she missed straight away?"]
    values: [["What time of day do scheduled modules unlock?", "06:00"]]
  - markdown: |
      # Can I make students take lessons in order?
      Yes. In Course settings > Compliance, enable Enforce sequence. The next lesson stays locked until the current one is complete. With Require viewing enabled, students must watch 90% of a video and cannot seek forward on their first viewing. Mark bonus lessons as Optional so that they never block progress. You can also name another course as a prerequisite that must be finished before this one starts.
    asked: ["How do I stop people skipping ahead?", "My bonus lesson is blocking everyone from continuing.", "disable fast forward", "Hello, I run a beginner and an advanced programme. I'd like nobody to start the advanced one until they have finished the first. Is that possible?"]
    values: [["How much of a video must be watched before it counts?", "90%"]]
  - markdown: |
      # Pricing: Subscriptions and Instalments
      Add one or more options under Course > Pricing.

      ## Options
      | Type | How the student pays |
      |---|---|
      | One-time | Once, at checkout |
      | Instalments | Up to 12 monthly payments, then keeps access |
      | Subscription | Monthly or yearly until cancelled |

      ## Changing a price
      A new price applies only to new buyers. Existing subscribers continue at their original rate. The minimum paid price is $3; choose Free to charge nothing.
    asked: ["Can buyers spread the cost over several months?", "I'm having trouble setting my course to one dollar.", "charge monthly membership", "Hi, I'm planning to raise what I charge in March. Will my current members be moved to the higher amount or stay on what they pay now?"]
    values: [["What's the lowest price I can charge?", "$3"], ["What's the maximum number of instalments?", "12"]]
  - markdown: |
      # Pricing: Coupons
      Create a code in Marketing > Coupons and choose a percentage or a fixed amount. You can restrict it to one course, set an end date or limit the number of redemptions. Only one coupon works per order. For subscriptions, choose whether it reduces the first payment or all payments. Select Copy link to share a checkout address with the code already applied. Bulk generate creates up to 2,000 single-use codes.
    asked: ["How do I run a Black Friday discount?", "A buyer can't use two promo codes together.", "link with discount already in it", "Hello, a conference wants to give each attendee a personal code for 30 percent off that only works once. Do I have to create them one by one?"]
    values: [["How many one-off codes can I generate in a batch?", "2,000"]]
  - markdown: |
      # How do I sell several courses together?
      Create a bundle in Products > Bundles, select up to 25 courses and give it its own price. Buyers are enrolled in all of them with one purchase. If you add a course later, previous bundle buyers receive it automatically. Removing a course affects only future buyers. Each course can still be sold separately, and we do not reduce the bundle price for someone who already owns part of it.
    asked: ["Can I offer three classes as one package?", "A customer who owns one of the courses was charged the full package price.", "make a bundle", "Hi, I've just finished a new class and want to include it in my complete collection. Will people who bought the collection last year get it too?"]
    values: [["How many courses fit in a bundle?", "25"]]
  - markdown: |
      # Setting up payouts
      Sales income is transferred to your bank account after identity verification.

      ## Step 1
      Open Settings > Payouts and upload a photo ID. Companies also need a registration document.

      ## Step 2
      Enter a bank account in the same name. Accounts that belong to someone else are rejected.

      ## Schedule
      Payouts are sent every Thursday if your balance is at least $40. Smaller balances carry over. You can edit the bank details on the same page.
    asked: ["How do I get my earnings into my bank?", "I'm having trouble adding my husband's account to receive my sales money.", "change bank details", "Hello, I'm about to start selling through my limited company. Which documents should I have ready so that you can verify us and pay us?"]
    values: [["Which weekday do you pay creators?", "Thursday"], ["What's the minimum balance for a payout?", "$40"]]
  - markdown: |
      # Why is my payout late or lower than expected?
      Open Sales > Balance to see the status of each transfer. Your first payout is held for 14 days while we review the school. Later transfers can be delayed by bank holidays. Processing fees, refunds and affiliate commissions are deducted before we pay you, so the amount differs from gross sales. If a transfer shows Paid but has not arrived, copy its trace ID and ask your bank to locate it.
    asked: ["Why did I receive less than my sales total?", "The dashboard says paid but nothing has reached my bank.", "first payout still on hold", "Hi, I made my very first sales last week and my bank account is verified, but payout day came and went with no money. Is something wrong?"]
    values: [["How long is the first payout held?", "14 days"]]
  - markdown: |
      # Refunding a student
      You decide your own refund policy.

      ## Issue a refund
      1. Find the order in Sales > Transactions.
      2. Select Refund and enter the full or a partial amount.
      3. Choose whether the student keeps access.

      ## Notes
      Orders can be refunded for 120 days after purchase. The money always returns to the original payment method and usually appears within 10 business days. The processing fee from the original sale is not returned to you.
    asked: ["How do I give a buyer their money back?", "A student wants the refund on a different card and I can't find that option.", "partial refund", "Hello, I'd like to return a friend's payment as a gesture but let her carry on with the course. Will refunding remove her automatically?"]
    values: [["How long after a sale can I still refund it?", "120 days"]]
  - markdown: |
      # Handling chargebacks
      A chargeback occurs when a buyer disputes a payment with their bank. We withhold the amount, suspend the enrolment and charge a $18 dispute fee. You have 9 days to respond in Sales > Disputes. Useful evidence includes login history, lesson activity and the terms the buyer accepted. The bank makes the final decision; if you win, the amount and the fee are returned. A payment cannot be refunded while its dispute is open.
    asked: ["How can I contest a payment that a buyer reported to their bank?", "The refund button is disabled on a disputed order.", "got a chargeback help", "Hi, somebody watched my entire course and then told their card company it was fraud. What kind of proof should I send to get the money back?"]
    values: [["What's the fee for a disputed payment?", "$18"], ["How long do I have to answer a dispute?", "9 days"]]
  - markdown: |
      # Sales tax and receipts FAQ
      ## Do you collect VAT for me?
      Yes. We calculate VAT from the buyer's location and remit it to the tax authority.

      ## Can my prices include tax?
      Yes. Turn on Inclusive pricing in Settings > Tax, and the checkout total will match the advertised price.

      ## Can business buyers enter a VAT number?
      Yes, by selecting Buying for a company at checkout. A valid number applies the reverse charge.

      ## Where do students find receipts?
      Under My account > Purchases. They can edit the billing address on a receipt for 60 days.

      ## Do you handle my income tax?
      No. Download the annual earnings statement in Settings > Tax and give it to your accountant.
    asked: ["Do I have to file VAT myself for European buyers?", "Checkout shows more than my advertised price because tax is added on top.", "student needs receipt", "Hello, my accountant has asked for a summary of everything I earned through my school last year for my tax return. Where can I get one?"]
    values: [["How long can a buyer change the address on a receipt?", "60 days"]]
  - markdown: |
      # Students: Manual and Bulk Enrolment
      Manual enrolment gives access without going through checkout.

      ## One student
      Open Students > Add, enter a name and email address, and select the courses.

      ## Many students
      Upload a CSV with name and email columns, up to 3,000 rows at a time. Existing accounts are matched by email and are not duplicated. Clear Send welcome email if you are migrating from another platform and prefer to notify people later.
    asked: ["How do I give someone access who paid me in cash?", "I'm having trouble getting my spreadsheet of learners into the school.", "add student by hand", "Hi, I'm moving 900 people over from my old platform this weekend, but I don't want them to get any notification until Monday. Can I add them silently?"]
    values: [["How many students can I import in one file?", "3,000"]]
  - markdown: |
      # Students: Ending or Extending Access
      Enrolments last indefinitely unless you set an access duration in the course settings. Students get a warning email 7 days before their access ends. To give someone more time, open their profile and edit the expiry date. To remove them immediately, select Unenrol. This does not return any payment. Their progress is retained, so they resume at the same lesson if they enrol again later.
    asked: ["Can I limit a course to six months per buyer?", "I'm having trouble removing someone from a class.", "kick student out", "Hello, one of my learners was in hospital and her time ran out before she finished. I'd like to give her another month. Will she lose what she did?"]
    values: [["How much notice do students get before access runs out?", "7 days"]]
  - markdown: |
      # Why can't my student log in?
      First check that they are using your school's address, because student accounts do not work on the Lessonforge home page.

      ## Forgotten password
      Open their profile and select Send reset link. The link is valid for 2 hours.

      ## Mistyped email
      If they made a typo at checkout, correct the address in their profile and send the link again.

      ## Too many devices
      An account can be active on 3 devices. Select End all sessions to clear them.
    asked: ["How do I reset a learner's password?", "A buyer typed gmial instead of gmail and can't get into her account.", "student device limit error", "Hi, a customer says she's trying to sign in on your main website and it tells her no account exists, although I can see her in my list. What's going on?"]
    values: [["How many devices can one student use?", "3"]]
  - markdown: |
      # How do I track student progress?
      Open Reports > Progress and choose a course. The table shows each student's completion percentage and last visit, and refreshes every 15 minutes. Filter by Not started to find people who have never opened a lesson. The Drop-off chart shows the lesson at which most students stop. Select Export to download the table as a CSV. To let someone start over, select Reset progress in their row; this cannot be undone.
    asked: ["Can I see which lesson makes people give up?", "I can't work out who has actually finished my course.", "export completion data", "Hello, a returning student would like to do the whole programme again from zero, with all her ticks cleared. Can I do that for her?"]
    values: [["How often does the progress report update?", "every 15 minutes"]]
  - markdown: |
      # Community and comments FAQ
      ## How do I turn on discussions?
      Enable Comments in the course settings. You can disable them for individual lessons.

      ## Can I approve comments first?
      Yes. Choose Hold for review, and new posts wait in your moderation queue.

      ## Can students edit what they wrote?
      Yes, for 25 minutes after posting. They can delete their own posts at any time.

      ## How do I deal with a disruptive member?
      Select Mute beside their name. They can still study but cannot post.

      ## Can I keep a post at the top?
      Select Pin in its menu. Each lesson can have one pinned post.
    asked: ["How can learners ask questions under a lesson?", "One member keeps posting rude remarks and I need it to stop.", "pin a comment", "Hi, my course is for teenagers, so I need to read every message before the rest of the group can see it. Do you have a setting for that?"]
    values: [["How long can students edit a comment?", "25 minutes"]]
  - markdown: |
      # Connecting a custom domain
      Replace your default school address with a domain that you own.

      ## Step 1
      Enter the hostname in Site > Domain. We do not sell domains.

      ## Step 2
      At your registrar, add a CNAME record that points to schools.lessonforge.example. DNS changes can take 48 hours.

      ## Notes
      We issue the SSL certificate automatically. If browsers show a security warning, turn off your DNS provider's proxy and select Verify again. Links to the old address redirect to the new one.
    asked: ["Can my school live at my own web address?", "Visitors get a not secure warning since I changed the URL.", "dns setup", "Hello, I'm about to switch to learn.mybrand.example, but I've shared the old link in dozens of newsletters. Will those links stop working?"]
    values: [["What should the CNAME point to?", "schools.lessonforge.example"]]
  - markdown: |
      # Designing your sales page
      Every course has a page that describes it to potential buyers. Open Site > Pages to edit it.

      ## Blocks
      Add a banner, instructor biography, testimonials or a course outline. Banner images look best at 1920 x 800 pixels. Use the phone icon to check the mobile layout.

      ## Search and sharing
      Under SEO, set the title and description that search engines display and the image used on social networks. Changes appear after you select Update page.
    asked: ["How do I add testimonials to my landing page?", "The wrong picture shows up when I share my course on Facebook.", "edit google description", "Hi, the page that advertises my class looks rather bare. I'd like a big header picture and a few lines about myself. Where do I change it?"]
    values: [["What size should the banner picture be?", "1920 x 800 pixels"]]
  - markdown: |
      # Running an affiliate programme
      Affiliates earn a commission for buyers they refer. Invite them in Marketing > Affiliates and set a percentage for each person. Every affiliate receives a tracking link and a dashboard of their clicks and earnings. A purchase is credited if it occurs within 45 days of the click, in the same browser. When a buyer clicks several links, the most recent one wins. You can attribute a missed sale manually from the order page.
    asked: ["Can I reward bloggers for sending me customers?", "My partner referred a buyer but got no commission.", "referral links", "Hello, two of my promoters both claim the same sale because the customer clicked on both their links. How do you decide who is credited?"]
    values: [["How long does the affiliate tracking last after a click?", "45 days"]]
  - markdown: |
      # Billing: Changing Your Lessonforge Plan
      Only the school owner can change plans, in Settings > Billing.

      ## Plans
      | Plan | Monthly price | Live courses |
      |---|---|---|
      | Launch | $32 | 3 |
      | Studio | $84 | 20 |
      | Academy | $190 | Unlimited |

      ## When does a change apply?
      Upgrades apply immediately, with credit for the unused days. Downgrades apply at the next renewal, and you must first reduce your live courses to the new limit. Paying yearly saves two months.
    asked: ["How do I move to a tier that allows more courses?", "It won't let me drop down to Launch.", "switch my plan to yearly", "Hi, I renewed Launch only ten days ago but already need Studio. If I move up today, do I lose the money I've just paid?"]
    values: [["How much is Studio per month?", "$84"]]
  - markdown: |
      # What happens if I cancel my Lessonforge subscription?
      Select Cancel subscription in Settings > Billing. Your school stays online until the paid period ends. After that, students lose access and their recurring payments stop. We keep your content for 6 months, and subscribing again restores it. Download your original videos before leaving. For a temporary break, choose Pause instead: it costs $9 per month and keeps existing students learning while new sales are disabled.
    asked: ["Will my learners still get in if I stop paying you?", "I'm having trouble finding where to close my school.", "cancel my acct", "Hello, I'm going on maternity leave and won't be selling for a while. Is there a cheaper way to keep things running for current students until I return?"]
    values: [["What does pausing my school cost?", "$9 per month"]]
unanswerable:
  - "Can I upload SCORM packages?"
  - "How do I schedule a live Zoom class?"
  - "is there a student app for iphone"
  - "Do you integrate with Mailchimp?"
  - "Where do I get an API key?"
  - "Hi, I'd like my assistant to have her own admin login with limited rights. How do I add her?"
  - "Can students earn badges and see a leaderboard?"
  - "Do you support SAML single sign-on?"
  - "How do I book one-to-one coaching calls with learners?"
  - "Can you send me a signed data processing agreement?"
  - "I want to ship a printed book with each purchase."
  - "Can I run a blog on my school site?"
  - "Can I put a countdown timer on a quiz?"
  - "Do assignments get checked for plagiarism?"
  - "Can my payouts be sent in bitcoin?"
  - "nonprofit discount on Studio?"
  - "How do I merge two student accounts?"
  - "Hello, a customer wants to buy my course as a gift for her sister. How does she do that?"
  - "Can you dub my videos into Spanish automatically?"
  - "How do I add a Meta pixel to the checkout?"
  - "Are your certificates accredited for university credit?"
  - "Can students cast lessons to a TV?"
  - "How do I email people who abandoned checkout?"
  - "Can students send each other private messages?"
  - "Can I show prices in each buyer's local currency?"
