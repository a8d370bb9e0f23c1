"""Creating the built-in channels that the environment enables."""

from sqlalchemy import Engine

from jawab.answering.provider import AssistantProvider
from jawab.core.errors import JawabError
from jawab.core.settings import get_environment_url, get_environment_variable
from jawab.server.channels.channel import Channel
from jawab.server.channels.rest import RestChannel
from jawab.server.channels.slack import SlackChannel
from jawab.server.channels.telegram import TelegramChannel
from jawab.server.channels.web import WebChannel
from jawab.services.dialogue.turn_service import TurnService
from jawab.storage.delivery_queue import DeliveryQueue
from jawab.storage.ratings import RatingRepository


def create_channels(provider: AssistantProvider, database: Engine, turns: TurnService) -> list[Channel]:
    channels: list[Channel] = [WebChannel(provider, turns, RatingRepository(database))]
    queue = DeliveryQueue(database)
    if get_environment_variable("API_TOKEN"):
        channels.append(RestChannel(turns))
    if token := get_environment_variable("TELEGRAM_TOKEN"):
        api = get_environment_url("TELEGRAM_URL") or "https://api.telegram.org"
        channels.append(
            TelegramChannel(
                turns, queue, token=token, api_url=api, webhook_base_url=get_environment_url("TELEGRAM_WEBHOOK")
            )
        )
    token, app_token, secret = map(
        get_environment_variable, ("SLACK_BOT_TOKEN", "SLACK_APP_TOKEN", "SLACK_SIGNING_SECRET")
    )
    if token and (app_token or secret):
        api = get_environment_url("SLACK_URL") or "https://slack.com/api"
        channels.append(
            SlackChannel(turns, queue, token=token, api_url=api, app_token=app_token, signing_secret=secret)
        )
    elif token or app_token or secret:
        raise JawabError(
            "Slack needs JAWAB_SLACK_BOT_TOKEN, with JAWAB_SLACK_APP_TOKEN for Socket Mode "
            "or JAWAB_SLACK_SIGNING_SECRET for the Events API."
        )
    return channels
