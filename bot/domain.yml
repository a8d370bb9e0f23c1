version: "3.1"

# Custom intents need not be listed here: they are read from data/intents/.
intents:
  - ask_question
  - talk_greet
  - talk_goodbye
  - talk_thanks
  - talk_acknowledge
  - talk_about
  - talk_vague
  - talk_handoff

entities:
  - suggestion:
      influence_conversation: false

slots:
  language:  # pt, ru, ar or en, set before each message is handled
    type: text
    influence_conversation: false
    mappings:
      - type: custom

actions:
  - action_answer

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: true
