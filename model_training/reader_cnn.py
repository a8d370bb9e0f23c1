"""The reader head: bidirectional attention flow (Seo et al.) under a multilayer CNN (Chaitanya and Sirisha)."""

from dataclasses import dataclass

import torch
from torch import nn
from torch.nn import functional as F

from jawab.training.networks.layers import Convolution, SpatialDropout

MASKED_LOGIT = -1e4
ENCODER_STATE_SCALE = 0.42
"""The scale of the encoder's hidden states before normalization, which its transformer layers expect as input."""


@dataclass(frozen=True)
class ReaderConfig:
    state_width: int
    filter_count: int = 128
    kernel_sizes: tuple[int, ...] = (3, 5, 3, 5)
    dropout: float = 0.1


class ReaderCNN(nn.Module):
    """Predicts the answer span in a question and passage encoded as one sequence. Token 0 means "no answer".

    The input concatenates the hidden states of two encoder layers. `encoder_layers` are copies of the transformer
    layers between those two; they are fine-tuned, and applied to the lower states.
    """

    def __init__(self, config: ReaderConfig, encoder_layers: nn.ModuleList) -> None:
        super().__init__()
        filter_count = config.filter_count
        self.encoder_layers = encoder_layers
        self.dropout = SpatialDropout(config.dropout)
        self.projection = nn.Linear(config.state_width, filter_count)
        self.shared_token_embedding = nn.Parameter(torch.zeros(filter_count))
        self.trilinear_weights = nn.Parameter(0.05 * torch.randn(3, filter_count))
        self.attention_projection = nn.Linear(4 * filter_count, filter_count)
        self.input_norm = nn.LayerNorm(filter_count)
        self.convolution_norms = nn.ModuleList(nn.LayerNorm(filter_count) for _ in config.kernel_sizes)
        self.convolutions = nn.ModuleList(Convolution(filter_count, filter_count, size) for size in config.kernel_sizes)
        self.output_norm = nn.LayerNorm(filter_count)
        self.span_output = nn.Linear(filter_count, 2)
        self.no_answer_output = nn.Sequential(
            nn.Linear(3 * filter_count, filter_count), nn.GELU(), nn.Linear(filter_count, 2)
        )

    # The parameter names are the input names of reader.onnx.
    def forward(
        self,
        states: torch.Tensor,  # (batch, tokens, width)
        question: torch.Tensor,  # (batch, tokens): 1 at question tokens
        passage: torch.Tensor,  # (batch, tokens): 1 at passage tokens
        shared: torch.Tensor,  # (batch, tokens): 1 at tokens that occur in both
    ) -> torch.Tensor:  # (batch, tokens, 2): the start and end logits
        lower_states, upper_states = states.chunk(2, dim=-1)
        padding_mask = MASKED_LOGIT * (upper_states.abs().amax(-1) == 0).float()[:, None, None]
        lower_states = ENCODER_STATE_SCALE * lower_states
        for layer in self.encoder_layers:
            lower_states = layer(lower_states, padding_mask)
        states = torch.cat([lower_states / ENCODER_STATE_SCALE, upper_states], dim=-1)
        passage_mask = passage[..., None]

        # h and g are the contextual and the query-aware representation, as in Seo et al.: (batch, tokens, filters)
        h = self.input_norm(self.projection(self.dropout(states)) + shared[..., None] * self.shared_token_embedding)
        row_weights, column_weights, product_weights = self.trilinear_weights
        similarity = (
            (h * row_weights).sum(-1)[:, :, None]
            + (h * column_weights).sum(-1)[:, None]
            + (h * product_weights) @ h.transpose(1, 2)
        )
        similarity = similarity + MASKED_LOGIT * (1 - question[:, None])  # (batch, tokens, tokens)
        attended_question = similarity.softmax(-1) @ h
        passage_attention = (similarity.amax(-1) + MASKED_LOGIT * (1 - passage)).softmax(-1)
        attended_passage = passage_attention[:, None] @ h  # (batch, 1, filters)
        g = h + self.attention_projection(
            torch.cat([h, attended_question, h * attended_question, h * attended_passage], dim=-1)
        )

        for norm, convolution in zip(self.convolution_norms, self.convolutions, strict=True):
            g = g + self.dropout(F.gelu(convolution(norm(g) * passage_mask)))
        g = self.output_norm(g)

        span_logits = self.span_output(g) + MASKED_LOGIT * (1 - passage_mask)
        boundary_states = span_logits.softmax(1).transpose(1, 2) @ g  # (batch, 2, filters)
        no_answer_logits = self.no_answer_output(torch.cat([h[:, 0], boundary_states.flatten(1)], dim=-1))
        return torch.cat([no_answer_logits[:, None], span_logits[:, 1:]], dim=1)
