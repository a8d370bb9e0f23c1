"""Matching staff replies to entries, and splitting them into sentences."""

from hypothesis import given
from hypothesis import strategies as st

from jawab.ingestion.chat_logs.matching import match_replies_to_answers as match_answers
from jawab.nlp.sentences import split_sentences


def test_reworded_reply_matches_unless_a_number_or_negation_differs():
    basic, plus = (
        f"The {plan} plan costs {price} euros a month, with no set-up fee."
        for plan, price in [("Basic", 10), ("Plus", 20)]
    )
    wifi = "Open the app, choose My network and type a new Wi-Fi password of at least 8 characters."
    replies = {
        f"Hello, Ana! {plus} Have a good day.": 1,
        "You can type a new password for the Wi-Fi under My network in the app.": 2,
        "Yes": None,
        "It left our warehouse on Monday.": None,
        plus.replace("20", "25"): None,
        plus.replace("with no", "with a"): None,
    }
    assert list(match_answers(list(replies), [basic, plus, wifi, "Yes"])) == list(replies.values())


@given(st.text("ab Яب.!?؟\n1", max_size=40))
def test_sentence_splitting_preserves_all_words(text):
    assert "".join(split_sentences(text)).split() == text.split()
