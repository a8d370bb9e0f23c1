"""The questions and sentences that the fact network learns from: built-in patterns, tied to the store by labels."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from jawab.answering.facts.kb.schema import PredicateClass, PredicateLabels
from jawab.core.languages import LANGUAGES, SCRIPT_PATTERNS, Language, load_language_file
from jawab.ingestion.wiki.values import is_date_label
from jawab.nlp.normalization import fold_text, normalize_text, split_folded_words, split_unfolded_words
from jawab.nlp.stemming import find_relations_for_label, find_unambiguous_relation, stem_text, stem_word

BLANK = "x"
"""Stands for the subject, so that the network learns the question and not the entity."""
MAX_GENERAL = 4000
"""The most questions made from labels alone, however many predicates the store has."""
UNHELD = 0.5
"""The share taught of the questions for relations that the store lacks. They only teach what to decline."""


class Pair(NamedTuple):
    """A question from data/qa/ with a blank for its subject, and the predicate that its answer was found to state."""

    question: str
    language: str
    sense: int
    sentence: str | None
    """Its answer with slots, if that may be said of other subjects."""
    conditions: tuple[str, ...]


@dataclass
class Lesson:
    question: str
    language: str
    senses: set[int] = field(default_factory=set)
    """Those that answer it."""
    gender: str | None = None
    """The subject's, if the question shows it."""
    pair: Pair | None = None


def blanked(pattern: str) -> str:
    return " ".join(split_unfolded_words(normalize_text(pattern.replace("{s}", BLANK))))


def before_blank(question: str) -> list[str]:
    """The folded word that stands right before the subject, if any does."""
    return [word for word, following in pairwise(split_folded_words(question)) if following == BLANK]


def example_questions() -> list[str]:
    """A fact question for every other relation in each language, to show the router what they look like."""
    chance = random.Random(0)
    return [
        chance.choice(list(_asks(relation)))[0].replace("{s}", chance.choice(language.example_entity_names))
        for language in LANGUAGES.values()
        for relation in list(load_language_file(language.code, "relations").values())[::2]
    ]


def meaning(labels: PredicateLabels) -> str | None:
    """The built-in relation whose sentences may state a predicate."""
    votes = Counter(filter(None, (find_unambiguous_relation(text) for text, _ in labels)))
    return max(sorted(votes), key=votes.__getitem__, default=None)


def relations_of(labels: PredicateLabels) -> list[str]:
    """Those whose questions it answers."""
    return _relations_of(tuple(text for text, _ in labels))


@lru_cache(maxsize=20_000)
def _relations_of(labels: tuple[str, ...]) -> list[str]:
    votes = Counter(name for text in labels for name in find_relations_for_label(text))
    return [name for name in sorted(votes) if votes[name] == max(votes.values())]


def with_unheld(senses: list[PredicateClass], languages: list[str]) -> list[PredicateClass]:
    """Adds the built-in relations that the store lacks, so that even a small store shows how labels match questions."""
    held = {name for sense in senses if sense.common for name in relations_of(sense.labels)}
    packs = {code: load_language_file(code, "relations") for code in languages}
    lacking: list[PredicateLabels] = [
        [(pack[name]["labels"][0], code) for code, pack in packs.items()]
        for name in packs[languages[0]]
        if name not in held
    ]
    return senses + [
        PredicateClass(labels, "date" if is_date_label(labels[0][0]) else "any", True) for labels in lacking
    ]


def lessons(senses: list[PredicateClass], held: int, languages: list[str], pairs: Sequence[Pair]) -> list[Lesson]:
    """The first `held` senses are the store's."""
    chance = random.Random(0)
    taught = {number: sense for number, sense in enumerate(senses) if sense.common}
    members: dict[str, set[int]] = defaultdict(set)
    for number, sense in taught.items():
        for name in relations_of(sense.labels):
            members[name].add(number)
    found: dict[str, Lesson] = {}
    for language in (LANGUAGES[code] for code in languages):
        relations = load_language_file(language.code, "relations")
        course = [
            Lesson(ask, language.code, set(members[name]), gender)
            for name, relation in relations.items()
            for ask, gender in _asks(relation)
            if min(members[name], default=held) < held or chance.random() < UNHELD
        ]
        answerable = [lesson.question for lesson in course if min(lesson.senses, default=held) < held]
        course += _from_labels(language, {n: sense for n, sense in taught.items() if n < held}, members, chance)
        course += [Lesson(ask, language.code) for ask in _unanswerable(language, answerable, chance)]
        for lesson in course:
            found.setdefault(blanked(lesson.question), lesson).senses.update(lesson.senses)
    for pair in pairs:
        lesson = found.setdefault(blanked(pair.question), Lesson(pair.question, pair.language))
        lesson.senses.add(pair.sense)
        lesson.pair = pair if pair.sentence else lesson.pair
    plain = list(found.values())
    varied = [replace(lesson, question=_vary(lesson.question, LANGUAGES[lesson.language], chance)) for lesson in plain]
    # Where a variation happens to be another question, that one's answer holds.
    distinct = {blanked(lesson.question): lesson for lesson in varied + plain}
    return [replace(lesson, question=question) for question, lesson in distinct.items()]


