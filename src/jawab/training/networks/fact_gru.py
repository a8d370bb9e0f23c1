"""Ahmed et al.'s question analyzer, knowledge retriever and answer generator, trained jointly."""

from dataclasses import dataclass

import torch
from torch import nn
from torch.nn import functional as F

from jawab.training.networks.layers import SpatialDropout


@dataclass(frozen=True, kw_only=True)
class FactConfig:
    width: int
    sentence_width: int
    ngram_count: int
    common_word_count: int
    kb_word_count: int
    agreement_feature_count: int
    value_type_count: int
    similarity_feature_count: int
    hidden_size: int = 128
    dropout: float = 0.3


class Analyzer(nn.Module):
    """Encodes the question with a bidirectional GRU, whose states are the `memory` that the generator attends to."""

    def __init__(self, config: FactConfig) -> None:
        super().__init__()
        self.spatial_dropout = SpatialDropout(config.dropout)
        self.input_projection = nn.Linear(config.width, config.hidden_size)
        self.gru = nn.GRU(config.hidden_size, config.hidden_size // 2, batch_first=True, bidirectional=True)
        self.ngram_embedding = nn.Embedding(config.ngram_count, config.hidden_size)
        nn.init.normal_(self.ngram_embedding.weight, std=0.01)
        self.dropout = nn.Dropout(config.dropout)
        self.question_projection = nn.Linear(config.hidden_size + config.sentence_width, config.hidden_size)
        self.initial_state_projection = nn.Sequential(
            nn.LayerNorm(config.hidden_size), nn.Linear(config.hidden_size, config.hidden_size), nn.Tanh()
        )
        self.sentence_scale = config.sentence_width**0.5 / 2

    def forward(
        self, states: torch.Tensor, sentence: torch.Tensor, ngrams: torch.Tensor, tfidf: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
        """All questions in `states` must have the same length, since the GRU does not mask padding."""
        memory, _ = self.gru(self.input_projection(self.spatial_dropout(states)))  # (batch, tokens, hidden)
        pooled = torch.cat([memory.max(dim=1).values, sentence * self.sentence_scale], dim=-1)
        ngram_features = (self.dropout(tfidf)[:, None] @ self.ngram_embedding(ngrams))[:, 0]
        question = self.question_projection(self.dropout(pooled)) + 2 * ngram_features  # (batch, hidden)
        return question, memory, self.initial_state_projection(question)


class Retriever(nn.Module):
    """Scores a candidate triple's predicate twice: by its learned embedding, and by label similarity alone."""

    def __init__(self, config: FactConfig) -> None:
        super().__init__()
        self.bias = nn.Parameter(torch.tensor(-4.0))
        self.value_type_classifier = nn.Linear(config.hidden_size, config.value_type_count)
        self.similarity_scorer = nn.Sequential(
            nn.Linear(config.similarity_feature_count + 1, 16), nn.Tanh(), nn.Linear(16, 1)
        )

    def forward(
        self, question: torch.Tensor, predicates: torch.Tensor, types: torch.Tensor, likeness: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """Return two logits (batch, predicates). The second has no input that identifies the predicate."""
        type_scores = self.value_type_classifier(question.detach()).log_softmax(dim=-1) @ types.T  # (batch, predicates)
        features = torch.cat([4 * likeness - 2, type_scores[..., None]], dim=-1)
        similarity_logits = self.similarity_scorer(features)[..., 0]
        return question @ predicates.T + self.bias, similarity_logits + self.bias.detach()


class Generator(nn.Module):
    """One step of the decoder. A learned gate chooses between a common word and a KB word from the triple."""

    def __init__(self, config: FactConfig) -> None:
        super().__init__()
        self.word_embedding = nn.Embedding(config.kb_word_count + config.common_word_count, config.hidden_size)
        self.agreement_projection = nn.Linear(
            config.agreement_feature_count, config.hidden_size
        )  # language and agreement features
        nn.init.normal_(self.agreement_projection.weight)
        self.gru = nn.GRUCell(4 * config.hidden_size, config.hidden_size)
        self.attention = nn.Linear(config.hidden_size, config.hidden_size)
        self.gate = nn.Linear(config.hidden_size, 1)
        self.kb_word_output = nn.Linear(config.hidden_size, config.kb_word_count)
        self.common_word_output = nn.Linear(config.hidden_size, config.common_word_count)

    def forward(
        self,
        previous: torch.Tensor,
        state: torch.Tensor,
        memory: torch.Tensor,
        predicate: torch.Tensor,
        situation: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]:
        attention_weights = (memory @ self.attention(state)[..., None]).softmax(dim=1)  # (batch, tokens, 1)
        normalized_predicate = F.layer_norm(predicate, [self.word_embedding.embedding_dim])
        inputs = torch.cat(
            [
                self.word_embedding(previous),
                (attention_weights * memory).sum(dim=1),
                normalized_predicate,
                self.agreement_projection(situation),
            ],
            dim=-1,
        )
        state = self.gru(inputs, state)
        gate_logit = self.gate(state)  # (batch, 1)
        kb_scores = F.logsigmoid(gate_logit) + self.kb_word_output(state).log_softmax(dim=-1)
        common_scores = F.logsigmoid(-gate_logit) + self.common_word_output(state).log_softmax(dim=-1)
        # Log-probabilities: (batch, KB words + common words)
        return torch.cat([kb_scores, common_scores], dim=-1), state


class FactGRU(nn.Module):
    labels: torch.Tensor

    def __init__(self, config: FactConfig, labels: torch.Tensor) -> None:
        super().__init__()
        self.register_buffer("labels", labels)  # (predicates, features)
        self.label_projection = nn.Linear(labels.shape[1], config.hidden_size)
        self.predicate_offsets = nn.Parameter(0.02 * torch.randn(len(labels), config.hidden_size))
        self.analyzer = Analyzer(config)
        self.retriever = Retriever(config)
        self.generator = Generator(config)

    def compute_predicate_embeddings(self) -> torch.Tensor:
        return self.label_projection(self.labels) + self.predicate_offsets  # (predicates, hidden)
