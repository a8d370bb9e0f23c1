"""Answering from documents: with a section or, for a question that asks for one value, with the reader's span."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, Final, Self

import numpy as np

from jawab.answering.analysis import MessageAnalysis
from jawab.answering.answerer import CandidatePool
from jawab.answering.documents.index import DocumentIndex, SearchScope
from jawab.answering.documents.reader import Reader, Reading, encode_pair
from jawab.answering.documents.value_questions import should_reply_with_span
from jawab.answering.reply_policy import discount_candidates, needs_document_search, select_provisional_reply
from jawab.answering.retrieval.background import Background
from jawab.answering.retrieval.keywords import apply_exact_matches, apply_keyword_matches, is_keyword_message
from jawab.answering.retrieval.matcher import LOGIT_SCALE, Matcher, Query, Shortlist
from jawab.answering.retrieval.scoring import Features, load_scorers
from jawab.core.languages import LANGUAGES
from jawab.core.reply import Candidate, Citation
from jawab.nlp.greetings import strip_greeting_and_closing
from jawab.nlp.inference import reader_executor, reranker_executor
from jawab.nlp.normalization import build_exact_match_key, fold_text
from jawab.nlp.terms import list_terms

MIN_READING_ON_TOPIC = 0.02
"""Below this on-topic probability, no passage is read."""
MIN_TITLE_SIMILARITY = 0.55
"""From this similarity to its title, the reply is an article from its start, if that includes its best passage."""
MIN_PROSE_RELEVANCE_LOGIT = -2.0
"""If the cross-encoder scores every passage lower, an article whose title is no question has half its confidence."""
MIN_COMPETING_TERM_OVERLAP = 0.4
"""A passage with this fraction of the question's BM25 weight is compared with the entry that would answer it."""
MIN_RELEVANCE_MARGIN_LOGITS = 3.0
"""The cross-encoder margin by which that passage must exceed the entry. Otherwise the entry is the answer."""
MAX_INLINE_SEARCH_PASSAGE_COUNT = 2000
"""Up to this index size, one search is fast enough for the event loop."""


