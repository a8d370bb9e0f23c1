"""Parse support history from tables and from Telegram Desktop, Slack and WhatsApp exports."""

import contextlib
import html
import json
import re
import zipfile
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from itertools import chain, pairwise
from pathlib import Path, PurePosixPath
from typing import Any

import dateutil.parser

from jawab.core.errors import JawabError
from jawab.core.files import CORRUPT_FILE_ERRORS
from jawab.core.progress import capture_report_lines, report_line
from jawab.core.translation import compose_text
from jawab.ingestion.chat_logs.app_text import extract_rich_message_text, replace_emoji_names
from jawab.ingestion.chat_logs.chats import Chat, ChatMessage, Post, assign_roles, parse_role, split_group_chat
from jawab.ingestion.chat_logs.email_text import extract_own_text
from jawab.ingestion.chat_logs.whatsapp import is_whatsapp_export, parse_whatsapp_export
from jawab.ingestion.decoding import read_text
from jawab.ingestion.restrictions import CHAT_MARKERS, find_marking_label
from jawab.ingestion.sidecar import SIDECAR_SUFFIX, SidecarConfig
from jawab.ingestion.size_limits import check_file_size
from jawab.ingestion.tables.columns import ColumnResolutionError, ColumnSchema
from jawab.ingestion.tables.reader import MAX_TABLE_MEGABYTES, TABLE_READERS, read_table
from jawab.ingestion.tables.rows import TableRow
from jawab.nlp.normalization import fold_text

PAIR_COLUMNS = ColumnSchema(("question", "answer"), ("customer", "public", "private"), markers=CHAT_MARKERS)
TRANSCRIPT_COLUMNS = ColumnSchema(
    ("conversation", "sender", "text"),
    ("role", "time", "customer", "public", "private"),
    nullable=("conversation", "sender", "text"),
    filled_down=("conversation",),  # some sheets give the id only in a conversation's first row
    markers=CHAT_MARKERS,
)
SUPPORTED_SUFFIXES = (*TABLE_READERS, ".zip")
DIRECT_CHAT_IDLE_TIMEOUT_SECONDS = 24 * 3600
NOTES = "notes"
SERVICE_MESSAGES = "service messages"
INCOMPLETE_ROWS = "incomplete rows"


@dataclass
class ChatExport:
    pairs: list[Chat] = field(default_factory=list)
    """One two-message chat for each row of a question-answer table."""
    chats: list[Chat] = field(default_factory=list)
    skipped_counts: Counter[str] = field(default_factory=Counter)
    """The number of skipped `NOTES`, `SERVICE_MESSAGES` and `INCOMPLETE_ROWS`."""


def read_export(path: Path, display_name: str) -> ChatExport:
    if path.suffix.lower() not in SUPPORTED_SUFFIXES:
        raise JawabError(
            compose_text(
                "{file}: this is not a known kind of history. "
                "Use a table, or an export of Telegram, Slack or WhatsApp.",
                file=display_name,
            )
        )
    check_file_size(path, display_name, max_megabytes=MAX_TABLE_MEGABYTES)
    staff_names = set(map(fold_text, SidecarConfig.load(path, display_name).staff))
    export = _read_chat_app_export(path, display_name, staff_names) or _read_table_export(path, display_name)
    public_chats = [[chat_message for chat_message in chat if not _is_note(chat_message)] for chat in export.chats]
    export.skipped_counts[NOTES] += sum(map(len, export.chats)) - sum(map(len, public_chats))
    export.chats = assign_roles(list(filter(None, public_chats)), staff_names=staff_names)
    staff_message_counts = Counter(
        chat_message.name
        for chat in export.chats
        for chat_message in chat
        if chat_message.role == "staff" and chat_message.name
    )
    if staff_message_counts:
        report_line(
            compose_text(
                "{file}: taken for staff: {names}. If that is wrong, list them in {sidecar}.",
                file=display_name,
                names=", ".join(sender for sender, _ in staff_message_counts.most_common(8))
                + (", …" if len(staff_message_counts) > 8 else ""),
                sidecar=display_name + SIDECAR_SUFFIX,
            )
        )
    for unmatched_name in sorted(
        staff_names
        - {
            fold_text(identifier)
            for chat in export.chats
            for chat_message in chat
            for identifier in (chat_message.name, chat_message.sender)
        }
    ):
        report_line(
            compose_text(
                '{file}: no sender is called "{sender}".', file=display_name + SIDECAR_SUFFIX, sender=unmatched_name
            )
        )
    return export


def _is_note(chat_message: ChatMessage) -> bool:
    return chat_message.role == "machine" or find_marking_label(chat_message.text) is not None


