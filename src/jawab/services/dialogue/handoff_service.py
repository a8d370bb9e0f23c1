"""Handing a conversation to an agent, and back. While an agent holds it, its messages are stored and Rasa sees none."""

import asyncio
import logging
import time

import aiohttp
from sqlalchemy import Engine

from jawab.answering.provider import AssistantProvider
from jawab.core.business_hours import is_within_business_hours
from jawab.core.errors import JawabError
from jawab.core.settings import get_environment_variable
from jawab.services.dialogue.engine import DialogueEngine
from jawab.services.dialogue.turn_service import TurnService
from jawab.storage.accounts import AccountRepository
from jawab.storage.conversation_ids import get_channel_name
from jawab.storage.events import BotMessageEvent, UserMessageEvent
from jawab.storage.handoffs import Handoff, HandoffRepository

AGENT_TIMEOUT_FACTOR = 3
"""An agent who leaves a customer's message unanswered for this multiple of `handoff_minutes` loses the conversation."""
MISSED_REQUEST_RETENTION_SECONDS = 7 * 24 * 3600
AFTER_HOURS_RENEWAL_SECONDS = 3600
"""Outside business hours, a repeated request renews a missed one only after this long."""
POLL_INTERVAL_SECONDS = 1
RETRY_DELAY_SECONDS = 30
WEBHOOK_TIMEOUT_SECONDS = 10


