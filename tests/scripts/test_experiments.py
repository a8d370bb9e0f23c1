"""The experiments' data splits, baselines and word-level networks, on tiny inputs."""

from itertools import combinations

import numpy as np

from experiments import paper_duplicates, paper_generator, paper_routing
from experiments.paper_duplicates import QuestionPair
from experiments.word_vectors import compute_in_domain_vectors


def test_in_domain_vectors_are_similar_for_words_with_the_same_contexts():
    texts = [["pay", "card"], ["pay", "cash"], ["reset", "router"], ["reset", "modem"]]
    vocabulary = ["card", "cash", "router", "modem", "pay", "reset"]
    card, cash, router, *_ = compute_in_domain_vectors(vocabulary, texts, width=4)
    assert card @ cash > 0.99
    assert abs(card @ router) < 0.01


def test_text_cnn_learns_two_classes():
    texts = ["my card was charged twice", "the mortgage rate went up"]
    predictions = paper_routing.predict_with_text_cnn(texts * 19, np.array([0, 1] * 19), texts, epochs=10, l2_penalty=0)
    assert predictions.tolist() == [0, 1]


def test_split_is_balanced_and_shares_no_question():
    pairs = [QuestionPair(f"question {index}", f"rewording {index}", True) for index in range(60)]
    pairs += [
        QuestionPair(f"question {first}", f"question {second}", False) for first, second in combinations(range(60), 2)
    ]
    training_pairs, test_pairs = paper_duplicates.split_without_leakage(pairs)
    assert set(paper_duplicates.list_texts(training_pairs)).isdisjoint(paper_duplicates.list_texts(test_pairs))
    for split in (training_pairs, test_pairs):
        assert 2 * sum(pair.is_duplicate for pair in split) == len(split) > 0


def test_svm_separates_identical_from_unrelated_questions():
    first, second = "how do I reset my router", "where is the nearest shop"
    pairs = [QuestionPair(first, first, True), QuestionPair(first, second, False)]
    assert paper_duplicates.evaluate_svm(pairs * 3, pairs) == 1


def test_retrieval_baseline_returns_the_values_of_the_best_fact():
    facts = [
        paper_generator.Fact("Egypt capital Cairo", "", ["Cairo"]),
        paper_generator.Fact("Japan currency yen", "", ["yen"]),
    ]
    assert paper_generator.retrieve_answers(facts, ["currency of Japan", "capital of Egypt"]) == ["yen", "Cairo"]
