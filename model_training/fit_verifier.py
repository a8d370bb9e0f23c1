"""Train the verifier on the model-written contrast sets, and write its two ONNX models into the package.

One set in six is held out. The printed figures are from those sets, and fit_confidence uses no other.
"""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
import torch
from sklearn.metrics import roc_auc_score
from torch import nn
from torch.nn import functional as F

from jawab.core.progress import track_progress
from jawab.nlp.greetings import strip_greeting_and_closing
from jawab.nlp.normalization import normalize_text
from jawab.nlp.pretrained import MAX_TOKENS, compute_export_name, load_pretrained_model
from jawab.nlp.verifier.network import (
    CNN_PATH,
    MAX_TOKEN_COUNT,
    PROJECTION_PATH,
    TOKEN_WIDTH,
    VERIFIER_ENCODER,
    compute_word_hashes,
)
from jawab.training.export.fetch import ensure_model_exported
from jawab.training.export.onnx_file import export_onnx
from jawab.training.networks.fit import create_seeded_rng, train_network
from model_training.command_line import create_parser
from model_training.datasets import FaqSet, load_contrast_sets
from model_training.duplicate_cnn import DuplicateCNN, DuplicateConfig, TokenProjection

EPOCH_COUNT = 3
FAMILIES_PER_BATCH = 4
PAIRS_PER_CHUNK = 48
"""A batch's pairs are sorted by length and run in chunks of this size, to minimize padding."""
LEARNING_RATE = 1.5e-3
STATE_DROPOUT = 0.2
LABEL_SMOOTHING = 0.02
FALSE_POSITIVE_RATE = 0.05


class EncodedText(NamedTuple):
    states: torch.Tensor
    word_hashes: torch.Tensor


class Pair(NamedTuple):
    message: str
    question: str
    is_duplicate: bool


