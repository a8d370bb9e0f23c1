"""Accuracy floors for the demo workspace.

reference_messages.tsv is model-written and model-labelled. The labels were set before any reply was seen, and no
model or threshold is fitted on the file. Its `expected` column depends on `category`:

- faq, fact, document: a substring of the correct reply
- smalltalk, intent: the intent name
- handoff, decline: empty

The demo's pages are in Arabic only, so the six fact questions in other languages are declined and count as misses.
"""

import csv
import json
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml

MESSAGES_PATH = Path(__file__).with_name("reference_messages.tsv")

# Each limit is a number of messages. The comments give the measured count.
MIN_CORRECT_COUNT_BY_CATEGORY = {
    "faq": 81,  # 87 of 187
    "fact": 23,  # 25 of 34
    "document": 19,  # 21 of 28
    "smalltalk": 15,  # 17 of 20
    "handoff": 14,  # 15 of 16
    "intent": 13,  # 15 of 16
    "decline": 32,  # 33 of 40
}
MIN_CORRECT_COUNT = 204  # 213 of 341
MIN_CORRECT_OR_SUGGESTED_COUNT = 273  # 281 of 341
MAX_WRONG_CONFIDENT_COUNT = 12  # 9 of 341


class ScoredReply(NamedTuple):
    category: str
    message: str
    reply: dict
    is_correct: bool
    is_first_suggestion_correct: bool


def read_small_talk_texts(workspace, intent):
    """Return the texts, in all languages, of the response to the small talk `intent`."""
    responses = yaml.safe_load((workspace.root / "bot/responses.yml").read_text(encoding="utf-8"))["responses"]
    return [variant["text"] for variant in responses[intent.replace("talk_", "utter_")]]


def is_correct_reply(reply, category, expected, workspace):
    if reply["kind"] != ("none" if category == "decline" else category):
        return False
    match category:
        case "smalltalk":
            return reply["text"] in read_small_talk_texts(workspace, expected)
        case "intent":
            return reply["intent"] == expected
        case _:
            return expected in reply["text"]


def is_first_suggestion_correct(reply, category, expected):
    if reply["kind"] != "suggestions":
        return False
    candidate = reply["candidates"][0]
    return candidate["kind"] == category and expected in candidate["answer"]


def format_replies(scored_replies):
    return "\n".join(
        f"{scored.category}: {scored.message} -> {scored.reply['kind']}: {scored.reply['text'][:60]!r}"
        for scored in scored_replies
    )


@pytest.fixture(scope="module")
def scored_replies(demo):
    with MESSAGES_PATH.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    output = demo.run_command("ask", "--json", stdin="".join(f"{row['message']}\n" for row in rows)).stdout
    return [
        ScoredReply(
            category=row["category"],
            message=row["message"],
            reply=reply,
            is_correct=is_correct_reply(reply, row["category"], row["expected"], demo),
            is_first_suggestion_correct=is_first_suggestion_correct(reply, row["category"], row["expected"]),
        )
        for row, reply in zip(rows, map(json.loads, output.splitlines()), strict=True)
    ]


@pytest.mark.parametrize("category", MIN_CORRECT_COUNT_BY_CATEGORY)
def test_correct_replies_reach_the_category_floor(scored_replies, category):
    category_replies = [scored for scored in scored_replies if scored.category == category]
    misses = [scored for scored in category_replies if not scored.is_correct]
    correct_count = len(category_replies) - len(misses)
    assert correct_count >= MIN_CORRECT_COUNT_BY_CATEGORY[category], format_replies(misses)


def test_correct_replies_reach_the_overall_floor(scored_replies):
    correct_count = sum(scored.is_correct for scored in scored_replies)
    assert correct_count >= MIN_CORRECT_COUNT


def test_correct_replies_and_first_suggestions_reach_the_floor(scored_replies):
    """This count measures the ranking: it does not change when a confidence crosses `answer_above`."""
    correct_count = sum(scored.is_correct or scored.is_first_suggestion_correct for scored in scored_replies)
    assert correct_count >= MIN_CORRECT_OR_SUGGESTED_COUNT


def test_wrong_confident_replies_stay_under_the_ceiling(scored_replies):
    wrong_replies = [
        scored
        for scored in scored_replies
        if not scored.is_correct and scored.reply["kind"] not in ("suggestions", "none")
    ]
    assert len(wrong_replies) <= MAX_WRONG_CONFIDENT_COUNT, format_replies(wrong_replies)
