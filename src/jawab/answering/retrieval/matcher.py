"""Matching a message with the items of an index: retrieval and verification, and then reranking."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from jawab.answering.message import Message
from jawab.answering.retrieval.features import compute_item_features, replace_lexical_features
from jawab.answering.retrieval.index import SearchIndex, Similarities, select_highest
from jawab.answering.retrieval.items import LANGUAGE_INDEXES
from jawab.answering.retrieval.scoring import Features, Probabilities, Scorer, compute_scores
from jawab.nlp.verifier.network import verify_questions

SHORTLIST_ITEM_COUNT = 20
EXTRA_PASSAGE_COUNT = 6
"""The most similar passages are shortlisted too, whatever their items' phrasings."""
VERIFIED_ROW_COUNT = 8
MIN_RERANKED_ROW_COUNT = 3
MIN_RERANKED_SHARE_RATIO = 0.004
"""After `MIN_RERANKED_ROW_COUNT` rows, one with less than this fraction of the leader's share is not reranked."""
LOGIT_SCALE = 5
"""Divides the logits of the verifier and the cross-encoder, to give them the range of a cosine."""
TYPICAL_DENSE_VOTE = 0.3
OWN_LANGUAGE_PRIOR = 1.0
MIN_TRANSLATION_SIMILARITY = 0.55
"""Two items in different languages are translations if each is the other's nearest, with at least this similarity."""


class Query(NamedTuple):
    message: Message
    language: str
    domain_probabilities: dict[str | None, float]
    """The router's. An item's score gains its domain's probability, which is enough only to break a tie."""


@dataclass(frozen=True)
class Shortlist:
    """The passages that may answer a message, one for each row, by falling row share. An entry has one passage."""

    stage: str
    """The name of the scorer that computed `probabilities`."""
    passages: np.ndarray
    items: np.ndarray
    nearest_phrasings: np.ndarray
    """The index, within the row's item, of the most similar phrasing that is not a past question."""
    features: Features
    probabilities: Probabilities

    @property
    def on_topic(self) -> float:
        return self.probabilities.on_topic

    def count_rows_to_rerank(self) -> int:
        shares = self.probabilities.row_shares
        likely_count = int(np.sum(shares > MIN_RERANKED_SHARE_RATIO * shares.max()))
        return min(len(shares), max(MIN_RERANKED_ROW_COUNT, likely_count))

    def describe_row(self, row: int) -> dict[str, Any]:
        """Return the `confidence`, `stage` and `factors` of the row's candidate."""
        _, shares, _, answerable, verified = self.probabilities
        factors = {"share": float(shares[row]), "answerable": answerable, "verified": float(verified[row])}
        return {"confidence": math.prod(factors.values()), "stage": self.stage, "factors": factors}


