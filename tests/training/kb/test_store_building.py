"""Building the triple store from saved pages, dumps and the MediaWiki API."""

import bz2
import gzip
import json
import re
import subprocess
import time

import pytest
from aiohttp import web
from pyoxigraph import Store

from jawab.answering.facts.kb.vocabulary import PREFIXES
from jawab.core.workspace import Workspace
from jawab.training.kb.build import build_store
from support import BIN_DIRECTORY, find_free_port, wait_until
from support.fake_servers import FakeServer
from support.wiki_pages import (
    WIKIDATA_EDIT_LINK,
    build_article_url,
    build_dump_record,
    build_html_dump,
    build_infobox,
    build_link,
    build_saved_page,
    build_xml_dump,
)

ARABIC_WIKI_PREFIX = "https://ar.wikipedia.org/wiki/"


def build_queryable_store(workspace):
    """Build the triple store of `workspace` without training, and return a function that runs a SELECT query on it."""
    store_directory = workspace.root / "models" / f"store-{time.monotonic()}"
    store_directory.mkdir(parents=True)
    build_store(Workspace.open(workspace.root), store_directory, compute_digest=lambda files: files[0].name)
    store = Store.read_only(str(store_directory / "triples"))
    return lambda query: sorted(
        tuple(term.value.removeprefix(ARABIC_WIKI_PREFIX) for term in row)
        for row in store.query(query, prefixes=PREFIXES)
    )


def test_dumps_yield_latest_facts_with_links_aliases_and_merged_labels(blank, capsys):
    first_member = [
        build_dump_record(
            "مصر",
            build_infobox({"العاصمة": build_link("قاهرة المعز"), "المساحه": "1"}),
            revision=9,
            redirects=["أم الدنيا"],
        ),
        '{"name": "ناقصة"}\n',
        "not json\n",
        json.dumps(
            {"name": "غريب", "url": 'https://a:b/"/wiki/%', "article_body": {"html": build_infobox({"اللون": "أحمر"})}}
        )
        + "\n",
        build_dump_record("قالب:بلد", build_infobox({"العاصمة": "لا"}), namespace=10),
    ]
    second_member = [
        build_dump_record("مصر", build_infobox({"العاصمة": "الفسطاط"}), revision=3),
        build_dump_record(
            "القاهرة",
            build_infobox({"مساحة": "2", "الغلاف": "أ" + WIKIDATA_EDIT_LINK.format("P9")}),
            redirects=["قاهرة المعز"],
        ),
        build_dump_record(
            "دمشق", build_infobox({"المساحة الإجمالية": "3", "غطاء": "ب" + WIKIDATA_EDIT_LINK.format("P9")})
        ),
    ]
    blank.write_file("kb/arwiki.tar.gz", build_html_dump(first_member, second_member))
    export = {"الشام": "#تحويل [[دمشق]]", "باب توما": "#تحويل [[دمشق#الأبواب]]", "دمشق": "{{صندوق معلومات مدينة}}"}
    blank.write_file("kb/arwiki.xml.bz2", bz2.compress(build_xml_dump(export, "ar").encode()))
    select = build_queryable_store(blank)

    assert select("SELECT ?s ?o { ?s p:capital ?o }") == [("مصر", "القاهرة")]
    assert select("SELECT ?s ?o { ?s p:area ?o }") == [("القاهرة", "2"), ("دمشق", "3"), ("مصر", "1")]
    assert len(select("SELECT DISTINCT ?p { VALUES ?o { 'أ'@ar 'ب'@ar } ?s ?p ?o }")) == 1
    aliases = select("SELECT ?s ?o { ?s skos:altLabel ?o ; jawab:page-kind ?kind }")
    assert aliases == [("القاهرة", "قاهرة المعز"), ("دمشق", "الشام"), ("مصر", "أم الدنيا")]
    assert select(
        f"SELECT ?revision {{ ?s foaf:isPrimaryTopicOf <{build_article_url('مصر')}> ; jawab:revision ?revision }}"
    ) == [("9",)]
    stderr = capsys.readouterr().err
    assert "kb/arwiki.tar.gz, arwiki_namespace_0_0.ndjson, line 2: missing key 'article_body'. Skipped." in stderr
    assert "Broken pages: 2." in stderr
    assert "kb/arwiki.xml.bz2: only 0 of 1 articles gave facts" in stderr


