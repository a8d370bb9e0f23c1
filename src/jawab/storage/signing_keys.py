"""The workspace's secret key, which signs tokens and cookies and keys the contact digests."""

import secrets
from pathlib import Path

from filelock import FileLock

from jawab.core.files import write_atomically
from jawab.core.workspace import Workspace


def load_workspace_signing_key(workspace: Workspace) -> bytes:
    return load_signing_key(workspace.state_directory)


def load_signing_key(state_directory: Path) -> bytes:
    """Read the key in `state_directory`, and create it if there is none."""
    path = state_directory / "signing.key"
    if not path.exists():
        with FileLock(state_directory / ".signing.lock"):  # replicas that start together must get the same key
            if not path.exists():
                with write_atomically(path) as temporary_path:
                    temporary_path.touch(mode=0o600)
                    temporary_path.write_bytes(secrets.token_bytes(32))
    return path.read_bytes()
