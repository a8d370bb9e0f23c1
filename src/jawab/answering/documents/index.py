"""The indexed documents: their files, articles and passages."""

import json
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from jawab.answering.message import Message
from jawab.answering.retrieval.background import Background
from jawab.answering.retrieval.index import SearchIndex, select_highest
from jawab.core.files import read_json
from jawab.core.reply import CitationKind
from jawab.ingestion.documents.passages import Passage
from jawab.nlp.inference import load_arrays

MAX_LINKED_REPLY_LENGTH = 1500
MAX_REPLY_LENGTH = 3600
"""The characters of a section that a reply contains, if its address is known and if it is not."""
ELLIPSIS = "…"


class IndexedFile(NamedTuple):
    """A document, or one of the pages that a file in kb/ holds."""

    name: str
    """Its path in the workspace."""
    domain: str | None = None
    is_internal: bool = False
    kind: CitationKind = "document"
    url: str | None = None
    is_superseded: bool = False


class SearchScope(NamedTuple):
    include_internal: bool = False
    removed_files: frozenset[str] = frozenset()


class DocumentIndex:
    def __init__(self, directory: Path, background: Background) -> None:
        stored = read_json(directory / "index.json")
        self._files = [IndexedFile(*file) for file in stored["files"]]
        self.article_titles: list[str] = stored["titles"]
        self.search_index = SearchIndex.load(directory, background)
        # The passages are concatenated JSON, so that only those that are read are parsed.
        self._article_files, self._texts, self._text_starts = load_arrays(directory, ["files", "texts", "text_starts"])
        self.domains = {file.domain for file in self._files if not file.is_internal}
        self.public_paths = {file.name for file in self._files if not file.is_internal}
        self.internal_paths = {file.name for file in self._files if file.is_internal}
        self.passage_count = len(self._text_starts) - 1
        self.get_hidden_mask = lru_cache(maxsize=4)(self._compute_hidden_mask)

    def _compute_hidden_mask(self, scope: SearchScope) -> np.ndarray:
        """Return whether each article is outside `scope`."""
        is_file_hidden = [
            file.is_superseded or (file.is_internal and not scope.include_internal) or file.name in scope.removed_files
            for file in self._files
        ]
        return np.array(is_file_hidden)[self._article_files]

    def search_passages(self, message: Message, *, count: int, scope: SearchScope) -> dict[int, float]:
        """Return the BM25 fraction of each of the `count` most similar passages, by passage index, best first."""
        dense, lexical = self.search_index.score_passages(message)
        scores = np.where(self.get_hidden_mask(scope)[self.search_index.passage_items], -np.inf, dense + lexical)
        return {int(index): float(lexical[index]) for index in select_highest(scores, count)}

    def get_passage(self, passage_index: int) -> Passage:
        start, end = self._text_starts[passage_index : passage_index + 2]
        return Passage(*json.loads(self._texts[start:end].tobytes()))

    def get_file(self, passage_index: int) -> IndexedFile:
        return self._files[self._article_files[self.search_index.passage_items[passage_index]]]

    def build_section_text(self, passage_index: int, *, whole_article: bool = False) -> str:
        """Return the section of a passage with its subsections, or its whole article. An ellipsis marks a truncation.

        The text starts at the section's start, unless the length limit would then exclude the passage.
        """
        article = self.search_index.passage_items[passage_index]
        article_end = self.search_index.passage_starts[article + 1]
        max_length = MAX_LINKED_REPLY_LENGTH if self.get_file(passage_index).url else MAX_REPLY_LENGTH
        first_index = passage_index
        first = self.get_passage(first_index)
        text = first.text
        while not first.starts_section and len(text) < max_length // 2:
            first_index -= 1
            separator, first = first.separator, self.get_passage(first_index)
            text = first.text + separator + text
        if not first.starts_section:
            text = f"{ELLIPSIS}\n{text}"
        elif whole_article and (heading := first.separator.splitlines()[-1]) not in self.article_titles[article]:
            text = f"{heading}\n{text}"
        for passage in map(self.get_passage, range(passage_index + 1, article_end)):
            if passage.starts_section and passage.outer_level <= first.level and not whole_article:
                break
            if len(text) + len(passage.text) > max_length:
                return f"{text}\n{ELLIPSIS}"
            text += passage.separator + passage.text
        return text
