"""The fitting functions, on synthetic inputs that need no pretrained model."""

import gzip
import json
from collections import Counter

import numpy as np
import pytest
import torch

from jawab import JawabError
from jawab.answering.retrieval.scoring import load_scorers
from jawab.ingestion.chat_logs.matching import match_replies_to_answers
from model_training import fit_confidence, fit_verifier
from model_training.confidence_samples import Sample
from model_training.corpora import LabelledMessage, generate_model_written_corpora
from model_training.datasets import load_contrast_sets, load_faq_set, load_staff_replies
from model_training.metrics import compute_word_f1, format_calibration
from model_training.reader_cnn import ReaderCNN, ReaderConfig
from model_training.reader_training import augment_examples
from model_training.squad import ReadingExample, read_squad

PASSAGE = "The battery lasts 14 hours."


def build_sample(similarities, verifier, is_correct, *, is_off_topic=False):
    features = {"similarity": np.array(similarities), "verifier": np.full(2, verifier), "prior": np.zeros(2)}
    labels = np.array(is_correct)
    message = LabelledMessage("", is_off_topic=is_off_topic)
    return Sample("en-test", "test", "retrieved", message, features, np.arange(2), labels, labels.astype(float))


def test_fitted_scorer_ranks_and_rejects_near_misses_and_off_topic_messages(monkeypatch):
    monkeypatch.setattr(fit_confidence, "RANK_PENALTY", 0.01)
    monkeypatch.setattr(fit_confidence, "GATE_PENALTY", 0.01)
    samples = [
        build_sample([0.3, 0.9], 1.0, [False, True]),
        build_sample([0.3, 0.95], -1.0, [False, False]),
        build_sample([0.1, 0.1], 1.0, [False, False], is_off_topic=True),
    ]
    terms = ["similarity"], ["bias", "similarity"], ["bias", "similarity"], ["bias", "verifier"]
    scorer = fit_confidence.fit_scorer(samples * 50, terms)
    paraphrase, near_miss, off_topic = (scorer.compute_probabilities(row.features, row.row_groups) for row in samples)
    assert paraphrase.confidences[1] > 0.8
    assert near_miss.verified.max() < 0.15 < 0.9 < near_miss.on_topic
    assert max(off_topic.confidences.max(), off_topic.on_topic) < 0.15


@pytest.mark.parametrize("stage", fit_confidence.TERMS_BY_STAGE)
def test_script_fits_exactly_the_shipped_terms(stage):
    assert tuple(map(list, load_scorers()[stage])) == fit_confidence.TERMS_BY_STAGE[stage]


def test_confidence_is_fitted_on_no_set_that_the_verifier_is_trained_on():
    training_names = {families[0].name for families in load_contrast_sets(held_out=False)}
    names = {corpus.name for corpus in generate_model_written_corpora() if corpus.group == "near misses"}
    assert names and training_names and names.isdisjoint(training_names)


def test_verifier_training_separates_duplicates(monkeypatch):
    monkeypatch.setattr(fit_verifier, "EPOCH_COUNT", 60)
    monkeypatch.setattr(fit_verifier, "FAMILIES_PER_BATCH", 2)
    families = load_contrast_sets(held_out=False)[0][:2]
    pairs = [pair for family in families for pair in fit_verifier.list_pairs(family)]
    torch.manual_seed(0)
    encoded_texts = {
        text: fit_verifier.EncodedText(torch.randn(3, 32), torch.ones(3, dtype=torch.int32))
        for pair in pairs
        for text in pair[:2]
    }
    logits = fit_verifier.train_verifier(families, encoded_texts)(pairs)
    is_duplicate = torch.tensor([pair.is_duplicate for pair in pairs])
    assert logits[is_duplicate].mean() > 0 > logits[~is_duplicate].mean()


def test_staff_reply_links_match_the_documented_figures():
    outcomes = Counter()
    for set_name, replies in load_staff_replies().items():
        rows = load_faq_set(set_name).rows
        indexes = match_replies_to_answers([reply.text for reply in replies], [row["answer"] for row in rows])
        for reply, index in zip(replies, indexes, strict=True):
            linked_question = None if index is None else rows[index]["question"]
            outcomes[index is not None, linked_question == reply.expected_question] += 1
    assert outcomes == {(True, True): 71, (False, False): 29, (False, True): 50}  # by (is linked, is correct)


def test_reader_predicts_only_passage_tokens_or_no_answer():
    network = ReaderCNN(ReaderConfig(state_width=8, filter_count=4), torch.nn.ModuleList()).eval()
    question_mask = torch.tensor([[0.0, 1, 1, 0, 0, 0]])
    passage_mask = torch.tensor([[0.0, 0, 0, 1, 1, 1]])
    logits = network(torch.randn(1, 6, 8), question_mask, passage_mask, torch.zeros(1, 6))
    assert (logits.softmax(1)[0] > 0).all(dim=1).tolist() == [True, False, False, True, True, True]


def test_cropping_preserves_the_answer_span():
    passage = "This sentence is filler text. " * 60 + PASSAGE
    start = passage.index("14 hours")
    example = ReadingExample(passage, "How long?", [(start, start + len("14 hours"))])
    cropped = next(augment_examples([example], np.random.default_rng(0)))
    assert len(cropped.passage) < len(passage)
    assert cropped.answer_texts == ["14 hours"]


def test_read_squad_accepts_both_formats(tmp_path):
    question = {"question": "How long?", "answers": [{"text": "14 hours", "answer_start": 18}]}
    json_path = tmp_path / "set.json"
    json_path.write_text(json.dumps({"data": [{"paragraphs": [{"context": PASSAGE, "qas": [question]}]}]}))
    jsonl_path = tmp_path / "set.jsonl.gz"
    jsonl_path.write_bytes(gzip.compress(json.dumps(question | {"passage": PASSAGE}).encode()))
    assert read_squad(json_path) == read_squad(jsonl_path) == [ReadingExample(PASSAGE, "How long?", [(18, 26)])]


def test_read_squad_names_a_malformed_file(tmp_path):
    (tmp_path / "set.json").write_text("{}")
    with pytest.raises(JawabError, match=r"set\.json: expected SQuAD's JSON"):
        read_squad(tmp_path / "set.json")


@pytest.mark.parametrize(
    ("predicted", "expected", "f1"),
    [("The battery", "battery", 1), ("الكتاب", "كتاب", 1), ("14 hours", "14 days", 0.5), ("", "", 0)],
)
def test_word_f1(predicted, expected, f1):
    assert compute_word_f1(predicted, expected) == f1


def test_calibration_lists_non_empty_bins():
    summary = format_calibration(np.array([0.1, 0.92, 0.98]), np.array([False, True, False]))
    assert summary == "at 0.10 0% of 1 are correct, at 0.95 50% of 2 are correct"
