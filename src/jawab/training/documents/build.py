"""Indexing data/docs/ and kb/. Each file's passages are encoded and cached separately, in models/documents/."""

import io
import json
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path, PurePosixPath

import numpy as np

from jawab.answering.documents.index import IndexedFile
from jawab.answering.retrieval.items import EncodedItems, Item, encode_items
from jawab.answering.retrieval.segment import write_index
from jawab.core.errors import JawabError
from jawab.core.files import evict_if_corrupt, remove_path, write_atomically, write_json
from jawab.core.progress import capture_report_lines, report_line, track_progress
from jawab.core.translation import Translatable, compose_text
from jawab.core.workspace import Workspace
from jawab.ingestion.blocks import Document
from jawab.ingestion.documents.articles import Article, split_into_articles
from jawab.ingestion.documents.formats import read_document
from jawab.ingestion.documents.passages import Passage
from jawab.ingestion.documents.wiki_prose import read_wiki_pages, select_files_within_page_limit
from jawab.ingestion.restrictions import (
    describe_marking,
    describe_restricted_name,
    find_restricted_path,
    has_restricted_name,
)
from jawab.ingestion.sidecar import SidecarConfig
from jawab.ingestion.wiki.page import WikiPage
from jawab.nlp.encoders import Encoders
from jawab.nlp.inference import save_arrays
from jawab.nlp.normalization import fold_text

DOCUMENTS_DIRECTORY = "data/docs"


def build_documents(workspace: Workspace, digests: dict[Path, str], encoders: Encoders, output_directory: Path) -> None:
    """Build the passage index. `digests` maps each file to index to the cache key of its encoded passages."""
    top_directory = workspace.root / DOCUMENTS_DIRECTORY
    restricted_paths = {
        path: find_restricted_path(path, top_directory) for path in digests if path.is_relative_to(top_directory)
    }
    files = {path: _describe_file(workspace, path, restricted) for path, restricted in restricted_paths.items()}
    pages, cache = [path for path in digests if path not in files], workspace.models_directory / "documents"
    files |= {
        path: IndexedFile(workspace.get_relative_path(path), kind="page")
        for path in select_files_within_page_limit(workspace, pages)
    }
    cache_paths = {path: cache / f"{digests[path]}.npz" for path in files}
    new = [path for path, target in cache_paths.items() if not target.exists()]
    for path in track_progress(new, "Documents: indexing", total=len(new)):
        _index_file(path, files[path], encoders, cache_paths[path])
    lines: list[str | Translatable] = [
        compose_text("{path}: for staff only. {reason}", path=name, reason=describe_restricted_name(name))
        for name in dict.fromkeys(workspace.get_relative_path(path) for path in restricted_paths.values() if path)
    ]
    lines += _merge_file_indexes(list(files.values()), list(cache_paths.values()), output_directory)
    if left := [workspace.get_relative_path(path) for path in pages if path not in files]:
        lines.append(
            compose_text(
                "{files}: the facts are used, but the prose is not searched. "
                "With it there would be over {limit} pages (prose_pages).",
                files=compose_text("{file} and {count} more", file=left[0], count=len(left) - 1)
                if left[1:]
                else left[0],
                limit=workspace.settings.prose_pages,
            )
        )
    write_json(output_directory / "report.json", lines)
    for path in set(cache.glob("*")) - set(cache_paths.values()):
        remove_path(path)


def _describe_file(workspace: Workspace, path: Path, restricted_path: Path | None) -> IndexedFile:
    directories = path.relative_to(workspace.root / DOCUMENTS_DIRECTORY).parts[:-1]
    domains = (name for name in directories if not (restricted_path and has_restricted_name(name)))
    return IndexedFile(workspace.get_relative_path(path), next(domains, None), is_internal=restricted_path is not None)


