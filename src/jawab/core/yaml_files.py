"""Parsing of user-edited YAML files, with size limits and user-facing errors."""

from pathlib import Path
from typing import Any

import yaml

from jawab.core.errors import JawabError
from jawab.core.translation import compose_text

MAX_NESTING_DEPTH = 50
MAX_VALUE_COUNT = 2_000_000


def read_yaml_mapping(path: Path, display_name: str) -> dict[str, Any]:
    """Parse `path`, which must be empty or contain a mapping. Error messages refer to it as `display_name`."""
    if not isinstance(content := load_yaml(path, display_name) or {}, dict):
        raise JawabError(compose_text("{file}: expected lines of the form `name: value`.", file=display_name))
    return content


def load_yaml(path: Path, display_name: str, *, keep_strings: bool = False) -> Any:
    """Parse `path`. With `keep_strings`, scalars such as `No` and `19.90` are returned as strings, unchanged."""
    try:
        _check_size_limits(path, display_name)
        return yaml.load(path.read_bytes(), yaml.CBaseLoader if keep_strings else yaml.CSafeLoader)
    except yaml.YAMLError as error:
        problem_mark = getattr(error, "problem_mark", None)
        location = (
            compose_text("{file}, line {line}", file=display_name, line=problem_mark.line + 1)
            if problem_mark
            else display_name
        )
        cause = getattr(error, "problem", "not UTF-8")
        raise JawabError(compose_text("{file}: not valid YAML ({cause}).", file=location, cause=cause)) from None
    except ValueError as error:
        raise JawabError(
            compose_text(
                "{file}: a date or number in it is impossible ({cause}). If it is text, quote it.",
                file=display_name,
                cause=str(error),
            )
        ) from None


def _check_size_limits(path: Path, display_name: str) -> None:
    """Raise JawabError if `path` exceeds `MAX_NESTING_DEPTH`, or `MAX_VALUE_COUNT` with its aliases expanded.

    Deep nesting would crash the C loader, and nested aliases would exhaust memory when the result is traversed.
    """
    value_counts_by_anchor: dict[str | None, int] = {}
    open_collections: list[tuple[str | None, int]] = []
    value_count = 0
    with path.open("rb") as file:
        for event in yaml.parse(file, yaml.CSafeLoader):
            value_count += value_counts_by_anchor.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
            if isinstance(event, yaml.CollectionStartEvent):
                open_collections.append((event.anchor, value_count))
            elif isinstance(event, yaml.CollectionEndEvent):
                anchor, start_count = open_collections.pop()
                value_counts_by_anchor[anchor] = value_count - start_count
            if len(open_collections) > MAX_NESTING_DEPTH or value_count > MAX_VALUE_COUNT:
                raise JawabError(
                    compose_text(
                        "{file}: it is nested over {depth} deep, or has over {count} values.",
                        file=display_name,
                        depth=MAX_NESTING_DEPTH,
                        count=f"{MAX_VALUE_COUNT:,}",
                    )
                )