def _read_chat_app_export(path: Path, display_name: str, staff_names: set[str]) -> ChatExport | None:
    """Return None if `path` is a table."""
    suffix = path.suffix.lower()
    try:
        if suffix == ".zip":
            return _read_archive(path, display_name, staff_names)
        if suffix not in (".txt", ".json"):
            return None
        with capture_report_lines():  # discard the encoding warning, which read_table repeats
            text = read_text(path, display_name)
        if suffix == ".txt":
            return _read_whatsapp(text, path.name, staff_names) if is_whatsapp_export(text) else None
        return None if isinstance(content := json.loads(text), list) else _parse_telegram_export(content, staff_names)
    except (*CORRUPT_FILE_ERRORS, LookupError, TypeError, AttributeError, RuntimeError):
        app = "Telegram" if suffix == ".json" else "Slack / WhatsApp"
        raise JawabError(
            compose_text(
                "{file}: this is not a whole {app} export. Export the chats again.", file=display_name, app=app
            )
        ) from None


def _read_archive(path: Path, display_name: str, staff_names: set[str]) -> ChatExport:
    with zipfile.ZipFile(path) as archive:
        if export := _parse_slack_export(archive, staff_names):
            return export
        texts = {
            member_name: archive.read(member_name).decode(errors="replace")
            for member_name in archive.namelist()
            if member_name.lower().endswith(".txt")
        }
    exports = [
        _read_whatsapp(text, f"{path.name} {member_name}", staff_names)
        for member_name, text in texts.items()
        if is_whatsapp_export(text)
    ]
    if not exports:
        raise JawabError(
            compose_text(
                "{file}: it has neither Slack's channel/2026-01-31.json files nor a WhatsApp chat. Unpack other zips.",
                file=display_name,
            )
        )
    chats = [chat for export in exports for chat in export.chats]
    return ChatExport(chats=chats, skipped_counts=sum((export.skipped_counts for export in exports), Counter()))


def _read_whatsapp(text: str, file_name: str, staff_names: set[str]) -> ChatExport:
    posts, skipped_count = parse_whatsapp_export(text, file_name)
    if staff_names:
        posts = [replace(post, message=post.message._replace(role=None)) for post in posts]
    is_group = len({post.message.sender for post in posts}) > 2
    chats = split_group_chat(posts, staff_names=staff_names) if is_group else _split_direct_chat(posts)
    return ChatExport(chats=chats, skipped_counts=Counter({SERVICE_MESSAGES: skipped_count}))


def _read_table_export(path: Path, display_name: str) -> ChatExport:
    try:
        with capture_report_lines() as report_lines:
            export = _parse_transcript(read_table(path, display_name, TRANSCRIPT_COLUMNS))
        if any(len({chat_message.sender for chat_message in chat}) > 1 for chat in export.chats):
            for line in report_lines:
                report_line(line)
            return export
        transcript_error = None
    except ColumnResolutionError as error:
        transcript_error = error
    try:
        rows = read_table(path, display_name, PAIR_COLUMNS)
    except ColumnResolutionError as error:
        if transcript_error is None:
            for line in report_lines:
                report_line(line)
            raise JawabError(
                compose_text("{file}: no conversation in it has two senders.", file=display_name)
            ) from None
        matched_column_counts = [
            sum(map(bool, map(columns.find_column_indexes(error.header).get, columns.required)))
            for columns in (PAIR_COLUMNS, TRANSCRIPT_COLUMNS)
        ]
        raise error if matched_column_counts[0] >= matched_column_counts[1] else transcript_error from None
    return ChatExport(pairs=[_build_pair(row) for row in rows])


def _build_pair(row: TableRow) -> Chat:
    question = extract_own_text(row.get_text("question"), [])
    customer = row.get_text("customer")
    answer = extract_own_text(row.get_text("answer"), [question])
    return [ChatMessage(fold_text(customer), question, customer, "customer"), ChatMessage("", answer, role="staff")]


def _parse_transcript(rows: list[TableRow]) -> ChatExport:
    export = ChatExport()
    chats: dict[object, Chat] = defaultdict(list)
    for row in rows[::-1] if _is_newest_first(rows[:300]) else rows:
        sender = row.get_optional_text("sender") or row.get_optional_text("role")
        chat = chats[row.location.sheet, row.get_optional_text("conversation")]
        if sender and (
            text := extract_own_text(row.get_text("text"), (chat_message.text for chat_message in chat[-20:]))
        ):
            role = parse_role(row.get_text("role")) or parse_role(sender)
            if parse_role(sender) == "customer" and row.get_optional_text("customer"):
                sender = row.get_text("customer")
            chat.append(ChatMessage(fold_text(sender), text, "" if parse_role(sender) else sender, role))
        else:
            export.skipped_counts[INCOMPLETE_ROWS] += 1
    export.chats = list(filter(None, chats.values()))
    return export


def _is_newest_first(rows: list[TableRow]) -> bool:
    """Decide by a majority of consecutive rows, so that ambiguous dates such as 01/02 do not affect the result."""
    timestamps = []
    for row in rows:
        with contextlib.suppress(ValueError, OverflowError):
            cell = row.get_text("time")
            timestamp = (
                float(cell)
                if re.fullmatch(r"\d+(\.\d+)?", cell)
                else dateutil.parser.parse(cell, fuzzy=True).timestamp()
            )
            timestamps.append((row.get_optional_text("conversation"), timestamp))
    return (
        sum(
            (timestamp_before > timestamp_after) - (timestamp_before < timestamp_after)
            for (conversation, timestamp_before), (next_conversation, timestamp_after) in pairwise(timestamps)
            if conversation == next_conversation
        )
        > 0
    )


