"""Reading JSON, JSON Lines and YAML records as a table whose header is their keys."""

import io
import json
import re
from pathlib import Path
from typing import Any

from jawab.core.errors import JawabError
from jawab.core.translation import Translatable, compose_text
from jawab.core.yaml_files import load_yaml
from jawab.ingestion.decoding import read_text
from jawab.ingestion.restrictions import find_restricted_field, get_flag_kind
from jawab.ingestion.tables.columns import ColumnSchema
from jawab.ingestion.tables.grid import Grid, ListCell, UnusableCell, describe_skip

MAX_KEYS = 1000
NOT_AN_OBJECT_REASON = compose_text("It is not an object with keys and values.")
NOT_TEXT_REASON = compose_text("A value in it is not text.")

_RASA_ENTITY = re.compile(r"\[([^\[\]]+)\](?:\([^()]*\)|\{[^{}]*\}|\[[^\[\]]*\])")


def read_json_lines(path: Path, name: str, columns: ColumnSchema) -> list[Grid]:
    lines = io.StringIO(read_text(path, name), newline=None)
    return [_build_grid([_parse_line(line) if line.strip() else {} for line in lines])]


def read_json_records(path: Path, name: str, columns: ColumnSchema) -> list[Grid]:
    try:
        content = _load_json(read_text(path, name))
    except (ValueError, RecursionError) as error:
        reason = compose_text("It is not valid JSON ({cause}).", cause=str(error))
        raise JawabError(describe_skip(name, reason)) from None
    return _read_records(content, name, columns)


def read_yaml_records(path: Path, name: str, columns: ColumnSchema) -> list[Grid]:
    content = load_yaml(path, name, keep_strings=True)
    if isinstance(content, dict) and isinstance(content.get("nlu"), list):
        return [_build_grid(_convert_rasa_examples(content, name, columns))]
    return _read_records(content, name, columns)


def _read_records(content: Any, name: str, columns: ColumnSchema) -> list[Grid]:
    grid = _build_grid(_find_records(content, name, columns))
    if isinstance(content, dict):
        grid.marking = find_restricted_field(
            (str(key), _convert_value(value)) for key, value in _flatten_flag_fields(content).items()
        )
    return [grid]


def _flatten_flag_fields(record: dict[Any, Any]) -> dict[Any, Any]:
    """Return `record` with the status fields of its nested objects, as in {"meta": {"draft": true}}."""
    nested_fields = (item for value in record.values() if isinstance(value, dict) for item in value.items())
    return {key: value for key, value in nested_fields if get_flag_kind(str(key))} | record


def _load_json(text: str) -> Any:
    """Parse `text`, keeping numbers as strings so that 19.90 is not served as 19.9."""
    return json.loads(text, parse_float=str, parse_int=str)


def _parse_line(line: str) -> Any:
    """Parse `line` as JSON. Return None if it is invalid."""
    try:
        return _load_json(line)
    except ValueError, RecursionError:
        return None


def _find_records(content: Any, name: str, columns: ColumnSchema) -> list[Any]:
    """Return the top-level list, the only list of objects in a top-level object, or that object itself."""
    if isinstance(content, list):
        return content
    if isinstance(content, dict):
        object_lists = [
            value for value in content.values() if isinstance(value, list) and value and isinstance(value[0], dict)
        ]
        if len(object_lists) == 1 or columns.find_header_index([list(map(str, content))]) is not None:
            return object_lists[0] if len(object_lists) == 1 else [content]
    example = json.dumps([dict.fromkeys(columns.required, "...")])
    raise JawabError(describe_skip(name, compose_text("It must contain one list such as {example}.", example=example)))


def _convert_rasa_examples(content: dict[str, Any], name: str, columns: ColumnSchema) -> list[Any]:
    """Return a record for each NLU example. Its answer is the response `utter_<intent>` of the same file."""
    responses = content["responses"] if isinstance(content.get("responses"), dict) else {}
    if "answer" in columns.required and not responses:
        reason = compose_text(
            "It has Rasa NLU examples but no answers. Add their `responses:` to it, or move it to data/intents/."
        )
        raise JawabError(describe_skip(name, reason))
    records = []
    for item in content["nlu"]:
        if not isinstance(item, dict) or "intent" not in item:
            continue
        examples = item.get("examples") or []
        variations = responses.get(f"utter_{item['intent']}")
        if isinstance(examples, str):
            examples = [line.strip().removeprefix("- ") for line in examples.splitlines()]
        response = variations[0] if isinstance(variations, list) and variations else None
        label = {"intent": item["intent"]}
        if "answer" in columns.required:
            label = {"answer": response.get("text") if isinstance(response, dict) else None}
        texts = (example.get("text", "") if isinstance(example, dict) else example for example in examples)
        records += [{"text": _RASA_ENTITY.sub(r"\1", str(text))} | label for text in texts if text]
    return records


def _build_grid(records: list[Any]) -> Grid:
    records = [_flatten_flag_fields(record) if isinstance(record, dict) else record for record in records]
    keys = list(dict.fromkeys(key for record in records if isinstance(record, dict) for key in record))[:MAX_KEYS]
    skipped_rows: dict[int, Translatable] = {}
    rows = [[_convert_value(key) for key in keys]]
    for record in records:
        if not isinstance(record, dict):
            skipped_rows[len(rows)] = NOT_AN_OBJECT_REASON
        rows.append([_convert_value(record.get(key)) for key in keys] if isinstance(record, dict) else ["?"])
    return Grid(rows, skipped_rows=skipped_rows, first_row_number=0)


def _convert_value(value: Any) -> str:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return ListCell("\n".join(" ".join(_convert_value(item).split()) for item in value))
    if isinstance(value, list | dict):
        return UnusableCell("?", NOT_TEXT_REASON)
    return "" if value is None else str(value).replace("\r\n", "\n").replace("\0", "").encode(errors="ignore").decode()
