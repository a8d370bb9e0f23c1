"""The console's tables. Conversations from before it stay as they are, and their retention starts now."""

import time

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("conversations", sa.Column("digested", sa.Integer, nullable=False, server_default="0"))
    op.add_column("conversations", sa.Column("masked", sa.Integer, nullable=False, server_default="0"))
    op.add_column("conversations", sa.Column("spared_at", sa.Float, nullable=False, server_default="0"))
    op.execute(sa.text("UPDATE conversations SET masked = length, spared_at = :now").bindparams(now=time.time()))
    op.create_table(
        "turns",
        sa.Column("key", sa.String, primary_key=True),
        sa.Column(
            "conversation", sa.String, sa.ForeignKey("conversations.id", ondelete="CASCADE"), nullable=False, index=True
        ),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("at", sa.Float, nullable=False, index=True),
        sa.Column("channel", sa.String, nullable=False),
        sa.Column("language", sa.String, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("seconds", sa.Float),
        sa.Column("text", sa.String, nullable=False),
        sa.Column("answer", sa.String),
    )
    op.create_table(
        "edits",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("entry", sa.String, nullable=False, index=True),
        sa.Column("at", sa.Float, nullable=False),
        sa.Column("author", sa.String, nullable=False),
        sa.Column("action", sa.String, nullable=False),
        sa.Column("edit", sa.JSON),
        sa.Column("before", sa.Integer),
        sa.Column("undoable", sa.Boolean, nullable=False),
    )
    op.create_table(
        "settled",
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("edit", sa.Integer, index=True),
    )
    op.create_table(
        "notices",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("texts", sa.JSON, nullable=False),
        sa.Column("domains", sa.JSON, nullable=False),
        sa.Column("until", sa.Float, nullable=False),
        sa.Column("author", sa.String, nullable=False),
    )
    op.create_table(
        "handoffs",
        sa.Column("conversation", sa.String, sa.ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("state", sa.String, nullable=False),
        sa.Column("asked_at", sa.Float, nullable=False),
        sa.Column("changed_at", sa.Float, nullable=False),
        sa.Column("language", sa.String, nullable=False),
        sa.Column("agent", sa.String),
        sa.Column("notified", sa.Boolean, nullable=False),
    )
    op.create_table(
        "accounts",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("password", sa.String, nullable=False),
        sa.Column("lead", sa.Boolean, nullable=False),
    )
    op.create_table(
        "sessions",
        sa.Column("token", sa.String, primary_key=True),
        sa.Column("account", sa.String, sa.ForeignKey("accounts.name", ondelete="CASCADE"), nullable=False),
        sa.Column("until", sa.Float, nullable=False),
    )
