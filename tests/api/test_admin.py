import io
import time
import zipfile
from functools import partial
from threading import Event

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import update

from medcite.ingest.upload import ingest_upload
from medcite.library.library import Library
from medcite.library.schema import answers, uploads
from medcite.service.api.app import create_app
from medcite.service.storage.uploads import MOST_WAITING
from tests.leaflets import leaflet

COLLAPSE = "My father collapsed and is not breathing"


def start(client, name, content):
    return client.post("/admin/uploads", files={"file": (name, content)})


def finished(client, upload_id):
    for _ in range(1200):
        if (upload := client.get(f"/admin/uploads/{upload_id}").json())["stage"] in ("done", "failed"):
            return upload
        time.sleep(0.05)
    raise AssertionError(upload)


def upload(client, name, content):
    return finished(client, start(client, name, content).json()["id"])


def titles(client):
    return {item["title"] for item in client.get("/documents").json()["documents"]}


def archive(*drugs):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as opened:
        for drug in drugs:
            opened.writestr(f"{drug}.md", leaflet(name=drug))
    return packed.getvalue()


def client_of(library, ingest):
    return TestClient(create_app(library, ingest), base_url="http://127.0.0.1")


def test_every_admin_route_refuses_other_roles(client, as_role):
    paths = client.get("/openapi.json").json()["paths"]
    routes = [(method, path) for path in paths if path.startswith("/admin") for method in paths[path]]
    assert len(routes) >= 9
    for role in ("patient", "professional"):
        other = as_role(role)
        assert other.get("/me").json()["role"] == role
        assert {other.request(method, path).status_code for method, path in routes} == {403}


def test_emergencies_of_every_key_come_newest_first(as_role):
    patient, admin = as_role("patient"), as_role("admin")
    patient.post("/chat", json={"message": "How should ibuprofen be stored?", "session_id": "first"})
    patient.post("/chat", json={"message": COLLAPSE, "session_id": "first"})
    patient.post("/chat", json={"message": "How should ibuprofen be stored?"})
    admin.post("/ask", json={"question": "他突然抽搐，叫不醒"})
    listed = admin.get("/admin/emergencies").json()
    assert [item["message"] for item in listed["emergencies"]] == ["他突然抽搐，叫不醒", COLLAPSE]
    assert all(item["reasons"][0]["zh"] for item in listed["emergencies"])
    page = admin.get("/admin/emergencies", params={"offset": 1, "limit": 1}).json()
    assert page == {"total": 2, "emergencies": listed["emergencies"][1:]}
    turns = admin.get(f"/admin/emergencies/{page['emergencies'][0]['conversation_id']}").json()["turns"]
    assert [turn["reply"]["outcome"] for turn in turns] == ["answered", "emergency"]
    assert admin.get("/admin/emergencies/first").status_code == 404


def test_a_damaged_answer_hides_no_emergency(client, library):
    ids = [client.post("/chat", json={"message": COLLAPSE}).json()["answer_id"] for _ in range(2)]
    with library.database.write() as connection:
        connection.execute(update(answers).filter_by(id=ids[1]).values(answer=b"x" * 64))
    assert [item["message"] for item in client.get("/admin/emergencies").json()["emergencies"]] == [
        None,
        COLLAPSE,
    ]


def test_another_replica_shows_an_upload_and_replaces_it(client, settings):
    first = upload(client, "naproxen.md", leaflet(600, "Naproxen"))
    assert first["stage"] == "done" and first["files"][0]["added"] == 1
    with Library(settings) as library:
        replica = client_of(library, partial(ingest_upload, library))
        assert replica.get("/admin/uploads").json() == {"uploads": [first]}
        (file,) = upload(replica, "naproxen.md", leaflet(400, "Naproxen"))["files"]
        assert file["replaced"] == 1 and "400" in " ".join(file["changes"])
        table = replica.get("/drugs/naproxen").text
        assert "400 mg" in table and "600 mg" not in table