class Verifier(nn.Module):
    def __init__(self, encoded_texts: dict[str, EncodedText]) -> None:
        super().__init__()
        self._encoded_texts = encoded_texts
        sample_states = torch.cat([text.states for text in list(encoded_texts.values())[::8]]).float()
        config = DuplicateConfig(state_width=sample_states.shape[1], token_width=TOKEN_WIDTH)
        self.projection = TokenProjection(config, sample_states)
        self.cnn = DuplicateCNN(config)

    def forward(self, pairs: list[Pair]) -> torch.Tensor:
        """Return the logit of each of `pairs`. Each distinct text is projected once."""
        texts = {text: self._encoded_texts[text] for pair in pairs for text in pair[:2]}
        states = torch.cat([text.states for text in texts.values()]).float()
        is_dropped = torch.rand(states.shape[1]) < STATE_DROPOUT * self.training
        projected = self.projection(torch.where(is_dropped, self.projection.mean, states))
        tokens = dict(zip(texts, projected.split([len(text.states) for text in texts.values()]), strict=True))

        def pad_texts(batch: list[str]) -> Iterator[torch.Tensor]:
            yield nn.utils.rnn.pad_sequence([tokens[text] for text in batch], batch_first=True)
            yield nn.utils.rnn.pad_sequence([texts[text].word_hashes for text in batch], batch_first=True)

        order = np.argsort([len(tokens[pair.message]) for pair in pairs])
        logits = [
            self.cnn(
                *pad_texts([pairs[index].message for index in chunk]),
                *pad_texts([pairs[index].question for index in chunk]),
            )
            for chunk in np.array_split(order, -(-len(order) // PAIRS_PER_CHUNK))
        ]
        return torch.cat(logits)[np.argsort(order).tolist()]


def encode_families(families: list[FaqSet]) -> dict[str, EncodedText]:
    """Return the verifier's input for each question and message of `families`. It takes 4.6 kB for each token."""
    ensure_model_exported(VERIFIER_ENCODER)
    model = load_pretrained_model(compute_export_name(VERIFIER_ENCODER))

    def encode_text(text: str) -> EncodedText:
        normalized_text = strip_greeting_and_closing(normalize_text(text))
        tokens = model.get_tokenizer(MAX_TOKENS).encode(normalized_text)
        return EncodedText(
            torch.from_numpy(model.run_inference(tokens)[2][0, :MAX_TOKEN_COUNT]).half(),
            torch.from_numpy(compute_word_hashes(normalized_text, tokens.offsets)[:MAX_TOKEN_COUNT]),
        )

    texts = list(dict.fromkeys(text for family in families for pair in list_pairs(family) for text in pair[:2]))
    with ThreadPoolExecutor(os.cpu_count()) as executor:
        encoded_texts = track_progress(executor.map(encode_text, texts), "Verifier: encoding", total=len(texts))
        return dict(zip(texts, encoded_texts, strict=True))


def list_pairs(family: FaqSet) -> list[Pair]:
    """Pair each message of `family` with each of its questions."""
    messages = [(text, row["question"]) for row in family.rows for text in row["asked"]]
    messages += [(text, "") for text in family.unanswerable]
    return [
        Pair(text, row["question"], row["question"] == expected_question)
        for text, expected_question in messages
        for row in family.rows
    ]


def sample_pairs(family: FaqSet, rng: np.random.Generator) -> list[Pair]:
    """Return `list_pairs`, and random pairs in which any text is on either side, as with an entry's other phrasings.

    No pair is of unrelated texts. Retrieval rejects those, and with them the verifier would reject loose paraphrases.
    """
    groups = [[row["question"], *row["asked"]] for row in family.rows]
    pairs = list_pairs(family)
    for index, group in enumerate(groups):
        pairs += [Pair(text, str(rng.choice(group)), is_duplicate=True) for text in group]
        if len(groups) > 1:
            pairs += [Pair(str(text), str(rng.choice(groups[index - 1])), False) for text in rng.choice(group, 2)]
    if len(groups) == 1:
        for text in family.unanswerable:
            first, second = rng.permutation([text, rng.choice(groups[0])]).tolist()
            pairs.append(Pair(first, second, is_duplicate=False))
    return pairs


def train_verifier(families: list[FaqSet], encoded_texts: dict[str, EncodedText]) -> Verifier:
    rng = create_seeded_rng()
    network = Verifier(encoded_texts)

    def generate_batches() -> Iterator[list[Pair]]:
        while True:
            order = rng.permutation(len(families))
            for batch in np.array_split(order, -(-len(order) // FAMILIES_PER_BATCH)):
                yield [pair for index in batch for pair in sample_pairs(families[index], rng)]

    def compute_loss(pairs: list[Pair]) -> torch.Tensor:
        targets = torch.tensor([abs(pair.is_duplicate - LABEL_SMOOTHING) for pair in pairs])
        return F.binary_cross_entropy_with_logits(network(pairs), targets)

    train_network(
        network,
        generate_batches(),
        compute_loss,
        step_count=EPOCH_COUNT * len(families) // FAMILIES_PER_BATCH,
        learning_rate=LEARNING_RATE,
        progress_description="Verifier: training",
    )
    return network


@torch.no_grad()
def print_metrics(network: Verifier, families: list[FaqSet]) -> None:
    for language in dict.fromkeys(family.language for family in families):
        batches = [list_pairs(family) for family in families if family.language == language]
        logits = torch.cat([network(pairs) for pairs in batches]).numpy()
        labels = np.array([pair.is_duplicate for pairs in batches for pair in pairs])
        recall = np.mean(logits[labels] > np.quantile(logits[~labels], 1 - FALSE_POSITIVE_RATE))
        print(
            f"{language}: {len(labels)} pairs, AUC {roc_auc_score(labels, logits):.3f}, "
            f"recall {recall:.1%} at {FALSE_POSITIVE_RATE:.0%} false positives"
        )


def export_verifier(network: Verifier) -> None:
    export_onnx(
        network.projection,
        PROJECTION_PATH,
        example_inputs={"states": network.projection.mean.repeat(3, 1)},
        output_names=["tokens"],
        dynamic_axes={"states": [0], "tokens": [0]},
    )
    inputs = {}
    for name, token_count in {"message": 5, "question": 7}.items():
        inputs[name] = torch.randn(2, token_count, TOKEN_WIDTH)
        inputs[f"{name}_words"] = torch.ones(2, token_count, dtype=torch.int32)
    dynamic_axes = {name: [0, 1] for name in inputs} | {"logits": [0]}
    export_onnx(network.cnn, CNN_PATH, example_inputs=inputs, output_names=["logits"], dynamic_axes=dynamic_axes)


def main() -> None:
    create_parser(__doc__).parse_args()
    training_families = [family for families in load_contrast_sets(held_out=False) for family in families]
    held_out_families = [family for families in load_contrast_sets(held_out=True) for family in families]
    encoded_texts = encode_families(training_families + held_out_families)
    network = train_verifier(training_families, encoded_texts)
    print_metrics(network, held_out_families)
    export_verifier(network)


if __name__ == "__main__":
    main()