def test_real_page_replaces_its_sample(blank):
    sample = '<html lang="ar"><meta charset="UTF-8"><meta name="jawab-sample"><title>{}</title>' + build_infobox(
        {"العملة": "نموذج"}
    )
    for title in ("مصر", "قطر"):
        blank.write_file(f"kb/samples/{title}.html", sample.format(title))
    blank.write_file(
        "kb/egypt.html.gz", gzip.compress(build_saved_page("مصر", build_infobox({"العملة": "الجنيه"})).encode())
    )
    assert build_queryable_store(blank)("SELECT ?s ?o { ?s p:currency ?o }") == [
        ("urn:jawab:sample/قطر", "نموذج"),
        ("مصر", "الجنيه"),
    ]


def test_only_the_asset_directory_of_a_saved_page_is_skipped(blank):
    blank.write_file("kb/egypt.html", build_saved_page("مصر", build_infobox({"العملة": "الجنيه"})))
    blank.write_file("kb/egypt_files/frame.html", build_saved_page("إعلان", build_infobox({"العملة": "لا"})))
    blank.write_file("kb/more_files/qatar.html", build_saved_page("قطر", build_infobox({"العملة": "الريال"})))
    assert build_queryable_store(blank)("SELECT ?o { ?s p:currency ?o }") == [("الجنيه",), ("الريال",)]


def test_pages_are_parsed_on_the_configured_dask_scheduler(blank, monkeypatch, tmp_path):
    port = find_free_port()
    address = f"tcp://127.0.0.1:{port}"
    options = ["--host", "127.0.0.1", "--no-dashboard"]
    log = (tmp_path / "cluster.log").open("w")
    commands = [
        ["scheduler", "--port", str(port), "--dashboard-address", "127.0.0.1:0"],
        ["worker", address, "--no-nanny", "--local-directory", tmp_path],
    ]
    processes = [subprocess.Popen([BIN_DIRECTORY / "dask", *command, *options], stderr=log) for command in commands]
    try:
        monkeypatch.setenv("JAWAB_DASK_SCHEDULER", address)
        blank.write_file("kb/pages.ndjson", build_dump_record("مصر", build_infobox({"العملة": "الجنيه"})))
        wait_until(lambda: "Registered to" in (tmp_path / "cluster.log").read_text())
        assert build_queryable_store(blank)("SELECT ?o { ?s p:currency ?o }") == [("الجنيه",)]
        assert "Receive client connection" in (tmp_path / "cluster.log").read_text()
    finally:
        for process in processes:
            process.kill()
            process.wait()
        log.close()


def test_large_dump_is_parsed_on_a_local_cluster_that_fits_in_memory(blank, monkeypatch):
    monkeypatch.setattr("jawab.ingestion.wiki.extract.MAX_BATCH_PAGES", 2)
    monkeypatch.setattr("dask.system.CPU_COUNT", 64)
    monkeypatch.setattr("distributed.system.MEMORY_LIMIT", 1 << 30)
    blank.write_file(
        "kb/pages.ndjson",
        "".join(build_dump_record(f"بلد {index}", build_infobox({"العملة": index})) for index in range(11)),
    )
    currencies = build_queryable_store(blank)("SELECT ?o { ?s p:currency ?o }")
    assert currencies == sorted((str(index),) for index in range(11))
    assert len(list(blank.root.glob("models/pages/*/*.json.gz"))) == 6


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.nt", b'<urn:a> <urn:b> "c" .\n<urn:a> oops .\n', "kb/a.nt, line 2: not valid N-Triples"),
        (
            "a.tar.gz",
            build_html_dump([build_dump_record(f"{n}", "") for n in range(500)])[:-200],
            "kb/a.tar.gz: cannot be read",
        ),
        ("a.xml", "<rdf></rdf>", "kb/a.xml: not a MediaWiki export"),
    ],
    ids=["rdf", "truncated dump", "other xml"],
)
def test_invalid_file_error_includes_the_file_name(blank, name, content, message):
    blank.write_file(f"kb/{name}", content)
    assert blank.run_expecting_error("train").startswith(message)


