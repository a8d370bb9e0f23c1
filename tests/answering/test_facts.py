"""Answering from a local fact store and from a SPARQL endpoint."""

import asyncio
import gzip
import json
import signal
import subprocess
import time

import pytest
import requests
from aiohttp import web

from jawab import Assistant
from support import BIN_DIRECTORY, find_free_port, wait_until
from support.fake_servers import FakeServer
from support.wiki_pages import build_article_url, build_dump_record, build_infobox, build_link, build_saved_page

VENUS = build_infobox({"الكتلة": "4.87×10<sup>24</sup> كغ", "الشذوذ المداري": "0.0068<br>0.0067"}) + (
    '<table class="wikitable"><caption>المسابر</caption><tr><th>المسبار<th>سرعة الهبوط (كم)<th>مدة البث'
    f"<tr><td>{build_link('فينيرا')}<td>60<td>23 دقيقة<tr><td>{build_link('ماجلان')}<td>70<td>4 سنوات</table>"
)
GHAZALI = build_infobox({"الميلاد": "450 هـ / 1058<br>طوس"}) + "<p><b>الغزالي</b> هو فقيه.</p>"
TURTLE = """
@prefix : <https://example.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> . @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix foaf: <http://xmlns.com/foaf/0.1/> .
:born rdfs:label "تاريخ الميلاد"@ar, "дата рождения"@ru .
:birthplace rdfs:label "مكان الولادة"@ar, "место рождения"@ru .
:capital rdfs:label "العاصمة"@ar .
:currency rdfs:label "العملة"@ar .
:job rdfs:label "المهنة"@ar .
:mascot rdfs:label "التميمة"@ar .
:curie rdfs:label "ماري كوري"@ar, "Мария Кюри"@ru, "Marie Curie"@en ; foaf:gender "female" ;
    :born "1867-11-07"^^xsd:date ; :birthplace :warsaw .
:plato rdfs:label "أفلاطون"@ar ; foaf:gender "male" ; :born "-0427"^^xsd:gYear .
:fairuz rdfs:label "فيروز"@ar ; :born "1934"^^xsd:gYear .
:khaldun rdfs:label "ابن خلدون"@ar ; :birthplace :tunis .
:smith1 rdfs:label "جون سميث"@ar ; :born "1580"^^xsd:gYear ; :job "مستكشف"@ar .
:smith2 rdfs:label "جون سميث"@ar ; :born "1938"^^xsd:gYear ; :job "سياسي"@ar .
:warsaw rdfs:label "وارسو"@ar, "Варшава"@ru, "Warsaw"@en, "Varsóvia"@pt .
:tunis rdfs:label "تونس"@ar .
:za rdfs:label "جنوب أفريقيا"@ar ; skos:altLabel "بلاد قوس قزح"@ar ; :capital "بريتوريا"@ar, "كيب تاون"@ar ;
    :currency "الراند"@ar .
:japan rdfs:label "اليابان"@ar ; :capital "طوكيو"@ar ; :currency "الين"@ar .
:georgia rdfs:label "جورجيا"@ar ; :capital "تبليسي"@ar .
:georgia_us rdfs:label "جورجيا (ولاية)"@ar ; :capital "أتلانتا"@ar .
:club rdfs:label "نادي زفير"@ar ; :mascot "{s} <b>قط</b>"@ar .
:eagles rdfs:label "نادي النسور"@ar ; :mascot "نسر أصلع"@ar .
:lions rdfs:label "نادي الأسود"@ar ; :mascot "شبل"@ar .
"""
PAIRS = """السؤال,الجواب
أي حيوان يرافق نادي النسور؟,يرافق نادي النسور في الملاعب نسر أصلع.
أي حيوان يرافق نادي الأسود؟,يرافق نادي الأسود في الملاعب شبل.
ما عملة اليابان؟,عملة اليابان وعاصمتها طوكيو الجميلة هي الين.
ما لون السماء؟,زرقاء.
"""


@pytest.fixture(scope="module")
def workspace(shop, tmp_path_factory):
    workspace = shop.copy_to(tmp_path_factory.mktemp("facts") / "facts")
    workspace.write_file("kb/facts.ttl.gz", gzip.compress(TURTLE.encode()))
    workspace.write_file("kb/venus.html", build_saved_page("الزهرة", VENUS))
    workspace.write_file("kb/ghazali.html", build_saved_page("أبو حامد الغزالي", GHAZALI))
    workspace.write_file("data/qa/pairs.csv", PAIRS)
    workspace.training_output = workspace.run_command("train").stderr
    return workspace


