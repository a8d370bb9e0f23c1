"""Stream raw pages from saved HTML files and dumps, and parse each one."""

import bz2
import gzip
import json
import lzma
import re
import tarfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import IO, Any, NamedTuple
from urllib.parse import quote
from xml.etree import ElementTree

from selectolax.lexbor import LexborHTMLParser

from jawab.core.errors import JawabError
from jawab.core.workspace import Workspace
from jawab.ingestion.wiki import rendered, wikitext
from jawab.ingestion.wiki.page import InvalidPageError, WikiPage

MAX_PAGE_BYTES = 32 << 20
OPENER_BY_SUFFIX: dict[str, Callable[..., Any]] = {
    ".gz": gzip.open,
    ".tgz": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
}


class RawPage(NamedTuple):
    """An unparsed page. It is self-contained, so Dask workers need no shared file system."""

    format: str
    """One of "html", "record" and "wikitext"."""
    location: str
    """The file name with the archive member, line number or title, for error messages."""
    content: bytes


def get_format_suffix(path: Path) -> str:
    """Return the suffix of `path`, ignoring a compression suffix."""
    file_name = re.sub(r"\.xml-p\d+p\d+", ".xml", path.name.lower()).replace(
        ".tgz", ".tar.gz"
    )  # a part of a split dump
    return Path(Path(file_name).stem if Path(file_name).suffix in OPENER_BY_SUFFIX else file_name).suffix


@contextmanager
def open_decompressed(path: Path, display_name: str) -> Iterator[IO[bytes]]:
    try:
        with OPENER_BY_SUFFIX.get(path.suffix.lower(), open)(path, "rb") as file:
            yield file
    except (OSError, EOFError, zlib.error, lzma.LZMAError, tarfile.TarError, ElementTree.ParseError) as error:
        raise JawabError(f"{display_name}: cannot be read ({error}). Save or download it again.") from None


def read_raw_pages(path: Path, display_name: str) -> Iterator[RawPage]:
    with open_decompressed(path, display_name) as file:
        yield from SPLITTER_BY_SUFFIX[get_format_suffix(path)](file, display_name)


def _split_html_file(file: IO[bytes], display_name: str) -> Iterator[RawPage]:
    yield RawPage("html", display_name, file.read(MAX_PAGE_BYTES + 1))


def _split_json_lines(file: IO[bytes], display_name: str) -> Iterator[RawPage]:
    line_number = 0
    while line := file.readline(MAX_PAGE_BYTES + 1):
        line_number += 1
        chunk = line
        while chunk and not chunk.endswith(b"\n"):
            chunk = file.readline(MAX_PAGE_BYTES)
        if line.strip():
            yield RawPage("record", f"{display_name}, line {line_number}", line)


def _split_tar_archive(file: IO[bytes], display_name: str) -> Iterator[RawPage]:
    with tarfile.open(fileobj=file, mode="r:") as archive:
        for member in archive:
            path = Path(member.name)
            if (
                member.isfile()
                and not path.name.startswith(".")
                and path.suffix.lower() in SPLITTER_BY_SUFFIX.keys() - {".tar"}
            ):
                content = archive.extractfile(member)
                yield from (
                    SPLITTER_BY_SUFFIX[path.suffix.lower()](content, f"{display_name}, {member.name}")
                    if content
                    else ()
                )


def _split_xml_export(file: IO[bytes], display_name: str) -> Iterator[RawPage]:
    events = ElementTree.iterparse(file, ("start", "end"))
    root = next(events)[1]
    if not root.tag.endswith("mediawiki"):
        raise JawabError(f"{display_name}: not a MediaWiki export. Save RDF as .nt or .ttl.")
    language = root.get("{http://www.w3.org/XML/1998/namespace}lang", "")
    base_url = ""
    latest_revision = (0, "")
    for event, element in events:
        tag = element.tag.rpartition("}")[2] if event == "end" else None
        if tag == "base":
            base_url = re.sub(r"(/wiki/|[/=](?!.*[/=])).*", r"\1", element.text or "")
        elif tag == "revision":
            revision_id = element.findtext("{*}id", "")
            latest_revision = max(
                latest_revision, (int(revision_id) if revision_id.isdecimal() else 0, element.findtext("{*}text", ""))
            )
            element.clear()
        elif tag == "page":
            title, redirect = element.findtext("{*}title", ""), element.find("{*}redirect")
            if element.findtext("{*}ns", "0") == "0":
                url = base_url and base_url + quote(rendered.normalize_title(title).replace(" ", "_"), safe="/:(),")
                fields = [title, url, language, *latest_revision, None if redirect is None else redirect.get("title")]
                yield RawPage("wikitext", f'{display_name}, "{title}"', json.dumps(fields, ensure_ascii=False).encode())
            latest_revision = (0, "")
            root.clear()


SPLITTER_BY_SUFFIX: dict[str, Callable[[IO[bytes], str], Iterator[RawPage]]] = {
    ".html": _split_html_file,
    ".htm": _split_html_file,
    ".ndjson": _split_json_lines,
    ".jsonl": _split_json_lines,
    ".json": _split_json_lines,
    ".tar": _split_tar_archive,
    ".xml": _split_xml_export,
}


def list_page_files(workspace: Workspace) -> list[Path]:
    return [path for path in list_kb_files(workspace) if get_format_suffix(path) in SPLITTER_BY_SUFFIX]


def list_kb_files(workspace: Workspace) -> list[Path]:
    """Return the files in kb/, except those in the `NAME_files` asset directory that a browser saves with a page."""
    files = workspace.list_files("kb")
    asset_directories = {
        path.with_name(f"{path.name.rpartition('.htm')[0]}_files") for path in files if ".htm" in path.name
    }
    return [path for path in files if asset_directories.isdisjoint(path.parents)]


def parse_page(raw_page: RawPage) -> WikiPage | None:
    """Return None if `raw_page` is valid but is not an article."""
    if len(raw_page.content) > MAX_PAGE_BYTES:
        raise InvalidPageError(f"the page exceeds {MAX_PAGE_BYTES >> 20} MB")
    if raw_page.format == "html":
        return rendered.parse_saved_page(raw_page.content)
    return (
        _parse_record(json.loads(raw_page.content))
        if raw_page.format == "record"
        else _parse_wikitext_page(*json.loads(raw_page.content))
    )


def _parse_record(record: dict[str, Any]) -> WikiPage | None:
    """Parse a record in the format of Wikimedia Enterprise HTML dumps."""
    if int(record.get("namespace", {}).get("identifier", 0)):
        return None
    language = record.get("in_language", {}).get("identifier") or re.sub(r"^\w+://|\..*", "", record.get("url", ""))
    page = rendered.create_page(
        record["name"], record.get("url", ""), language, int(record.get("version", {}).get("identifier", 0))
    )
    page = replace(page, aliases=[redirect["name"].replace("_", " ") for redirect in record.get("redirects") or ()])
    return rendered.add_html_facts(page, LexborHTMLParser(record["article_body"]["html"]))


def _parse_wikitext_page(
    title: str, url: str, language: str, revision: int, text: str, redirect: str | None
) -> WikiPage | None:
    page = rendered.create_page(title, url, language, revision)
    if redirect_match := re.match(r"\s*#\w+\s*:?\s*\[\[([^]|]+)", text):
        # A redirect to a section, as from a character to its film, is not an alias of the page.
        return (
            None
            if "#" in redirect_match[1]
            else replace(page, redirect=redirect or redirect_match[1].strip().replace("_", " "))
        )
    return wikitext.add_wikitext_facts(page, text)
