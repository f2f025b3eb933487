import resource
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from medcite.errors import MedciteError
from medcite.eval.benchmarks.figures import read_benchmarks
from medcite.eval.benchmarks.kills.editions import live_editions, write_edition
from medcite.ingest.files import find_files
from medcite.ingest.pipeline import Ingestion, complete
from medcite.library.backup import restore
from medcite.library.library import Library
from tests.leaflets import medcite


@pytest.fixture
def manuals(settings, tmp_path):
    write_edition(tmp_path / "manuals", 0, 20)
    with Library(settings) as library:
        for source in find_files([tmp_path / "manuals"]):
            Ingestion(library).add(source)
        complete(library)
    return tmp_path / "manuals"


def editions(settings):
    with Library(settings) as library:
        library.update_indexes()
        return sorted(live_editions(library).values())


def test_kills_lose_nothing_and_a_loss_would_be_noticed(settings, tmp_path):
    done = medcite(settings, "bench", "kills", "--kills", 6, "--work", tmp_path / "bench")
    assert done.returncode == 0, done.stdout + done.stderr
    [benchmark] = read_benchmarks(tmp_path / "bench")
    assert [figure.is_short for figure in benchmark.figures if figure.shown_target] == [False] * 3, benchmark


def test_a_write_that_finds_no_room_loses_nothing(settings, manuals):
    write_edition(manuals, 1, 20)
    full = medcite(
        settings,
        "ingest",
        manuals,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500_000,) * 2),
    )
    assert full.returncode == 1 and "The database failed" in full.stderr and "Traceback" not in full.stderr
    left = editions(settings)
    assert len(left) == 20 and set(left) == {0, 1}
    assert medcite(settings, "ingest", manuals).returncode == 0
    assert editions(settings) == [1] * 20


def test_two_ingests_at_once(settings, tmp_path):
    write_edition(tmp_path / "manuals", 0, 20)
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(lambda _: medcite(settings, "ingest", tmp_path / "manuals"), range(2)))
    assert [run.returncode for run in runs] == [0, 0], [run.stderr for run in runs]
    assert editions(settings) == [0] * 20


@pytest.mark.parametrize(
    "damage", [None, b"", b"\xff\x00rubbish" * 500], ids=["deleted", "emptied", "overwritten"]
)
def test_a_damaged_index_is_rebuilt(settings, manuals, damage, monkeypatch):
    for path in (settings.data / "indexes").rglob("*"):
        if path.is_file():
            path.write_bytes(damage or b"")
    if damage is None:
        shutil.rmtree(settings.data / "indexes")
    with Library(settings) as library:
        library.update_indexes()
        monkeypatch.delattr(type(library.dense), "_scan")
        best = library.search("trolley")[0]
        assert best.keyword > 0 and best.dense > 0


def test_a_file_that_is_no_backup_is_named(library, tmp_path):
    (tmp_path / "notes").write_text("not a database, though long enough to have a header " * 5)
    with pytest.raises(MedciteError, match="not a medcite backup"):
        restore(tmp_path / "notes", library.database)
