"""The server's periodic maintenance tasks."""

from sqlalchemy import Engine

from jawab.answering.assistant import Assistant
from jawab.services.curation import inbox
from jawab.services.curation.uploads import delete_abandoned_uploads
from jawab.storage.accounts import AccountRepository
from jawab.storage.retention import RetentionRepository
from jawab.storage.search import ConversationSearch
from jawab.storage.submissions import SubmissionRepository
from jawab.storage.turn_summaries import TurnSummaryRepository


def run_maintenance(assistant: Assistant, engine: Engine) -> None:
    """Summarize and index new events, mask idle conversations, and delete expired data and abandoned uploads."""
    settings = assistant.workspace.settings
    retention = RetentionRepository(engine)
    idle_seconds = 60 * settings.close_minutes
    TurnSummaryRepository(engine).summarize_new_events()
    ConversationSearch(engine).index_new_events()
    SubmissionRepository(engine).delete_outcomes()
    if idle_ids := retention.list_idle_conversations(idle_seconds=idle_seconds):
        retention.close_conversations(idle_ids, idle_seconds=idle_seconds, allowlist=collect_public_contacts(assistant))
    if settings.retention_days:
        retention.delete_expired_data(max_age_seconds=24 * 3600 * settings.retention_days)
    delete_abandoned_uploads(assistant.workspace)


def prepare_inbox(assistant: Assistant, engine: Engine) -> None:
    """Precompute the inbox's vectors, if the console has an account."""
    if AccountRepository(engine).list_accounts():
        inbox.precompute_vectors(assistant, engine)


def collect_public_contacts(assistant: Assistant) -> set[str]:
    """Return the contact details in the served entries. They are public, so masking skips them."""
    return {
        value
        for merged_entry in assistant.edit_overlay.get_merged_entries().values()
        if merged_entry.is_served
        for value in merged_entry.contact_details
    }