@pytest.mark.parametrize("name", ["../../naproxen.md", "{folder}/naproxen.md", "..\\naproxen.md"])
def test_a_name_never_becomes_a_path(client, tmp_path, monkeypatch, name):
    folder = tmp_path / "a" / "b"
    folder.mkdir(parents=True)
    (folder / "medcite-manifest.yaml").write_text("version: 1\nfiles: {'*': {title: From the disk}}")
    monkeypatch.chdir(folder)
    assert upload(client, name.format(folder=folder), leaflet(name="Naproxen"))["name"] == "naproxen.md"
    assert "Naproxen tablets" in titles(client) and not list(tmp_path.rglob("*naproxen*"))


def test_an_archive_again_drops_what_it_no_longer_holds(client):
    before = titles(client)
    for drugs in (["Naproxen", "Aspirin", "Ketoprofen"], ["Naproxen", "Aspirin"], ["Aspirin"]):
        assert upload(client, "pain.zip", archive(*drugs))["stage"] == "done"
        assert titles(client) - before == {f"{drug} tablets" for drug in drugs}
    assert "damaged" in upload(client, "pain.zip", b"no archive")["files"][0]["error"]
    assert titles(client) - before == {"Aspirin tablets"}


def test_bad_uploads_name_their_cause(client, settings):
    refused = upload(client, "old.doc", b"words")
    assert refused["stage"] == "failed" and ".docx" in refused["files"][0]["error"]
    assert start(client, "folder/", b"words").status_code == 400
    settings.max_upload_mb = 1
    assert start(client, "big.md", b"a" * 2**20).status_code == 413


def test_uploads_wait_in_order_show_progress_and_are_limited(library):
    reached, release, order = Event(), Event(), []

    def ingest(name, data, progress):
        order.append(name)
        progress("embedding", 3, 7)
        reached.set()
        release.wait()
        raise RuntimeError("a surprise")

    client, names = client_of(library, ingest), [f"{n}.md" for n in range(MOST_WAITING)]
    ids = [start(client, name, b"words").json()["id"] for name in names]
    assert start(client, "more.md", b"words").status_code == 429 and reached.wait(30)
    *_, second, first = client.get("/admin/uploads").json()["uploads"]
    assert (first["stage"], first["done"], first["total"], second["stage"]) == ("embedding", 3, 7, "waiting")
    release.set()
    assert finished(client, ids[-1])["error"] and order == names
    assert finished(client, start(client, "more.md", b"words").json()["id"])["stage"] == "failed"


def test_an_upload_whose_replica_went_silent_is_interrupted(client, library):
    done = upload(client, "naproxen.md", leaflet(name="Naproxen"))
    for stage, shown in (("done", "done"), ("reading", "interrupted")):
        with library.database.write() as connection:
            connection.execute(update(uploads).values(stage=stage, seen_at=time.time() - 3600))
        assert client.get(f"/admin/uploads/{done['id']}").json()["stage"] == shown


def test_a_decision_changes_what_is_served(client):
    upload(client, "naproxen.md", leaflet(600, "Naproxen").replace("take 200 mg", "take 200 g"))
    flag = next(flag for flag in client.get("/admin/flags").json()["flags"] if flag["holds"] == "sentence")
    assert "200 g" in flag["quote"] and "200 g" not in client.get("/drugs/naproxen").text
    for decision in ("accepted", "rejected"):
        assert client.put(f"/admin/flags/{flag['id']}", json={"decision": decision}).is_success
        assert ("200 g" in client.get("/drugs/naproxen").text) == (decision == "accepted")
    assert client.put("/admin/flags/none", json={"decision": "accepted"}).status_code == 404


def test_a_removed_document_stops_answering_and_the_audit_tells(client):
    reply = client.post("/ask", json={"question": "How should ibuprofen be stored?"}).json()
    document = client.get(f"/passages/{reply['citations'][0]['passage_id']}").json()["document_id"]
    assert [client.delete(f"/admin/documents/{document}").status_code for _ in range(2)] == [204, 404]
    assert client.get("/drugs/ibuprofen").status_code == 404
    assert ">removed<" in client.get("/admin/audit").text
    for since, count in (("2000-01-01", 1), ("9999-01-01T00:00:00+08:00", 0)):
        report = client.get("/admin/audit", params={"format": "json", "since": since}).json()
        assert len(report["answers"]) == count
    assert (
        client.get("/admin/audit", params={"since": "2001-01-01", "until": "2000-01-01"}).status_code == 400
    )
