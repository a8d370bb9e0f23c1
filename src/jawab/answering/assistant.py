"""The public entry point: loads a workspace's models and defines the pipeline from a message to its reply."""

import asyncio
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from threadpoolctl import threadpool_limits
from tokenizers import Tokenizer

from jawab.answering.analysis import MessageAnalysis
from jawab.answering.answerer import CandidatePool
from jawab.answering.documents.answerer import DocumentAnswerer
from jawab.answering.edit_overlay import EditOverlay
from jawab.answering.manifest import ModelManifest
from jawab.answering.registry import load_answerers
from jawab.answering.reply_builder import apply_candidate, build_reply
from jawab.answering.reply_policy import MAX_CANDIDATE_COUNT
from jawab.answering.responses import Responses
from jawab.answering.retrieval.background import Background
from jawab.answering.retrieval.matcher import Query
from jawab.answering.router import Route, Router
from jawab.answering.routing_cache import ROUTING_CACHE_SIZE, RoutingCache
from jawab.answering.stages import (
    Pipeline,
    Stage,
    is_long_message,
    long_message_executor,
    run_pipeline,
    run_pipeline_async,
    select_next_stage,
)
from jawab.answering.topic import parse_topic
from jawab.core.entry import Entry
from jawab.core.reply import Candidate, Reply
from jawab.core.workspace import Workspace
from jawab.nlp.encoders import Encoders
from jawab.nlp.keyboard_layouts import correct_keyboard_layout
from jawab.nlp.language_detection import detect_language
from jawab.nlp.pretrained import MAX_TOKENS, load_pretrained_model


