"""The widget's channel, over HTTP."""

import gzip

import pytest
import requests

from support import get_count

MESSAGES_PATH = "/webhooks/web/messages"


def create_conversation_token(server):
    return server.post_request("/webhooks/web/conversations").json()["token"]


def test_a_repeated_message_id_is_answered_once(shop_server):
    token = create_conversation_token(shop_server)
    for message_id in ("a", "a", "b", "a"):
        messages = shop_server.post_request(
            MESSAGES_PATH, token, json={"text": "count sheep", "id": message_id}
        ).json()["messages"]
    assert [get_count(message["text"][0]) for message in messages[1::2]] == [1, 2]


def test_buttons_and_ratings_are_valid_only_in_their_conversation(shop_server):
    owner_token = create_conversation_token(shop_server)
    other_token = create_conversation_token(shop_server)
    suggestions = [
        shop_server.post_request(MESSAGES_PATH, token, json={"text": "delivery"}).json()["messages"][1]
        for token in (owner_token, other_token)
    ]
    button_press = {"button": suggestions[0]["buttons"][0]["token"]}
    assert shop_server.post_request(MESSAGES_PATH, other_token, json=button_press).status_code == 410
    rating = {
        "position": shop_server.post_request(MESSAGES_PATH, owner_token, json=button_press).json()["messages"][-1][
            "position"
        ],
        "helpful": True,
    }
    assert [
        shop_server.post_request("/webhooks/web/ratings", token, json=rating).status_code
        for token in (other_token, owner_token)
    ] == [404, 200]


@pytest.mark.parametrize(
    ("origin", "is_allowed"),
    [("https://help.shop.example", True), ("https://shop.example.evil.example", False), ("null", False)],
)
def test_only_allowed_origins_get_cors_access(shop_server, origin, is_allowed):
    for method in ("OPTIONS", "POST"):
        response = requests.request(method, f"{shop_server.url}/webhooks/web/conversations", headers={"Origin": origin})
        assert (response.ok, response.headers.get("Access-Control-Allow-Origin")) == (
            is_allowed,
            origin if is_allowed else None,
        )


def test_the_script_is_under_30_kb_compressed_and_supports_etags(shop_server):
    response = requests.get(f"{shop_server.url}/widget.js")
    assert len(gzip.compress(response.content)) < 30_000
    assert response.headers["Content-Encoding"] == "gzip"
    assert requests.get(response.url, headers={"If-None-Match": response.headers["ETag"]}).status_code == 304


def test_a_push_requires_the_api_token_and_an_existing_conversation(shop_server):
    push_body = {"conversation": "web:nobody", "text": "hi"}
    assert (
        shop_server.post_request(
            "/webhooks/rest/push", create_conversation_token(shop_server), json=push_body
        ).status_code
        == 401
    )
    assert shop_server.post_request("/webhooks/rest/push", json=push_body).status_code == 404


def test_forged_tokens_are_rejected_and_rest_cannot_write_to_a_web_conversation(shop_server):
    token = create_conversation_token(shop_server)
    conversation_id = token.partition(".")[0]
    for forged_token in ["", conversation_id, f"x{token}"]:
        assert shop_server.post_request(MESSAGES_PATH, forged_token, json={"text": "hi"}).status_code == 401
    shop_server.start_conversation(f"web:{conversation_id}")("hello")
    history = requests.get(shop_server.url + MESSAGES_PATH, headers={"Authorization": f"Bearer {token}"}).json()
    assert history == {"messages": []}


def test_a_reply_contains_no_file_names(shop_server):
    body = shop_server.post_request(
        MESSAGES_PATH, create_conversation_token(shop_server), json={"text": "How much is delivery?"}
    ).text
    assert "5 euros" in body
    assert "shop.csv" not in body


def test_long_messages_and_messages_over_the_rate_limit_are_rejected_with_a_reason(shop_server):
    token = create_conversation_token(shop_server)
    assert (
        "too long" in shop_server.post_request(MESSAGES_PATH, token, json={"text": "why is it " * 500}).json()["error"]
    )
    responses = [shop_server.post_request(MESSAGES_PATH, token, json={"text": "привет"}) for _ in range(8)]
    assert [response.status_code for response in responses] == [200] * 7 + [429]
    assert "подождите" in responses[-1].json()["error"]
    assert (
        shop_server.post_request(MESSAGES_PATH, create_conversation_token(shop_server), json={"text": "hi"}).status_code
        == 200
    )
