"""Matching a message that may depend on the previous turn, such as "and on Android?"."""

import numpy as np

from jawab.answering.retrieval.index import Similarities
from jawab.answering.retrieval.matcher import Matcher, Query, Shortlist
from jawab.nlp.follow_ups import has_anaphoric_pronoun

RANK_SCORE_SCALE = 10
"""Divides the rank scores, to give them the range of a cosine."""


def retrieve_follow_up(
    matcher: Matcher, query: Query, joined_query: Query, previous_items: list[int], is_hidden: np.ndarray
) -> Shortlist:
    """`joined_query` is the previous title followed by the message. `previous_items` have that title."""
    index = matcher.index
    alone, together = (index.compute_similarities(reading.message) for reading in (query, joined_query))
    passages = matcher.select_passages(
        Similarities(*(first + second for first, second in zip(alone, together, strict=True))),
        query.language,
        is_hidden,
    )
    items = index.passage_items[passages]
    alone_features = matcher.compute_features(query, alone, passages)
    together_features = matcher.compute_features(joined_query, together, passages)
    related = np.zeros(len(items))
    if previous_items:
        related = index.compare_items(np.append(items, previous_items[0]))[-1, :-1]
    features = {
        "alone": matcher.compute_rank_scores(alone_features) / RANK_SCORE_SCALE,
        "together": matcher.compute_rank_scores(together_features) / RANK_SCORE_SCALE,
        "previous": np.isin(items, previous_items).astype(float),
        "related": related,
        # A pronoun refers to something in the previous answer, which an unrelated entry does not mention.
        "unrelated_pronoun": has_anaphoric_pronoun(query.message.folded_text, query.language) * (1 - related),
        "prior": alone_features["prior"],
    }
    return matcher.build_shortlist("followed", passages, matcher.find_nearest_phrasings(together, items), features)