class Assistant:
    """Answers messages from a workspace's last trained models and its latest console edits. Thread-safe.

    >>> Assistant("my-bot").ask("Como troco a senha do Wi-Fi?").text
    """

    def __init__(self, workspace: str | Path = ".") -> None:
        self.workspace = Workspace.open(workspace)
        self.manifest = ModelManifest.load_required(self.workspace.models_directory)
        self.manifest.verify_files(self.workspace.models_directory)
        # The matrix products are small, and idle BLAS threads would spin on the core that the encoders need.
        threadpool_limits(1, "blas")
        artifact_directories = self.manifest.get_artifact_directories(self.workspace.models_directory)
        self.responses = Responses.load(artifact_directories["bot"])
        self.encoders = Encoders(self.manifest.encoders)
        self.encoders.load_models()
        tokenizer = load_pretrained_model(self.manifest.encoders[0]).get_tokenizer(MAX_TOKENS)
        self._get_corrected_text = lru_cache(ROUTING_CACHE_SIZE)(partial(_correct_text, tokenizer))
        self.background = Background.load(artifact_directories["router"])
        self._router = Router.load(artifact_directories["router"])
        self._routing_cache = RoutingCache(self._router, self.encoders)
        self._answerers = load_answerers(artifact_directories, self.encoders, self.background)
        self.edit_overlay = EditOverlay(
            self.workspace, self.manifest, self.encoders, self.background, on_change=self._routing_cache.clear
        )
        self.edit_overlay.reload_state()

    @property
    def entries(self) -> list[Entry]:
        return self.edit_overlay.state.entries

    @property
    def documents(self) -> DocumentAnswerer | None:
        answerer = self._answerers["document"]
        return answerer if isinstance(answerer, DocumentAnswerer) else None

    @property
    def common_questions(self) -> dict[str, list[str]]:
        """The titles of the entries with the most phrasings, by language."""
        return self.edit_overlay.state.common_questions

    @property
    def domains(self) -> list[str]:
        document_domains = self.documents.index.domains if self.documents else ()
        return sorted(filter(None, {entry.domain for entry in self.entries}.union(document_domains)))

    @property
    def intents(self) -> list[str | None]:
        return [label.name for label in self._router.labels if label.kind == "intent"]

    def detect_language(self, text: str, *, previous: str | None = None) -> str:
        """Return the language of `text`. If it is undetermined, return `previous` or the workspace's default."""
        settings = self.workspace.settings
        default_language = settings.language or self.manifest.language
        text = self._get_corrected_text(text[: settings.max_message_length])
        return detect_language(text, previous=previous, default=default_language)

    def route_message(self, text: str) -> Route | None:
        """Return None if `text` is blank or exceeds `max_message_length`. The encoding is cached for `ask`."""
        if len(text) > self.workspace.settings.max_message_length:
            return None
        routed = self._routing_cache.get_or_compute(self._get_corrected_text(text), self.edit_overlay.state.faq)
        return routed.route if routed else None

    def ask(
        self,
        text: str,
        *,
        previous_language: str | None = None,
        topic: str | None = None,
        rules: bool = True,
        internal: bool = False,
    ) -> Reply:
        """Return the reply to `text`.

        In a conversation, pass the previous reply's `language` and `topic` as `previous_language` and `topic`. With
        `rules=False`, no intent is left to a Rasa rule. `internal=True` is for staff: it adds data/docs/internal/.
        """
        return run_pipeline(self._build_pipeline(text, previous_language, topic, rules=rules, internal=internal))

    async def ask_async(self, text: str, *, previous_language: str | None, topic: str | None) -> Reply:
        """Return the reply of `ask(..., rules=False)`, with the blocking stages run in worker threads."""
        pipeline = self._build_pipeline(text, previous_language, topic, rules=False, internal=False)
        if is_long_message(text):
            return await asyncio.get_running_loop().run_in_executor(long_message_executor, run_pipeline, pipeline)
        return await run_pipeline_async(pipeline)

    def find_nearest_entries(self, text: str, language: str) -> list[Candidate]:
        """Return the best FAQ candidates for `text`, without reranking or the reply policy."""
        faq = self.edit_overlay.state.faq
        if not faq or not (routed := self._routing_cache.get_or_compute(self._get_corrected_text(text), faq)):
            return []
        match = faq.match_query(Query(routed.message, language, routed.route.faq_domain_probabilities))
        return match.candidates[:MAX_CANDIDATE_COUNT]

    def is_served(self, candidate: dict[str, Any]) -> bool:
        """Return whether the entry or document of an earlier reply's `candidate` is still in use."""
        if candidate["kind"] == "faq":
            return any(entry.answer == candidate["answer"] for entry in self.entries)
        if candidate["kind"] != "document":
            return True
        path = candidate["source"]["file"]
        is_indexed = self.documents is not None and path in self.documents.index.public_paths
        return is_indexed and path not in self.edit_overlay.state.removed_files

    def build_reply_from_candidate(self, candidate: Candidate, reply: Reply) -> Reply:
        """Return `reply` with `candidate` as its answer, as when a customer selects that suggestion."""
        return apply_candidate(reply, candidate, self.responses)

    def _build_pipeline(
        self, text: str, previous_language: str | None, topic: str | None, *, rules: bool, internal: bool
    ) -> Pipeline[Reply]:
        """Yield the stages for `text` and return its reply. The code between the stages must not block."""
        if self.edit_overlay.is_poll_due:
            yield Stage("poll_edits", self.edit_overlay.poll_if_due, is_blocking=True)
        state = self.edit_overlay.state  # one snapshot for all stages
        settings = self.workspace.settings
        language = self.detect_language(text, previous=previous_language)
        if len(text) > settings.max_message_length:
            response = self.responses.render_response("too_long", language, limit=settings.max_message_length)
            return self._prepend_notices(Reply(kind="none", text=response, language=language))

        text = self._get_corrected_text(text)
        routed = self._routing_cache.get_cached(text)
        if routed is None:
            encode_message = partial(self._routing_cache.get_or_compute, text, state.faq)
            routed = yield Stage("encode_message", encode_message, is_blocking=True)
        if routed is None:
            response = self.responses.render_response("unknown", language)
            return self._prepend_notices(Reply(kind="none", text=response, language=language))

        message, route = routed
        answerers = [answerer for answerer in (self._answerers | {"faq": state.faq}).values() if answerer]
        analysis = MessageAnalysis(
            text=text,
            message=message,
            language=language,
            route=route,
            settings=settings,
            faq_match=state.faq.match_query(Query(message, language, route.faq_domain_probabilities))
            if state.faq
            else None,
            topic=parse_topic(topic),
            rule_intents=self.responses.rule_intents if rules else (),
            include_internal=internal,
            removed_files=state.removed_files,
            is_language_known=previous_language is not None,
            default_language=settings.language or self.manifest.language,
        )

        pool = CandidatePool()
        stage = select_next_stage(answerers, analysis, pool)
        while stage:
            pool = yield stage
            stage = select_next_stage(answerers, analysis, pool, after=stage.name)
        return self._prepend_notices(build_reply(analysis, pool, self.responses))

    def _prepend_notices(self, reply: Reply) -> Reply:
        if reply.kind in ("smalltalk", "handoff"):
            return reply
        return replace(reply, text=self.edit_overlay.render_notices(reply.domain, reply.language) + reply.text)


def _correct_text(tokenizer: Tokenizer, text: str) -> str:
    """Remove lone surrogates, which no tokenizer accepts, and convert a wrong keyboard layout."""
    return correct_keyboard_layout(text.encode(errors="ignore").decode(), tokenizer)
