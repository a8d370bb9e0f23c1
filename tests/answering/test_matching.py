"""FAQ matching: which entry a message retrieves, and when it is declined."""

import csv
import io

import pytest

from jawab import Assistant

TELECOM_FAQ = """question,answer,domain
How do I install the app on an iPhone?,Get it from the App Store.,apps
How do I install the app on Android?,Get it from Google Play.,apps
How do I delete my account on Android?,Open Settings and tap Delete.,apps
How do I order a static IP address?,Order it under Extras.<br>It starts at once.,extras
How much does a static IP address cost?,It is 3 euros a month.,extras
How do I order a second router?,Call us for another router.,extras
How much does a second router cost?,It is 40 euros.,extras
Как приостановить подписку на время отпуска?,Откройте раздел «Подписка» и нажмите «Пауза».,billing
Como altero a data de vencimento da fatura?,Escolha outra data de vencimento em Faturas.,billing
How do I change the due date of my bill?,Pick another due date under Bills.,billing
How much is the KR-400 modem?,The KR-400 is 30 euros.,extras
How much is the KR-4000 modem?,The KR-4000 is 90 euros.,extras
"""


@pytest.fixture(scope="module")
def telecom_assistant(shop, tmp_path_factory):
    workspace = shop.copy_to(tmp_path_factory.mktemp("phones") / "phones")
    workspace.write_file("data/faq/shop.csv", TELECOM_FAQ)
    workspace.run_command("train")
    return Assistant(workspace.root)


@pytest.mark.parametrize(
    ("first_message", "follow_up", "expected_answer"),
    [
        ("How do I order a static IP address?", "and how much does it cost?", "3 euros"),
        ("How do I order a second router?", "and how much does it cost?", "40 euros"),
        ("How do I install the app on an iPhone?", "what about Android?", "Google Play"),
        ("How do I order a second router?", "and how do I change the due date?", "under Bills"),
    ],
)
def test_follow_up_is_matched_with_the_previous_topic(telecom_assistant, first_message, follow_up, expected_answer):
    topic = telecom_assistant.ask("thanks", topic=telecom_assistant.ask(first_message).topic).topic
    reply = telecom_assistant.ask(follow_up, topic=topic)
    assert reply.kind in ("faq", "suggestions")
    assert expected_answer in reply.candidates[0].answer


@pytest.mark.parametrize("text", ["and how much does it cost?", "and what about pizza?"])
def test_follow_up_is_not_answered_without_a_related_topic(telecom_assistant, text):
    assert telecom_assistant.ask(text).kind != "faq"
    assert telecom_assistant.ask(text, topic="How do I change the due date of my bill?").kind != "faq"


@pytest.mark.parametrize(
    ("text", "expected_answer"),
    [
        ("Can I pause my subscription while I am on holiday?", "«Пауза»"),
        ("كيف أثبت التطبيق على أندرويد؟", "Google Play"),
        ("quero mudar o dia de vencimento", "em Faturas"),
        ("I want to move my due date", "under Bills"),
    ],
)
def test_entry_in_another_language_matches_unless_the_message_language_has_one(
    telecom_assistant, text, expected_answer
):
    reply = telecom_assistant.ask(text)
    assert reply.kind in ("faq", "suggestions")
    assert expected_answer in reply.candidates[0].answer


def test_greeting_and_closing_do_not_lower_the_confidence(telecom_assistant):
    question = "what is the price of an extra router?"
    plain_reply = telecom_assistant.ask(question)
    polite_reply = telecom_assistant.ask(f"Hello, good morning! {question} Thanks")
    assert polite_reply.text == plain_reply.text == "It is 40 euros."
    assert polite_reply.candidates[0].confidence == pytest.approx(plain_reply.candidates[0].confidence, abs=0.005)


