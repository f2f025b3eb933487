"""An index that is damaged at a start or while serving is built again from the record.

Without the checks, some of this damage ends the process in native code, so a fault here can end the test run.
"""

import random
import shutil
import time

import numpy as np
import pytest

from medcite.ingest.files import find_files
from medcite.ingest.pipeline import Ingestion, complete
from medcite.library.dense import DenseSearch
from medcite.library.library import Library
from medcite.library.vector_index import VectorIndex
from medcite.library.writer import Writer
from medcite.settings import Settings

SHELVES = 1050  # Chroma writes its vector files only from 1,000 passages on
ASKED = range(0, SHELVES, 97)


class Embedder:
    """Gives each shelf a direction of its own, so that only a whole index finds them all."""

    id = "shelves"

    def embed_query(self, text):
        vector = np.random.default_rng(list(text.rpartition("shelf")[2].split()[0].encode())).normal(size=16)
        return (vector / np.linalg.norm(vector)).astype(np.float32)

    def embed_passages(self, texts):
        return np.array([self.embed_query(text) for text in texts])


def stock(library, folder):
    lines = (f"## Row {number}\n\nThe boxes on shelf{number} are counted." for number in range(SHELVES))
    (folder / "stock.md").write_text("\n\n".join(["# Stock room", *lines]))
    (folder / "door.md").write_text("# Door\n\nThe door of the stock room stays locked at night.")
    list(Ingestion(library).add_all(find_files([folder / "stock.md", folder / "door.md"])))
    complete(library)


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sound")
    with Library(Settings(data=folder / "data", starter=False), Embedder()) as library:
        stock(library, folder)
    return folder / "data"


@pytest.fixture
def library(sound, settings):
    shutil.copytree(sound, settings.data)
    with Library(settings, Embedder()) as opened:
        yield opened


def damage(library, pattern, how):
    paths = list((library.settings.data / "indexes").glob(pattern))
    assert paths
    for path in paths:
        if how == "deleted":
            shutil.rmtree(path) if path.is_dir() else path.unlink()
            continue
        content = path.read_bytes()
        third = len(content) // 3
        middle = random.Random(0).randbytes(third) if how == "garbled" else bytes(third)
        path.write_bytes(content[:third] + (b"" if how == "cut" else middle + content[2 * third :]))


def is_whole(library, by="keyword"):
    for number in ASKED:
        hits = library.search(f"shelf{number}", None if by == "keyword" else {}, limit=1)
        if not any(f"shelf{number} " in hit.passage.text and getattr(hit, by) > 0.99 for hit in hits):
            return False
    return True


def is_whole_in_chroma(library):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(DenseSearch, "_scan", lambda *_: [])
        return is_whole(library, by="dense")


def wait_for(condition):
    until = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < until
        time.sleep(0.05)


@pytest.mark.parametrize(
    ("pattern", "how"),
    [
        ("*/chroma/*/data_level0.bin", "garbled"),  # a segmentation fault
        ("*/chroma/*/data_level0.bin", "cut"),  # no error, and most passages are never found
        ("*/chroma/chroma.sqlite3", "cut"),
    ],
)
def test_chroma_is_rebuilt_at_a_start(library, pattern, how, monkeypatch):
    damage(library, pattern, how)
    monkeypatch.delattr(Embedder, "embed_passages")
    library.update_indexes()
    assert is_whole_in_chroma(library)


def test_sound_indexes_are_kept_through_starts_and_changes(library, caplog):
    library.update_indexes()
    assert is_whole_in_chroma(library)
    Writer(library.database).remove([one.id for one in library.documents.values() if one.title == "Door"])
    library.update_indexes()
    library.close()
    with Library(library.settings, Embedder()) as again:
        again.update_indexes()
        assert is_whole_in_chroma(again) and is_whole(again)
    assert "rebuilt" not in caplog.text


@pytest.mark.parametrize(("pattern", "how"), [("*/chroma/*/*.bin", "garbled"), ("*", "deleted")])
def test_search_goes_on_while_a_server_rebuilds_chroma(library, pattern, how, monkeypatch):
    library.update_indexes()
    meanwhile, fill = [], VectorIndex._apply_changes

    def search_and_fill(*arguments):
        meanwhile.append(is_whole(library) and is_whole(library, by="dense"))
        fill(*arguments)

    monkeypatch.setattr(VectorIndex, "_apply_changes", search_and_fill)
    library.follow()
    with library.dense._updating:
        damage(library, pattern, how)
    wait_for(lambda: meanwhile)
    library.dense.catch_up()  # waits for the rebuild
    assert all(meanwhile) and is_whole_in_chroma(library)


def test_a_chroma_server_gets_a_new_collection_for_one_that_it_cannot_read(chroma, settings, tmp_path):
    with Library(settings.model_copy(update={"chroma_url": chroma.url}), Embedder()) as library:
        others = set(chroma.folder.glob("*/header.bin"))
        stock(library, tmp_path)
        chroma.stop()
        for path in set(chroma.folder.glob("*/header.bin")) - others:
            path.unlink()
        chroma.start()
        assert is_whole(library) and library.dense.down
        library.update_indexes()
        assert not library.dense.down and is_whole_in_chroma(library)


@pytest.mark.parametrize("is_open", [False, True], ids=["at a start", "while serving"])
@pytest.mark.parametrize(("part", "how"), [("idx", "zeroed"), ("term", "cut")])
def test_the_keyword_index_is_rebuilt(library, part, how, is_open):
    assert not is_open or is_whole(library)
    damage(library, f"*/keywords-*/*.{part}", how)
    assert is_whole(library)
