"""Holding a workspace's current Assistant in a long-running process, and replacing it after a training."""

import logging
import threading
import time

from jawab.answering.assistant import Assistant
from jawab.answering.manifest import ModelManifest
from jawab.core.workspace import Workspace

RELOAD_RETRY_SECONDS = 30


class AssistantProvider:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self._assistant: Assistant | None = None
        self._load_lock = threading.Lock()
        self._retry_at = 0.0
        self._failed_manifest: ModelManifest | None = None

    @property
    def is_loaded(self) -> bool:
        return self._assistant is not None

    def get_assistant(self) -> Assistant:
        """Return the current Assistant. The first call loads it."""
        if self._assistant is None:
            with self._load_lock:
                self._assistant = self._assistant or Assistant(self.workspace.root)
        return self._assistant

    def reload_if_changed(self) -> Assistant:
        """Load newer models, if there are any. Other threads use the previous Assistant meanwhile.

        If loading fails, it is logged and retried after RELOAD_RETRY_SECONDS or the next training.
        """
        current_manifest = self.get_assistant().manifest
        with self._load_lock:
            manifest = None
            try:
                manifest = ModelManifest.load_current(self.workspace.models_directory)
                is_backing_off = manifest == self._failed_manifest and time.monotonic() < self._retry_at
                if manifest not in (None, current_manifest) and not is_backing_off:
                    self._assistant = Assistant(self.workspace.root)
            except Exception:
                if manifest != self._failed_manifest or time.monotonic() >= self._retry_at:
                    logging.exception("The new models cannot be loaded, so the previous ones stay in use.")
                    self._failed_manifest = manifest
                    self._retry_at = time.monotonic() + RELOAD_RETRY_SECONDS
        return self.get_assistant()
