"""A data folder and a backup that release 0.1.0 wrote, by `released/write_folder.py`, are used after it."""

import json
import shutil
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from typer.testing import CliRunner

from medcite.cli import app
from medcite.ingest.upload import ingest_upload
from medcite.library.dense import DenseSearch
from medcite.library.library import Library
from medcite.service.api.app import create_app
from medcite.settings import Settings

RELEASED = Path(__file__).with_name("released") / "0.1.0.zip"


class Pharmacy:
    def __init__(self, folder):
        shutil.unpack_archive(RELEASED, folder)
        self.folder, self.data = folder, folder / "data"
        self.told = json.loads((folder / "told.json").read_bytes())
        self.own = {"corpora": folder / "corpora", "corrections": folder / "corrections.yaml"}
        # As if its files were still where the release read them.
        with closing(sqlite3.connect(self.data / "medcite.db")) as connection, connection:
            for table, column in (("sources", "key"), ("versions", "key"), ("versions", "source")):
                move = f"UPDATE {table} SET {column} = replace({column}, ?, ?)"
                connection.execute(move, [self.told["folder"], str(folder.resolve())])

    def run(self, *words):
        variables = {f"MEDCITE_{name.upper()}": str(path) for name, path in self.own.items()}
        arguments = ["--data", str(self.data), *map(str, words)]
        return CliRunner().invoke(app, arguments, env=variables, catch_exceptions=False)

    def serve(self):
        self.library = Library(Settings(data=self.data, **self.own))
        served = create_app(self.library, partial(ingest_upload, self.library))
        self.clients = {
            name: TestClient(served, headers={"Authorization": f"Bearer {key}"})
            for name, key in self.told["keys"].items()
        }
        return self.library

    def go_on(self, name, message):
        conversation = self.told["conversations"][name]
        body = {"message": message, "session_id": conversation["session_id"]}
        return self.clients[conversation["key"]].post("/chat", json=body).raise_for_status().json()

    def check(self, medicine):
        checked = self.clients["nurse"].post("/check", json={"medications": [medicine]})
        return [alert["kind"] for alert in checked.json()["alerts"]]

    def citations(self):
        for conversation in self.told["conversations"].values():
            for reply in conversation["replies"]:
                yield from ((self.clients[conversation["key"]], one) for one in reply["citations"])


@pytest.fixture(scope="module", params=["folder", "backup"])
def upgraded(request, tmp_path_factory):
    pharmacy = Pharmacy(tmp_path_factory.mktemp("pharmacy"))
    if request.param == "backup":
        pharmacy.data = pharmacy.folder / "restored"
        assert "medcite docs reread" in pharmacy.run("restore", pharmacy.folder / "medcite.backup").output
        shutil.copy(pharmacy.folder / "data" / "secret.key", pharmacy.data)
    with pharmacy.serve():
        yield pharmacy


def test_documents_decisions_and_corrections_stay(upgraded):
    listed = upgraded.clients["admin"].get("/documents").json()
    assert listed["to_reread"] == len(upgraded.told["documents"])
    for was, now in zip(upgraded.told["documents"], listed["documents"], strict=True):
        assert was.items() <= now.items() and now["to_reread"]
    flags = upgraded.clients["admin"].get("/admin/flags").json()["flags"]
    assert [flag["title"] for flag in flags if flag["decision"] == "rejected"] == ["Ketoprofen tablets"]
    # The leaflet allows 800 mg a day, and the correction 600 mg.
    assert upgraded.check("ibuprofen 200 mg four times a day") == ["overdose"]
    assert len(upgraded.clients["admin"].get("/admin/uploads").json()["uploads"]) == 2


def test_both_indexes_answer(upgraded, monkeypatch):
    upgraded.library.update_indexes()
    monkeypatch.delattr(DenseSearch, "_scan")
    assert upgraded.library.search("soap", {"soap": 1})[0].keyword == 1
    assert upgraded.library.search("晚上怎样才能睡好", {})[0].document.title == "Sleeping well"


