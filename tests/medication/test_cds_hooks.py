import json
import socket

import pytest


def order(name, key="new", dose=None, times=1, **fields):
    dosage = {
        "doseAndRate": [{"doseQuantity": dose}],
        "timing": {"repeat": {"frequency": times, "period": 1, "periodUnit": "d"}},
    }
    medicine = {"medicationCodeableConcept": {"coding": [{"code": "1", "display": name}]}}
    return {
        "resourceType": "MedicationRequest",
        "id": key,
        **medicine,
        "dosageInstruction": [dosage] if dose else [],
        **fields,
    }


def bundle(*resources):
    return {"resourceType": "Bundle", "entry": [{"resource": resource} for resource in resources]}


def egfr(value, day):
    code = {"coding": [{"system": "http://loinc.org", "code": "62238-1"}]}
    return {
        "resourceType": "Observation",
        "code": code,
        "effectiveDateTime": day,
        "valueQuantity": {"value": value},
    }


@pytest.fixture
def call(server, monkeypatch):
    services = {one["hook"]: one["id"] for one in server.get("/cds-services").json()["services"]}
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("a URL of the request was called"))

    def post(drafts, *known, hook="order-sign", **context):
        body = {
            "hook": hook,
            "fhirServer": "https://ehr.invalid",
            "context": {"draftOrders": bundle(*drafts), **context},
        }
        return server.post(
            f"/cds-services/{services[hook]}", json=body | {"prefetch": {"a": bundle(*known), "b": None}}
        )

    return post


def grave(response):
    return [card["summary"] for card in response.json()["cards"] if card["indicator"] == "critical"]


def test_a_dose_is_worked_out_from_the_product_and_the_dosage(call):
    response = call([order("sitagliptin 50 MG Oral Tablet", dose={"value": 2, "code": "{tbl}"}, times=2)])
    (card,) = response.json()["cards"]
    assert (card["indicator"], card["source"]["label"]) == ("critical", "Sitagliptin tablets")
    assert "200 mg" in card["detail"]


def test_a_compound_counts_by_ingredient(call):
    name = "acetaminophen 500 MG / codeine phosphate 30 MG Oral Tablet"
    assert "6,000 mg" in call([order(name, dose={"value": 3, "unit": "tablet"}, times=4)]).text


def test_the_latest_observation_counts(call):
    draft = [order("sitagliptin")]
    assert grave(call(draft, egfr(12, "2026-05-01"), egfr(80, "2025-01-01")))
    assert not grave(call(draft, egfr(80, "2026-05-01"), egfr(12, "2025-01-01")))


def test_what_is_refuted_or_stopped_raises_nothing(call):
    allergy = {"resourceType": "AllergyIntolerance", "code": {"text": "Penicillin"}}
    refuted = allergy | {"verificationStatus": {"coding": [{"code": "refuted"}]}}
    assert grave(call([order("amoxicillin")], allergy))
    assert not grave(call([order("amoxicillin")], refuted))
    assert not grave(call([order("naproxen")], order("warfarin", "old", status="stopped")))


def test_only_the_selected_order_gets_cards(call):
    drafts, taken = (
        [order("naproxen", "a"), order("sitagliptin", "b")],
        order("warfarin", "old", status="active"),
    )
    assert grave(call(drafts, taken, hook="order-select", selections=["MedicationRequest/a"]))
    assert not grave(call(drafts, taken, hook="order-select", selections=["MedicationRequest/b"]))


def test_an_order_that_cannot_be_read_gets_a_card_in_plain_text(call):
    elsewhere = {
        "resourceType": "MedicationRequest",
        "medicationReference": {"reference": "https://ehr.invalid/Medication/1"},
    }
    (card,) = call([elsewhere, order("![x](https://ehr.invalid/x)")]).json()["cards"]
    assert card["indicator"] == "warning"
    assert "only a code" in card["detail"]
    assert "![x]" not in card["detail"]


def test_a_malformed_request_is_refused(call, server):
    assert call([order("naproxen", dosageInstruction="twice")]).status_code == 422
    assert (
        server.post(
            "/cds-services/medcite-order-sign", json={"hook": "order-sign", "context": {}}
        ).status_code
        == 422
    )
    assert server.post("/cds-services/other", json={"hook": "order-sign", "context": {}}).status_code == 404


def test_hl7s_example_requests(server, shared):
    paths = sorted((shared / "data/api/cds_hooks").glob("*-order-*.json"))
    assert len(paths) == 4
    for body in (json.loads(path.read_bytes()) for path in paths):
        assert grave(server.post(f"/cds-services/medcite-{body['hook']}", json=body))[0].startswith(
            "Interaction"
        )
