"""The worker's action endpoint, which runs each action in Jawab's process."""

import json
import logging
from typing import Any

import jsonschema
from rasa.core.actions.action import RemoteAction
from rasa.shared.core.events import deserialise_events
from rasa.utils.endpoints import ClientResponseError, EndpointConfig

from jawab.bot.rpc import RpcPeer

_RESULT_VALIDATOR = jsonschema.Draft202012Validator(RemoteAction.action_response_format_spec())


class RpcActionEndpoint(EndpointConfig):
    """Sends `model_path` in place of the domain, which Jawab has received once for that model."""

    def __init__(self, peer: RpcPeer, model_path: str) -> None:
        super().__init__(url="rpc", enable_selective_domain=True)
        self._peer = peer
        self._model_path = model_path

    async def request(self, *_: Any, **options: Any) -> Any:
        action_call = options["json"]
        result = await self._peer.call("run_action", action_call=action_call, model_path=self._model_path)
        if "error" in result:  # an ActionExecutionRejection, which Rasa expects as an HTTP 400
            raise ClientResponseError(400, "Bad Request", json.dumps(result))
        try:
            _RESULT_VALIDATOR.validate(result)
            deserialise_events(result["events"])
        except Exception:  # Rasa would drop the result and continue the rule
            logging.exception("The action %s returned an event that Rasa cannot apply.", action_call["next_action"])
            return await self._peer.call("report_action_failure", action_call=action_call)
        return result
