"""Table tests of the reply policy and the stage selection. They need no trained workspace."""

import asyncio
import threading
from dataclasses import replace
from types import SimpleNamespace

import pytest

from jawab.answering.analysis import MessageAnalysis
from jawab.answering.answerer import CandidatePool
from jawab.answering.documents.answerer import MAX_INLINE_SEARCH_PASSAGE_COUNT, DocumentAnswerer
from jawab.answering.facts.answerer import FactAnswerer
from jawab.answering.facts.kb.triples import EndpointUnavailableError
from jawab.answering.faq.answerer import FaqAnswerer, FaqMatch
from jawab.answering.message import Message
from jawab.answering.reply_policy import discount_candidates, rank_candidates, select_reply_kind, select_suggestions
from jawab.answering.retrieval.matcher import Query
from jawab.answering.router.router import Prediction, Route
from jawab.answering.stages import Stage, run_pipeline, run_pipeline_async, select_next_stage
from jawab.answering.topic import FactTopic, FaqTopic, parse_topic
from jawab.core.errors import JawabError
from jawab.core.reply import Candidate, Citation
from jawab.core.settings import Settings

SETTINGS = Settings(answer_above=0.7, suggest_above=0.1)
PORTUGUESE_ANSWER = "Você pode pagar a fatura no aplicativo."
RULE_INTENTS = ("outage",)


def build_candidate(kind, confidence, answer=None, **fields):
    answer = answer or f"{kind} {confidence}"
    fields.setdefault("citation", Citation(kind="store" if kind == "fact" else kind, title=answer))
    return Candidate(kind=kind, answer=answer, confidence=confidence, source={}, text=answer, title=answer, **fields)


def build_route(talk=("greet", 0.0), intent=(None, -1.0), **kind_probabilities):
    return Route(Prediction(*talk), Prediction(*intent), kind_probabilities, {}, {})


def build_analysis(route=None, text="how can I pay my bill", **context):
    return MessageAnalysis(
        text=text,
        message=Message(text, text, None),
        language="en",
        route=route or build_route(),
        settings=SETTINGS,
        rule_intents=RULE_INTENTS,
        **context,
    )


@pytest.mark.parametrize(
    ("candidate", "route", "expected_kind"),
    [
        (None, build_route(), "none"),
        (build_candidate("faq", 0.7), build_route(), "faq"),
        (build_candidate("fact", 0.7), build_route(), "fact"),
        (build_candidate("faq", 0.69), build_route(), "suggestions"),
        (build_candidate("faq", 0.09), build_route(), "none"),
        (build_candidate("faq", 0.3), build_route(other=1.0), "none"),
        (build_candidate("faq", 0.8), build_route(other=1.0), "suggestions"),
        (build_candidate("faq", 0.9), build_route(other=1.0), "faq"),
        (build_candidate("faq", 0.8, stage="followed"), build_route(other=1.0), "faq"),
        (build_candidate("faq", 0.3, stage="keyword"), build_route(talk=("greet", 0.9)), "suggestions"),
        (build_candidate("faq", 0.3, stage="keyword"), build_route(talk=("greet", 0.99)), "smalltalk"),
        (build_candidate("faq", 0.99, PORTUGUESE_ANSWER, language="pt"), build_route(), "suggestions"),
        (build_candidate("faq", 0.99), build_route(intent=("outage", 0.7)), "intent"),
        (build_candidate("faq", 0.99), build_route(intent=("outage", 0.69)), "faq"),
        (build_candidate("faq", 0.3), build_route(intent=("without_rule", 0.9)), "suggestions"),
        (None, build_route(intent=("without_rule", 0.9)), "intent"),
        (build_candidate("faq", 0.8), build_route(talk=("greet", 0.9)), "smalltalk"),
        (build_candidate("faq", 0.97), build_route(talk=("greet", 1.0)), "faq"),
        (None, build_route(talk=("handoff", 0.71)), "handoff"),
        (None, build_route(talk=("handoff", 0.6)), "none"),
    ],
)
def test_select_reply_kind(candidate, route, expected_kind):
    candidates = [candidate] if candidate else []
    assert select_reply_kind(candidates, 1.0, build_analysis(route))[0] == expected_kind


@pytest.mark.parametrize("kind", ["faq", "fact", "document"])
def test_off_topic_message_gets_no_suggestion_of_any_kind(kind):
    candidates = [build_candidate(kind, 0.3)]
    assert select_reply_kind(candidates, 0.49, build_analysis()) == ("none", "off_topic")
    assert select_reply_kind(candidates, 0.5, build_analysis()) == ("suggestions", "uncertain")


