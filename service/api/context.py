"""What the routes depend on: the running service, and the caller's key."""

from typing import Annotated

from fastapi import Depends, HTTPException, Request
from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector

from medcite.library.library import Library
from medcite.service.engine import Engine
from medcite.service.storage.cited import Cited
from medcite.service.storage.keys import Key, Keys
from medcite.service.storage.uploads import Ingest, Uploads


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Counter("medcite_requests", "Requests.", ["route", "status"], registry=registry)
        self.seconds = Histogram("medcite_request_seconds", "Time to respond.", ["route"], registry=registry)
        self.replies = Counter("medcite_replies", "Replies.", ["outcome", "risk_level"], registry=registry)


class Service:
    def __init__(self, library: Library, ingest: Ingest) -> None:
        self.library, self.settings = library, library.settings
        self.engine = Engine(library)
        self.keys = Keys(library.database)
        self.cited = Cited(library, self.engine.conversations)
        self.uploads = Uploads(library.database, ingest)
        self.metrics = Metrics()


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


async def _caller(request: Request) -> Key:
    key: Key = request.state.key
    return key


Running = Annotated[Service, Depends(_service)]
Caller = Annotated[Key, Depends(_caller)]


async def admin_only(key: Caller) -> None:
    if key.role != "admin":
        raise HTTPException(403, "This needs an admin key.")
