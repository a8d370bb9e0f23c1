"""Answering a question with one stored fact."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Final, NamedTuple, Self

from jawab.answering.analysis import MessageAnalysis
from jawab.answering.answerer import CandidatePool
from jawab.answering.facts import sentences
from jawab.answering.facts.kb.store import FactStore, Subject
from jawab.answering.facts.kb.triples import EndpointUnavailableError
from jawab.answering.facts.kb.values import FormattedValue, format_value_list
from jawab.answering.facts.network import FactNetwork
from jawab.answering.facts.patterns import relations_of
from jawab.answering.facts.retrieval import Retrieval, Triple, traits
from jawab.answering.message import Message
from jawab.answering.reply_policy import MAX_CANDIDATE_COUNT
from jawab.answering.topic import FactTopic
from jawab.core.languages import LANGUAGES
from jawab.core.reply import Candidate
from jawab.nlp.encoders import Encoders

MIN_FACT_ROUTE_PROBABILITY = 0.5
"""From this router probability, facts are retrieved even if the FAQ match is confident."""
ENTITY_SHARE_EXPONENT = 0.6
"""A confidence is the triple's score times its answer's fraction of all entity scores, raised to this power."""
CALIBRATION_EXPONENT = 1.6
"""Maps 0.8, the score from which a fact is reliable, to the default `answer_above`."""
TABLE_SCORE_EXPONENT = 30
"""Sharpens the scores of one subject's tables, so that a slightly better match dominates."""
VALUE_TYPE_MISMATCH_FACTOR = 0.25
PERSON_RELATIONS = frozenset(
    {"spouse", "partner", "child", "father", "mother", "sibling", "predecessor", "successor", "coach"}
)
"""An answer with one of these sets no topic, because a following pronoun may mean the subject or the value."""


class _RenderedFact(NamedTuple):
    triple: Triple
    entity_fraction: float
    candidate: Candidate


