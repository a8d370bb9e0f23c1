"""Train the reader head, and write it into the package. The end of each file is held out for fit_confidence."""

from pathlib import Path

from jawab.answering.documents.reader import HEAD_PATH
from model_training.command_line import create_parser
from model_training.reader_training import encode_examples, train_reader
from model_training.squad import READER_TRAINING_FRACTION, read_squad

EPOCH_COUNT = 2


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument(
        "files", nargs="+", type=Path, help="SQuAD's JSON, or .jsonl with passage, question and answers; may be gzipped"
    )
    training_examples = []
    for path in parser.parse_args().files:
        examples = read_squad(path)
        training_examples += examples[: int(READER_TRAINING_FRACTION * len(examples))]
    train_reader(encode_examples(training_examples), HEAD_PATH, epochs=EPOCH_COUNT)


if __name__ == "__main__":
    main()
