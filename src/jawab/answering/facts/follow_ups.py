"""Reading a short message after a fact: "and its currency?" keeps the subject, "and France?" keeps the question."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from jawab.answering.facts.linker import Mention, readings
from jawab.answering.facts.patterns import BLANK
from jawab.answering.facts.question import Question, Vocabulary
from jawab.answering.topic import FactTopic
from jawab.core.languages import LANGUAGES, Language
from jawab.nlp.follow_ups import MAX_FOLLOW_UP_WORDS, is_possible_follow_up
from jawab.nlp.normalization import fold_text, split_folded_words
from jawab.nlp.stemming import stem_word

FOLLOWING = 0.95
NAMED = 0.7
"""A mention this strong is a subject of the message's own."""


class Named(NamedTuple):
    question: Question
    mention: Mention
    strength: float
    rest: float = 1.0
    """A guess at what the question's other words leave of it."""


def follow_ups(
    question: Question, found: Sequence[Named], *, last: int, topic: FactTopic, language: str, known: Vocabulary
) -> Iterator[Named]:
    """`last` is the entity of the topic, and `found` are those that the message itself may name."""
    spoken = LANGUAGES[language]
    said, pointed = _with_blank([word.spelled for word in question.words], spoken, known)
    if not (
        is_possible_follow_up(" ".join(question.folded), language)
        or (pointed and len(question.words) <= MAX_FOLLOW_UP_WORDS)
    ):
        return
    named = [(mention, strength) for _, mention, strength, _ in found if strength > NAMED]
    alone = [(mention, strength) for mention, strength in named if _only_names(question, mention, spoken)]
    again = Question.read(topic.question, "", known)
    for mention, strength in alone:
        blank = again.folded.index(BLANK)
        yield Named(again, replace(mention, start=blank, end=blank + 1, particle=""), FOLLOWING * strength)
    asked = Question.read(" ".join(said), "", known)
    if not alone and (not named or all(word.ordinary for word in asked.words)):
        blank = asked.folded.index(BLANK)
        yield Named(
            asked, Mention(last, blank, blank + 1, particle="", likeness=FOLLOWING, whole=True, links=1), FOLLOWING
        )


def _only_names(question: Question, mention: Mention, spoken: Language) -> bool:
    light = {
        word for text in (*spoken.connectives, *spoken.follow_up_function_words) for word in split_folded_words(text)
    }
    rest = question.folded[: mention.start] + question.folded[mention.end :]
    return all(any(bare in light for _, bare in readings(word)) for word in rest)


def _with_blank(said: list[str], spoken: Language, known: Vocabulary) -> tuple[list[str], bool]:
    """In place of a pronoun, or else at the end; and whether there was a pronoun."""
    for attached in (word[:-1] for word in spoken.connectives if word.endswith("-")):
        rest = said[0].removeprefix(attached)
        if stem_word(fold_text(rest)) in known.stems or _without_pronoun(rest, spoken, known):
            said = [rest, *said[1:]]
    said = said[1:] if said[0] in spoken.connectives else said
    for n, word in enumerate(said):
        if (host := _without_pronoun(word, spoken, known)) is not None:
            return [*said[:n], host, BLANK, *said[n + 1 :]], True
    return [*said, BLANK], False


def _without_pronoun(word: str, spoken: Language, known: Vocabulary) -> str | None:
    for pronoun in spoken.anaphors:
        if not pronoun.startswith("-") and fold_text(word) == fold_text(pronoun):
            return ""
        if pronoun.startswith("-") and word.endswith(pronoun[1:]) and fold_text(word) not in known.spellings:
            host = word.removesuffix(pronoun[1:])
            # Before a pronoun, Arabic's feminine ending is written as a t.
            if forms := [form for form in (re.sub("ت$", "ة", host), host) if stem_word(fold_text(form)) in known.stems]:
                return forms[0]
    return None
