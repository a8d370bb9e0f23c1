"""Removing the syntax of site generators from articles. The texts are model-written."""

import pytest

from support.document_files import VISIBLE_TEXT, read_block_texts


@pytest.mark.parametrize(
    ("name", "template"),
    [
        ("a.md", '{{< hint type="info" >}}\nTEXT\n{{< /hint >}}\n{{< figure\n  src="a.png" title="A" >}}'),
        ("a.md", "{{% notice %}}TEXT{{% /notice %}}"),
        ("a.md", '{% note(kind="tip") %}\nTEXT\n{% end %}\n\n{{ video(id="a") }}'),
        ("a.md", "{% include a.html %}{%- if page.sizes -%}TEXT {{ page.x | upcase }}{% endif %}{# to do #}"),
        ("a.md", "* Contents\n{:toc}\n\nTEXT\n{: .note }"),
        ("a.md", ":::note\nTEXT\n:::"),
        ("a.md", "::::tip\n::: {.callout-note}\nTEXT\n:::\n::::"),
        ("a.md", "!!! note\n    TEXT {{ x }}"),
        ("a.md", '!!! warning ""\n\n    TEXT'),
        ("a.md", "> [!NOTE]\n> TEXT"),
        ("a.md", "import Tabs from '@theme/Tabs';\n\n<Tabs>\nTEXT\n</Tabs>\n<Video id='a' />"),
        ("a.mdx", "import {\n  A,\n} from './a'\nexport const a = {\n  b: 1,\n\n  c: 2,\n}\n\nTEXT {props.a}"),
        ("a.mdx", "<Note items={[{a: 1}]} onClick={() => a > 1}>\n\n    TEXT{' '}\n\n</Note>"),
        ("a.html", "---\nlayout: page\n---\n{% if a %}<p>TEXT {{ a }}</p>{% endif %}"),
    ],
)
def test_only_the_content_of_template_syntax_is_kept(tmp_path, name, template):
    assert read_block_texts(tmp_path / name, template.replace("TEXT", VISIBLE_TEXT)) == [VISIBLE_TEXT]


@pytest.mark.parametrize(
    "opening", [":::tip Good to know", ":::tip[Good to know]", '!!! tip "Good to know"', "!!! Good to know"]
)
def test_admonition_title_is_kept(tmp_path, opening):
    assert read_block_texts(tmp_path / "a.md", f"{opening}\n{VISIBLE_TEXT}") == ["Good to know", VISIBLE_TEXT]


@pytest.mark.parametrize("code", ["{{ name }} {% if a %} {#a} {: .b} <Tabs /> ![a](b c)", "{/* a", ":::note"])
@pytest.mark.parametrize(
    ("name", "template"),
    [
        ("a.md", "`CODE`"),
        ("a.md", "~~~\nCODE\n~~~"),
        ("a.md", "    CODE"),
        ("a.md", "{% raw %}\n```\nCODE\n```\n{% endraw %}"),
        ("a.md", "{{< highlight go >}}\nCODE\n{{< /highlight >}}"),
        ("a.mdx", "<Tab>\n```\n\nCODE\n```\n</Tab>"),
    ],
)
def test_code_is_kept_literally(tmp_path, name, template, code):
    content = f"{template.replace('CODE', code)}\n\n{VISIBLE_TEXT}"
    assert read_block_texts(tmp_path / name, content) == [code, VISIBLE_TEXT]


def test_html_code_is_kept_literally(tmp_path):
    assert read_block_texts(tmp_path / "a.html", "<code>{{ a }}</code><pre>{% b %}</pre>") == ["{{ a }}", "{% b %}"]


@pytest.mark.parametrize(
    "text", ["Type <Username> or {name} in {a=b}.", "import duties are paid by you.", "Fees are 5% or 10%."]
)
def test_prose_that_resembles_template_syntax_is_kept(tmp_path, text):
    assert read_block_texts(tmp_path / "a.md", text) == [text]


def test_tag_between_table_rows_does_not_end_the_table(tmp_path):
    table = "| Boat | Price |\n|---|---|\n{% if a %}\n| Kayak | 10 |\n{% endif %}\n| Canoe | 12 |"
    assert read_block_texts(tmp_path / "a.md", table) == ["Boat: Kayak; Price: 10", "Boat: Canoe; Price: 12"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.md", "{% comment %}\n```\ncode 77\n```\n{% endcomment %}"),
        ("a.md", "```\n{% comment %}code 77{% endcomment %}\n```"),
        ("a.md", "%% code 77 %%"),
        ("a.md", "> [!INTERNAL]\n> code 77"),
        ("a.md", ":::internal\ncode 77\n:::"),
        ("a.md", '!!! note "Internal use only"\n    code 77'),
        ("a.md", "{{% internal %}}code 77{{% /internal %}}"),
        ("a.md", "{% if site.internal %}{% if a %}a{% endif %} code 77{% endif %}"),
        ("a.mdx", '<Note title="Internal use only">code 77</Note>'),
        ("a.mdx", "{/* code 77 */}\n\n<Internal>code 77</Internal>"),
        ("a.mdx", "<div style={{margin: 0, display: 'none'}}>code 77</div>\n<p className='d-none'>code 77</p>"),
    ],
)
def test_comments_and_internal_blocks_are_omitted(tmp_path, name, content):
    assert read_block_texts(tmp_path / name, f"{VISIBLE_TEXT}\n\n{content}\n\nAsk us.") == [VISIBLE_TEXT, "Ask us."]
