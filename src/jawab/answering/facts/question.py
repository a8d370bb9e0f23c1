"""A question around a name: what it asks once the name is blanked out, and how far its other words cast doubt."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import prod
from typing import NamedTuple

from jawab.answering.facts.linker import Mention, readings
from jawab.answering.facts.overlap import FRAME, alike
from jawab.answering.facts.patterns import BLANK
from jawab.core.languages import LANGUAGES, load_language_file
from jawab.nlp.normalization import fold_text, split_folded_words, split_unfolded_words
from jawab.nlp.stemming import stem_text, stem_word

# What each doubt leaves of a mention's likeness.
DESCRIPTION = 0.98
UNKNOWN_TITLE = 0.85
NEIGHBOUR = 0.45
NEIGHBOUR_OF_FULL_NAME = 0.75
OTHER_WORD = 0.85
ASIDE = 0.95
QUALIFIED = 0.25
ORDINARY_WORDS = 0.25
INSIDE_LONGER = 0.3

_FILLERS = frozenset(stem_word(fold_text(word)) for x in LANGUAGES.values() for word in x.filler_words if len(word) > 2)
_QUALIFIERS = frozenset(stem_word(fold_text(word)) for x in LANGUAGES.values() for word in x.qualifiers)
_ADDRESSED = re.compile("|".join(x.company_reference_regex for x in LANGUAGES.values()))
_LEADS = frozenset(stem_text(word)[0] for x in LANGUAGES.values() for word in x.follow_up_function_words)
_ADJECTIVE = re.compile("|".join(x.adjective_regex for x in LANGUAGES.values() if x.adjective_regex))
_ARTICLES = tuple(x.definite_article for x in LANGUAGES.values() if x.definite_article)
_CLAUSES = re.compile(r"[,،;؛:()]|\s[-–—]\s")


@cache
def kinds(*lists: str) -> frozenset[str]:
    return frozenset(
        stem_text(text)[0] for code in LANGUAGES for name in lists for text in load_language_file(code, "kinds")[name]
    )


class Word(NamedTuple):
    spelled: str
    folded: str
    stems: frozenset[str]
    """With and without what may be a particle."""
    clause: int
    capital: bool
    ordinary: bool
    """Whether questions are made of such words."""

    @property
    def qualifies(self) -> bool:
        return stem_word(self.folded) in _QUALIFIERS or bool(re.fullmatch(r"\d{4}", self.folded))


class Entity(NamedTuple):
    person: bool
    traits: Sequence[str]
    """The stems of what the store says that it is, and where it is from."""


class Reading(NamedTuple):
    question: str
    """With a blank for the name."""
    strength: float
    doubts: list[tuple[Word, float]]
    """What each other word leaves of the strength, unless the predicate is asked for with that word."""


@dataclass(frozen=True)
class Vocabulary:
    """The words that the network was trained on."""

    spellings: Mapping[str, str]
    """By their folded form, since an encoder reads a word with and without its hamza as two."""
    stems: frozenset[str]

    @classmethod
    def of(cls, spellings: Mapping[str, str]) -> Vocabulary:
        return cls(spellings, frozenset(map(stem_word, spellings)) | kinds("things", "people") | _FILLERS)


@dataclass(frozen=True)
class Question:
    words: list[Word]

    @classmethod
    def read(cls, cleaned: str, typed: str, known: Vocabulary) -> Question:
        capitals = {
            w
            for token in re.findall(r"(?<=[^\w.!?])\w+", typed)
            if token[0].isupper()
            for w in split_folded_words(token)
        }
        found = []
        for number, clause in enumerate(_CLAUSES.split(cleaned)):
            for spelled in (
                part
                for word in split_unfolded_words(clause)
                for part in known.spellings.get(fold_text(word), word).split()
            ):
                folded = fold_text(spelled)
                roots = frozenset(stem_word(bare) for _, bare in readings(folded) if len(bare) > 2 or bare == folded)
                found.append(Word(spelled, folded, roots, number, folded in capitals, bool(roots & known.stems)))
        return cls(found)

    @property
    def folded(self) -> list[str]:
        return [word.folded for word in self.words]

    def ranked(self, found: Sequence[Mention]) -> list[tuple[Mention, float, float]]:
        """Each entity's best mention, the likeliest first: with its strength, and about what other words leave."""
        unusual = {n for n, word in enumerate(self.words) if not word.ordinary or word.capital}
        asking = {n for n, word in enumerate(self.words) if not word.stems & FRAME}
        longer = {(m.start, m.end) for m in found if m.likeness > 0.8 and (m.whole or unusual >= {m.start, m.end - 1})}
        longer = {(start, end) for start, end in longer if asking - set(range(start, end))}  # "the capital of Cuba"
        factors = {}
        for start, end in {(m.start, m.end) for m in found}:
            within = any(a <= start and end <= b and b - a > end - start for a, b in longer)
            others = unusual - set(range(start, end))
            rest = OTHER_WORD ** len(others) * NEIGHBOUR_OF_FULL_NAME ** len(others & {start - 1, end})
            factors[start, end] = INSIDE_LONGER if within else 1.0, others != unusual, rest
        best: dict[int, tuple[float, float, Mention]] = {}
        for m in found:
            inside, named, rest = factors[m.start, m.end]
            plain = m.whole and (not unusual or m.end - m.start > 1)
            strength = m.likeness * inside * (1 if named or plain else ORDINARY_WORDS)
            if strength * rest > best.get(m.entity, (0.0,))[0]:
                best[m.entity] = strength * rest, strength, m
        return [
            (m, strength, guess / strength)
            for guess, strength, m in sorted(best.values(), key=lambda b: (-b[0], -b[2].links))
        ]

    def unexplained(self, mention: Mention) -> bool:
        return any(not word.ordinary for word in self.words[: mention.start] + self.words[mention.end :])

    def around(self, mention: Mention, strength: float, entity: Entity) -> Iterator[Reading]:
        """Without what only describes the name; with the noun that may also be what is asked; without an aside."""
        name, nouns = range(mention.start, mention.end), kinds("things", "people")
        described = dict(self._description(mention, entity))
        for n, word in enumerate(self.words):
            trait = n >= mention.end + (not mention.whole) and self._is_trait(word, entity)
            if n not in name and (trait or stem_word(word.folded) in _FILLERS):
                described[n] = 1.0
        kept = [n for n in range(len(self.words)) if n not in name and n not in described]
        strength *= prod(described.values())
        strength *= QUALIFIED if _ADDRESSED.search(" ".join(self.words[n].folded for n in kept)) else 1
        noun = next((n for n in sorted(described) if n < mention.start and self.words[n].stems & nouns), None)
        attached = {}
        if noun is not None:  # "of-the-city X" becomes "of X"
            attached[noun] = next(p for p, bare in readings(self.words[noun].folded) if stem_word(bare) in nouns)
        yield self._reading(mention, strength, kept, attached)
        if noun is not None:
            yield self._reading(mention, strength, [*kept, noun], {})
        before, after = [n for n in kept if n < mention.start], [n for n in kept if n >= mention.end]
        if len(before) > 1 and after and (doubt := self._aside(mention, after, entity)):
            yield self._reading(mention, strength * doubt, before, attached)

    def _aside(self, mention: Mention, after: list[int], entity: Entity) -> float:
        """How safely the words after the name can be left out: "X, who played Spartacus", "X the founder of Y"."""
        word, full = self.words[after[0]], mention.whole and mention.end - mention.start > 1
        if word.clause > self.words[mention.start].clause or (entity.person and word.stems & kinds("people")):
            return ASIDE
        if any(self.words[n].qualifies for n in after):
            return 0.0
        where = len(after) <= 3 and word.stems & _LEADS
        return UNKNOWN_TITLE if full and (where or _ADJECTIVE.fullmatch(word.folded)) else 0.0

    def _reading(self, mention: Mention, strength: float, kept: list[int], particles: dict[int, str]) -> Reading:
        placed = {n: self.words[n].spelled for n in kept} | particles | {mention.start: f"{mention.particle} {BLANK}"}
        doubts = [(self.words[n], self._doubt(mention, n)) for n in kept if not self.words[n].stems & FRAME]
        return Reading(" ".join(" ".join(placed[n] for n in sorted(placed)).split()), strength, doubts)

    def _doubt(self, mention: Mention, n: int) -> float:
        """An unknown word beside a name is likely a part of it, and then it is another name."""
        word, first = self.words[n], self.words[mention.start]
        if word.qualifies:
            return QUALIFIED
        # In "the population of Y in X", the question is about Y.
        before = n == mention.start - 1 or (n == mention.start - 2 and bool(self.words[n + 1].stems & _LEADS))
        if word.ordinary or word.clause != first.clause or not (before or n == mention.end or word.capital):
            return OTHER_WORD
        full = mention.whole and mention.end - mention.start > 1
        return NEIGHBOUR_OF_FULL_NAME if full or (first.capital and not word.capital) else NEIGHBOUR

    def _description(self, mention: Mention, entity: Entity) -> Iterator[tuple[int, float]]:
        """The words before the name that only describe it, as in "the famous French poet"."""
        nouns = kinds("things", "people") if entity.person else kinds("things")
        first, noun = self.words[mention.start], False
        for n in range(mention.start - 1, -1, -1):
            word, previous = self.words[n], self.words[n - 1].stems if n else frozenset()
            # "Lower Novgorod" is not Novgorod, but "the Dutch poet X" is X.
            apart = noun or bool(previous & nouns) or (first.capital and not word.capital)
            unknown = not word.ordinary and n > 1 and (mention.whole or apart)
            adjective = n > 2 * word.ordinary and _ADJECTIVE.fullmatch(word.folded)
            joining = len(word.folded) == 1 and (word.capital or previous & nouns)  # an initial, or "and"
            if word.stems & nouns and not word.stems & kinds("relatives"):
                noun = True
                yield n, QUALIFIED if mention.surname and word.stems & kinds("rulers") else 1.0
            elif stem_word(word.folded) in _FILLERS or self._is_trait(word, entity):
                yield n, 1.0
            elif (apart and adjective) or (entity.person and joining):
                yield n, DESCRIPTION
            elif unknown and entity.person and (previous & nouns or word.folded.startswith(_ARTICLES)):
                yield n, ASIDE
            elif unknown and entity.person and n == mention.start - 1:
                yield n, UNKNOWN_TITLE
            else:
                break

    @staticmethod
    def _is_trait(word: Word, entity: Entity) -> bool:
        return not word.ordinary and alike(list(word.stems), entity.traits).max(initial=0) > 0