def _parse_telegram_export(content: dict[str, Any], staff_names: set[str]) -> ChatExport:
    export = ChatExport()
    chat_lists = [content[name]["list"] for name in ("chats", "left_chats") if name in content] or [[content]]
    for chat in chain.from_iterable(chat_lists):
        posts = []
        topic_by_message_id: dict[object, object] = {}  # a forum's posts reply to their topic's first message
        for message in chat["messages"]:
            reply_to_id = message.get("reply_to_message_id")
            is_topic_start = message.get("action") == "topic_created"
            topic_id = message.get("id") if is_topic_start else topic_by_message_id.get(reply_to_id)
            topic_by_message_id[message.get("id")] = topic_id
            parts = [message["text"]] if isinstance(message.get("text"), str) else message.get("text") or []
            text = "".join(map(_render_telegram_entity, parts)) or extract_rich_message_text(
                message.get("rich_message")
            )
            if message.get("type") != "message" or not text.strip():
                export.skipped_counts[SERVICE_MESSAGES] += 1
                continue
            sender = str(message.get("from_id") or message.get("from"))
            # Staff make the export, so the id of a personal chat is the customer's user id.
            role = "customer" if sender == f"user{chat.get('id')}" and not staff_names else None
            timestamp = float(message.get("date_unixtime") or dateutil.parser.isoparse(message["date"]).timestamp())
            chat_message = ChatMessage(sender, text, message.get("from") or "", role)
            reply_to_id = None if reply_to_id == topic_id else reply_to_id
            posts.append(Post(chat_message, message["id"], timestamp, reply_to_id, topic_id=topic_id))
        is_personal_chat = chat.get("type") == "personal_chat"
        export.chats += (
            _split_direct_chat(posts) if is_personal_chat else split_group_chat(posts, staff_names=staff_names)
        )
    return export


def _render_telegram_entity(entity: str | dict[str, str]) -> str:
    if isinstance(entity, str):
        return entity
    if entity.get("type") == "strikethrough":
        return ""
    return f"[{entity['text']}]({entity['href']})" if "href" in entity else entity["text"]


def _split_direct_chat(posts: list[Post]) -> list[Chat]:
    """Start a new conversation after `DIRECT_CHAT_IDLE_TIMEOUT_SECONDS`, unless the current one has no reply yet."""
    chats: list[Chat] = [[]]
    for previous, post in pairwise(posts[:1] + posts):
        if (
            post.timestamp - previous.timestamp > DIRECT_CHAT_IDLE_TIMEOUT_SECONDS
            and len({chat_message.sender for chat_message in chats[-1]}) > 1
        ):
            chats.append([])
        chats[-1].append(post.message)
    return chats


def _parse_slack_export(archive: zipfile.ZipFile, staff_names: set[str]) -> ChatExport | None:
    """Return None if `archive` contains no channel files."""
    export = ChatExport()
    channels: dict[PurePosixPath, list[dict[str, Any]]] = defaultdict(list)
    user_names = {}
    for member in map(PurePosixPath, archive.namelist()):
        if member.name == "users.json":
            user_names = {
                account["id"]: account.get("real_name") or account.get("name")
                for account in json.loads(archive.read(str(member)))
            }
        elif re.fullmatch(r"\d{4}-\d\d-\d\d\.json", member.name):
            channels[member.parent] += json.loads(archive.read(str(member)))
    if not channels:
        return None
    for messages in channels.values():
        posts = []
        for message in sorted(messages, key=lambda message: float(message["ts"])):
            text = _decode_slack_markup(replace_emoji_names(message.get("text") or ""))
            user = message.get("user", "")
            addressee = next(iter(re.findall(r"^(?:\w+,? )?<@(\w+)", message.get("text") or "")), None)
            if message.get("bot_id"):
                export.skipped_counts[NOTES] += 1
            elif not text or message.get("subtype") not in (None, "file_share", "thread_broadcast"):
                export.skipped_counts[SERVICE_MESSAGES] += 1
            else:
                thread_id = message.get("thread_ts") if message.get("thread_ts") != message["ts"] else None
                chat_message = ChatMessage(user, text, user_names.get(user) or "")
                posts.append(Post(chat_message, message["ts"], float(message["ts"]), thread_id, addressee))
        export.chats += split_group_chat(posts, staff_names=staff_names)
    return export


def _decode_slack_markup(text: str) -> str:
    def decode_tag(tag: re.Match[str]) -> str:
        target, _, label = tag[1].partition("|")
        if target.startswith(("@", "!")):
            return "[name]" if target[0] == "@" and len(text[: tag.start()].split()) > 1 else ""
        if target.startswith("#"):
            return f"#{label}" if label else "[name]"
        if label and not target.startswith(("mailto:", "tel:")) and not target.endswith(label):
            return f"[{label}]({target})"
        return label or target.removeprefix("mailto:")

    return html.unescape(re.sub(r"<([^<>]*)>", decode_tag, text)).strip(" ,:\n")
