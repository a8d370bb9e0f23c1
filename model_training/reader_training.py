"""Data preparation, training and ONNX export of the reader head."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
import transformers

from jawab.answering.documents.reader import CROSS_ENCODER, encode_pair
from jawab.core.progress import track_progress
from jawab.ingestion.documents.passages import compute_passage_spans
from jawab.training.export.fetch import ensure_model_exported
from jawab.training.export.onnx_file import export_onnx
from jawab.training.export.pretrained import READER_INPUT_LAYERS
from jawab.training.networks.fit import (
    create_seeded_rng,
    generate_length_bucketed_batches,
    pad_sequences,
    train_network,
)
from model_training.reader_cnn import ReaderCNN, ReaderConfig
from model_training.squad import ReadingExample

BATCH_SIZE = 32
LEARNING_RATE = 2e-3
INFORMAL_QUESTION_PROBABILITY = 0.3
"""The probability that a question is lowercased and loses its question mark, as customers type it."""
UNANSWERABLE_KEEP_PROBABILITY = 0.25
"""The probability that an unanswerable question is used. They are adversarial, unlike customers' questions."""
HARD_NEGATIVE_PROBABILITY = 0.12
"""The probability that an answerable question is also paired with a neighbouring passage that lacks its answer."""
HARD_NEGATIVE_MAX_DISTANCE = 12
"""How many examples before and after a question are searched for that passage."""


class EncodedExample(NamedTuple):
    inputs: dict[str, np.ndarray]
    token_spans: list[tuple[int, int]]
    """The index of the first and last token of each answer, or [(0, 0)] if there is no answer."""


def encode_examples(examples: list[ReadingExample]) -> list[EncodedExample]:
    """Augment `examples` and run the cross-encoder on them. The hidden states take 1.5 kB for each token."""
    ensure_model_exported(CROSS_ENCODER, is_cross_encoder=True)
    augmented = list(augment_examples(examples, create_seeded_rng()))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(track_progress(pool.map(_encode_example, augmented), "Reader: encoding", total=len(augmented)))


def train_reader(examples: list[EncodedExample], output_path: Path, *, epochs: float) -> None:
    """Train the head on `examples`, and export it to the ONNX file `output_path`."""
    rng = create_seeded_rng()
    encoder = transformers.AutoModel.from_pretrained(
        CROSS_ENCODER, attention_probs_dropout_prob=0, hidden_dropout_prob=0
    )
    encoder_layers = encoder.encoder.layer[slice(*READER_INPUT_LAYERS)]
    network = ReaderCNN(ReaderConfig(state_width=examples[0].inputs["states"].shape[1]), encoder_layers)

    def collate_inputs(batch: np.ndarray) -> dict[str, torch.Tensor]:
        return {
            name: pad_sequences([examples[index].inputs[name] for index in batch])[0] for name in examples[0].inputs
        }

    def compute_loss(batch: np.ndarray) -> torch.Tensor:
        alternatives = [examples[index].token_spans for index in batch]
        targets = torch.tensor([spans[rng.integers(len(spans))] for spans in alternatives])
        return -network(**collate_inputs(batch)).log_softmax(1).gather(1, targets[:, None]).mean()

    batches = generate_length_bucketed_batches([len(example.inputs["states"]) for example in examples], BATCH_SIZE, rng)
    step_count = 1 + int(epochs * len(examples) / BATCH_SIZE)
    train_network(
        network,
        batches,
        compute_loss,
        step_count=step_count,
        learning_rate=LEARNING_RATE,
        progress_description="Reader: training",
        pretrained=encoder_layers,
    )
    inputs = collate_inputs(np.array([0]))
    export_onnx(
        network,
        output_path,
        example_inputs=inputs,
        output_names=["ends"],
        dynamic_axes={name: [1] for name in [*inputs, "ends"]},
    )


def augment_examples(examples: list[ReadingExample], rng: np.random.Generator) -> Iterator[ReadingExample]:
    """Crop passages to the windows that the document indexer makes, vary the questions and add hard negatives."""
    for index, (passage, question, answer_spans) in enumerate(examples):
        if rng.random() < INFORMAL_QUESTION_PROBABILITY:
            question = question.lower().rstrip("?؟ ")
        if not answer_spans:
            if rng.random() < UNANSWERABLE_KEEP_PROBABILITY:
                yield ReadingExample(passage[slice(*compute_passage_spans(passage)[0])], question, [])
            continue
        for window_start, window_end in compute_passage_spans(passage):
            window_spans = [
                (start - window_start, end - window_start)
                for start, end in answer_spans
                if window_start <= start < end <= window_end
            ]
            if window_spans:
                yield ReadingExample(passage[window_start:window_end], question, window_spans)
                break
        if rng.random() < HARD_NEGATIVE_PROBABILITY:
            neighbors = examples[max(0, index - HARD_NEGATIVE_MAX_DISTANCE) : index + HARD_NEGATIVE_MAX_DISTANCE]
            negative_passage = _find_hard_negative(question, passage[slice(*answer_spans[0])], neighbors)
            if negative_passage is not None:
                yield ReadingExample(negative_passage, question, [])


def _find_hard_negative(question: str, answer: str, neighbors: list[ReadingExample]) -> str | None:
    """Return the window of `neighbors` that shares the most words with `question` and does not contain `answer`."""
    question_words = set(question.lower().split())
    texts = [
        example.passage[start:end] for example in neighbors for start, end in compute_passage_spans(example.passage)
    ]
    return max(
        (text for text in texts if answer not in text),
        key=lambda text: len(question_words.intersection(text.lower().split())),
        default=None,
    )


def _encode_example(example: ReadingExample) -> EncodedExample:
    encoded = encode_pair(example.question, example.passage)
    token_starts, token_ends = encoded.offsets.T
    token_spans = []
    for start, end in example.answer_spans:
        token_indexes = np.flatnonzero((encoded.inputs["passage"] > 0) & (token_ends > start) & (token_starts < end))
        if len(token_indexes):
            token_spans.append((int(token_indexes[0]), int(token_indexes[-1])))
    inputs = {name: values.astype(np.float16) for name, values in encoded.inputs.items()}
    return EncodedExample(inputs, token_spans or [(0, 0)])