@pytest.fixture(scope="module")
def assistant(workspace):
    return Assistant(workspace.root)


SENTENCES = [
    ("متى ولدت ماري كوري؟", "ولدت ماري كوري في 7 نوفمبر 1867."),
    ("متى ولد ماري كوري؟", "ولدت ماري كوري في 7 نوفمبر 1867."),
    ("مَتى وُلد افلاطون", "ولد أفلاطون في 427 ق.م."),
    ("ما تاريخ ميلاد الغزالي؟", "ولد أبو حامد الغزالي في 450 هـ (1058)."),
    ("ما هو مسقط رأس المؤرخ الشهير ابن خلدون؟", "ولد ابن خلدون في تونس."),
    ("ما هي العاصمة لجنوب افريقيا؟", "عاصمتا جنوب أفريقيا هما بريتوريا وكيب تاون."),
    ("Каково место рождения Марии Кюри?", "Мария Кюри: место рождения — Варшава."),
    ("Когда родилась великая польская учёная Кюри?", "Мария Кюри родилась 7 ноября 1867 г."),
    ("When was Marie Curie born?", "Marie Curie was born on November 7, 1867."),
    ("Onde nasceu Marie Curie?", "Marie Curie tem como local de nascimento Varsóvia."),
]


@pytest.mark.parametrize(("question", "sentence"), SENTENCES)
def test_sentence_agrees_grammatically_with_the_fact_and_contains_its_value(assistant, question, sentence):
    reply = assistant.ask(question)
    assert (reply.kind, reply.text) == ("fact", sentence)
    assert reply.candidates[0].answer in sentence


@pytest.mark.parametrize(
    ("question", "value"),
    [
        ("ما عاصمة بلاد قوس قزح", "بريتوريا وكيب تاون"),
        ("اين ولدت ماري كيوري", "وارسو"),
        ("ما هي تميمة نادي زفير؟", "{s} <b>قط</b>"),
        ("كم يبلغ الشذوذ المداري لكوكب الزهرة؟", "0.0067 و0.0068"),
        ("ما سرعة هبوط فينيرا؟", "60 كم"),
    ],
)
def test_aliases_spellings_tables_and_unfamiliar_predicates(assistant, question, value):
    reply = assistant.ask(question)
    assert (reply.kind, reply.candidates[0].answer) == ("fact", value)
    assert value in reply.text


@pytest.mark.parametrize(
    "question",
    [
        "متى ولد ابن خلدون؟",
        "أين ولد أفلاطون؟",
        "ما عاصمة فنلندا؟",
        "ما العاصمة القديمة لليابان؟",
        "ما عملة اليابان سنة 1800؟",
        "ما عملتكم في اليابان؟",
        "متى ولدت الملكة كوري؟",
        "متى ولدت ابنة ماري كوري؟",
        "متى ولدت ماري أنطوانيت؟",
    ],
)
def test_a_fact_that_is_not_stored_is_not_given(assistant, question):
    assert assistant.ask(question).kind in ("none", "suggestions")


def test_missing_gender_is_inferred_from_the_question_or_omitted(assistant):
    assert assistant.ask("متى ولدت فيروز؟").text in ("ولدت فيروز عام 1934.", "سنة ميلاد فيروز هي 1934.")
    assert assistant.ask("ما تاريخ ميلاد فيروز؟").text == "سنة ميلاد فيروز هي 1934."


def test_homonymous_entities_are_returned_as_suggestions(assistant):
    reply = assistant.ask("ما هي عاصمة جورجيا؟")
    assert (reply.kind, reply.text) == ("suggestions", assistant.responses.render_response("which", "ar"))
    assert {candidate.answer for candidate in reply.suggestions} == {"تبليسي", "أتلانتا"}
    titles = {candidate.title for candidate in assistant.ask("متى ولد جون سميث؟").suggestions}
    assert titles == {"جون سميث (مستكشف): تاريخ الميلاد", "جون سميث (سياسي): تاريخ الميلاد"}


