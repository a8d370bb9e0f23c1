"""The caches of the built-in examples' encodings and of a workspace's vectors never change a result."""

import errno
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from jawab.core.entry import Entry
from jawab.core.settings import Settings
from jawab.core.workspace import Workspace
from jawab.nlp.encoders import Encoders, run_encoder
from jawab.nlp.pretrained import compute_export_name
from jawab.training import encoding_cache
from jawab.training.artifact_cache import ArtifactCache
from jawab.training.build_step import BuildContext
from jawab.training.export.fetch import ensure_model_exported
from jawab.training.steps.faq_domain import FaqDomainStep
from support import flip_one_bit

TEXTS = ["hello", "qual é o horário de funcionamento?", "спасибо большое", "أريد التحدث مع موظف"]


@pytest.fixture(scope="module")
def export_names():
    for model in Settings().encoders:
        ensure_model_exported(model)
    return [compute_export_name(model) for model in Settings().encoders]


@pytest.fixture(autouse=True)
def cache_directory(tmp_path, monkeypatch):
    monkeypatch.setattr(encoding_cache, encoding_cache.get_cache_directory.__name__, lambda: tmp_path)
    return tmp_path / "encodings"


@pytest.fixture
def encoded_texts(monkeypatch):
    """The list of texts that an encoder has been run on, once per run."""
    texts = []
    monkeypatch.setattr(
        "jawab.nlp.encoders.run_encoder",
        lambda name, text, *options: texts.append(text) or run_encoder(name, text, *options),
    )
    return texts


def encode_with_cache(export_names, texts=TEXTS):
    encoders = Encoders(export_names)
    encoding_cache.preload_encodings(encoders, "test", texts)
    return encoders.encode_texts(texts)


def assert_identical(actual_encodings, expected_encodings):
    for actual, expected in zip(actual_encodings, expected_encodings, strict=True):
        np.testing.assert_array_equal(actual.states, expected.states, strict=True)
        np.testing.assert_array_equal(actual.vector, expected.vector, strict=True)
        np.testing.assert_array_equal(actual.verifier_tokens, expected.verifier_tokens, strict=True)


def test_cached_encodings_are_identical_and_computed_once(export_names, encoded_texts):
    expected = Encoders(export_names).encode_texts(TEXTS)
    encoded_texts.clear()
    with ThreadPoolExecutor(3) as executor:
        for encodings in executor.map(encode_with_cache, [export_names] * 3):
            assert_identical(encodings, expected)
    assert_identical(encode_with_cache(export_names), expected)
    assert sorted(encoded_texts) == sorted(TEXTS * len(export_names))


def test_workspace_text_is_not_stored(export_names, cache_directory):
    encoders = Encoders(export_names)
    encoding_cache.preload_encodings(encoders, "test", TEXTS)
    encoders.encode_texts([*TEXTS, "my order number is 12345"])
    assert [len(np.load(path)) for path in cache_directory.rglob("vectors.npy")] == [len(TEXTS)] * len(export_names)


@pytest.mark.parametrize("file_name", ["states.npy", "offsets.npy", "vectors.npy", "seal.json"])
def test_a_corrupt_file_is_replaced(export_names, cache_directory, file_name):
    expected = encode_with_cache(export_names)
    path = next((cache_directory / export_names[0]).rglob(file_name))
    content = path.read_bytes()
    path.write_bytes(content[:-1] + bytes([content[-1] ^ 1]))
    assert_identical(encode_with_cache(export_names), expected)
    assert path.read_bytes() == content


def test_changed_examples_replace_the_earlier_version(export_names, cache_directory):
    encode_with_cache(export_names)
    assert_identical(encode_with_cache(export_names, TEXTS[1:]), Encoders(export_names).encode_texts(TEXTS[1:]))
    assert len(list(cache_directory.glob("*/test-*"))) == len(export_names)


@pytest.mark.parametrize(
    "function", [encoding_cache.acquire_file_lock, encoding_cache.save_arrays], ids=["lock", "write"]
)
def test_an_unwritable_cache_is_skipped(export_names, encoded_texts, monkeypatch, function):
    def raise_error(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    expected = Encoders(export_names).encode_texts(TEXTS)
    encoded_texts.clear()
    monkeypatch.setattr(encoding_cache, function.__name__, raise_error)  # file modes do not restrict root
    assert_identical(encode_with_cache(export_names), expected)
    assert len(encoded_texts) == len(TEXTS) * len(export_names)


def test_a_changed_row_is_the_only_text_that_is_encoded_again(blank, encoded_texts):
    def build_domain(last_question):
        entries = [Entry("Yes.", TEXTS[:2], None, "en", {}), Entry("No.", [TEXTS[2], last_question], None, "en", {})]
        encoded_texts.clear()
        cache = ArtifactCache(BuildContext(Workspace.open(blank.root)))
        return cache.get_or_build_artifact(FaqDomainStep(None, entries))

    first_directory = build_domain("old question")
    second_directory = build_domain("new question")
    assert encoded_texts == ["new question"] * len(Settings().encoders)
    reused_checksums = (second_directory / "seal.json").read_text()
    for directory in (first_directory, second_directory):
        flip_one_bit(directory / "stored_vectors.npy")
    assert (build_domain("new question") / "seal.json").read_text() == reused_checksums
    assert set(encoded_texts) > set(TEXTS[:3])
