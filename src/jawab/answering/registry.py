"""The list of answerers. To add one, implement `Answerer` in a package and register it in `load_answerers`."""

from pathlib import Path

from jawab.answering.answerer import Answerer
from jawab.answering.documents.answerer import DocumentAnswerer
from jawab.answering.retrieval.background import Background
from jawab.core.reply import AnswerKind
from jawab.nlp.encoders import Encoders


def load_answerers(
    artifact_directories: dict[str, Path], encoders: Encoders, background: Background
) -> dict[AnswerKind, Answerer | None]:
    """Return the answerers in execution order, with None for each one whose artifacts the workspace lacks."""
    document_directory = artifact_directories.get("documents")
    return {
        "fact": _load_fact_answerer(artifact_directories, encoders),  # first: a confident fact makes reranking needless
        "faq": None,  # supplied per message by the edit overlay, which replaces it after each edit
        "document": DocumentAnswerer.load(document_directory, background) if document_directory else None,
    }


def _load_fact_answerer(artifact_directories: dict[str, Path], encoders: Encoders) -> Answerer | None:
    if "facts" not in artifact_directories:
        return None
    from jawab.answering.facts.answerer import FactAnswerer  # deferred: rdflib is slow to import

    return FactAnswerer.load(artifact_directories, encoders)
