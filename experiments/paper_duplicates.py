"""Reproduce Maraev's experiments: the duplicate-question CNN against an SVM, on general and in-domain word vectors."""

import random
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import batched
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from scipy.cluster.hierarchy import DisjointSet
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import SVC
from torch import nn
from torch.nn import functional as F

from benchmarks.cases import DATA_HELP, Case, read_data_rows
from experiments.siamese_cnn import SiameseCNN, SiameseConfig, embed_sequences, train_on_entries
from experiments.word_vectors import (
    WordEmbedding,
    compute_general_vectors,
    compute_in_domain_vectors,
    count_document_frequencies,
)
from jawab.core.languages import LANGUAGES, load_language_file
from jawab.core.settings import Settings
from jawab.core.workspace import Workspace
from jawab.ingestion.tables.entries import read_entries
from jawab.nlp.normalization import normalize_text, split_folded_words
from jawab.nlp.pretrained import MAX_TOKENS, compute_export_name, load_pretrained_model
from jawab.training.networks.fit import (
    create_seeded_rng,
    generate_length_bucketed_batches,
    pad_sequences,
    train_network,
)
from model_training.command_line import create_parser
from model_training.default_encoders import load_default_encoders

EPOCHS = 4
BATCH_SIZE = 64
VALIDATION_PAIR_COUNT = 1000
TEST_GROUP_FRACTION = 0.3
IN_DOMAIN_TOKEN_VECTOR_WIDTH = 100
COSINE_THRESHOLDS = np.linspace(0, 1, 101)

tokenize_cached = cache(split_folded_words)


class QuestionPair(NamedTuple):
    first: str
    second: str
    is_duplicate: bool


class WordVectorInput(nn.Module):
    """Maps texts to trainable word vectors, as in the paper."""

    learning_rate = 5e-3

    def __init__(self, embedding: WordEmbedding) -> None:
        super().__init__()
        self.embedding = embedding
        self.width = embedding.width

    def forward(self, texts: Sequence[str]) -> tuple[torch.Tensor, torch.Tensor]:
        return self.embedding([tokenize_cached(text) for text in texts])


class TokenStateInput(nn.Module):
    """Maps texts to a pretrained encoder's frozen token states."""

    learning_rate = 5e-4

    def __init__(self, states_by_text: dict[str, np.ndarray]) -> None:
        super().__init__()
        self.states_by_text = states_by_text
        self.width = next(iter(states_by_text.values())).shape[1]

    def forward(self, texts: Sequence[str]) -> tuple[torch.Tensor, torch.Tensor]:
        return pad_sequences([self.states_by_text[text] for text in texts])


def list_texts(pairs: Sequence[QuestionPair]) -> list[str]:
    return [text for pair in pairs for text in (pair.first, pair.second)]


def split_without_leakage(pairs: list[QuestionPair]) -> tuple[list[QuestionPair], list[QuestionPair]]:
    """Return class-balanced training and test pairs that share no question and no duplicate of a question."""
    rng = random.Random(0)
    questions = DisjointSet(list_texts(pairs))
    for pair in pairs:
        if pair.is_duplicate:
            questions.merge(pair.first, pair.second)
    is_test_text: dict[str, bool] = {}
    for group in sorted(map(sorted, questions.subsets())):
        is_test_text |= dict.fromkeys(group, rng.random() < TEST_GROUP_FRACTION)

    def sample_balanced_pairs(*, is_test: bool) -> list[QuestionPair]:
        eligible = [pair for pair in pairs if is_test_text[pair.first] == is_test_text[pair.second] == is_test]
        negatives = [pair for pair in eligible if not pair.is_duplicate]
        positives = [pair for pair in eligible if pair.is_duplicate]
        class_size = min(len(negatives), len(positives))
        return rng.sample(negatives, class_size) + rng.sample(positives, class_size)

    return sample_balanced_pairs(is_test=False), sample_balanced_pairs(is_test=True)


def evaluate_svm(training_pairs: list[QuestionPair], test_pairs: list[QuestionPair]) -> float:
    """Return the accuracy of an SVM on a pair's TF-IDF cosines over word 1- to 3-grams and character n-grams."""
    vectorizers = [TfidfVectorizer(ngram_range=(size, size)) for size in (1, 2, 3)]
    vectorizers.append(TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5)))
    for vectorizer in vectorizers:
        vectorizer.fit(list_texts(training_pairs))

    def compute_features(pairs: list[QuestionPair]) -> np.ndarray:
        first_texts, second_texts, _ = zip(*pairs, strict=True)
        products = (
            vectorizer.transform(first_texts).multiply(vectorizer.transform(second_texts)) for vectorizer in vectorizers
        )
        return np.column_stack([np.asarray(product.sum(axis=1)).ravel() for product in products])

    model = SVC().fit(compute_features(training_pairs), [pair.is_duplicate for pair in training_pairs])
    return model.score(compute_features(test_pairs), [pair.is_duplicate for pair in test_pairs])


