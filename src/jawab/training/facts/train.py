"""Training the analyzer, retriever and generator for one store."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional as F
from torch.nn.utils.rnn import pad_sequence

from jawab.answering.facts import sentences
from jawab.answering.facts.kb.schema import PredicateClass
from jawab.answering.facts.network import END, KB_WORDS, VALUE_TYPES, Says, likeness, situation
from jawab.answering.facts.overlap import Overlap
from jawab.answering.facts.patterns import (
    Lesson,
    Pair,
    asking_words,
    detour_words,
    lessons,
    meaning,
    spellings,
    verbs,
    with_unheld,
)
from jawab.core.files import write_json
from jawab.core.languages import load_language_file
from jawab.nlp.encoders import Encoders
from jawab.nlp.inference import save_arrays
from jawab.nlp.ngrams import NgramVectorizer
from jawab.nlp.normalization import fold_text, normalize_text
from jawab.training.export.onnx_file import export_onnx
from jawab.training.networks.fact_gru import FactConfig, FactGRU
from jawab.training.networks.fit import create_seeded_rng, pad_sequences, train_network

EPOCH_COUNT = 8
BATCH_SIZE = 64
MIN_STEPS = 700
IGNORE_INDEX = -100
EFFECTIVE_NEGATIVE_COUNT = 40
"""The total loss weight of the wrong predicates for the similarity logit, since no subject has all predicates."""
WORDING_EXAMPLE_REPEAT_COUNT = 4
"""Additional copies per epoch of each question whose wording determines the answer's wording."""


