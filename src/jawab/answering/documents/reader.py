"""Reading a passage for a question. One pass of the cross-encoder both scores it and gives the head its states."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from jawab.nlp.inference import OnnxModel, softmax
from jawab.nlp.pretrained import compute_export_name, load_pretrained_model
from jawab.nlp.sentences import split_sentences

CROSS_ENCODER = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
"""The head was trained on this model's states, so the `reranker` setting does not apply."""
HEAD_PATH = Path(__file__).with_name("reader.onnx")
MAX_TOKENS = 512
MAX_QUESTION_LENGTH = 400
MAX_SPAN_TOKENS = 40
COMPARED_SPAN_COUNT = 20


class EncodedPair(NamedTuple):
    relevance: float
    inputs: dict[str, np.ndarray]
    """The head's inputs, for one example."""
    offsets: np.ndarray
    """Each token's character range in its text: (tokens, 2)."""


class Reading(NamedTuple):
    span: str
    """Empty if the passage has no token."""
    sentences: str
    """The sentences that contain the span."""
    relevance: float
    """The cross-encoder's logit."""
    span_probability: float
    """The probability of this span or one that overlaps it, given that the passage has an answer."""
    answer_logit: float
    """The log-odds that the passage has an answer."""
    question_state: np.ndarray
    """The mean of the question tokens' states in the lower of the head's two input layers."""


def encode_pair(question: str, passage: str) -> EncodedPair:
    model = load_pretrained_model(compute_export_name(CROSS_ENCODER))
    tokens = model.get_tokenizer(MAX_TOKENS).encode(question[-MAX_QUESTION_LENGTH:], passage)
    score, states = model.run_inference(tokens)
    ids, sides = np.array(tokens.ids), np.array([-1 if side is None else side for side in tokens.sequence_ids])
    shared = np.where(sides == 0, np.isin(ids, ids[sides == 1]), np.isin(ids, ids[sides == 0]))
    flags = {"question": sides == 0, "passage": sides == 1, "shared": shared}
    inputs = {"states": states[0]} | {name: flag.astype(np.float32) for name, flag in flags.items()}
    return EncodedPair(float(score[0, 0]), inputs, np.array(tokens.offsets))


class Reader:
    def __init__(self, head_path: Path = HEAD_PATH) -> None:
        self._head = OnnxModel(head_path)

    def read_passage(self, question: str, passage: str, *, context: str = "") -> Reading:
        """`context` is encoded before `passage`, but no span is selected from it."""
        pair = encode_pair(question, context + passage)
        pair.offsets[:] -= len(context)
        pair.inputs["passage"][pair.offsets[:, 1] <= 0] = 0
        (logits,) = self._head(**{name: value[None] for name, value in pair.inputs.items()})
        return _select_span(logits[0], pair, passage)


def _select_span(logits: np.ndarray, pair: EncodedPair, passage: str) -> Reading:
    """Select the span with the highest expected overlap with the answer, and widen it to whole words."""
    question_mask = pair.inputs["question"]
    question_state = np.split(question_mask @ pair.inputs["states"] / max(1, question_mask.sum()), 2)[0]
    tokens = np.flatnonzero(pair.inputs["passage"])
    if not len(tokens):
        return Reading("", "", pair.relevance, 0.0, -20.0, question_state)
    joint = np.outer(*softmax(logits[tokens].T.astype(float)))
    joint = np.triu(joint) - np.triu(joint, MAX_SPAN_TOKENS)
    spans = np.argsort(-joint, axis=None)[: min(COMPARED_SPAN_COUNT, len(tokens))]
    (first, last), probabilities = np.unravel_index(spans, joint.shape), joint.flat[spans] / (joint.sum() + 1e-30)
    shared_counts = (np.minimum.outer(last, last) - np.maximum.outer(first, first) + 1).clip(0)
    overlaps = 2 * shared_counts / np.add.outer(last - first + 1, last - first + 1)
    best = int(np.argmax(overlaps @ probabilities))
    start, end = max(0, int(pair.offsets[tokens[first[best]], 0])), int(pair.offsets[tokens[last[best]], 1])
    start += len(passage[start:end]) - len(passage[start:end].lstrip())
    while start and passage[start - 1 : start + 1].isalnum():
        start -= 1
    while end < len(passage) and passage[end - 1 : end + 1].isalnum():
        end += 1
    boundaries = np.cumsum([0, *map(len, split_sentences(passage))])
    sentences = passage[boundaries[boundaries <= start].max() : boundaries[boundaries >= end].min(initial=len(passage))]
    return Reading(
        passage[start:end],
        sentences.strip(),
        pair.relevance,
        span_probability=float((overlaps[best] >= 0.5) @ probabilities),
        answer_logit=float(np.mean(np.logaddexp.reduce(logits[tokens], axis=0) - logits[0])),
        question_state=question_state,
    )
