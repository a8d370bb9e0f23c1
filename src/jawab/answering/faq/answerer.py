"""FAQ matching: retrieval over all entries, then reranking and follow-up resolution where they may change the reply."""

from collections.abc import Set
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Final, Self

import numpy as np

from jawab.answering.analysis import MessageAnalysis
from jawab.answering.answerer import CandidatePool
from jawab.answering.faq.follow_ups import retrieve_follow_up
from jawab.answering.message import Message
from jawab.answering.reply_policy import select_provisional_reply
from jawab.answering.retrieval.background import Background
from jawab.answering.retrieval.index import SearchIndex
from jawab.answering.retrieval.keywords import apply_exact_matches, apply_keyword_matches, is_keyword_message
from jawab.answering.retrieval.matcher import LOGIT_SCALE, Matcher, Query, Shortlist
from jawab.answering.retrieval.scoring import Scorer, load_scorers
from jawab.answering.topic import FaqTopic, Topic
from jawab.core.entry import Entry, is_generic_answer
from jawab.core.files import read_json
from jawab.core.reply import Candidate, Citation
from jawab.nlp.encoders import Encoders
from jawab.nlp.follow_ups import has_anaphoric_pronoun, is_possible_follow_up, lacks_subject
from jawab.nlp.inference import reranker_executor
from jawab.nlp.normalization import build_exact_match_key, fold_text, normalize_text
from jawab.nlp.pretrained import load_pretrained_model

RERANK_MAX_CONFIDENCE = 0.9
RERANK_MIN_CONFIDENCE = 0.01
"""Outside this range of confidences, the reranker seldom changes the reply."""
MISSING_SUBJECT_FACTOR = 0.6
"""Limits a message such as "is it expensive?" to suggestions, unless the previous turn supplies its subject."""
WELL_COVERED_QUESTION_COUNT = 10
"""Reranking is skipped if both top entries have at least this many questions."""


@dataclass(frozen=True)
class FaqMatch:
    query: Query
    shortlist: Shortlist
    candidates: list[Candidate]
    is_well_covered: bool

    @property
    def is_exact(self) -> bool:
        """Whether the message is one of the entries' questions."""
        return self.candidates[0].stage == "exact"

    @property
    def is_confident(self) -> bool:
        return self.is_exact or self.candidates[0].confidence >= RERANK_MAX_CONFIDENCE

    @property
    def needs_reranking(self) -> bool:
        return not (self.is_confident or self.is_well_covered) and self.candidates[0].confidence > RERANK_MIN_CONFIDENCE

    def needs_follow_up_resolution(self, topic: Topic | None) -> bool:
        if not isinstance(topic, FaqTopic) or self.is_exact:
            return False
        return is_possible_follow_up(self.query.message.folded_text, self.query.language)


