"""What a guessed session id does, and doesn't do, with a key that patients share."""

from uuid import uuid4

import pytest

ULCER = "I have a stomach ulcer."


@pytest.mark.parametrize("session", ["bed-4", "00000000-0000-4000-8000-000000000017"])
def test_a_guessed_id_erases_nothing(as_role, session):
    kiosk, path = as_role("patient"), f"/conversations/{session}"
    token = kiosk.post("/chat", json={"message": ULCER, "session_id": session}).json()["answer_id"]
    guessers = kiosk.post("/chat", json={"message": "hello", "session_id": session}).json()["answer_id"]
    refused = kiosk.delete(path, headers={"X-Conversation-Token": guessers})
    assert refused.status_code == 403 and refused.json() == kiosk.delete("/conversations/unused").json()
    assert len(kiosk.get(path, headers={"X-Conversation-Token": token}).json()["turns"]) == 2
    assert kiosk.delete(path, headers={"X-Conversation-Token": token}).status_code == 204


def test_a_random_uuid_needs_no_token(as_role):
    kiosk, session = as_role("patient"), str(uuid4())
    kiosk.post("/chat", json={"message": ULCER, "session_id": session})
    assert kiosk.get(f"/conversations/{session}").is_success
    assert kiosk.delete(f"/conversations/{session}").status_code == 204
