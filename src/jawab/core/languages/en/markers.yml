# Model-written. languages/__init__.py describes the keys.
restricted: [draft, drafts, internal, private, confidential, unpublished, staff only, agents only, agent only,
  employees only, do not share, do not publish, do not distribute, not for customers, not public]
withdrawn: [needs approval, awaiting approval,
  archived, archive, disabled, inactive, hidden, obsolete, outdated, deprecated, retired, deleted, removed,
  expired, withdrawn, rejected, pending, review, in progress, wip, todo, not published, not approved, staff, agents,
  employees, restricted]
note: [note, notes, whisper, activity]
adjective_stem: [intern, privat]
marking_filler: [with, customers, externally, this, company,
  for, use, only, strictly, note, notes, comment, document, version, and, is]
"yes": ["yes", "true", "1", t, "y", x, "on", checked]
"no": ["no", "false", "0", f, "n", "off", unchecked, none, "null"]
public_column: [public, published, publish, active, enabled, visible, approved, live, show, customer facing,
  customer visible, visible to customer, visible to customers]
status_column: [status, state, visibility, audience, access, privacy, confidentiality, sensitivity]
type_column: [type, kind, tag, tags, labels, classification, category, domain, topic, section]
alternate: [alternate, alternates, alternative, alternatives, alt, variant, variants, variation, variations, similar,
  other, additional, extra, more, sample, example]
phrasing_column: [phrasing, phrasings, paraphrase, paraphrases, alternates, alternatives, variants, variations,
  variant, variation, utterances, training phrases]
continued: [continued, continuation, cont, cont d, part]
language_tag: [eng]
honorific: [mr, mrs, ms, dr]
chat_placeholder: [file attached,
  This message was deleted, You deleted this message, This message was edited, image omitted, video omitted,
  audio omitted, sticker omitted, document omitted, Missed voice call, Missed video call, Waiting for this message]
secret_password: [password, passwords, passwd, pwd, pw, pass, passcode, passphrase, pin, otp, pasword, passwrd,
  wifi key, wi fi key, network key, security key]
secret_cvv: [cvv, cvv2, cvc, cvc2, ccv, security code, digits on the back, code on the back,
  numbers on the back]
secret_expiry: [exp, expiry, expires, expiration, expiring, valid thru, valid through, valid until, good thru]
secret_account: [account, acct, acc, a c, s c, routing, sort code, sortcode, aba, bsb, checking, savings]
card: [card, visa, mastercard, amex]
assignment: [is, was, to, as, be, it s, its, now, tried, typed, typing, entered, use, using, set]
role_word: [as]
copula: [is, was]
possessive: [my]
conjunction: [and, but, now, or, if, pls, please]
assignment_filler: [now, still, just]
secret_filler: [the, my, a, it, for, of, "on", in, new, old, current, wifi, wi, fi, router, app, login, account, and, i,
  changed, reset, date, number, "no", nr, code, temporary, has, been, will, just, s, still, card]
password_state: [not, wrong, incorrect, invalid, correct, right, expired, too, locked, blocked, required, "no", being,
  lost, forgotten, weak, strong, sent, printed, written, case, at, shown, stored, saved, missing, different, same,
  working, fine, ok, valid, rejected, accepted, log, sign, something, never, always, only, what, an, your, you, our,
  this, that, but, please, again, today, yesterday, anymore, help, needed, compromised, stolen, secure, safe, long,
  short, gone, broken, me, here, there, protected, problem, issue, recovery, change, how, can, where, why, when]
