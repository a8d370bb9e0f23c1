version: "3.1"

# Add rules for custom intents here, or in any other YAML file under bot/.
rules:
  - rule: Answer a question
    steps:
      - intent: ask_question
      - action: action_answer

  - rule: Listen after an answer, whatever the intent was
    steps:
      - action: action_answer
