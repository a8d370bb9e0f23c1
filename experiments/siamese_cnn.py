"""Maraev's duplicate-question CNN (after Bogdanova et al.): a Siamese encoder, compared by cosine similarity."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import torch
from torch import nn
from torch.nn import functional as F

from jawab.training.networks.fit import create_seeded_rng, pad_sequences, train_network
from jawab.training.networks.layers import Convolution, SpatialDropout

BATCH_SIZE = 48
HARD_NEGATIVES_PER_ENTRY = 5
"""The number of nearest entries that join each sampled entry in a batch."""
OFF_TOPIC_NEGATIVES_PER_BATCH = 4
TEMPERATURE = 0.1
EXCERPT_TOKEN_COUNT = 24
SEQUENCES_PER_CHUNK = 32


@dataclass(frozen=True, kw_only=True)
class SiameseConfig:
    width: int
    kernel_size: int = 3
    filters: int = 384
    spatial_dropout: float = 0.1


class SiameseCNN(nn.Module):
    def __init__(self, config: SiameseConfig) -> None:
        super().__init__()
        self.spatial_dropout = SpatialDropout(config.spatial_dropout)
        self.convolution = Convolution(config.width, config.filters, config.kernel_size)
        # The initial weights approximate mean pooling of the input states, so a few pairs only fine-tune it.
        with torch.no_grad():
            weights = self.convolution.linear.weight.zero_().view(config.filters, config.kernel_size, config.width)
            weights[:, config.kernel_size // 2] = 0.5 * nn.init.orthogonal_(torch.empty(config.filters, config.width))

    def forward(self, states: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        feature_maps = self.convolution(self.spatial_dropout(states)).tanh()  # (batch, tokens, filters)
        return F.normalize((feature_maps * mask[..., None]).sum(dim=1), dim=-1)  # (batch, filters)


def train_on_entries(
    phrasing_states: list[np.ndarray],
    entry_states: list[np.ndarray],
    off_topic_states: list[np.ndarray],
    *,
    phrasing_starts: np.ndarray,
    title_vectors: np.ndarray,
) -> SiameseCNN:
    """Train the network with a contrastive loss on an FAQ, which has no labelled pairs.

    Each text's states are (tokens, width). `entry_states` are those of each entry's title and answer.
    `phrasing_starts` has each entry's first index in `phrasing_states`, and then the total count. `title_vectors` has
    each entry's sentence vector, by which hard negatives are selected.
    """
    rng = create_seeded_rng()
    network = SiameseCNN(SiameseConfig(width=phrasing_states[0].shape[1]))

    def sample_pair(entry_index: int) -> tuple[np.ndarray, np.ndarray]:
        """Sample two phrasings of an entry. If they coincide, one becomes a subsample of it or an entry excerpt."""
        indexes = rng.integers(phrasing_starts[entry_index], phrasing_starts[entry_index + 1], size=2)
        query, positive = (phrasing_states[index] for index in indexes)
        if query is positive and rng.random() < 0.5:
            states = entry_states[entry_index]
            start = rng.integers(max(1, len(states) - EXCERPT_TOKEN_COUNT))
            return states[start : start + EXCERPT_TOKEN_COUNT], positive
        keep_mask = rng.random(len(query)) < (0.6 if query is positive else 0.9)
        return (query[keep_mask] if keep_mask.any() else query), positive

    def compute_loss(batch: np.ndarray) -> torch.Tensor:
        queries, positives = zip(*map(sample_pair, batch), strict=True)
        indexes = rng.integers(len(off_topic_states), size=OFF_TOPIC_NEGATIVES_PER_BATCH)
        vectors = embed_sequences(network, [*queries, *positives, *(off_topic_states[index] for index in indexes)])
        cosines = vectors[: len(batch)] @ vectors[len(batch) :].T
        return F.cross_entropy(cosines / TEMPERATURE, torch.arange(len(batch)))

    # Additional phrasings are more informative than subsamples, so each adds steps, up to about 20 per entry.
    entry_count = len(entry_states)
    pair_count = min(2 * entry_count + 10 * (len(phrasing_states) - entry_count), 200 * entry_count)
    step_count = int(np.clip(pair_count / min(BATCH_SIZE, entry_count + OFF_TOPIC_NEGATIVES_PER_BATCH), 30, 1200))
    batches = _generate_hard_negative_batches(title_vectors, rng)
    train_network(network, batches, compute_loss, step_count=step_count, learning_rate=5e-4, progress_description="CNN")
    return network


def embed_sequences(network: SiameseCNN, sequences: list[np.ndarray]) -> torch.Tensor:
    """Run `network` on `sequences` in chunks of similar length, to minimize padding."""
    order = np.argsort([len(states) for states in sequences])
    chunks = np.array_split(order, -(-len(order) // SEQUENCES_PER_CHUNK))
    vectors = torch.cat([network(*pad_sequences([sequences[index] for index in chunk])) for chunk in chunks])
    return vectors[np.argsort(order).tolist()]


def _generate_hard_negative_batches(vectors: np.ndarray, rng: np.random.Generator) -> Iterator[np.ndarray]:
    """Yield batches of distinct entry indexes indefinitely: random entries with their nearest neighbors."""
    while True:
        seeds = rng.integers(len(vectors), size=BATCH_SIZE // (1 + HARD_NEGATIVES_PER_ENTRY))
        cosines = torch.from_numpy(vectors[seeds]) @ torch.from_numpy(vectors).T
        yield cosines.topk(min(1 + HARD_NEGATIVES_PER_ENTRY, len(vectors))).indices.unique().numpy()