class Matcher:
    def __init__(self, index: SearchIndex, scorers: dict[str, Scorer], domains: Sequence[str | None] = ()) -> None:
        """`domains` has the domain of each item, if the router predicts them."""
        self.index = index
        self.scorers = scorers
        self._domains = domains

    def retrieve_shortlist(self, query: Query, is_hidden: np.ndarray) -> Shortlist | None:
        """Return None if every item `is_hidden`."""
        similarities = self.index.compute_similarities(query.message)
        passages = self.select_passages(similarities, query.language, is_hidden)
        if not len(passages):
            return None
        features = self.compute_features(query, similarities, passages)
        rows = select_highest(self.compute_rank_scores(features) + features["prior"], VERIFIED_ROW_COUNT)
        passages = passages[rows]
        items = self.index.passage_items[passages]
        nearest_phrasings = self.find_nearest_phrasings(similarities, items)
        features = {name: values[rows] for name, values in features.items()}
        if len(tokens := query.message.encoding.verifier_tokens):
            # The nearest phrasing may be a mere keyword, so the title is verified too.
            titles = self.index.phrasing_starts[items]
            phrasings, indexes = np.unique(np.append(titles + nearest_phrasings, titles), return_inverse=True)
            logits = verify_questions(tokens, self.index.get_verifier_tokens(phrasings))[indexes]
            features["verifier"] = logits.reshape(2, -1).mean(axis=0) / LOGIT_SCALE
        return self.build_shortlist("retrieved", passages, nearest_phrasings, features)

    def rescore_shortlist(
        self, shortlist: Shortlist, stage: str, new_features: Features, groups: np.ndarray | None = None
    ) -> Shortlist:
        """Score, with the scorer `stage`, the first rows of `shortlist`: those for which there are `new_features`."""
        rows = slice(len(next(iter(new_features.values()))))
        features = {name: values[rows] for name, values in shortlist.features.items()} | new_features
        features["on_topic"] = np.full(rows.stop, shortlist.on_topic)
        passages, nearest_phrasings = shortlist.passages[rows], shortlist.nearest_phrasings[rows]
        return self.build_shortlist(stage, passages, nearest_phrasings, features, groups)

    def build_shortlist(
        self,
        stage: str,
        passages: np.ndarray,
        nearest_phrasings: np.ndarray,
        features: Features,
        groups: np.ndarray | None = None,
    ) -> Shortlist:
        """Rows with the same value in `groups` give the same reply. By default, those of one item do."""
        items = self.index.passage_items[passages]
        scored = self.scorers[stage].compute_probabilities(features, items if groups is None else groups)
        order = np.argsort(-scored.row_shares, kind="stable")
        scored = scored._replace(
            row_shares=scored.row_shares[order], shares=scored.shares[order], verified=scored.verified[order]
        )
        features = {name: values[order] for name, values in features.items()}
        return Shortlist(stage, passages[order], items[order], nearest_phrasings[order], features, scored)

    def select_passages(self, similarities: Similarities, language: str, is_hidden: np.ndarray) -> np.ndarray:
        """Return the best passage of each of the most similar items, and the most similar passages."""
        index = self.index
        passage_scores = similarities.dense_passages + similarities.lexical_passages
        passage_scores[is_hidden[index.passage_items]] = -np.inf
        item_scores = (
            2 * np.maximum.reduceat(similarities.dense_phrasings, index.phrasing_starts[:-1])
            + np.maximum.reduceat(similarities.lexical_phrasings, index.phrasing_starts[:-1])
            + 2 * similarities.dense_summaries
            + np.maximum.reduceat(passage_scores, index.passage_starts[:-1])
        )
        starts = index.passage_starts
        best_passages = [
            starts[item] + passage_scores[starts[item] : starts[item + 1]].argmax()
            for item in select_highest(item_scores, SHORTLIST_ITEM_COUNT)
        ]
        passages = np.array(list(dict.fromkeys([*best_passages, *select_highest(passage_scores, EXTRA_PASSAGE_COUNT)])))
        if not len(passages):
            return passages
        items = index.passage_items[passages]
        return passages[~np.isin(items, self._find_translations(np.array(list(dict.fromkeys(items))), language))]

    def compute_features(self, query: Query, similarities: Similarities, passages: np.ndarray) -> Features:
        """Return the features of `passages`, with the dense vote in place of the verifier's logits."""
        items = self.index.passage_items[passages]
        distinct_items, rows = np.unique(items, return_inverse=True)
        item_features = compute_item_features(self.index, query.message, similarities, distinct_items)
        features = {name: values[rows] for name, values in item_features.items()}
        is_foreign = self.index.languages[items] != LANGUAGE_INDEXES[query.language]
        domains = [self._domains[item] for item in items] if self._domains else [None]
        domain_priors = [query.domain_probabilities.get(domain, 0.0) for domain in domains]
        features |= {
            "dense_passage": similarities.dense_passages[passages],
            "lexical_passage": similarities.lexical_passages[passages].clip(max=1.2),
            "verifier": features["dense_vote"] - TYPICAL_DENSE_VOTE,
            "prior": domain_priors + OWN_LANGUAGE_PRIOR * ~is_foreign,
        }
        return replace_lexical_features(features, is_foreign)

    def prefer_language(self, items: list[int], language: str) -> list[int]:
        """Return those of `items` that are in `language`, or all if none is."""
        return [item for item in items if self.index.languages[item] == LANGUAGE_INDEXES[language]] or items

    def compute_rank_scores(self, features: Features) -> np.ndarray:
        return compute_scores(features, self.scorers["retrieved"].rank)

    def find_nearest_phrasings(self, similarities: Similarities, items: np.ndarray) -> np.ndarray:
        starts = self.index.phrasing_starts
        ends = starts[items + 1] - self.index.past_counts[items]
        ranges = zip(starts[items], ends, strict=True)
        return np.array([similarities.dense_phrasings[start:end].argmax() for start, end in ranges])

    def _find_translations(self, items: np.ndarray, language: str) -> np.ndarray:
        """Return those of `items`, which are sorted best first, that translate one in `language` or a better one."""
        languages = self.index.languages[items]
        if len(codes := set(languages.tolist())) == 1:
            return items[:0]
        similarities = self.index.compare_items(items)
        nearest_rows = {code: np.where(languages == code, similarities, -1).argmax(axis=1) for code in codes}
        is_translation = np.zeros(len(items), bool)
        for row in np.argsort(languages != LANGUAGE_INDEXES[language], kind="stable"):
            for code in () if is_translation[row] else codes - {languages[row]}:
                other_row = nearest_rows[code][row]
                is_mutual = nearest_rows[languages[row]][other_row] == row
                is_translation[other_row] |= is_mutual and similarities[row, other_row] >= MIN_TRANSLATION_SIMILARITY
        return items[is_translation]
