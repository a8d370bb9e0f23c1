"""Detection of entries that may be rewordings of another entry, by their shared word stems."""

from collections import defaultdict
from typing import Any

from jawab.core.entry import Entry
from jawab.nlp.normalization import fold_text

STEM_LENGTH = 5
NEARBY_ROW_COUNT = 10
MIN_NEARBY_SIMILARITY = 0.15
MIN_DISTANT_SIMILARITY = 0.5
"""The similarity that a rewording needs within `NEARBY_ROW_COUNT` rows of the entry, and anywhere else."""
MIN_ANSWER_SIMILARITY = 0.6
"""The similarity that the two answers need if the two questions share no stem."""
MAX_POSTING_LENGTH = 50
"""A stem that occurs in more entries than this is not used to retrieve distant rewordings."""

_COMMON_STEMS = frozenset({"what", "with", "have", "there", "does", "your", "como", "qual", "para", "posso", "можно"})


class RewordingIndex:
    def __init__(self, entries: dict[str, Entry]) -> None:
        self._entries = entries
        self._stems = {entry_id: list_stems(entry.title_and_answer) for entry_id, entry in entries.items()}
        self._ids_by_row: dict[tuple[str | None, str | None, int], list[str]] = defaultdict(list)
        self._ids_by_stem: dict[str, list[str]] = defaultdict(list)
        for entry_id, entry in entries.items():
            self._ids_by_row[_get_location(entry.source)].append(entry_id)
            for stem in self._stems[entry_id]:
                self._ids_by_stem[stem].append(entry_id)

    def find_rewordings(self, entry: Entry) -> dict[str, float]:
        """Return the similarity to `entry` of each possible rewording, by id, the most similar first."""
        stems = list_stems(entry.title_and_answer)
        question_stems = list_stems(" ".join(entry.questions))
        file, sheet, row = _get_location(entry.source)
        postings = (self._ids_by_stem.get(stem, ()) for stem in stems)
        thresholds = {
            entry_id: MIN_DISTANT_SIMILARITY for ids in postings if len(ids) <= MAX_POSTING_LENGTH for entry_id in ids
        }
        for row_number in range(row - NEARBY_ROW_COUNT, row + NEARBY_ROW_COUNT + 1):
            thresholds |= dict.fromkeys(self._ids_by_row.get((file, sheet, row_number), ()), MIN_NEARBY_SIMILARITY)
        similarities = {}
        for entry_id, threshold in thresholds.items():
            other = self._entries[entry_id]
            if (similarity := _compute_similarity(stems, self._stems[entry_id])) >= threshold and (
                not question_stems.isdisjoint(list_stems(other.title))
                or _compute_similarity(list_stems(entry.answer), list_stems(other.answer)) >= MIN_ANSWER_SIMILARITY
            ):
                similarities[entry_id] = similarity
        return dict(sorted(similarities.items(), key=lambda item: (-item[1], item[0])))


def list_stems(text: str) -> set[str]:
    words = (word for word in fold_text(text).split() if len(word) > 3 or word.isdecimal())
    return {word.removeprefix("ال")[:STEM_LENGTH] for word in words} - _COMMON_STEMS


def _get_location(source: dict[str, Any]) -> tuple[str | None, str | None, int]:
    return source.get("file"), source.get("sheet"), source.get("row", 0)


def _compute_similarity(first: set[str], second: set[str]) -> float:
    """Return the Dice coefficient."""
    return 2 * len(first & second) / max(1, len(first) + len(second))
