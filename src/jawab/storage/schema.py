"""The current database schema. Every change needs a migration; a test compares the two."""

from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Integer, MetaData, String, Table

REVISION = "4"
metadata = MetaData()

conversations = Table(
    "conversations",
    metadata,
    Column("id", String, primary_key=True),
    Column("started_at", Float, nullable=False),
    Column("updated_at", Float, nullable=False, index=True),
    Column("length", Integer, nullable=False),
    # The window is the events from `tail_start` on. `summary` is the snapshot: events that restore the earlier state.
    Column("tail_start", Integer, nullable=False),
    Column("summary", JSON, nullable=False),
    # The number of events that are summarized in `turns`, and that are masked. It is open while `masked` < `length`.
    Column("digested", Integer, nullable=False, server_default="0"),
    Column("masked", Integer, nullable=False, server_default="0"),
    Column("spared_at", Float, nullable=False, server_default="0"),  # the earliest start of its retention period
    Column("indexed", Integer, nullable=False, server_default="0"),  # the number of events indexed in `contacts`
)

events = Table(
    "events",
    metadata,
    Column("conversation", String, ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True),
    Column("position", Integer, primary_key=True, autoincrement=False),
    Column("kind", String, nullable=False),
    Column("at", Float, nullable=False),
    Column("data", JSON, nullable=False),
)

ratings = Table(
    "ratings",
    metadata,
    Column("conversation", String, ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True),
    Column("position", Integer, primary_key=True, autoincrement=False),
    Column("helpful", Boolean, nullable=False),
    Column("at", Float, nullable=False),
)

deliveries = Table(
    "deliveries",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("key", String, nullable=False, unique=True),
    Column("at", Float, nullable=False, index=True),
    # Both are null once the message is answered.
    Column("conversation", String, index=True),
    Column("message", JSON),
)

outboxes = Table(
    "outboxes",
    metadata,
    Column("conversation", String, primary_key=True),
    Column("address", JSON, nullable=False),
    Column("position", Integer, nullable=False),
    Column("part", Integer, nullable=False),
)

turns = Table(
    "turns",
    metadata,
    Column("key", String, primary_key=True),
    Column("conversation", String, ForeignKey("conversations.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("position", Integer, nullable=False),  # of the reply
    Column("at", Float, nullable=False, index=True),
    Column("channel", String, nullable=False),
    Column("language", String, nullable=False),
    Column("kind", String, nullable=False),
    Column("seconds", Float),
    Column("text", String, nullable=False),  # masked
    Column("answer", String),  # the given answer, or the selected suggestion
    Column("folded_text", String, nullable=False, server_default=""),  # for searching
)

contacts = Table(
    "contacts",
    metadata,
    Column("conversation", String, ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True),
    Column("digest", String, primary_key=True, index=True),  # the HMAC of a contact that the customer gave
    Column("at", Float, nullable=False),
)

edits = Table(
    "edits",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("entry", String, nullable=False, index=True),
    Column("at", Float, nullable=False),
    Column("author", String, nullable=False),
    Column("action", String, nullable=False),
    Column("edit", JSON),  # null: the entry equals its file's version, or does not exist
    Column("before", Integer),  # the number of the revision that an undo restores
    Column("undoable", Boolean, nullable=False),
)

settled = Table(
    "settled",
    metadata,
    Column("key", String, primary_key=True),  # of a turn or a mined pair that was removed from the inbox
    Column("edit", Integer, index=True),
    Column("dismissal", String),  # shared by the keys that were dismissed together
)

submissions = Table(
    "submissions",
    metadata,
    Column("digest", String, primary_key=True),  # of a console form's session, nonce and fields
    Column("at", Float, nullable=False, index=True),
    Column("location", String, nullable=False),
    Column("flash", String),
)

removed_files = Table(
    "removed_files",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("path", String, nullable=False),
    Column("stored_name", String, nullable=False),
    Column("replacement", String),
    Column("at", Float, nullable=False),
    Column("author", String, nullable=False),
)

notices = Table(
    "notices",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("texts", JSON, nullable=False),
    Column("domains", JSON, nullable=False),
    Column("until", Float, nullable=False),
    Column("author", String, nullable=False),
)

handoffs = Table(
    "handoffs",
    metadata,
    Column("conversation", String, ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True),
    Column("state", String, nullable=False),
    Column("asked_at", Float, nullable=False),
    Column("changed_at", Float, nullable=False),
    Column("language", String, nullable=False),
    Column("agent", String),
    Column("notified", Boolean, nullable=False),
)

accounts = Table(
    "accounts",
    metadata,
    Column("name", String, primary_key=True),
    Column("password", String, nullable=False),  # its Argon2 hash
    Column("lead", Boolean, nullable=False),
)

sessions = Table(
    "sessions",
    metadata,
    Column("token", String, primary_key=True),  # its SHA-256
    Column("account", String, ForeignKey("accounts.name", ondelete="CASCADE"), nullable=False),
    Column("until", Float, nullable=False),
)
