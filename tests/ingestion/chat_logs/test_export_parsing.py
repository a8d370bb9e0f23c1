"""Parsing and masking tables and chat application exports. The chats are model-written."""

import json
import zipfile

import pytest

from jawab import JawabError
from jawab.ingestion.chat_logs import exports
from jawab.ingestion.chat_logs.app_text import replace_emoji_names
from jawab.ingestion.chat_logs.chats import ChatMessage, Post, split_group_chat
from jawab.ingestion.chat_logs.masking import mask_chats
from support import format_delimited_rows


def read_chats(path):
    export = exports.read_export(path, path.name)
    return [[(message.role, message.text) for message in chat] for chat in export.chats or export.pairs]


@pytest.mark.parametrize(
    "table",
    [
        "Диалог;Отправитель;Сообщение\n1;Оператор;Hi\n1;Бот;Wait\n1;Клиент;Why?\n;Оператор;So.",
        "ticket id,author,role,text\n7,Sam,agent,Hi\n7,Ana,end-user,Why?\n7,Sam,agent,So.",
        "chat,from,date,message\n1,agent,2/1/26 10:02,So.\n1,Ana,2/1/26 10:01,Why?\n1,agent,2/1/26 10:00,Hi",
        "conversa,remetente,texto\n1,Sam,Hi\n2,Rui,Oi\n1,Ana,Why?\n2,Sam,Olá\n1,Sam,So.",
    ],
)
def test_transcript_roles_are_inferred(tmp_path, table):
    (path := tmp_path / "a.csv").write_text(table)
    assert read_chats(path)[0] == [("staff", "Hi"), ("customer", "Why?"), ("staff", "So.")]


def test_sidecar_specifies_columns_and_staff(tmp_path):
    (path := tmp_path / "a.csv").write_text("case,who,body\n1,Sam,Hi\n1,Ana,Why?\n")
    with pytest.raises(JawabError, match=r"a\.csv\.yml"):
        read_chats(path)
    (tmp_path / "a.csv.yml").write_text("conversation: case\nsender: WHO\ntext: 3\nstaff: [sam]")
    assert read_chats(path) == [[("staff", "Hi"), ("customer", "Why?")]]


def test_telegram_export_is_parsed(tmp_path):
    def build_message(message_id, user, text, **fields):
        sender = {"from": None, "from_id": f"user{user}", "date_unixtime": str(1700000000 + message_id)}
        return {"id": message_id, "type": "message", "text": text} | sender | fields

    rich_text = [
        "See ",
        {"type": "text_link", "text": "this", "href": "https://shop.example"},
        {"type": "bold", "text": "!"},
    ]
    personal = {"type": "personal_chat", "id": 5, "messages": [build_message(1, 9, "Hi"), build_message(2, 5, "Why?")]}
    group = [
        {"id": 1, "type": "service", "text": ""},
        build_message(2, 1, "A?"),
        build_message(3, 2, "B?"),
        build_message(4, 2, ""),
    ]
    group += [
        build_message(5, 9, rich_text, reply_to_message_id=2),
        build_message(6, 9, "b", reply_to_message_id=3),
        build_message(7, 9, "bb"),
    ]
    (path := tmp_path / "result.json").write_text(json.dumps(personal))
    assert read_chats(path) == [[("staff", "Hi"), ("customer", "Why?")]]
    path.write_text(json.dumps({"chats": {"list": [{"type": "public_supergroup", "id": 7, "messages": group}]}}))
    assert read_chats(path) == [
        [("customer", "A?"), ("staff", "See [this](https://shop.example)!")],
        [("customer", "B?"), ("staff", "b"), ("staff", "bb")],
    ]
    path.write_text(path.read_text()[:-9])
    with pytest.raises(JawabError, match="not a whole Telegram export"):
        read_chats(path)