class DocumentAnswerer:
    kind: Final = "document"

    def __init__(self, index: DocumentIndex) -> None:
        self.index = index
        self.matcher = Matcher(index.search_index, load_scorers())
        self._reader = Reader()

    @classmethod
    def load(cls, directory: Path, background: Background) -> Self | None:
        """Return None if `directory` has no index, because no document could be parsed."""
        return cls(DocumentIndex(directory, background)) if (directory / "index.json").exists() else None

    def is_needed(self, analysis: MessageAnalysis, previous: CandidatePool) -> bool:
        """Return whether the message is unanswered, or a passage may be more relevant than the answering entry."""
        kind, best = select_provisional_reply(analysis, previous)
        if not (best and kind == "faq" and best.stage not in ("exact", "followed")):
            return needs_document_search(kind, analysis)
        # Most FAQ answers have no competing passage. Checking that here saves them a worker thread.
        is_large = self.index.passage_count > MAX_INLINE_SEARCH_PASSAGE_COUNT
        return is_large or self._find_competing_passage(best, analysis) is not None

    def is_blocking(self, analysis: MessageAnalysis, previous: CandidatePool) -> bool:
        return True

    def find_candidates(self, analysis: MessageAnalysis, previous: CandidatePool) -> CandidatePool:
        """Add the documents' candidates. If one outranks the answering entry, discount the `previous` candidates."""
        question = strip_greeting_and_closing(" ".join(analysis.text.split()))
        kind, best = select_provisional_reply(analysis, previous)
        contested_entry = best if kind == "faq" else None
        if contested_entry and not self._has_more_relevant_passage(contested_entry, analysis, question):
            return previous
        query = Query(analysis.message, analysis.language, {})
        is_hidden = self.index.get_hidden_mask(_build_scope(analysis))
        if not (shortlist := self.matcher.retrieve_shortlist(query, is_hidden)):
            return previous
        candidates = self._build_candidates(query, question, shortlist, is_hidden)
        earlier = previous.candidates
        if contested_entry:
            earlier = discount_candidates(earlier, max(candidates, key=lambda candidate: candidate.confidence))
        return CandidatePool(earlier + candidates, max(previous.on_topic, shortlist.on_topic))

    def read_shortlist(self, question: str, shortlist: Shortlist) -> dict[int, Reading]:
        """Return the readings of the first rows, by passage index. `question` has the message's capitals."""

        def read_passage(passage_index: int) -> Reading:
            passage = self.index.get_passage(passage_index)
            return self._reader.read_passage(question, passage.text, context=passage.context)

        passage_indexes = shortlist.passages[: shortlist.count_rows_to_rerank()].tolist()
        return dict(zip(passage_indexes, reader_executor.map(read_passage, passage_indexes), strict=True))

    def _build_candidates(
        self, query: Query, question: str, shortlist: Shortlist, is_hidden: np.ndarray
    ) -> list[Candidate]:
        """Return a candidate for each article, or for each span."""
        exact_items = self._find_exact_matches(query, is_hidden)
        if shortlist.on_topic >= MIN_READING_ON_TOPIC and not exact_items:
            readings = self.read_shortlist(question, shortlist)
            features = build_reading_features(list(readings.values()))
            reranked = self.matcher.rescore_shortlist(shortlist, "reranked", features)
            spans = self.matcher.rescore_shortlist(shortlist, "span", features, group_equal_spans(readings.values()))
            if should_reply_with_span(query, reranked, spans, readings[reranked.passages[0]]):
                return [
                    self._build_candidate(index, reading=readings[index], **spans.describe_row(row))
                    for row, index in enumerate(spans.passages.tolist())
                ]
            shortlist = _limit_by_relevance(reranked)

        candidates_by_item = {item: self._build_article_candidate(item, confidence=0.0) for item in exact_items}
        for row, item in enumerate(shortlist.items.tolist()):
            if item in candidates_by_item:
                continue
            scores = shortlist.describe_row(row)
            candidate = self._build_candidate(shortlist.passages[row], **scores)
            title_similarity = shortlist.features["dense_question"][row] * (shortlist.nearest_phrasings[row] == 0)
            if title_similarity >= MIN_TITLE_SIMILARITY:
                article = self._build_article_candidate(item, **scores)
                candidate = article if candidate.source["passage"] in article.text else candidate
            candidates_by_item[item] = candidate
        candidates = list(candidates_by_item.values())
        if exact_items:
            candidates = apply_exact_matches(candidates_by_item, exact_items)
        elif is_keyword_message(query.message):
            candidates = apply_keyword_matches(candidates, [other.title for other in candidates], query.message)
        return candidates

    def _find_exact_matches(self, query: Query, is_hidden: np.ndarray) -> list[int]:
        """Return the indexes of the articles whose title is the message: those in `query.language`, if any is."""
        match_key = build_exact_match_key(query.message.normalized_text)
        items = [
            item
            for item in self.matcher.index.find_checksum_matches(query.message.folded_text)
            if not is_hidden[item] and build_exact_match_key(self.index.article_titles[item]) == match_key
        ]
        return self.matcher.prefer_language(items, query.language)

    def _build_article_candidate(self, item: int, **scores: Any) -> Candidate:
        return self._build_candidate(self.matcher.index.passage_starts[item], whole_article=True, **scores)

    def _build_candidate(
        self, passage_index: int, *, reading: Reading | None = None, whole_article: bool = False, **scores: Any
    ) -> Candidate:
        passage, file = self.index.get_passage(passage_index), self.index.get_file(passage_index)
        item = self.matcher.index.passage_items[passage_index]
        title = self.index.article_titles[item]
        if reading and reading.span:
            answer, text = reading.span, reading.sentences
        else:
            answer = text = self.index.build_section_text(passage_index, whole_article=whole_article)
        url = f"{file.url}#{passage.anchor}" if file.url and passage.anchor and "#" not in file.url else file.url
        return Candidate(
            kind=self.kind,
            answer=answer,
            source={"file": file.name, "page": passage.page, "passage": passage.text} | ({"url": url} if url else {}),
            text=text,
            title=title,
            citation=Citation(kind=file.kind, title=passage.title or title, url=url, page=passage.page),
            domain=file.domain,
            language=list(LANGUAGES)[self.matcher.index.languages[item]],
            **scores,
        )

    def _find_competing_passage(self, entry: Candidate, analysis: MessageAnalysis) -> str | None:
        """Return the best passage's text if it matches the message well and has message terms that `entry` lacks."""
        message = analysis.message
        for passage_index, overlap in self.index.search_passages(
            message, count=1, scope=_build_scope(analysis)
        ).items():
            if overlap >= MIN_COMPETING_TERM_OVERLAP:
                passage = self.index.get_passage(passage_index)
                passage_text = passage.context + passage.text
                passage_only_terms = set(list_terms(passage_text)) - set(list_terms(_format_entry(entry)))
                if not passage_only_terms.isdisjoint(list_terms(message.normalized_text)):
                    return passage_text
        return None

    def _has_more_relevant_passage(self, entry: Candidate, analysis: MessageAnalysis, question: str) -> bool:
        if (passage_text := self._find_competing_passage(entry, analysis)) is None:
            return False
        passage_relevance, entry_relevance = reranker_executor.map(
            lambda text: encode_pair(question, text[:2000]).relevance, [passage_text, _format_entry(entry)]
        )
        return passage_relevance - entry_relevance > MIN_RELEVANCE_MARGIN_LOGITS


def build_reading_features(readings: list[Reading]) -> Features:
    return {
        "relevance": np.array([reading.relevance for reading in readings]) / LOGIT_SCALE,
        "answer": np.array([reading.answer_logit for reading in readings]).clip(-10, 10) / LOGIT_SCALE,
        "span": np.array([reading.span_probability for reading in readings]),
    }


def group_equal_spans(readings: Iterable[Reading]) -> np.ndarray:
    """Return an id for each reading's span. Passages that state the same value then add up their shares."""
    return np.array([fold_text(reading.span) for reading in readings])


def _limit_by_relevance(shortlist: Shortlist) -> Shortlist:
    """A message that names a prose article's subject is similar to it, even if no passage answers the message."""
    features = shortlist.features
    if not features["prose"][0] or LOGIT_SCALE * features["relevance"].max() >= MIN_PROSE_RELEVANCE_LOGIT:
        return shortlist
    probabilities = shortlist.probabilities
    return replace(shortlist, probabilities=probabilities._replace(answerable=probabilities.answerable / 2))


def _build_scope(analysis: MessageAnalysis) -> SearchScope:
    return SearchScope(analysis.include_internal, analysis.removed_files)


def _format_entry(entry: Candidate) -> str:
    return f"{entry.title} {entry.answer}"
