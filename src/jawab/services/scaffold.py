"""Creating a workspace from the template."""

import shutil
from pathlib import Path

from jawab.core.errors import JawabError
from jawab.core.workspace import CONTENT_DIRECTORIES, TEMPLATE_DIRECTORY

GITIGNORE = "/models/\n/state/\n/results/\n/.rasa/\n__pycache__/\n"


def create_workspace(target: Path, *, demo: bool) -> None:
    """Copy the template into `target`, with the demo's content if `demo` is set. No existing file is overwritten."""
    roots = [TEMPLATE_DIRECTORY / name for name in (("base", "demo") if demo else ("base",))]
    sources = {
        path.relative_to(root): path
        for root in roots
        for path in sorted(root.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    }
    if existing := [name for name in sources if (target / name).exists()]:
        raise JawabError(f"{target} already has {existing[0]}, which would be overwritten. Choose a new directory.")
    for directory in (*CONTENT_DIRECTORIES, "models"):
        (target / directory).mkdir(parents=True, exist_ok=True)
    for name, source in sources.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target / name)
    if not (target / ".gitignore").exists():
        (target / ".gitignore").write_text(GITIGNORE)
