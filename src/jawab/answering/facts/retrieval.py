"""Scoring the triples that a question may be asking for."""

from collections.abc import Iterator
from functools import lru_cache
from math import prod
from typing import NamedTuple

from jawab.answering.facts.follow_ups import Named, follow_ups
from jawab.answering.facts.kb.schema import Predicate
from jawab.answering.facts.kb.store import FactStore
from jawab.answering.facts.linker import Mention, mentions
from jawab.answering.facts.network import Analysis, FactNetwork
from jawab.answering.facts.overlap import alike, content
from jawab.answering.facts.patterns import relations_of
from jawab.answering.facts.question import Entity, Question, Reading, Vocabulary, Word
from jawab.answering.topic import FactTopic
from jawab.nlp.encoders import Encoders
from jawab.nlp.stemming import stem_text, stem_word

MAX_MENTIONS = 12
MAX_TABLES = 40
MAX_READINGS = 4
"""How many ways to blank a name out of one question are tried."""
NEGLIGIBLE = 0.12
"""An entity that is unlikely to reach this share of the best one's claim is not looked at."""
HOPELESS = 0.01
GOOD_ENOUGH = 0.95
"""Nor is another reading tried, once an entity has this share of the score that it could give."""
RELEVANCE = 0.3
DOUBTS = 0.45
"""Doubts often have one cause, so their product understates. A score has the retriever's probability and the reading's
strength to these powers."""
FIT = 4.5
EXACTNESS = 10
FAME = 0.4
"""An entity's claim on the question has its score, its name's likeness and its number of links to these powers."""
BEYOND_LABEL = 0.6
IN_CONTEXT = 0.95
"""A row of a table yields to the subject's own infobox."""
TRAITS = ("instance_of", "occupation", "citizenship", "country", "located_in", "position_held", "birth_date")
"""The relations that tell what an entity is, the most telling first."""
PERSONAL = frozenset({
    "birth_date", "birth_place", "death_date", "death_place", "occupation", "citizenship", "native_language",
    "languages_spoken", "instrument", "playing_position", "position_held", "field_of_work", "work_location",
})  # fmt: skip


class Triple(NamedTuple):
    score: float
    subject: str
    mention: Mention
    predicate: Predicate
    analysis: Analysis

    @property
    def claim(self) -> float:
        return _claim(self.score, self.mention)


def _claim(score: float, mention: Mention) -> float:
    return score**FIT * mention.likeness**EXACTNESS * (1 + mention.links) ** FAME


def _likeliest(held: list[Predicate], question: str) -> list[Predicate]:
    """A country stands in thousands of tables. Only those that share most words with the question are weighed."""
    tables = [predicate for predicate in held if predicate.context]
    if len(tables) <= MAX_TABLES:
        return held
    asked = set(content(question))
    tables.sort(
        key=lambda p: (
            -2 * len(asked.intersection(stem_text(p.labels[0][0]))) - len(asked.intersection(stem_text(p.context)))
        )
    )
    return [predicate for predicate in held if not predicate.context] + tables[:MAX_TABLES]


def _explains(known: list[str], word: Word) -> bool:
    return stem_word(word.folded) in known if word.qualifies else alike(list(word.stems), known).max(initial=0) > 0.8


def traits(held: list[Predicate]) -> list[str]:
    relations = {predicate.iri: relations_of(predicate.labels) for predicate in held if not predicate.context}
    return list(dict.fromkeys(iri for name in TRAITS for iri in relations if name in relations[iri]))


class Retrieval:
    def __init__(self, store: FactStore, network: FactNetwork, encoders: Encoders) -> None:
        self._store, self._network = store, network
        self._known = Vocabulary.of(network.spellings)
        encoders = encoders.first_encoder
        # With the name blanked out, most questions have been asked before.
        self._analyse = lru_cache(maxsize=4096)(lambda text: network.analyse(text, encoders.encode_text(text)))

    def triples(self, cleaned: str, typed: str, *, language: str, topic: FactTopic | None) -> list[Triple]:
        index, question = self._store.index, Question.read(cleaned, typed, self._known)
        found = [
            Named(question, *ranked) for ranked in question.ranked(mentions(question.folded, index))[:MAX_MENTIONS]
        ]
        if topic and question.words and (last := index.get_entity_id(topic.subject)) is not None:
            found[:0] = list(follow_ups(question, found, last=last, topic=topic, language=language, known=self._known))
        triples: list[Triple] = []
        tried: set[str] = set()
        best = 0.0
        for asked, mention, strength, rest in found:
            likely = _claim((strength * min(1, rest / found[0].rest)) ** DOUBTS, mention)
            if likely < NEGLIGIBLE * best:
                continue
            subject = index.get_entity_iri(mention.entity)
            if held := _likeliest(self._store.get_predicates(subject), cleaned):
                telling = traits(held) if asked.unexplained(mention) else []
                said, _ = self._store.get_values(subject, telling, language=language)
                person = any(PERSONAL.intersection(relations_of(predicate.labels)) for predicate in held)
                readings = asked.around(mention, strength, Entity(person, [w for v in said for w in stem_text(v.text)]))
                own = self._best_readings(subject, mention, readings, held, tried)
                best = max([best, *(triple.claim for triple in own)])
                triples += own
        return triples

    def _best_readings(
        self, subject: str, mention: Mention, readings: Iterator[Reading], held: list[Predicate], tried: set[str]
    ) -> list[Triple]:
        """Each predicate under the reading that suits it best."""
        best: list[Triple] = []
        for reading in readings:
            enough = any(triple.score >= GOOD_ENOUGH * reading.strength**DOUBTS for triple in best)
            if not enough and (reading.question in tried or len(tried) < MAX_READINGS):
                tried.add(reading.question)
                analysis = self._analyse(reading.question)
                scored = [
                    Triple(self._score(reading, predicate, relevance), subject, mention, predicate, analysis)
                    for predicate, relevance in zip(held, self._network.relevance(analysis, held), strict=True)
                ]
                best = [new if new.score > old.score else old for old, new in zip(best or scored, scored, strict=True)]
        return best

    def _score(self, reading: Reading, predicate: Predicate, relevance: float) -> float:
        doubts = reading.doubts
        if doubts and relevance > HOPELESS:
            own = [word for text in (*dict(predicate.labels), predicate.context or "") for word in content(text)]
            own += [] if predicate.class_index is None else self._network.asking[predicate.class_index]
            doubts = [(word, doubt) for word, doubt in doubts if not _explains(own, word)]
        # Of an unfamiliar predicate only the label is known, so a word beyond it is less likely to be a paraphrase.
        most = 1 if relations_of(predicate.labels) else BEYOND_LABEL
        strength = reading.strength * prod(min(doubt, most) for _, doubt in doubts)
        return strength**DOUBTS * float(relevance) ** RELEVANCE * (IN_CONTEXT if predicate.context else 1)