def train_facts(
    held: list[PredicateClass], languages: list[str], pairs: list[Pair], encoders: Encoders, output_directory: Path
) -> None:
    rng = create_seeded_rng()
    encoders = encoders.first_encoder
    paired = {pair.sense for pair in pairs}
    senses = with_unheld([replace(s, common=s.common or n in paired) for n, s in enumerate(held)], languages)
    taught = [number for number, sense in enumerate(senses) if sense.common]
    columns = {number: column for column, number in enumerate(taught)}
    training_examples = lessons(senses, len(held), languages, pairs)
    says = [
        {code: load_language_file(code, "relations")[name]["say"] for code in languages} if name else {}
        for name in (meaning(s.labels) for s in held)
    ]
    training_examples += [
        lesson for lesson in training_examples if _determines_wording(lesson, says)
    ] * WORDING_EXAMPLE_REPEAT_COUNT
    own = sorted({(pair.sense, pair.language, pair.sentence, pair.conditions) for pair in pairs if pair.sentence})
    written = [text for say in says for texts in say.values() for text in texts.values()] + [pair[2] for pair in own]
    words = [*KB_WORDS, END, *sorted({token for text in written for token in sentences.tokens(text)} - set(KB_WORDS))]
    numbers = {word: number for number, word in enumerate(words)}

    encodings = encoders.encode_texts(
        [lesson.question for lesson in training_examples], progress_description="Facts: encoding"
    )
    folded = [fold_text(lesson.question) for lesson in training_examples]
    ngrams = NgramVectorizer.fit(folded)
    sparse = [ngrams.vectorize_text(text) for text in folded]
    labels, centre = (
        _encode_labels(senses, taught, encoders),
        np.mean([encoding.vector for encoding in encodings], axis=0),
    )
    types = np.array([[sense.value_type == kind for kind in VALUE_TYPES] for sense in senses], np.float32)
    overlap, taught_labels = Overlap([[text for text, _ in senses[n].labels] for n in taught]), labels[taught]
    alike = np.stack(
        [likeness(overlap.shares(q), taught_labels, e.vector, centre) for q, e in zip(folded, encodings, strict=True)]
    )

    config = FactConfig(
        width=encodings[0].states.shape[1],
        sentence_width=len(centre),
        ngram_count=len(ngrams.vocabulary),
        common_word_count=len(words) - len(KB_WORDS),
        kb_word_count=len(KB_WORDS),
        agreement_feature_count=len(situation("", set())),
        value_type_count=len(VALUE_TYPES),
        similarity_feature_count=alike.shape[-1],
    )
    network = FactGRU(config, torch.from_numpy(np.hstack([0.7 * taught_labels, 0.3 * types[taught]])))
    taught_types = torch.from_numpy(types[taught])

    def build_analyzer_inputs(batch: list[int]) -> dict[str, torch.Tensor]:
        return {
            "states": pad_sequences([encodings[n].states for n in batch])[0],
            "sentence": torch.from_numpy(np.stack([encodings[n].vector for n in batch])),
            "ngrams": pad_sequence([torch.from_numpy(sparse[n].columns).long() for n in batch], batch_first=True),
            "tfidf": pad_sequence([torch.from_numpy(sparse[n].values) for n in batch], batch_first=True),
        }

    def compute_loss(batch: list[int]) -> torch.Tensor:
        question, memory, state = network.analyzer(**build_analyzer_inputs(batch))
        predicates = network.compute_predicate_embeddings()
        met, described = network.retriever(question, predicates, taught_types, torch.from_numpy(alike[batch]))
        answers = torch.zeros_like(met)
        for row, n in enumerate(batch):
            answers[row, [columns[sense] for sense in training_examples[n].senses]] = 1
        weights = answers + (1 - answers) * min(1, EFFECTIVE_NEGATIVE_COUNT / len(taught))
        total = F.binary_cross_entropy_with_logits(met, answers, reduction="sum")
        total = total + F.binary_cross_entropy_with_logits(described, answers, weights, reduction="sum")

        examples = [
            (row, *example)
            for row, n in enumerate(batch)
            if (example := _sample_generator_example(training_examples[n], says, rng))
        ]
        if examples:
            rows, chosen, situations, texts = map(list, zip(*examples, strict=True))
            targets = [torch.tensor([numbers[token] for token in (*sentences.tokens(text), END)]) for text in texts]
            facts, given = predicates[[columns[sense] for sense in chosen]], torch.from_numpy(np.stack(situations))
            previous, state, memory = torch.full([len(rows)], numbers[END]), state[rows], memory[rows]
            for target in pad_sequence(targets, padding_value=IGNORE_INDEX):
                scores, state = network.generator(previous, state, memory, facts, given)
                total = total + 0.5 * F.nll_loss(scores, target, ignore_index=IGNORE_INDEX, reduction="sum")
                previous = target.clamp(min=0)
        return total / BATCH_SIZE

    batches = generate_equal_length_batches([len(encoding.states) for encoding in encodings], rng)
    train_network(
        network,
        batches,
        compute_loss,
        step_count=max(MIN_STEPS, EPOCH_COUNT * len(training_examples) // BATCH_SIZE),
        learning_rate=6e-3,
        progress_description="Facts: training",
    )

    ngrams.save(output_directory)
    predicates = np.zeros((len(senses), config.hidden_size), np.float32)
    predicates[taught] = network.compute_predicate_embeddings().detach().numpy()
    by_sense = {"predicates": predicates, "labels": labels, "types": types}
    save_arrays(
        output_directory, {name: np.pad(rows[: len(held)], [(0, 1), (0, 0)]) for name, rows in by_sense.items()}
    )
    save_arrays(output_directory, {"rivals": predicates[taught], "centre": centre})
    stored = {
        "words": words,
        "says": says,
        "own": own,
        "detours": detour_words(training_examples),
        "verbs": verbs(training_examples),
    }
    stored |= {"spellings": spellings(training_examples), "asking": asking_words(training_examples, len(held))}
    write_json(output_directory / "words.json", stored)
    _export_networks(network, build_analyzer_inputs([0]), config, output_directory)


def _determines_wording(lesson: Lesson, says: Says) -> bool:
    keys = {key for sense in lesson.senses if sense < len(says) for key in says[sense].get(lesson.language, ())}
    return bool(lesson.pair) or any(lesson.gender in key.split() for key in keys)


def _sample_generator_example(
    lesson: Lesson, says: Says, rng: np.random.Generator
) -> tuple[int, np.ndarray, str] | None:
    """Sample a predicate class that answers `lesson`, and agreement features. Return both with their sentence."""
    if lesson.pair and lesson.pair.sentence and rng.random() < 0.8:
        holds = set(lesson.pair.conditions) - (sentences.GENDERS if rng.random() < 0.3 else set())
        return lesson.pair.sense, situation(lesson.language, holds), lesson.pair.sentence
    senses = [sense for sense in sorted(lesson.senses) if sense < len(says) and lesson.language in says[sense]]
    if not senses:
        return None
    sense = senses[rng.integers(len(senses))]
    gender = (None, None, "m", "f")[rng.integers(4)]
    values, precision = ((1, None), (1, None), (1, "day"), (1, "year"), (2, None), (3, None))[rng.integers(6)]
    holds = set(sentences.conditions(gender=gender, values=values, precision=precision))
    if lesson.pair and holds - sentences.GENDERS == set(lesson.pair.conditions) - sentences.GENDERS and not gender:
        return None
    agreed = holds | {lesson.gender} if lesson.gender and not gender else holds
    return sense, situation(lesson.language, holds), sentences.fitting(says[sense][lesson.language], agreed)


def _encode_labels(senses: list[PredicateClass], taught: list[int], encoders: Encoders) -> np.ndarray:
    """Return the mean label vector of each of `senses`, centered and normalized."""
    texts = [[normalize_text(text) for text, _ in sense.labels[:4]] for sense in senses]
    encoded = iter(encoders.encode_texts([text for labels in texts for text in labels]))
    vectors = np.array([np.mean([next(encoded).vector for _ in labels], axis=0) for labels in texts])
    vectors -= vectors[taught].mean(axis=0)
    return (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).astype(np.float32)


def generate_equal_length_batches(lengths: list[int], rng: np.random.Generator) -> Iterator[list[int]]:
    groups = [np.flatnonzero(np.array(lengths) == length) for length in sorted(set(lengths))]
    while True:
        batches = [b for group in groups for b in np.array_split(rng.permutation(group), -(-len(group) // BATCH_SIZE))]
        for index in rng.permutation(len(batches)):
            yield batches[index].tolist()


def _export_networks(
    network: FactGRU, analyzer_inputs: dict[str, torch.Tensor], config: FactConfig, output_directory: Path
) -> None:
    with torch.no_grad():
        question, memory, state = network.analyzer(**analyzer_inputs)
    export_onnx(
        network.analyzer,
        output_directory / "analyzer.onnx",
        example_inputs=analyzer_inputs,
        output_names=["question", "memory", "state"],
        dynamic_axes={"states": [1], "ngrams": [1], "tfidf": [1], "memory": [1]},
    )
    predicates = torch.zeros(2, config.hidden_size)
    export_onnx(
        network.retriever,
        output_directory / "retriever.onnx",
        example_inputs={
            "question": question,
            "predicates": predicates,
            "types": torch.zeros(2, config.value_type_count),
            "likeness": torch.zeros(1, 2, config.similarity_feature_count),
        },
        output_names=["met", "described"],
        dynamic_axes={"predicates": [0], "types": [0], "likeness": [1], "met": [1], "described": [1]},
    )
    export_onnx(
        network.generator,
        output_directory / "generator.onnx",
        example_inputs={
            "previous": torch.tensor([0]),
            "state": state,
            "memory": memory,
            "predicate": predicates[:1],
            "situation": torch.zeros(1, config.agreement_feature_count),
        },
        output_names=["scores", "next_state"],
        dynamic_axes={"memory": [1]},
    )