@pytest.mark.parametrize(
    "turns",
    [
        {
            "ما عاصمة اليابان؟": "طوكيو",
            "وما عملتها؟": "الين",
            "وماذا عن جنوب أفريقيا؟": "الراند",
            "ومتى ولدت فيروز؟": "1934",
        },
        {"Где родилась Мария Кюри?": "Варшава", "А когда она родилась?": "7 ноября 1867 г."},
        {
            "Where was Marie Curie born?": "Warsaw",
            "And when was she born?": "November 7, 1867",
            "How much is delivery?": "Delivery costs 5 euros.",
        },
    ],
)
def test_a_follow_up_keeps_the_subject_or_the_question(assistant, turns):
    topic = None
    for question, answer in turns.items():
        reply = assistant.ask(question, topic=topic)
        assert reply.kind != "suggestions"
        assert answer in reply.text
        topic = reply.topic
    assert assistant.ask("وما عملتها؟").kind != "fact"


def test_a_follow_up_works_in_a_conversation(demo_server):
    send_message = demo_server.start_conversation()
    assert "الرباط" in send_message("ما عاصمة المغرب؟")["text"]
    assert "الدرهم" in send_message("وما عملتها؟")["text"]


def test_qa_pairs_add_a_question_and_a_template_but_no_other_fact(workspace, assistant):
    assert "data/qa/pairs.csv, row 5: skipped." in workspace.training_output
    assert "Wordings learned: 1." in workspace.training_output
    assert assistant.ask("أي حيوان يرافق نادي زفير؟").text == "يرافق نادي زفير في الملاعب {s} <b>قط</b>."
    assert assistant.ask("ما عملة جنوب أفريقيا؟").text == "عملة جنوب أفريقيا هي الراند."


def test_reply_cites_the_source_of_the_fact(assistant, demo):
    source = assistant.ask("أين ولدت ماري كوري؟").candidates[0].source
    assert source == {"subject": "https://example.org/curie", "predicate": "https://example.org/birthplace"}
    for question in ("ما كتلة الزهرة؟", "ما سرعة هبوط فينيرا؟"):
        reply = assistant.ask(question)
        assert (reply.candidates[0].source["url"], reply.candidates[0].source["revision"]) == (
            build_article_url("الزهرة"),
            7,
        )
        assert reply.credit.endswith(f"«الزهرة» (CC BY-SA 4.0) {build_article_url('الزهرة')}")
    sample_reply = Assistant(demo.root).ask("ما عملة البرازيل؟")
    assert sample_reply.kind == "fact"
    assert "wikipedia" not in str(sample_reply.as_dict())
    assert "ويكيبيديا" not in str(sample_reply)


def test_fully_cached_training_still_reports_the_page_count(workspace):
    assert "Pages with facts: 2." in workspace.run_command("train").stderr


def test_kb_stats_and_query_commands(workspace):
    assert "pages with facts: 2\n" in workspace.run_command("kb", "stats").stdout
    query = "SELECT ?mass { ?s rdfs:label 'الزهرة'@ar ; p:mass ?mass }"
    assert workspace.run_command("kb", "query", query).stdout == '?mass\n"4.87×10²⁴ كغ"@ar\n'
    assert json.loads(workspace.run_command("kb", "query", "--json", stdin="ASK { ?s p:mass ?o }").stdout)["boolean"]
    assert workspace.run_expecting_error("kb", "query", "DELETE WHERE { ?s ?p ?o }").startswith("Not a SPARQL query")


def test_killed_build_resumes_and_the_previous_store_is_served_until_then(workspace, tmp_path):
    workspace_copy = workspace.copy_to(tmp_path / "copy")
    pages = (
        build_dump_record(f"كويكب {number}", build_infobox({"الكتلة": f"{number} كغ"})) for number in range(16_000)
    )
    workspace_copy.write_file("kb/dump.ndjson.gz", gzip.compress("".join(pages).encode()))
    training = subprocess.Popen([*workspace_copy.command, "train"], stderr=subprocess.DEVNULL)
    wait_until(lambda: len(list(workspace_copy.root.glob("models/pages/*/0000002.json.gz"))))
    training.send_signal(signal.SIGKILL)
    training.wait()
    batch_mtimes = {
        path: path.stat().st_mtime_ns for path in workspace_copy.root.glob("models/pages/*/0000002.json.gz")
    }
    assert workspace_copy.ask_question("ما كتلة الزهرة؟")["kind"] == "fact"

    assert "Trained store, index" in workspace_copy.run_command("train").stderr
    assert {path: path.stat().st_mtime_ns for path in batch_mtimes} == batch_mtimes
    assert not list(workspace_copy.root.glob("models/parts/.unfinished*"))
    assert workspace_copy.ask_question("ما كتلة كويكب 15999؟")["candidates"][0]["answer"] == "15999 كغ"


