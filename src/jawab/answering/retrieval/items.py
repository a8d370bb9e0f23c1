"""The items of a search index, and their encoding."""

import zlib
from collections.abc import Iterable, Sequence
from itertools import batched
from typing import NamedTuple, Self

import numpy as np

from jawab.core.entry import Entry
from jawab.core.languages import LANGUAGES
from jawab.core.progress import track_progress
from jawab.ingestion.documents.articles import Article
from jawab.ingestion.headings import is_question_heading
from jawab.nlp.encoders import Encoders
from jawab.nlp.language_detection import detect_language
from jawab.nlp.normalization import fold_text, normalize_text
from jawab.nlp.quantization import quantize_vectors
from jawab.nlp.terms import hash_terms

MAX_SUMMARY_TOKENS = 128
MAX_PASSAGE_TOKENS = 256
ITEMS_PER_BATCH = 64
LANGUAGE_SAMPLE_LENGTH = 400
LANGUAGE_INDEXES = {code: index for index, code in enumerate(LANGUAGES)}


class Item(NamedTuple):
    """The texts of an entry or an article."""

    phrasings: tuple[str, ...]
    past_count: int
    """The number of `phrasings`, at the end, that are past questions."""
    passages: tuple[str, ...]
    """Each starts with the title. The first is also the item's summary."""
    language: str
    is_prose: bool = False
    """Whether it is an article whose title is not a question."""

    @classmethod
    def from_entry(cls, entry: Entry) -> Self:
        return cls(tuple(entry.phrasings), len(entry.past_questions), (entry.title_and_answer,), entry.language)

    @classmethod
    def from_article(cls, article: Article) -> Self:
        language = detect_language(f"{article.title} {article.passages[0].text}"[:LANGUAGE_SAMPLE_LENGTH])
        passages = tuple(passage.context + passage.text for passage in article.passages)
        return cls(tuple(article.phrasings), 0, passages, language, is_prose=not is_question_heading(article.title))


class EncodedItems(NamedTuple):
    """Arrays that depend on no other item, so that they can be cached in parts and concatenated."""

    # One element for each item.
    phrasing_counts: np.ndarray
    past_counts: np.ndarray
    passage_counts: np.ndarray
    languages: np.ndarray
    is_prose: np.ndarray
    summary_vectors: np.ndarray
    """By the last encoder, as are `phrasing_vectors`."""
    # One element for each phrasing.
    phrasing_vectors: np.ndarray
    checksums: np.ndarray
    token_counts: np.ndarray
    # One element for each passage.
    passage_vectors: np.ndarray
    """By the first encoder, since the last is too slow for every passage."""
    term_counts: np.ndarray
    # Concatenated sequences.
    tokens: np.ndarray
    """The verifier's token records of the phrasings."""
    terms: np.ndarray
    """The hashed BM25 terms of the passages."""

    @classmethod
    def concatenate_parts(cls, parts: Iterable[EncodedItems]) -> Self:
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


def compute_checksum(folded_text: str) -> int:
    return zlib.crc32(folded_text.encode())


def encode_items(items: Sequence[Item], encoders: Encoders, *, progress_description: str | None = None) -> EncodedItems:
    """Encode `items` in batches, since the encoders' token states would not all fit in memory."""
    batches = list(batched(items, ITEMS_PER_BATCH, strict=False))
    parts: Iterable[EncodedItems] = (_encode_batch(batch, encoders) for batch in batches)
    if progress_description:
        parts = track_progress(parts, progress_description, total=len(batches))
    return EncodedItems.concatenate_parts(parts)


def _encode_batch(items: Sequence[Item], encoders: Encoders) -> EncodedItems:
    phrasings = [normalize_text(text) for item in items for text in item.phrasings]
    passages = [normalize_text(text) for item in items for text in item.passages]
    summaries = [normalize_text(item.passages[0]) for item in items]
    encodings = encoders.encode_phrasings(phrasings)
    terms = [hash_terms(text) for text in passages]
    return EncodedItems(
        phrasing_counts=np.array([len(item.phrasings) for item in items]),
        past_counts=np.array([item.past_count for item in items]),
        passage_counts=np.array([len(item.passages) for item in items]),
        languages=np.array([LANGUAGE_INDEXES[item.language] for item in items]),
        is_prose=np.array([item.is_prose for item in items]),
        summary_vectors=quantize_vectors(
            encoders.compute_document_vectors(summaries, encoder_index=-1, max_tokens=MAX_SUMMARY_TOKENS)
        ),
        phrasing_vectors=quantize_vectors(np.stack([encoding.vectors[-1] for encoding in encodings])),
        checksums=np.array([compute_checksum(fold_text(text)) for text in phrasings], np.uint32),
        token_counts=np.array([len(encoding.verifier_tokens) for encoding in encodings]),
        passage_vectors=quantize_vectors(
            encoders.compute_document_vectors(passages, encoder_index=0, max_tokens=MAX_PASSAGE_TOKENS)
        ),
        term_counts=np.array(list(map(len, terms))),
        tokens=np.concatenate([encoding.verifier_tokens for encoding in encodings]),
        terms=np.concatenate(terms),
    )
