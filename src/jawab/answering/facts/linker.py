"""Finding the entities that a question may be about, by their names alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz.distance import Indel

from jawab.answering.facts.kb.index import EntityNameMatch, StoreIndex
from jawab.answering.facts.kb.names import (
    MAX_NAME_WORDS,
    MAX_PARTIAL_NAME_COVERAGE,
    build_lookup_keys,
    compute_phonetic_forms,
)
from jawab.core.languages import LANGUAGES
from jawab.nlp.stemming import stem_word

MAX_QUESTION_WORDS = 40
"""A longer message is a story, not a question about one fact."""
MIN_LIKENESS = 0.72
PARTICLE = 0.97
RESPELLED = 0.98
WEIGHTS = (0.2, 0.3, 0.7)
"""Of the letters in which two names differ: at all, in sound, and in their consonants."""

_PARTICLES = [(particle, x.definite_article) for x in LANGUAGES.values() for particle in x.proclitics]


@dataclass(frozen=True)
class Mention:
    entity: int
    start: int
    end: int
    particle: str
    likeness: float
    """From 0 to 1: how well the words fit one of the entity's names."""
    whole: bool
    """Whether that is a whole name, and not a part of one."""
    links: int
    surname: bool = False
    """Whether it is a part that leaves out the name's start."""


def mentions(words: Sequence[str], index: StoreIndex) -> list[Mention]:
    """Every run of the folded words that is like a name."""
    if len(words) > MAX_QUESTION_WORDS:
        return []
    runs = {
        (start, end, particle): (name, build_lookup_keys(name))
        for start, first in enumerate(words)
        for particle, bare in readings(first)
        for end in range(start + 1, min(len(words), start + MAX_NAME_WORDS) + 1)
        for name in [(bare, *words[start + 1 : end])]
    }
    bearers = index.find_name_matches({key for _, both in runs.values() for key in both})
    found = []
    for place, (_, (strict, loose)) in runs.items():
        for bearer in dict.fromkeys([*bearers.get(strict, ()), *bearers.get(loose, ())]):
            for where, spelling, share in _places(place, bearer):
                if where in runs and (likeness := _likeness(runs[where][0], spelling, near=where == place)):
                    likeness *= (share if share > MAX_PARTIAL_NAME_COVERAGE else 0.7 + 0.3 * share) * (
                        PARTICLE if where[2] else 1
                    )
                    surname = share <= MAX_PARTIAL_NAME_COVERAGE and not bearer.full_name.startswith(
                        spelling.partition(" ")[0]
                    )
                    found.append(
                        Mention(
                            bearer.entity_id,
                            *where,
                            likeness,
                            share > MAX_PARTIAL_NAME_COVERAGE,
                            bearer.link_count,
                            surname,
                        )
                    )
    return found


def readings(word: str) -> Iterator[tuple[str, str]]:
    """The word as it is, and as a particle attached to a shorter word."""
    yield "", word
    for particle, article in _PARTICLES:
        if word.startswith(particle) and len(bare := word[len(particle) :]) > 1:
            lam = particle[-1] == article[-1] == bare[0]  # the article loses its alef after lam
            yield from [(particle, bare), (f"{particle} ", article[0] + bare)][: 1 + lam]


Run = tuple[int, int, str]


def _places(place: Run, bearer: EntityNameMatch) -> Iterator[tuple[Run, str, float]]:
    """Where one part of a name is right, the words beside it may be the rest, misspelled."""
    yield place, bearer.spelling, bearer.coverage
    if bearer.full_name:
        (start, end, particle), more = place, bearer.full_name.count(" ") - bearer.spelling.count(" ")
        if bearer.full_name.startswith(bearer.spelling):
            yield (start, end + more, particle), bearer.full_name, 0.97
        elif bearer.full_name.endswith(bearer.spelling):
            yield (start - more, end, ""), bearer.full_name, 0.97


def _likeness(name: tuple[str, ...], spelling: str, *, near: bool) -> float:
    if "".join(name) == spelling.replace(" ", ""):
        return 1.0
    if not near and Indel.normalized_similarity(" ".join(name), spelling) < MIN_LIKENESS:  # most are, and this is quick
        return 0.0
    asked, stored = compute_phonetic_forms(name), compute_phonetic_forms(tuple(spelling.split()))
    if Indel.normalized_similarity(asked[1], stored[1]) < MIN_LIKENESS:
        return 0.0
    apart = sum(weight * Indel.distance(a, b) for weight, a, b in zip(WEIGHTS, asked, stored, strict=True))
    # One letter apart, two short words are two words; two long ones are two spellings. A word in common helps little.
    size = len(stored[0]) - 0.5 * sum(
        len(stem_word(word)) for word in spelling.split() if stem_word(word) in map(stem_word, name)
    )
    return RESPELLED * max(0.0, 1 - 7 * apart / size**2 - 0.3 * apart / size)
