"""The reply policy: pure functions that rank candidates and choose between answering, suggesting and declining."""

from dataclasses import replace

from jawab.answering.analysis import MessageAnalysis
from jawab.answering.answerer import CandidatePool
from jawab.core.languages import LANGUAGES
from jawab.core.reply import Candidate, DecisionReason, ReplyKind
from jawab.nlp.language_detection import detect_language

MAX_CANDIDATE_COUNT = 3
MIN_ON_TOPIC_PROBABILITY = 0.5
"""Below it, nothing is suggested."""
MAX_OFF_TOPIC_PENALTY = 0.7
"""The fraction of its confidence that an entry loses, as a suggestion, if the router predicts no topic."""
OFF_TOPIC_OVERRIDE_CONFIDENCE = 0.85
"""The confidence that an entry needs, as an answer, if the router predicts no topic. In a small FAQ, one entry leads
the others by far for any message."""
SMALL_TALK_OVERRIDE_CONFIDENCE = 0.97
"""Short phrases have similar embeddings, so a candidate must reach the router's small talk confidence, or this one."""
MIN_SAME_KIND_CONFIDENCE_RATIO = 0.15
MIN_OTHER_KIND_CONFIDENCE_RATIO = 0.5
"""The fractions of the best suggestion's confidence that one of the same kind, and one of another kind, must reach."""
MAX_OWN_LANGUAGE_CONFIDENCE_RATIO = 0.5
"""Content in another language is offered only if no other candidate has this fraction of its confidence."""
MIN_INDIRECT_SUGGESTION_CONFIDENCE = 0.4
"""The confidence that a suggestion needs if it is in another language, or is a passage of a wiki page."""
LANGUAGE_SAMPLE_LENGTH = 400


def rank_candidates(candidates: list[Candidate], analysis: MessageAnalysis) -> list[Candidate]:
    """Return up to `MAX_CANDIDATE_COUNT` candidates with distinct answers, best first. Ties keep the input order."""
    best_by_answer: dict[str, Candidate] = {}
    for candidate in sorted(candidates, key=lambda candidate: -candidate.confidence):
        best_by_answer.setdefault(candidate.answer, candidate)
    ranked = list(best_by_answer.values())
    own_candidates = [candidate for candidate in ranked if not is_foreign(candidate, analysis)]
    if own_candidates and own_candidates[0].confidence >= MAX_OWN_LANGUAGE_CONFIDENCE_RATIO * ranked[0].confidence:
        ranked = own_candidates
    return [replace(candidate, confidence=round(candidate.confidence, 6)) for candidate in ranked[:MAX_CANDIDATE_COUNT]]


def is_foreign(candidate: Candidate, analysis: MessageAnalysis) -> bool:
    """Return whether `candidate` is clearly in a language that the message is clearly not in."""
    if candidate.language is None or candidate.language == analysis.language:
        return False
    is_same_script = LANGUAGES[candidate.language].script_letters == LANGUAGES[analysis.language].script_letters
    is_possible = not analysis.is_language_known and (is_same_script or candidate.language == analysis.default_language)
    # Given `previous`, the detection returns it for any text that may be in that language.
    if is_possible and detect_language(analysis.text, previous=candidate.language) != analysis.language:
        return False
    sample = f"{candidate.title} {candidate.text}"[:LANGUAGE_SAMPLE_LENGTH]
    return detect_language(sample, previous=analysis.language) != analysis.language


