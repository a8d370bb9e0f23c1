"""Training in a subprocess of the server, so that the server never imports torch.

Any replica requests a run by creating a marker file in models/, and the leader replica starts it.
"""

import contextlib
import os
import subprocess
import sys
import time

from jawab.answering.assistant import Assistant
from jawab.core.files import remove_path
from jawab.core.workspace import Workspace

RETRAIN_DEBOUNCE_SECONDS = 600
"""Edits are served immediately. The networks are retrained on them after this long without another edit."""
TRAINING_NICENESS = 10
"""Serving has CPU priority over training."""


class Trainer:
    def __init__(self, workspace: Workspace) -> None:
        self.command = [sys.executable, "-m", "jawab", "-C", str(workspace.root), "train"]
        self._request_marker = workspace.models_directory / ".wanted"
        self._running_marker = workspace.models_directory / ".running"
        self._process: subprocess.Popen[bytes] | None = None
        self._requested_edit_stamp: list[float] = []

    @property
    def is_busy(self) -> bool:
        """Whether a training run is requested or active, on any replica."""
        return self._request_marker.exists() or self._running_marker.exists()

    def request_training(self) -> None:
        """Request a training run. An active run may have read the files already, so another one follows it."""
        self._request_marker.parent.mkdir(exist_ok=True)
        self._request_marker.touch()

    def request_training_for_edits(self, assistant: Assistant) -> None:
        """Request one training run if the models lack edits, and the last edit is `RETRAIN_DEBOUNCE_SECONDS` old."""
        edit_stamp = assistant.edit_overlay.state.edit_stamp
        if not edit_stamp or edit_stamp in (assistant.manifest.edits, self._requested_edit_stamp):
            return
        _, edited_at = edit_stamp
        if edited_at < time.time() - RETRAIN_DEBOUNCE_SECONDS:
            self._requested_edit_stamp = edit_stamp
            self.request_training()

    def poll_training_process(self) -> None:
        """Reap the subprocess if it has exited, and start one if a run is requested."""
        if self._process and self._process.poll() is None:
            return
        if self._process and not self._request_marker.exists():
            self._process = None
            remove_path(self._running_marker)
        elif self.is_busy:  # includes a run whose replica has died
            with contextlib.suppress(FileNotFoundError):
                self._request_marker.replace(self._running_marker)
            self._process = subprocess.Popen(self.command, stdin=subprocess.DEVNULL)
            with contextlib.suppress(AttributeError, OSError):  # not on Windows
                os.setpriority(os.PRIO_PROCESS, self._process.pid, TRAINING_NICENESS)

    def stop_training_process(self) -> None:
        if self._process:
            self._process.terminate()
            self._process.wait()
            self._process = None