class FakeMediaWiki(FakeServer):
    """A fake MediaWiki action API that returns two category members per result page."""

    def __init__(self):
        super().__init__()
        self.revisions = {"مصر": 1, "قطر": 1, "عمان": 1, "دبي": 1}
        self.categories = {"دول": ["مصر", "تصنيف:خليج", "قطر", "عمان"], "خليج": ["قطر", "دبي", "تصنيف:دول"]}
        self.requests = []
        self.pending_faults = []

    def get_routes(self):
        return [web.get("/w/api.php", self._handle_request)]

    async def _handle_request(self, request):
        parameters = request.query
        self.requests.append((time.monotonic(), request.headers["User-Agent"], dict(parameters)))
        if (
            parameters["action"] == "parse"
            and self.pending_faults
            and (fault := self.pending_faults.pop(0)) is not None
        ):
            return fault
        return web.json_response(
            self._build_parse_response(parameters)
            if parameters["action"] == "parse"
            else self._build_query_response(parameters)
        )

    def _build_parse_response(self, parameters):
        title = list(self.revisions)[int(parameters["pageid"])]
        return {
            "parse": {
                "revid": self.revisions[title],
                "text": build_infobox({"العملة": f"عملة {self.revisions[title]}"}),
            }
        }

    def _build_query_response(self, parameters):
        if "list" in parameters:
            titles = self.categories.get(parameters["cmtitle"].partition(":")[2], [])
            start = int(parameters.get("cmcontinue", 0))
            members = [{"title": title, "ns": 14 if ":" in title else 0} for title in titles[start : start + 2]]
            continuation = {"continue": {"cmcontinue": start + 2, "continue": "-||"}} if titles[start + 2 :] else {}
            return {"query": {"categorymembers": members}} | continuation
        titles = ["مصر" if title == "أم الدنيا" else title for title in parameters["titles"].split("|")]
        return {"query": {"pages": [{"title": title, "ns": 0} | self._build_page_info(title) for title in titles]}}

    def _build_page_info(self, title):
        if title not in self.revisions:
            return {"missing": True}
        info = {
            "pageid": list(self.revisions).index(title),
            "lastrevid": self.revisions[title],
            "fullurl": build_article_url(title),
        }
        return info | {"pagelanguage": "ar"} | ({"redirects": [{"title": "أم الدنيا"}]} if title == "مصر" else {})


def test_fetch_respects_rate_limits_and_resumes_after_a_failure(blank):
    with FakeMediaWiki() as wiki:
        command = ["kb", "fetch", "--site", wiki.url, "--contact", "ops@shop.example"]
        maxlag_response = web.json_response({"error": {"code": "maxlag"}}, headers={"Retry-After": "5"})
        wiki.pending_faults = [
            web.Response(status=429, headers={"Retry-After": "1"}),
            maxlag_response,
            None,
            web.Response(status=403),
        ]
        assert "HTTP 403" in blank.run_expecting_error(*command, "أم الدنيا", "لا وجود", "--category", "دول")
        timestamps = [timestamp for timestamp, _, parameters in wiki.requests if parameters["action"] == "parse"]
        assert [
            timestamps[1] - timestamps[0] >= 1,
            timestamps[2] - timestamps[1] >= 5,
            timestamps[3] - timestamps[2] >= 0.25,
        ] == [True] * 3
        assert all(re.fullmatch(r"Jawab/\S+ \(ops@shop.example\)", agent) for _, agent, _ in wiki.requests)
        assert {parameters["maxlag"] for *_, parameters in wiki.requests} == {"5"}

        assert "Saved: 3. Unchanged: 1." in blank.run_command(*command, "--category", "دول", "--depth", "1").stderr
        wiki.revisions["قطر"] = 2
        assert "Saved: 1. Unchanged: 1. Missing: 1." in blank.run_command(*command, "مصر", "قطر", "لا وجود").stderr
        assert "--contact" in blank.run_expecting_error(*command[:4], "مصر")

    files = [json.loads(path.read_bytes()) for path in (blank.root / "kb").rglob("*.ndjson")]
    assert len(files) == 4
    select = build_queryable_store(blank)
    assert select(f"SELECT ?o {{ <{ARABIC_WIKI_PREFIX}قطر> p:currency ?o }}") == [("عملة 2",)]
    assert select(f"SELECT ?o {{ <{ARABIC_WIKI_PREFIX}مصر> skos:altLabel ?o }}") == [("أم الدنيا",)]
