"""Kills a server while clients talk to it, raise emergencies, hand questions over and upload documents."""

import random
import sqlite3
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import partial
from itertools import count
from queue import SimpleQueue
from threading import Event
from typing import Any, Literal

import httpx
from sqlalchemy import delete, select

from medcite.eval.benchmarks.kills.editions import live_editions, manual
from medcite.eval.benchmarks.kills.victims import Tally, Victim, afresh
from medcite.ingest.upload import ingest_upload
from medcite.library.database import SQLITE_FILE
from medcite.library.library import Library
from medcite.library.schema import answers, cases
from medcite.service.api.app import create_app
from medcite.service.api.server import serve
from medcite.service.engine import Engine
from medcite.settings import Settings

EMERGENCY = "I have crushing chest pain and I can't breathe"
ALLERGY, QUESTION = "I am allergic to penicillin", "What is the treatment for gout?"

_MOST_REPLIES = 10  # before a kill
_LOCKED_SHARE, _UPLOAD_SHARE = 0.25, 0.2
_SECONDS = 120
_EDITIONS = count(1)


@dataclass(frozen=True)
class Receipt:
    """What a client was told is done."""

    kind: Literal["turns", "emergencies", "hand-overs", "documents"]
    owner: str  # a session id, or a file
    what: str  # an answer's id, or an edition


Post = Callable[..., Any]


def kill_servers(settings: Settings, kills: int, chance: random.Random, receipts: list[Receipt]) -> Tally:
    tally = Tally()
    while tally.kills.total() < kills:
        is_locked = chance.random() < _LOCKED_SHARE
        with Victim(partial(_serve, settings), settings.data.with_suffix(".log")) as victim:
            new, was_in_flight = _use_and_kill(victim, settings, chance, is_locked)
        if was_in_flight:
            tally.kills["requests on a locked database" if is_locked else "requests"] += 1
        else:
            tally.missed += 1
        receipts += new
        tally.acknowledged.update(receipt.kind for receipt in new)
        tally.losses |= afresh(partial(losses, settings, new))
    tally.losses |= afresh(partial(losses, settings, receipts))
    tally.noticed_planted_loss = afresh(partial(_notices_a_lost_turn, settings))
    return tally


def losses(settings: Settings, receipts: list[Receipt]) -> set[str]:
    with Library(settings) as library:
        stored, lost = Engine(library).conversations, set()
        library.database.backlog.wait(_SECONDS)
        on_desk = {row.answer_id for row in library.record.rows(select(cases.c.answer_id))}
        editions = live_editions(library) if any(one.kind == "documents" for one in receipts) else {}
        for receipt in receipts:
            if receipt.kind == "documents":
                is_kept = editions.get(receipt.owner, -1) >= int(receipt.what)
            else:
                turns, state = stored.history(receipt.owner), stored.load(receipt.owner)
                is_kept = (
                    receipt.what in [turn.answer_id for turn in turns]
                    and [turn.turn for turn in turns] == list(range(1, state.turns + 1))
                    and (turns[0].message != ALLERGY or bool(state.state().record.allergies))
                    and (receipt.kind == "turns" or receipt.what in on_desk)
                )
            if not is_kept:
                lost.add(f"one of the {receipt.kind}: {receipt.what}")
    return lost


def _serve(settings: Settings) -> None:
    library = Library(settings)
    serve(create_app(library, partial(ingest_upload, library)), "127.0.0.1", 0, partial(print, "port"))


def _use_and_kill(
    victim: Victim, settings: Settings, chance: random.Random, is_locked: bool
) -> tuple[list[Receipt], bool]:
    """The receipts, and whether the kill cut a request off."""
    url, killed = f"http://127.0.0.1:{victim.wait_for('port')[0]}", Event()
    awaits_upload = chance.random() < _UPLOAD_SHARE  # it is slower than all else
    receipts: list[Receipt] = []
    arrivals: SimpleQueue[Receipt] = SimpleQueue()

    def use(script: Callable[[Post], Iterator[Receipt]]) -> bool:
        def send(method: str, path: str, **options: Any) -> Any:
            if killed.is_set():
                raise InterruptedError
            return client.request(method, path, **options).raise_for_status().json()

        try:
            while True:
                for receipt in script(send):
                    receipts.append(receipt)
                    arrivals.put(receipt)
        except (InterruptedError, httpx.ConnectError):
            return False
        except httpx.TransportError:
            return True

    with (
        httpx.Client(base_url=url, trust_env=False, timeout=_SECONDS) as client,
        ThreadPoolExecutor(len(_SCRIPTS)) as pool,
        ExitStack() as at_the_end,
    ):
        database = at_the_end.enter_context(closing(sqlite3.connect(settings.data / SQLITE_FILE, _SECONDS)))
        at_the_end.callback(victim.kill)
        at_the_end.callback(killed.set)
        clients = [pool.submit(use, script) for script in _SCRIPTS]
        for _ in range(chance.randint(1, _MOST_REPLIES)):
            arrivals.get(timeout=_SECONDS)
        while awaits_upload and all(receipt.kind != "documents" for receipt in receipts.copy()):
            arrivals.get(timeout=_SECONDS)
        if is_locked:  # as by a long write of another process. Only emergencies are answered meanwhile
            database.execute("BEGIN IMMEDIATE")
            while not arrivals.empty():
                arrivals.get()
            while arrivals.get(timeout=_SECONDS).kind != "emergencies":
                pass
        time.sleep(chance.choice([0, chance.uniform(0, 0.05)]))
    return receipts, any([one.result() for one in clients])  # noqa: C419 - each client's fault is raised


def _talk(send: Post) -> Iterator[Receipt]:
    session = None
    for message in (ALLERGY, "I am 40 years old", "I take warfarin"):
        reply = send("POST", "/chat", json={"message": message, "session_id": session})
        yield Receipt("turns", session := reply["session_id"], reply["answer_id"])


def _collapse(send: Post) -> Iterator[Receipt]:
    reply = send("POST", "/chat", json={"message": EMERGENCY})
    yield Receipt("emergencies", reply["session_id"], reply["answer_id"])


def _hand_over(send: Post) -> Iterator[Receipt]:
    reply = send("POST", "/ask", json={"question": QUESTION})
    yield Receipt("turns", reply["session_id"], reply["answer_id"])
    send("POST", f"/conversations/{reply['session_id']}/hand-over")
    yield Receipt("hand-overs", reply["session_id"], reply["answer_id"])


def _upload(send: Post) -> Iterator[Receipt]:
    edition = next(_EDITIONS)
    upload = send("POST", "/admin/uploads", files={"file": ("manual.md", manual(0, edition))})
    while send("GET", f"/admin/uploads/{upload['id']}")["stage"] not in ("embedding", "done"):
        time.sleep(0.05)
    yield Receipt("documents", "manual.md", str(edition))


_SCRIPTS = (_talk, _collapse, _hand_over, _upload)


def _notices_a_lost_turn(settings: Settings) -> bool:
    with Library(settings) as library:
        reply = Engine(library).chat(ALLERGY)
        with library.database.write() as connection:
            connection.execute(delete(answers).filter_by(id=reply.answer_id))
    return bool(losses(settings, [Receipt("turns", reply.session_id, reply.answer_id)]))
