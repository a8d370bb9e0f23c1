"""Cache keys, the artifact cache and failure reporting, without training a model."""

import errno
import shutil
from dataclasses import dataclass, make_dataclass
from pathlib import Path

import pytest

from jawab.core.errors import JawabError
from jawab.core.files import read_json
from jawab.core.workspace import Workspace
from jawab.nlp.pretrained import compute_export_name
from jawab.training import cache_keys, pipeline
from jawab.training.artifact_cache import ArtifactCache
from jawab.training.build_step import BuildContext
from jawab.training.cache_keys import digest_files, digest_language_data, digest_values


@dataclass
class FakeStep:
    text: str = "first"
    version: int = 1
    kind = name = "fake"

    def compute_cache_key(self, context):
        return digest_values(self.text)

    def build_artifact(self, context, output_directory):
        (output_directory / "output.txt").write_text(self.text)
        if self.text == "fail":
            raise RuntimeError("failed after a partial write")


@pytest.fixture
def workspace(blank):
    return Workspace.open(blank.root)


def test_an_artifact_is_rebuilt_only_if_its_inputs_or_version_change(workspace):
    cache = ArtifactCache(BuildContext(workspace))
    steps = [FakeStep(), FakeStep(), FakeStep("second"), FakeStep(version=2)]
    assert len({cache.get_or_build_artifact(step) for step in steps}) == 3
    assert cache.built_steps == [FakeStep(), FakeStep("second"), FakeStep(version=2)]


def test_a_corrupt_artifact_is_rebuilt(workspace):
    cache = ArtifactCache(BuildContext(workspace))
    (cache.get_or_build_artifact(FakeStep()) / "output.txt").write_text("fiRst")
    assert (cache.get_or_build_artifact(FakeStep()) / "output.txt").read_text() == "first"


def test_a_failed_step_leaves_no_artifact(workspace):
    with pytest.raises(RuntimeError):
        ArtifactCache(BuildContext(workspace)).get_or_build_artifact(FakeStep("fail"))
    assert not list((workspace.models_directory / "parts").iterdir())


def test_a_key_depends_on_values_and_not_on_class_or_field_names():
    old_class = make_dataclass("Old", ["text", "tags"])
    new_class = make_dataclass("New", ["content", "labels"])
    assert digest_values(old_class("a", {"x", "y"})) == digest_values(new_class("a", {"y", "x"}))
    assert digest_values(old_class("a", {"x"})) != digest_values(old_class("b", {"x"}))
    with pytest.raises(TypeError, match="Path"):
        digest_values(Path.cwd())


@pytest.mark.parametrize(
    "compute_key",
    [
        lambda directory: digest_files([directory / "weights"], directory),
        lambda directory: compute_export_name(str(directory)),
    ],
    ids=["workspace files", "model directory"],
)
def test_a_key_depends_on_file_contents_and_not_on_the_absolute_path(tmp_path, compute_key):
    original, copy = tmp_path / "a/model", tmp_path / "b/model"
    for directory in (original, copy):
        directory.mkdir(parents=True)
        (directory / "weights").write_text("1234")
    assert compute_key(original) == compute_key(copy)
    (copy / "weights").write_text("1235")
    assert compute_key(original) != compute_key(copy)


@pytest.mark.parametrize(
    ("file_name", "expected_changes"),
    [("messages.yml", [True, True]), ("turns.yml", [False, True]), ("console.po", [False, False])],
)
def test_language_data_is_keyed_by_content(tmp_path, monkeypatch, file_name, expected_changes):
    def compute_digests():
        return [digest_language_data.__wrapped__(include_chat_examples=flag) for flag in (False, True)]

    original_digests = compute_digests()
    directory = shutil.copytree(cache_keys.LANGUAGES_DIRECTORY, tmp_path / "languages")
    monkeypatch.setattr(cache_keys, "LANGUAGES_DIRECTORY", directory)
    (directory / "pt" / file_name).write_text("changed: []")
    assert [new != old for new, old in zip(compute_digests(), original_digests, strict=True)] == expected_changes


@pytest.mark.parametrize(
    ("cause", "is_disk_full"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), True),
        (OSError("100000 requested and 1234 written"), True),  # from numpy.save
        (OSError(errno.EACCES, "Permission denied"), False),
        (None, False),
    ],
)
def test_only_a_failed_write_is_reported_as_a_full_disk(workspace, monkeypatch, cause, is_disk_full):
    def raise_error(_workspace):
        raise RuntimeError("library error") from cause

    monkeypatch.setenv("OMP_WAIT_POLICY", "PASSIVE")  # training sets it; this restores it after the test
    monkeypatch.setattr(pipeline, "build_workspace", raise_error)
    expected_message = pipeline.DISK_FULL_MESSAGE if is_disk_full else "library error"
    with pytest.raises(JawabError if is_disk_full else RuntimeError, match=expected_message):
        pipeline.train_workspace(workspace)
    assert read_json(workspace.models_directory / "failure.json") == expected_message
