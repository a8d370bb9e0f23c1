"""The names and limits that a workspace's bot/ directory and both processes agree on."""

ANSWER_ACTION = "action_answer"
QUESTION_INTENT = "ask_question"
SMALL_TALK_PREFIX = "talk_"
LANGUAGE_SLOT = "language"
SUGGESTION_PAYLOAD_PREFIX = f'/{QUESTION_INTENT}{{"suggestion"'
CREDENTIALS_PATH = "bot/credentials.yml"
TURN_TIMEOUT_SECONDS = 300
"""Stock Rasa's timeout for one action."""
HOST_PYTHON_VARIABLE = "JAWAB_HOST_PYTHON"
"""The `rasa` launcher sets it to Jawab's own interpreter."""

_RESERVED_INTENTS = ("restart", "back", "session_start")


def get_rasa_intent_name(intent: str) -> str:
    """Prefix `intent` if Rasa treats its name as a command: "restart" would erase the conversation's state."""
    return f"own_{intent}" if intent in _RESERVED_INTENTS else intent
