"""Reading the prose of the wiki pages in kb/ as documents."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from jawab.core.workspace import Workspace
from jawab.ingestion.blocks import Block, Document
from jawab.ingestion.wiki.dumps import list_page_files, parse_page, read_raw_pages
from jawab.ingestion.wiki.page import WikiPage
from jawab.ingestion.wiki.prose import extract_prose


def list_prose_files(workspace: Workspace) -> list[Path]:
    """Return the page files in kb/, or an empty list if `prose_pages` is 0 or `sparql_endpoint` is set."""
    settings = workspace.settings
    return list_page_files(workspace) if settings.prose_pages and not settings.sparql_endpoint else []


def select_files_within_page_limit(workspace: Workspace, paths: list[Path]) -> list[Path]:
    """Return the smallest of `paths` that have at most `prose_pages` pages in total. No file is split."""
    remaining_page_count = workspace.settings.prose_pages
    selected_paths = []
    for path in sorted(paths, key=lambda path: path.stat().st_size):
        page_count = sum(
            1 for _ in islice(read_raw_pages(path, workspace.get_relative_path(path)), remaining_page_count + 1)
        )
        if page_count > remaining_page_count:
            break
        remaining_page_count -= page_count
        selected_paths.append(path)
    return sorted(selected_paths)


def read_wiki_pages(path: Path, name: str) -> Iterator[tuple[WikiPage, Document]]:
    """Yield each page of `path` that has prose, with its document. Redirects and unparsable pages are skipped."""
    for raw_page in read_raw_pages(path, name):
        try:
            page = parse_page(raw_page)
            blocks = [Block(*block) for block in extract_prose(raw_page)] if page and not page.redirect else []
        except Exception:  # the knowledge base build has already reported this page
            continue
        if page and blocks:
            yield page, Document(page.title, [Block(page.title, 1), *blocks])