class SparqlProxy(FakeServer):
    """Forwards to a real SPARQL server and records the queries. Each handler in `pending_faults` fails one request."""

    def __init__(self, upstream_url):
        super().__init__()
        self.upstream_url = upstream_url
        self.queries = []
        self.pending_faults = []

    def get_routes(self):
        return [web.post("/sparql", self._handle_query)]

    async def _handle_query(self, request):
        self.queries.append((await request.post())["query"])
        if self.pending_faults:
            return await self.pending_faults.pop(0)()
        response = requests.post(
            self.upstream_url, {"query": self.queries[-1]}, headers={"Accept": request.headers["Accept"]}
        )
        return web.Response(
            body=response.content,
            status=response.status_code,
            headers={"Content-Type": response.headers["Content-Type"]},
        )


@pytest.fixture(scope="module")
def remote(workspace, tmp_path_factory):
    """The same facts, exported and served by Oxigraph's own server."""
    directory = tmp_path_factory.mktemp("remote")
    port = find_free_port()
    workspace.run_command("kb", "export", directory / "facts.ttl.gz")
    subprocess.run(
        [BIN_DIRECTORY / "oxigraph", "load", "-l", directory / "store", "-f", directory / "facts.ttl.gz"], check=True
    )
    server = subprocess.Popen(
        [BIN_DIRECTORY / "oxigraph", "serve-read-only", "-l", directory / "store", "-b", f"127.0.0.1:{port}"],
        stderr=subprocess.PIPE,
    )
    try:
        server.stderr.readline()
        with SparqlProxy(f"http://127.0.0.1:{port}/query") as proxy:
            workspace_copy = workspace.copy_to(directory / "copy")
            workspace_copy.write_file("jawab.yml", f"sparql_endpoint: {proxy.url}/sparql")
            proxy.pending_faults = [respond_rate_limited]
            assert "Trained index." in workspace_copy.run_command("train").stderr
            yield workspace_copy, proxy
    finally:
        server.kill()


async def respond_rate_limited():
    return web.Response(status=429, headers={"Retry-After": "2"})


async def respond_truncated():
    return web.Response(text='{"head": {"vars": ["s"]}, "results": {"bindings": [{} TimeoutException')


async def respond_after_timeout():
    await asyncio.sleep(6)
    return web.Response()


def test_endpoint_gives_the_same_replies_and_never_receives_the_question_text(remote, assistant):
    workspace_copy, proxy = remote
    remote_assistant = Assistant(workspace_copy.root)
    questions = [question for question, _ in SENTENCES]
    proxy.queries.clear()
    for question in [*questions, "ما سرعة هبوط فينيرا؟", 'ما عاصمة اليابان> } ; DROP ALL # "zzz']:
        assert remote_assistant.ask(question).as_dict() == assistant.ask(question).as_dict()
    assert proxy.queries
    assert not [query for query in proxy.queries if "DROP" in query.upper() or "zzz" in query]
    assert "4.87" in workspace_copy.run_command("kb", "query", "SELECT * { ?s p:mass ?o }").stdout
    assert "reads" in workspace_copy.run_expecting_error("kb", "query", "DROP ALL")


@pytest.mark.parametrize(
    ("fault", "backoff_seconds"), [(respond_rate_limited, 2), (respond_truncated, 1), (respond_after_timeout, 1)]
)
def test_failing_endpoint_triggers_backoff_and_the_faq_still_answers(remote, fault, backoff_seconds, caplog):
    workspace_copy, proxy = remote
    remote_assistant = Assistant(workspace_copy.root)
    proxy.pending_faults = [fault]
    assert "fact" not in {candidate.kind for candidate in remote_assistant.ask("ما عاصمة اليابان؟").candidates}
    assert proxy.url in caplog.text
    failed_at = time.monotonic()
    query_count = len(proxy.queries)
    assert remote_assistant.ask("ما عملة اليابان؟").kind in ("none", "suggestions")
    assert len(proxy.queries) == query_count
    assert remote_assistant.ask("How much is delivery?").kind == "faq"
    wait_until(lambda: remote_assistant.ask("ما عاصمة اليابان؟").kind == "fact", 10)
    assert time.monotonic() - failed_at > backoff_seconds - 0.3
