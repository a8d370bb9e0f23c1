"""Construction of the `Reply` for the kind that the reply policy selects."""

from dataclasses import replace

from babel import Locale

from jawab.answering.analysis import MessageAnalysis
from jawab.answering.answerer import CandidatePool
from jawab.answering.reply_policy import rank_candidates, select_reply_kind, select_suggestions
from jawab.answering.responses import Responses
from jawab.core.reply import ANSWER_KINDS, Candidate, Reply


def build_reply(analysis: MessageAnalysis, pool: CandidatePool, responses: Responses) -> Reply:
    """Return the reply for the candidates of `pool`. Small talk keeps the topic."""
    route = analysis.route
    language = analysis.language
    ranked_candidates = rank_candidates(pool.candidates, analysis)
    kind, reason = select_reply_kind(ranked_candidates, pool.on_topic, analysis)
    reply = Reply(
        kind=kind,
        text=responses.render_response("unknown", language),
        language=language,
        intent=route.intent.name,
        domain=route.domain,
        candidates=ranked_candidates,
        reason=reason,
        on_topic=pool.on_topic,
    )
    if kind in ANSWER_KINDS:
        return apply_candidate(reply, ranked_candidates[0], responses)
    if kind in ("smalltalk", "handoff"):
        topic = str(analysis.topic) if analysis.topic else None
        return replace(reply, text=responses.render_response(str(route.talk.name), language), topic=topic)
    if kind == "suggestions":
        suggestions = select_suggestions(ranked_candidates, analysis)
        is_ambiguous_name = len(suggestions) > 1 and all(candidate.namesake for candidate in suggestions[:2])
        text = responses.render_response("which" if is_ambiguous_name else "suggestions", language)
        if reason == "other_language":
            language_name = Locale(language).languages[str(suggestions[0].language)]
            text = responses.render_response("other_language", language, language_name=language_name)
        return replace(reply, text=text, suggestions=suggestions)
    if kind == "intent" and route.intent.name in analysis.rule_intents:
        return replace(reply, text=responses.render_response("intent", language, intent=route.intent.name))
    return reply


def apply_candidate(reply: Reply, candidate: Candidate, responses: Responses) -> Reply:
    """Return `reply` with `candidate` as its answer and as its first candidate."""
    return replace(
        reply,
        kind=candidate.kind,
        text=candidate.text,
        domain=candidate.domain,
        credit=responses.render_citation(candidate.citation, reply.language),
        topic=candidate.topic,
        candidates=sorted(reply.candidates, key=lambda other: other is not candidate),
        suggestions=[],
    )
