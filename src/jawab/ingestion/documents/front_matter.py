"""Reading the YAML or TOML front matter of a page."""

import re
import tomllib
from contextlib import suppress
from typing import NamedTuple

import yaml

MAX_PARSED_LENGTH = 20_000
"""Front matter with more characters is only read line by line."""

_FRONT_MATTER = re.compile(
    r"\s*(?:---[ \t]*\n(.*?\n)??(?:---|\.\.\.)|\+\+\+[ \t]*\n(.*?\n)??\+\+\+)[ \t]*(?:\n|\Z)", re.DOTALL
)
_FIELD = re.compile(
    r"""^[ \t]*["']?(\w[\w -]{0,40}?)["']?[ \t]*[:=](?:[ \t]+(.*)|$|(?<==)(.*))((?:\n[ \t]*- .*)*)""", re.MULTILINE
)
_VALUE_COMMENT = re.compile(r"""[ \t]#[^"'\n]*$""", re.MULTILINE)
_METADATA_LINE = re.compile(r"""\s|$|[-#\[\]]|["']?\w[\w.-]*["']?\s*[:=]""")
_NESTED_LINES = re.compile(r"^[ \t].*|^\[(?s:.*)", re.MULTILINE)


class FrontMatter(NamedTuple):
    fields: list[tuple[str, str]]
    """The keys and values at any depth. They are read line by line, so that `draft: true` counts in invalid YAML."""
    properties: dict[str, str]
    """The top-level strings, by lowercase key. The `url` of an `author` is not the page's."""


def split_front_matter(text: str) -> tuple[FrontMatter, str]:
    """Return the front matter of `text`, and the remaining text. Prose between two horizontal rules is kept."""
    if not (match := _FRONT_MATTER.match(text)):
        return FrontMatter([], {}), text
    source = match[1] or match[2] or ""
    is_toml = match[2] is not None
    fields = _read_fields(source)
    is_metadata = is_toml or not source.strip() or (fields and all(map(_METADATA_LINE.match, source.split("\n"))))
    return FrontMatter(fields, _read_properties(source, is_toml=is_toml)), text[match.end() :] if is_metadata else text


def _read_fields(source: str) -> list[tuple[str, str]]:
    return [
        (
            key,
            ", ".join(
                filter(None, (part.strip().strip("\"'") for part in [value or unspaced_value, *items.split("- ")]))
            ),
        )
        for key, value, unspaced_value, items in _FIELD.findall(_VALUE_COMMENT.sub("", source))
    ]


def _read_properties(source: str, *, is_toml: bool) -> dict[str, str]:
    content = None
    if len(source) <= MAX_PARSED_LENGTH:
        with suppress(yaml.YAMLError, ValueError, RecursionError):
            # Deep nesting would crash the C loader.
            content = tomllib.loads(source) if is_toml else yaml.load(source, yaml.BaseLoader)
    if not isinstance(content, dict):
        content = dict(_read_fields(_NESTED_LINES.sub("", source)))
    return {key.lower(): " ".join(value.split()) for key, value in content.items() if isinstance(value, str)}
