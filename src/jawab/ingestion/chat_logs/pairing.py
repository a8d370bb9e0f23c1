"""Extract question-answer pairs from a chat."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate, groupby

from jawab.ingestion.chat_logs.chats import Chat
from jawab.nlp.normalization import split_folded_words
from jawab.nlp.sentences import split_sentences

type ActProbabilities = dict[str, dict[str, float]]
"""The probability of each dialogue act, by sentence."""

OPENING_REQUEST_THRESHOLD = 0.12
"""The minimum request probability of a sentence that opens a chat and is answered immediately."""
FIRST_REQUEST_THRESHOLD = 0.45
"""The minimum request probability before the first answer."""
LATER_REQUEST_THRESHOLD = 0.8
"""The minimum request probability after an answer, when most sentences depend on earlier messages."""
ANSWER_THRESHOLD = 0.6
"""An answer needs at least one sentence with this answer probability."""
MIN_QUESTION_WORDS = 2
MIN_ANSWER_WORDS = 5
MAX_QUESTION_WORDS = 60
"""A question is truncated after the sentence that reaches this word count."""
MIN_COMPLETE_ANSWER_WORDS = 20
"""A shorter answer may continue after a customer message."""
MAX_TURNS_BEFORE_ANSWER = 3
"""After this many further customer turns, an answer is too likely to address another question."""


@dataclass
class _Exchange:
    question: list[str]
    answer: list[str] = field(default_factory=list)
    extra_turn_count: int = 0


def extract_pairs(chat: Chat, probabilities: ActProbabilities) -> Iterator[tuple[str, str]]:
    exchanges: list[_Exchange] = []
    current: _Exchange | None = None
    turns = list(_split_turns(chat))
    answers = [_select_answer_sentences(turn, probabilities) if role == "staff" else [] for role, turn in turns]
    first_answer_index = next((index for index, answer in enumerate(answers) if answer), len(turns))
    for index, (role, turn) in enumerate(turns):
        if role == "staff":
            if current and current.extra_turn_count <= MAX_TURNS_BEFORE_ANSWER:
                current.answer += answers[index]
        elif not (content_sentences := _select_content_sentences(turn, probabilities)):
            continue  # an "ok" between two steps does not end an answer
        elif current and not current.answer:
            current.question += _select_question_sentences(content_sentences, probabilities, LATER_REQUEST_THRESHOLD)
            current.extra_turn_count += 1
        elif (
            current
            and len(split_folded_words("".join(current.answer))) < MIN_COMPLETE_ANSWER_WORDS
            and not _select_question_sentences(content_sentences, probabilities, FIRST_REQUEST_THRESHOLD)
        ):
            current.extra_turn_count += 1
        else:
            if index > first_answer_index:
                threshold = LATER_REQUEST_THRESHOLD
            elif index == first_answer_index - 1 <= 1:
                threshold = OPENING_REQUEST_THRESHOLD
            else:
                threshold = FIRST_REQUEST_THRESHOLD
            question = _select_question_sentences(content_sentences, probabilities, threshold)
            current = _Exchange(question) if question else None
            if current:
                exchanges.append(current)
    for exchange in exchanges:
        word_offsets = accumulate((len(split_folded_words(sentence)) for sentence in exchange.question), initial=0)
        question_sentences = [
            sentence.strip()
            for sentence, word_offset in zip(exchange.question, word_offsets, strict=False)
            if word_offset < MAX_QUESTION_WORDS
        ]
        if len(split_folded_words(text := "".join(exchange.answer).strip())) >= MIN_ANSWER_WORDS:
            text = re.sub(r"^(\d\d?)[.)]?\n", r"\1. ", text, flags=re.MULTILINE)  # join each list number to its item
            yield " ".join(question_sentences), text


def strip_courtesies(answer: str, probabilities: ActProbabilities) -> str:
    """Remove the leading and trailing courtesy sentences, such as greetings, from a table's `answer`."""
    parts = split_sentences(answer)
    content_indices = [index for index, sentence in enumerate(parts) if probabilities[sentence]["courtesy"] < 0.6]
    return "".join(parts[content_indices[0] : content_indices[-1] + 1]).strip() if content_indices else ""


def _split_turns(chat: Chat) -> Iterator[tuple[str | None, list[str]]]:
    """Yield the role and the sentences of each sequence of consecutive messages with one role."""
    for role, messages in groupby(chat, key=lambda message: message.role):
        yield role, [sentence for message in messages for sentence in split_sentences(message.text + "\n")]


def _select_content_sentences(turn: list[str], probabilities: ActProbabilities) -> list[str]:
    return [
        sentence
        for sentence in turn
        if probabilities[sentence]["courtesy"] < 0.5 and len(split_folded_words(sentence)) >= MIN_QUESTION_WORDS
    ]


def _select_question_sentences(turn: list[str], probabilities: ActProbabilities, threshold: float) -> list[str]:
    """If `turn` has a request with a probability of at least `threshold`, return it with its context sentences."""
    if not any(probabilities[sentence]["request"] >= threshold for sentence in turn):
        return [sentence for sentence in turn if threshold == OPENING_REQUEST_THRESHOLD and re.search("[?؟]", sentence)]
    return [sentence for sentence in turn if probabilities[sentence]["request"] >= min(threshold, 0.25)]


def _select_answer_sentences(turn: list[str], probabilities: ActProbabilities) -> list[str]:
    """Return the span from the first to the last answer sentence.

    Only courtesies are removed from it, since a missing step would mislead.
    """
    answer_score, probe_score = (
        sum(probabilities[sentence][act] for sentence in turn if probabilities[sentence][act] >= ANSWER_THRESHOLD)
        for act in ("answer", "probe")
    )
    if answer_score <= probe_score:  # for example, staff explain where to find a code that they ask for
        return []
    answer_indices = [
        index
        for index, sentence in enumerate(turn)
        if probabilities[sentence]["answer"]
        > max(probabilities[sentence]["probe"], probabilities[sentence]["courtesy"])
    ]
    return [
        sentence
        for sentence in turn[answer_indices[0] : answer_indices[-1] + 1]
        if probabilities[sentence]["courtesy"] < 0.5
    ]
