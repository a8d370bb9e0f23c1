"""Recognizing content that its author marked as draft, private or internal."""

import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Literal

from jawab.core.translation import Translatable, compose_text
from jawab.ingestion.sidecar import SIDECAR_SUFFIX, SidecarConfig
from jawab.nlp.markers import compile_markers, get_markers
from jawab.nlp.normalization import fold_text

type FlagKind = Literal["private", "public", "note", "status", "type"]
"""How a column or a metadata key restricts its row or document."""
CONTENT_MARKERS = ("restricted", "withdrawn")
CHAT_MARKERS = ("restricted", "note")
MAX_MARKING_LENGTH = 80

_LABEL = re.compile(r"^\W{0,100}?[\[(<{*#]{1,100}([^\n\])>}*]{1,40})[\])>}*]|^([^\n:]{1,40})(?::| [-–—] )")
_BRACKETED_NOTE = re.compile(r" ?\[([^\[\]:\n]{1,40}):[^\[\]]*\]")
_TRAILING_LABEL = re.compile(r"[\[(]([^\[\]()\n]{1,40})[\])]\W*$")


def split_identifier(identifier: str) -> str:
    """Fold `identifier`, with camelCase and digits split into words."""
    return fold_text(re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[^\W\d])(?=\d)|(?<=\d)(?=[^\W\d])", " ", identifier))


def has_restricted_name(name: str) -> bool:
    """Return whether the name of a file, directory or sheet contains a restricted marker."""
    return bool(compile_markers("restricted").search(split_identifier(name)))


def is_marking(text: str, markers: tuple[str, ...] = ("restricted",)) -> bool:
    """Return whether `text` consists of `markers` and filler words only, as "For internal use only" does."""
    if len(text) > MAX_MARKING_LENGTH:
        return False
    remainder, match_count = compile_markers(*markers).subn("", split_identifier(text))
    return match_count > 0 and get_markers("marking_filler").issuperset(remainder.split())


def find_marking_label(text: str) -> str | None:
    """Return the label in "[DRAFT] text", "Internal note: text" or "text (draft)", if `text` has one."""
    for match in filter(None, (_LABEL.match(text), _TRAILING_LABEL.search(text[-60:]))):
        label = match[match.lastindex or 0].strip()
        if is_marking(label) and ("[" in match[0] or not _is_product_adjective(label)):
            return label
    return None


def remove_labeled_notes(text: str) -> str:
    """Remove each "[internal: ...]" from `text`, and truncate it at a later line such as "Internal note: ..."."""
    text = _BRACKETED_NOTE.sub(lambda note: "" if is_marking(note[1]) else note[0], text) if "[" in text else text
    lines = text.split("\n")
    labeled_indexes = (
        index for index, line in enumerate(lines) if index and _LABEL.match(line) and find_marking_label(line)
    )
    return "\n".join(lines[: next(labeled_indexes, None)]).strip()


def _is_product_adjective(label: str) -> bool:
    """Return whether `label` is a single adjective that is not in uppercase, as in "Internal: 128 GB"."""
    return (
        len(label.split()) == 1
        and not label.isupper()
        and fold_text(label).startswith(tuple(get_markers("adjective_stem")))
    )


@lru_cache(maxsize=1024)
def get_flag_kind(heading: str) -> FlagKind | None:
    """Classify `heading`, a column heading or a metadata key. Return None if it does not affect publication."""
    name = split_identifier(heading).removeprefix("is ").removesuffix(" at")
    if name in get_markers("public_column"):
        return "public"
    if compile_markers("note").search(name) and is_marking(name, CHAT_MARKERS):
        return "note"
    if is_marking(name, CONTENT_MARKERS) and name not in ("staff", "agents", "employees", "review"):
        return "private"
    if len(name.split()) <= 3 and compile_markers("status_column").search(name):
        return "status"
    return "type" if len(name.split()) <= 3 and compile_markers("type_column").search(name) else None


def parse_boolean(value: str) -> bool | None:
    """Parse the cell `value` as a boolean. Return None if it is empty or any other text."""
    folded = fold_text(value).removesuffix(" 0")  # a number exported as 1.0
    if folded in get_markers("yes") or value.strip()[:1] in tuple("✓✔☑✅+"):
        return True
    return False if folded in get_markers("no") or value.strip() in tuple("✗✘☐❌") else None


@lru_cache(maxsize=4096)
def is_restricted_value(kind: FlagKind, value: str, markers: tuple[str, ...] = CONTENT_MARKERS) -> bool:
    """Return whether `value`, under a heading of `kind`, withholds its row or document."""
    if kind == "note":  # free text in a note column is a comment on a public row
        return parse_boolean(value) is True or is_marking(value)
    if kind == "private":  # any value withholds the row, except an explicit "no"
        is_public = fold_text(value) in get_markers("public_column") or value.strip() in ("", "-")
        return parse_boolean(value) is not False and not is_public
    if kind == "type":  # the topic "Internal transfers" is not a marking
        type_markers = markers if markers == CHAT_MARKERS else ("restricted",)
        return any(is_marking(part, type_markers) for part in re.split("[,;|/\n]", value))
    if (kind == "public" or markers == CONTENT_MARKERS) and parse_boolean(value) is False:
        return True
    return bool(compile_markers(*markers).search(split_identifier(value)))


def find_restricted_field(fields: Iterable[tuple[str, str]]) -> str | None:
    """Return the first of the metadata `fields` that withholds its document, as "key: value"."""
    for key, value in fields:
        if (kind := get_flag_kind(key)) and is_restricted_value(kind, value):
            return f"{key}: {value}"
    return None


def find_restricted_path(path: Path, top_directory: Path) -> Path | None:
    """Return the outermost of `path` and its directories below `top_directory` whose name withholds it."""
    for candidate in (*reversed(path.parents[: len(path.relative_to(top_directory).parts) - 1]), path):
        if has_restricted_name(candidate.name) and not SidecarConfig.load(candidate, candidate.name).publish:
            return candidate
    return None


def describe_restricted_name(name: str) -> Translatable:
    """Return why the file or directory `name` is withheld, and how to publish it."""
    return compose_text(
        'The name "{name}" marks it as draft, private or internal. '
        "To publish it, rename it, or write `publish: true` in {sidecar}.",
        name=name.rpartition("/")[2],
        sidecar=name + SIDECAR_SUFFIX,
    )


def describe_marking(marking: str, name: str) -> Translatable:
    """Return why the file `name`, which contains `marking`, is withheld, and how to publish it."""
    return compose_text(
        'It is marked "{marking}". To publish it, write `publish: true` in {sidecar}.',
        marking=marking,
        sidecar=name + SIDECAR_SUFFIX,
    )


def find_document_marking(line: str, *, is_heading: bool = False) -> str | None:
    """Return the part of `line` that marks a whole document, as in "Acme | Confidential | Page 1".

    A heading of one word that is not in uppercase, such as "Drafts", names a topic.
    """
    if is_marking(line):
        is_topic = is_heading and line.strip().isalpha() and line != line.upper()
        return None if is_topic else line.strip()
    parts = [] if is_heading or len(line) > 2 * MAX_MARKING_LENGTH else re.split(r"[\t|;•·]| [-–—] |  +", line)
    return next((part.strip() for part in parts if is_marking(part) and not _is_product_adjective(part.strip())), None)


def is_restricted_block(kind: str, title: str) -> bool:
    """Return whether the `kind` or the `title` of an admonition, a shortcode or a component withholds its content."""
    return is_marking(kind) or bool(find_marking_label(title) or find_document_marking(title, is_heading=True))