def evaluate_cnn(
    training_pairs: list[QuestionPair], test_pairs: list[QuestionPair], input_layer: WordVectorInput | TokenStateInput
) -> float:
    """Return the CNN's accuracy, with the paper's squared error loss and a threshold chosen on validation pairs."""
    rng = create_seeded_rng()
    validation_pairs = training_pairs[:VALIDATION_PAIR_COUNT]
    training_pairs = training_pairs[VALIDATION_PAIR_COUNT:]
    network = SiameseCNN(SiameseConfig(width=input_layer.width, filters=300))

    def compute_cosines(pairs: Sequence[QuestionPair]) -> torch.Tensor:
        first_texts, second_texts, _ = zip(*pairs, strict=True)
        return (network(*input_layer(first_texts)) * network(*input_layer(second_texts))).sum(dim=1)

    def compute_loss(batch: np.ndarray) -> torch.Tensor:
        pairs = [training_pairs[index] for index in batch]
        return F.mse_loss(compute_cosines(pairs), torch.tensor([float(pair.is_duplicate) for pair in pairs]))

    @torch.no_grad()
    def compute_accuracy_by_threshold(pairs: list[QuestionPair]) -> np.ndarray:
        cosines = torch.cat([compute_cosines(batch) for batch in batched(pairs, BATCH_SIZE, strict=False)]).numpy()
        return np.mean((cosines > COSINE_THRESHOLDS[:, None]) == [pair.is_duplicate for pair in pairs], axis=1)

    batches = generate_length_bucketed_batches(
        [max(len(pair.first), len(pair.second)) for pair in training_pairs], BATCH_SIZE, rng
    )
    step_count = EPOCHS * len(training_pairs) // BATCH_SIZE
    modules = nn.ModuleList([input_layer, network])
    train_network(
        modules,
        batches,
        compute_loss,
        step_count=step_count,
        learning_rate=input_layer.learning_rate,
        progress_description="CNN",
    )
    return compute_accuracy_by_threshold(test_pairs)[compute_accuracy_by_threshold(validation_pairs).argmax()]


def build_embeddings(
    training_texts: list[str], all_texts: list[str], widths: Sequence[int]
) -> Iterator[tuple[str, WordEmbedding]]:
    """Yield general vectors for the words of `all_texts`, and in-domain vectors for those of `training_texts`."""
    corpus = [tokenize_cached(text) for text in training_texts]
    full_vocabulary = list(count_document_frequencies(tokenize_cached(text) for text in all_texts))
    training_vocabulary = list(count_document_frequencies(corpus))
    for width in widths:
        yield f"general {width}", WordEmbedding(full_vocabulary, compute_general_vectors(full_vocabulary, width))
        in_domain_vectors = compute_in_domain_vectors(training_vocabulary, corpus, width)
        yield f"in-domain {width}", WordEmbedding(training_vocabulary, in_domain_vectors)


def build_token_states(training_texts: list[str], all_texts: list[str]) -> Iterator[tuple[str, dict[str, np.ndarray]]]:
    """Yield the encoder's states for `all_texts`: alone, and concatenated with in-domain vectors of the same tokens."""
    encodings = load_default_encoders().first_encoder.encode_texts([normalize_text(text) for text in all_texts])
    states_by_text = {text: encoding.states for text, encoding in zip(all_texts, encodings, strict=True)}
    yield "encoder states", states_by_text

    tokenizer = load_pretrained_model(compute_export_name(Settings().encoders[0])).get_tokenizer(MAX_TOKENS)
    token_ids = {text: tokenizer.encode(normalize_text(text)).ids for text in all_texts}
    vocabulary = list(count_document_frequencies(token_ids.values()))
    row_by_token = {token_id: row for row, token_id in enumerate(vocabulary)}
    corpus = [token_ids[text] for text in training_texts]
    vectors = compute_in_domain_vectors(vocabulary, corpus, IN_DOMAIN_TOKEN_VECTOR_WIDTH)
    vectors = (vectors * IN_DOMAIN_TOKEN_VECTOR_WIDTH**0.5).astype(np.float16)
    concatenated_states = {
        text: np.hstack([states, vectors[[row_by_token[token_id] for token_id in token_ids[text]]]])
        for text, states in states_by_text.items()
    }
    yield "encoder states and in-domain vectors", concatenated_states


