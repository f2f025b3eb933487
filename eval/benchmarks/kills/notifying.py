"""Kills the sender of the desk's webhooks, and checks that every case is still announced."""

import json
import random
import select as sockets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from sqlalchemy import delete, select

from medcite.eval.benchmarks.kills.serving import EMERGENCY, Receipt, losses
from medcite.eval.benchmarks.kills.victims import Tally, Timing, Victim, afresh
from medcite.library.library import Library
from medcite.library.schema import cases, outbox
from medcite.service.desk.outbox import Outbox
from medcite.service.engine import Engine
from medcite.settings import Settings

_CASES_A_KILL = 2
_REFUSED_EVERY = 7
_DELIVERY_SECONDS = 300


@contextmanager
def receiver(heard: Path) -> Iterator[str]:
    """Its URL. It refuses some notices, and writes down another only if its sender waits for the answer."""
    heard.touch()

    class Handler(BaseHTTPRequestHandler):
        calls = 0

        def do_POST(self) -> None:
            Handler.calls += 1
            with suppress(ValueError, OSError):
                case_id = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["data"]["case_id"]
                has_hung_up = sockets.select([self.connection], [], [], 0.02)[0]
                is_taken = not has_hung_up and Handler.calls % _REFUSED_EVERY > 0
                with heard.open("a") as file:
                    file.write(f"{case_id}\n" * is_taken)
                self.send_response(204 if is_taken else 503)
                self.end_headers()

    def listen() -> None:
        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        print("port", server.server_port)
        server.serve_forever()

    with Victim(listen, heard.with_suffix(".log"), seconds=0) as listener:
        yield f"http://127.0.0.1:{listener.wait_for('port')[0]}"


def kill_senders(
    settings: Settings, kills: int, chance: random.Random, receipts: list[Receipt], heard: Path
) -> Tally:
    """The `receipts` of the servers that were killed before are owed their webhooks too."""
    tally, timing, own = Tally(), Timing(chance), []
    afresh(partial(_send_all, settings, seconds=0))
    while tally.kills.total() < kills:
        with Victim(partial(_raise_and_send, settings), settings.data.with_suffix(".log")) as victim:
            victim.wait_for("sending")
            if timing.kill_in_flight(victim):
                tally.kills["webhooks"] += 1
            else:
                tally.missed += 1
        own += [Receipt("emergencies", *line[1:]) for line in victim.said if line[0] == "answered"]
    owed = [one.what for one in (*receipts, *own) if one.kind in ("emergencies", "hand-overs")]
    tally.acknowledged.update(emergencies=len(own), webhooks=len(owed))
    tally.losses = afresh(partial(losses, settings, own)) | afresh(partial(_unheard, settings, owed, heard))
    tally.noticed_planted_loss = afresh(partial(_notices_a_lost_webhook, settings, heard))
    return tally


def _raise_and_send(settings: Settings) -> None:
    library = Library(settings)
    engine = Engine(library)
    for _ in range(_CASES_A_KILL):
        reply = engine.chat(EMERGENCY)
        print("answered", reply.session_id, reply.answer_id)
    print("sending")
    Outbox(library.database, settings).send_due()


def _send_all(settings: Settings, seconds: float) -> None:
    """A notice whose sender died is held for a while, in case that sender is only slow."""
    with Library(settings) as library:
        sender, until = Outbox(library.database, settings), time.monotonic() + seconds
        sender.send_due()
        while library.record.rows(select(outbox).filter_by(delivered=0)) and time.monotonic() < until:
            time.sleep(0.5)
            sender.send_due()


def _unheard(settings: Settings, answer_ids: list[str], heard: Path) -> set[str]:
    _send_all(settings, _DELIVERY_SECONDS)
    with Library(settings) as library:
        case_ids = {row.answer_id: row.id for row in library.record.rows(select(cases))}
    announced = set(heard.read_text().split())
    return {f"the webhook of {one}" for one in answer_ids if case_ids.get(one) not in announced}


def _notices_a_lost_webhook(settings: Settings, heard: Path) -> bool:
    with Library(settings) as library:
        reply = Engine(library).chat(EMERGENCY)
        library.database.finish_backlog()
        with library.database.write() as connection:
            connection.execute(delete(outbox))
    return bool(_unheard(settings, [reply.answer_id], heard))
