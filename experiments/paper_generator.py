"""Reproduce Ahmed et al.'s comparison: a generator without a knowledge base, retrieval alone, and the full model.

The top answer is correct if it contains a value of the expected fact.
"""

import warnings
from typing import NamedTuple

import numpy as np
import torch
from sklearn.feature_extraction.text import TfidfVectorizer
from torch import nn
from torch.nn import functional as F
from torch.nn.utils.rnn import pad_sequence

from benchmarks.cases import CASE_HELP, WORKSPACE_HELP, Case
from experiments.word_vectors import count_document_frequencies
from jawab import Assistant
from jawab.answering.facts.kb.store import FactStore
from jawab.answering.facts.patterns import relations_of
from jawab.core.languages import LANGUAGES, load_language_file
from jawab.nlp.ngrams import NgramVectorizer
from jawab.nlp.normalization import contains_phrase, fold_text, normalize_text, split_folded_words
from jawab.nlp.terms import list_terms
from jawab.training.facts.train import IGNORE_INDEX, generate_equal_length_batches
from jawab.training.networks.fact_gru import Analyzer, FactConfig, Generator
from jawab.training.networks.fit import create_seeded_rng, pad_sequences, train_network
from model_training.command_line import create_parser
from model_training.default_encoders import load_default_encoders

EPOCHS = 5
BATCH_SIZE = 64
LEARNING_RATE = 6e-3
MAX_ANSWER_WORDS = 6
MEMORIZATION_SAMPLE_SIZE = 1000
END_WORD = ""
END_WORD_ID = 0
"""Also the decoder's first input."""


class Fact(NamedTuple):
    document: str
    """The subject's name, the predicate's label and the values."""
    question: str
    values: list[str]


def load_facts(store: FactStore, language: str) -> dict[tuple[str, str], Fact]:
    """Return all facts by subject and predicate IRI, each with one question from the built-in patterns."""
    rng = create_seeded_rng()
    relations = load_language_file(language, "relations")
    facts = {}
    subjects = {str(subject) for (subject,) in store.triples.scan_rows(["s"], "SELECT DISTINCT ?s { ?s ?p ?o }")}
    for subject in sorted(subjects):
        name = store.get_subject(subject, language=language).name
        for predicate in store.get_predicates(subject):
            label = predicate.get_label(language)
            templates = [
                template for key in relations_of(predicate.labels) for template in relations[key].get("ask", ())
            ]
            template = rng.choice(templates or LANGUAGES[language].question_templates["any"])
            question = template.replace("{p}", label).replace("{s}", name)
            if values := [value.text for value in store.get_values(subject, [predicate.iri], language=language)[0]]:
                facts[subject, predicate.iri] = Fact(f"{name} {label} {' '.join(values)}", question, values)
    return facts


def retrieve_answers(facts: list[Fact], questions: list[str]) -> list[str]:
    """Return the values of each question's top fact by TF-IDF. Each fact is a document, as in the paper."""
    vectorizer = TfidfVectorizer(analyzer=list_terms, sublinear_tf=True)
    documents = vectorizer.fit_transform([fact.document for fact in facts])
    top_indexes = np.asarray((vectorizer.transform(questions) @ documents.T).argmax(axis=1)).ravel()
    return [" ".join(facts[index].values) for index in top_indexes]


