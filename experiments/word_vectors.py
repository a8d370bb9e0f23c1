"""Word embeddings, which the papers' networks take as input. Jawab's networks take an encoder's token states."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence

import numpy as np
import torch
from scipy.sparse import coo_array
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd
from torch import nn

from jawab.training.router.wordrank import reduce_dimensions
from model_training.default_encoders import load_default_encoders

CONTEXT_WINDOW_TOKENS = 5
CONTEXT_SMOOTHING_EXPONENT = 0.75
_encoder_vector_cache: dict[str, np.ndarray] = {}


def count_document_frequencies[Token: Hashable](texts: Iterable[Sequence[Token]]) -> Counter[Token]:
    """Return the number of `texts` that contain each token, in order of first occurrence."""
    return Counter(token for text in texts for token in dict.fromkeys(text))


def compute_general_vectors(vocabulary: list[str], width: int) -> np.ndarray:
    """Encode each word alone with the first default encoder, and reduce the vectors to `width` by PCA."""
    if uncached := [word for word in vocabulary if word not in _encoder_vector_cache]:
        _encoder_vector_cache.update(
            zip(uncached, load_default_encoders().first_encoder.compute_vectors(uncached), strict=True)
        )
    return reduce_dimensions(np.stack([_encoder_vector_cache[word] for word in vocabulary]), width)


def compute_in_domain_vectors[Token: Hashable](
    vocabulary: Sequence[Token], texts: Iterable[Sequence[Token]], width: int
) -> np.ndarray:
    """Return an SVD of the positive pointwise mutual information in `texts`, which word2vec approximates."""
    token_indexes = {token: index for index, token in enumerate(vocabulary)}
    separator = [-1] * CONTEXT_WINDOW_TOKENS  # keeps a context window within one text
    corpus = np.array(
        [index for text in texts for index in [token_indexes.get(token, -1) for token in text] + separator]
    )
    pairs = np.hstack([[corpus[:-distance], corpus[distance:]] for distance in range(1, CONTEXT_WINDOW_TOKENS + 1)])
    pairs = pairs[:, pairs.min(axis=0) >= 0]
    matrix = coo_array((np.ones(pairs.shape[1]), tuple(pairs)), (len(vocabulary), len(vocabulary)))
    matrix = (matrix + matrix.T).tocoo()
    totals = matrix.sum(axis=1)
    smoothed_totals = totals**CONTEXT_SMOOTHING_EXPONENT
    expected_counts = totals[matrix.row] * smoothed_totals[matrix.col] / smoothed_totals.sum()
    matrix.data = np.log(matrix.data / expected_counts).clip(0)
    left_vectors, singular_values, _ = randomized_svd(matrix.tocsr(), width, random_state=0)
    return normalize(left_vectors * singular_values**0.5).astype(np.float32)


class WordEmbedding(nn.Module):
    """A trainable embedding table, initialized from `vectors`. Words outside `vocabulary` are dropped."""

    def __init__(self, vocabulary: list[str], vectors: np.ndarray) -> None:
        super().__init__()
        self.width: int = vectors.shape[1]
        self._word_ids = {word: word_id for word_id, word in enumerate(vocabulary, 1)}  # 0 is padding
        weights = torch.from_numpy(np.pad(vectors * self.width**0.5 / 2, [(1, 0), (0, 0)])).float()
        self.embedding = nn.Embedding.from_pretrained(weights, freeze=False, padding_idx=0)

    def forward(self, texts: Sequence[list[str]]) -> tuple[torch.Tensor, torch.Tensor]:
        """Return the vectors (batch, tokens, width) and the mask of non-padding tokens (batch, tokens)."""
        sequences = [
            torch.tensor([self._word_ids[word] for word in text if word in self._word_ids] or [0]) for text in texts
        ]
        word_ids = nn.utils.rnn.pad_sequence(sequences, batch_first=True)
        return self.embedding(word_ids), (word_ids > 0).float()
