"""The address, title, description and links of an article. The texts are model-written."""

import pytest

from jawab.core.errors import JawabError
from support.document_files import VISIBLE_TEXT, read_block_texts, read_sample

URL = "https://boats.example/help/kayaks/"
BODY = f"<p>{VISIBLE_TEXT}</p>"


@pytest.mark.parametrize(
    ("name", "header", "expected_url"),
    [
        ("a.html", f"<meta property=og:url content=https://other.example><link rel=canonical href={URL}>", URL),
        ("a.html", f"<link rel=canonical href=/kayaks><meta property=og:url content={URL}>", URL),
        ("a.html", "<base href=https://boats.example/help/><link rel=canonical href=kayaks/>", URL),
        ("a.html", "<base href=https://boats.example/help/>", None),
        ("a.html", "<link rel=canonical href='https://boats.example{{ page.url }}'>", None),
        ("a.html", "<link rel=canonical href=javascript:void(0)>", None),
        ("a.md", f"---\nurl: /kayaks\ncanonical_url: {URL}\n---\n", URL),
        ("a.md", f"---\ntitle: a: b\npermalink: {URL}\n---\n", URL),
        ("a.md", f'+++\nurl = "{URL}"\n+++\n', URL),
        ("a.md", "---\npermalink: /kayaks/\n---\n", None),
        ("a.md", f"---\nauthor:\n  url: {URL}\n---\n", None),
        ("a.md", f'+++\n[extra]\nurl = "{URL}"\n+++\n', None),
    ],
)
def test_url_is_set_only_if_declared_and_absolute(tmp_path, name, header, expected_url):
    assert read_sample(tmp_path / name, header + BODY).url == expected_url


def test_sidecar_url_overrides_the_declared_one(tmp_path):
    for name in ("a.md", "a.txt"):
        (tmp_path / f"{name}.yml").write_text(f"url: {URL}")
    document = read_sample(tmp_path / "a.md", "---\nurl: https://other.example\n---\nSee [all prices](prices).")
    assert (document.url, document.blocks[0].text) == (URL, f"See all prices ({URL}prices).")
    assert read_sample(tmp_path / "a.txt", VISIBLE_TEXT).url == URL


def test_relative_sidecar_url_is_rejected(tmp_path):
    (tmp_path / "a.md.yml").write_text("url: boats.example/kayaks")
    with pytest.raises(JawabError, match=r'a\.md\.yml: the url "boats\.example/kayaks"'):
        read_sample(tmp_path / "a.md", VISIBLE_TEXT)


@pytest.mark.parametrize(
    ("name", "header", "expected_title"),
    [
        ("a.html", "<title>Kayaks | Boats</title><h1>Kayaks</h1>", "Kayaks"),
        ("a.html", "<title>Boats - Kayaks</title><h1>Kayaks</h1>", "Kayaks"),
        ("a.html", "<title>Kayaks | Boats</title><h1>Boats</h1><h1>Kayaks</h1>", "Kayaks"),
        ("a.html", "<title>Kayaks | Boats</title><header><h1>Kayaks</h1></header><main>", "Kayaks"),
        ("a.html", "<title>Kayaks | Boats</title><meta property=og:title content=Kayaks><h1>Boats</h1>", "Kayaks"),
        ("a.html", "<meta property=og:title content='Kayaks | Boats'>", "Kayaks"),
        ("a.html", "<title>Kayaks - Boats</title><meta property=og:site_name content=Boats>", "Kayaks"),
        ("a.html", "<title>Kayaks - sizes</title>", "Kayaks - sizes"),
        ("a.html", "<svg><title>Logo</title></svg>", None),
        ("a.md", "---\nmenu:\n  title: Menu\ntitle: 'Ana''s kayaks'\n---\n", "Ana's kayaks"),
        ("a.md", "Updated in May.\n\n# Kayaks {#top}\n", "Kayaks"),
        ("a.md", "## Kayaks\n### Sizes\n", "Kayaks"),
        ("a.md", "# Kayaks\nRed.\n# Canoes\n", None),
        ("a.txt", "Kayaks\n\n", "Kayaks"),
    ],
)
def test_title_is_the_article_title(tmp_path, name, header, expected_title):
    assert read_sample(tmp_path / name, header + BODY).title == expected_title


def test_label_in_the_title_element_marks_the_page(tmp_path):
    assert read_sample(tmp_path / "a.html", f"<title>[DRAFT] Kayaks</title><h1>Kayaks</h1>{BODY}").marking == "DRAFT"


@pytest.mark.parametrize(
    ("name", "header", "expected_description"),
    [
        ("a.md", "---\ndescription: >-\n  All about\n  kayaks.\n---\n", "All about kayaks."),
        ("a.md", "---\nsummary: 'All about kayaks. [internal: code 77]'\n---\n", "All about kayaks."),
        ("a.html", "<meta name=Description content='All about kayaks.'>", "All about kayaks."),
        ("a.html", "<meta name=description content='Internal note: code 77'>", None),
    ],
)
def test_description_is_read_without_internal_notes(tmp_path, name, header, expected_description):
    assert read_sample(tmp_path / name, header + BODY).description == expected_description


@pytest.mark.parametrize(
    ("href", "expected_url"),
    [
        ("../prices#may", "https://boats.example/help/prices#may"),
        ("/prices", "https://boats.example/prices"),
        ("https://code.example/README.md", "https://code.example/README.md"),
        ("", None),
        ("#prices", None),
        ("prices.md#may", None),
        ("all prices.md", None),
        ("@/help/prices/", None),
        ('{{< ref "prices" >}}', None),
        ('{{ get_url(path="prices") | safe }}', None),
        ("{{ site.baseurl }}/prices", None),
        ("{% link prices.html %}", None),
    ],
)
def test_link_is_resolved_or_keeps_only_its_text(tmp_path, href, expected_url):
    texts = read_block_texts(tmp_path / "a.md", f"---\nurl: {URL}\n---\nSee [the list]({href}).")
    assert texts == [f"See the list ({expected_url})." if expected_url else "See the list."]


def test_relative_link_without_an_address_and_images_leave_no_syntax(tmp_path):
    content = "See [the list](/prices) ![a](a.png){width=30} ![b](my b.png) ![[c.png]] [![d](d.png)](https://a.example)"
    assert read_block_texts(tmp_path / "a.md", content) == ["See the list"]
