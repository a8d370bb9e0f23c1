"""Parsing the XML members of a workbook archive by local name, since namespaces vary between format versions."""

import zipfile
from collections.abc import Iterator
from typing import Any

from lxml import etree

_PARSER_OPTIONS = {"resolve_entities": False, "remove_comments": True, "remove_pis": True}


def parse_member(archive: zipfile.ZipFile, path: str) -> Any:
    with archive.open(path) as member:
        return etree.parse(member, etree.XMLParser(**_PARSER_OPTIONS)).getroot()


def iterate_elements(archive: zipfile.ZipFile, path: str, *local_names: str) -> Iterator[Any]:
    """Yield each complete element with one of `local_names`, and then free it."""
    with archive.open(path) as member:
        for _, element in etree.iterparse(member, tag=[f"{{*}}{name}" for name in local_names], **_PARSER_OPTIONS):
            yield element
            element.clear()
            if (previous := element.getprevious()) is not None and previous.tag == element.tag:
                element.getparent().remove(previous)


def get_local_name(element: Any) -> str:
    return element.tag.rpartition("}")[2]


def get_attribute(element: Any, local_name: str) -> str | None:
    """Return the namespaced attribute `local_name`."""
    return next((value for name, value in element.items() if name.endswith(f"}}{local_name}")), None)
