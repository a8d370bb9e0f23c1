"""Per-file configuration. The sidecar file of faq.xlsx is faq.xlsx.yml."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from jawab.core.errors import JawabError
from jawab.core.languages import LANGUAGES
from jawab.core.translation import compose_text
from jawab.core.yaml_files import read_yaml_mapping
from jawab.ingestion.links import parse_public_url

SIDECAR_SUFFIX = ".yml"
_COLUMN_NAMES = [column for column in LANGUAGES["en"].column_headers if column != "bookkeeping"] + ["public", "private"]


@dataclass(frozen=True)
class SidecarConfig:
    columns: dict[str, str | int] = field(default_factory=dict)
    """Maps a column name to its heading in the file, or to its 1-based column number."""
    staff: list[str] = field(default_factory=list)
    """The senders in a transcript who are not customers."""
    publish: bool = False
    """Whether to serve the file or directory although its name or its text marks it as restricted."""
    url: str | None = None
    """The public address of the document. It overrides the one that the document declares."""

    @classmethod
    def load(cls, path: Path, name: str) -> Self:
        """Read the sidecar file of `path`, or return the defaults if there is none. Errors refer to `name`."""
        if not get_sidecar_path(path).is_file():
            return cls()
        content = read_yaml_mapping(get_sidecar_path(path), name + SIDECAR_SUFFIX)
        staff = content.pop("staff", None) or []
        publish = content.pop("publish", False)
        if (url := content.pop("url", None)) and not parse_public_url(url):
            raise JawabError(
                compose_text(
                    '{file}: the url "{url}" is not a full address. It must start with https:// or http://.',
                    file=name + SIDECAR_SUFFIX,
                    url=str(url),
                )
            )
        if unknown_keys := [key for key in content if key not in _COLUMN_NAMES]:
            raise JawabError(
                compose_text(
                    '{file}: "{key}" is not a column. Use one of: {keys}.',
                    file=name + SIDECAR_SUFFIX,
                    key=str(unknown_keys[0]),
                    keys=", ".join([*_COLUMN_NAMES, "staff", "publish", "url"]),
                )
            )
        senders = staff if isinstance(staff, list) else str(staff).split(",")
        return cls(content, [str(sender) for sender in senders], publish is True, parse_public_url(url))


def get_sidecar_path(path: Path) -> Path:
    return path.with_name(path.name + SIDECAR_SUFFIX)


def exclude_sidecar_files(paths: list[Path]) -> list[Path]:
    """Return `paths` without the sidecar files of existing files and directories."""
    return [path for path in paths if not (path.suffix == SIDECAR_SUFFIX and path.with_suffix("").exists())]
