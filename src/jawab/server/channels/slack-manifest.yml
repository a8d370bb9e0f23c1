display_information:
  name: Jawab
  description: Answers support questions, and shows its source
features:
  bot_user:
    display_name: Jawab
    always_online: true
  app_home:
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
oauth_config:
  scopes:
    bot: ["app_mentions:read", "chat:write", "im:history"]
settings:
  event_subscriptions:
    bot_events: [app_mention, message.im]
  interactivity:
    is_enabled: true
  socket_mode_enabled: true