def _from_labels(
    language: Language, senses: dict[int, PredicateClass], members: dict[str, set[int]], chance: random.Random
) -> Iterator[Lesson]:
    labels: dict[str, set[int]] = defaultdict(set)
    for number, sense in senses.items():
        for text, code in sense.labels:
            script = SCRIPT_PATTERNS[LANGUAGES.get(code or "", language).script_letters]
            if SCRIPT_PATTERNS[language.script_letters].search(text.lower()) and (
                code in (language.code, None) or not script.search(text.lower())
            ):
                labels[text].add(number)
    relations = load_language_file(language.code, "relations")
    synonyms = {
        text: held
        for name in relations
        if (held := members[name] & senses.keys())
        for text in relations[name]["labels"]
    }
    per_label = max(1, MAX_GENERAL // sum(len(sense.labels) for sense in senses.values()))
    for text in sorted(synonyms | labels):
        numbers = synonyms.get(text, set()) | labels.get(text, set())
        types = {"any", *(senses[number].value_type for number in numbers)}
        # Before a name, an Arabic noun drops its article: "the period of the rotation", "the rotation of X".
        forms = sorted({text, re.sub(rf"\b{language.definite_article}(?=\w{{3,}}$)", "", text)})
        asks = [
            ask.replace("{p}", form)
            for kind in sorted(types)
            for ask in language.question_templates[kind]
            for form in forms
        ]
        count = 1 if text not in labels else min(per_label, 3 if text in synonyms else len(asks))
        yield from (Lesson(ask, language.code, set(numbers)) for ask in chance.sample(asks, count))


def _unanswerable(language: Language, answerable: list[str], chance: random.Random) -> Iterator[str]:
    yield from language.negative_templates
    when, *others = language.when_why_how
    yield from (ask.replace(when, chance.choice(others), 1) for ask in answerable if ask.startswith(f"{when} "))
    # "The population of the capital of X" is two facts, and "the airport of X" is not X.
    detours = _detours(language)
    for ask in chance.sample(answerable, len(answerable) // 5):
        yield ask.replace("{s}", f"{chance.choice(detours)} {{s}}")


_DETOURS = ("capital", "founder", "author", "director", "spouse", "father", "child", "mother", "sibling")


def detour_words(course: list[Lesson]) -> dict[str, list[int]]:
    """Words that lead away from the name after them, each with the senses that it asks for instead."""
    asked_for: dict[str, set[int]] = {stem_text(text)[0]: set() for x in LANGUAGES.values() for text in _detours(x)}
    for lesson in course:
        for word in before_blank(lesson.question):
            if stem_word(word) in asked_for:
                asked_for[stem_word(word)].update(lesson.senses)
    return {word: sorted(senses) for word, senses in asked_for.items()}


def spellings(course: list[Lesson]) -> dict[str, str]:
    """The commonest spelling of each folded word, and of two short ones that people run together."""
    counts = Counter(word for lesson in course for word in lesson.question.split())
    joined = {
        fold_text(text).replace(" ", ""): text
        for language in LANGUAGES.values()
        for text in language.joinable_word_pairs
    }
    return {fold_text(word): word for word, _ in reversed(counts.most_common())} | joined


def verbs(course: list[Lesson]) -> dict[str, str]:
    """The words before a name that only ever go with one gender."""
    genders = defaultdict(set)
    for lesson in course:
        for word in before_blank(lesson.question):
            if lesson.gender:
                genders[word].add(lesson.gender)
    nouns = {
        word
        for code in LANGUAGES
        for text in load_language_file(code, "kinds")["things"]
        for word in split_folded_words(text)
    }
    return {word: found.pop() for word, found in genders.items() if len(found) == 1 and word not in nouns}


def asking_words(course: list[Lesson], senses: int) -> list[list[str]]:
    """For each sense, the stems of the questions that it answers."""
    found: list[set[str]] = [set() for _ in range(senses)]
    for lesson in course:
        for sense in (sense for sense in lesson.senses if sense < senses):
            found[sense].update(stem_text(lesson.question))
    return [sorted(stems) for stems in found]


def _detours(language: Language) -> list[str]:
    relations, nouns = load_language_file(language.code, "relations"), load_language_file(language.code, "kinds")
    labels = [label for name in _DETOURS for label in relations[name]["labels"][:2] if " " not in label]
    return [
        *nouns["elsewhere"],
        *nouns["relatives"],
        *(label.removeprefix(language.definite_article) for label in labels),
    ]


def _asks(relation: dict) -> Iterator[tuple[str, str | None]]:
    for key, gender in (("ask", None), ("ask_m", "m"), ("ask_f", "f")):
        yield from ((ask, gender) for ask in relation.get(key, ()))


def _vary(pattern: str, language: Language, chance: random.Random) -> str:
    if chance.random() < 0.15:
        pattern = pattern.replace("{s}", f"{chance.choice(load_language_file(language.code, 'kinds')['things'])} {{s}}")
    return f"{chance.choice(language.question_prefixes)} {pattern}" if chance.random() < 0.15 else pattern