def compare_on_pairs(
    title: str, training_pairs: list[QuestionPair], test_pairs: list[QuestionPair], widths: Sequence[int]
) -> None:
    random.Random(0).shuffle(training_pairs)
    training_texts = list(dict.fromkeys(list_texts(training_pairs)))
    all_texts = list(dict.fromkeys(list_texts(training_pairs + test_pairs)))
    scores = {
        "duplicate fraction": sum(pair.is_duplicate for pair in test_pairs) / len(test_pairs),
        "SVM": evaluate_svm(training_pairs, test_pairs),
    }
    for name, embedding in build_embeddings(training_texts, all_texts, widths):
        scores[f"CNN, {name}"] = evaluate_cnn(training_pairs, test_pairs, WordVectorInput(embedding))
    for name, states_by_text in build_token_states(training_texts, all_texts):
        scores[f"CNN, {name}"] = evaluate_cnn(training_pairs, test_pairs, TokenStateInput(states_by_text))
    summary = "; ".join(f"{name} {score:.1%}" for name, score in scores.items())
    print(f"{title}, {len(training_pairs)} training and {len(test_pairs)} test pairs: {summary}", flush=True)


def compare_on_faq(case_directory: Path) -> None:
    """Train the CNN on the entries' phrasings, since an FAQ has no labelled pairs, and select entries by its cosine."""
    case = Case.load(case_directory)
    entries = read_entries(Workspace(case_directory, Settings()))
    phrasings = [text for entry in entries for text in entry.phrasings]
    entry_texts = [entry.title_and_answer for entry in entries]
    negative_texts = [text for code in LANGUAGES for text in load_language_file(code, "messages")["other"][::2]]
    training_texts = phrasings + entry_texts
    all_texts = list(dict.fromkeys([*training_texts, *negative_texts, *case.questions]))
    phrasing_starts = np.cumsum([0, *(len(entry.phrasings) for entry in entries)])
    titles = [normalize_text(entry.phrasings[0]) for entry in entries]
    title_vectors = load_default_encoders().first_encoder.compute_vectors(titles)
    inputs = {
        name: {text: 2 * embedding([tokenize_cached(text)[:MAX_TOKENS]])[0][0].detach().numpy() for text in all_texts}
        for name, embedding in build_embeddings(training_texts, all_texts, [200])
    }
    inputs.update(build_token_states(training_texts, all_texts))

    accuracies = {}
    for name, states_by_text in inputs.items():
        phrasing_states, entry_states, negative_states, question_states = (
            [states_by_text[text] for text in texts]
            for texts in (phrasings, entry_texts, negative_texts, case.questions)
        )
        network = train_on_entries(
            phrasing_states, entry_states, negative_states, phrasing_starts=phrasing_starts, title_vectors=title_vectors
        )
        with torch.no_grad():
            question_vectors = embed_sequences(network, question_states).numpy()
            cosines = question_vectors @ embed_sequences(network, phrasing_states).numpy().T
        top_entries = np.maximum.reduceat(cosines, phrasing_starts[:-1], axis=1).argmax(axis=1)
        accuracies[f"CNN, {name}"] = case.compute_accuracy(entries[index].answer for index in top_entries)
    print(f"{case_directory.name}, top1:", accuracies)


def main() -> None:
    arguments = create_parser(__doc__, data=DATA_HELP, case="directory of an FAQ case").parse_args()

    def load_pairs(name: str) -> list[QuestionPair]:
        rows = read_data_rows(arguments.data, f"pairs/{name}*")
        return [QuestionPair(row["a"], row["b"], bool(row["same"])) for row in rows]

    compare_on_pairs("AskUbuntu", load_pairs("askubuntu-en-train"), load_pairs("askubuntu-en-test"), [50, 100, 200])
    compare_on_pairs("AskUbuntu, no shared question", *split_without_leakage(load_pairs("askubuntu")), [50, 100, 200])
    compare_on_pairs("ParaPhraser", load_pairs("paraphraser-ru-train"), load_pairs("paraphraser-ru-test"), [200])
    compare_on_pairs("NSURL, no shared question", *split_without_leakage(load_pairs("nsurl")), [200])
    compare_on_faq(arguments.case)


if __name__ == "__main__":
    main()
