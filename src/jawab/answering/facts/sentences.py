"""Which sentence states a fact grammatically."""

import re
from collections.abc import Mapping, Set

CONDITIONS = ("m", "f", "two", "many", "day", "year")
"""The subject's gender; exactly two values, or more than one; one whole date, or one year in plain digits."""
GENDERS = frozenset(CONDITIONS[:2])


def conditions(*, gender: str | None, values: int, precision: str | None) -> frozenset[str]:
    return frozenset(filter(None, [gender, "two" if values == 2 else None, "many" if values > 1 else precision]))


def fitting(say: Mapping[str, str], holds: Set[str]) -> str:
    """The most particular of those whose conditions hold. Several values need a sentence made for several."""
    needs = {key: set(key.split()) - {"any"} for key in say}
    keys = [key for key in say if needs[key] <= holds and ("many" not in holds or needs[key] & {"two", "many"})]
    return say[max(keys, key=lambda key: (len(needs[key]), "two" in needs[key], bool(needs[key] & GENDERS)))]


def tokens(sentence: str) -> list[str]:
    """Common words and slots for KB words. Each keeps the space before it, so joining them gives the sentence."""
    return re.findall(r" ?(?:\{[sv]\}|[^\s{.,،:]+|\S)", sentence)


def fill(sentence: str, slots: Mapping[str, str]) -> str:
    """In one pass, so that a stored text is never taken for a slot."""
    if slots["v"].endswith("."):
        sentence = sentence.replace("{v}.", "{v}")
    return re.sub(r"\{([spv])\}", lambda slot: slots[slot[1]], sentence)
