"""Reproduce Amin and Nadeem's three TextCNN experiments on consumer complaints, and compare Jawab's router."""

import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.metrics import confusion_matrix, precision_recall_fscore_support
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import normalize

from benchmarks.cases import DATA_HELP, read_data_rows
from experiments.text_cnn import TextCNN
from experiments.word_vectors import WordEmbedding, count_document_frequencies
from jawab.answering.message import Message
from jawab.answering.router.router import Router, RouterLabel
from jawab.nlp.normalization import normalize_text, split_folded_words
from jawab.training.router.train import train_router
from model_training.command_line import create_parser
from model_training.default_encoders import load_default_encoders


class Experiment(NamedTuple):
    epochs: int
    l2_penalty: float


EXPERIMENTS = [Experiment(1, 0.1), Experiment(2, 0.0), Experiment(4, 0.0)]
EPOCH_MULTIPLIERS = (1, 15)
"""An epoch of the sample is only 18 steps, so each experiment is also run for 15 times the paper's epochs."""
EMBEDDING_WIDTH = 50
BATCH_SIZE = 37


def print_metrics(title: str, labels: np.ndarray, predictions: np.ndarray) -> None:
    precision, recall, f1, _ = precision_recall_fscore_support(labels, predictions, average="macro", zero_division=0)
    print(f"{title}: accuracy {np.mean(labels == predictions):.1%}, P {precision:.1%}, R {recall:.1%}, F1 {f1:.1%}")
    print(confusion_matrix(labels, predictions), flush=True)


def predict_with_text_cnn(
    training_texts: list[str], labels: np.ndarray, test_texts: list[str], *, epochs: int, l2_penalty: float
) -> np.ndarray:
    tokenized_texts = [split_folded_words(text) for text in training_texts]
    vocabulary = list(count_document_frequencies(tokenized_texts))
    vectors = normalize(np.random.default_rng(0).normal(size=(len(vocabulary), EMBEDDING_WIDTH))) / 5
    network = TextCNN(
        WordEmbedding(vocabulary, vectors),
        class_count=int(labels.max()) + 1,
        filter_count=32,
        use_attention=False,
        spatial_dropout=0,
        dropout=0.5,
    )
    network.fit_labels(tokenized_texts, labels, epochs=epochs, batch_size=BATCH_SIZE, l2_penalty=l2_penalty)
    return network.predict_labels([split_folded_words(text) for text in test_texts])


def predict_with_router(training_texts: list[str], labels: np.ndarray, test_texts: list[str]) -> np.ndarray:
    encoders = load_default_encoders()
    examples = [(text, RouterLabel("intent", str(label))) for text, label in zip(training_texts, labels, strict=True)]
    with tempfile.TemporaryDirectory() as output_directory:
        train_router(examples, encoders, Path(output_directory), max_word_count=None)
        router = Router.load(Path(output_directory))
        routes = [router.predict_route(Message.encode_text(normalize_text(text), encoders)) for text in test_texts]
    return np.array([int(str(route.intent.name)) for route in routes])


def main() -> None:
    complaints = read_data_rows(create_parser(__doc__, data=DATA_HELP).parse_args().data, "topics/complaints-*")
    products, labels = np.unique([row["label"] for row in complaints], return_inverse=True)
    print("Confusion matrix rows are true products, and columns are predicted products:", "; ".join(products))
    training_texts, test_texts, training_labels, test_labels = train_test_split(
        [row["text"] for row in complaints], labels, test_size=0.3, stratify=labels, random_state=0
    )
    for multiplier in EPOCH_MULTIPLIERS:
        for experiment_number, experiment in enumerate(EXPERIMENTS, 1):
            epochs = multiplier * experiment.epochs
            predictions = predict_with_text_cnn(
                training_texts, training_labels, test_texts, epochs=epochs, l2_penalty=experiment.l2_penalty
            )
            print_metrics(f"Experiment {experiment_number}, epochs: {epochs}", test_labels, predictions)
    print_metrics("Jawab's router", test_labels, predict_with_router(training_texts, training_labels, test_texts))


if __name__ == "__main__":
    main()
