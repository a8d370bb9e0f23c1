"""Opening the database, migrating it to this release's schema, and database-wide locks."""

import contextlib
import hmac
import sqlite3
import threading
import zlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from sqlalchemy import (
    URL,
    BigInteger,
    Connection,
    Engine,
    Insert,
    Row,
    create_engine,
    event,
    func,
    inspect,
    literal,
    make_url,
    select,
    text,
)
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.pool import ConnectionPoolEntry, QueuePool

from jawab.core.errors import JawabError
from jawab.core.settings import get_environment_variable
from jawab.core.workspace import DATABASE_FILE_NAME, EXTERNAL_DATABASE_MARKER_NAME, Workspace
from jawab.storage.schema import REVISION, metadata
from jawab.storage.signing_keys import load_signing_key, load_workspace_signing_key

POSTGRES_CONNECT_OPTIONS = {
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "tcp_user_timeout": 15_000,
    "client_encoding": "utf8",
}
"""libpq defaults, which the URL can override. Without the timeouts, an unreachable server blocks turns for 15 minutes.
"""
SQLITE_BUSY_TIMEOUT_SECONDS = 20
"""How long a write to SQLite waits for the write lock."""
CHECKPOINT_BUSY_TIMEOUT_MS = 500
_POSTGRES_SCHEMES = ("postgres", "postgresql", "postgresql+psycopg2")

type DatabaseRow = Row[*tuple[Any, ...]]


class Repository:
    """The base class of the repositories. A read through `_reader` does not wait for SQLite's write lock."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._reader = engine.execution_options(reading=True)


def open_database(workspace: Workspace) -> Engine:
    """Open and migrate the database at JAWAB_DATABASE_URL, or else the workspace's SQLite file."""
    if not (url := get_environment_variable("DATABASE_URL")):
        return _open_workspace_file(workspace)
    try:
        engine = _create_engine(make_url(url))
    except ImportError as error:
        raise JawabError(f"The database driver for JAWAB_DATABASE_URL cannot be imported ({error}).") from None
    except ArgumentError, ValueError:
        raise JawabError("JAWAB_DATABASE_URL should look like postgresql://user:password@host/database.") from None
    engine.update_execution_options(get_digest_key=cache(lambda: load_workspace_signing_key(workspace)))
    _ensure_current_schema(engine)
    with contextlib.suppress(OSError):  # the workspace may be read-only
        (workspace.state_directory / EXTERNAL_DATABASE_MARKER_NAME).touch()
    return engine


def _open_workspace_file(workspace: Workspace) -> Engine:
    """Refuse to start an empty SQLite database in a workspace whose data is at JAWAB_DATABASE_URL."""
    path = workspace.state_directory / DATABASE_FILE_NAME
    if not (marker_path := workspace.find_external_database_marker()):
        return open_sqlite_file(path)
    if path.exists():
        engine = open_sqlite_file(path)
        with engine.execution_options(reading=True).connect() as connection:
            if has_rows(connection):
                return engine
    raise JawabError(
        "This workspace's data is in an external database, but JAWAB_DATABASE_URL is not set. Set it, or move "
        f"{workspace.get_relative_path(marker_path)} out of state/ to start an empty SQLite database."
    )


def has_rows(connection: Connection) -> bool:
    return any(connection.execute(select(table).limit(1)).first() for table in metadata.sorted_tables)


def open_sqlite_file(path: Path) -> Engine:
    """Open and migrate the SQLite database at `path`, creating it if necessary."""
    engine = _create_engine(URL.create("sqlite", database=str(path)))
    engine.update_execution_options(get_digest_key=cache(lambda: load_signing_key(path.parent)))
    return _ensure_current_schema(engine)


def compute_digest(engine: Engine, value: str) -> str:
    """Return an HMAC of `value`. Its key is in state/, so the database alone does not allow a dictionary attack."""
    key = engine.get_execution_options()["get_digest_key"]()
    return hmac.new(key, value.encode(errors="replace"), "sha256").hexdigest()[:32]


def insert_numbered_row(connection: Connection, statement: Insert) -> int:
    """Execute `statement`, and return the generated primary key."""
    primary_key = connection.execute(statement).inserted_primary_key
    assert primary_key is not None
    return primary_key[0]


