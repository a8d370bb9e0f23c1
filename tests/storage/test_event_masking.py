from jawab.storage.events import decode_event
from jawab.storage.retention import build_event_masker


def mask_events(serialized_events):
    events = list(map(decode_event, serialized_events))
    return [event.data for event in map(build_event_masker(events, ()), events)]


def test_requested_credential_is_masked_without_changing_unrelated_events():
    request = {"event": "bot", "text": "What is the CVV?"}
    reply = {"event": "user", "text": "123"}
    other_events = [{"event": "user", "text": "my password is action"}, {"event": "action", "name": "a123"}]
    events = [request, reply, {"event": "slot", "value": "123"}, *other_events]
    assert mask_events(events)[1:] == [
        {"event": "user", "text": "[CVV]"},
        {"event": "slot", "value": None},
        {"event": "user", "text": "my password is [password]"},
        {"event": "action", "name": "a123"},
    ]


def test_number_identified_in_a_message_is_cleared_from_its_slot():
    message = {"event": "user", "text": "my passport is 12345678", "parse_data": {"entities": [{"value": 12345678}]}}
    slots = [{"event": "slot", "value": value} for value in ("12345678", "blue")]
    masked = mask_events([message, *slots])
    assert "12345678" not in str(masked)
    assert [slot["value"] for slot in masked[1:]] == [None, "blue"]
