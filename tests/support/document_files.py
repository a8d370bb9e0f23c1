"""Helpers for the tests of the document readers."""

from jawab.core.progress import capture_report_lines
from jawab.ingestion.documents.formats import read_document

VISIBLE_TEXT = "The kayak is four metres long."
EXPECTED_TABLE_ROWS = [
    "Rentals; Boat: Kayak; Weekend, Price: 10 euros; Weekend, Hours: 2",
    "Rentals; Boat: Kayak; Weekend, Price: on request; Weekend, Hours: on request",
]


def read_sample(path, content=None):
    if content is not None:
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    with capture_report_lines():
        return read_document(path, path.name)


def read_block_texts(path, content=None):
    return [block.text for block in read_sample(path, content).blocks]
