import sys

import pytest
from typer.testing import CliRunner

from medcite.cli import app
from medcite.errors import MedciteError
from medcite.eval.benchmarks import stores
from medcite.eval.benchmarks.figures import Figure, read_benchmarks
from tests.leaflets import leaflet


def python(code):
    return lambda folder: [sys.executable, "-c", f"import pathlib, sys; {code}", str(folder)]


def test_a_store_is_built_once_and_a_failed_build_is_not_kept(tmp_path):
    store, make = tmp_path / "store", "pathlib.Path(sys.argv[1]).mkdir()"
    with pytest.raises(MedciteError, match="disk full"):
        stores.build(store, python(f"{make}; sys.exit('disk full')"))
    assert not store.exists()
    stores.build(store, python(make))
    stores.build(store, python("sys.exit(1)"))
    assert store.is_dir()


def test_other_documents_get_another_store(tmp_path):
    names = set()
    for text in ("one", "two", "two"):
        (tmp_path / "a.md").write_text(text)
        names.add(stores.store_for(tmp_path, "model", tmp_path))
    assert len(names) == 2


@pytest.mark.parametrize(
    ("value", "higher_is_better", "is_short"), [(1.3, False, True), (1.2, False, False), (1.1, True, True)]
)
def test_a_shortfall_is_marked(value, higher_is_better, is_short):
    assert Figure(name="x", value=value, target=1.2, higher_is_better=higher_is_better).is_short == is_short


def test_a_benchmark_keeps_its_figures_and_stores_nothing_in_the_data_folder(engine, ingest_text, tmp_path):
    ingest_text("a.md", leaflet())
    data, work = str(engine.library.settings.data), tmp_path / "work"
    command = ["--data", data, "bench", "worst-requests", "--only", "/check, 50", "--work", str(work)]
    done = CliRunner().invoke(app, command, catch_exceptions=False)
    (kept,) = read_benchmarks(work)
    assert kept.processor in done.stdout and kept.figures[0].value > 0
    assert not list(engine.conversations.answers())