@contextlib.contextmanager
def acquire_database_lock(
    engine: Engine, name: str, *, busy_message: str | None = None, shared: bool = False
) -> Iterator[None]:
    """Hold the lock `name` among all processes that use this database. It is released if its holder dies.

    If `busy_message` is given and the lock is held, raise it as a JawabError without waiting. On PostgreSQL, `shared`
    holders exclude only non-shared ones. On SQLite the lock is always exclusive.
    """
    if engine.dialect.name == "sqlite":
        try:
            file_lock = FileLock(f"{engine.url.database}.{name}.lock").acquire(
                blocking=not busy_message, poll_interval=0.01
            )
        except Timeout:
            raise JawabError(busy_message) from None
        with file_lock:
            yield
        return
    with engine.connect() as connection:
        connection.execution_options(isolation_level="AUTOCOMMIT")
        try:
            lock_id = literal(zlib.crc32(f"jawab {name}".encode()), BigInteger)
            if busy_message:
                try_lock = func.pg_try_advisory_lock_shared if shared else func.pg_try_advisory_lock
                if not connection.scalar(select(try_lock(lock_id))):
                    raise JawabError(busy_message)
            else:
                lock = func.pg_advisory_lock_shared if shared else func.pg_advisory_lock
                connection.execute(select(lock(lock_id)))
            yield
        finally:
            connection.invalidate()  # closing the session releases its advisory lock


def _ensure_current_schema(engine: Engine) -> Engine:
    try:
        with engine.execution_options(reading=True).connect() as connection:
            is_versioned = inspect(connection).has_table("alembic_version")
            revision = connection.scalar(text("SELECT version_num FROM alembic_version")) if is_versioned else None
        if revision != REVISION:
            _run_migrations(engine)
    except DBAPIError as error:
        cause = str(error.orig).strip().partition("\n")[0]
        raise JawabError(f"The database {engine.url!r} cannot be opened ({cause}).") from None
    return engine


def _run_migrations(engine: Engine) -> None:
    import alembic.command  # slow to import
    import alembic.config
    import alembic.util

    config = alembic.config.Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    try:
        with acquire_database_lock(engine, "schema"), engine.begin() as config.attributes["connection"]:
            alembic.command.upgrade(config, "head")
    except alembic.util.CommandError:
        raise JawabError(f"The database {engine.url!r} was written by a newer Jawab. Upgrade this one.") from None


def truncate_write_ahead_log(engine: Engine) -> None:
    """Remove masked or deleted data from SQLite's write-ahead log, which would keep the old pages until overwritten."""
    if engine.dialect.name == "sqlite":
        with engine.get_execution_options()["write_lock"], contextlib.closing(engine.raw_connection()) as connection:
            # A checkpoint blocks writers while it waits for readers, such as a backup. The next call retries it.
            cursor = connection.cursor()
            cursor.execute(f"PRAGMA busy_timeout = {CHECKPOINT_BUSY_TIMEOUT_MS}")
            try:
                cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                cursor.execute(f"PRAGMA busy_timeout = {1000 * SQLITE_BUSY_TIMEOUT_SECONDS}")
                cursor.close()


def _create_engine(url: URL) -> Engine:
    return _create_sqlite_engine(url) if url.get_backend_name() == "sqlite" else _create_postgres_engine(url)


def _create_postgres_engine(url: URL) -> Engine:
    if url.drivername in _POSTGRES_SCHEMES:
        url = url.set(drivername="postgresql+psycopg")
    options = {name: value for name, value in POSTGRES_CONNECT_OPTIONS.items() if name not in url.query}
    # A prepared statement belongs to one server session, which PgBouncer in transaction mode does not preserve.
    options["prepare_threshold"] = None
    return create_engine(url, pool_pre_ping=True, hide_parameters=True, connect_args=options)


def _create_sqlite_engine(url: URL) -> Engine:
    options = {"check_same_thread": False, "timeout": SQLITE_BUSY_TIMEOUT_SECONDS}
    engine = create_engine(
        url, hide_parameters=True, poolclass=QueuePool, pool_size=16, max_overflow=-1, connect_args=options
    )
    write_lock = threading.Lock()  # SQLite's busy handler polls without a queue, so under load a writer could starve
    engine.update_execution_options(write_lock=write_lock)

    @event.listens_for(engine, "connect")
    def configure_connection(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None  # the driver would leave reads and migrations outside the transaction
        connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")

    @event.listens_for(engine, "begin")
    def begin_transaction(connection: Connection) -> None:
        if connection.get_execution_options().get("reading"):
            connection.connection.cursor().execute("BEGIN")  # faster than `exec_driver_sql`, and it cannot block
            return
        record_info = connection.connection.record_info  # unlike `info`, it survives an invalidated connection
        assert record_info is not None
        if not record_info.get("holds_write_lock"):
            record_info["holds_write_lock"] = write_lock.acquire(timeout=SQLITE_BUSY_TIMEOUT_SECONDS)
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    @event.listens_for(engine, "checkin")
    def release_write_lock(_: object, pool_entry: ConnectionPoolEntry) -> None:
        if pool_entry.record_info and pool_entry.record_info.pop("holds_write_lock", False):
            write_lock.release()

    return engine