def _index_file(path: Path, file: IndexedFile, encoders: Encoders, cache_path: Path) -> None:
    documents: list[tuple[WikiPage | None, Document]] = []
    marking = None
    with capture_report_lines() as lines:
        try:
            if file.kind == "page":
                documents = list(read_wiki_pages(path, file.name))
            else:
                document = read_document(path, file.name)
                if document.marking and not SidecarConfig.load(path, file.name).publish:
                    marking = document.marking
                documents = [(None, document)]
        except JawabError as error:
            report_line(error.args[0])
        if marking:
            reason = describe_marking(marking, file.name)
            report_line(compose_text("{path}: for staff only. {reason}", path=file.name, reason=reason))
    default_title = re.sub(r"[_\s]+", " ", PurePosixPath(file.name).stem)
    articles = [split_into_articles(document, default_title, is_wiki_page=bool(page)) for page, document in documents]
    items = [Item.from_article(article) for document_articles in articles for article in document_articles]
    stored = {
        "documents": [
            (page and vars(replace(page, rows=[])), document.url, document_articles)
            for (page, document), document_articles in zip(documents, articles, strict=True)
        ],
        "report": lines,
        "is_marked": bool(marking),
    }
    arrays = encode_items(items, encoders)._asdict() if items else {}
    arrays["json"] = np.frombuffer(json.dumps(stored, ensure_ascii=False).encode(errors="replace"), np.uint8)
    np.savez(archive := io.BytesIO(), **arrays)  # NumPy does not close a file that it fails to write
    with write_atomically(cache_path) as temporary_path:
        temporary_path.write_bytes(archive.getbuffer())


def _merge_file_indexes(
    files: list[IndexedFile], cache_paths: list[Path], output_directory: Path
) -> list[str | Translatable]:
    """Write the merged index and return the report lines."""
    documents: list[tuple[IndexedFile, WikiPage | None]] = []
    articles: list[Article] = []
    article_files, lines, parts = [], [], []
    for file, path in zip(files, cache_paths, strict=True):
        with evict_if_corrupt(path), np.load(path) as arrays:
            stored = json.loads(arrays["json"].tobytes())
            lines += stored["report"]
            file = file._replace(is_internal=file.is_internal or stored["is_marked"])
            for page_fields, url, document_articles in stored["documents"]:
                articles += [
                    Article(title, phrasings, [Passage(*fields) for fields in passages])
                    for title, phrasings, passages in document_articles
                ]
                article_files += [len(documents)] * len(document_articles)
                page = page_fields and WikiPage(**page_fields)
                documents.append(
                    (file._replace(kind=page.kind, url=page.url) if page else file._replace(url=url), page)
                )
            if len(arrays) > 1:
                parts.append(EncodedItems(*(arrays[name] for name in EncodedItems._fields)))
    if any(file.kind == "document" for file in files):
        own_files = [file for file, page in documents if not page]
        own_articles = [
            article for article, index in zip(articles, article_files, strict=True) if not documents[index][1]
        ]
        lines.append(
            compose_text(
                "data/docs: read. Documents: {count}, of which for staff only: {internal}. Passages: {passages}.",
                count=len(own_files),
                internal=sum(file.is_internal for file in own_files),
                passages=sum(len(article.passages) for article in own_articles),
            )
        )
    passages = [passage for article in articles for passage in article.passages]
    write_json(output_directory / "sample.json", [passage.text for passage in passages[:: 1 + len(passages) // 100]])
    if not passages:
        return lines
    phrasings = [text for article in articles for text in article.phrasings]
    write_index(EncodedItems.concatenate_parts(parts), phrasings, output_directory)
    texts = [json.dumps(passage, ensure_ascii=False).encode() for passage in passages]
    passage_arrays: dict[str, np.ndarray] = {
        "files": np.array(article_files, np.int32),
        "texts": np.frombuffer(b"".join(texts), np.uint8),
        "text_starts": np.cumsum([0, *map(len, texts)]),
    }
    save_arrays(output_directory, passage_arrays)
    superseded = _find_superseded_pages([page for _, page in documents])
    files = [file._replace(is_superseded=index in superseded) for index, (file, _) in enumerate(documents)]
    write_json(output_directory / "index.json", {"files": files, "titles": _list_distinct_titles(articles)})
    return lines


def _list_distinct_titles(articles: list[Article]) -> list[str]:
    """Prefix a repeated question heading with its document's title and any outer heading, for use in suggestions."""
    title_counts = Counter(article.title for article in articles)
    titles = []
    for article in articles:
        first = article.passages[0]
        is_qualified = title_counts[article.title] > 1 and article.title in first.heading
        titles.append(": ".join(filter(None, [first.title, first.heading])) if is_qualified else article.title)
    return titles


def _find_superseded_pages(pages: list[WikiPage | None]) -> set[int]:
    """Return the indices of the `pages` that have a later revision, or are samples of a page that is present."""
    newest: dict[tuple[str | None, str], int] = {}
    named = {index: page for index, page in enumerate(pages) if page}
    for index in sorted(named, key=lambda index: named[index].revision):
        newest[named[index].url, named[index].title] = index
    real = {fold_text(page.title) for page in named.values() if page.kind != "sample"}
    return {
        index
        for index, page in named.items()
        if (page.url and newest[page.url, page.title] != index)
        or (page.kind == "sample" and fold_text(page.title) in real)
    }
