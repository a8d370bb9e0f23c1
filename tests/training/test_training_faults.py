"""Corrupt artifacts, and a disk that fills up during training."""

import pytest

from jawab import Assistant, JawabError
from support import Workspace, flip_one_bit


def test_loading_a_corrupt_model_raises_an_error_that_names_the_file(shop_copy):
    flip_one_bit(next(shop_copy.root.glob("models/parts/router-*/weights.npy")))
    with pytest.raises(JawabError, match=r"weights\.npy is corrupt\. Run `jawab -C \S+ train`"):
        Assistant(shop_copy.root)


def test_a_full_disk_during_training_keeps_the_previous_models(shop_copy):
    shop_copy.write_file("data/docs/long.txt", "\n\n".join(f"Rule {number} is new. " * 40 for number in range(20)))
    size_limited_workspace = Workspace(shop_copy.root)
    size_limited_workspace.command[:0] = ["prlimit", "--fsize=10000"]
    assert "the disk is full" in size_limited_workspace.run_expecting_error("train")
    assert Assistant(shop_copy.root).ask("How much is delivery?").kind == "faq"
    assert "Trained documents" in shop_copy.run_command("train").stderr


def test_a_corrupt_document_index_is_reported_and_rebuilt(shop_copy):
    shop_copy.write_file("data/docs/one.txt", "The lift is on the left.")
    shop_copy.run_command("train")
    next(shop_copy.root.glob("models/documents/*")).write_bytes(b"PK\3\4")
    shop_copy.write_file("data/docs/two.txt", "The stairs are on the right.")
    assert "was corrupt, and has been deleted" in shop_copy.run_expecting_error("train")
    assert "Documents: 2" in shop_copy.run_command("train").stderr