def test_slack_export_is_parsed(tmp_path):
    days = {
        "2026-01-02": [
            {"user": "U2", "ts": "4.0", "thread_ts": "1.0", "text": "<@U1> 1 &lt; 2, <mailto:a@b.cc|a@b.cc>"}
        ],
        "2026-01-01": [
            {"user": "U1", "ts": "1.0", "thread_ts": "1.0", "text": "Why?"},
            {"user": "U3", "ts": "2.0", "subtype": "channel_join", "text": "<@U3> has joined"},
            {"bot_id": "B1", "ts": "3.0", "thread_ts": "1.0", "text": "Ticket opened"},
        ],
    }
    with zipfile.ZipFile(path := tmp_path / "export.zip", "w") as archive:
        archive.writestr("users.json", json.dumps([{"id": "U1", "real_name": "Ana"}]))
        for day, messages in days.items():
            archive.writestr(f"help/{day}.json", json.dumps(messages))
    assert read_chats(path) == [[("customer", "Why?"), ("staff", "1 < 2, a@b.cc")]]


def test_group_reply_is_never_assigned_to_another_customer():
    posts = [
        ("ana", "To Canada?", None),
        ("bob", "To London?", None),
        ("sam", "Ten days.", "ana"),
        ("sam", "One day.", "bob"),
    ]
    posts += [("cy", "To Peru?", None), ("di", "To Oman?", None), ("sam", "A week.", None)]
    chats = split_group_chat(
        [
            Post(ChatMessage(sender, text), index, index, None, addressee)
            for index, (sender, text, addressee) in enumerate(posts)
        ],
        staff_names={"sam"},
    )
    answered = [[message.text for message in chat] for chat in chats if len(chat) > 1]
    assert answered == [["To Canada?", "Ten days."], ["To London?", "One day."]]


def test_notes_signatures_quotes_and_names_are_removed(tmp_path):
    answer = (
        "<p>Maria, A-7712345 will arrive &amp; be free.</p>Regards,<br>Sam<blockquote type=cite>Baker St</blockquote>"
    )
    rows = [
        [1, "MARIA WILL", "true", "Where is A-7712345?"],
        [1, "Sam", "false", "A fraud."],
        [1, "Sam", "true", answer],
    ]
    (path := tmp_path / "a.csv").write_text(format_delimited_rows([["ticket", "author", "public", "body"], *rows]))
    (chat,) = mask_chats(exports.read_export(path, "a.csv").chats, set())
    assert [message.text for message in chat] == ["Where is [number]?", "[name], [number] will arrive & be free."]


@pytest.mark.parametrize(
    ("heading", "public", "note"),
    [
        ("type", "comment", "note"),
        ("Message type", "", "Private note"),
        ("visibility", "public", "internal"),
        ("private", "f", "t"),
        ("public", "t", "f"),
        ("is_public", "x", ""),
        ("Nota interna", "", "x"),
        ("Тип", "ответ", "заметка"),
        ("النوع", "رد", "ملاحظة داخلية"),
    ],
)
def test_internal_note_is_excluded_for_every_marker(tmp_path, heading, public, note):
    rows = [["7", "Sam", "Watch this one.", note], ["", "customer", "Why?", public], ["", "agent", "So.", public]]
    rows += [["8", "agent", "[Internal] Refuse it.", public]]
    (path := tmp_path / "a.csv").write_text(
        format_delimited_rows([["ticket", "sender", "text", heading, "status"], *([*row, "pending"] for row in rows)])
    )
    assert read_chats(path) == [[("customer", "Why?"), ("staff", "So.")]]
    path.write_text(
        format_delimited_rows([["question", "answer", heading], ["Why?", "Refuse.", note], ["Why?", "So.", public]])
    )
    assert read_chats(path) == [[("customer", "Why?"), ("staff", "So.")]]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("It is free.\n---\nOnly for members", None),
        ("Hi Ann,\nThanks!\nWe open at nine", None),
        ("You need:\n> 25 Mbps", None),
        ("It is free.\n> Note: only for members", None),
        ("It is free.\nThanks\nBut it is only for members.", None),
        ("> is 25 Mbps free?\nIt is free.\n--\nSam\nSupport team", "It is free."),
        ("It is free.\n\nOn 3 May 2026, Ana wrote:\n> I live at Elm Street", "It is free."),
    ],
)
def test_answer_is_truncated_only_at_a_signature_or_quoted_message(tmp_path, answer, expected):
    (path := tmp_path / "a.csv").write_text(
        format_delimited_rows([["question", "answer"], ["Is 25 Mbps free?", answer]])
    )
    assert read_chats(path)[0][1] == ("staff", expected or answer)


