"""An upload's preview, title and date; and corrections to the drug table."""

import time

import pytest

from tests.leaflets import leaflet


def upload(client, content, **fields):
    upload = client.post("/admin/uploads", files={"file": ("n.md", content)}, data=fields).json()
    while upload["stage"] in ("waiting", "reading", "embedding"):
        time.sleep(0.02)
        upload = client.get(f"/admin/uploads/{upload['id']}").json()
    return upload


def test_a_preview_shows_the_reading_and_stores_nothing(client, library):
    content = leaflet(600, "Naproxen").replace("take 200 mg", "take ~~100 mg~~ 200 g")
    before = library.record.head()
    seen = upload(client, content, preview="true")
    (file,) = seen["files"]
    (document,) = file["documents"]
    assert (seen["stage"], document["title"], document["is_row"]) == ("previewed", "Naproxen tablets", False)
    assert "100 mg" in file["warnings"][0] and document["held"] == ["Adults: take 200 g every 6 hours."]
    assert "600 mg" in {section["kind"]: section["text"] for section in document["sections"]}["dosage"]
    assert library.record.head() == before and client.get("/admin/uploads").json() == {"uploads": []}


def test_title_and_date(client, library):
    assert "2024-05-17" in upload(client, leaflet(name="Naproxen"), date="last May")["files"][0]["error"]
    assert (
        upload(client, leaflet(name="Naproxen"), title="Naproxen caplets", date="2024-05")["stage"] == "done"
    )
    assert [(one.title, one.date) for one in library.about("naproxen")] == [("Naproxen caplets", "2024-05")]


def rows(client):
    return {row["kind"]: row for row in client.get("/drugs/ibuprofen").json()["products"][0]["rows"]}


def correct(client, kind, to):
    document_id = client.get("/drugs/ibuprofen").json()["products"][0]["document_id"]
    body = {"document_id": document_id, "row": rows(client)[kind], "to": to, "reason": "Ward policy"}
    return client.post("/admin/corrections", json=body)


def test_a_corrected_row_is_checked_outlives_a_new_version_and_can_be_withdrawn(client, ingest_text):
    def is_over():
        reply = client.post("/ask", json={"question": "I take 1000 mg of ibuprofen a day. Is that too much?"})
        return "over the limit" in reply.json()["response"]

    assert not is_over()
    made = correct(client, "maximum_dose", {"amount": "0.9 g"}).json()
    ingest_text("ibuprofen.md", leaflet().replace("25°C", "30°C"))
    assert is_over() and rows(client)["maximum_dose"]["correction"] == "Ward policy"
    assert client.get("/admin/corrections").json()["corrections"] == [made]
    assert client.delete(f"/admin/corrections/{made['id']}").status_code == 204
    assert rows(client)["maximum_dose"]["amount"] == 1200
    assert client.delete(f"/admin/corrections/{made['id']}").status_code == 404


def test_taking_a_row_out_leaves_the_others_of_its_sentence(client):
    assert correct(client, "usual_dose", None).status_code == 201
    assert "usual_dose" not in rows(client) and "minimum_interval" in rows(client)


@pytest.mark.parametrize(
    ("to", "cause"), [({"amount": "lots"}, "one amount"), ({"hours": 4}, "has no hours")]
)
def test_a_bad_correction_names_its_fault(client, to, cause):
    response = correct(client, "maximum_dose", to)
    assert response.status_code in (400, 422) and cause in response.text
    assert client.get("/admin/corrections").json() == {"corrections": []}


def test_flags_and_warnings_come_in_the_readers_language(client):
    client.headers["Accept-Language"] = "zh-CN"
    (file,) = upload(client, leaflet(name="Naproxen").replace("take 200 mg", "take ~~1 mg~~ 200 g"))["files"]
    reasons = [flag["reason"] for flag in client.get("/admin/flags").json()["flags"]]
    assert reasons and not any(text.isascii() for text in [*reasons, *file["flags"], *file["warnings"]])