@pytest.mark.parametrize(
    ("candidates", "expected_answers"),
    [
        pytest.param([("faq", 0.5, "a"), ("fact", 0.5, "b")], "ab", id="tie keeps the order"),
        pytest.param([("faq", 0.5, "a"), ("fact", 0.6, "b")], "ba", id="confidence decides"),
        pytest.param([("faq", 0.5, "a"), ("document", 0.4, "a")], "a", id="duplicate answer"),
        pytest.param([("faq", 0.5, answer) for answer in "abcd"], "abc", id="three at most"),
    ],
)
def test_rank_candidates(candidates, expected_answers):
    ranked = rank_candidates([build_candidate(*row) for row in candidates], build_analysis())
    assert [candidate.answer for candidate in ranked] == list(expected_answers)


@pytest.mark.parametrize(("own_confidence", "expected_languages"), [(0.46, ["en"]), (0.44, ["pt", "en"])])
def test_candidate_in_the_message_language_comes_first_unless_it_is_far_behind(own_confidence, expected_languages):
    candidates = [
        build_candidate("faq", 0.9, PORTUGUESE_ANSWER, language="pt"),
        build_candidate("document", own_confidence, language="en"),
    ]
    assert [candidate.language for candidate in rank_candidates(candidates, build_analysis())] == expected_languages


@pytest.mark.parametrize(
    ("text", "is_language_known", "answer", "expected_kind"),
    [
        pytest.param("pix", False, PORTUGUESE_ANSWER, "faq", id="the message may be Portuguese"),
        pytest.param("pix", True, PORTUGUESE_ANSWER, "suggestions", id="the conversation is English"),
        pytest.param("how can I pay", False, "Pix", "faq", id="the answer may be English"),
    ],
)
def test_answer_is_withheld_only_if_the_languages_clearly_differ(text, is_language_known, answer, expected_kind):
    analysis = build_analysis(text=text, is_language_known=is_language_known)
    assert select_reply_kind([build_candidate("faq", 0.9, answer, language="pt")], 1.0, analysis)[0] == expected_kind


@pytest.mark.parametrize(
    ("kind", "confidence", "expected_count"), [("faq", 0.08, 2), ("faq", 0.07, 1), ("fact", 0.26, 2), ("fact", 0.24, 1)]
)
def test_suggestions_omit_candidates_far_below_the_best(kind, confidence, expected_count):
    candidates = [build_candidate("faq", 0.5), build_candidate(kind, confidence)]
    assert select_suggestions(candidates, build_analysis()) == candidates[:expected_count]


def test_suggestions_have_distinct_titles():
    candidates = [replace(build_candidate("document", 0.5, answer), title="Billing") for answer in "ab"]
    assert select_suggestions(candidates, build_analysis()) == candidates[:1]


def test_discount_skips_candidates_that_contain_the_passage_answer():
    candidates = [build_candidate("faq", 0.8, "It takes two weeks."), build_candidate("faq", 0.8, "It takes a day.")]
    discounted = discount_candidates(candidates, build_candidate("document", 0.75, "two weeks"))
    assert [candidate.confidence for candidate in discounted] == [0.8, 0.2]


@pytest.mark.parametrize(
    ("serialized", "expected_topic"),
    [
        ("How do I pay?", FaqTopic("How do I pay?")),
        ("<b> x", FaqTopic("<b> x")),
        ("<https://example.org/japan> capital of x", FactTopic("https://example.org/japan", "capital of x")),
    ],
)
def test_topic_round_trips_through_its_string(serialized, expected_topic):
    assert parse_topic(serialized) == expected_topic
    assert str(expected_topic) == serialized


class FakeFactAnswerer(FactAnswerer):
    def __init__(self, confidence):
        self._confidence = confidence

    def retrieve_candidates(self, *arguments, **options):
        return [build_candidate("fact", self._confidence)] if self._confidence else []


class FakeFaqAnswerer(FaqAnswerer):
    def __init__(self):
        pass

    def rerank_and_resolve_follow_up(self, match, *, topic=None):
        if match.needs_follow_up_resolution(topic):
            return replace(match, candidates=[replace(match.candidates[0], stage="followed")])
        return match


