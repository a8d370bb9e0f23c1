# Additional Rasa channels for `jawab serve`, in the format of Rasa's credentials.yml.
# The widget is always enabled. REST, Telegram and Slack are enabled by setting their tokens in the environment.
