"""The inbox: unresolved customer questions, and draft entries mined from chat logs."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sqlalchemy import Engine

from jawab.answering.assistant import Assistant
from jawab.core.entry import compute_content_hash
from jawab.core.errors import JawabError
from jawab.core.files import read_json
from jawab.ingestion.chat_logs.mining import ANONYMOUS_PREFIX, MinedPair
from jawab.nlp.clustering import cluster_vectors
from jawab.nlp.greetings import build_message_key, strip_greeting_and_closing
from jawab.nlp.markers import compile_markers
from jawab.nlp.normalization import fold_text, normalize_text
from jawab.nlp.pii import MASK_PATTERN
from jawab.services.curation.editor import Editor, EntryInput
from jawab.storage.edits import EditRepository
from jawab.storage.turn_summaries import InboxTurn, TurnSummaryRepository

MIN_GROUP_SIMILARITY = 0.85
"""The first encoder's minimum cosine of two questions in one group."""
MAX_PRECOMPUTED_VECTORS = 200
"""The number of new phrasings that one background run encodes."""
MIN_IDENTIFIED_CUSTOMERS = 2
"""The number of customers who must have received a reply for it to be approved in bulk."""
MIN_ANONYMOUS_CUSTOMERS = 3
"""Higher, because two anonymous conversations may belong to one customer."""
BULK_APPROVAL_REJECTION_MESSAGE = (
    "Too few customers received this reply for bulk approval. Review it, and approve it individually."
)


class Phrasing(NamedTuple):
    """The turns whose messages have the same normalized text."""

    id: str
    turns: list[InboxTurn]

    @property
    def text(self) -> str:
        return self.turns[0].text


@dataclass(frozen=True)
class QuestionGroup:
    phrasings: list[Phrasing]
    """Similar phrasings, the most frequent first."""

    @property
    def turns(self) -> list[InboxTurn]:
        return [turn for phrasing in self.phrasings for turn in phrasing.turns]

    def count_answers(self, *, helpful: bool) -> Counter[str]:
        """Count the answers that customers selected among suggestions, or with `helpful=False` rated as unhelpful."""
        return Counter(turn.answer for turn in self.turns if turn.answer and (turn.helpful is not False) == helpful)


class Draft(NamedTuple):
    id: str
    pairs: list[MinedPair]
    """The most typical pair first. Its answer is the draft's answer."""

    @property
    def question(self) -> str:
        """The most typical customer phrasing. Only the team sees it."""
        return " ".join(strip_greeting_and_closing(self.pairs[0].question).split())

    @property
    def entry_input(self) -> EntryInput:
        questions = [strip_greeting_and_closing(pair.question) for pair in self.pairs]
        keys = [pair.key for pair in self.pairs]
        return EntryInput(
            [], self.pairs[0].answer, linked=questions[:1], past_questions=questions[1:], resolved_keys=keys
        )

    @property
    def has_masked_pii(self) -> bool:
        """Whether the answer contains a PII mask, so that it must be edited before approval."""
        return bool(MASK_PATTERN.search(self.pairs[0].answer))

    @property
    def is_common(self) -> bool:
        """Whether several customers received this exact reply, so that it holds no data of a single customer."""
        answer = fold_text(self.pairs[0].answer)
        customers = {pair.customer or ANONYMOUS_PREFIX for pair in self.pairs if fold_text(pair.answer) == answer}
        identified_count = sum(not customer.startswith(ANONYMOUS_PREFIX) for customer in customers)
        if identified_count >= MIN_IDENTIFIED_CUSTOMERS:
            return True
        return len(customers) >= MIN_ANONYMOUS_CUSTOMERS and not compile_markers("honorific").search(answer)


def approve_drafts(
    editor: Editor, selected_drafts: list[Draft], *, domain: str | None, in_bulk: bool
) -> tuple[range, list[tuple[Draft, JawabError]]]:
    """Create entries from `selected_drafts`. Return the revision numbers, and each rejected draft with its error."""
    rejections = [
        (draft, JawabError(BULK_APPROVAL_REJECTION_MESSAGE))
        for draft in selected_drafts
        if in_bulk and not draft.is_common
    ]
    accepted = {draft.pairs[0].key: draft for draft in selected_drafts if not in_bulk or draft.is_common}
    revision_numbers = editor.create_entries(
        [draft.entry_input._replace(domain=domain) for draft in accepted.values()],
        on_rejected=lambda entry_input, error: rejections.append((accepted[entry_input.resolved_keys[0]], error)),
    )
    return revision_numbers, rejections