@pytest.mark.parametrize("text", ["какая завтра погода", "zzzqqq kkk", "me conta uma piada", "my dog ate my homework"])
def test_off_topic_text_is_declined(telecom_assistant, text):
    assert telecom_assistant.ask(text).kind == "none"


def test_a_greeting_before_one_word_is_not_small_talk(demo):
    assistant = Assistant(demo.root)
    assert assistant.ask("bom dia, fatura").kind in ("faq", "suggestions")
    assert assistant.ask("bom dia, amigo").kind == "smalltalk"


def test_related_question_without_an_entry_is_not_answered(telecom_assistant):
    assert telecom_assistant.ask("How do I install the app on my smart TV?").kind != "faq"
    assert telecom_assistant.ask("How much does a SIM card cost?").kind != "faq"


def test_a_past_customers_question_is_matched_and_never_shown(demo):
    past_question = next(csv.DictReader(io.StringIO((demo.root / "data/logs/history.csv").read_text())))["question"]
    reply = Assistant(demo.root).ask(past_question)
    assert reply.kind == "faq"
    assert past_question[:30] not in str(reply)


@pytest.fixture(scope="module")
def demo_assistant(demo):
    return Assistant(demo.root)


@pytest.mark.parametrize(
    "message", ["como faço pão de milho?", "как быстро похудеть?", "how do I tie a tie?", "ما عاصمة كينيا؟"]
)
def test_an_off_topic_question_gets_no_passage(demo_assistant, message):
    assert demo_assistant.ask(message).kind == "none"


@pytest.mark.parametrize("message", ["senha", "роутер не работает совсем", "problem with the box", "مشكلة في الريموت"])
def test_suggestions_are_in_the_message_language(demo_assistant, message):
    reply = demo_assistant.ask(message)
    assert {candidate.language for candidate in reply.suggestions or reply.candidates[:1]} == {reply.language}


def test_a_line_break_tag_is_a_line_break_in_the_reply(telecom_assistant):
    assert (
        telecom_assistant.ask("How do I order a static IP address?").text
        == "Order it under Extras.\nIt starts at once."
    )


@pytest.mark.parametrize(
    "text",
    [
        "How do I uninstall the app on an iPhone?",
        "Please don't change the due date of my bill",
        "How do I delete my Facebook account?",
        "How do I cancel a static IP address?",
    ],
)
def test_near_miss_is_not_answered(telecom_assistant, text):
    assert telecom_assistant.ask(text).kind != "faq"


def test_model_number_selects_its_own_entry_and_an_unknown_model_is_not_answered(telecom_assistant):
    assert telecom_assistant.ask("what is the price of the KR-400 modem").text == "The KR-400 is 30 euros."
    assert telecom_assistant.ask("what is the price of the KR-4000 modem").text == "The KR-4000 is 90 euros."
    assert telecom_assistant.ask("How much is the KR-500 modem?").kind != "faq"


def test_entry_in_another_language_is_offered_in_the_message_language(telecom_assistant):
    reply = telecom_assistant.ask("Can I pause my subscription while I am on holiday?")
    assert (reply.kind, reply.text) == ("suggestions", "I found this only in Russian. Choose it to read it:")
    assert [candidate.title for candidate in reply.suggestions] == ["Как приостановить подписку на время отпуска?"]


def test_keyword_gets_its_entries_as_suggestions(telecom_assistant):
    reply = telecom_assistant.ask("routers")
    titles = {"How do I order a second router?", "How much does a second router cost?"}
    assert (reply.kind, {candidate.title for candidate in reply.suggestions[:2]}) == ("suggestions", titles)


@pytest.mark.parametrize("text", ["I don't need a person", "оператора звать не надо", "não quero atendente"])
def test_declining_an_agent_is_not_a_handoff(demo_assistant, text):
    assert demo_assistant.ask(text).kind != "handoff"


def test_vague_message_is_asked_for_details(demo_assistant):
    assert demo_assistant.ask("I've got a problem").text.startswith("Tell me what is happening")
