"""Download pages from a MediaWiki API within Wikimedia's rate limits."""

import json
import re
import time
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from importlib.metadata import version
from itertools import batched, chain, islice
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, quote, unquote, urlsplit

import requests
from requests.adapters import HTTPAdapter, Retry
from urllib3.exceptions import InvalidHeader

from jawab.core.errors import JawabError
from jawab.core.files import write_atomically
from jawab.core.progress import console
from jawab.ingestion.wiki.keywords import is_article_title

REQUEST_INTERVAL_SECONDS = 0.31
"""Requests are sequential, and an identified client may send 200 per minute."""
MAXLAG_SECONDS = 5
MAX_ATTEMPTS = 8
MAX_TITLES_PER_REQUEST = 50


def parse_retry_after(header: str | None) -> float:
    """Return the delay in seconds of a Retry-After `header`, or 0 if it is missing or invalid."""
    try:
        return Retry().parse_retry_after(header or "0")
    except InvalidHeader:
        return 0.0


class MediaWikiApiError(JawabError):
    """The API response contains an `error` object."""


class MediaWikiClient:
    def __init__(self, site: str, contact: str) -> None:
        """`site` is a Wikipedia language code or the URL of any MediaWiki site."""
        if re.fullmatch(r"[a-z]{2,3}(-[a-z]+)*|simple", site):
            site = f"https://{site}.wikipedia.org"
        if not re.fullmatch(r"https?://[\w.:-]+(/\S*)?", site):
            raise JawabError(f'--site is "{site}". Use a language code such as ar, or a URL that starts with https://.')
        if not re.fullmatch(r"[!-~]+@[!-~]+\.\w+|https?://[!-~]+", contact):
            raise JawabError(
                "Wikimedia requires a contact in the User-Agent. Set --contact or JAWAB_CONTACT to your e-mail or URL."
            )
        self.host = urlsplit(site).netloc
        self._url = site if site.endswith("api.php") else f"{urlsplit(site).scheme}://{self.host}/w/api.php"
        self._session = requests.Session()
        self._session.headers["User-Agent"] = f"Jawab/{version('jawab')} ({contact})"
        retry = Retry(total=MAX_ATTEMPTS, connect=2, backoff_factor=2, status_forcelist=(429, 500, 502, 503, 504))
        self._session.mount(self._url, HTTPAdapter(max_retries=retry))  # urllib3 honors Retry-After
        self._next_request_time = 0.0

    def send_request(self, **parameters: Any) -> dict[str, Any]:
        parameters |= {"format": "json", "formatversion": 2, "maxlag": MAXLAG_SECONDS}
        for _ in range(MAX_ATTEMPTS):
            time.sleep(max(0.0, self._next_request_time - time.monotonic()))
            self._next_request_time = time.monotonic() + REQUEST_INTERVAL_SECONDS
            try:
                response = self._session.get(self._url, params=parameters, timeout=60)
                response.raise_for_status()
                body = response.json()
                api_error = body.get("error")
                code = api_error and api_error["code"]
            except requests.JSONDecodeError, AttributeError, TypeError, KeyError:
                raise JawabError(f"{self._url} is not a MediaWiki API. Set --site to the URL of api.php.") from None
            except requests.RequestException as error:
                cause = type(error).__name__ if error.response is None else f"HTTP {error.response.status_code}"
                raise JawabError(f"The request to {self.host} failed ({cause}). Rerun the command to resume.") from None
            if api_error is None:
                return body
            if code not in ("maxlag", "ratelimited"):
                raise MediaWikiApiError(f"{self.host} returned an API error: {api_error.get('info', code)}")
            time.sleep(max(MAXLAG_SECONDS, parse_retry_after(response.headers.get("Retry-After"))))
        raise JawabError(f"{self.host} is still throttling after {MAX_ATTEMPTS} attempts. Rerun the command later.")

    def query_pages(self, **parameters: Any) -> Iterator[dict[str, Any]]:
        """Yield every result page. Only the absence of `continue` marks the last one; a short page does not."""
        continuation: dict[str, Any] | None = {}
        while continuation is not None:
            body = self.send_request(action="query", **parameters, **continuation)
            yield body.get("query", {})
            continuation = body.get("continue")


def fetch_articles(
    client: MediaWikiClient,
    kb_directory: Path,
    *,
    titles: list[str],
    categories: list[str],
    depth: int,
    limit: int | None,
) -> Counter[str]:
    """Save articles under `kb_directory`, and return the counts of saved, unchanged and missing pages.

    A page whose current revision is already saved is not downloaded.
    """
    directory = kb_directory / client.host.replace(":", "_")
    saved_paths = {path.suffixes[-2]: path for path in directory.glob("*.*.ndjson")}
    requested_titles = islice(
        chain(map(_parse_title, titles), _list_category_members(client, map(_parse_title, categories), depth)), limit
    )
    counts: Counter[str] = Counter()
    seen_page_ids = set()
    for batch in batched(requested_titles, MAX_TITLES_PER_REQUEST, strict=False):
        for page in _query_page_info(client, list(batch)):
            if page.get("ns") != 0 or "lastrevid" not in page:
                console.print(f'{client.host} has no article "{page["title"]}".')
                counts["missing"] += 1
            elif page["pageid"] not in seen_page_ids:
                seen_page_ids.add(page["pageid"])
                counts[_save_page(client, page, directory, saved_paths.get(f".{page['pageid']}"))] += 1
    return counts


