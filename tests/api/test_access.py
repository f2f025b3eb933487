import pytest

from medcite.service.storage.keys import Keys

DOSE = {"question": "What is the starting dose of warfarin?", "audience": "professional"}


@pytest.mark.parametrize(
    "headers", [{"Host": "clinic.example"}, {"Origin": "http://clinic.example"}, {"Origin": "null"}]
)
def test_without_keys_foreign_pages_are_refused(client, headers):
    assert client.get("/documents", headers={"Origin": "http://127.0.0.1"}).is_success
    assert client.get("/documents", headers=headers).status_code == 403


def test_with_a_key_every_route_but_health_and_the_page_needs_one(client, as_role):
    routes = client.get("/openapi.json").json()["paths"]
    as_role("patient")
    for path in {*routes, "/openapi.json"} - {"/health", "/"}:
        assert client.get(path).status_code == client.post(path).status_code == 401, path
    assert client.get("/health").is_success


def test_revoking_the_last_key_does_not_open_the_server(client, as_role, library):
    admin = as_role("admin")
    assert admin.get("/metrics").is_success
    Keys(library.database).revoke("admin 0")
    assert admin.get("/metrics").status_code == client.get("/documents").status_code == 401


def test_the_role_caps_the_audience(as_role):
    assert "7.5" in as_role("professional").post("/ask", json=DOSE).text
    refused = as_role("patient").post("/ask", json=DOSE)
    assert refused.json()["outcome"] == "referred" and "7.5 mg" not in refused.text


@pytest.mark.parametrize("store", [True, False])
def test_a_patient_sees_of_a_source_only_what_was_cited(as_role, library, store):
    library.settings.store = store
    patient, other = as_role("patient"), as_role("patient")
    dosage = next(p for p in library.passages(library.about("warfarin")[0].id) if "7.5" in p.text)
    assert patient.get(f"/passages/{dosage.id}").status_code == 404
    reply = patient.post("/ask", json={"question": "Should warfarin be taken with food?"}).json()
    assert dosage.id in [citation["passage_id"] for citation in reply["citations"]]
    assert "with or without food" in patient.get(f"/passages/{dosage.id}").json()["text"]
    assert other.get(f"/passages/{dosage.id}").status_code == 404
    for path in (f"/passages/{dosage.id}", f"/documents/{dosage.document_id}", "/drugs/warfarin"):
        assert patient.get(path).is_success and "7.5" not in patient.get(path).text
        assert "7.5" in as_role("professional").get(path).text
    assert patient.get("/metrics").status_code == 403


def test_a_conversation_belongs_to_its_key(as_role):
    first, second = as_role("patient"), as_role("admin")
    first.post("/chat", json={"message": "我胸痛，喘不上气，冷汗直冒", "session_id": "s"})
    assert second.get("/conversations/s").status_code == second.delete("/conversations/s").status_code == 404
    assert second.post("/chat", json={"message": "你好", "session_id": "s"}).json()["risk_level"] == "low"


def test_each_key_has_its_own_rate(client, as_role, settings):
    settings.rate_limit = 1
    assert all(client.get("/documents").is_success for _ in range(3))
    first, second = as_role("patient"), as_role("patient")
    assert first.get("/documents").is_success
    refused = first.get("/documents")
    assert refused.status_code == 429 and int(refused.headers["Retry-After"]) > 0
    assert "emergency" in refused.json()["error"]["message"]
    assert second.get("/documents").is_success