def list_phrasings(engine: Engine) -> dict[str, Phrasing]:
    """Return the unresolved phrasings by id, the most frequent first."""
    summaries = TurnSummaryRepository(engine)
    turns_by_id = defaultdict(list)
    summaries.summarize_new_events()
    for turn in summaries.list_unresolved_turns():
        if message_key := build_message_key(turn.text):
            turns_by_id[compute_content_hash(message_key)].append(turn)
    return {
        phrasing_id: Phrasing(phrasing_id, phrasing_turns)
        for phrasing_id, phrasing_turns in sorted(turns_by_id.items(), key=lambda item: -len(item[1]))
    }


def cluster_phrasings(assistant: Assistant, engine: Engine) -> list[QuestionGroup]:
    """Cluster the unresolved phrasings by similarity, within each language. Return the largest group first."""
    if not (open_phrasings := list(list_phrasings(engine).values())):
        return []
    vectors_by_id = _encode_phrasings(assistant, open_phrasings, max_new_count=len(open_phrasings))
    vectors = np.stack([vectors_by_id[phrasing.id] for phrasing in open_phrasings])
    clusters = cluster_vectors(
        vectors,
        min_similarity=MIN_GROUP_SIMILARITY,
        partition_keys=[phrasing.turns[0].language for phrasing in open_phrasings],
    )
    return sorted(
        (QuestionGroup([open_phrasings[index] for index in indexes]) for indexes in clusters),
        key=lambda question_group: -len(question_group.turns),
    )


def precompute_vectors(assistant: Assistant, engine: Engine) -> None:
    """Encode up to `MAX_PRECOMPUTED_VECTORS` new phrasings, so that the inbox page loads faster."""
    _encode_phrasings(assistant, list(list_phrasings(engine).values()), max_new_count=MAX_PRECOMPUTED_VECTORS)


def _encode_phrasings(
    assistant: Assistant, open_phrasings: list[Phrasing], *, max_new_count: int
) -> dict[str, np.ndarray]:
    """Return vectors by phrasing id, encoding at most `max_new_count`. Other phrasings are evicted from the cache."""
    cache = _get_vector_cache(tuple(assistant.manifest.encoders))
    vectors_by_id = {
        phrasing.id: vector for phrasing in open_phrasings if (vector := cache.get(phrasing.id)) is not None
    }
    if new_phrasings := [phrasing for phrasing in open_phrasings if phrasing.id not in vectors_by_id][:max_new_count]:
        vectors = assistant.encoders.first_encoder.compute_vectors(
            [strip_greeting_and_closing(normalize_text(phrasing.text)) for phrasing in new_phrasings]
        )
        vectors_by_id |= {phrasing.id: vector for phrasing, vector in zip(new_phrasings, vectors, strict=True)}
    cache.clear()
    cache.update(vectors_by_id)
    return vectors_by_id


@lru_cache(maxsize=1)
def _get_vector_cache(_encoder_names: tuple[str, ...]) -> dict[str, np.ndarray]:
    """Return the cache of phrasing vectors. It survives a model reload that keeps the same encoders."""
    return {}


def list_open_drafts(assistant: Assistant, engine: Engine) -> dict[str, Draft]:
    """Return the unresolved drafts by id, the most frequent first.

    A draft is resolved once its first pair is approved or dismissed, even if other pairs have joined it since.
    """
    resolved_keys = EditRepository(engine).list_resolved_keys()
    return {
        draft.id: draft
        for draft in load_drafts(assistant.edit_overlay.content_directory)
        if draft.pairs[0].key not in resolved_keys
    }


@lru_cache(maxsize=1)
def load_drafts(content_directory: Path) -> list[Draft]:
    """Return all drafts in the artifact `content_directory`, including the resolved ones."""
    pair_groups = ([MinedPair(*pair) for pair in pairs] for pairs in read_json(content_directory / "drafts.json"))
    return [Draft(pairs[0].key[:8], pairs) for pairs in pair_groups]
