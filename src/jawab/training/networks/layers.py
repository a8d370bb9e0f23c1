"""Layers that several networks use."""

import torch
from torch import nn
from torch.nn import functional as F

SUPPORTS_BFLOAT16 = torch.cpu.get_capabilities().get("avx512_bf16", False)
"""With native support, training in bfloat16 is twice as fast as in float32. Emulated, it is far slower."""


class Convolution(nn.Module):
    """A 1-D convolution over tokens, computed as one matrix product, for which ONNX Runtime has a fast int8 kernel."""

    def __init__(self, state_width: int, filter_count: int, kernel_size: int) -> None:
        super().__init__()
        self.kernel_size = kernel_size
        self.linear = nn.Linear(state_width * kernel_size, filter_count)

    def forward(self, states: torch.Tensor) -> torch.Tensor:  # (batch, tokens, width) -> (batch, tokens, filters)
        token_count = states.shape[1]
        padded = F.pad(states, (0, 0, (self.kernel_size - 1) // 2, self.kernel_size // 2))
        with torch.autocast("cpu", enabled=self.training and SUPPORTS_BFLOAT16):
            windows = torch.cat(
                [padded[:, offset : offset + token_count] for offset in range(self.kernel_size)], dim=-1
            )
            return self.linear(windows).float()


class SpatialDropout(nn.Module):
    """Drops a feature at all tokens together. Adjacent tokens are correlated, so per-token dropout is weak."""

    def __init__(self, probability: float) -> None:
        super().__init__()
        self.probability = probability

    def forward(self, states: torch.Tensor) -> torch.Tensor:  # (batch, tokens, width)
        return states * F.dropout(torch.ones_like(states[:, :1]), self.probability) if self.training else states
