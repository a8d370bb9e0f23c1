"""`jawab shell`: Rasa's prompt, without the HTTP server that `rasa shell` starts for it."""

import contextlib
import uuid
from collections.abc import Awaitable, Callable

from rasa.core.channels import console
from rasa.core.channels.channel import CollectingOutputChannel, UserMessage
from rasa.shared.utils.cli import print_success

EXIT_COMMAND = "/stop"


async def run_prompt(submit_message: Callable[[UserMessage], Awaitable[None]]) -> None:
    print_success(f"Bot loaded. Type a message and press enter (use '{EXIT_COMMAND}' to exit): ")
    conversation_id = f"shell:{uuid.uuid4().hex}"
    last_reply = None
    with contextlib.suppress(EOFError):
        # The prompt prints `last_reply` itself, so that its buttons become a menu.
        while (text := await console._get_user_input(last_reply)) not in (None, EXIT_COMMAND):
            output = CollectingOutputChannel()
            await submit_message(UserMessage(text, output, conversation_id, input_channel="cmdline"))
            for reply in output.messages[:-1]:
                console._print_bot_output(reply)
            last_reply = output.latest_output()
