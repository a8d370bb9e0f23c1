"""Searchable contacts and folded text, form submissions, undoable dismissals and removed files.

Closed conversations are masked again, for the new kinds of detail. Those from before revision 3 stay as they are.
"""

import sqlalchemy as sa
from alembic import op

from jawab.nlp.normalization import fold_text

revision = "4"
down_revision = "3"

BATCH_SIZE = 2000


def upgrade() -> None:
    op.add_column("conversations", sa.Column("indexed", sa.Integer, nullable=False, server_default="0"))
    op.execute("UPDATE conversations SET masked = 0 WHERE spared_at = 0")
    op.add_column("settled", sa.Column("dismissal", sa.String))
    op.add_column("turns", sa.Column("folded_text", sa.String, nullable=False, server_default=""))
    _fill_folded_text()
    op.create_table(
        "contacts",
        sa.Column("conversation", sa.String, sa.ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("digest", sa.String, primary_key=True, index=True),
        sa.Column("at", sa.Float, nullable=False),
    )
    op.create_table(
        "submissions",
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("at", sa.Float, nullable=False, index=True),
        sa.Column("location", sa.String, nullable=False),
        sa.Column("flash", sa.String),
    )
    op.create_table(
        "removed_files",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("path", sa.String, nullable=False),
        sa.Column("stored_name", sa.String, nullable=False),
        sa.Column("replacement", sa.String),
        sa.Column("at", sa.Float, nullable=False),
        sa.Column("author", sa.String, nullable=False),
    )


def _fill_folded_text() -> None:
    connection, last_key = op.get_bind(), ""
    select_batch = sa.text("SELECT key, text FROM turns WHERE key > :key ORDER BY key LIMIT :count")
    update_row = sa.text("UPDATE turns SET folded_text = :folded WHERE key = :key")
    while rows := connection.execute(select_batch, {"key": last_key, "count": BATCH_SIZE}).all():
        connection.execute(update_row, [{"key": key, "folded": fold_text(text)} for key, text in rows])
        last_key = rows[-1][0]
