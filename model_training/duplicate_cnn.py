"""The duplicate-question CNN (Maraev, after Bogdanova et al.), as a verifier over aligned tokens.

As in the paper, both texts pass through the same projection, convolution and pooling. Unlike in the paper, each token
is first compared with the tokens of the other text that it aligns with, and a classifier replaces the final cosine.
"""

from dataclasses import dataclass

import torch
from torch import nn
from torch.nn import functional as F

from jawab.training.networks.layers import Convolution

MASKED_LOGIT = -1e4


@dataclass(frozen=True)
class DuplicateConfig:
    state_width: int
    token_width: int = 256
    head_count: int = 4
    filter_count: int = 128
    kernel_size: int = 3
    dropout: float = 0.1


class TokenProjection(nn.Module):
    """Reduces encoder states to the token vectors that an index stores. It sees one text only."""

    def __init__(self, config: DuplicateConfig, sample_states: torch.Tensor) -> None:
        super().__init__()
        self.mean = nn.Buffer(sample_states.mean(dim=0))
        self.scale = nn.Buffer(1 / sample_states.std(dim=0))
        self.linear = nn.Linear(config.state_width, config.token_width)
        self.token_width = config.token_width

    def forward(self, states: torch.Tensor) -> torch.Tensor:  # (tokens, state_width) -> (tokens, token_width)
        return F.layer_norm(self.linear((states - self.mean) * self.scale), [self.token_width])


class DuplicateCNN(nn.Module):
    """Returns the log-odds that a message and a stored question can have the same answer."""

    def __init__(self, config: DuplicateConfig) -> None:
        super().__init__()
        filter_count = config.filter_count
        self.head_count = config.head_count
        self.dropout = nn.Dropout(config.dropout)
        self.alignment_weights = nn.Parameter(torch.tensor([*[3.0] * config.head_count, 1.0]))
        self.reduction = nn.Linear(config.token_width, filter_count)
        self.comparison = nn.Linear(3 * filter_count, filter_count)
        self.similarity_embedding = nn.Linear(2 * (config.head_count + 1), filter_count)
        self.convolution = Convolution(filter_count, filter_count, config.kernel_size)
        self.classifier = nn.Sequential(
            nn.Linear(4 * filter_count, filter_count), nn.GELU(), self.dropout, nn.Linear(filter_count, 1)
        )

    # The parameter names are the input names of duplicate_cnn.onnx.
    def forward(
        self,
        message: torch.Tensor,  # (batch, m, token_width)
        message_words: torch.Tensor,  # (batch, m): a positive hash of each token's word, and 0 at padding
        question: torch.Tensor,  # (batch, q, token_width)
        question_words: torch.Tensor,  # (batch, q)
    ) -> torch.Tensor:  # (batch,)
        message_heads, question_heads = (
            F.normalize(torch.stack(tokens.chunk(self.head_count, dim=-1), dim=1), dim=-1)
            for tokens in (message, question)
        )
        cosines = (message_heads @ question_heads.transpose(2, 3)).permute(0, 2, 3, 1)
        is_same_word = message_words[:, :, None] == question_words[:, None]
        similarities = torch.cat([cosines, is_same_word[..., None].float()], dim=-1)  # (batch, m, q, heads + 1)
        message, question = self.reduction(message), self.reduction(question)
        message_mask, question_mask = ((words > 0).float()[..., None] for words in (message_words, question_words))
        pooled = [
            *self._compare_tokens(message, message_mask, question, question_mask, similarities),
            *self._compare_tokens(question, question_mask, message, message_mask, similarities.transpose(1, 2)),
        ]
        return self.classifier(torch.cat(pooled, dim=-1))[:, 0]

    def _compare_tokens(
        self,
        tokens: torch.Tensor,
        mask: torch.Tensor,
        other_tokens: torch.Tensor,
        other_mask: torch.Tensor,
        similarities: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """Return the max-pooled and the mean-pooled comparison of `tokens` with `other_tokens`: (batch, filters)."""
        padding = MASKED_LOGIT * (1 - other_mask[:, None])
        alignment = ((similarities * self.alignment_weights).sum(-1) + padding[..., 0]).softmax(dim=-1)
        aligned = alignment @ other_tokens
        matches = torch.cat([(similarities + padding).amax(2), (alignment[..., None] * similarities).sum(2)], dim=-1)
        compared = self.comparison(torch.cat([tokens, (tokens - aligned).abs(), tokens * aligned], dim=-1))
        compared = F.gelu(compared + self.similarity_embedding(4 * matches - 2)) * mask
        feature_maps = (compared + self.convolution(compared)).relu() * mask
        return feature_maps.amax(dim=1), feature_maps.sum(dim=1) / mask.sum(dim=1)
