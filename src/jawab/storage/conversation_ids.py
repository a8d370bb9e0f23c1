"""A built-in channel's conversation id is `<channel>:<the channel's own id>`. In a chat app it ends in the user id."""

BUILT_IN_CHANNELS = ("web", "rest", "telegram", "slack")
CHAT_APP_CHANNELS = ("telegram", "slack")


def get_channel_name(conversation_id: str) -> str:
    return conversation_id.partition(":")[0]


def get_chat_user_id(conversation_id: str) -> str | None:
    """Return None unless the conversation is in a chat app, and names its user."""
    is_chat_app = get_channel_name(conversation_id) in CHAT_APP_CHANNELS
    return (is_chat_app and conversation_id.rpartition(":")[2]) or None
