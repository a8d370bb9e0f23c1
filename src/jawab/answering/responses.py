"""The response templates and rule intents of the workspace's bot/ directory, as Rasa read them at the last training."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from jawab.core.files import read_json, write_json
from jawab.core.reply import Citation

REQUIRED_RESPONSE_NAMES = (
    *("greet", "goodbye", "thanks", "acknowledge", "about", "vague", "handoff"),
    *("calling", "after_hours", "nobody_came", "agent_joined", "agent_left"),
    *("unknown", "suggestions", "which", "other_language", "intent"),
    *("too_long", "too_fast", "failure", "stale", "media"),
    *("source_faq", "source_wikipedia", "source_sample", "source_page", "source_store", "source_document", "page"),
)
"""Each name is `utter_<name>` in bot/responses.yml. The built-in file supplies those that a workspace lacks."""


@dataclass(frozen=True)
class Responses:
    templates: dict[str, dict[str, str]]
    """The templates, by response name and then by language."""
    rule_intents: list[str]
    """The intents that a Rasa rule or story handles."""

    def render_response(self, name: str, language: str, **values: object) -> str:
        """Substitute `values` for the template's `{placeholders}`. A placeholder without a value is left unchanged."""
        return re.sub(r"\{(\w+)\}", lambda match: str(values.get(match[1], match[0])), self.templates[name][language])

    def render_citation(self, citation: Citation, language: str) -> str:
        line = self.render_response(f"source_{citation.kind}", language, title=citation.title)
        if citation.page:
            line += f", {self.render_response('page', language, number=citation.page)}"
        return f"{line} {citation.url}" if citation.url else line

    def save(self, directory: Path) -> None:
        write_json(directory / "responses.json", {"texts": self.templates, "ruled": self.rule_intents})

    @classmethod
    def load(cls, directory: Path) -> Self:
        stored = read_json(directory / "responses.json")
        return cls(stored["texts"], stored["ruled"])
