"""Report lines and error messages that the console renders in the viewer's language."""

import gettext
import io
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from babel.messages import Catalog

SOURCE_LANGUAGE = "en"


class Translatable(NamedTuple):
    """An English `str.format` template with its values. `str()` renders it in English, and JSON stores it as a list."""

    template: str
    """Also its msgid in languages/*/console.po."""
    values: dict[str, Any]

    def __str__(self) -> str:
        return translate_text(self, SOURCE_LANGUAGE)


def compose_text(template: str, /, **values: str | int | Translatable) -> Translatable:
    """Bind `values` to `template`, which must be a literal: a test checks that every catalog translates it."""
    return Translatable(template, values)


def get_catalog_path(language: str) -> Path:
    return Path(__file__).with_name("languages") / language / "console.po"


def read_catalog(language: str) -> Catalog:
    from babel.messages.pofile import read_po  # deferred, since the CLI prints only English

    with get_catalog_path(language).open("rb") as file:
        return read_po(file, abort_invalid=True)


@cache
def load_translations(language: str) -> gettext.NullTranslations:
    """Compile the catalog of `language` in memory. A missing or fuzzy translation falls back to English."""
    if language == SOURCE_LANGUAGE:
        return gettext.NullTranslations()
    from babel.messages.mofile import write_mo

    compiled_catalog = io.BytesIO()
    write_mo(compiled_catalog, read_catalog(language))
    compiled_catalog.seek(0)
    return gettext.GNUTranslations(compiled_catalog)


def translate_text(text: Any, language: str, *, isolate_values: bool = False) -> str:
    """Render `text`, which is a string, a Translatable or its JSON form, in `language`.

    With `isolate_values`, each value is wrapped in Unicode directional isolates, so that a path keeps its order in a
    right-to-left sentence.
    """
    translations = load_translations(language)
    if not isinstance(text, tuple | list):
        message = str(text)
        return translations.gettext(message) if message else ""  # the empty msgid is the catalog's header

    def render_value(value: Any) -> str:
        if isinstance(value, tuple | list):
            return translate_text(value, language, isolate_values=isolate_values)
        return f"\u2068{value}\u2069" if isolate_values else str(value)

    template, values = text
    return translations.gettext(template).format_map({name: render_value(value) for name, value in values.items()})
