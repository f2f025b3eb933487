import pytest
from fastapi.testclient import TestClient

from medcite.service.api.app import create_app
from tests.leaflets import leaflet

STORAGE = {"question": "How should ibuprofen be stored?"}


def test_an_empty_library_is_healthy_and_says_it_has_nothing(library):
    client = TestClient(create_app(library, ingest=None), base_url="http://localhost")
    assert client.get("/health").json() == {"status": "ok"}
    assert client.post("/ask", json=STORAGE).json()["outcome"] == "no_evidence"


def test_a_citation_opens_also_after_its_source_was_replaced(client, ingest_text):
    citation = client.post("/ask", json=STORAGE).json()["citations"][0]
    ingest_text("ibuprofen.md", leaflet(800))
    passage = client.get(f"/passages/{citation['passage_id']}").json()
    assert citation["quote"] in passage["text"] and passage["status"] == "replaced"


def test_a_conversation_is_remembered_read_and_erased(client):
    session = client.post("/chat", json={"message": "I have a stomach ulcer."}).json()["session_id"]
    reply = client.post("/chat", json={"message": "Can I take ibuprofen?", "session_id": session}).json()
    assert [alert["kind"] for alert in reply["alerts"]] == ["contraindication"]
    assert client.get(f"/conversations/{session}").json()["turns"][1]["reply"] == reply
    assert client.get(f"/conversations/{session}/summary").is_success
    assert client.delete(f"/conversations/{session}").status_code == 204
    assert client.get(f"/conversations/{session}").status_code == 404


def test_half_an_emoji_does_not_cost_an_emergency_its_reply(client):
    body = '{"message": "我胸痛，喘不上气，冷汗直冒\\ud83d\\u0000"}'
    response = client.post("/chat", content=body, headers={"content-type": "application/json"})
    assert response.json()["outcome"] == "emergency"


def test_check_and_verify(client):
    checked = client.post("/check", json={"medications": ["ibuprofen 800 mg four times a day"]}).json()
    assert checked["alerts"][0]["kind"] == "overdose" and checked["citations"]
    claims = {"Take 0.2 g every 6 hours.": True, "Take 400 mg every 6 hours.": False}
    for claim, supported in claims.items():
        verdict = client.post(
            "/verify", json={"claim": claim, "evidence": "Take 200 mg every 6 hours."}
        ).json()
        assert verdict["supported"] is supported


@pytest.mark.parametrize(
    ("method", "path", "options", "status"),
    [
        ("POST", "/chat", {"json": {"message": "  "}}, 400),
        ("POST", "/ask", {"json": {"question": "x" * 8001}}, 413),
        ("POST", "/ask", {"json": {"question": "x" * 600_000}}, 413),
        ("POST", "/ask", {"content": iter([b"x" * 600_000])}, 413),
        ("POST", "/ask", {"json": {"question": "hi", "audience": "doctor"}}, 422),
        ("POST", "/ask", {"content": "{", "headers": {"content-type": "application/json"}}, 422),
        ("GET", "/ask", {}, 405),
        ("GET", "/passages/none", {}, 404),
        ("GET", "/drugs/zorbitrex", {}, 404),
        ("GET", "/nowhere", {}, 404),
    ],
)
def test_errors_have_one_shape(client, method, path, options, status):
    response = client.request(method, path, **options)
    assert response.status_code == status
    assert set(response.json()["error"]) == {"code", "message"}


def test_metrics_count_replies(client):
    client.post("/ask", json=STORAGE)
    metrics = client.get("/metrics").text
    assert 'medcite_replies_total{outcome="answered",risk_level="low"} 1.0' in metrics
    assert 'route="/ask"' in metrics


def facts_of(response):
    return {fact["kind"]: fact for person in response.json()["people"] for fact in person["facts"]}


@pytest.mark.parametrize("store", [True, False])
def test_a_supplied_record_is_checked_shown_and_corrected(client, settings, store):
    settings.store = store
    body = {"message": "Can I take ibuprofen?", "session_id": "s"}
    given = {"age": 40, "conditions": ["stomach ulcer"]}
    assert client.post("/chat", json=body | {"patient": given}).json()["alerts"]
    assert client.post("/chat", json=body | {"patient": {"alergies": []}}).status_code == 422
    record = "/conversations/s/record"
    facts = facts_of(client.get(record))
    age = f"{record}/{facts['age']['id']}"
    assert client.put(age, json={"text": "purple"}).status_code == 400
    assert facts_of(client.put(age, json={"text": "44"}, params={"language": "zh"}))["age"]["text"] == "44岁"
    assert "condition" not in facts_of(client.delete(f"{record}/{facts['condition']['id']}"))
    assert not store or client.get("/conversations/s/summary").json()["age_years"] == 44
    assert client.post("/chat", json=body).json()["alerts"] == []
    assert client.get("/conversations/other/record").status_code == 404


def test_an_edit_during_a_turn_loses_neither(client, monkeypatch):
    client.post("/chat", json={"message": "I am 40 years old.", "session_id": "s"})
    record, stored = "/conversations/s/record", client.app.state.service.engine.conversations
    save = stored.save

    def edit_first(*turn):
        monkeypatch.undo()
        assert client.put(
            f"{record}/{facts_of(client.get(record))['age']['id']}", json={"text": "44"}
        ).is_success
        save(*turn)

    monkeypatch.setattr(stored, "save", edit_first)
    client.post("/chat", json={"message": "I am allergic to penicillin.", "session_id": "s"})
    facts = facts_of(client.get(record))
    assert facts["age"]["text"] == "age 44" and "penicillin" in facts["allergy"]["words"]
