"""The training loop and batching helpers that all networks share."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.optim.lr_scheduler import LambdaLR

from jawab.core.progress import track_progress

PRETRAINED_LEARNING_RATE_FACTOR = 0.15
WARMUP_FRACTION = 0.1
WEIGHT_DECAY = 0.05


def create_seeded_rng() -> np.random.Generator:
    """Seed torch's global generator and return a seeded NumPy generator, so that training is reproducible."""
    torch.manual_seed(0)
    return np.random.default_rng(0)


def train_network[Batch](
    network: nn.Module,
    batches: Iterator[Batch],
    compute_loss: Callable[[Batch], torch.Tensor],
    *,
    step_count: int,
    learning_rate: float,
    progress_description: str,
    pretrained: nn.Module | None = None,
) -> None:
    """Train `network` with AdamW for `step_count` batches, and leave it in evaluation mode.

    The learning rate rises linearly to `learning_rate`, then decays linearly. For the submodule `pretrained`, it is
    multiplied by `PRETRAINED_LEARNING_RATE_FACTOR`.
    """
    pretrained_parameters = list(pretrained.parameters()) if pretrained else []
    pretrained_ids = set(map(id, pretrained_parameters))
    parameter_groups: list[dict[str, Any]] = [
        {"params": [parameter for parameter in network.parameters() if id(parameter) not in pretrained_ids]},
        {"params": pretrained_parameters, "lr": PRETRAINED_LEARNING_RATE_FACTOR * learning_rate},
    ]
    optimizer = torch.optim.AdamW(parameter_groups, lr=learning_rate, weight_decay=WEIGHT_DECAY, fused=True)
    scheduler = LambdaLR(optimizer, lambda step_index: _compute_schedule_factor(step_index, max(1, step_count)))
    network.train()
    for _ in track_progress(range(step_count), progress_description, total=step_count):
        optimizer.zero_grad()
        compute_loss(next(batches)).backward()
        optimizer.step()
        scheduler.step()
    network.eval()


def generate_length_bucketed_batches(
    lengths: Sequence[int], batch_size: int, rng: np.random.Generator
) -> Iterator[np.ndarray]:
    """Yield shuffled batches of indices into `lengths` indefinitely. Each has similar lengths, to minimize padding."""
    while True:
        sorted_indices = np.argsort(np.array(lengths) * rng.uniform(0.8, 1.2, len(lengths)))
        batches = np.array_split(sorted_indices, max(1, round(len(sorted_indices) / batch_size)))
        for index in rng.permutation(len(batches)):
            yield batches[index]


def pad_sequences(sequences: Sequence[np.ndarray]) -> tuple[torch.Tensor, torch.Tensor]:
    """Return `sequences` as one zero-padded tensor (batch, tokens, width), and its mask (batch, tokens)."""
    lengths = torch.tensor([len(sequence) for sequence in sequences])
    padded = nn.utils.rnn.pad_sequence([torch.from_numpy(sequence) for sequence in sequences], batch_first=True)
    return padded.float(), (torch.arange(padded.shape[1]) < lengths[:, None]).float()


def _compute_schedule_factor(step_index: int, step_count: int) -> float:
    warmup_factor = (step_index + 1) / (WARMUP_FRACTION * step_count)
    decay_factor = (step_count - step_index) / ((1 - WARMUP_FRACTION) * step_count)
    return min(warmup_factor, decay_factor)
