version: "3.1"

rules:
  - rule: Report outages
    steps:
      - intent: check_outage
      - action: action_check_outage
