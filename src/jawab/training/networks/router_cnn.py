"""The router: Amin and Nadeem's TextCNN, with Alshubaily's spatial dropout and attention over its branches."""

from dataclasses import dataclass

import torch
from torch import nn

from jawab.training.networks.layers import Convolution, SpatialDropout


@dataclass(frozen=True, kw_only=True)
class RouterConfig:
    width: int
    sentence_width: int
    classes: int
    kernel_sizes: tuple[int, ...] = (1, 2, 3)
    filters: int = 256
    spatial_dropout: float = 0.2
    dropout: float = 0.3
    attention: bool = True
    """If false, the branch outputs are concatenated, as in the original TextCNN."""


class RouterCNN(nn.Module):
    def __init__(self, config: RouterConfig) -> None:
        super().__init__()
        self.spatial_dropout = SpatialDropout(config.spatial_dropout)
        self.branches = nn.ModuleList(
            Convolution(config.width, config.filters, kernel_size) for kernel_size in config.kernel_sizes
        )
        # The last tanh bounds the scores. Otherwise the softmax saturates on one branch, and the rest get no gradient.
        self.attention = (
            nn.Sequential(nn.Linear(config.filters, 64), nn.Tanh(), nn.Linear(64, 1), nn.Tanh(), nn.Softmax(dim=1))
            if config.attention
            else None
        )
        self.dropout = nn.Dropout(config.dropout)
        feature_count = config.filters * (1 if config.attention else len(config.kernel_sizes))
        self.output = nn.Linear(feature_count + config.sentence_width, config.classes)
        # Sentence vectors share a large mean, which would dominate the dropout noise. The trainer sets both.
        self.sentence_mean = nn.Buffer(torch.zeros(config.sentence_width))
        self.sentence_scale = nn.Buffer(torch.ones(()))

    def forward(self, states: torch.Tensor, mask: torch.Tensor, sentence: torch.Tensor) -> torch.Tensor:
        states = self.spatial_dropout(states)  # (batch, tokens, width)
        feature_maps = [branch(states).relu() * mask[..., None] for branch in self.branches]
        # (batch, branches, filters)
        pooled = torch.stack([feature_map.max(dim=1).values for feature_map in feature_maps], dim=1)
        merged = (self.attention(pooled) * pooled).sum(dim=1) if self.attention else pooled.flatten(1)
        sentence = (sentence - self.sentence_mean) * self.sentence_scale
        return self.output(self.dropout(torch.cat([merged, sentence], dim=-1)))
