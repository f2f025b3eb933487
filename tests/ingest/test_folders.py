"""A folder is kept in step, and of two versions of a leaflet the newer answers."""

import shutil

import pytest
from sqlalchemy import update
from typer.testing import CliRunner

from medcite.cli import app
from medcite.ingest import pipeline
from medcite.library import schema
from medcite.library.library import Library
from medcite.library.writer import Writer
from tests.leaflets import leaflet

DRUGS = ["Ibuprofen", "Naproxen", "Aspirin", "Ketoprofen", "Celecoxib", "Meloxicam"]
SLIP = leaflet().replace("take 200 mg", "take 200 g")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "leaflets").mkdir()
    return tmp_path / "leaflets"


@pytest.fixture
def ingest(library, folder):
    def run(*words, path=folder):
        arguments = ["--data", str(library.settings.data), "ingest", str(path), "--no-vectors", *words]
        result = CliRunner().invoke(app, arguments, catch_exceptions=False)
        library.refresh()
        return result

    return run


def served(library):
    return sorted(document.file.partition("/")[2] for document in library.documents.values())


def fill(folder, drugs):
    folder.mkdir(exist_ok=True)
    for drug in drugs:
        (folder / f"{drug}.md").write_text(leaflet(name=drug))


def test_what_left_the_folder_is_retired_but_kept(library, folder, ingest):
    fill(folder, DRUGS[:2])
    ingest()
    (gone,) = library.about("naproxen")
    (folder / "Naproxen.md").unlink()
    assert "1 removed" in ingest("--dry-run").output and len(served(library)) == 2
    assert ingest("--no-prune").exit_code == 0 and len(served(library)) == 2
    assert ingest().exit_code == 0 and served(library) == ["Ibuprofen.md"]
    assert library.version(gone.id).status == "removed" and library.passages(gone.id)
    fill(folder, DRUGS[:2])
    assert "1 added" in ingest().output and len(served(library)) == 2


def test_a_leaflet_replaced_under_another_name(library, folder, ingest, engine):
    from medcite.service.audit.retired import _retired

    (folder / "2023.md").write_text(leaflet(1200))
    ingest()
    (old,) = library.documents.values()
    (folder / "2023.md").unlink()
    (folder / "2025.md").write_text(leaflet(800))
    output = ingest().output
    assert "takes the place of leaflets/2023.md" in output and "dosage changed" in output
    reply = engine.ask("What is the maximum dose of ibuprofen?")
    assert "800 mg" in reply.response and "1200" not in reply.response
    audited = _retired(library.version(old.id), [], library)
    assert (audited.file, audited.status) == ("leaflets/2023.md", "replaced") and "800" in audited.changes[0]


@pytest.mark.parametrize("whole_folder", [False, True])
def test_a_moved_file_keeps_its_decisions(library, folder, ingest, whole_folder):
    (folder / "a.md").write_text(SLIP)
    ingest()
    Writer(library.database).decide(library.record.flags()[0].id, "rejected")
    if whole_folder:
        folder = folder.rename(folder.with_name("renamed"))
    else:
        (folder / "a.md").rename(folder / "b.md")
    output = ingest(path=folder).output
    assert "moved from leaflets/a.md" in output and "0 added, 0 replaced, 1 unchanged, 0 removed" in output
    assert [one.file for one in library.documents.values()] == [
        "renamed/a.md" if whole_folder else "leaflets/b.md"
    ]
    assert [stored.decision for stored in library.record.flags()] == ["rejected"]


def test_a_link_that_leads_to_a_new_file(library, folder, ingest, tmp_path):
    for limit in (1200, 800):
        (tmp_path / f"{limit}.md").write_text(leaflet(limit))
        (folder / "current.md").unlink(missing_ok=True)
        (folder / "current.md").symlink_to(tmp_path / f"{limit}.md")
        ingest()
    assert [one.key for one in library.documents.values()] == [str(tmp_path / "800.md")]


