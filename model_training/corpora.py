"""Labelled corpora for the confidence fit, from the model-written data. Each is the content of one workspace."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from jawab.core.entry import Entry
from jawab.core.languages import LANGUAGES
from model_training import datasets
from model_training.datasets import FaqRow, FaqSet

CONTRAST_GROUP = "near misses"
INDEXED_FRACTION = 0.85
"""The rest of the content is omitted, which makes its messages unanswerable."""
SMALL_FAQ_ENTRY_COUNT = 10
MAX_MESSAGE_COUNT = 110
"""The answerable messages of one corpus."""
OFF_TOPIC_MESSAGE_COUNT = 14
FAQ_MESSAGE_COUNT = 20
MIN_LARGE_HELP_CENTRE_SIZE = 50
"""From this many articles, only `INDEXED_FRACTION` of them are indexed."""
LABEL_NOISE_PROBABILITY = 0.1
"""The probability that a past question is linked to a wrong entry."""


class LabelledMessage(NamedTuple):
    text: str
    expected: str | None = None
    """The first question of the entry, or the name of the file, that answers it."""
    excerpts: Sequence[str] = ()
    """If given, the answering passage contains one of them."""
    asks_for_value: bool | None = False
    """Whether an excerpt is the answer. None if the question's type is unknown."""
    is_off_topic: bool = False
    previous_question: str | None = None


class Corpus(NamedTuple):
    name: str
    """It starts with the language code."""
    group: str
    """The row of the report in which it is counted."""
    content: list[Entry] | dict[str, str]
    """Entries, or Markdown by file name."""
    messages: list[LabelledMessage]

    @property
    def language(self) -> str:
        return self.name.partition("-")[0]

    @property
    def entries(self) -> list[Entry]:
        return self.content if isinstance(self.content, list) else []


def generate_model_written_corpora() -> Iterator[Corpus]:
    faq_sets = datasets.load_faq_sets()
    near_misses = datasets.load_near_misses()
    for faq_set, other_set in zip(faq_sets, faq_sets[7:] + faq_sets[:7], strict=True):
        rng = random.Random(faq_set.name)
        corpus = build_faq_corpus(faq_set, "FAQ", round(INDEXED_FRACTION * len(faq_set.rows)), rng)
        messages = corpus.messages + [
            LabelledMessage(text, question if is_duplicate else None)
            for question, text, is_duplicate in near_misses[faq_set.name]
        ]
        foreign_rows = other_set.rows[:SMALL_FAQ_ENTRY_COUNT] if other_set.language != faq_set.language else []
        entries = [*corpus.entries, *(_build_entry(row, other_set.language) for row in foreign_rows)]
        yield Corpus(corpus.name, corpus.group, entries, messages + _list_follow_ups(corpus, rng))
        yield build_faq_corpus(faq_set, "small FAQ", SMALL_FAQ_ENTRY_COUNT, rng)
        yield build_history_corpus(faq_set, "FAQ with history", rng)
    for families in datasets.load_contrast_sets(held_out=True):
        yield _build_contrast_corpus(families)
    yield from _generate_document_corpora(faq_sets)


