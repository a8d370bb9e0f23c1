"""The entry point of `jawab train`: locking, cleanup and failure reporting around the build."""

import errno
import os
import re
from contextlib import suppress

from jawab.answering.manifest import FAILURE_FILE_NAME
from jawab.core.errors import JawabError
from jawab.core.file_lock import acquire_file_lock
from jawab.core.files import remove_path, remove_temporary_paths, write_json
from jawab.core.resources import get_cpu_count
from jawab.core.workspace import Workspace
from jawab.training.build_plan import build_workspace

DISK_FULL_ERRNOS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
NUMPY_SHORT_WRITE_PATTERN = re.compile(r"\d+ requested and \d+ written|Not enough free space to write")
"""`numpy.save` reports a failed write as an `OSError` with one of these messages and no errno."""
DISK_FULL_MESSAGE = (
    "Training stopped, as the disk is full. The last good models stay in use. Free some space, and train again."
)


def train_workspace(workspace: Workspace) -> None:
    """Update models/ from the files of `workspace`. On failure, store the message for the console and re-raise."""
    # By default, idle OpenMP threads busy-wait, which makes torch ten times slower when a server shares the cores.
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
    if get_cpu_count() < (os.process_cpu_count() or 1):  # OpenMP ignores a container's CPU quota
        os.environ.setdefault("OMP_NUM_THREADS", str(get_cpu_count()))
    workspace.models_directory.mkdir(exist_ok=True)
    with acquire_file_lock(workspace.models_directory / ".lock"):
        for directory in (workspace.models_directory, workspace.models_directory / "parts"):
            remove_temporary_paths(directory)
        try:
            remove_path(workspace.models_directory / FAILURE_FILE_NAME)
            build_workspace(workspace)
        except JawabError as error:
            _record_failure(workspace, error.args[0])
            raise
        except Exception as error:
            if is_disk_full_error(error):
                _record_failure(workspace, DISK_FULL_MESSAGE)
                raise JawabError(DISK_FULL_MESSAGE) from error
            _record_failure(workspace, str(error))
            raise


def is_disk_full_error(error: BaseException | None) -> bool:
    """Return whether `error`, or an exception in its cause chain, is a write that failed for lack of space."""
    visited_ids = set()
    while error is not None and id(error) not in visited_ids:
        visited_ids.add(id(error))
        if isinstance(error, OSError) and (
            error.errno in DISK_FULL_ERRNOS or NUMPY_SHORT_WRITE_PATTERN.match(str(error))
        ):
            return True
        error = error.__cause__ or error.__context__
    return False


def _record_failure(workspace: Workspace, message: object) -> None:
    with suppress(OSError):
        write_json(workspace.models_directory / FAILURE_FILE_NAME, message)
