"""The synchronous and asynchronous entry points, the routing cache, and updates after console edits."""

import asyncio
from dataclasses import replace

import pytest

from jawab import Assistant
from jawab.answering import edit_overlay
from jawab.answering.faq.incremental_index import IncrementalIndexer
from jawab.answering.routing_cache import ROUTING_CACHE_SIZE, RoutingCache


@pytest.fixture(scope="module")
def assistant(demo):
    return Assistant(demo.root)


@pytest.mark.parametrize(
    "messages",
    [
        ["Como troco a senha do Wi-Fi?", "obrigado", "e quanto custa isso?"],
        ["ما عاصمة المغرب؟", "وما عملتها؟"],
        ["роутер не работает совсем", "what does the red light on the router mean?", "I want to talk to a person"],
        ["", "x" * 100_000, "how do I tie a tie?"],
    ],
    ids=["faq", "facts", "uncertain", "declined"],
)
def test_ask_async_equals_ask_without_rules(assistant, messages):
    context = {"previous_language": None, "topic": None}
    for text in messages:
        reply = asyncio.run(assistant.ask_async(text, **context))
        assert reply == assistant.ask(text, rules=False, **context)
        context = {"previous_language": reply.language, "topic": reply.topic}


@pytest.mark.parametrize("text", ["Como troco a senha do Wi-Fi?", "como faço para trocar a senha do meu wifi?"])
def test_confident_match_after_routing_needs_no_thread_and_no_encoding(assistant, monkeypatch, text):
    monkeypatch.setattr(edit_overlay, "EDIT_POLL_INTERVAL_SECONDS", float("inf"))
    assistant.route_message(text)
    monkeypatch.setattr(asyncio, "to_thread", None)
    monkeypatch.setattr(assistant.encoders, "encode_text", None)
    assert asyncio.run(assistant.ask_async(text, previous_language=None, topic=None)).kind == "faq"


def test_routing_cache_evicts_the_least_recently_used_text(monkeypatch):
    cache = RoutingCache(None, None)
    monkeypatch.setattr(cache, "_encode_and_route", lambda text, faq: text)
    for index in [*range(ROUTING_CACHE_SIZE), 0, ROUTING_CACHE_SIZE]:
        cache.get_or_compute(f"text {index}", None)
    assert [cache.get_cached(f"text {index}") for index in range(3)] == ["text 0", None, "text 2"]


def test_language_restriction_follows_edits(assistant, monkeypatch):
    """After the last Russian entry is removed, a Russian message is offered an entry in another language."""
    text = "как поменять пароль от вайфая?"
    assert assistant.ask(text).candidates[0].language == "ru"
    state = assistant.edit_overlay.state
    entries = [entry for entry in state.entries if entry.language != "ru"]
    indexer = IncrementalIndexer(state.faq, assistant.encoders, assistant.background, reranker=None)
    monkeypatch.setattr(edit_overlay, "EDIT_POLL_INTERVAL_SECONDS", float("inf"))
    monkeypatch.setattr(assistant.edit_overlay, "state", replace(state, faq=indexer.build_answerer(entries)))
    reply = assistant.ask(text)
    assert (reply.kind, reply.reason, len(reply.suggestions)) == ("suggestions", "other_language", 1)


@pytest.mark.parametrize(
    ("typed_text", "intended_text"),
    [
        ("Rfr gjvtyznm gfhjkm jn dfqafz&", "как поменять пароль от вайфая?"),
        ("цруку сфт ш зфн ьн ишдд", "where can i pay my bill"),
        (";dt H]tu hgthj,vm?", "كيف أدفع الفاتورة؟"),
        ("صاشف هس فاث صثهلاف مهةهف", "what is the weight limit"),
        ("صاثقث ؤشى ه حشغ ةغ لاهمم", "where can i pay my bill"),
    ],
)
def test_a_message_in_the_wrong_keyboard_layout_gets_the_reply_to_the_intended_one(
    assistant, typed_text, intended_text
):
    assert assistant.ask(typed_text) == assistant.ask(intended_text)
    assert assistant.route_message(typed_text) == assistant.route_message(intended_text)


@pytest.mark.parametrize(
    "text", ["AX-3000 WPA2 DHCP", "cnpj cpf 2fa", "https://xn--80ak6aa92e.example/ghbdtn", "asdfgh", ",,,,,,,"]
)
def test_codes_are_not_taken_for_another_keyboard_layout(assistant, text):
    assert assistant.detect_language(text, previous="pt") in ("pt", "en")
