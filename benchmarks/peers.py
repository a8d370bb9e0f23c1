"""Compare the accuracy of Jawab and three peers on an intent, FAQ or article case.

Each peer vectorizes texts: with TF-IDF, or with one of the two default encoders as sentence-transformers runs it. For
intents, a linear SVM is fitted on the vectors. Otherwise an entry is ranked by its nearest phrasing, and a file by its
nearest passage, with that cosine as confidence. The passages are Jawab's, each after its title and heading.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics.pairwise import cosine_similarity
from sklearn.pipeline import make_union
from sklearn.svm import LinearSVC

from benchmarks.cases import CASE_HELP, WORKSPACE_HELP, Case
from jawab import Assistant
from jawab.answering.documents.index import SearchScope
from jawab.core.settings import Settings
from jawab.ingestion.tables.intents import read_intent_examples
from jawab.nlp.pretrained import PINNED_REVISIONS
from model_training.command_line import create_parser

TFIDF_PEER = "TF-IDF"
MODEL_BY_PEER = {Path(model_name).name: model_name for model_name in Settings().encoders}
PEERS = [TFIDF_PEER, *MODEL_BY_PEER]

type LabelledText = tuple[str, str]
"""A text, and the intent, answer or file that it belongs to."""


def list_intent_examples(assistant: Assistant) -> list[LabelledText]:
    return [(example.text, example.intent) for example in read_intent_examples(assistant.workspace)]


def list_phrasings(assistant: Assistant) -> list[LabelledText]:
    return [(text, entry.answer) for entry in assistant.entries for text in entry.phrasings]


def list_passages(assistant: Assistant) -> list[LabelledText]:
    """Return the passages that a customer's message is matched with."""
    if assistant.documents is None:
        return []
    index = assistant.documents.index
    is_hidden = index.get_hidden_mask(SearchScope())[index.search_index.passage_items]
    passages = {row: index.get_passage(row) for row in np.flatnonzero(~is_hidden).tolist()}
    return [(passage.context + passage.text, index.get_file(row).name) for row, passage in passages.items()]


TEXT_LISTER_BY_TASK = {"intent": list_intent_examples, "faq": list_phrasings, "article": list_passages}


def vectorize_texts(peer: str, training_texts: list[str], test_texts: list[str]) -> tuple[Any, Any]:
    """Return the dense or sparse matrices of `peer` for `training_texts` and `test_texts`."""
    if peer == TFIDF_PEER:
        tfidf = make_union(
            TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True),
            TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True),
        )
        return tfidf.fit_transform(training_texts), tfidf.transform(test_texts)

    from sentence_transformers import SentenceTransformer  # takes several seconds to import

    model_name = MODEL_BY_PEER[peer]
    model = SentenceTransformer(
        model_name, revision=PINNED_REVISIONS.get(model_name), device="cpu", model_kwargs={"dtype": "float32"}
    )
    return model.encode(training_texts, normalize_embeddings=True), model.encode(test_texts, normalize_embeddings=True)


def evaluate_jawab(case: Case, assistant: Assistant) -> dict[str, float]:
    replies = [assistant.ask(question) for question in case.questions]
    if case.task == "intent":
        return {"accuracy": case.compute_accuracy(reply.intent for reply in replies)}
    return case.compute_reply_metrics(replies)


def evaluate_peer(case: Case, peer: str, labelled_texts: Iterable[LabelledText]) -> dict[str, float]:
    texts, labels = zip(*labelled_texts, strict=True)
    text_vectors, question_vectors = vectorize_texts(peer, list(texts), case.questions)
    if case.task == "intent":
        model = LinearSVC(tol=0.01, random_state=0).fit(text_vectors, labels)
        return {"accuracy": case.compute_accuracy(model.predict(question_vectors))}
    cosines = cosine_similarity(question_vectors, text_vectors)
    rankings = [list(dict.fromkeys(labels[index] for index in np.argsort(-row)))[:3] for row in cosines]
    return case.compute_ranking_metrics(rankings, cosines.max(axis=1).tolist())


def main() -> None:
    parser = create_parser(__doc__, case=CASE_HELP, workspace=WORKSPACE_HELP)
    parser.add_argument("--no-jawab", action="store_true", help="skip Jawab's own run")
    parser.add_argument(
        "--peers",
        nargs="*",
        choices=PEERS,
        default=PEERS,
        metavar="PEER",
        help="the peers to run, or none if no name follows: %(choices)s (default: all)",
    )
    arguments = parser.parse_args()
    case = Case.load(arguments.case)
    if case.task not in TEXT_LISTER_BY_TASK:
        parser.error(f'the task of {arguments.case} is "{case.task}", not one of {", ".join(TEXT_LISTER_BY_TASK)}')
    assistant = Assistant(arguments.workspace)
    if not (labelled_texts := TEXT_LISTER_BY_TASK[case.task](assistant)):
        parser.error(f'{arguments.workspace} has no content for the task "{case.task}". Train it on the case\'s data/.')
    if not arguments.no_jawab:
        print(arguments.case.name, "Jawab", evaluate_jawab(case, assistant), flush=True)
    for peer in arguments.peers:
        print(arguments.case.name, peer, evaluate_peer(case, peer, labelled_texts), flush=True)


if __name__ == "__main__":
    main()
