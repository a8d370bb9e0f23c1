"""Variants of the answering path that omit one model. Nothing is refitted.

A variant patches a class, so it applies to every `Assistant` in the process while its context is open.
"""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from unittest.mock import patch

import numpy as np

from jawab import Assistant
from jawab.answering.faq.answerer import FaqAnswerer
from jawab.answering.retrieval.matcher import Matcher, Query, Shortlist
from jawab.core.reply import Reply


def disable_verifier() -> AbstractContextManager[object]:
    """Match each message with empty `verifier_tokens`, as when the verifier's encoder is not among the encoders."""
    retrieve_shortlist = Matcher.retrieve_shortlist

    def retrieve_unverified_shortlist(matcher: Matcher, query: Query, is_hidden: np.ndarray) -> Shortlist | None:
        encoding = query.message.encoding
        message = replace(query.message, encoding=replace(encoding, verifier_tokens=encoding.verifier_tokens[:0]))
        return retrieve_shortlist(matcher, query._replace(message=message), is_hidden)

    return patch.object(Matcher, "retrieve_shortlist", retrieve_unverified_shortlist)


def disable_reranker() -> AbstractContextManager[object]:
    """Leave the shortlist of entries as it was retrieved, as with `reranker: none`. Articles are not affected."""
    return patch.object(FaqAnswerer, "rerank_shortlist", lambda _answerer, _query, shortlist: shortlist)


CONTEXT_BY_VARIANT: dict[str, Callable[[], AbstractContextManager[object]]] = {
    "all": nullcontext,
    "no verifier": disable_verifier,
    "no reranker": disable_reranker,
}


def ask_variants(assistant: Assistant, texts: Iterable[str], variants: Iterable[str]) -> dict[str, list[Reply]]:
    """Return the replies to `texts` by variant. The variants share each text's encoding, through the routing cache."""
    replies_by_variant: dict[str, list[Reply]] = {variant: [] for variant in variants}
    for text in texts:
        for variant, replies in replies_by_variant.items():
            with CONTEXT_BY_VARIANT[variant]():
                replies.append(assistant.ask(text))
    return replies_by_variant