class HandoffService:
    def __init__(
        self, provider: AssistantProvider, turns: TurnService, engine: DialogueEngine, database: Engine
    ) -> None:
        self.handoffs = HandoffRepository(database)
        self._provider = provider
        self._settings = provider.workspace.settings
        self._turns = turns
        self._engine = engine
        self._accounts = AccountRepository(database)
        self._webhook_url = get_environment_variable("HANDOFF_WEBHOOK")
        if self._webhook_url and not self._webhook_url.startswith(("http://", "https://")):
            raise JawabError("JAWAB_HANDOFF_WEBHOOK must be an http(s) URL, such as https://example.com/hook.")

    def request_agent(self, conversation_id: str, channel: str | None, language: str) -> str:
        """Queue the conversation, and return the name of the response that tells the customer what happens next."""
        can_push = self._engine.channels.get(channel or "", True)
        if not can_push or not self._accounts.list_accounts():
            return "handoff"
        hours = self._settings.business_hours
        is_staffed = not hours or is_within_business_hours(hours, self._settings.to_local_datetime(time.time()))
        existing = self.handoffs.find_handoff(conversation_id)
        is_renewable = (
            existing
            and existing.state == "missed"
            and (is_staffed or time.time() - existing.asked_at > AFTER_HOURS_RENEWAL_SECONDS)
        )
        if not existing or is_renewable:
            self._turns.conversations.append_events(conversation_id, [])  # in its first turn, it has no row yet
            self.handoffs.create_handoff(conversation_id, "waiting" if is_staffed else "missed", language=language)
        return "calling" if is_staffed else "after_hours"

    async def claim_conversation(self, conversation_id: str, agent: str) -> None:
        async with self._turns.lock_conversation(conversation_id):
            handoff = await asyncio.to_thread(self.handoffs.find_handoff, conversation_id)
            if not handoff:
                raise JawabError("This customer is not waiting for a person.")
            if handoff.state == "claimed" and handoff.agent != agent:
                raise JawabError("Another agent has this conversation.")
            if handoff.state != "claimed":
                await self._update_handoff(handoff, "agent_joined", state="claimed", agent=agent, notified=True)

    async def send_agent_reply(self, conversation_id: str, agent: str, text: str) -> None:
        async with self._turns.lock_conversation(conversation_id):
            handoff = await asyncio.to_thread(self.handoffs.find_handoff, conversation_id)
            if not handoff or (handoff.state, handoff.agent) != ("claimed", agent):
                raise JawabError("You do not have this conversation, so your message was not sent.")
            await self._send_text(conversation_id, text, agent=agent)

    async def release_conversation(self, conversation_id: str, agent: str | None) -> None:
        """Return the conversation to the bot, or dismiss an unclaimed request. If `agent` is None, any may hold it."""
        async with self._turns.lock_conversation(conversation_id):
            if not (handoff := await asyncio.to_thread(self.handoffs.find_handoff, conversation_id)):
                return
            if handoff.state == "claimed" and agent not in (None, handoff.agent):
                raise JawabError("Another agent has this conversation.")
            await asyncio.to_thread(self.handoffs.delete_handoff, conversation_id)
            if handoff.state != "missed":
                await self._send_response(handoff, "agent_left")

    async def enforce_timeouts(self) -> None:
        """Poll the stored handoffs until cancelled. No deadline is kept in memory, so a restart loses none."""
        while True:
            await asyncio.sleep(POLL_INTERVAL_SECONDS)
            try:
                for handoff in await asyncio.to_thread(self.handoffs.list_handoffs):
                    await self._apply_timeout(handoff)
            except Exception:
                logging.exception("Checking the handoffs' timeouts failed. Retrying in %d s.", RETRY_DELAY_SECONDS)
                await asyncio.sleep(RETRY_DELAY_SECONDS)

    async def send_notifications(self) -> None:
        """Call JAWAB_HANDOFF_WEBHOOK for each new request, until cancelled. The call identifies no customer."""
        while self._webhook_url:
            await asyncio.sleep(POLL_INTERVAL_SECONDS)
            try:
                for handoff in await asyncio.to_thread(self.handoffs.list_handoffs):
                    if not handoff.notified:
                        await self._post_notification(self._webhook_url, handoff)
                        await asyncio.to_thread(self.handoffs.update_handoff, handoff.conversation, notified=True)
            except Exception as error:  # its message may contain the URL, which is a secret
                cause = getattr(error, "status", type(error).__name__)
                logging.error("JAWAB_HANDOFF_WEBHOOK failed (%s). Trying again in %d s.", cause, RETRY_DELAY_SECONDS)
                await asyncio.sleep(RETRY_DELAY_SECONDS)

    async def _post_notification(self, webhook_url: str, handoff: Handoff) -> None:
        console_url = self._settings.public_url and f"{self._settings.public_url.rstrip('/')}/console/handoffs"
        channel = await self._find_channel(handoff.conversation)
        text = f"A customer asks for a person ({channel}, {handoff.language}). {console_url or ''}".strip()
        body = {"text": text, "channel_name": channel, "language": handoff.language, "url": console_url}
        timeout = aiohttp.ClientTimeout(WEBHOOK_TIMEOUT_SECONDS)
        async with aiohttp.ClientSession(timeout=timeout, raise_for_status=True, trust_env=True) as session:
            await session.post(webhook_url, json=body)

    async def _apply_timeout(self, handoff: Handoff) -> None:
        timeout_seconds = 60 * self._settings.handoff_minutes
        now = time.time()
        if handoff.state == "missed":
            if now - handoff.changed_at > MISSED_REQUEST_RETENTION_SECONDS:
                await self.release_conversation(handoff.conversation, None)
            return
        is_overdue = now - handoff.changed_at > timeout_seconds
        if handoff.state == "claimed":
            messages = await asyncio.to_thread(self._turns.conversations.list_messages, handoff.conversation, limit=20)
            replied_at = max(
                (event.timestamp for event in messages if isinstance(event, BotMessageEvent) and event.agent), default=0
            )
            unanswered = [
                event.timestamp
                for event in messages
                if isinstance(event, UserMessageEvent) and event.timestamp > replied_at
            ]
            waiting_seconds = now - max(unanswered[0], handoff.changed_at) if unanswered else 0
            is_overdue = waiting_seconds > AGENT_TIMEOUT_FACTOR * timeout_seconds
            if not unanswered and now - max(replied_at, handoff.changed_at) > 60 * self._settings.close_minutes:
                await self.release_conversation(handoff.conversation, None)
        if is_overdue:
            async with self._turns.lock_conversation(handoff.conversation):
                if await asyncio.to_thread(self.handoffs.find_handoff, handoff.conversation) == handoff:
                    await self._update_handoff(handoff, "nobody_came", state="missed", agent=None)

    async def _update_handoff(self, handoff: Handoff, response_name: str, **values: object) -> None:
        await asyncio.to_thread(self.handoffs.update_handoff, handoff.conversation, changed_at=time.time(), **values)
        await self._send_response(handoff, response_name)

    async def _send_response(self, handoff: Handoff, response_name: str) -> None:
        text = self._provider.get_assistant().responses.render_response(response_name, handoff.language)
        await self._send_text(handoff.conversation, text)

    async def _send_text(self, conversation_id: str, text: str, *, agent: str | None = None) -> None:
        """A built-in channel delivers from the stored conversation. One of the engine's channels must be called."""
        channel = await self._find_channel(conversation_id)
        if self._engine.channels.get(channel):
            await self._engine.send_message(channel, conversation_id, text)
        await self._turns.push_message(conversation_id, text, agent=agent)

    async def _find_channel(self, conversation_id: str) -> str:
        events = await asyncio.to_thread(
            self._turns.conversations.list_events, conversation_id, kinds=["user"], limit=1
        )
        channels = (event.input_channel for event in events if isinstance(event, UserMessageEvent))
        return next(channels, None) or get_channel_name(conversation_id)
