"""The router's training set: the workspace's intents and entries, and the built-in messages."""

import random
from collections import Counter, defaultdict

from jawab.answering.router.router import RouterLabel
from jawab.core.entry import Entry
from jawab.core.languages import LANGUAGES, load_language_file
from jawab.ingestion.tables.intents import IntentExample
from jawab.nlp.language_detection import detect_language
from jawab.nlp.normalization import fold_text

MAX_PHRASINGS_PER_DOMAIN = 1500
"""Further phrasings of a domain do not improve the router's accuracy."""
GREETED_EXAMPLES_PER_LANGUAGE = 40
"""The number of examples that are repeated with a leading greeting or trailing thanks."""


def build_router_examples(
    intents: list[IntentExample], entries: list[Entry], fact_questions: list[str]
) -> list[tuple[str, RouterLabel]]:
    rng = random.Random(0)
    domains: dict[str, Counter[str]] = defaultdict(Counter)
    for example in intents:
        domains[example.intent].update(filter(None, [example.domain]))
    labels = {
        name: RouterLabel("intent", name, max(domain_counts, key=domain_counts.__getitem__, default=None))
        for name, domain_counts in domains.items()
    }
    examples = [(example.text, labels[example.intent]) for example in intents]

    phrasings: dict[str | None, list[str]] = defaultdict(list)
    for entry in entries:
        phrasings[entry.domain] += entry.phrasings
    for domain, texts in phrasings.items():
        examples += [
            (text, RouterLabel("faq", None, domain))
            for text in rng.sample(texts, min(len(texts), MAX_PHRASINGS_PER_DOMAIN))
        ]
    examples += [(text, RouterLabel("fact")) for text in fact_questions]

    workspace_texts = {fold_text(text) for text, _ in examples}  # their labels take precedence over the built-in labels
    sample = rng.sample(examples, min(len(examples), 400))
    for code in LANGUAGES:
        messages = load_language_file(code, "messages")
        for name, texts in messages.items():
            label = RouterLabel("other") if name == "other" else RouterLabel("talk", name)
            examples += [(text, label) for text in texts if fold_text(text) not in workspace_texts]

        workspace_examples = [(text, label) for text, label in sample if detect_language(text) == code][
            : GREETED_EXAMPLES_PER_LANGUAGE // 2
        ]
        built_in_examples = [
            (text, RouterLabel("other"))
            for text in rng.sample(messages["other"], GREETED_EXAMPLES_PER_LANGUAGE // 2 - 4)
        ]
        built_in_examples += [(text, RouterLabel("talk", "handoff")) for text in rng.sample(messages["handoff"], 4)]
        for text, label in workspace_examples + built_in_examples:
            greeting, thanks = rng.choice(messages["greet"]), rng.choice(messages["thanks"])
            examples.append((f"{greeting} {text}" if rng.random() < 0.7 else f"{text} {thanks}", label))
    return examples
