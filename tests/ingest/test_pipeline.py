from zipfile import ZipFile

import pytest

from medcite.ingest.files import find_files
from medcite.ingest.pipeline import Ingestion, Options
from medcite.library.library import Library
from tests.leaflets import leaflet

TABLE = "药品名称,适应症,用法用量\n布洛芬片,用于牙痛。,一次0.2g。\n阿莫西林胶囊,用于感染。,一次0.5g。\n"


def add(library, path, **options):
    report = Ingestion(library, Options(**options)).add(next(find_files([path])))
    library.refresh()
    return report


def test_ingesting_again_changes_nothing_by_whatever_path(library, ingest_text, tmp_path, monkeypatch):
    ingest_text("a.md", leaflet())
    before = library.record.head()
    monkeypatch.chdir(tmp_path)
    assert add(library, "./a.md").unchanged == 1
    (tmp_path / "a.md").write_bytes(leaflet().replace("\n", "\r\n").encode("utf-16"))
    assert add(library, "a.md").unchanged == 1
    assert library.record.head() == before


def test_a_dry_run_reports_the_changed_dose_and_stores_nothing(library, ingest_text, tmp_path):
    ingest_text("a.md", leaflet(1200))
    before = library.record.head()
    (tmp_path / "a.md").write_text(leaflet(800))
    report = add(library, tmp_path / "a.md", dry_run=True)
    assert report.replaced == 1 and "800" in " ".join(report.changes) and "1200" in " ".join(report.changes)
    assert library.record.head() == before


def test_a_row_that_left_its_table_is_removed(library, ingest_text):
    assert ingest_text("t.csv", TABLE).added == 2
    report = ingest_text("t.csv", TABLE[: TABLE.index("阿莫")])
    assert (report.unchanged, report.removed) == (1, 1)
    assert [document.title for document in library.documents.values()] == ["布洛芬片"]


def test_an_unreadable_update_keeps_the_old_version(library, ingest_text, tmp_path):
    ingest_text("a.md", leaflet())
    (tmp_path / "a.md").write_text("")
    assert "empty" in add(library, tmp_path / "a.md").error
    assert len(library.documents) == 1


def test_identical_text_is_embedded_once(library, ingest_text, tmp_path):
    ingest_text("a.md", leaflet())
    (tmp_path / "copy.md").write_text(leaflet(800))
    add(library, tmp_path / "copy.md")
    assert any("800 mg" in hit.passage.text for hit in library.search("800 mg")), (
        "found before it has vectors"
    )
    assert library.vectors.embed_waiting() == 1


@pytest.mark.parametrize("starter", [True, False])
def test_a_real_leaflet_retires_its_starter_note(starter_settings, tmp_path, starter):
    starter_settings.starter = starter
    (tmp_path / "a.md").write_text(leaflet())
    with Library(starter_settings) as library:
        assert {note.language for note in library.about("ibuprofen")} == ({"en", "zh"} if starter else set())
        add(library, tmp_path / "a.md")
        notes = {note.language for note in library.about("ibuprofen") if note.starter}
        assert notes == ({"zh"} if starter else set())


def test_what_left_an_archive_is_removed(library, tmp_path):
    for names in (["Ibuprofen", "Naproxen", "Aspirin"], ["Ibuprofen", "Naproxen"], ["Naproxen"]):
        with ZipFile(tmp_path / "a.zip", "w") as archive:
            for name in names:
                archive.writestr(f"{name}.md", leaflet(name=name))
        list(Ingestion(library).add_all(find_files([tmp_path / "a.zip"])))
        library.refresh()
        assert sorted(document.title.split()[0] for document in library.documents.values()) == sorted(names)
