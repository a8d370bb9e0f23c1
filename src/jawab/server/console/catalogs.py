"""Extracting the console's messages, and merging them into each language's console.po.

After adding or rewording a message, run `python -m jawab.server.console.catalogs`. Then translate the entries that it
lists, and delete their `fuzzy` flags.
"""

import ast
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from jawab.core.languages import LANGUAGES
from jawab.core.translation import SOURCE_LANGUAGE, get_catalog_path, read_catalog

PACKAGE_DIRECTORY = Path(__file__).parents[2]
TRANSLATED_LANGUAGES = sorted(set(LANGUAGES) - {SOURCE_LANGUAGE})
DISPLAYED_ERROR_PATHS = (
    "server/console",
    "services/curation",
    "services/dialogue/handoff_service.py",
    "storage/accounts.py",
    "training/pipeline.py",
)
"""Pages display the JawabErrors raised here, so their texts are messages even without `compose_text`."""


def extract_messages() -> Catalog:
    """Return a catalog template with the messages of all Jinja templates and Python modules."""
    template = Catalog()
    paths = [*PACKAGE_DIRECTORY.glob("server/console/templates/*.html"), *PACKAGE_DIRECTORY.rglob("*.py")]
    for path in sorted(paths):
        relative_path = path.relative_to(PACKAGE_DIRECTORY)
        if path.suffix == ".html":
            messages = extract_from_file("jinja2.ext:babel_extract", path, options={"silent": "false"})
        else:
            keywords = {"compose_text": None}
            if any(map(relative_path.is_relative_to, DISPLAYED_ERROR_PATHS)):
                keywords["JawabError"] = None
            # Babel annotates a method as yielding its own output tuples, which differ from those that it consumes.
            messages = extract_from_file(_extract_python_messages, path, keywords)  # type: ignore[arg-type]
        for line_number, message, *_ in messages:
            template.add(message, locations=[(relative_path.as_posix(), line_number)])
    return template


def list_untranslated_messages(catalog: Catalog) -> list[str]:
    return [str(message.id) for message in catalog if message.id and (message.fuzzy or not message.string)]


def update_catalogs() -> None:
    """Add new messages to every catalog and delete unused ones. A reworded message gets a fuzzy translation."""
    template = extract_messages()
    for language in TRANSLATED_LANGUAGES:
        path = get_catalog_path(language)
        catalog = read_catalog(language) if path.exists() else Catalog(language, project="Jawab", fuzzy=False)
        catalog.update(template, update_creation_date=False)
        with path.open("wb") as file:
            write_po(file, catalog, width=0, include_lineno=False, ignore_obsolete=True)
        for message in list_untranslated_messages(catalog):
            print(f"{path.relative_to(PACKAGE_DIRECTORY)}: untranslated: {message}")


def _extract_python_messages(
    fileobj: Any, keywords: Collection[str], comment_tags: Collection[str], options: Any
) -> Iterator[tuple[int, str, str, list[str]]]:
    """Yield the first argument of each call to one of `keywords`, as a Babel extraction method.

    Unlike Babel's own method, it resolves module constants, and rejects an f-string instead of skipping it.
    """
    source = fileobj.read()
    if not any(keyword.encode() in source for keyword in keywords):
        return
    module = ast.parse(source)
    constants = {ast.unparse(node.targets[0]): node.value for node in module.body if isinstance(node, ast.Assign)}
    for call in ast.walk(module):
        if not (isinstance(call, ast.Call) and call.args):
            continue
        if (function_name := ast.unparse(call.func).rpartition(".")[2]) not in keywords:
            continue
        argument = constants.get(ast.unparse(call.args[0]), call.args[0])
        if isinstance(argument, ast.Constant) and isinstance(argument.value, str):
            yield call.lineno, function_name, argument.value, []
        elif function_name == "compose_text" or isinstance(argument, ast.JoinedStr):
            raise ValueError(
                f"{fileobj.name}:{call.lineno}: the message of {function_name} is not a string literal, so it cannot "
                "be translated. Pass a literal template and its values to compose_text."
            )


if __name__ == "__main__":
    update_catalogs()