class FakeDocumentAnswerer(DocumentAnswerer):
    def __init__(self, passage_count, competing_passage):
        self.index = SimpleNamespace(passage_count=passage_count)
        self._competing_passage = competing_passage

    def _find_competing_passage(self, entry, analysis):
        return self._competing_passage

    def find_candidates(self, analysis, previous):
        return previous


def list_stages(
    faq_confidence,
    *,
    text="my router keeps dropping the wireless connection",
    route=None,
    is_exact=False,
    is_well_covered=False,
    fact_confidence=None,
    passage_count=10,
    competing_passage=None,
    **context,
):
    """Return the names of the selected stages, each followed by "*" if the stage is blocking."""
    message = Message(text, text, None)
    candidates = [build_candidate("faq", faq_confidence or 0, stage="exact" if is_exact else "retrieved")]
    match = FaqMatch(Query(message, "en", {}), SimpleNamespace(on_topic=1.0), candidates, is_well_covered)
    analysis = build_analysis(route, text, faq_match=match if faq_confidence else None, **context)
    answerers = [
        FakeFactAnswerer(fact_confidence),
        FakeFaqAnswerer(),
        FakeDocumentAnswerer(passage_count, competing_passage),
    ]
    names = []
    stage = select_next_stage(answerers, analysis, CandidatePool())
    while stage:
        names.append(f"{stage.name}*" if stage.is_blocking else stage.name)
        stage = select_next_stage(answerers, analysis, stage.run(), after=stage.name)
    return " ".join(names)


FOLLOW_UP = {"text": "and how much does it cost", "competing_passage": "text"}


@pytest.mark.parametrize(
    ("faq_confidence", "options", "expected_stages"),
    [
        (0.95, {}, "faq"),
        (0.95, {"competing_passage": "text"}, "faq document*"),
        (0.95, {"passage_count": MAX_INLINE_SEARCH_PASSAGE_COUNT + 1}, "faq document*"),
        (0.99, {"is_exact": True, "competing_passage": "text"}, "faq"),
        (0.95, {"route": build_route(fact=0.5)}, "fact* faq"),
        (0.5, {}, "fact* faq* document*"),
        (0.8, {}, "fact* faq*"),
        (0.5, {"is_well_covered": True}, "fact* faq document*"),
        (0.01, {}, "fact* faq document*"),
        (None, {}, "fact* document*"),
        (0.5, {"fact_confidence": 0.9}, "fact* faq"),
        (0.5, {"fact_confidence": 0.3}, "fact* faq* document*"),
        (0.5, {"removed_files": frozenset({"kb/facts.ttl"})}, "faq* document*"),
        (0.5, {"route": build_route(intent=("outage", 0.9))}, "fact* faq"),
        (0.05, {"route": build_route(intent=("without_rule", 0.9))}, "fact* faq document*"),
        (0.5, {"route": build_route(talk=("greet", 0.99))}, "fact* faq"),
        (0.5, {"route": build_route(talk=("greet", 0.8))}, "fact* faq document*"),
        (0.95, {**FOLLOW_UP, "topic": FaqTopic("How do I order a router?")}, "faq*"),
        (0.95, {**FOLLOW_UP, "topic": FactTopic("urn:japan", "capital of x")}, "faq document*"),
        (0.99, {**FOLLOW_UP, "topic": FaqTopic("How do I order a router?"), "is_exact": True}, "faq"),
    ],
)
def test_stage_selection(faq_confidence, options, expected_stages):
    assert list_stages(faq_confidence, **options) == expected_stages


def test_only_the_async_runner_moves_blocking_stages_to_a_thread():
    def build_pipeline():
        inline_thread = yield Stage("inline", threading.current_thread, is_blocking=False)
        blocking_thread = yield Stage("blocking", threading.current_thread, is_blocking=True)
        return [thread is threading.current_thread() for thread in (inline_thread, blocking_thread)]

    assert run_pipeline(build_pipeline()) == [True, True]
    assert asyncio.run(run_pipeline_async(build_pipeline())) == [True, False]


def test_fact_answerer_suppresses_only_endpoint_errors():
    errors = [EndpointUnavailableError("timeout"), JawabError("corrupt store")]

    def raise_next_error(*arguments, **options):
        raise errors.pop(0)

    answerer = object.__new__(FactAnswerer)
    answerer._retrieval = SimpleNamespace(triples=raise_next_error)
    assert answerer.retrieve_candidates(Message("", "", None), "", language="en") == []
    with pytest.raises(JawabError, match="corrupt store"):
        answerer.retrieve_candidates(Message("", "", None), "", language="en")
