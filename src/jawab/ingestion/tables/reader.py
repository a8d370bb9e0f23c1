"""Reading table files as rows of named columns. To add a format, add one function to `TABLE_READERS`."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from jawab.core.errors import JawabError
from jawab.core.progress import report_line
from jawab.core.translation import compose_text
from jawab.core.workspace import Workspace
from jawab.ingestion.restrictions import (
    describe_marking,
    describe_restricted_name,
    find_restricted_path,
    has_restricted_name,
)
from jawab.ingestion.sidecar import SIDECAR_SUFFIX, SidecarConfig, exclude_sidecar_files
from jawab.ingestion.size_limits import check_file_size
from jawab.ingestion.tables.columns import ColumnSchema
from jawab.ingestion.tables.delimited import read_delimited
from jawab.ingestion.tables.grid import Grid, SourceLocation, describe_skip
from jawab.ingestion.tables.records import read_json_lines, read_json_records, read_yaml_records
from jawab.ingestion.tables.rows import TableRow, extract_rows, find_title_marking, has_visible_header
from jawab.ingestion.tables.workbooks import read_workbook

MAX_TABLE_MEGABYTES = 500
AMBIGUOUS_SUFFIXES = (".json", ".yml", ".yaml")
"""A file with such a suffix may not be a table, so a read error is reported and does not stop training."""


def read_table_directory(workspace: Workspace, directory: str, columns: ColumnSchema) -> Iterator[TableRow]:
    """Yield the rows of every table in `directory`, which is relative to the root of `workspace`."""
    for path in exclude_sidecar_files(workspace.list_files(directory)):
        name = workspace.get_relative_path(path)
        if restricted_path := find_restricted_path(path, workspace.root / directory):
            report_line(describe_skip(name, describe_restricted_name(workspace.get_relative_path(restricted_path))))
            continue
        try:
            rows = read_table(path, name, columns)
        except JawabError as error:
            if path.suffix.lower() in TABLE_READERS and path.suffix.lower() not in AMBIGUOUS_SUFFIXES:
                raise
            report_line(error.args[0])
            continue
        report_line(compose_text("{file}: read. Rows: {count}.", file=name, count=len({row.location for row in rows})))
        yield from rows


def read_table(path: Path, name: str, columns: ColumnSchema) -> list[TableRow]:
    """Return the rows of `path` that may be served, and report the skipped sheets, columns and rows."""
    if not (reader := TABLE_READERS.get(path.suffix.lower())):
        raise JawabError(
            describe_skip(name, compose_text("Tables end in {suffixes}.", suffixes=", ".join(TABLE_READERS)))
        )
    check_file_size(path, name, max_megabytes=MAX_TABLE_MEGABYTES)
    sidecar = SidecarConfig.load(path, name)
    configured_headings = {
        column: heading for column, heading in sidecar.columns.items() if column in columns.required + columns.optional
    }
    columns = replace(columns, configured_headings=configured_headings, sidecar_name=name + SIDECAR_SUFFIX)
    grids = [grid for grid in reader(path, name, columns) if any(cell.strip() for row in grid.rows for cell in row)]
    has_header = any(has_visible_header(grid, columns) for grid in grids if not grid.is_hidden)
    rows: list[TableRow] = []
    for grid in grids:
        location = SourceLocation(name, grid.sheet)
        if grid.is_hidden:
            report_line(describe_skip(location.text, compose_text("The sheet is hidden.")))
        elif not sidecar.publish and (marking := _find_marking(grid, columns)):
            report_line(describe_skip(location.text, describe_marking(marking, name)))
        elif has_header and not has_visible_header(grid, columns):
            reason = compose_text("It lacks the columns {columns}.", columns=", ".join(columns.required))
            report_line(describe_skip(location.text, reason))
        else:
            rows += extract_rows(grid, location, columns)
    return rows


def _find_marking(grid: Grid, columns: ColumnSchema) -> str | None:
    return grid.sheet if grid.sheet and has_restricted_name(grid.sheet) else find_title_marking(grid, columns)


def _read_workbook(path: Path, name: str, columns: ColumnSchema) -> list[Grid]:
    return read_workbook(path, name)


TABLE_READERS: dict[str, Callable[[Path, str, ColumnSchema], list[Grid]]] = {
    ".csv": read_delimited,
    ".tsv": read_delimited,
    ".txt": read_delimited,
    ".xlsx": _read_workbook,
    ".xls": _read_workbook,
    ".ods": _read_workbook,
    ".jsonl": read_json_lines,
    ".ndjson": read_json_lines,
    ".json": read_json_records,
    ".yml": read_yaml_records,
    ".yaml": read_yaml_records,
}