def generate_answers(facts: list[Fact], questions: list[str]) -> list[str]:
    """Answer with Jawab's analyzer and decoder, without KB words: they memorize each value from one question."""
    texts = [normalize_text(text) for text in [*(fact.question for fact in facts), *questions]]
    encodings = load_default_encoders().first_encoder.encode_texts(texts, progress_description="Encoding")
    ngrams = NgramVectorizer.fit([fold_text(text) for text in texts[: len(facts)]])
    ngram_vectors = [ngrams.vectorize_text(fold_text(text)) for text in texts]
    answers = [split_folded_words(fact.values[0])[:MAX_ANSWER_WORDS] for fact in facts]
    vocabulary = [END_WORD, *count_document_frequencies(answers)]
    word_ids = {word: word_id for word_id, word in enumerate(vocabulary)}
    state_width = encodings[0].states.shape[1]
    config = FactConfig(
        width=state_width,
        sentence_width=state_width,
        ngram_count=len(ngrams.vocabulary),
        common_word_count=len(vocabulary),
        kb_word_count=0,
        agreement_feature_count=1,
        value_type_count=0,
        similarity_feature_count=0,
        dropout=0.1,
    )
    warnings.filterwarnings("ignore", "Initializing zero-element")  # the output layer for KB words is empty
    rng = create_seeded_rng()
    analyzer = Analyzer(config)
    generator = Generator(config)

    def analyze_questions(batch: list[int]) -> tuple[torch.Tensor, tuple[torch.Tensor, ...]]:
        """Return the decoder's initial state and its context, in which the question vector replaces the predicate."""
        question_vectors, memory, state = analyzer(
            pad_sequences([encodings[index].states for index in batch])[0],
            torch.from_numpy(np.stack([encodings[index].vector for index in batch])),
            pad_sequence([torch.from_numpy(ngram_vectors[index].columns).long() for index in batch], batch_first=True),
            pad_sequence([torch.from_numpy(ngram_vectors[index].values) for index in batch], batch_first=True),
        )
        return state, (memory, question_vectors, torch.zeros(len(batch), 1))

    def compute_loss(batch: list[int]) -> torch.Tensor:
        state, context = analyze_questions(batch)
        previous_ids = torch.full((len(batch),), END_WORD_ID)
        total_loss = torch.zeros(())
        targets = [torch.tensor([word_ids[word] for word in [*answers[index], END_WORD]]) for index in batch]
        for target_ids in pad_sequence(targets, padding_value=IGNORE_INDEX):
            scores, state = generator(previous_ids, state, *context)
            total_loss = total_loss + F.nll_loss(scores, target_ids, ignore_index=IGNORE_INDEX, reduction="sum")
            previous_ids = target_ids.clamp(min=0)
        return total_loss / BATCH_SIZE

    @torch.no_grad()
    def decode_answer(text_index: int) -> list[str]:
        state, context = analyze_questions([text_index])
        word_id = END_WORD_ID
        decoded_words = []
        for _ in range(MAX_ANSWER_WORDS):
            scores, state = generator(torch.tensor([word_id]), state, *context)
            if (word_id := int(scores.argmax())) == END_WORD_ID:
                break
            decoded_words.append(vocabulary[word_id])
        return decoded_words

    batches = generate_equal_length_batches([len(encoding.states) for encoding in encodings[: len(facts)]], rng)
    step_count = EPOCHS * len(facts) // BATCH_SIZE
    modules = nn.ModuleList([analyzer, generator])
    train_network(
        modules,
        batches,
        compute_loss,
        step_count=step_count,
        learning_rate=LEARNING_RATE,
        progress_description="Training",
    )
    sampled_indexes = rng.choice(len(facts), MEMORIZATION_SAMPLE_SIZE).tolist()
    print(f"Training accuracy: {np.mean([decode_answer(index) == answers[index] for index in sampled_indexes]):.1%}")
    return [" ".join(decode_answer(index)) for index in range(len(facts), len(texts))]


def main() -> None:
    arguments = create_parser(__doc__, case=CASE_HELP, workspace=WORKSPACE_HELP).parse_args()
    case = Case.load(arguments.case)
    assistant = Assistant(arguments.workspace)
    store = FactStore.load(assistant.manifest.get_artifact_directories(assistant.workspace.models_directory))
    facts = load_facts(store, assistant.detect_language(" ".join(case.questions[:20])))
    print(f"{len(facts)} facts, counting a list of values as one.")

    def print_accuracy(title: str, answers: list[str]) -> None:
        correct_count = sum(
            any(
                contains_phrase(fold_text(answer), fold_text(value))
                for subject, predicate in expected_facts
                for value in facts[subject, predicate].values
            )
            for answer, expected_facts in zip(answers, case.expected, strict=True)
        )
        print(f"{title}: {case.compute_percentage(correct_count)}%", flush=True)

    replies = [assistant.ask(question) for question in case.questions]
    print_accuracy("Full model", [reply.candidates[0].answer if reply.candidates else "" for reply in replies])
    print_accuracy("Retrieval alone", retrieve_answers(list(facts.values()), case.questions))
    print_accuracy("Generator without a KB", generate_answers(list(facts.values()), case.questions))


if __name__ == "__main__":
    main()
