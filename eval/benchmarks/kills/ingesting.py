"""Kills an ingest that replaces every document of a folder."""

import random
from functools import partial
from pathlib import Path

from sqlalchemy import delete

from medcite.eval.benchmarks.kills.editions import live_editions, write_edition
from medcite.eval.benchmarks.kills.victims import Tally, Timing, Victim, afresh
from medcite.ingest.files import find_files
from medcite.ingest.pipeline import Ingestion, complete
from medcite.library.library import Library
from medcite.library.schema import passages
from medcite.settings import Settings

_DOCUMENTS = 4


def kill_ingests(settings: Settings, kills: int, chance: random.Random) -> Tally:
    tally, timing, folder = Tally(), Timing(chance), settings.data.with_name("manuals")
    owed: dict[str, int] = {}  # by file, the latest edition that was acknowledged
    edition = 0
    while tally.kills.total() < kills:
        edition += 1
        write_edition(folder, edition, _DOCUMENTS)
        with Victim(partial(_ingest, settings, folder), settings.data.with_suffix(".log")) as victim:
            if timing.kill_in_flight(victim):
                tally.kills[["opening", *victim.told("stage")][-1]] += 1
            else:
                tally.missed += 1
        owed |= dict.fromkeys(victim.told("stored"), edition)
        tally.acknowledged["documents"] += len(victim.told("stored"))
        # Half of the time the repairs are left to the next ingest, so that they are killed too.
        tally.losses |= afresh(partial(_losses, settings, owed, repair=chance.random() < 0.5))
    tally.losses |= afresh(partial(_losses, settings, owed, repair=True))
    tally.noticed_planted_loss = afresh(partial(_notices_half_a_document, settings, owed))
    return tally


def _ingest(settings: Settings, folder: Path) -> None:
    with Library(settings) as library:
        print("stage reading")
        for report in Ingestion(library).add_all(find_files([folder])):
            print("stored", report.file)
        print("stage keywords")
        library.refresh(-1)
        print("stage vectors")
        complete(library, lambda done, total: print("stage", "vectors" if done < total else "Chroma"))


def _losses(settings: Settings, owed: dict[str, int], repair: bool) -> set[str]:
    with Library(settings) as library:
        live = live_editions(library)
        losses = {f"edition {owed[file]} of {file}" for file in owed if live.get(file, -1) < owed[file]}
        if repair:
            complete(library)
            held = {one.id for document_id in library.documents for one in library.passages(document_id)}
            # Given no documents to scan, this asks Chroma alone.
            if library.dense.nearest([], 2 * len(held), "trolley").keys() != held:
                losses.add(f"Chroma's passages at revision {library.revision}")
    return losses


def _notices_half_a_document(settings: Settings, owed: dict[str, int]) -> bool:
    with Library(settings) as library, library.database.write() as connection:
        connection.execute(delete(passages).filter_by(document_id=min(library.documents), position=0))
    return bool(_losses(settings, owed, repair=False))