@pytest.mark.parametrize("fault", ["empty", "missing", "most", "inner"])
def test_a_folder_that_may_be_unmounted_loses_nothing(library, folder, ingest, fault):
    fill(folder / "disk", DRUGS[:5])
    fill(folder, DRUGS if fault == "inner" else DRUGS[5:])
    ingest()
    before = served(library)
    shutil.rmtree(folder if fault in ("empty", "missing") else folder / "disk")
    if fault in ("empty", "inner"):
        (folder / "disk").mkdir(parents=True)
    assert ingest().exit_code == 1 and served(library) == before
    if fault in ("most", "inner"):
        assert ingest("--prune").exit_code == 0 and len(served(library)) == len(before) - 5


def test_other_folders_and_unreadable_files_are_left_alone(library, folder, ingest):
    fill(folder, DRUGS[:2])
    fill(folder.with_name("leaflets-old"), DRUGS[2:3])
    ingest(path=folder.with_name("leaflets-old"))
    ingest()
    shutil.rmtree(folder.with_name("leaflets-old"))
    (folder / "Naproxen.md").write_text("")
    assert ingest().exit_code == 1 and len(served(library)) == 3


def test_a_file_that_earlier_readers_stored_is_read_again(library, folder, ingest, monkeypatch):
    (folder / "a.md").write_text(SLIP.replace("1200 mg", "~~4~~1200 mg"))
    (folder.parent / "other.md").write_text(leaflet(name="Naproxen"))
    with monkeypatch.context() as earlier:
        read = pipeline.read_documents
        earlier.setattr(pipeline, "read_documents", lambda data, *more: read(data.replace(b"~", b""), *more))
        ingest(str(folder.parent / "other.md"))
    Writer(library.database).decide(library.record.flags()[0].id, "rejected")
    for key, (fingerprint, _) in library.record.sources().items():  # as the first release stored it
        Writer(library.database).finish_source(key, fingerprint.partition(":")[0], 1)
    with library.database.write() as connection:
        connection.execute(update(schema.versions).values(found_at=None, readers=None))
    output = ingest().output
    assert "41200 mg" in output and "1 replaced" in output and "such as other.md" in output
    assert "rejected" in [stored.decision for stored in library.record.flags()]
    assert "1 unchanged" in ingest().output


def dated(limit, date, more=""):
    return f"---\ndate: '{date}'\n{more}---\n{leaflet(limit)}"


@pytest.mark.parametrize(
    ("new", "answering", "are_versions"),
    [
        (dated(800, "2025-01"), ["b.md"], False),
        (dated(800, "2021"), ["a.md"], False),
        (dated(800, "2023"), ["a.md", "b.md"], True),
        (leaflet(800), ["a.md", "b.md"], True),
        (dated(800, "2025", "publisher: Other Labs\n"), ["a.md", "b.md"], True),
        (dated(800, "2025").replace("ibuprofen 200 mg", "ibuprofen 400 mg"), ["a.md", "b.md"], False),
        (dated(800, "2025").replace("## Dosage", "## Notes"), ["a.md", "b.md"], True),
    ],
    ids=["newer", "older", "same year", "no date", "maker unsure", "other strength", "incomplete"],
)
def test_of_two_versions_the_newer_answers(library, folder, ingest, new, answering, are_versions):
    (folder / "a.md").write_text(dated(1200, "2023-05"))
    (folder / "b.md").write_text(new)
    output = ingest().output
    assert served(library) == answering
    assert bool(library.catalog.other_versions(next(iter(library.documents)))) == are_versions
    assert ("answers in place of" in output, "all answer" in output) == (len(answering) == 1, are_versions)


@pytest.mark.parametrize("setting", [None, True])
def test_starter_notes_switch_off_once_documents_are_loaded(starter_settings, folder, setting):
    fill(folder, ["Ketoprofen"])
    starter_settings.starter = setting
    with Library(starter_settings) as library:
        assert library.about("warfarin")
        words = ["--data", str(starter_settings.data), *["--starter"] * bool(setting), "ingest", str(folder)]
        output = CliRunner().invoke(app, [*words, "--no-vectors"]).output
        library.refresh()
        assert bool(library.about("warfarin")) == bool(setting) == ("MEDCITE_STARTER=on" not in output)
