import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from medcite.cli import app
from medcite.client import Medcite
from medcite.library.database import SQLITE_FILE
from medcite.library.library import Library
from medcite.settings import Settings
from tests.leaflets import leaflet, variables
from tests.storage.conftest import free_port


def fill(folder, **settings):
    (folder / "a.md").write_text(leaflet())
    with Medcite(starter=False, **settings) as medcite:
        medcite.ingest(folder / "a.md")
        medcite.chat("I have a stomach ulcer.")


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    fill(folder := tmp_path_factory.mktemp("sound"), data=folder / "data")
    return folder / "data"


@pytest.fixture
def data(sound, tmp_path):
    return shutil.copytree(sound, tmp_path / "data")


def doctor(data, **environment):
    """The problems by part, and all verdicts. The data folder must come out as it went in."""

    def files():
        return {
            path: path.is_file() and path.read_bytes() for path in data.rglob("*") if "db-" not in path.name
        }

    before = files()
    done = CliRunner().invoke(app, ["--data", str(data), "doctor", "--json"], env=environment)
    findings = json.loads(done.stdout)
    problems = {one["part"]: one["text"] for one in findings if one["verdict"] == "problem"}
    assert files() == before and done.exit_code == bool(problems)
    return problems, {one["part"]: one["verdict"] for one in findings}


def sql(statement):
    def change(data):
        with closing(sqlite3.connect(data / SQLITE_FILE)) as connection, connection:
            connection.execute(statement)

    return change


def garble(pattern):
    def change(data):
        path = next(data.glob(pattern))
        content = path.read_bytes()
        path.write_bytes(content[: len(content) // 8] + b"\x07" * (len(content) - len(content) // 8))

    return change


def test_a_sound_installation_alone_and_beside_a_server(data):
    problems, verdicts = doctor(data)
    assert not problems and set(verdicts.values()) == {"ok"}
    assert {"Database", "Secret key", "Keyword index", "Vector index", "Triage model"} <= verdicts.keys()
    with Library(Settings(data=data)) as library:
        library.update_indexes()
        assert doctor(data) == (problems, verdicts)


def test_a_new_installation_is_not_set_up_by_it(tmp_path):
    assert doctor(tmp_path / "data")[1]["Database"] == "note" and not (tmp_path / "data").exists()


def test_the_first_release_is_not_migrated_by_it(tmp_path):
    shutil.unpack_archive(Path(__file__).with_name("released") / "0.1.0.zip", tmp_path)
    problems, verdicts = doctor(tmp_path / "data")
    assert (verdicts["Database"], verdicts["Secret key"]) == ("note", "ok")
    assert list(problems) == ["Documents"] and "13. Run `medcite docs reread`" in problems["Documents"]


@pytest.mark.parametrize(
    ("harm", "part", "advice"),
    [
        (garble(SQLITE_FILE), "Database", "medcite restore"),
        (sql("UPDATE alembic_version SET version_num = '0999'"), "Database", "Upgrade medcite"),
        (lambda data: (data / "secret.key").unlink(), "Secret key", "is missing"),
        (lambda data: (data / "secret.key").write_text("k" * 20), "Secret key", "another secret key"),
        (sql("UPDATE answers SET answer = zeroblob(60)"), "Secret key", "medcite audit"),
        (sql("UPDATE versions SET readers = NULL"), "Documents", "medcite docs reread"),
        (sql("UPDATE versions SET vector_revision = NULL"), "Documents", "by keywords alone"),
        (sql("UPDATE library SET embedder = 'another'"), "Documents", "embedded with another"),
        (garble("indexes/*/keywords-*/*.term"), "Keyword index", "damaged"),
        (sql("UPDATE versions SET passage_count = 99"), "Keyword index", "doesn't hold what the record does"),
        (garble("indexes/*/chroma/chroma.sqlite3"), "Vector index", "damaged"),
    ],
)
def test_each_fault_is_named_alone(data, harm, part, advice):
    harm(data)
    problems, _ = doctor(data)
    assert list(problems) == [part] and advice in problems[part]


def test_a_correction_whose_words_are_gone(data, tmp_path):
    entry = "{product: Ibuprofen tablets, reason: policy, remove: [every 5 hours]}"
    (tmp_path / "ours.yaml").write_text(f"version: 1\ncorrections: [{entry}]")
    problems, _ = doctor(data, MEDCITE_CORRECTIONS=str(tmp_path / "ours.yaml"))
    assert "every 5 hours" in problems["Corrections"]


def test_a_damaged_model(data, tmp_path):
    from medcite.models.preparation import place

    place(tmp_path, "ours").mkdir(parents=True)
    (place(tmp_path, "ours") / "model.onnx").write_text("half a download")
    for model in (Settings().cache / "models").iterdir():
        (tmp_path / "models" / model.name).symlink_to(model)
    problems, _ = doctor(data, MEDCITE_CACHE=str(tmp_path), MEDCITE_RERANKER="ours")
    assert list(problems) == ["Ranker"] and str(tmp_path / "models") in problems["Ranker"]


def test_servers_that_answer_and_that_do_not(server_settings, tmp_path):
    fill(tmp_path, **server_settings.model_dump(include={"data", "database_url", "chroma_url", "secret_key"}))
    data, environment, closed = server_settings.data, variables(server_settings), f"127.0.0.1:{free_port()}"
    assert set(doctor(data, **environment)[1].values()) == {"ok"}
    assert list(doctor(data, **environment | {"MEDCITE_CHROMA_URL": f"http://{closed}"})[0]) == [
        "Vector index"
    ]
    problems, _ = doctor(
        data, **environment | {"MEDCITE_DATABASE_URL": f"postgresql://us:hush@{closed}/ours"}
    )
    assert list(problems) == ["Database"] and "hush" not in problems["Database"]
