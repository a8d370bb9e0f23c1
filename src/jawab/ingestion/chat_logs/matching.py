"""Match past staff replies to entries. Staff usually shorten, reword or extend an entry's answer."""

from collections.abc import Iterator

import numpy as np
from rapidfuzz.distance import Levenshtein

from jawab.core.entry import MAX_GENERIC_ANSWER_WORDS
from jawab.core.languages import LANGUAGES, load_language_file
from jawab.nlp.ngrams import NgramVectorizer
from jawab.nlp.normalization import contains_phrase, fold_text

MIN_MATCH_SIMILARITY = 0.35
"""The minimum n-gram cosine between a reply and an entry's answer."""
MIN_MATCH_MARGIN = 0.12
"""The minimum difference between the cosines of the best and the second-best entry."""
MIN_VERBATIM_SIMILARITY = 0.6
"""At or above this cosine a reply counts as pasted, so a changed word is treated as deliberate."""
MAX_SIMILARITY_MATRIX_SIZE = 2_000_000
"""The maximum number of cosines in memory at once."""

NEGATIONS = {fold_text(word) for language in LANGUAGES.values() for word in language.negations}


def match_replies_to_answers(replies: list[str], answers: list[str]) -> Iterator[int | None]:
    """For each of `replies`, yield the index of the matching item of `answers`, or None."""
    folded_answers = [fold_text(text) for text in answers] or [""]
    folded_replies = [fold_text(reply) for reply in replies]
    ngrams = NgramVectorizer.fit(
        folded_answers + [fold_text(text) for code in LANGUAGES for text in load_language_file(code, "turns")["answer"]]
    )
    answer_matrix = ngrams.vectorize_texts(folded_answers).T.tocsr()
    batch_size = 1 + MAX_SIMILARITY_MATRIX_SIZE // len(folded_answers)
    for batch in (folded_replies[start : start + batch_size] for start in range(0, len(folded_replies), batch_size)):
        for reply, cosines in zip(batch, (ngrams.vectorize_texts(batch) @ answer_matrix).toarray(), strict=True):
            best_index = int(cosines.argmax())
            cosine, second_cosine = cosines[best_index], np.delete(cosines, best_index).max(initial=0)
            reply_words, answer_words = reply.split(), folded_answers[best_index].split()
            is_unambiguous = cosine >= MIN_MATCH_SIMILARITY and (
                cosine >= second_cosine + MIN_MATCH_MARGIN
                or (cosine > second_cosine and contains_phrase(reply, folded_answers[best_index]))
            )
            is_consistent = cosine < MIN_VERBATIM_SIMILARITY or _is_consistent(reply_words, answer_words)
            yield (
                best_index
                if is_unambiguous
                and is_consistent
                and min(len(reply_words), len(answer_words)) > MAX_GENERIC_ANSWER_WORDS
                else None
            )


def _is_consistent(reply_words: list[str], answer_words: list[str]) -> bool:
    """Return False if `reply_words` changes a number of `answer_words`, or adds or removes a negation."""
    for edit in Levenshtein.opcodes(answer_words, reply_words):
        old, new = answer_words[edit.src_start : edit.src_end], reply_words[edit.dest_start : edit.dest_end]
        is_affix = edit.tag == "insert" and edit.src_start in (0, len(answer_words))
        if edit.tag == "equal" or is_affix or max(len(old), len(new)) > 2:
            continue
        is_number_changed = all(any(word[0].isdigit() for word in side) for side in (old, new))
        if is_number_changed or (
            NEGATIONS.isdisjoint(old) != NEGATIONS.isdisjoint(new)
            and _count_negations(reply_words) != _count_negations(answer_words)
        ):
            return False
    return True


def _count_negations(words: list[str]) -> int:
    return sum(word in NEGATIONS for word in words)
