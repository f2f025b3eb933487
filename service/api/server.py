"""Runs the API."""

import gc
import logging
import socket
from collections.abc import Callable
from importlib import import_module
from threading import Event, Thread

import uvicorn
from fastapi import FastAPI

from medcite.datafiles import load_file
from medcite.errors import MedciteError, describe_fault
from medcite.models.entailment import prepare_entailment
from medcite.service.api.context import Service
from medcite.service.api.guard import is_loopback
from medcite.service.api.monitoring import JsonLines
from medcite.service.consultation import Consultation
from medcite.service.desk.outbox import Outbox
from medcite.service.schema.state import State
from medcite.service.storage.erasure import purge

log = logging.getLogger(__name__)

_RETENTION_SECONDS = 3600
_OUTBOX_SECONDS = 0.5


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, service: Service) -> None:
        super().__init__(config)
        self._service = service

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """After this, uvicorn ends the process with the signal that it caught."""
        self._service.stopping.set()
        await super().shutdown(sockets)
        self._service.library.database.finish_backlog()


def serve(app: FastAPI, host: str, port: int, ready: Callable[[int], None]) -> None:
    """Calls `ready` with the port, and returns when the process is told to stop."""
    service: Service = app.state.service
    if not is_loopback(host) and not service.keys.all():
        raise MedciteError(
            f"Without keys the server listens on loopback only, not {host}. Run `medcite keys add`."
        )
    service.engine.conversations.storing  # noqa: B018 - a wrong secret key stops the start; a lost one is told
    chores: list[tuple[Callable[[], object], float]] = [
        (service.engine.conversations.erase_expired, _RETENTION_SECONDS)
    ]
    if service.settings.webhook_url:
        chores.append((Outbox(service.library.database, service.settings).send_due, _OUTBOX_SECONDS))
    warm_up(service)
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        raise MedciteError(f"Can't listen on {host}:{port}: {error.strerror}") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    ready(listener.getsockname()[1])
    for handler in logging.getLogger().handlers:
        handler.setFormatter(JsonLines())
    logging.getLogger("medcite").setLevel(logging.INFO)
    for chore, seconds in chores:
        Thread(target=_repeat, args=[chore, seconds, service.stopping], daemon=True).start()
    config = uvicorn.Config(
        app, log_config=None, access_log=False, server_header=False, timeout_keep_alive=75
    )
    _Server(config, service).run([listener])


def warm_up(service: Service) -> None:
    """Loads the models and the data now, so that no patient waits for them."""
    library = service.library
    import_module("medcite.library.vector_index")
    if library.database.is_sqlite:
        purge(library.database)  # an erasure may have been cut short
    library.follow()
    library.preload()
    consultation = Consultation(library, service.settings.model_copy(update={"llm_url": None}))
    library.embedder.embed_query("ready")
    for message in load_file("warm_up.yaml", list[str]):
        consultation.run(message, State(), "patient", may_ask=True)
    if service.settings.llm_url:
        prepare_entailment(service.settings)
    # What is loaded by now lives as long as the process, and would slow every full collection.
    gc.freeze()


def _repeat(chore: Callable[[], object], seconds: float, stopping: Event) -> None:
    failing = False
    while not stopping.is_set():
        try:
            chore()
            failing = False
        except Exception as error:
            if not failing:
                log.warning("%s failed, and will be tried again. %s", chore.__name__, describe_fault(error))
            failing = True
        stopping.wait(seconds)
