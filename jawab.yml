# Settings. An environment variable such as JAWAB_ANSWER_ABOVE=0.9 overrides each. The manual lists them all.

# language: pt       # used when the language of a first message cannot be detected
# answer_above: 0.9  # confidence threshold: a higher value gives fewer wrong answers and more suggestions

# Handoff to an agent
# business_hours: Mon-Fri 9:00-18:00, Sat 10:00-14:00
# timezone: Europe/Lisbon

# Widget
# allowed_origins: [https://shop.example]  # origins that may embed the widget
# title: Help desk
# colour: "#0b6b66"
