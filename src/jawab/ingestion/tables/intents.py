"""Reading the examples of custom intents from data/intents/."""

from typing import NamedTuple

from jawab.core.workspace import Workspace
from jawab.ingestion.tables.columns import ColumnSchema
from jawab.ingestion.tables.reader import read_table_directory

INTENT_COLUMNS = ColumnSchema(("text", "intent"), ("domain",))


class IntentExample(NamedTuple):
    text: str
    intent: str
    domain: str | None


def read_intent_examples(workspace: Workspace) -> list[IntentExample]:
    rows = read_table_directory(workspace, "data/intents", INTENT_COLUMNS)
    return [
        IntentExample(row.get_text("text"), row.get_text("intent"), row.get_optional_text("domain")) for row in rows
    ]