def resolve_site(arguments: list[str], site: str | None) -> str:
    """Return the one site that `site` and the URLs in `arguments` refer to. Titles are specific to a site."""
    sites = {
        re.sub(r"\.m\.(?=wiki)", ".", "/".join(argument.split("/")[:3])) for argument in arguments if "://" in argument
    }
    if site and not any(f"//{site}." in other or site.startswith(other) for other in sites):
        sites.add(site)
    if len(sites) > 1:
        raise JawabError(f"Fetch from one wiki at a time, not from {' and '.join(sorted(sites))}.")
    return site or next(iter(sites), "ar")


def _parse_title(argument: str) -> str:
    """Accept an article title or an article URL."""
    title = argument
    if "://" in argument:
        url = urlsplit(argument)
        title = dict(parse_qsl(url.query)).get("title") or unquote(url.path.partition("/wiki/")[2])
    if not title.strip() or "|" in title:
        raise JawabError(f'"{argument}" is neither an article title nor an article URL.')
    return title.replace("_", " ").strip()


def _list_category_members(client: MediaWikiClient, categories: Iterable[str], depth: int) -> Iterator[str]:
    """Yield each article once. Categories may form cycles, and a page may be in several."""
    queue = deque((f"Category:{name}" if is_article_title(name) else name, 0) for name in categories)
    seen = {name for name, _ in queue}
    while queue:
        category, level = queue.popleft()
        results = client.query_pages(list="categorymembers", cmtitle=category, cmtype="page|subcat", cmlimit=500)
        is_empty = True
        for member in (member for result in results for member in result.get("categorymembers", ())):
            is_empty = False
            if member["title"] not in seen:
                seen.add(member["title"])
                if member["ns"] == 0:
                    yield member["title"]
                elif member["ns"] == 14 and level < depth:
                    queue.append((member["title"], level + 1))
        if is_empty and not level:
            console.print(f'"{category}" is empty, or {client.host} has no such category.')


def _query_page_info(client: MediaWikiClient, titles: list[str]) -> list[dict[str, Any]]:
    """Return the revision, URL and incoming redirects of each page that `titles` resolve to."""
    pages: dict[str, dict[str, Any]] = {}
    # Fifty percent-encoded Arabic titles may exceed the server's URL length limit.
    if len(titles) > 1 and len(quote("|".join(titles))) > 6000:
        return _query_page_info(client, titles[::2]) + _query_page_info(client, titles[1::2])
    parameters = {"prop": "info|redirects", "inprop": "url", "rdnamespace": 0, "rdshow": "!fragment", "rdlimit": 500}
    for result in client.query_pages(titles="|".join(titles), redirects=1, **parameters):
        for page in result.get("pages", ()):
            previous_info = pages.get(page["title"], {})
            pages[page["title"]] = (
                previous_info | page | {"redirects": previous_info.get("redirects", []) + page.get("redirects", [])}
            )
    return list(pages.values())


def _save_page(client: MediaWikiClient, page: dict[str, Any], directory: Path, previous_path: Path | None) -> str:
    """Save `page` in the record format of Wikimedia's HTML dumps, and return "saved", "unchanged" or "missing"."""
    if previous_path and f'"version": {{"identifier": {page["lastrevid"]}}}'.encode() in previous_path.read_bytes():
        return "unchanged"
    try:
        parsed = client.send_request(action="parse", pageid=page["pageid"], prop="text|revid", disableeditsection=1)[
            "parse"
        ]
    except MediaWikiApiError as error:  # deleted since it was listed
        console.print(f'"{page["title"]}": {error}')
        return "missing"
    record = {
        "name": page["title"],
        "identifier": page["pageid"],
        "version": {"identifier": parsed["revid"]},
        "url": page["fullurl"],
        "in_language": {"identifier": page.get("pagelanguage")},
        "redirects": [{"name": redirect["title"]} for redirect in page["redirects"]],
        "article_body": {"html": parsed["text"]},
    }
    name = re.sub(r"\W+", "_", page["title"]).strip("_")[:50] or "page"
    path = directory / f"{name}.{int(page['pageid'])}.ndjson"
    with write_atomically(path) as temporary_path:
        temporary_path.write_text(json.dumps(record, ensure_ascii=False) + "\n", "utf-8")
    if previous_path and previous_path != path:
        previous_path.unlink()
    console.print(f"Saved {page['title']}")
    return "saved"