def select_reply_kind(
    candidates: list[Candidate], on_topic: float, analysis: MessageAnalysis
) -> tuple[ReplyKind, DecisionReason]:
    """Return the reply kind for the ranked `candidates`, and the rule that selected it."""
    route, settings = analysis.route, analysis.settings
    best = candidates[0] if candidates else None
    is_intent_confident = route.intent.confidence >= settings.answer_above
    if is_intent_confident and route.intent.name in analysis.rule_intents:
        return "intent", "rule"
    # The router sees a follow-up without its context.
    off_topic_probability = _get_off_topic_probability(best, analysis) if best and best.stage != "followed" else 0
    min_confidence = max(
        settings.answer_above,
        min(route.talk.confidence, SMALL_TALK_OVERRIDE_CONFIDENCE),
        OFF_TOPIC_OVERRIDE_CONFIDENCE * off_topic_probability,
    )
    if best and best.confidence >= min_confidence and not is_foreign(best, analysis):
        return best.kind, "confident"
    is_keyword = best is not None and best.stage == "keyword"
    if route.is_talk and not (is_keyword and route.talk.confidence < SMALL_TALK_OVERRIDE_CONFIDENCE):
        return "handoff" if route.talk.name == "handoff" else "smalltalk", "small_talk"
    is_on_topic = on_topic >= MIN_ON_TOPIC_PROBABILITY or is_keyword
    if is_on_topic and (suggestions := select_suggestions(candidates, analysis)):
        if is_foreign(suggestions[0], analysis):
            return "suggestions", "other_language"
        return "suggestions", "keyword" if is_keyword else "uncertain"
    return "intent" if is_intent_confident else "none", "no_match" if is_on_topic else "off_topic"


def select_provisional_reply(analysis: MessageAnalysis, pool: CandidatePool) -> tuple[ReplyKind, Candidate | None]:
    """Return the reply kind if no further candidate is found, and the best candidate."""
    candidates = rank_candidates(pool.candidates, analysis)
    return select_reply_kind(candidates, pool.on_topic, analysis)[0], next(iter(candidates), None)


def needs_document_search(kind: ReplyKind, analysis: MessageAnalysis) -> bool:
    """Return whether a provisional reply of `kind` leaves the message unanswered.

    The router is not trained on questions about documents, so it may classify one as small talk.
    """
    route = analysis.route
    if kind == "smalltalk":
        return route.talk.confidence < SMALL_TALK_OVERRIDE_CONFIDENCE
    return kind in ("suggestions", "none") or (kind == "intent" and route.intent.name not in analysis.rule_intents)


def discount_candidates(candidates: list[Candidate], passage: Candidate) -> list[Candidate]:
    """Multiply each confidence by `1 - passage.confidence`, except where the answer contains `passage.answer`."""
    return [
        candidate
        if passage.answer in candidate.answer
        else replace(candidate, confidence=candidate.confidence * (1 - passage.confidence))
        for candidate in candidates
    ]


def select_suggestions(candidates: list[Candidate], analysis: MessageAnalysis) -> list[Candidate]:
    """Return those of the ranked `candidates` that are near the best one, in its language, with distinct titles."""
    candidates = [
        candidate
        for candidate in candidates
        if candidate.confidence >= MIN_INDIRECT_SUGGESTION_CONFIDENCE
        or not (_is_wiki_passage(candidate) or is_foreign(candidate, analysis))
    ]
    if not candidates:
        return []
    best = candidates[0]
    off_topic_probability = _get_off_topic_probability(best, analysis)
    if best.confidence * (1 - MAX_OFF_TOPIC_PENALTY * off_topic_probability) < analysis.settings.suggest_above:
        return []
    suggestions_by_title: dict[str, Candidate] = {}
    for other in candidates:
        ratio = MIN_SAME_KIND_CONFIDENCE_RATIO if other.kind == best.kind else MIN_OTHER_KIND_CONFIDENCE_RATIO
        is_same_language = other.language == best.language or not any(
            is_foreign(one, analysis) for one in (best, other)
        )
        if other.confidence >= ratio * best.confidence and is_same_language:
            suggestions_by_title.setdefault(other.title.casefold(), other)
    return list(suggestions_by_title.values())


def _get_off_topic_probability(candidate: Candidate, analysis: MessageAnalysis) -> float:
    """The router is trained on the entries, so its off-topic class says nothing about documents or other languages."""
    is_routed = candidate.kind == "faq" and candidate.stage != "keyword"
    is_own_language = candidate.language in (None, analysis.language)
    return analysis.route.kind_probabilities.get("other", 0.0) if is_routed and is_own_language else 0.0


def _is_wiki_passage(candidate: Candidate) -> bool:
    return candidate.kind == "document" and candidate.citation.kind != "document"
