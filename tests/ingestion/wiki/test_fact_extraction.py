"""Extracting fact rows from the HTML or wikitext of one page."""

import html
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jawab.ingestion.wiki.dumps import SPLITTER_BY_SUFFIX, parse_page
from jawab.ingestion.wiki.rendered import parse_saved_page
from support.wiki_pages import WIKIDATA_EDIT_LINK, build_infobox, build_link, build_saved_page, build_xml_dump


def format_rows(page):
    formats = {"text": "{}", "link": "[[{}]]", "date": "@{}", "hijri": "hijri@{}"}
    return [
        (
            *filter(None, [row.context, row.subject and row.subject.text]),
            row.label,
            *(formats[value.kind].format(value.text) for value in row.values),
        )
        for row in page.rows
    ]


def extract_html_rows(body):
    return format_rows(parse_saved_page(build_saved_page("الزهرة", body).encode()))


def extract_wikitext_rows(text):
    (raw_page,) = SPLITTER_BY_SUFFIX[".xml"](io.BytesIO(build_xml_dump({"Venus": text}).encode()), "dump.xml")
    return format_rows(parse_page(raw_page))


@pytest.mark.parametrize(
    ("label", "cell", "expected"),
    [
        (
            "الكتلة",
            f'4.87×10<sup>24</sup> {build_link("كغ")}<sup class="reference">[1]</sup>{WIKIDATA_EDIT_LINK.format("P1")}',
            ["4.87×10²⁴ كغ"],
        ),
        ("الشذوذ", '<span style="display:none">000</span>0.0068<br><style>a {}</style>0.0067', ["0.0068", "0.0067"]),
        ("الأقمار", f"{build_link('فوبوس')}، &nbsp;{build_link('ديموس', 'وديموس')}", ["[[فوبوس]]", "[[ديموس]]"]),
        (
            "المدن",
            f"{build_link('سياتل')}، {build_link('واشنطن')}، {build_link('بوسطن')}",
            ["[[سياتل]]", "[[واشنطن]]", "[[بوسطن]]"],
        ),
        ("مكان الولادة", "سياتل، واشنطن", ["سياتل، واشنطن"]),
        ("Headquarters", f"{build_link('Leeds')}, {build_link('England')}, {build_link('UK')}", ["Leeds, England, UK"]),
        (
            "Genres",
            f"<ul><li>{build_link('Jazz')}<li>Rock, hard<li>{build_link('Pop music', 'Pop')}</ul>",
            ["[[Jazz]]", "Rock, hard", "[[Pop music]]"],
        ),
        ("الأبناء", "خالد، وليد، وسام", ["خالد، وليد، وسام"]),
        ("Capital", "Portland, Oregon", ["Portland, Oregon"]),
        ("Масса", "6,4⋅10<sup>23</sup> кг<br>0,107 земной", ["6,4⋅10²³ кг; 0,107 земной"]),
        ("المهنة", f"{build_link('ممثل', 'ممثلة')}", ["ممثلة"]),
        (
            "الجوائز",
            '<div>القائمة ...</div><div class="mw-collapsible-content" style="display:none">أ<br>ب</div>',
            ["أ", "ب"],
        ),
        ("Estimativa", '<a class="external text" href="https://a.example/">Censo</a>', ["Censo"]),
        ("Founders", "Peter and Fred Asquith", ["Peter and Fred Asquith"]),
        ("Elected", build_link("2005 German federal election", "2005"), ["2005"]),
        ("Население", "1 234,5 тыс.<br>(2020)", ["1 234,5 тыс. (2020)"]),
        ("عدد السكان", "1867", ["1867"]),
        ("سنة التأسيس", "1867", ["@1867"]),
        (
            "الموقع الرسمي",
            '<a class="external text" href="https://a.example/">الموقع الرسمي</a>',
            ["https://a.example/"],
        ),
    ],
)
def test_cell_is_parsed_into_values(label, cell, expected):
    assert extract_html_rows(build_infobox({label: cell})) == [(label, *expected)]


def test_infobox_rows_get_labels_and_contexts_from_headings():
    html_text = f"""<table class="infobox"><tr><th colspan="2">الزهرة</th></tr><tr><td>علم</td><td>شعار</td></tr>
        <tr><th>الميلاد</th>
        <td>اسم آخر<br>7 نوفمبر 1867 <span class="noprint">(66 سنة)</span><br>{build_link("وارسو")}</td></tr>
        <tr><th colspan="2">رئيس الوزراء</th></tr><tr><td colspan="2">في المنصب 1990 – 1995</td></tr>
        <tr><th>سبقه</th><td>زيد</td></tr>
        <tr><th colspan="2">الغلاف الجوي</th></tr><tr><th>• الضغط</th><td>93 بار</td></tr>
        <tr><th>الصيف</th><th>الشتاء</th></tr><tr><td colspan="2">تعديل مصدري - تعديل</td></tr></table>
        <table class="infobox noprint"><tr><td>صور</td><td>كومنز</td></tr></table>
        <h2>الموسيقى</h2><table class="infobox"><caption>الألبوم</caption>
        <tr><th>المدة</th><td>40 دقيقة</td></tr></table>"""
    assert extract_html_rows(html_text) == [
        ("الميلاد", "@1867-11-07"),
        ("birth place", "[[وارسو]]"),
        ("رئيس الوزراء", "سبقه", "زيد"),
        ("الغلاف الجوي الضغط", "93 بار"),
        ("الزهرة – الموسيقى", "الألبوم", "المدة", "40 دقيقة"),
    ]


