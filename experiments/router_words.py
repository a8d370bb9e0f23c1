"""Measure the router's size and accuracy for several values of the `router_words` setting, on an intent case."""

import os
import subprocess

from benchmarks.cases import CASE_HELP, Case
from benchmarks.measurement import MEGABYTE
from benchmarks.servers import JAWAB
from jawab import Assistant
from jawab.answering.retrieval.background import Background
from model_training.command_line import create_parser


def main() -> None:
    parser = create_parser(__doc__, case=CASE_HELP, workspace="workspace with the case's content files")
    parser.add_argument("word_counts", nargs="+", help="values to train the workspace with: numbers, or `none`")
    arguments = parser.parse_args()
    case = Case.load(arguments.case)
    for word_count in arguments.word_counts:
        environment = os.environ | {"JAWAB_ROUTER_WORDS": word_count}
        subprocess.run([JAWAB, "-C", arguments.workspace, "train"], env=environment, check=True)
        assistant = Assistant(arguments.workspace)
        router_directory = assistant.manifest.get_artifact_directories(assistant.workspace.models_directory)["router"]
        router_paths = [path for path in router_directory.iterdir() if path.stem not in Background._fields]
        megabytes = {path.name: path.stat().st_size / MEGABYTE for path in router_paths}
        ngram_megabytes = megabytes["weights.npy"] + megabytes["ngrams.json"]
        accuracy = case.compute_accuracy(assistant.ask(question).intent for question in case.questions)
        print(f"{word_count}: {accuracy}%, {sum(megabytes.values()):.1f} MB, n-gram model {ngram_megabytes:.1f} MB")


if __name__ == "__main__":
    main()