class FaqAnswerer:
    kind: Final = "faq"

    def __init__(
        self,
        entries: list[Entry],
        index: SearchIndex,
        encoders: Encoders,
        scorers: dict[str, Scorer],
        *,
        reranker: str | None,
        hidden_indexes: Set[int] = frozenset(),
    ) -> None:
        """`hidden_indexes` are the indexes of the `entries` that were edited or removed after they were indexed."""
        self.entries = entries
        self.matcher = Matcher(index, scorers, [entry.domain for entry in entries])
        self._encoders = encoders
        self._reranker = reranker
        self._is_hidden = np.isin(np.arange(len(entries)), list(hidden_indexes))

    @classmethod
    def load(
        cls, directories: dict[str, Path], encoders: Encoders, background: Background, *, reranker: str | None
    ) -> Self:
        """`directories` are the artifact directories by step name."""
        entries = [Entry(**entry) for entry in read_json(directories["faq"] / "entries.json")]
        index = SearchIndex.load(directories["faq"], background)
        return cls(entries, index, encoders, load_scorers(directories.get("tuning")), reranker=reranker)

    def is_needed(self, analysis: MessageAnalysis, previous: CandidatePool) -> bool:
        return analysis.faq_match is not None

    def is_blocking(self, analysis: MessageAnalysis, previous: CandidatePool) -> bool:
        match = analysis.faq_match
        if match is None or not _is_unanswered(analysis, previous):
            return False
        return match.needs_reranking or match.needs_follow_up_resolution(analysis.topic)

    def find_candidates(self, analysis: MessageAnalysis, previous: CandidatePool) -> CandidatePool:
        """Add the candidates of `analysis.faq_match` before the `previous` ones, so that an entry wins a tie."""
        if (match := analysis.faq_match) is None:
            return previous
        if _is_unanswered(analysis, previous):
            match = self.rerank_and_resolve_follow_up(match, topic=analysis.topic)
        return CandidatePool(match.candidates + previous.candidates, max(previous.on_topic, match.shortlist.on_topic))

    def find_checksum_matches(self, folded_text: str) -> list[int]:
        """Return the indexes of the served entries that have a phrasing with the checksum of `folded_text`."""
        return [index for index in self.matcher.index.find_checksum_matches(folded_text) if not self._is_hidden[index]]

    def match_query(self, query: Query) -> FaqMatch:
        """Match `query` against the index alone, without reranking."""
        shortlist = self.matcher.retrieve_shortlist(query, self._is_hidden)
        assert shortlist, "An FaqAnswerer has at least one entry that is not hidden."
        return self._build_match(query, shortlist)

    def rerank_and_resolve_follow_up(self, match: FaqMatch, *, topic: Topic | None = None) -> FaqMatch:
        """Rerank an uncertain `match`, then match a possible follow-up together with the previous turn's `topic`."""
        query = match.query
        if match.needs_reranking:
            match = self._build_match(query, self.rerank_shortlist(query, match.shortlist))
        if not match.needs_follow_up_resolution(topic):
            return match
        follow_up = self._build_match(query, self.retrieve_follow_up(query, str(topic)))
        is_more_confident = follow_up.candidates[0].confidence > match.candidates[0].confidence
        has_pronoun = has_anaphoric_pronoun(query.message.folded_text, query.language)
        return follow_up if is_more_confident or has_pronoun else match

    def rerank_shortlist(self, query: Query, shortlist: Shortlist) -> Shortlist:
        if self._reranker is None:
            return shortlist
        model = load_pretrained_model(self._reranker)

        def score_row(row: int) -> float:
            entry = self.entries[shortlist.items[row]]
            text = normalize_text(f"{entry.phrasings[shortlist.nearest_phrasings[row]]} {entry.answer}")
            return model.score_pair(query.message.normalized_text, text)

        logits = np.fromiter(reranker_executor.map(score_row, range(shortlist.count_rows_to_rerank())), float)
        return self.matcher.rescore_shortlist(shortlist, "reranked", {"relevance": logits / LOGIT_SCALE})

    def retrieve_follow_up(self, query: Query, previous_title: str) -> Shortlist:
        """Return the shortlist for `query` as a follow-up to the entry with `previous_title`."""
        joined_text = f"{normalize_text(previous_title)} {query.message.normalized_text}"
        joined_query = query._replace(message=Message.encode_text(joined_text, self._encoders))
        previous_items = self.find_checksum_matches(fold_text(previous_title))
        return retrieve_follow_up(self.matcher, query, joined_query, previous_items, self._is_hidden)

    def _build_match(self, query: Query, shortlist: Shortlist) -> FaqMatch:
        candidates_by_item = {
            item: self._build_candidate(item, shortlist.nearest_phrasings[row], **shortlist.describe_row(row))
            for row, item in enumerate(shortlist.items.tolist())
        }
        if exact_items := self._find_exact_matches(query):
            unlisted_candidates = {item: self._build_candidate(item, 0, confidence=0.0) for item in exact_items}
            candidates = apply_exact_matches(unlisted_candidates | candidates_by_item, exact_items)
        else:
            candidates = list(candidates_by_item.values())
        question_counts = [len(self.entries[item].questions) for item in shortlist.items[:2]]
        is_well_covered = min(question_counts) >= WELL_COVERED_QUESTION_COUNT
        is_resolved = exact_items or is_well_covered or shortlist.stage == "followed"
        if is_keyword_message(query.message) and not is_resolved:
            texts = [" ".join(self.entries[item].questions) for item in candidates_by_item]
            candidates = apply_keyword_matches(candidates, texts, query.message)
        if lacks_subject(query.message.folded_text, query.language) and not is_resolved:
            candidates = [replace(other, confidence=MISSING_SUBJECT_FACTOR * other.confidence) for other in candidates]
        return FaqMatch(query, shortlist, sorted(candidates, key=lambda other: -other.confidence), is_well_covered)

    def _find_exact_matches(self, query: Query) -> list[int]:
        """Return the indexes of the entries that have the message as a phrasing.

        Phrasings that were linked in the console take precedence, and past questions come last. Among the
        matches, entries in `query.language` are preferred.
        """
        indexes = self.find_checksum_matches(query.message.folded_text)
        match_key = build_exact_match_key(query.message.normalized_text)
        for field_name in ("linked", "questions", "past_questions"):
            texts_by_index = {index: getattr(self.entries[index], field_name) for index in indexes}
            exact_indexes = [
                index for index, texts in texts_by_index.items() if match_key in map(build_exact_match_key, texts)
            ]
            if exact_indexes:
                break
        return self.matcher.prefer_language(exact_indexes, query.language)

    def _build_candidate(self, entry_index: int, phrasing_index: int, **scores: Any) -> Candidate:
        entry = self.entries[entry_index]
        title = entry.title
        if is_generic_answer(entry.answer) and phrasing_index < len(entry.questions):
            title = " ".join(entry.questions[phrasing_index].split())  # unrelated questions may share such an answer
        return Candidate(
            kind=self.kind,
            answer=entry.answer,
            source=entry.source,
            text=entry.reply_text,
            title=title,
            citation=Citation(kind="faq", title=title),
            domain=entry.domain,
            topic=str(FaqTopic(title)),
            language=entry.language,
            **scores,
        )


def _is_unanswered(analysis: MessageAnalysis, previous: CandidatePool) -> bool:
    """Return whether no intent, small talk or `previous` candidate determines the reply."""
    return select_provisional_reply(analysis, previous)[0] in ("suggestions", "none")
