"""Running the exported analyzer, retriever and generator."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from jawab.answering.facts import sentences
from jawab.answering.facts.kb.schema import Predicate
from jawab.answering.facts.overlap import Overlap
from jawab.answering.facts.patterns import before_blank, relations_of
from jawab.core.files import read_json
from jawab.core.languages import LANGUAGES
from jawab.nlp.encoders import Encoding
from jawab.nlp.inference import OnnxModel, load_arrays, sigmoid
from jawab.nlp.ngrams import NgramVectorizer
from jawab.nlp.normalization import fold_text
from jawab.nlp.stemming import stem_text, stem_word

KB_WORDS = ("{s}", " {s}", "{v}", " {v}")
"""The generator never sees a value. It writes these slots, which are then filled from the store."""
END = ""
VALUE_TYPES = ("any", "date", "number")
MAX_SENTENCE = 24
MARGIN = 2
"""By how many logits a predicate may trail the best one at no cost."""
QUOTED = 0.9
TITLED = 0.12
"""The least relevance of a predicate whose label is the question, and of one whose table's title holds it."""
DETOUR = 0.2
"""What is left of "date of birth" in "when was the daughter of X born"."""

Says = list[dict[str, dict[str, str]]]
"""For each sense and language, its built-in sentences by their conditions."""


class Analysis(NamedTuple):
    folded: str
    vector: np.ndarray
    question: np.ndarray
    memory: np.ndarray
    state: np.ndarray


def situation(language: str, holds: Set[str]) -> np.ndarray:
    return np.array(
        [*(code == language for code in LANGUAGES), *(c in holds for c in sentences.CONDITIONS)], np.float32
    )


def likeness(shares: np.ndarray, labels: np.ndarray, vector: np.ndarray, centre: np.ndarray) -> np.ndarray:
    """Of a question to each predicate: in words both ways, and in meaning, less what all questions share."""
    asked = vector - centre
    return np.column_stack([shares, labels @ asked / (np.linalg.norm(asked) + 1e-9)]).astype(np.float32)


@dataclass(frozen=True)
class FactNetwork:
    analyzer: OnnxModel
    retriever: OnnxModel
    generator: OnnxModel
    ngrams: NgramVectorizer
    predicates: np.ndarray
    labels: np.ndarray
    types: np.ndarray
    """These three have a row for each sense, and one of zeros at the end."""
    rivals: np.ndarray
    """As `predicates`, for all that it was trained on."""
    centre: np.ndarray
    words: list[str]
    """KB words, then END, then the common words."""
    says: Says
    own: list[tuple[int, str, str, list[str]]]
    """Those from data/qa/: the sense, the language, the sentence and the conditions that it was said under."""
    spellings: dict[str, str]
    asking: list[list[str]]
    """For each sense, the stems of the questions that it was trained on."""
    verbs: dict[str, str]
    """Words that show the gender of the name after them."""
    detours: dict[str, list[int]]
    """Words that lead away from the name after them, each with the senses that it asks for instead."""

    @classmethod
    def load(cls, folder: Path) -> FactNetwork:
        networks = {name: OnnxModel(folder / f"{name}.onnx") for name in ("analyzer", "retriever", "generator")}
        names = ["predicates", "labels", "types", "rivals", "centre"]
        arrays = dict(zip(names, load_arrays(folder, names), strict=True))
        return cls(ngrams=NgramVectorizer.load(folder), **networks | arrays | read_json(folder / "words.json"))

    def analyse(self, question: str, encoding: Encoding) -> Analysis:
        folded = fold_text(question)
        columns, values = self.ngrams.vectorize_text(folded)
        outputs = self.analyzer(
            **encoding.build_network_inputs(),
            sentence=encoding.vector[None],
            ngrams=columns[None].astype(np.int64),
            tfidf=values[None],
        )
        return Analysis(folded, encoding.vector, *outputs)

    def relevance(self, analysis: Analysis, predicates: Sequence[Predicate]) -> np.ndarray:
        """For each, the probability that it answers the question."""
        senses = [-1 if predicate.class_index is None else predicate.class_index for predicate in predicates]
        shares = Overlap([[text for text, _ in p.labels] for p in predicates], [p.context for p in predicates]).shares(
            analysis.folded
        )
        met, described = self.retriever(
            question=analysis.question,
            predicates=self.predicates[senses],
            types=self.types[senses],
            likeness=likeness(shares, self.labels[senses], analysis.vector, self.centre)[None],
        )
        # A predicate loses to one that fits the question far better, whether or not this subject has that one.
        fits = self.predicates[senses] @ analysis.question[0]
        best = met[0] + (self.rivals @ analysis.question[0]).max() - fits
        known = sigmoid(met[0] - 0.5 * np.maximum(0, best - met[0] - MARGIN)) * self.predicates[senses].any(axis=1)
        guessed = sigmoid(described[0] - 0.5 * np.maximum(0, best - np.maximum(0, met[0]) - MARGIN))
        unfamiliar = np.array([bool(p.context) or not relations_of(p.labels) for p in predicates])
        relevance = np.maximum(known, guessed * unfamiliar).astype(float)
        # In a list of countries by population, any column may be the population.
        titled = np.array([bool(p.context) for p in predicates]) & (shares[:, 1] > 0.95)
        relevance = np.where(titled, np.maximum(relevance, TITLED * (1 + sigmoid(described[0]))), relevance)
        if (quoted := unfamiliar & (shares.min(axis=1) > 0.95)).any():  # the question is that label, and nothing else
            relevance = np.where(shares.min(axis=1) > 0.95, np.maximum(relevance, QUOTED * quoted), DETOUR * relevance)
        for word in before_blank(analysis.folded):
            if (asked_for := self.detours.get(stem_word(word))) is not None:
                named = [any(stem_word(word) in stem_text(text) for text, _ in p.labels) for p in predicates]
                relevance *= np.where(np.isin(senses, asked_for) | named, 1, DETOUR)
        return relevance

    def sentence(self, analysis: Analysis, predicate: Predicate, *, language: str, holds: Set[str]) -> str:
        """With slots. What the decoder writes is used only if it is known to state this predicate, and to agree."""
        if predicate.class_index is None or predicate.context:
            return LANGUAGES[language].answer_template
        say = self.says[predicate.class_index].get(language)
        # Where the store does not know the subject's gender, the decoder may go by the question's verb.
        shown = {self.verbs[word] for word in before_blank(analysis.folded) if word in self.verbs}
        situations = [holds] if holds & sentences.GENDERS else [holds | shown, holds]
        allowed = [
            sentences.fitting(say, option) if say else LANGUAGES[language].answer_template for option in situations
        ]
        own = [
            text
            for *about, text, under in self.own
            if about == [predicate.class_index, language] and set(under) in situations
        ]
        written = self._decode(analysis, predicate.class_index, situation(language, holds)) if say or own else ""
        return written if written in allowed + own else allowed[0]

    def _decode(self, analysis: Analysis, sense: int, situation: np.ndarray) -> str:
        given = {"memory": analysis.memory, "predicate": self.predicates[sense][None], "situation": situation[None]}
        previous, state = np.array([self.words.index(END)]), analysis.state
        written: list[str] = []
        while len(written) < MAX_SENTENCE and END not in written:
            scores, state = self.generator(previous=previous, state=state, **given)
            previous = scores.argmax(axis=-1)
            written.append(self.words[previous[0]])
        return "".join(written)
