"""Turn mined pairs into phrasings for existing entries, and into drafts for the answers that match no entry."""

from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np

from jawab.core.entry import MAX_GENERIC_ANSWER_WORDS, Entry, collapse_whitespace, compute_content_hash
from jawab.core.languages import LANGUAGES, load_language_file
from jawab.core.progress import report_line
from jawab.core.translation import compose_text
from jawab.ingestion.chat_logs.matching import NEGATIONS, match_replies_to_answers
from jawab.ingestion.chat_logs.mining import MinedLog, MinedPair
from jawab.nlp.clustering import cluster_vectors
from jawab.nlp.greetings import strip_greeting_and_closing
from jawab.nlp.normalization import fold_text, split_folded_words

QUESTION_WEIGHT = 0.3
MIN_DRAFT_SIMILARITY = 0.85
"""The weighted mean of the question cosine and the answer cosine at which two pairs belong to one draft."""


class MinedHistory(NamedTuple):
    past_questions: dict[str, list[str]]
    """The new phrasings, keyed by the answer of their entry."""
    drafts: list[list[MinedPair]]
    """Clusters of pairs, each with its most representative pair first."""


def build_phrasings_and_drafts(logs: list[MinedLog], entries: list[Entry]) -> MinedHistory:
    pairs, vectors = _deduplicate_pairs(logs)
    if not pairs:
        return MinedHistory({}, [])
    # A log must not reassign an entry's phrasing, or small talk such as "good morning", to another answer.
    small_talk = {
        fold_text(text)
        for code in LANGUAGES
        for kind, texts in load_language_file(code, "messages").items()
        if kind != "other"
        for text in texts
    }
    assigned_questions = small_talk | {fold_text(question) for entry in entries for question in entry.questions}
    entry_answers = list(dict.fromkeys(collapse_whitespace(entry.answer) for entry in entries))
    past_questions = defaultdict(list)
    unmatched_indices = []
    for index, answer_index in enumerate(match_replies_to_answers([pair.answer for pair in pairs], entry_answers)):
        question = strip_greeting_and_closing(pairs[index].question)
        if answer_index is None:
            if fold_text(question) not in small_talk:
                unmatched_indices.append(index)
        elif (folded := fold_text(question)) not in assigned_questions:
            assigned_questions.add(folded)
            past_questions[entry_answers[answer_index]].append(question)
    drafts = _cluster_pairs(
        [pairs[index] for index in unmatched_indices], vectors[unmatched_indices].astype(np.float32)
    )
    report_line(
        compose_text(
            "data/logs: pairs: {pairs}. New phrasings of entries: {phrasings}. "
            "Drafts: {drafts}, which are not served until approved, in the console or with `jawab drafts`.",
            pairs=len(pairs),
            phrasings=sum(map(len, past_questions.values())),
            drafts=len(drafts),
        )
    )
    return MinedHistory(dict(past_questions), drafts)


def _deduplicate_pairs(logs: list[MinedLog]) -> tuple[list[MinedPair], np.ndarray]:
    """Concatenate `logs`.

    A pair that occurs in several, as in overlapping exports, keeps its highest count in one log.
    """
    max_counts = Counter[str]()
    pairs, vectors = [], []
    for log in logs:
        log_counts = Counter[str]()
        for pair, vector in zip(log.pairs, log.vectors, strict=True):
            log_counts[pair_key := compute_content_hash(*pair)] += 1
            if log_counts[pair_key] > max_counts[pair_key]:
                pairs.append(pair)
                vectors.append(vector)
        max_counts |= log_counts
    return pairs, np.array(vectors)


def _cluster_pairs(pairs: list[MinedPair], vectors: np.ndarray) -> list[list[MinedPair]]:
    rows_by_answer: dict[str, list[int]] = defaultdict(list)
    for index, pair in enumerate(pairs):
        text = (
            pair.answer
            if len(split_folded_words(pair.answer)) > MAX_GENERIC_ANSWER_WORDS
            else f"{pair.question} {pair.answer}"
        )
        rows_by_answer[fold_text(text)].append(index)
    answer_groups = sorted(
        rows_by_answer.values(), key=lambda rows: (len({pairs[row].customer for row in rows}), len(rows)), reverse=True
    )
    if not answer_groups:
        return []
    joint_vectors = (vectors * np.sqrt([[QUESTION_WEIGHT], [1 - QUESTION_WEIGHT]], dtype=np.float32)).reshape(
        len(pairs), -1
    )
    representative_rows = [
        max(rows, key=dict(zip(rows, joint_vectors[rows] @ joint_vectors[rows].sum(axis=0), strict=True)).__getitem__)
        for rows in answer_groups
    ]
    drafts = []
    for members in cluster_vectors(
        joint_vectors[representative_rows],
        min_similarity=MIN_DRAFT_SIMILARITY,
        partition_keys=[_extract_negation_and_numbers(pairs[row].answer) for row in representative_rows],
    ):
        rows = [row for member in members for row in answer_groups[member]]
        drafts.append([pairs[row] for row in sorted(rows, key=lambda row: row != representative_rows[members[0]])])
    return sorted(drafts, key=len, reverse=True)


def _extract_negation_and_numbers(answer: str) -> tuple[bool, frozenset[str]]:
    """Answers that differ in a negation or a number must not share a draft."""
    return not NEGATIONS.isdisjoint(tokens := split_folded_words(answer)), frozenset(
        word for word in tokens if word[0].isdigit()
    )
