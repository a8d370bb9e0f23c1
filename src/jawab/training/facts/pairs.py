"""Linking the rows of data/qa/ to triples: the question names the subject, and the answer contains the value."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from jawab.answering.facts import sentences
from jawab.answering.facts.kb.store import FactStore
from jawab.answering.facts.kb.values import format_value_list
from jawab.answering.facts.linker import Mention, mentions
from jawab.answering.facts.patterns import Pair
from jawab.core.progress import console
from jawab.core.workspace import Workspace
from jawab.ingestion.tables.columns import ColumnSchema
from jawab.ingestion.tables.grid import SourceLocation
from jawab.ingestion.tables.reader import read_table_directory
from jawab.nlp.language_detection import detect_language
from jawab.nlp.normalization import contains_phrase, fold_text, normalize_text, split_folded_words, split_unfolded_words
from jawab.nlp.stemming import stem_text

MAX_SUBJECTS = 3
MAX_SENTENCE_WORDS = 12
MIN_SUBJECTS_PER_TEMPLATE = 2
"""A sentence template that occurs with a single subject may be true of that subject only."""
MAX_REPORTED_ROWS = 5


class QuestionAnswerRow(NamedTuple):
    question: str
    answer: str
    location: SourceLocation


def read_question_answer_rows(workspace: Workspace) -> list[QuestionAnswerRow]:
    rows = read_table_directory(workspace, "data/qa", ColumnSchema(("question", "answer")))
    return [QuestionAnswerRow(row.get_text("question"), row.get_text("answer"), row.location) for row in rows]


def link_rows_to_facts(given: list[QuestionAnswerRow], store: FactStore) -> list[Pair]:
    found = [next(_find_matching_facts(pair, store), None) for pair in given]
    for pair in [pair for pair, linked_pair in zip(given, found, strict=True) if not linked_pair][:MAX_REPORTED_ROWS]:
        console.print(
            f"{pair.location}: skipped. No unique stored fact has its subject in the question "
            "and its value in the answer."
        )
    subjects_by_template = defaultdict(set)
    for linked_pair, subject in filter(None, found):
        subjects_by_template[linked_pair.sense, linked_pair.sentence].add(subject)
    pairs = [
        linked_pair
        if len(subjects_by_template[linked_pair.sense, linked_pair.sentence]) >= MIN_SUBJECTS_PER_TEMPLATE
        else linked_pair._replace(sentence=None)
        for linked_pair, _ in filter(None, found)
    ]
    if given:
        wordings = len({(pair.sense, pair.sentence) for pair in pairs if pair.sentence})
        console.print(f"data/qa: {len(pairs)} of {len(given)} pairs state a stored fact. Wordings learned: {wordings}.")
    return pairs


def _find_matching_facts(given: QuestionAnswerRow, store: FactStore) -> Iterator[tuple[Pair, str]]:
    language, answer = detect_language(given.question), fold_text(given.answer)
    named = sorted(
        mentions(split_folded_words(given.question), store.index), key=lambda m: (m.start - m.end, -m.likeness)
    )
    for mention in [mention for mention in named if mention.likeness > 0.7][:MAX_SUBJECTS]:
        iri = store.index.get_entity_iri(mention.entity)
        held = store.get_predicates(iri)
        values = {p.iri: store.get_values(iri, [p.iri], language=language)[0] for p in held}
        said = {p: [v for v in found if contains_phrase(answer, fold_text(v.text))] for p, found in values.items()}
        # The subject's own name is in the answer anyway, and one value may lie inside a longer one.
        subject = store.get_subject(iri, language=language)
        sizes = {
            p: sum(len(v.text) for v in found if fold_text(v.text) not in fold_text(subject.name))
            for p, found in said.items()
        }
        stated = [p for p in held if p.class_index is not None and sizes[p.iri] == max(sizes.values()) > 0]
        if len(stated) == 1:
            texts = [value.text for value in values[stated[0].iri]]
            others = [v.text for p, found in values.items() if p != stated[0].iri for v in found]
            sentence = _extract_template(given.answer, subject.name, format_value_list(texts, language), others)
            met = sentences.conditions(
                gender=subject.gender, values=len(texts), precision=said[stated[0].iri][0].precision
            )
            yield (
                Pair(_mask_subject(given, mention), language, stated[0].class_index or 0, sentence, tuple(sorted(met))),
                iri,
            )


def _mask_subject(given: QuestionAnswerRow, mention: Mention) -> str:
    spelled = split_unfolded_words(normalize_text(given.question))
    return " ".join(filter(None, [*spelled[: mention.start], mention.particle, "{s}", *spelled[mention.end :]]))


def _extract_template(answer: str, name: str, value: str, others: list[str]) -> str | None:
    """Return `answer` with slots for `name` and `value`, or None if it states more than this fact.

    Any further statement would be repeated about every other subject.
    """
    slots = {name: "{s}", value: "{v}"}
    either = "|".join(map(re.escape, sorted(slots, key=len, reverse=True)))
    sentence = re.sub(rf"(?<!\w)(?:{either})(?!\w)", lambda found: slots[found[0]], " ".join(answer.split()))
    rest = sentence.replace("{s}", "", 1).replace("{v}", "", 1)
    whole = len(sentence) - len(rest) == len("{s}{v}") and not re.search(r"[{}\d]|[.!?؟].", rest.rstrip(". "))
    more = any(set(stem_text(other)) & set(stem_text(rest)) for other in others)
    return sentence if whole and not more and len(rest.split()) <= MAX_SENTENCE_WORDS else None
