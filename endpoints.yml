# For stock `rasa shell` and `rasa run`. `jawab serve` and `jawab shell` run the actions in Jawab's process.
action_endpoint:
  url: http://127.0.0.1:5055/webhook

tracker_store:
  type: jawab.bot.tracker_store.ConversationStore
