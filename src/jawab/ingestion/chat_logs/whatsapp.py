"""Parse WhatsApp's "Export chat" text from Android and iOS in the four languages. The format has no specification."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from itertools import pairwise
from typing import NamedTuple

from jawab.ingestion.chat_logs.chats import ChatMessage, Post, parse_role
from jawab.nlp.markers import get_markers
from jawab.nlp.normalization import contains_phrase, fold_text

DETECTION_LINE_COUNT = 5

_DIRECTION_MARKS = re.compile("[\ufeff\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_MARKS = "[\u200e\u200f]*"
_MESSAGE_HEADER = re.compile(
    rf"[\ufeff\u200e\u200f\u202a-\u202e\u2066-\u2069]*(?P<bracket>\[)?{_MARKS}"
    rf"(?P<first>\d{{1,4}}){_MARKS}[./-](?P<second>\d\d?){_MARKS}[./-](?P<third>\d{{1,4}})[^\d\]]{{1,8}}"
    r"(?P<hour>\d\d?)[:.](?P<minute>\d\d)(?:[:.]\d\d)?(?P<period>[^\d\]:,;\"–-]{0,14}?)(?(bracket)\]|\s[-–])\s(?P<rest>.*)"
)
_AFTERNOON = re.compile(r"\b(p ?m|م|tarde|noite|вечера|дня)\b")
_PLACEHOLDER = re.compile(r"[<‹][^<>]{1,100}[>›]|null|.{1,100}\.\w{2,5} \(([^()]{4,30})\)")
_STRUCK_TEXT = re.compile(r"(?<!\S)~(?=\S)[^~\n]+(?<=\S)~ ?")
_EDIT_MARK = re.compile(r"\s*<([^<>]{1,40})>$")


class _RawMessage(NamedTuple):
    header: re.Match[str]
    lines: list[str]


def is_whatsapp_export(text: str) -> bool:
    return any(_MESSAGE_HEADER.match(line) for line in text[:4000].strip().splitlines()[:DETECTION_LINE_COUNT])


def parse_whatsapp_export(text: str, file_name: str) -> tuple[list[Post], int]:
    """Return the messages of `text`, and the number of service messages, attachments and deleted messages."""
    messages = list(_split_messages(text))
    timestamps = min((_parse_timestamps(messages, day_first=order) for order in (True, False)), key=_measure_disorder)
    posts = []
    for index, (message, timestamp) in enumerate(zip(messages, timestamps, strict=True)):
        sender, separator, first_line = message.header["rest"].replace("\xa0", " ").partition(": ")
        is_ios_notice = bool(message.header["bracket"]) and first_line.startswith("\u200e") and not message.lines
        sender = _DIRECTION_MARKS.sub("", sender).strip("~ \u202f\xa0")
        if separator and not is_ios_notice and (content := _extract_content([first_line, *message.lines])):
            posts.append(
                Post(ChatMessage(fold_text(sender) or sender, content, sender, parse_role(sender)), index, timestamp)
            )
    return _assign_roles(posts, file_name), len(messages) - len(posts)


def _split_messages(text: str) -> Iterator[_RawMessage]:
    message = None
    for line in re.split(r"\r\n|\r|\n", text.strip()):
        if header := _MESSAGE_HEADER.fullmatch(line):
            if message:
                yield message
            message = _RawMessage(header, [])
        elif message:
            message.lines.append(line)
    if message:
        yield message


def _extract_content(lines: list[str]) -> str:
    """Return a message's text without the placeholders of attachments, deletions and edits."""
    lines = [_DIRECTION_MARKS.sub("", part) for line in lines for part in _split_placeholder(line)]
    content = _STRUCK_TEXT.sub("", "\n".join(line for line in lines if not _is_placeholder(line.strip()))).strip()
    if (mark := _EDIT_MARK.search(content)) and fold_text(mark[1]) in get_markers("chat_placeholder"):
        content = content[: mark.start()]
    return content


def _split_placeholder(line: str) -> list[str]:
    """Split off the placeholder that iOS appends to a caption after U+200E."""
    caption, _, tail = line.rpartition("\u200e")
    return [caption.rstrip(), tail] if caption and _is_placeholder(tail.strip()) else [line]


def _is_placeholder(line: str) -> bool:
    if match := _PLACEHOLDER.fullmatch(line):
        return match[1] is None or fold_text(match[1]) in get_markers("chat_placeholder")
    return fold_text(line) in get_markers("chat_placeholder")


def _parse_timestamps(messages: list[_RawMessage], *, day_first: bool) -> list[float]:
    """A date that is invalid in the order given by `day_first` gets the timestamp 0."""
    timestamps = []
    for header, _ in messages:
        first, second, third, hour, minute = (
            int(header[name]) for name in ("first", "second", "third", "hour", "minute")
        )
        year, month, day = (third, second, first) if day_first else (third, first, second)
        if len(header["first"]) == 4:
            year, month, day = first, second, third
        if period := fold_text(header["period"]):
            hour = hour % 12 + (12 if _AFTERNOON.search(period) else 0)
        try:
            timestamps.append(datetime(2000 + year % 100, month, day, hour, minute, tzinfo=UTC).timestamp())
        except ValueError:
            timestamps.append(0.0)
    return timestamps


def _measure_disorder(timestamps: list[float]) -> tuple[int, float]:
    """Return the invalid date count and the sum of time differences. The correct day-month order minimizes both."""
    return timestamps.count(0.0), sum(abs(later - earlier) for earlier, later in pairwise(timestamps))


def _assign_roles(posts: list[Post], file_name: str) -> list[Post]:
    """With two senders, the customer is the one named in `file_name`, or else the first to ask or to write."""
    senders = list(dict.fromkeys(post.message.sender for post in posts))
    if len(senders) != 2 or any(post.message.role for post in posts):
        return posts
    senders_in_file_name = [sender for sender in senders if contains_phrase(fold_text(file_name), sender)]
    question_counts = {
        sender: sum(post.message.text.endswith(("?", "؟")) for post in posts if post.message.sender == sender)
        for sender in senders
    }
    first_asks_nothing = question_counts[senders[0]] == 0 and question_counts[senders[1]] > 0
    word_counts = {
        sender: sum(len(post.message.text.split()) for post in posts if post.message.sender == sender)
        for sender in senders
    }
    is_outreach = first_asks_nothing and word_counts[senders[0]] > word_counts[senders[1]]
    customer = senders_in_file_name[0] if len(senders_in_file_name) == 1 else senders[1 if is_outreach else 0]
    return [
        replace(post, message=post.message._replace(role="customer")) if post.message.sender == customer else post
        for post in posts
    ]
