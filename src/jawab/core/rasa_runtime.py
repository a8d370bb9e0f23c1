"""Rasa's Python 3.10 environment. uv installs it into the user's cache at first use, from a hash-locked file.

It is a plain directory of packages and not a virtual environment, so it can be moved, shared and mounted read-only.
"""

import hashlib
import os
import platform
import subprocess
import sys
from pathlib import Path

from filelock import FileLock
from uv import find_uv_bin

from jawab.core.errors import JawabError
from jawab.core.files import remove_temporary_paths, write_atomically
from jawab.core.progress import console
from jawab.core.settings import get_cache_directory
from jawab.core.workspace import Workspace

RASA_PYTHON_VERSION = "3.10"
WORKSPACE_REQUIREMENTS = "bot/requirements.txt"
"""Optional: further packages for the workspace's own channels and NLU components."""
_BOT_DIRECTORY = Path(__file__).parent.parent / "bot"
_LOCKED_REQUIREMENTS = _BOT_DIRECTORY / "requirements.txt"


class RasaRuntime:
    """The environment for the workspace at `workspace_root`. Workspaces with equal requirements share one."""

    def __init__(self, workspace_root: Path) -> None:
        requirements_path = workspace_root / WORKSPACE_REQUIREMENTS
        self._extra_requirements = requirements_path if requirements_path.is_file() else None
        digest = hashlib.sha256(_LOCKED_REQUIREMENTS.read_bytes())
        if self._extra_requirements:
            digest.update(self._extra_requirements.read_bytes())
        self.directory = _get_runtime_root() / f"rasa-{sys.platform}-{platform.machine()}-{digest.hexdigest()[:12]}"

    def build_command(self, module: str) -> list[str]:
        """Return the command line that runs `jawab.bot.<module>`. The environment is installed first if missing."""
        return _build_command(self.ensure_installed(), self.directory, module)

    def ensure_installed(self) -> str:
        """Install whatever is missing, and return the interpreter's path. Nothing is written if all is present."""
        if self.directory.is_dir() and (interpreter := _find_interpreter()):
            return interpreter
        try:
            _get_runtime_root().mkdir(parents=True, exist_ok=True)
            with FileLock(_get_runtime_root() / ".lock"):
                interpreter = _find_interpreter() or _download_interpreter()
                if not self.directory.is_dir():
                    self._install_packages(interpreter)
        except OSError as error:
            raise JawabError(
                f"Rasa's environment cannot be installed in {_get_runtime_root()} ({error.strerror}). "
                "Run `jawab install-runtime` with a writable JAWAB_CACHE, or restore a bundle."
            ) from None
        return interpreter

    def list_portable_directories(self) -> list[Path]:
        """Return what another machine needs: the packages, and the interpreter if uv downloaded it."""
        interpreters = [path for path in _get_interpreter_directory().glob("cpython-*") if not path.is_symlink()]
        return [self.directory, *interpreters]

    def _install_packages(self, interpreter: str) -> None:
        console.print("Installing Rasa's environment, once for all your workspaces. It takes about 2 GB of disk.")
        remove_temporary_paths(_get_runtime_root())
        with write_atomically(self.directory) as temporary_directory:
            install = ["pip", "install", "--python", interpreter, "--target", str(temporary_directory)]
            _run_uv(
                [*install, "--no-deps", "--require-hashes", "--requirements", str(_LOCKED_REQUIREMENTS)],
                failure="Rasa's environment cannot be installed. Check the connection to PyPI, or restore a bundle.",
            )
            if self._extra_requirements:
                _run_uv(
                    [*install, "--constraints", str(_LOCKED_REQUIREMENTS), "-r", str(self._extra_requirements)],
                    failure=f"{WORKSPACE_REQUIREMENTS} cannot be installed beside Rasa.",
                )
            # Importing Rasa verifies the installation, and writes the bytecode that a read-only replica cannot write.
            command = _build_command(interpreter, temporary_directory, "command")
            result = subprocess.run([*command, "--version"], capture_output=True, text=True, cwd=_get_runtime_root())
            if result.returncode:
                cause = result.stderr.strip().rpartition("\n")[2] or f"exit status {result.returncode}"
                raise JawabError(f"Rasa cannot be imported on {interpreter} ({cause}).")


def build_rasa_environment(workspace: Workspace) -> dict[str, str]:
    """Return the environment variables of a Rasa process: without each JAWAB_* one that no file in bot/ names."""
    configuration = b"".join(path.read_bytes() for path in (workspace.root / "bot").rglob("*.y*ml"))
    return {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("JAWAB_") or f"${{{name}}}".encode() in configuration
    }


def _get_runtime_root() -> Path:
    """Return the directory of all environments, and of the interpreter if uv had to download one."""
    return get_cache_directory() / "runtime"


def _get_interpreter_directory() -> Path:
    return _get_runtime_root() / "python"


def _build_command(interpreter: str, package_directory: Path, module: str) -> list[str]:
    # -I and -S hide the interpreter's own packages and PYTHONPATH, which may hold builds for another Python.
    bootstrap = str(_BOT_DIRECTORY / "bootstrap.py")
    return [interpreter, "-I", "-S", "-X", "utf8", bootstrap, str(package_directory), f"jawab.bot.{module}"]


def _find_interpreter() -> str | None:
    """Search uv's usual locations, the cache and pyenv, whose shims refuse to run a version that is not selected."""
    pyenv_root = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    directories = [
        *_get_interpreter_directory().glob("*/bin"),
        *pyenv_root.glob(f"versions/{RASA_PYTHON_VERSION}.*/bin"),
    ]
    search_path = os.pathsep.join([*map(str, directories), os.environ.get("PATH", os.defpath)])
    result = subprocess.run(
        [find_uv_bin(), "python", "find", "--system", "--no-project", "--no-cache", f"cpython{RASA_PYTHON_VERSION}"],
        capture_output=True,
        text=True,
        env=os.environ | {"PATH": search_path},
    )
    return result.stdout.strip() if result.returncode == 0 else None


def _download_interpreter() -> str:
    failure = f"Rasa needs Python {RASA_PYTHON_VERSION}, and uv cannot download it. Install it, and put it on the PATH."
    install_directory = str(_get_interpreter_directory())
    _run_uv(["python", "install", "--no-bin", "--install-dir", install_directory, RASA_PYTHON_VERSION], failure=failure)
    if not (interpreter := _find_interpreter()):
        raise JawabError(failure)
    return interpreter


def _run_uv(arguments: list[str], *, failure: str) -> None:
    """Run uv, with its progress bars on a terminal. On an error, raise `failure` with uv's own message."""
    stderr = None if console.is_terminal else subprocess.PIPE
    command = [find_uv_bin(), *arguments, *([] if console.is_terminal else ["--quiet"])]
    result = subprocess.run(command, stdin=subprocess.DEVNULL, stderr=stderr, text=True, cwd=_get_runtime_root())
    if result.returncode:
        raise JawabError(" ".join([failure, *(result.stderr or "").split()]))
