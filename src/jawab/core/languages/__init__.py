"""One directory per language: orthography and grammar in `__init__.py`, training text and word lists in YAML.

- `messages.yml`: training examples of small talk, of handoff requests and of all other messages.
- `turns.yml`: sentences from support chats, by dialogue act.
- `console.po`: the console's translation catalog, keyed by the English text.
- `markers.yml`: phrases that are matched in all files and messages, regardless of their language.
  - `restricted` marks any content as draft, private or internal. `withdrawn` does so as the status of a row or
    document, and `note` as the type of a chat message. A `marking_filler` can be adjacent to these. A word with an
    `adjective_stem` can also describe a product, as in "Antenna (internal)".
  - `yes` and `no` are boolean cell values, and `*_column` are column headers. `alternate`, `continued` and
    `language_tag` qualify a question or answer header.
  - An `honorific` indicates that a reply addresses a specific person.
  - `chat_placeholder` replaces a deleted message, an edit or an attachment in a WhatsApp export.
  - `secret_*` are cues for a value that is masked. An `assignment` or a `secret_filler` can separate the cue from the
    value, and a `password_state` is never a password. An ordinary word is a password if it follows a `possessive` or
    an assignment, and either ends the clause or precedes a `conjunction`. An expiry date is masked near a `card` word.
- `kinds.yml`: nouns adjacent to an entity name, which give the entity's type or refer to a different entity.
- `pages.yml`: the date, list and infobox conventions of the language's Wikipedia.
- `relations.yml`: question and answer templates for common facts. Each relation has these keys:
  - `labels`: its names. Infobox rows with any of them are merged into one predicate, which uses its `say` templates.
  - `kin`: narrower or broader labels that also answer its questions. They do not use its `say` templates.
  - `ask`: question templates with the subject {s}; `ask_m` and `ask_f` indicate the subject's grammatical gender. An
    ambiguous question is listed under every relation that answers it.
  - `say`: answer templates with the value {v}, keyed by their conditions, which answering/facts/sentences.py lists.
"""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from jawab.core.languages import ar, en, pt, ru
from jawab.core.languages.language import Language

LANGUAGES: dict[str, Language] = {module.LANGUAGE.code: module.LANGUAGE for module in (en, pt, ru, ar)}
SCRIPT_PATTERNS = {
    language.script_letters: re.compile(f"[{language.script_letters}]") for language in LANGUAGES.values()
}


@cache
def load_language_file(language_code: str, file_stem: str) -> dict[str, Any]:
    """Parse languages/`language_code`/`file_stem`.yml. The result is cached, so callers must not modify it."""
    return yaml.load((Path(__file__).parent / language_code / f"{file_stem}.yml").read_bytes(), yaml.CSafeLoader)


def parse_language_tag(tag: str | None) -> str | None:
    """Return the language code of a BCP 47 `tag` such as pt-BR, or None if the language is unsupported."""
    code = re.split("[-_]", (tag or "").lower())[0]
    return code if code in LANGUAGES else None
