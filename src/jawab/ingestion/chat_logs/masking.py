"""Mask personal data across whole chats, where company contacts can be distinguished from customer data."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import pairwise

from jawab.core.languages import LANGUAGES, load_language_file
from jawab.ingestion.chat_logs.chats import Chat, ChatMessage, parse_role
from jawab.nlp.pii import find_pii_spans, mask_reply

MIN_SHARED_VALUE_COUNT = 3
"""A contact that staff give to this many customers, and that customers rarely mention first, belongs to the company.

A long number that customers give in this many chats is not masked.
"""


def mask_chats(chats: list[Chat], allowed_values: set[str]) -> list[Chat]:
    """Mask the senders' names, long numbers that customers give in few chats, and PII not in `allowed_values`."""
    chats = [
        [
            message._replace(text=mask_reply(previous.text, message.text, allowlist=allowed_values))
            for previous, message in pairwise([ChatMessage("", ""), *chat])
        ]
        for chat in chats
    ]
    numbers_by_chat = [
        {number for message in chat if message.role == "customer" for number in _find_long_numbers(message.text)}
        for chat in chats
    ]
    chat_counts = Counter(number for values in numbers_by_chat for number in values)
    examples = [text for code in LANGUAGES for text in load_language_file(code, "turns")["answer"]]
    common_words = set(re.findall(r"\w+", " ".join(examples).replace("ى", "ي")))
    common_words |= {
        word
        for chat in chats
        for chat_message in chat
        if chat_message.role == "staff"
        for word in re.findall(r"(?<= )\w+", chat_message.text)
        if word.islower()
    }

    def mask_names_and_numbers(chat: Chat, customer_numbers: set[str]) -> Chat:
        names = {word for message in chat for word in _extract_name_words(message) if word not in common_words}
        patterns = {
            "name": map(_build_inflection_pattern, sorted(names)),
            "number": (
                re.escape(number) for number in customer_numbers if chat_counts[number] < MIN_SHARED_VALUE_COUNT
            ),
        }
        for kind, values in patterns.items():
            if alternation := "|".join(values):
                pattern = re.compile(rf"(?<![\w\[])(?:{alternation})(?![\w\]])", re.IGNORECASE)
                chat = [message._replace(text=pattern.sub(f"[{kind}]", message.text)) for message in chat]
        return chat

    return list(map(mask_names_and_numbers, chats, numbers_by_chat, strict=True))


def find_company_contacts(chats: Iterable[Chat]) -> set[str]:
    recipients: dict[str, set[frozenset[str]]] = defaultdict(set)
    customer_mention_counts = Counter[str]()
    for chat in chats:
        # If the file identifies senders, a returning customer counts once.
        customer = frozenset(
            message.sender if message.name else message.text for message in chat if message.role == "customer"
        )
        first_role_by_value: dict[str, str | None] = {}
        for message in chat:
            for span in find_pii_spans(message.text):
                if span.kind in ("e-mail", "phone", "CNPJ", "IBAN"):
                    first_role_by_value.setdefault(span.value, message.role)
        for value, role in first_role_by_value.items():
            if role == "staff":
                recipients[value].add(customer)
            else:
                customer_mention_counts[value] += 1
    return {
        value
        for value, customers in recipients.items()
        if len(customers) >= MIN_SHARED_VALUE_COUNT * (1 + 2 * customer_mention_counts[value])
    }


def _extract_name_words(message: ChatMessage) -> list[str]:
    """Return an empty list for a role account such as "Acme Support"."""
    name_words = re.findall(r"[^\W\d_]{3,}", message.name.lower().partition("@")[0])
    return [] if any(map(parse_role, name_words)) else name_words


def _build_inflection_pattern(name: str) -> str:
    return (
        f"{name.rstrip('аяйь')}(?:[аяыиеуюйь]|[оеё][мй]|ым)?" if re.fullmatch("[а-яё]{4,}", name) else re.escape(name)
    )


def _find_long_numbers(text: str) -> list[str]:
    return [token for token in re.findall(r"\b(?!0x)\w[\w-]*\w", text) if sum(map(str.isdigit, token)) >= 6]