@pytest.mark.parametrize(
    ("header", "notice", "attachment"),
    [
        ("{day}/09/2026 14:3{n} - ", "As mensagens são protegidas.", "<Mídia oculta>"),
        ("9/{day}/26, 2:3{n}\u202fPM - ", "Messages are encrypted.", "IMG-1.jpg (file attached)"),
        ("[{day}.09.26, 14:3{n}:05] ", "Ana: \u200eСообщения защищены.", "\u200eизображение отсутствует"),
        ("\u200f{day}\u200f/٩\u200f/٢٠٢٦، ٢:٣{n} م - ", "الرسائل مشفرة", "تم حذف هذه الرسالة"),
    ],
)
@pytest.mark.parametrize("is_zipped", [False, True])
def test_whatsapp_export_is_parsed(tmp_path, header, notice, attachment, is_zipped):
    lines = [(3, notice), (3, "Bikes: Hi"), (3, "Ana: Why?"), (3, f"Ana: {attachment}")]
    lines += [(3, "Bikes: Step 1: sit.\nThen go. <Mensagem editada>"), (9, "Ana: How?"), (9, "Bikes: So.")]
    text = "".join(f"{header.format(day=day, n=index)}{line}\r\n" for index, (day, line) in enumerate(lines))
    (path := tmp_path / "WhatsApp Chat - Ana.txt").write_bytes(text.encode())
    if is_zipped:
        with zipfile.ZipFile(path := path.with_suffix(".zip"), "w") as archive:
            archive.writestr("_chat.txt", text)
    assert read_chats(path) == [
        [("staff", "Hi"), ("customer", "Why?"), ("staff", "Step 1: sit.\nThen go.")],
        [("customer", "How?"), ("staff", "So.")],
    ]


def test_a_forums_questions_are_paired_within_their_topics(tmp_path):
    def build_message(message_id, user, topic_id, **fields):
        sender = {"from": user, "from_id": user, "date_unixtime": str(1700000000 + message_id)}
        return {"id": message_id, "type": "message", "reply_to_message_id": topic_id} | sender | fields

    items = [{"label": "1.", "blocks": [{"type": "paragraph", "text": text}]} for text in ("Open it.", "Pay.")]
    messages = [
        *({"id": topic_id, "type": "service", "action": "topic_created", "text": ""} for topic_id in (1, 2)),
        build_message(3, "Ana", 1, text="How do I pay?"),
        build_message(4, "Sam", 2, text="We are closed on Monday."),
        build_message(5, "Rui", 2, text="And on Tuesday?"),
        build_message(6, "Sam", 1, rich_message={"blocks": [{"type": "list", "items": items}]}),
        build_message(7, "Sam", 2, text="We are open."),
    ]
    content = {"chats": {"list": []}, "left_chats": {"list": [{"type": "private_supergroup", "messages": messages}]}}
    (path := tmp_path / "a.json").write_text(json.dumps(content))
    (tmp_path / "a.json.yml").write_text("staff: [Sam]")
    assert [chat for chat in read_chats(path) if len(chat) > 1] == [
        [("customer", "How do I pay?"), ("staff", "Open it.\nPay.")],
        [("customer", "And on Tuesday?"), ("staff", "We are open.")],
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("obrigado:smile: :+1: :party-parrot:", "obrigado😄 👍 "),
        (":dog::cat::fish:", "🐶🐱🐟"),
        *((text, text) for text in ["10:30:45, aa:bb:cc, 1:100: x", "Status:failed: why", "arn:aws:iam::1:role/x"]),
        *((text, text) for text in ["use std::io::{Read}", "<https://shop.example/a:b:/c>", "type `:smile:`"]),
    ],
)
def test_slack_emoji_names_are_replaced(text, expected):
    assert replace_emoji_names(text) == expected
