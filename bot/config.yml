recipe: default.v1
assistant_id: jawab
language: en  # required by Rasa; the router supports all four languages

pipeline:
  - name: jawab.bot.component.JawabRouter

policies:
  - name: RulePolicy
    core_fallback_action_name: action_answer  # a message that matches no rule goes to the answerers
