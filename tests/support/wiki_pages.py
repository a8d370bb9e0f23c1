"""Builders of model-written pages in Wikimedia's formats."""

import io
import json
import tarfile
from html import escape
from urllib.parse import quote

WIKIDATA_EDIT_LINK = (
    '&nbsp;<span class="noprint"> <a href="https://www.wikidata.org/wiki/Q1#{}"><img alt="تعديل">✎</a></span>'
)


def build_article_url(title, site="ar"):
    return f"https://{site}.wikipedia.org/wiki/{quote(title.replace(' ', '_'))}"


def build_link(title, label=None):
    return f'<a href="/wiki/{quote(title.replace(" ", "_"))}">{label or title}</a>'


def build_infobox(rows):
    cells = "".join(f"<tr><th>{label}</th><td>{value}</td></tr>" for label, value in rows.items())
    return f'<table class="infobox infobox_v2">{cells}</table>'


def build_saved_page(title, body, site="ar", revision=7):
    return f"""<html lang="{site}"><head><meta charset="UTF-8"><title>{title} - ويكيبيديا</title>
        <script>RLCONF={{"wgRevisionId":{revision}}}</script>
        <link rel="canonical" href="{build_article_url(title, site)}"></head>
        <body><h2>Menu</h2><div id="mw-content-text">{body}</div></body></html>"""


def build_dump_record(title, body, revision=1, redirects=(), namespace=0):
    fields = {
        "name": title,
        "url": build_article_url(title),
        "version": {"identifier": revision},
        "namespace": {"identifier": namespace},
        "redirects": [{"name": name} for name in redirects],
        "article_body": {"html": body},
    }
    return json.dumps(fields, ensure_ascii=False) + "\n"


def build_html_dump(*members):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz", compresslevel=1) as archive:
        for index, records in enumerate(members):
            content, info = "".join(records).encode(), tarfile.TarInfo(f"arwiki_namespace_0_{index}.ndjson")
            info.size = len(content)
            archive.addfile(info, io.BytesIO(content))
    return buffer.getvalue()


def build_xml_dump(pages, site="en"):
    page_elements = "".join(
        f"<page><title>{escape(title)}</title><ns>{14 if title.startswith('Category:') else 0}</ns><id>1</id>"
        f"<revision><id>{revision_id}</id><text>{escape(text)}</text></revision></page>"
        for revision_id, (title, text) in enumerate(pages.items(), 100)
    )
    return (
        f'<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xml:lang="{site}"><siteinfo>'
        f"<base>{build_article_url('Main Page', site)}</base></siteinfo>{page_elements}</mediawiki>"
    )
