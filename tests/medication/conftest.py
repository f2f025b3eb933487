from dataclasses import dataclass
from pathlib import Path

import pytest
import yaml
from fastapi.testclient import TestClient

from medcite.ingest.files import find_files
from medcite.ingest.pipeline import Ingestion
from medcite.library.evidence import Evidence
from medcite.library.library import Library
from medcite.service.api.app import create_app
from medcite.service.engine import Engine
from medcite.service.medication.gate import Gate
from medcite.service.prescriptions.checking import CheckResult
from medcite.service.schema.observation import Observation
from medcite.service.schema.reply import Reply
from medcite.service.schema.state import State
from medcite.service.schema.turn import Turn
from medcite.settings import Settings


@dataclass
class Checked:
    turn: Turn
    observation: Observation
    gate: Gate
    reply: Reply

    def alerts(self, kind):
        return [concern for concern in self.observation.concerns if concern.kind == kind]

    @property
    def notes(self):
        return "\n".join(self.observation.opening + self.observation.notes)

    @property
    def medicines(self):
        return {medicine.concept: medicine for medicine in self.turn.record.regimen.medicines}


def library_of(leaflets, tmp_path_factory):
    """Without vectors."""
    folder = tmp_path_factory.mktemp("leaflets")
    for name, text in yaml.safe_load(Path(__file__).with_name(leaflets).read_bytes()).items():
        (folder / name).write_text(text, encoding="utf-8")
    with Library(Settings(data=tmp_path_factory.mktemp("pharmacy"), starter=False)) as library:
        ingestion = Ingestion(library)
        assert {ingestion.add(file).error for file in find_files([folder])} == {None}
        library.refresh()
        yield library


@pytest.fixture(scope="session")
def pharmacy(tmp_path_factory):
    yield from library_of("leaflets.yaml", tmp_path_factory)


@pytest.fixture(scope="session")
def ward(tmp_path_factory):
    yield from library_of("ward_leaflets.yaml", tmp_path_factory)


@pytest.fixture(scope="session")
def server(ward):
    return TestClient(create_app(ward, ingest=None), base_url="http://localhost", client=("127.0.0.1", 1))


@pytest.fixture
def review(server):
    """Posts a prescription to /check."""

    def post(*lines, audience="professional", **patient):
        response = server.post(
            "/check", json={"medications": lines, "patient": patient, "audience": audience}
        )
        assert response.status_code == 200, response.text
        return CheckResult.model_validate(response.json())

    return post


@pytest.fixture(scope="session")
def pharmacist(pharmacy):
    return Engine(pharmacy)


@pytest.fixture
def check(pharmacy, pharmacist):
    """Takes the turns of one conversation, and gives the checks of the last."""

    def run(*messages, audience="patient"):
        state = State()
        for text in messages:
            result = pharmacist.run(text, state, audience)
        assert not result.faults
        checks = (item for item in result.observations if item.tool == "drug_query")
        observation = next(checks, Observation("drug_query"))
        return Checked(result.turn, observation, Gate(result.turn, pharmacy), result.reply)

    return run


@pytest.fixture
def sentence(pharmacy):
    """The evidence for the first sentence that holds some words."""

    def find(words):
        return next(
            Evidence(document, passage, index, index)
            for document in pharmacy.documents.values()
            for passage in pharmacy.passages(document.id)
            for index in range(len(passage.sentences))
            if words in passage.sentence_text(index)
        )

    return find
