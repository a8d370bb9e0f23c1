"""Reproduce Alshubaily's experiments on 20 Newsgroups: attention over a TextCNN's branches, and WordRank."""

from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from benchmarks.cases import DATA_HELP, read_data_rows
from experiments.text_cnn import TextCNN
from experiments.word_vectors import WordEmbedding, compute_general_vectors, count_document_frequencies
from jawab.nlp.normalization import split_folded_words
from jawab.training.router.wordrank import WORD_VECTOR_WIDTH, compute_word_ranks
from model_training.command_line import create_parser

MAX_VOCABULARY_SIZE = 75_000
PRUNED_VOCABULARY_SIZES = (30_000, 20_000, 10_000)
MAX_POST_WORDS = 150
"""Stop words are not counted."""
MAX_POST_CHARACTERS = 30 * MAX_POST_WORDS
EPOCHS = 4
BATCH_SIZE = 64


class Split(NamedTuple):
    texts: list[list[str]]
    labels: np.ndarray
    training_indexes: np.ndarray
    test_indexes: np.ndarray

    @property
    def training_texts(self) -> list[list[str]]:
        return [self.texts[index] for index in self.training_indexes]

    def build_vocabulary(self) -> dict[str, int]:
        """Return the most frequent training words, with their document frequencies."""
        return dict(count_document_frequencies(self.training_texts).most_common(MAX_VOCABULARY_SIZE))


def tokenize_post(text: str) -> list[str]:
    return [word for word in split_folded_words(text[:MAX_POST_CHARACTERS]) if word not in ENGLISH_STOP_WORDS][
        :MAX_POST_WORDS
    ]


def run_experiment(title: str, split: Split, embedding: WordEmbedding, *, use_attention: bool = True) -> None:
    network = TextCNN(
        embedding,
        class_count=int(split.labels.max()) + 1,
        filter_count=100,
        use_attention=use_attention,
        spatial_dropout=0.2 if use_attention else 0.0,
    )
    network.fit_labels(split.training_texts, split.labels[split.training_indexes], epochs=EPOCHS, batch_size=BATCH_SIZE)
    attention_weights: list[np.ndarray] = []
    if network.cnn.attention:
        network.cnn.attention.register_forward_hook(
            lambda module, inputs, output: attention_weights.extend(output[..., 0].numpy())
        )
    predictions = network.predict_labels([split.texts[index] for index in split.test_indexes])
    accuracy = np.mean(predictions == split.labels[split.test_indexes])
    parameter_count = sum(parameter.numel() for parameter in network.parameters())
    summary = f"{title}: {accuracy:.1%}, {parameter_count / 1e6:.1f}M parameters"
    if attention_weights:
        summary += f", attention to kernel sizes 3, 4 and 5: {np.mean(attention_weights, axis=0).round(2)}"
    print(summary, flush=True)


def compare_word_rankings(split: Split) -> None:
    # The paper drops very rare words before it ranks the others.
    frequency_by_word = {word: count for word, count in split.build_vocabulary().items() if count > 1}
    vocabulary = list(frequency_by_word)
    frequencies = np.array(list(frequency_by_word.values()))
    vectors = compute_general_vectors(vocabulary, WORD_VECTOR_WIDTH)
    print(f"Ranking {len(vocabulary)} words.")
    scores_by_ranking = {
        "frequency": frequencies,
        "WordRank": compute_word_ranks(vectors, np.ones(len(vocabulary))),
        "WordRank with restarts by frequency": compute_word_ranks(vectors, frequencies),
    }
    for size in PRUNED_VOCABULARY_SIZES:
        for ranking, scores in scores_by_ranking.items():
            top_indexes = np.argsort(-scores, kind="stable")[:size]
            embedding = WordEmbedding([vocabulary[index] for index in top_indexes], vectors[top_indexes])
            run_experiment(f"{size} words by {ranking}", split, embedding)


def main() -> None:
    data_directory = create_parser(__doc__, data=DATA_HELP).parse_args().data
    training_posts = read_data_rows(data_directory, "topics/20news-train*")
    posts = training_posts + read_data_rows(data_directory, "topics/20news-test*")
    labels = np.unique([post["label"] for post in posts], return_inverse=True)[1]
    full_texts = [tokenize_post(post["text"]) for post in posts]
    bodies = [tokenize_post(post["text"].partition("\n\n")[2]) for post in posts]
    date_indexes = np.split(np.arange(len(posts)), [len(training_posts)])
    random_indexes = np.split(np.random.default_rng(0).permutation(len(posts)), [int(0.8 * len(posts))])
    splits = {
        "by date": Split(full_texts, labels, *date_indexes),
        "by date, no headers": Split(bodies, labels, *date_indexes),
        "random": Split(full_texts, labels, *random_indexes),
    }
    for name, split in splits.items():
        vocabulary = list(split.build_vocabulary())
        vectors = compute_general_vectors(vocabulary, WORD_VECTOR_WIDTH)
        run_experiment(f"{name}, TextCNN", split, WordEmbedding(vocabulary, vectors), use_attention=False)
        run_experiment(f"{name}, with attention", split, WordEmbedding(vocabulary, vectors))
    compare_word_rankings(splits["by date"])


if __name__ == "__main__":
    main()
