"""Extract masked question-answer pairs from one log file."""

from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from jawab.core.entry import compute_content_hash
from jawab.core.errors import JawabError
from jawab.core.files import read_json, write_json
from jawab.core.progress import capture_report_lines, report_line
from jawab.core.translation import Translatable, compose_text
from jawab.ingestion.chat_logs.chats import Chat, parse_role
from jawab.ingestion.chat_logs.dialogue_acts import DialogueActClassifier
from jawab.ingestion.chat_logs.exports import INCOMPLETE_ROWS, NOTES, SERVICE_MESSAGES, ChatExport, read_export
from jawab.ingestion.chat_logs.masking import find_company_contacts, mask_chats
from jawab.ingestion.chat_logs.pairing import extract_pairs, strip_courtesies
from jawab.nlp.encoders import Encoders
from jawab.nlp.inference import load_arrays, save_arrays
from jawab.nlp.normalization import fold_text, normalize_text
from jawab.nlp.sentences import split_sentences

ANONYMOUS_PREFIX = "?"
MIN_QUESTION_ANSWER_SIMILARITY = 0.6
"""Below this cosine by the first encoder, a staff reply in a chat is too often unrelated to the preceding question."""
MAX_QUESTION_CHARACTERS = 4096
"""A longer question is assumed to be a pasted log or letter."""


class MinedPair(NamedTuple):
    question: str
    answer: str
    customer: str = ""
    """A hash of the customer's name or id. If the log has neither, `ANONYMOUS_PREFIX` and a hash of their messages."""

    @property
    def key(self) -> str:
        return compute_content_hash(self.question, self.answer)


class MinedLog(NamedTuple):
    pairs: list[MinedPair]
    vectors: np.ndarray
    """The question and answer embeddings, with shape (pair count, 2, dimension)."""
    report: list[str | Translatable]

    def save(self, directory: Path) -> None:
        write_json(directory / "mined.json", {"pairs": self.pairs, "report": self.report})
        save_arrays(directory, {"vectors": self.vectors.astype(np.float16)})

    @classmethod
    def load(cls, directory: Path) -> Self:
        stored = read_json(directory / "mined.json")
        return cls(
            [MinedPair(*row) for row in stored["pairs"]], load_arrays(directory, ["vectors"])[0], stored["report"]
        )


def mine_log(
    path: Path, display_name: str, *, classifier: DialogueActClassifier, encoders: Encoders, contacts: set[str]
) -> MinedLog:
    """Extract and embed the pairs in `path`. `contacts` are the company's known contacts, which are not masked."""
    with capture_report_lines() as report_lines:
        try:
            pairs = _extract_pairs(read_export(path, display_name), display_name, classifier, encoders, contacts)
        except JawabError as error:  # logs are optional, so an invalid file must not fail training
            report_line(compose_text("{error} Until then, the file is skipped.", error=error.args[0]))
            pairs = []
    texts = [normalize_text(text) for mined_pair in pairs for text in (mined_pair.question, mined_pair.answer)]
    return MinedLog(
        pairs,
        encoders.compute_vectors(texts).reshape(len(pairs), 2, -1) if pairs else np.empty((0, 2, 0)),
        report_lines,
    )


def _extract_pairs(
    export: ChatExport, display_name: str, classifier: DialogueActClassifier, encoders: Encoders, contacts: set[str]
) -> list[MinedPair]:
    allowed_values = contacts | find_company_contacts(export.pairs + export.chats)
    chats, rows = mask_chats(export.chats, allowed_values), mask_chats(export.pairs, allowed_values)
    texts = [message.text + "\n" for chat in chats for message in chat] + [answer.text for _, answer in rows]
    probabilities = classifier.predict_probabilities(
        [sentence for text in texts for sentence in split_sentences(text)],
        progress_description=f"{display_name}: reading",
    )

    def is_related(texts: tuple[str, str]) -> bool:
        question, answer = encoders.compute_vectors([normalize_text(text) for text in texts])
        return question @ answer >= MIN_QUESTION_ANSWER_SIMILARITY

    chat_pairs = [
        [texts for texts in extract_pairs(chat, probabilities) if _is_one_exchange(chat) or is_related(texts)]
        for chat in chats
    ]
    table_pairs = [[(question.text, strip_courtesies(answer.text, probabilities))] for question, answer in rows]
    pairs = [
        MinedPair(question, answer, _identify_customer(chat))
        for chat, exchanges in zip(export.chats + export.pairs, chat_pairs + table_pairs, strict=True)
        for question, answer in exchanges
    ]
    usable_pairs = [
        mined_pair
        for mined_pair in pairs
        if mined_pair.answer and fold_text(mined_pair.question) and len(mined_pair.question) <= MAX_QUESTION_CHARACTERS
    ]
    size_summary = compose_text("Rows: {count}.", count=len(rows))
    if chats:
        size_summary = compose_text(
            "Conversations: {count}. Messages: {messages}.", count=len(chats), messages=sum(map(len, chats))
        )
    report_line(
        compose_text(
            "{file}: read. {size} Question-answer pairs: {count}.",
            file=display_name,
            size=size_summary,
            count=len(usable_pairs),
        )
    )
    for count, description in (
        (export.skipped_counts[INCOMPLETE_ROWS], compose_text("rows with no sender or no text")),
        (export.skipped_counts[NOTES], compose_text("notes and messages of bots")),
        (export.skipped_counts[SERVICE_MESSAGES], compose_text("service messages and files")),
        (sum(not exchanges for exchanges in chat_pairs), compose_text("conversations with no answered question")),
        (len(pairs) - len(usable_pairs), compose_text("pairs with only courtesies or an overlong question")),
    ):
        if count:
            report_line(
                compose_text("{file}: Skipped {items}: {count}.", file=display_name, items=description, count=count)
            )
    return usable_pairs


def _is_one_exchange(chat: Chat) -> bool:
    """Return whether `chat` is one question and one reply, which needs no similarity check."""
    return [message.role for message in chat] == ["customer", "staff"]


def _identify_customer(chat: Chat) -> str:
    messages = [message for message in chat if message.role == "customer"]
    if messages[0].sender and not parse_role(messages[0].sender):
        return compute_content_hash(messages[0].sender)
    return ANONYMOUS_PREFIX + compute_content_hash(*(fold_text(message.text) for message in messages))
