"""The router's CNN as a text classifier over word embeddings, without the sentence vector."""

from collections.abc import Sequence
from itertools import batched

import numpy as np
import torch
from torch import nn
from torch.nn import functional as F

from experiments.word_vectors import WordEmbedding
from jawab.training.networks.fit import create_seeded_rng, generate_length_bucketed_batches, train_network
from jawab.training.networks.router_cnn import RouterCNN, RouterConfig

KERNEL_SIZES = (3, 4, 5)
LEARNING_RATE = 5e-3
PREDICTION_BATCH_SIZE = 16


class TextCNN(nn.Module):
    def __init__(
        self,
        embedding: WordEmbedding,
        *,
        class_count: int,
        filter_count: int,
        use_attention: bool,
        spatial_dropout: float,
        dropout: float = RouterConfig.dropout,
    ) -> None:
        super().__init__()
        self._rng = create_seeded_rng()
        self.embedding = embedding
        config = RouterConfig(
            width=embedding.width,
            sentence_width=0,
            kernel_sizes=KERNEL_SIZES,
            classes=class_count,
            filters=filter_count,
            attention=use_attention,
            spatial_dropout=spatial_dropout,
            dropout=dropout,
        )
        self.cnn = RouterCNN(config)

    def forward(self, texts: Sequence[list[str]]) -> torch.Tensor:  # (batch, classes)
        return self.cnn(*self.embedding(texts), torch.empty(len(texts), 0))

    def fit_labels(
        self, texts: list[list[str]], labels: np.ndarray, *, epochs: int, batch_size: int, l2_penalty: float = 0
    ) -> None:
        """Train on tokenized `texts`. `l2_penalty` applies to the output layer's weights only."""

        def compute_loss(batch: np.ndarray) -> torch.Tensor:
            loss = F.cross_entropy(self([texts[index] for index in batch]), torch.from_numpy(labels[batch]))
            return loss + l2_penalty * self.cnn.output.weight.square().sum() / 2

        batches = generate_length_bucketed_batches([len(text) for text in texts], batch_size, self._rng)
        train_network(
            self,
            batches,
            compute_loss,
            step_count=epochs * len(texts) // batch_size,
            learning_rate=LEARNING_RATE,
            progress_description="Training",
        )

    @torch.no_grad()
    def predict_labels(self, texts: list[list[str]]) -> np.ndarray:
        batches = batched(texts, PREDICTION_BATCH_SIZE, strict=False)
        return torch.cat([self(batch).argmax(1) for batch in batches]).numpy()