class FactAnswerer:
    kind: Final = "fact"

    def __init__(self, store: FactStore, network: FactNetwork, encoders: Encoders) -> None:
        self._store = store
        self._network = network
        self._retrieval = Retrieval(store, network, encoders)

    @classmethod
    def load(cls, artifact_directories: dict[str, Path], encoders: Encoders) -> Self:
        return cls(FactStore.load(artifact_directories), FactNetwork.load(artifact_directories["facts"]), encoders)

    def is_needed(self, analysis: MessageAnalysis, previous: CandidatePool) -> bool:
        # The store does not record each fact's file, so a removal disables all facts until the next training.
        if any(path.startswith("kb/") for path in analysis.removed_files):
            return False
        is_faq_confident = analysis.faq_match is not None and analysis.faq_match.is_confident
        return not is_faq_confident or analysis.route.kind_probabilities.get("fact", 0.0) >= MIN_FACT_ROUTE_PROBABILITY

    def is_blocking(self, analysis: MessageAnalysis, previous: CandidatePool) -> bool:
        return True

    def find_candidates(self, analysis: MessageAnalysis, previous: CandidatePool) -> CandidatePool:
        topic = analysis.topic if isinstance(analysis.topic, FactTopic) else None
        facts = self.retrieve_candidates(analysis.message, analysis.text, language=analysis.language, topic=topic)
        on_topic = min(1.0, sum(fact.confidence for fact in facts))  # that one of the facts answers the message
        return CandidatePool(previous.candidates + facts, max(previous.on_topic, on_topic))

    def retrieve_candidates(
        self, message: Message, original_text: str, *, language: str, topic: FactTopic | None = None
    ) -> list[Candidate]:
        """Return the fact candidates for `message`, best first. `original_text` is its text with the capitals."""
        try:
            triples = self._retrieval.triples(message.normalized_text, original_text, language=language, topic=topic)
            return sorted(self._select_candidates(triples, language), key=lambda candidate: -candidate.confidence)
        except EndpointUnavailableError:  # already logged by the SPARQL client; the other answerers still run
            return []

    def _select_candidates(self, triples: list[Triple], language: str) -> Iterator[Candidate]:
        """Yield candidates for the best `triples` that have values, discounted by their entity fractions."""
        ranked_triples = sorted(
            zip(triples, _compute_entity_fractions(triples), strict=True),
            key=lambda pair: -pair[0].score * pair[1] ** ENTITY_SHARE_EXPONENT,
        )
        get_subject = cache(partial(self._store.get_subject, language=language))
        rendered_facts = (
            _RenderedFact(triple, fraction, candidate)
            for triple, fraction in ranked_triples
            if (candidate := self._build_candidate(triple, get_subject, language))
        )
        best_facts = list(islice(rendered_facts, MAX_CANDIDATE_COUNT))
        for triple, fraction, candidate in best_facts:
            homonyms = [
                fact
                for fact in best_facts
                if fact.triple.subject != triple.subject and _get_mention_span(fact.triple) == _get_mention_span(triple)
            ]
            # Two sources may describe one entity under different IRIs. If they agree, their fractions are summed.
            fraction += sum(
                fact.entity_fraction
                for fact in homonyms
                if (fact.candidate.title, fact.candidate.answer) == (candidate.title, candidate.answer)
            )
            competitors = [fact.candidate for fact in homonyms if fact.candidate.answer != candidate.answer]
            if any(competitor.title == candidate.title for competitor in competitors):
                candidate = self._disambiguate_title(triple, candidate, language)
            confidence = (candidate.confidence * min(1, fraction) ** ENTITY_SHARE_EXPONENT) ** CALIBRATION_EXPONENT
            yield replace(candidate, confidence=confidence, namesake=bool(competitors))

    def _build_candidate(
        self, triple: Triple, get_subject: Callable[[str], Subject], language: str
    ) -> Candidate | None:
        """Return None if the store has no value for `triple`."""
        predicate = triple.predicate
        values, omitted_count = self._store.get_values(triple.subject, [predicate.iri], language=language)
        if not values:
            return None
        subject = get_subject(triple.subject)
        source_page = get_subject(predicate.source) if predicate.source else subject
        answer = format_value_list([value.text for value in values], language, omitted_count=omitted_count)
        label = predicate.get_label(language)
        conditions = sentences.conditions(
            gender=subject.gender, values=len(values) + omitted_count, precision=values[0].precision
        )
        template = self._network.sentence(triple.analysis, predicate, language=language, holds=conditions)
        provenance = {"url": source_page.citation.url, "revision": source_page.revision}
        has_expected_type = _has_expected_value_type(triple.analysis.folded, values, language)
        is_person_relation = not PERSON_RELATIONS.isdisjoint(relations_of(predicate.labels))
        return Candidate(
            kind=self.kind,
            answer=answer,
            confidence=triple.score * (1 if has_expected_type else VALUE_TYPE_MISMATCH_FACTOR),
            source={"subject": triple.subject, "predicate": predicate.iri}
            | {name: value for name, value in provenance.items() if value},
            text=sentences.fill(template, {"s": subject.name, "p": label, "v": answer}),
            title=f"{subject.name}: {label}",
            citation=source_page.citation,
            topic=None if is_person_relation else str(FactTopic(triple.subject, triple.analysis.folded)),
        )

    def _disambiguate_title(self, triple: Triple, candidate: Candidate, language: str) -> Candidate:
        """Add up to two descriptive values of the subject, or else the answer, to the title of `candidate`."""
        other_predicates = [other for other in self._store.get_predicates(triple.subject) if other != triple.predicate]
        value_lists = [
            self._store.get_values(triple.subject, [iri], language=language)[0] for iri in traits(other_predicates)[:2]
        ]
        description = " – ".join(values[0].text for values in value_lists if values) or candidate.answer
        name = self._store.get_subject(triple.subject, language=language).name
        return replace(candidate, title=f"{name} ({description}){candidate.title.removeprefix(name)}")


def _get_mention_span(triple: Triple) -> tuple[int, int]:
    return triple.mention.start, triple.mention.end


def _compute_entity_fractions(triples: list[Triple]) -> list[float]:
    """Return each triple's subject's fraction of all entity scores. A subject's tables divide that among themselves."""
    entity_scores: dict[str, float] = {}
    table_totals: dict[str, float] = {}
    for triple in triples:
        entity_scores[triple.subject] = max(triple.claim, entity_scores.get(triple.subject, 0.0))
        if triple.predicate.context:
            table_totals[triple.subject] = table_totals.get(triple.subject, 1e-300) + triple.score**TABLE_SCORE_EXPONENT
    entity_total = sum(entity_scores.values()) + 1e-300
    fractions = []
    for triple in triples:
        fraction = entity_scores[triple.subject] / entity_total
        if triple.predicate.context:
            fraction *= triple.score**TABLE_SCORE_EXPONENT / table_totals[triple.subject]
        fractions.append(fraction)
    return fractions


def _has_expected_value_type(question: str, values: list[FormattedValue], language: str) -> bool:
    """A `question` for a date or a number expects digits in `values`, and one for a location expects neither."""
    expected_types = {
        name for name, pattern in LANGUAGES[language].value_type_regexes.items() if re.search(pattern, question)
    }
    if expected_types == {"place"}:
        return any(not value.calendar and not re.match(r"[-+−]?\d[\d\W]*(\w+\W*)?$", value.text) for value in values)
    return "place" in expected_types or not expected_types or any(re.search(r"\d", value.text) for value in values)
