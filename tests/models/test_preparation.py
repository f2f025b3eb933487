import socket

import pytest

from medcite.errors import MedciteError
from medcite.models.preparation import place, prepared


@pytest.fixture
def module(tmp_path, monkeypatch):
    def write(code):
        (tmp_path / "an_export.py").write_text(f"import pathlib, sys\n{code}")
        return "an_export"

    monkeypatch.chdir(tmp_path)
    return write


def test_an_export_runs_once_and_its_progress_stays_off_standard_output(module, tmp_path, capfd):
    export = module("print('step', sys.argv[1]); pathlib.Path(sys.argv[2]).mkdir()")
    for _ in range(2):
        assert prepared(tmp_path / "models" / "small", "the model", export, "one").is_dir()
    assert tuple(capfd.readouterr()) == ("", "Preparing the model; this happens once.\nstep one\n")


def test_an_unreachable_hub_is_named_with_the_way_to_use_a_mirror(module, tmp_path, monkeypatch):
    export = module("from medcite.models.hub import fetched; fetched('someone/model', print)")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HF_ENDPOINT", address := f"http://127.0.0.1:{deaf.getsockname()[1]}")
        with pytest.raises(MedciteError, match=f"{address} can't be reached.*set HF_ENDPOINT"):
            prepared(tmp_path / "small", "the model", export)


def test_folders_keep_the_names_of_earlier_releases_and_suit_an_archive(tmp_path):
    embedder = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    assert place(tmp_path, embedder).name == "paraphrase-multilingual-MiniLM-L12-v2-39897b1e-v1"
    assert "+" not in place(tmp_path, "base+tuning").name
