"""Finding the existing file of which an upload is a new edition, by content and not by name."""

from collections import Counter, defaultdict

from jawab.answering.assistant import Assistant
from jawab.answering.documents.index import SearchScope
from jawab.answering.message import Message
from jawab.core.entry import collapse_whitespace, is_generic_answer
from jawab.ingestion.blocks import Document
from jawab.ingestion.documents.passages import split_into_passages
from jawab.ingestion.tables.rows import TableRow
from jawab.nlp.normalization import build_exact_match_key, normalize_text
from jawab.nlp.terms import list_terms

SAMPLED_PASSAGE_COUNT = 12
COMPARED_HIT_COUNT = 3
MIN_PASSAGE_OVERLAP = 0.6
"""The fraction of a passage's terms that an indexed passage must contain to count as its earlier version."""
MIN_SHARED_FRACTION = 0.4
"""The fraction of a file's passages or entries that its new edition must repeat."""


def find_earlier_sheets(assistant: Assistant, rows: list[TableRow]) -> list[str]:
    """Return the paths of the FAQ files whose entries `rows` largely repeat, the most similar first."""
    questions = {build_exact_match_key(question) for row in rows for question in row.cells["question"]}
    answers = {collapse_whitespace(answer) for row in rows if not is_generic_answer(answer := row.get_text("answer"))}
    repetition_flags: dict[str, list[bool]] = defaultdict(list)
    for entry in assistant.edit_overlay.catalog.file_entries:
        is_repeated = collapse_whitespace(entry.answer) in answers or not questions.isdisjoint(
            map(build_exact_match_key, entry.questions)
        )
        repetition_flags[entry.source["file"]].append(is_repeated)
    fractions = {path: sum(flags) / len(flags) for path, flags in repetition_flags.items()}
    return sorted(
        (path for path in fractions if fractions[path] >= MIN_SHARED_FRACTION), key=lambda path: -fractions[path]
    )


def find_earlier_documents(assistant: Assistant, document: Document) -> list[str]:
    """Return the paths of the documents that share the title or many passages of `document`, the most similar first."""
    if assistant.documents is None:
        return []
    index = assistant.documents.index
    document_passages = split_into_passages(document)
    sample = document_passages[:: 1 + len(document_passages) // SAMPLED_PASSAGE_COUNT]
    encoders = assistant.encoders.first_encoder
    votes = Counter[str]()
    for passage in sample:
        message = Message.encode_text(normalize_text(passage.context + passage.text), encoders)
        passage_terms = set(list_terms(message.normalized_text))
        paths = set()
        for hit in index.search_passages(message, count=COMPARED_HIT_COUNT, scope=SearchScope(include_internal=True)):
            indexed_passage = index.get_passage(hit)
            shared_count = len(passage_terms.intersection(list_terms(indexed_passage.context + indexed_passage.text)))
            if shared_count >= MIN_PASSAGE_OVERLAP * len(passage_terms) or (
                passage.title and passage.title == indexed_passage.title
            ):
                paths.add(index.get_file(hit).name)
        votes.update(paths)
    return [path for path, vote_count in votes.most_common() if vote_count >= MIN_SHARED_FRACTION * len(sample)]
