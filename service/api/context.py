"""What the routes depend on: the running service, and the caller's key."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from threading import Event
from typing import Annotated, TypeVar

from fastapi import Depends, HTTPException, Query, Request
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from starlette.concurrency import run_in_threadpool

from medcite.library.library import Library
from medcite.service.desk.cases import Desk
from medcite.service.desk.handover import Handover
from medcite.service.engine import Engine
from medcite.service.storage.cited import Cited
from medcite.service.storage.keys import Key, Keys
from medcite.service.storage.uploads import Ingest, Uploads
from medcite.service.views.coverage import describe_coverage
from medcite.translation import translator_for

T = TypeVar("T")

_PROMPT_THREADS = 32
_LONG_POLL_SECONDS = 25
_LOOK_SECONDS = 1

After = Annotated[
    str, Query(description="A `version` that you have. The reply waits up to 25 s for a change.")
]


class Metrics:
    def __init__(self, library: Library) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Counter("medcite_requests", "Requests.", ["route", "status"], registry=registry)
        self.seconds = Histogram("medcite_request_seconds", "Time to respond.", ["route"], registry=registry)
        self.replies = Counter("medcite_replies", "Replies.", ["outcome", "risk_level"], registry=registry)
        backlog = Gauge(
            "medcite_writes_waiting", "Writes that the database has yet to take.", registry=registry
        )
        backlog.set_function(lambda: len(library.database.backlog))


class Service:
    def __init__(self, library: Library, ingest: Ingest) -> None:
        self.library, self.settings = library, library.settings
        self.engine = Engine(library)
        self.keys = Keys(library.database)
        self.cited = Cited(library, self.engine.conversations)
        self.uploads = Uploads(library.database, ingest)
        self.desk = Desk(library, self.engine.conversations)
        self.handover = Handover(library, self.engine.conversations)
        self.metrics = Metrics(library)
        self.coverage = lru_cache(maxsize=4)(
            lambda language, revision: describe_coverage(library, language, self.engine.is_answered)
        )
        self.stopping = Event()
        self._prompt_threads = ThreadPoolExecutor(_PROMPT_THREADS)

    async def promptly(self, call: Callable[[], T]) -> T:
        """For a call that never blocks for long. It doesn't queue behind those that may."""
        return await asyncio.wrap_future(self._prompt_threads.submit(call))

    def need_desk(self) -> None:
        if not self.settings.desk:
            raise HTTPException(
                409, "Nobody answers at the desk of this server. MEDCITE_DESK switches it on."
            )


async def changed(service: Service, known: str, version: Callable[[], str]) -> None:
    """Waits until `version` gives another. It asks the database, so any replica's change is seen."""
    until = time.monotonic() + _LONG_POLL_SECONDS
    while known and time.monotonic() < until and not service.stopping.is_set():
        if await run_in_threadpool(version) != known:
            return
        await asyncio.sleep(_LOOK_SECONDS)


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


async def _caller(request: Request) -> Key:
    key: Key = request.state.key
    return key


Running = Annotated[Service, Depends(_service)]
Caller = Annotated[Key, Depends(_caller)]


async def _translator(request: Request) -> Callable[[str], str]:
    return translator_for(request.headers.get("accept-language", ""))


Translate = Annotated[Callable[[str], str], Depends(_translator)]


async def admin_only(key: Caller) -> None:
    if key.role != "admin":
        raise HTTPException(403, "This needs an admin key.")


async def staff_only(key: Caller) -> None:
    if key.role == "patient":
        raise HTTPException(403, "This needs a professional or admin key.")
