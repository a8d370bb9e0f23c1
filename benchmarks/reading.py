"""Compare Jawab's reader with a DistilBERT reader in exact match, F1 and time, given each question's own passage."""

import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
import transformers

from jawab.answering.documents.reader import CROSS_ENCODER, Reader
from jawab.training.export.fetch import ensure_model_exported
from model_training.command_line import create_parser
from model_training.metrics import compute_word_f1
from model_training.squad import ReadingExample, read_squad

PEER_MODEL_NAME = "distilbert/distilbert-base-cased-distilled-squad"
PEER_MAX_SPAN_TOKENS = 30

type SpanPredictor = Callable[[str, str], str]
"""Maps a question and a passage to the answer."""


def load_jawab_reader() -> SpanPredictor:
    ensure_model_exported(CROSS_ENCODER, is_cross_encoder=True)
    reader = Reader()

    return lambda question, passage: reader.read_passage(question, passage).span


def load_peer_reader() -> SpanPredictor:
    tokenizer = transformers.AutoTokenizer.from_pretrained(PEER_MODEL_NAME)
    model = transformers.AutoModelForQuestionAnswering.from_pretrained(PEER_MODEL_NAME)

    @torch.no_grad()
    def predict_span(question: str, passage: str) -> str:
        tokens = tokenizer(question, passage, truncation=True, return_tensors="pt", return_token_type_ids=False)
        output = model(**tokens)
        passage_mask = torch.tensor([sequence_id == 1 for sequence_id in tokens.sequence_ids()])
        start_probabilities, end_probabilities = (
            logits[0].masked_fill(~passage_mask, -1e4).softmax(0) for logits in (output.start_logits, output.end_logits)
        )
        span_probabilities = torch.outer(start_probabilities, end_probabilities).triu().tril(PEER_MAX_SPAN_TOKENS)
        first_token, last_token = divmod(int(span_probabilities.argmax()), len(end_probabilities))
        return passage[tokens.token_to_chars(first_token).start : tokens.token_to_chars(last_token).end]

    return predict_span


def evaluate_reader(predict_span: SpanPredictor, examples: list[ReadingExample]) -> str:
    start_time = time.perf_counter()
    predictions = [predict_span(example.question, example.passage) for example in examples]
    mean_ms = 1000 * (time.perf_counter() - start_time) / len(examples)
    f1_scores = np.array(
        [
            max(compute_word_f1(prediction, answer) for answer in example.answer_texts)
            for prediction, example in zip(predictions, examples, strict=True)
        ]
    )
    exact_match = np.mean(f1_scores == 1)
    return f"{len(examples)} questions, exact match {exact_match:.1%}, F1 {f1_scores.mean():.1%}, {mean_ms:.0f} ms"


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("files", nargs="+", type=Path, help='SQuAD files; DistilBERT reads those named "*-en-*"')
    parser.add_argument("--every", type=int, default=1, metavar="N", help="use every Nth question")
    arguments = parser.parse_args()
    jawab_reader = load_jawab_reader()
    torch.set_num_threads(1)  # Jawab's reader uses one thread for a passage
    peer_reader = load_peer_reader()
    for path in arguments.files:
        examples = read_squad(path)[:: arguments.every]
        print(f"{path.name} Jawab: {evaluate_reader(jawab_reader, examples)}", flush=True)
        if "-en-" in path.name:  # the peer supports English only
            print(f"{path.name} DistilBERT: {evaluate_reader(peer_reader, examples)}", flush=True)


if __name__ == "__main__":
    main()
