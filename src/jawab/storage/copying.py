"""Copying one database into another, of the same or a different dialect."""

from typing import Any

from sqlalchemy import Engine, Table, func, select

from jawab.core.errors import JawabError
from jawab.storage.database import has_rows

ROWS_PER_BATCH = 2000


def copy_database(source: Engine, target: Engine, tables: list[Table]) -> int:
    """Copy a consistent snapshot of `tables` into the empty `target` in one transaction. Return the row count."""
    snapshot_options: dict[str, Any] = (
        {"isolation_level": "REPEATABLE READ"} if source.dialect.name == "postgresql" else {"reading": True}
    )
    row_count = 0
    with source.execution_options(**snapshot_options).begin() as source_connection, target.begin() as target_connection:
        if has_rows(target_connection):
            raise JawabError(f"The database {target.url!r} is not empty. Copying requires an empty target database.")
        for table in tables:
            result = source_connection.execute(select(table).execution_options(stream_results=True))
            for rows in result.partitions(ROWS_PER_BATCH):
                target_connection.execute(table.insert(), [row._asdict() for row in rows])
                row_count += len(rows)
            if target.dialect.name == "postgresql" and "number" in table.c:
                sequence_name = func.pg_get_serial_sequence(table.name, "number")
                target_connection.execute(select(func.setval(sequence_name, func.max(table.c.number))))
    return row_count
