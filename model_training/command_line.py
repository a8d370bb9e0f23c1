"""Argument parsing shared by the scripts in model_training/, benchmarks/ and experiments/."""

from argparse import ArgumentParser, RawDescriptionHelpFormatter
from pathlib import Path


def create_parser(description: str | None, **path_arguments: str) -> ArgumentParser:
    """Return a parser with one positional path for each of `path_arguments`, which maps names to help texts."""
    parser = ArgumentParser(description=description, formatter_class=RawDescriptionHelpFormatter)
    for name, help_text in path_arguments.items():
        parser.add_argument(name, type=resolve_path, help=help_text)
    return parser


def resolve_path(text: str) -> Path:
    """Return an absolute path, which stays valid in a subprocess with another working directory."""
    return Path(text).resolve()
