"""The console changes since the last training (edits, notices and removed files), polled from the database."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from jawab.answering.catalog import EntryCatalog, MergedEntry, find_conflicts, list_served_entries
from jawab.answering.faq.answerer import FaqAnswerer
from jawab.answering.faq.incremental_index import IncrementalIndexer
from jawab.answering.manifest import ModelManifest
from jawab.answering.retrieval.background import Background
from jawab.core.entry import Entry
from jawab.core.workspace import Workspace
from jawab.nlp.encoders import Encoders

if TYPE_CHECKING:
    from sqlalchemy.engine import Engine

    from jawab.storage.notices import ServiceNotice

EDIT_POLL_INTERVAL_SECONDS = 0.5
COMMON_QUESTION_COUNT = 3


@dataclass(frozen=True)
class OverlayState:
    """A snapshot of the served content. Each change replaces the whole snapshot."""

    edit_stamp: list[float]
    """The sequence number and time of the last edit. Empty if there is none."""
    faq: FaqAnswerer | None
    entries: list[Entry]
    removed_files: frozenset[str] = frozenset()
    """The paths that were removed in the console, and that the trained models still contain."""

    @cached_property
    def common_questions(self) -> dict[str, list[str]]:
        """The titles of the `COMMON_QUESTION_COUNT` entries with the most phrasings, by language."""
        titles: dict[str, list[str]] = {}
        for entry in sorted(self.entries, key=lambda entry: -len(entry.phrasings)):
            if len(titles.setdefault(entry.language, [])) < COMMON_QUESTION_COUNT:
                titles[entry.language].append(entry.title)
        return titles


class EditOverlay:
    """Applies the console changes to the trained FAQ index, and calls `on_change` after each update of `state`."""

    def __init__(
        self,
        workspace: Workspace,
        manifest: ModelManifest,
        encoders: Encoders,
        background: Background,
        *,
        on_change: Callable[[], None],
    ) -> None:
        self._workspace = workspace
        self._manifest = manifest
        self._encoders = encoders
        self._background = background
        self._on_change = on_change
        directories = manifest.get_artifact_directories(workspace.models_directory)
        self.content_directory = directories["content"]
        self._trained_faq = (
            FaqAnswerer.load(directories, encoders, background, reranker=manifest.reranker)
            if "faq" in directories
            else None
        )
        trained_entries = self._trained_faq.entries if self._trained_faq else []
        self.state = OverlayState(manifest.edits, self._trained_faq, trained_entries)
        self._notices: list[ServiceNotice] = []
        # Each cache is a pair of its key and its value.
        self._merged_entry_cache: tuple[object, dict[str, MergedEntry]] | None = None
        self._conflict_cache: tuple[object, dict[str, list[tuple[str, MergedEntry]]]] = None, {}
        self._engine: Engine | None = None
        self._lock = threading.RLock()
        self._last_poll_at = 0.0

    @cached_property
    def catalog(self) -> EntryCatalog:
        return EntryCatalog.load(self.content_directory)

    def get_merged_entries(self) -> dict[str, MergedEntry]:
        """Return every entry by id, including those that are not served."""
        from jawab.storage.edits import EditRepository

        with self._lock:
            engine = self._get_engine()
            stamp = EditRepository(engine).get_edit_stamp() if engine else []
            removed_files = self._list_removed_files(engine) if engine else frozenset()
            if not self._merged_entry_cache or self._merged_entry_cache[0] != (stamp, removed_files):
                edits = EditRepository(engine).load_current_edits() if engine else {}
                merged_entries = self.catalog.exclude_files(removed_files).merge_edits(edits)
                self._merged_entry_cache = (stamp, removed_files), merged_entries
            return self._merged_entry_cache[1]

    def get_conflicts(self) -> dict[str, list[tuple[str, MergedEntry]]]:
        """Return `find_conflicts` of the current merged entries."""
        with self._lock:
            if self._conflict_cache[0] is not (merged_entries := self.get_merged_entries()):
                self._conflict_cache = merged_entries, find_conflicts(merged_entries)
            return self._conflict_cache[1]

    def render_notices(self, domain: str | None, language: str) -> str:
        """Return the unexpired notices for `domain` as a prefix for the reply text, or "" if there are none."""
        now = time.time()
        return "".join(
            (notice.texts.get(language) or next(iter(notice.texts.values()))) + "\n\n"
            for notice in self._notices
            if notice.until > now and (not notice.domains or domain in notice.domains)
        )

    def reload_state(self) -> None:
        """Poll the database now, and replace `state` if the edits or the removed files have changed."""
        with self._lock:
            self._last_poll_at = time.monotonic()
            stamp: list[float] = []
            removed_files = frozenset[str]()
            if engine := self._get_engine():
                from jawab.storage.edits import EditRepository  # deferred: SQLAlchemy is slow to import
                from jawab.storage.notices import NoticeRepository

                stamp = EditRepository(engine).get_edit_stamp()
                self._notices = NoticeRepository(engine).list_active_notices()
                removed_files = self._list_removed_files(engine)
            if (stamp, removed_files) != (self.state.edit_stamp, self.state.removed_files):
                entries = list_served_entries(self.get_merged_entries())
                self.state = OverlayState(stamp, self._indexer.build_answerer(entries), entries, removed_files)
                self._on_change()

    @property
    def is_poll_due(self) -> bool:
        return time.monotonic() - self._last_poll_at > EDIT_POLL_INTERVAL_SECONDS

    def poll_if_due(self) -> None:
        """Call `reload_state` if the last poll is older than `EDIT_POLL_INTERVAL_SECONDS`.

        Return at once if another thread holds the lock. On an error, log it and keep the previous state.
        """
        if self.is_poll_due and self._lock.acquire(blocking=False):
            try:
                self.reload_state()
            except Exception:
                logging.exception("Polling the database for console edits failed; serving the previous entries.")
            finally:
                self._lock.release()

    @cached_property
    def _indexer(self) -> IncrementalIndexer:
        return IncrementalIndexer(self._trained_faq, self._encoders, self._background, reranker=self._manifest.reranker)

    def _list_removed_files(self, engine: Engine) -> frozenset[str]:
        """Exclude replaced files: each is served until the training that reads its replacement ends."""
        from jawab.storage.removed_files import RemovedFileRepository

        removals = RemovedFileRepository(engine).list_removals(after=self._manifest.last_removal_at)
        return frozenset(removal.path for removal in removals if not removal.replacement)

    def _get_engine(self) -> Engine | None:
        """Return None while the workspace has no database. Answering never creates one."""
        if self._engine is None and self._workspace.has_database:
            from jawab.storage.database import open_database

            self._engine = open_database(self._workspace)
        return self._engine