def build_faq_corpus(faq_set: FaqSet, group: str, entry_count: int, rng: random.Random) -> Corpus:
    """Index `entry_count` random rows. About a fifth of the on-topic messages are unanswerable."""
    rows = rng.sample(faq_set.rows, len(faq_set.rows))
    messages = [LabelledMessage(text, row["question"]) for row in rows[:entry_count] for text in row["asked"]]
    messages = draw_sample(messages, MAX_MESSAGE_COUNT, rng)
    unanswerable = [text for row in rows[entry_count:] for text in row["asked"]] + faq_set.unanswerable
    messages += map(LabelledMessage, draw_sample(unanswerable, len(messages) // 5, rng))
    entries = [_build_entry(row, faq_set.language) for row in rows[:entry_count]]
    return Corpus(faq_set.name, group, entries, messages + draw_off_topic_messages(faq_set.language, rng))


def build_history_corpus(faq_set: FaqSet, group: str, rng: random.Random) -> Corpus:
    """Split each row's messages into a chat log and test messages, both by a random popularity of the row."""
    rows: list[FaqRow] = []
    past_questions: dict[str, list[str]] = {row["question"]: [] for row in faq_set.rows}
    for row in faq_set.rows:
        texts = [*row["asked"], *row.get("phrasings", [])]
        texts = draw_sample(texts, round(rng.expovariate(1) * min(5, len(texts))), rng)
        rows.append({"question": row["question"], "answer": row["answer"], "asked": []})
        for text in texts:
            linked_row = rng.choice(faq_set.rows) if rng.random() < LABEL_NOISE_PROBABILITY else row
            (rows[-1]["asked"] if rng.random() < 0.4 else past_questions[linked_row["question"]]).append(text)
    corpus = build_faq_corpus(faq_set._replace(rows=rows), group, round(INDEXED_FRACTION * len(rows)), rng)
    entries = [replace(entry, past_questions=past_questions[entry.questions[0]]) for entry in corpus.entries]
    return corpus._replace(content=entries)


def draw_off_topic_messages(language: str, rng: random.Random) -> list[LabelledMessage]:
    texts = rng.sample(datasets.load_off_topic_messages(language), OFF_TOPIC_MESSAGE_COUNT)
    return [LabelledMessage(text, asks_for_value=None, is_off_topic=True) for text in texts]


def draw_sample[T](population: Sequence[T], max_count: int, rng: random.Random) -> list[T]:
    return rng.sample(population, min(max_count, len(population)))


def _build_entry(row: FaqRow, language: str) -> Entry:
    return Entry(row["answer"], [row["question"], *row.get("phrasings", [])], row.get("domain"), language, {})


def _build_contrast_corpus(families: list[FaqSet]) -> Corpus:
    """Index one entry of most families, so that the messages of its sibling are near misses.

    In about half of the corpora, half of each entry's messages become its phrasings.
    """
    rng = random.Random(families[0].name)
    phrasing_fraction = rng.choice([0, 0.5])
    entries, messages = [], []
    for family in families:
        rows = draw_sample(family.rows, rng.choice([1, 1, 2]), rng)
        for row in rows:
            phrasings = rng.sample(row["asked"], round(phrasing_fraction * len(row["asked"])))
            entries.append(_build_entry({**row, "phrasings": phrasings}, family.language))
            messages += [LabelledMessage(text, row["question"]) for text in row["asked"] if text not in phrasings]
        sibling_messages = [rng.choice(row["asked"]) for row in family.rows if row not in rows]
        messages += map(LabelledMessage, sibling_messages + family.unanswerable)
    return Corpus(families[0].name, CONTRAST_GROUP, entries, messages)


def _list_follow_ups(corpus: Corpus, rng: random.Random) -> list[LabelledMessage]:
    """Return the set's follow-ups, and as many of its messages as changes of topic after a random question."""
    follow_ups = datasets.load_follow_ups(corpus.name)
    questions = [message.expected for message in corpus.messages if message.expected]
    connective = LANGUAGES[corpus.language].connectives[0].replace("-", "")
    return [LabelledMessage(text, expected, previous_question=previous) for previous, text, expected in follow_ups] + [
        message._replace(
            text=rng.choice([message.text, f"{connective} {message.text}"]), previous_question=rng.choice(questions)
        )
        for message in draw_sample(corpus.messages, 2 * len(follow_ups), rng)
    ]


def _draw_faq_messages(faq_sets: list[FaqSet], language: str, rng: random.Random) -> list[LabelledMessage]:
    """In a workspace with entries and documents, the documents also get the messages that are meant for entries."""
    texts = [
        text for faq_set in faq_sets if faq_set.language == language for row in faq_set.rows for text in row["asked"]
    ]
    return [
        LabelledMessage(text, asks_for_value=None, is_off_topic=True) for text in rng.sample(texts, FAQ_MESSAGE_COUNT)
    ]


def _generate_document_corpora(faq_sets: list[FaqSet]) -> Iterator[Corpus]:
    for name, articles, unanswerable in datasets.load_help_centres():
        rng = random.Random(name)
        files = {f"{index}.md": article for index, article in enumerate(articles)}
        messages = [LabelledMessage(text, file) for file, article in files.items() for text in article["asked"]]
        messages += [
            LabelledMessage(text, file, [value], asks_for_value=True)
            for file, article in files.items()
            for text, value in article.get("values", [])
        ]
        messages += [LabelledMessage(text, asks_for_value=None) for text in unanswerable]
        messages += draw_off_topic_messages(name[:2], rng) + _draw_faq_messages(faq_sets, name[:2], rng)
        content = {file: article["markdown"] for file, article in files.items()}
        if len(content) >= MIN_LARGE_HELP_CENTRE_SIZE:
            content = dict(rng.sample(list(content.items()), round(INDEXED_FRACTION * len(content))))
        yield Corpus(name, "help centre", content, messages)

    for language, markdown, facts, steps, unanswerable in datasets.load_manuals():
        rng = random.Random(language)
        messages = [LabelledMessage(text, "manual.md", [value], asks_for_value=True) for text, value in facts]
        messages += [LabelledMessage(text, "manual.md", [excerpt]) for text, excerpt in steps]
        messages += [LabelledMessage(text, asks_for_value=None) for text in draw_sample(unanswerable, 10, rng)]
        messages += draw_off_topic_messages(language, rng) + _draw_faq_messages(faq_sets, language, rng)
        yield Corpus(f"{language}-manual", "manual", {"manual.md": markdown}, messages)

        faq_set = next(faq_set for faq_set in faq_sets if faq_set.language == language)
        pages = {f"{index}.md": row for index, row in enumerate(faq_set.rows[:25])}
        messages = [LabelledMessage(text, file) for file, row in pages.items() for text in row["asked"][:2]]
        content = {file: f"# {row['question']}\n\n{row['answer']}" for file, row in pages.items()}
        yield Corpus(faq_set.name, "question pages", content, messages)
