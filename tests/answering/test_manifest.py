"""Loading and replacing models/current.json."""

import json
import shutil
from dataclasses import asdict

import pytest

from jawab import JawabError
from jawab.answering.manifest import MANIFEST_FILE_NAME, MANIFEST_FORMAT, RASA_MODEL_FILE_NAME, ModelManifest

EXAMPLE_MANIFEST = ModelManifest([], None, {"bot": "bot-1"}, "en", [])


@pytest.fixture
def models_directory(tmp_path):
    (tmp_path / "models/parts/bot-1").mkdir(parents=True)
    (tmp_path / "models/parts/bot-1" / RASA_MODEL_FILE_NAME).touch()
    return tmp_path / "models"


@pytest.mark.parametrize(
    "content", [b"", b'{"encoders": [', b"\xff\xfe\xfd", b"[]", b"{}", {"parts": ["bot-1"]}, {"parts": {"bot": 1}}]
)
def test_corrupt_manifest_raises_and_publish_replaces_it(models_directory, content):
    if isinstance(content, dict):
        content = json.dumps(asdict(EXAMPLE_MANIFEST) | content).encode()
    (models_directory / MANIFEST_FILE_NAME).write_bytes(content)
    with pytest.raises(JawabError, match=r"current\.json is corrupt.*`jawab -C \S+ train`"):
        ModelManifest.load_current(models_directory)
    EXAMPLE_MANIFEST.publish_models(models_directory)
    assert ModelManifest.load_current(models_directory) == EXAMPLE_MANIFEST


def test_missing_manifest_other_format_and_missing_artifact_are_untrained(models_directory):
    assert ModelManifest.load_current(models_directory) is None
    with pytest.raises(JawabError, match=r"no trained models\. Run `jawab -C \S+ train`"):
        ModelManifest.load_required(models_directory)
    (models_directory / MANIFEST_FILE_NAME).write_text(json.dumps({"format": MANIFEST_FORMAT + 1, "new_field": 1}))
    assert ModelManifest.load_current(models_directory) is None
    EXAMPLE_MANIFEST.publish_models(models_directory)
    shutil.rmtree(models_directory / "parts/bot-1")
    assert ModelManifest.load_current(models_directory) is None
