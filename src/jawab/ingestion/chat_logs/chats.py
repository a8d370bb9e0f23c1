"""Chat messages, the splitting of group chats into conversations, and the assignment of sender roles."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import NamedTuple

from jawab.core.languages import LANGUAGES
from jawab.nlp.normalization import fold_text

GROUP_IDLE_TIMEOUT_SECONDS = 30 * 60
"""In a group, a message that is not a reply continues a conversation only within this interval."""
MAX_STAFF_REPLY_DELAY_SECONDS = 24 * 3600
MIN_STAFF_PARTNER_COUNT = 3
"""A sender with this many distinct conversation partners, and at least twice the median, is classified as staff."""

_ROLE_BY_KEYWORD = {
    fold_text(word): role
    for language in LANGUAGES.values()
    for role, names in language.speaker_roles.items()
    for word in names
}


class ChatMessage(NamedTuple):
    sender: str
    text: str
    name: str = ""
    """The sender's display name, if `sender` is an id."""
    role: str | None = None
    """One of "customer", "staff" and "machine", or None if the file does not specify it."""


type Chat = list[ChatMessage]


@dataclass(frozen=True)
class Post:
    """A message with the metadata needed to separate interleaved conversations."""

    message: ChatMessage
    id: object
    timestamp: float
    reply_to_id: object = None
    addressee: str | None = None
    """The sender who is mentioned at the start of the message."""
    topic_id: object = None
    """The topic of a forum. No conversation spans two."""


def parse_role(label: str) -> str | None:
    """Return the role that `label` denotes as a whole or by its first word, as in "Agent 7" and "Agent (Ana)"."""
    return _ROLE_BY_KEYWORD.get(folded := fold_text(label)) or _ROLE_BY_KEYWORD.get(folded.partition(" ")[0])


def split_group_chat(posts: list[Post], *, staff_names: set[str]) -> list[Chat]:
    """Split `posts` into conversations.

    A staff reply that could answer several customers is assigned to none of them.
    """
    listed_staff = {post.message.sender for post in posts if _is_listed_staff(post.message, staff_names)}
    posts_by_topic = defaultdict(list)
    for post in posts:
        posts_by_topic[post.topic_id].append(post)
    staff_senders = listed_staff or _infer_staff(_find_partners(list(chain.from_iterable(posts_by_topic.values()))))
    return [chat for topic_posts in posts_by_topic.values() for chat in _split_topic(topic_posts, staff_senders)]


def _split_topic(posts: list[Post], staff_senders: set[str]) -> list[Chat]:
    chats: list[list[Post]] = []
    chat_by_post_id: dict[object, list[Post]] = {}
    chat_by_sender: dict[str | None, list[Post]] = {}
    unanswered_posts: dict[str, Post] = {}
    latest_chat: list[Post] = []
    senders_by_chat_id: dict[int, set[str]] = defaultdict(set)
    for post in posts:
        sender = post.message.sender
        parent_chat = chat_by_post_id.get(post.reply_to_id)
        unanswered_posts = {
            customer: question
            for customer, question in unanswered_posts.items()
            if post.timestamp - question.timestamp < GROUP_IDLE_TIMEOUT_SECONDS
        }
        chat = chat_by_sender.get(post.addressee) or parent_chat
        if sender in staff_senders:
            possible_recipients = [
                customer
                for customer, question in unanswered_posts.items()
                if not parent_chat or post.reply_to_id in (question.id, question.reply_to_id)
            ]
            if not chat_by_sender.get(post.addressee) and len(possible_recipients) > 1:
                chat = None
                unanswered_posts = {
                    customer: question
                    for customer, question in unanswered_posts.items()
                    if customer not in possible_recipients
                }
            elif not chat_by_sender.get(post.addressee) and possible_recipients:
                chat = chat_by_sender[possible_recipients[0]]
            elif (
                not chat and latest_chat and post.timestamp - latest_chat[-1].timestamp < MAX_STAFF_REPLY_DELAY_SECONDS
            ):
                chat = latest_chat
        elif chat and chat[0].message.sender != sender and staff_senders and re.search("[?؟]", post.message.text):
            chat = None  # a new question in another customer's thread
        elif not chat:
            chat = (
                chat_by_sender.get(sender)
                if staff_senders or len(senders_by_chat_id[id(latest_chat)] | {sender}) > 2
                else latest_chat
            )
            chat = chat if chat and post.timestamp - chat[-1].timestamp < GROUP_IDLE_TIMEOUT_SECONDS else None
        if not chat:
            chats.append(chat := [])
        chat.append(post)
        senders_by_chat_id[id(chat)].add(sender)
        chat_by_post_id[post.id] = chat_by_sender[sender] = latest_chat = chat
        if chat[0].message.sender != sender:
            unanswered_posts.pop(chat[0].message.sender, None)
        elif sender not in staff_senders and len(senders_by_chat_id[id(chat)]) == 1:
            unanswered_posts[sender] = post
    return [
        [post.message._replace(role="staff") if post.message.sender in staff_senders else post.message for post in chat]
        for chat in chats
    ]


def _find_partners(posts: list[Post]) -> dict[str, set[str]]:
    """Map each sender to the senders whom they addressed, replied to or posted directly after."""
    senders = {post.id: post.message.sender for post in posts}
    partners: dict[str, set[str]] = {sender: set() for sender in senders.values()}
    for previous, post in pairwise(posts):
        partners[post.message.sender].add(post.addressee or senders.get(post.reply_to_id, previous.message.sender))
    return {sender: others - {sender} for sender, others in partners.items()}


def assign_roles(chats: list[Chat], *, staff_names: set[str]) -> list[Chat]:
    """Give every message a role. If the file specifies none, the senders with more conversations are staff."""
    chat_counts = Counter(sender for chat in chats for sender in {message.sender for message in chat})
    partners: dict[str, set[str]] = defaultdict(set)
    for chat in chats:
        for sender in (senders := {message.sender for message in chat}):
            partners[sender] |= senders - {sender}
    has_listed_staff = any(_is_listed_staff(message, staff_names) for chat in chats for message in chat)
    inferred_staff = set() if has_listed_staff else _infer_staff(partners)

    def assign_chat_roles(chat: Chat) -> Chat:
        roles = {
            message.sender: "staff"
            if _is_listed_staff(message, staff_names) or message.sender in inferred_staff
            else message.role
            for message in chat
        }
        unassigned_senders = [sender for sender, role in roles.items() if role is None]
        if unassigned_senders and "customer" not in roles.values():
            roles[min(unassigned_senders, key=chat_counts.__getitem__)] = "customer"  # a tie goes to the first sender
        default_role = "customer" if has_listed_staff or "staff" in roles.values() else "staff"
        return [message._replace(role=roles[message.sender] or default_role) for message in chat]

    return list(map(assign_chat_roles, chats))


def _is_listed_staff(message: ChatMessage, staff_names: set[str]) -> bool:
    return bool(staff_names) and not staff_names.isdisjoint(
        filter(None, (fold_text(message.sender), fold_text(message.name)))
    )


def _infer_staff(partners: dict[str, set[str]]) -> set[str]:
    counts = sorted(map(len, partners.values()))
    median_count = counts[len(counts) // 2] if counts else 0
    max_count = max(counts, default=0)  # a short export may have fewer than MIN_STAFF_PARTNER_COUNT partners
    return {
        sender
        for sender, others in partners.items()
        if len(others) >= max(min(MIN_STAFF_PARTNER_COUNT, max_count), 2 * median_count, 2)
    }
