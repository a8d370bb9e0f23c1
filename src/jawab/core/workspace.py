"""A workspace: the directory with a user's content, settings, trained models and runtime state."""

import shlex
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from jawab.core.errors import JawabError
from jawab.core.settings import Settings, get_environment_variable

DATABASE_FILE_NAME = "jawab.sqlite"
MOVED_DATABASE_FILE_NAME = f"{DATABASE_FILE_NAME}.moved"
EXTERNAL_DATABASE_MARKER_NAME = f"{DATABASE_FILE_NAME}.external"
CONTENT_DIRECTORIES = ("data/faq", "data/docs", "data/logs", "data/intents", "data/qa", "kb")
TEMPLATE_DIRECTORY = Path(__file__).parent.parent / "template"
"""The files of a new workspace, in base/ and demo/. In a checkout, each is a link to the root workspace's file."""


def format_command(root: Path, arguments: str) -> str:
    """Return the `jawab` command line that runs `arguments` on the workspace `root` from the current directory."""
    return f"jawab {arguments}" if root.resolve() == Path.cwd() else f"jawab -C {shlex.quote(str(root))} {arguments}"


@dataclass(frozen=True)
class Workspace:
    root: Path
    settings: Settings

    @classmethod
    def open(cls, directory: str | Path = ".") -> Self:
        root = Path(directory).resolve()
        if not (root / "bot" / "config.yml").is_file():
            raise JawabError(
                f"{root} is not a workspace: it has no bot/config.yml. Pass -C, or create one with `jawab init`."
            )
        return cls(root, Settings.load(root))

    @property
    def models_directory(self) -> Path:
        return self.root / "models"

    @property
    def state_directory(self) -> Path:
        """The directory of the conversation database and the server's secret key, created with mode 0700 on access."""
        directory = self.root / "state"
        directory.mkdir(mode=0o700, exist_ok=True)
        return directory

    @property
    def has_database(self) -> bool:
        is_external = get_environment_variable("DATABASE_URL") or self.find_external_database_marker()
        return bool(is_external) or (self.root / "state" / DATABASE_FILE_NAME).exists()

    def find_external_database_marker(self) -> Path | None:
        """Return the file which records that the workspace has been used with JAWAB_DATABASE_URL."""
        paths = (self.root / "state" / name for name in (EXTERNAL_DATABASE_MARKER_NAME, MOVED_DATABASE_FILE_NAME))
        return next(filter(Path.exists, paths), None)

    def list_files(self, directory: str) -> list[Path]:
        """Return the sorted files under `directory`, except READMEs, hidden files and office programs' lock files."""
        base_directory = self.root / directory
        return sorted(
            path
            for path in base_directory.rglob("*")
            if path.is_file()
            and path.stem.lower() != "readme"
            and not any(part.startswith((".", "~$")) for part in path.relative_to(base_directory).parts)
        )

    def list_unread_paths(self, directory: str) -> list[Path]:
        """Return the READMEs, directory links and broken links under `directory`, which `list_files` omits."""
        base_directory = self.root / directory
        return sorted(
            path
            for path in base_directory.rglob("*")
            if ((path.stem.lower() == "readme" and path.is_file()) or (path.is_symlink() and not path.is_file()))
            and not any(part.startswith(".") for part in path.relative_to(base_directory).parts)
        )

    def get_relative_path(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def resolve_model(self, model: str) -> str:
        """Return the absolute path of `model` if it is a directory, or else `model` itself, a Hugging Face name."""
        model_directory = self.root / Path(model).expanduser()
        return str(model_directory.resolve()) if model_directory.is_dir() else model
