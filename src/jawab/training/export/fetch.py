"""Downloading and exporting a pretrained model when the user's cache has no valid export of it."""

from jawab.core.checksums import find_corrupt_file
from jawab.core.file_lock import acquire_file_lock
from jawab.core.progress import console
from jawab.nlp.pretrained import compute_export_name, get_export_directory


def ensure_model_exported(model: str, *, is_cross_encoder: bool = False) -> None:
    """Export `model`, a hub name or a directory, unless its export exists and passes its checksums."""
    directory = get_export_directory(compute_export_name(model))
    if not find_corrupt_file(directory):
        return
    directory.parent.mkdir(parents=True, exist_ok=True)
    with acquire_file_lock(directory.parent / ".lock"):
        if corrupt_path := find_corrupt_file(directory):  # another process may have exported it while this one waited
            reason = f"{corrupt_path}: checksum mismatch. " if directory.exists() else ""
            console.print(f"{reason}Downloading and exporting {model}, once for all your workspaces.")
            from jawab.training.export.pretrained import export_pretrained_model

            export_pretrained_model(model, directory, is_cross_encoder=is_cross_encoder)
