import sys

import pytest

from jawab import JawabError
from jawab.core.workspace import Workspace
from jawab.storage.database import open_database


def test_newer_or_corrupt_database_is_rejected(blank):
    workspace = Workspace.open(blank.root)
    engine = open_database(workspace)
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '999'")
    engine.dispose()
    with pytest.raises(JawabError, match="written by a newer Jawab"):
        open_database(workspace)
    for path in workspace.state_directory.iterdir():
        path.unlink()
    blank.write_file("state/jawab.sqlite", "not a database" * 100)
    with pytest.raises(JawabError, match="cannot be opened"):
        open_database(workspace)


def test_database_error_omits_the_password(blank, monkeypatch):
    monkeypatch.setenv("JAWAB_DATABASE_URL", f"postgresql://jawab:hunter2@/jawab?host={blank.root}")
    assert "hunter2" not in (message := blank.run_expecting_error("serve", "--port", "0"))
    assert "cannot be opened" in message


@pytest.mark.parametrize("url", ["not a url", "postgresql://host:port/jawab", "unknown://host/jawab"])
def test_malformed_url_is_reported(blank, monkeypatch, url):
    monkeypatch.setenv("JAWAB_DATABASE_URL", url)
    with pytest.raises(JawabError, match="should look like"):
        open_database(Workspace.open(blank.root))


def test_missing_driver_is_not_reported_as_a_malformed_url(blank, monkeypatch):
    monkeypatch.setenv("JAWAB_DATABASE_URL", f"postgresql://jawab@/jawab?host={blank.root}")
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(JawabError, match=r"driver .* cannot be imported .*psycopg"):
        open_database(Workspace.open(blank.root))
