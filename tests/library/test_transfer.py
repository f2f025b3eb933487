import sqlite3
from zipfile import ZipFile

import pytest

from medcite.errors import MedciteError
from medcite.ingest.pipeline import complete
from medcite.library.library import Library
from medcite.library.transfer import export_library, import_library
from medcite.library.writer import Writer
from medcite.service.engine import Engine
from medcite.service.storage.keys import Keys
from medcite.settings import Settings
from tests.leaflets import leaflet


@pytest.fixture
def offline(tmp_path):
    with Library(Settings(data=tmp_path / "offline")) as opened:
        yield opened


def carry(library, offline, file, cache=None):
    export_library(library.database, file, cache)
    counts = import_library(file, offline.database, file.parent / "offline-cache", offline.embedder.id)
    assert complete(offline) == 0, "nothing is embedded again"
    return counts


def test_a_library_moves_with_its_decisions_and_without_patients(library, ingest_text, offline, tmp_path):
    ingest_text("a.md", leaflet().replace("take 200 mg", "take 200 g"))
    Writer(library.database).decide(library.record.flags()[0].id, "rejected")
    Engine(library).chat("How is ibuprofen stored?", "patient-7")
    Keys(library.database).add("night-nurse", "admin")
    Keys(offline.database).add("own", "admin")
    (tmp_path / "cache/models/small").mkdir(parents=True)
    (tmp_path / "cache/models/small/model.onnx").write_text("weights")

    assert carry(library, offline, tmp_path / "export", tmp_path / "cache") == (1, 0)
    assert "25°C" in Engine(offline).ask("How is ibuprofen stored?").response
    assert [stored.decision for stored in offline.record.flags()] == ["rejected"]
    assert [key.name for key in Keys(offline.database).all()] == ["own"]
    assert (tmp_path / "offline-cache/models/small/model.onnx").read_text() == "weights"
    exported = sqlite3.connect(ZipFile(tmp_path / "export").extract("library.db", tmp_path))
    tables = [name for (name,) in exported.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
    filled = {name for name in tables if exported.execute(f"SELECT 1 FROM {name}").fetchone()}
    assert filled <= {
        "alembic_version",
        "library",
        "versions",
        "passages",
        "vectors",
        "drug_facts",
        "edges",
        "flags",
    }
    assert exported.execute("SELECT key_check FROM library").fetchone() == (None,)


def test_a_later_export_updates_and_retires(library, ingest_text, offline, tmp_path):
    ingest_text("a.md", leaflet(1200))
    ingest_text("b.md", leaflet(name="Naproxen"))
    carry(library, offline, tmp_path / "first")
    ingest_text("a.md", leaflet(800))
    Writer(library.database).remove([library.about("naproxen")[0].id])
    assert carry(library, offline, tmp_path / "second") == (1, 1)
    assert sorted(version.status for version in offline.record.versions()) == ["live", "removed", "replaced"]
    assert "800 mg" in offline.search("ibuprofen 24 hours")[0].passage.text


def test_refusals(library, ingest_text, offline, tmp_path):
    with pytest.raises(MedciteError, match="no documents"):
        export_library(library.database, tmp_path / "export", None)
    ingest_text("a.md", leaflet())
    export_library(library.database, tmp_path / "export", None)
    with pytest.raises(MedciteError, match="overwrites nothing"):
        export_library(library.database, tmp_path / "export", None)
    with pytest.raises(MedciteError, match="was embedded with"):
        import_library(tmp_path / "export", offline.database, tmp_path, "another/model")
    (tmp_path / "cut").write_bytes((tmp_path / "export").read_bytes()[:-300])
    with pytest.raises(MedciteError, match="damaged"):
        import_library(tmp_path / "cut", offline.database, tmp_path, offline.embedder.id)
    assert not offline.record.versions()
