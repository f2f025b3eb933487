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
from medcite.errors import MedciteError, StorageError
from medcite.service.api.context import Service
from medcite.service.api.guard import is_loopback
from medcite.service.api.monitoring import JsonLines
from medcite.service.consultation import Consultation
from medcite.service.schema.state import State

log = logging.getLogger(__name__)

_RETENTION_SECONDS = 3600


def serve(app: FastAPI, host: str, port: int, ready: Callable[[int], None]) -> None:
    """Calls `ready` with the port, and returns when the process is told to stop."""
    service: Service = app.state.service
    if not is_loopback(host) and not service.keys.all():
        raise MedciteError(
            f"Without keys the server listens on loopback only, not {host}. Run `medcite keys add`."
        )
    if service.settings.store:
        service.engine.conversations.cipher  # noqa: B018 - a wrong secret key should stop the start
    _warm_up(service)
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
    stopped = Event()
    Thread(target=_keep_retention, args=[service, stopped], daemon=True).start()
    config = uvicorn.Config(
        app, log_config=None, access_log=False, server_header=False, timeout_keep_alive=75
    )
    try:
        uvicorn.Server(config).run([listener])
    finally:
        stopped.set()


def _warm_up(service: Service) -> None:
    """Loads the models and the data now, so that no patient waits for them."""
    library = service.library
    import_module("medcite.library.vector_index")
    library.follow()
    library.preload()
    consultation = Consultation(library, service.settings.model_copy(update={"llm_url": None}))
    library.embedder.embed_query("ready")
    for message in load_file("warm_up.yaml", list[str]):
        consultation.run(message, State(), "patient", may_ask=True)
    # What is loaded by now lives as long as the process, and would slow every full collection.
    gc.freeze()


def _keep_retention(service: Service, stopped: Event) -> None:
    while not stopped.is_set():
        try:
            service.engine.conversations.erase_expired()
        except StorageError as error:
            log.warning("Expired conversations were not erased. %s", error)
        stopped.wait(_RETENTION_SECONDS)
