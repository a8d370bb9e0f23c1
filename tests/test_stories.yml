version: "3.1"

# The demo's test stories, for `rasa test`.
stories:
  - story: A question in Portuguese, between small talk
    steps:
      - user: Bom dia!
        intent: talk_greet
      - action: action_answer
      - user: Como faço para trocar a senha do meu wi-fi?
        intent: ask_question
      - action: action_answer
      - user: Muito obrigada
        intent: talk_thanks
      - action: action_answer

  - story: An outage in Russian, then a person
    steps:
      - user: В Северном районе сейчас есть авария на сети?
        intent: check_outage
      - action: action_check_outage
      - user: Позовите, пожалуйста, оператора
        intent: talk_handoff
      - action: action_answer

  - story: A fact in Arabic
    steps:
      - user: ما هي عاصمة المغرب؟
        intent: ask_question
      - action: action_answer

  - story: A greeting does not hide the question behind it
    steps:
      - user: Hello, how can I pay my bill?
        intent: ask_question
      - action: action_answer
      - user: Is there any outage in my district today?
        intent: check_outage
      - action: action_check_outage
      - user: Bye for now
        intent: talk_goodbye
      - action: action_answer
