"""Indexing a labelled corpus, and labelling the shortlists that the answerers compute for its messages."""

import random
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from jawab.answering.documents.answerer import DocumentAnswerer, build_reading_features
from jawab.answering.documents.index import DocumentIndex, SearchScope
from jawab.answering.documents.value_questions import build_value_inputs
from jawab.answering.faq.answerer import RERANK_MAX_CONFIDENCE, RERANK_MIN_CONFIDENCE
from jawab.answering.faq.incremental_index import IncrementalIndexer
from jawab.answering.message import Message
from jawab.answering.retrieval.background import Background
from jawab.answering.retrieval.matcher import Query, Shortlist
from jawab.answering.retrieval.scoring import Features, Scorer
from jawab.core.entry import Entry
from jawab.core.settings import Settings
from jawab.core.workspace import Workspace
from jawab.nlp.follow_ups import is_possible_follow_up
from jawab.nlp.greetings import strip_greeting_and_closing
from jawab.nlp.normalization import contains_phrase, fold_text, normalize_text
from jawab.nlp.pretrained import compute_export_name
from jawab.training.documents.build import DOCUMENTS_DIRECTORY, build_documents
from model_training.corpora import Corpus, LabelledMessage
from model_training.default_encoders import load_default_encoders
from model_training.metrics import compute_word_f1

RERANKED_FRACTION = 0.4
"""The fraction of the uncertain FAQ matches that is reranked, which is the slowest step."""
CORRECT_SPAN_MIN_F1 = 0.5


class Sample(NamedTuple):
    corpus_name: str
    group: str
    stage: str
    message: LabelledMessage
    features: Features
    row_groups: np.ndarray
    is_correct: np.ndarray
    """Whether each row answers the message."""
    credits: np.ndarray
    """The target of each row's confidence: whether its item, or its span, is correct."""
    value_inputs: np.ndarray | None = None


class FaqSampler:
    def __init__(self, corpus: Corpus, entries: list[Entry]) -> None:
        self._corpus = corpus
        reranker = compute_export_name(str(Settings().reranker))
        indexer = IncrementalIndexer(None, load_default_encoders(), _load_background(), reranker=reranker)
        answerer = indexer.build_answerer(entries)
        assert answerer
        self._answerer = answerer
        self._queries = _build_queries(corpus)

    def generate_samples(self, scorers: dict[str, Scorer], *, all_stages: bool) -> Iterator[Sample]:
        answerer = self._answerer
        answerer.matcher.scorers = scorers
        rng = random.Random(self._corpus.name)
        titles = {entry.title for entry in answerer.entries}
        for message, query in zip(self._corpus.messages, self._queries, strict=True):
            is_follow_up = is_possible_follow_up(query.message.folded_text, query.language)
            is_drawn = rng.random() < RERANKED_FRACTION
            if message.previous_question is None:
                shortlist = answerer.match_query(query).shortlist
                yield self._label_shortlist(shortlist, message)
                is_uncertain = RERANK_MIN_CONFIDENCE < shortlist.probabilities.confidences.max() < RERANK_MAX_CONFIDENCE
                if all_stages and is_drawn and is_uncertain:
                    yield self._label_shortlist(answerer.rerank_shortlist(query, shortlist), message)
            elif all_stages and message.previous_question in titles and is_follow_up:
                yield self._label_shortlist(answerer.retrieve_follow_up(query, message.previous_question), message)

    def _label_shortlist(self, shortlist: Shortlist, message: LabelledMessage) -> Sample:
        entries = self._answerer.entries
        is_correct = np.array([entries[item].questions[0] == message.expected for item in shortlist.items])
        return _build_sample(self._corpus, message, shortlist, is_correct)


class DocumentSampler:
    def __init__(self, corpus: Corpus, files: dict[str, str], output_directory: Path) -> None:
        self._corpus = corpus
        (output_directory / DOCUMENTS_DIRECTORY).mkdir(parents=True)
        cache_keys = {output_directory / DOCUMENTS_DIRECTORY / name: name for name in files}
        for path, name in cache_keys.items():
            path.write_text(files[name], "utf-8")
        build_documents(Workspace(output_directory, Settings()), cache_keys, load_default_encoders(), output_directory)
        self._answerer = DocumentAnswerer(DocumentIndex(output_directory, _load_background()))
        self._queries = _build_queries(corpus)

    def generate_samples(self, scorers: dict[str, Scorer], *, all_stages: bool) -> Iterator[Sample]:
        matcher = self._answerer.matcher
        matcher.scorers = scorers
        for message, query in zip(self._corpus.messages, self._queries, strict=True):
            shortlist = matcher.retrieve_shortlist(query, self._answerer.index.get_hidden_mask(SearchScope()))
            assert shortlist
            yield self._label_shortlist(shortlist, message)
            if all_stages and (not message.is_off_topic or shortlist.on_topic > 0.1):
                yield from self._read_shortlist(query, shortlist, message)

    def _read_shortlist(self, query: Query, shortlist: Shortlist, message: LabelledMessage) -> Iterator[Sample]:
        answerer = self._answerer
        readings = answerer.read_shortlist(strip_greeting_and_closing(message.text), shortlist)
        features = build_reading_features(list(readings.values()))
        reranked = answerer.matcher.rescore_shortlist(shortlist, "reranked", features)
        value_inputs = build_value_inputs(query, reranked, readings[reranked.passages[0]])
        yield self._label_shortlist(reranked, message)._replace(value_inputs=value_inputs)
        if message.asks_for_value is False:
            return
        spans = answerer.matcher.rescore_shortlist(shortlist, "span", features)
        sample = self._label_shortlist(spans, message)
        is_span_correct = [
            any(compute_word_f1(readings[index].span, value) >= CORRECT_SPAN_MIN_F1 for value in message.excerpts)
            for index in spans.passages
        ]
        yield sample._replace(row_groups=spans.passages, credits=1.0 * (sample.is_correct & is_span_correct))

    def _label_shortlist(self, shortlist: Shortlist, message: LabelledMessage) -> Sample:
        index = self._answerer.index
        is_correct = [
            index.get_file(passage_index).name == f"{DOCUMENTS_DIRECTORY}/{message.expected}"
            and (not message.excerpts or _contains_excerpt(index.get_passage(passage_index).text, message))
            for passage_index in shortlist.passages
        ]
        return _build_sample(self._corpus, message, shortlist, np.array(is_correct))


def create_sampler(corpus: Corpus, output_directory: Path) -> FaqSampler | DocumentSampler:
    if isinstance(corpus.content, dict):
        return DocumentSampler(corpus, corpus.content, output_directory)
    return FaqSampler(corpus, corpus.content)


def _build_sample(corpus: Corpus, message: LabelledMessage, shortlist: Shortlist, is_correct: np.ndarray) -> Sample:
    credits = np.isin(shortlist.items, shortlist.items[is_correct]).astype(float)
    return Sample(
        corpus.name, corpus.group, shortlist.stage, message, shortlist.features, shortlist.items, is_correct, credits
    )


def _build_queries(corpus: Corpus) -> list[Query]:
    texts = [strip_greeting_and_closing(normalize_text(message.text)) for message in corpus.messages]
    encodings = load_default_encoders().encode_texts(texts)
    return [
        Query(Message(text, fold_text(text), encoding), corpus.language, {})
        for text, encoding in zip(texts, encodings, strict=True)
    ]


def _contains_excerpt(text: str, message: LabelledMessage) -> bool:
    return any(contains_phrase(fold_text(text), fold_text(excerpt)) for excerpt in message.excerpts)


@cache
def _load_background() -> Background:
    return Background.encode_messages(load_default_encoders())