def test_table_subjects_come_from_the_key_column():
    table = f"""<table class="wikitable"><caption>Cidades</caption>
        <tr><th rowspan="2">#<th rowspan="2">Cidade<th colspan="2">População<th rowspan="2">Área (km²)
        <tr><th>2010<th>2020
        <tr><td>1<td><span class="flagicon">x</span>{build_link("Porto")} (norte)
        <td>237 591<td>231 800<td rowspan="2">41,4
        <tr><td>2<td>{build_link("Braga")}<td>—<td>193 324</table>"""
    assert extract_html_rows(table) == [
        ("Cidades", "Porto", "População 2010", "237 591"),
        ("Cidades", "Porto", "População 2020", "231 800"),
        ("Cidades", "Porto", "Área", "41,4 km²"),
        ("Cidades", "Braga", "População 2020", "193 324"),
        ("Cidades", "Braga", "Área", "41,4 km²"),
    ]


def test_repeated_column_groups_are_merged():
    table = '<table class="wikitable"><tr><th>City<th>Area<th>City<th>Area<tr><td>Aa<td>1<td>Cc<td>3<tr><td>Bb<td>2'
    assert [row[1:] for row in extract_html_rows(table)] == [
        ("Aa", "Area", "1"),
        ("Bb", "Area", "2"),
        ("Cc", "Area", "3"),
    ]


def test_date_and_place_are_separated_from_cause_of_death():
    rows = extract_html_rows(build_infobox({"Died": "3 May 1950<br>Paris 75001,<br>France<br>Heart attack"}))
    assert rows == [("Died", "@1950-05-03"), ("death place", "Paris 75001, France")]


def test_comparison_table_has_one_subject_per_column():
    table = """<h2>مقارنة</h2><table class="wikitable"><tr><th>الصفة<th>الأرض<th>الزهرة
        <tr><td>القطر<td>12742<td>12104</table>"""
    assert extract_html_rows(table) == [
        ("الزهرة – مقارنة", "الأرض", "القطر", "12742"),
        ("الزهرة – مقارنة", "القطر", "12104"),
    ]


def test_known_templates_are_rendered_and_unknown_ones_dropped():
    text = """{{Short description|Planet}}{{Infobox settlement
| name = Venus | image_skyline = Venus.jpg | image_caption = At dusk
| leader_title = [[Mayor]] | leader_name = [[Ada Lovelace]]<ref name="a">{{cite web|title=x}}</ref>
| area_total_km2 = 891.7 <!-- | population = 5 -->
| depth = {{convert|3646|m|ft}}
| span = {{cvt|0|-|500|km2|0}}
| height = {{convert|5|ft|11|in}}
| founded = {{Start date and age|1949|2|19|df=y}} in [[Leeds]], England
| products = {{plainlist|
* [[Tea]]s
* ''Coffee''
}}
| revenue = {{Unheard of|5}} billion
}}
'''Venus''' is a town.
== Schools ==
{| class="wikitable"
|+ Pupils
! School !! Pupils
|-
| [[North High]] || style="color:red" | 300
|}
{{Infobox album | genre = Jazz }}"""
    assert extract_wikitext_rows(text) == [
        ("Mayor", "[[Ada Lovelace]]"),
        ("area total", "891.7 km²"),
        ("depth", "3646 m"),
        ("span", "0–500 km²"),
        ("founded", "@1949-02-19"),
        ("formation place", "Leeds, England"),
        ("products", "Teas", "Coffee"),
        ("Venus – Schools", "genre", "Jazz"),
        ("Pupils", "North High", "Pupils", "300"),
    ]


TEXT_WITH_MARKUP_CHARACTERS = st.lists(
    st.text("bqشس1<>&\"'", max_size=5).map("z{}".format), min_size=1, max_size=4
).map(" ".join)


@given(
    st.dictionaries(TEXT_WITH_MARKUP_CHARACTERS, TEXT_WITH_MARKUP_CHARACTERS, max_size=5),
    st.sampled_from(["{}", "<a href='x'>{}</a>", "<div><b>{}</b></div>"]),
)
def test_row_text_is_preserved_inside_markup(rows, wrapper):
    cells = {
        html.escape(label): wrapper.format(html.escape(value)) + WIKIDATA_EDIT_LINK.format("P1")
        for label, value in rows.items()
    }
    assert extract_html_rows(build_infobox(cells)) == list(rows.items())


WIKITEXT_FRAGMENTS = [
    "[[",
    "]]",
    "{{",
    "}}",
    "|",
    "=",
    "\n",
    "*",
    "<br>",
    "(",
    ")",
    "، و",
    ", ",
    "1990",
    "مايو",
    " ",
    "a",
    "ubl",
    "dts",
    "convert",
    ":",
    "\n|-\n",
    "!",
    "&#1;",
]


@given(st.lists(st.sampled_from(WIKITEXT_FRAGMENTS), max_size=25).map("".join))
def test_arbitrary_wikitext_parses_without_leaking_control_characters(fragment):
    rows = extract_wikitext_rows(
        f"{{{{Infobox x\n| born = {fragment}\n| genre = {fragment}\n}}}}\n"
        f'{{| class="wikitable"\n! a !! b\n|-\n| {fragment}\n|}}'
    )
    assert all(text.isprintable() and text.strip() for row in rows for text in row)