def test_keys_keep_their_roles(upgraded):
    roles = {name: client.get("/me").json().get("role") for name, client in upgraded.clients.items()}
    assert roles == {"kiosk": "patient", "nurse": "professional", "admin": "admin", "lost": None}


def test_old_answers_read_back_and_their_citations_resolve(upgraded):
    for conversation in upgraded.told["conversations"].values():
        sent, path = conversation["replies"], f"/conversations/{conversation['session_id']}"
        token = {"X-Conversation-Token": sent[0]["answer_id"]} if path.endswith("bed-4") else {}
        read = partial(upgraded.clients[conversation["key"]].get, headers=token)
        turns = read(path).json()["turns"][: len(sent)]
        assert [turn["reply"]["response"] for turn in turns] == [reply["response"] for reply in sent]
        assert read(f"{path}/summary").is_success and read(f"{path}/record").is_success
    statuses = set()
    for client, citation in upgraded.citations():
        passage = client.get(f"/passages/{citation['passage_id']}").json()
        assert citation["quote"] in passage["text"]
        assert not citation["page"] or client.get(f"/passages/{passage['id']}/page").is_success
        statuses.add(passage["status"])
    assert statuses == {"live", "replaced"}
    assert upgraded.clients["admin"].get("/admin/emergencies").json()["total"] == 1
    assert upgraded.run("audit", "--out", upgraded.folder / "audit.json").exit_code == 0


@pytest.mark.parametrize(
    ("name", "message", "quote"),
    [
        ("allergy", "Can I take amoxicillin?", "allergic to penicillin"),
        ("pregnancy", "我能吃阿司匹林吗？", "对阿司匹林过敏者禁用"),
        ("pregnancy", "Can I take warfarin?", "contraindicated in pregnancy"),
        ("medicine", "Can I take ibuprofen?", "stomach ulcer"),
    ],
)
def test_what_a_patient_told_still_raises_its_alert(upgraded, name, message, quote):
    reply = upgraded.go_on(name, message)
    cited = {n for alert in reply["alerts"] for n in alert["citations"]}
    assert any(quote in one["quote"] for one in reply["citations"] if one["n"] in cited)


def test_conversations_go_on_where_they_were(upgraded):
    assert upgraded.go_on("emergency", "What is ibuprofen for?")["outcome"] == "emergency"
    assert upgraded.go_on("interview", "Sudden and the worst ever")["outcome"] == "emergency"
    assert "Ring the dialysis unit" in upgraded.go_on("upload", "I have a sore dialysis line")["response"]


def test_a_misread_limit_is_named_until_it_is_read_again(tmp_path):
    pharmacy = Pharmacy(tmp_path)
    (tmp_path / "leaflets" / "amoxicillin.md").write_text("# Changed since")
    (tmp_path / "leaflets" / "阿司匹林.md").unlink()
    assert pharmacy.run("docs", "list").output.count("[to be read again]") == 13
    assert "4660 mg" in pharmacy.run("docs", "show", "Naproxen tablets").output
    done = pharmacy.run("docs", "reread")
    assert done.exit_code == 1 and "10 read again, 3 left" in done.output
    for advice in ("has changed", "no longer there", "plasters.md: its file was not kept; upload it again"):
        assert advice in done.output
    with pharmacy.serve():
        documents = pharmacy.clients["admin"].get("/documents").json()["documents"]
        kept = ("title", "file", "date", "publisher")
        assert [[one[key] for key in kept] for one in documents] == [
            [one[key] for key in kept] for one in pharmacy.told["documents"]
        ]
        assert "4660" not in pharmacy.clients["nurse"].get("/drugs/naproxen").text
        assert pharmacy.check("naproxen 220 mg four times a day") == ["overdose"]
        assert pharmacy.check("ibuprofen 200 mg four times a day") == ["overdose"]
        assert "rejected" in [stored.decision for stored in pharmacy.library.record.flags()]
        for client, citation in pharmacy.citations():
            assert citation["quote"] in client.get(f"/passages/{citation['passage_id']}").json()["text"]
