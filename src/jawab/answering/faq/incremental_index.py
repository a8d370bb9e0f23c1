"""Incremental update of the FAQ index after console edits. Only changed entries are encoded."""

from functools import lru_cache

from jawab.answering.faq.answerer import FaqAnswerer
from jawab.answering.retrieval.background import Background
from jawab.answering.retrieval.index import SearchIndex
from jawab.answering.retrieval.items import EncodedItems, Item, encode_items
from jawab.answering.retrieval.scoring import load_scorers
from jawab.answering.retrieval.segment import Segment, fit_ngrams
from jawab.core.entry import Entry
from jawab.nlp.encoders import Encoders
from jawab.nlp.normalization import fold_text

ENCODED_ENTRY_CACHE_SIZE = 4096


class IncrementalIndexer:
    def __init__(
        self, trained_faq: FaqAnswerer | None, encoders: Encoders, background: Background, *, reranker: str | None
    ) -> None:
        self._trained_faq = trained_faq
        self._encoders = encoders
        self._background = background
        self._reranker = reranker
        self._trained_entries = trained_faq.entries if trained_faq else []
        self._scorers = trained_faq.matcher.scorers if trained_faq else load_scorers()
        self._entry_indexes = {(entry.answer, entry.title): index for index, entry in enumerate(self._trained_entries)}
        self._get_encoded_item = lru_cache(ENCODED_ENTRY_CACHE_SIZE)(lambda item: encode_items([item], encoders))

    def build_answerer(self, entries: list[Entry]) -> FaqAnswerer | None:
        """Return an answerer that serves exactly `entries`, or None if there are none."""
        if not entries:
            return None
        new_entries = []
        hidden_indexes = set(range(len(self._trained_entries)))
        for entry in entries:
            entry_index = self._entry_indexes.get((entry.answer, entry.title))
            if entry_index is not None and self._trained_entries[entry_index] == entry:
                hidden_indexes.discard(entry_index)
            else:
                new_entries.append(entry)
        if not (new_entries or hidden_indexes):
            return self._trained_faq
        return FaqAnswerer(
            self._trained_entries + new_entries,
            self._extend_index(new_entries),
            self._encoders,
            self._scorers,
            reranker=self._reranker,
            hidden_indexes=hidden_indexes,
        )

    def _extend_index(self, new_entries: list[Entry]) -> SearchIndex:
        """Return an index with the trained segment, if there is one, and a segment for `new_entries`."""
        trained_index = self._trained_faq.matcher.index if self._trained_faq else None
        if trained_index and not new_entries:
            return trained_index
        phrasings = [text for entry in new_entries for text in entry.phrasings]
        ngrams = (
            trained_index.ngrams.extend_vocabulary(list(map(fold_text, phrasings)))
            if trained_index
            else fit_ngrams(phrasings)
        )
        items = EncodedItems.concatenate_parts(self._get_encoded_item(Item.from_entry(entry)) for entry in new_entries)
        segments = [*(trained_index.segments if trained_index else []), Segment.from_items(items, phrasings, ngrams)]
        return SearchIndex(segments, ngrams, self._background)
