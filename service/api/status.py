"""Routes for whoever watches the server."""

from functools import partial
from typing import Literal

from fastapi import APIRouter, Depends
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BaseModel, Field

from medcite.patience import within
from medcite.service.api.context import Running, admin_only

router = APIRouter(tags=["Status"])

_DATABASE_SECONDS = 0.8


class Health(BaseModel):
    status: Literal["ok", "degraded"] = Field(
        description="`degraded`: the database or Chroma is down, or the secret key is lost."
    )


@router.get("/health", openapi_extra={"security": []})
async def health(service: Running) -> Health:
    """200 even when degraded, so that a load balancer still sends emergencies here."""
    library = service.library
    head = await service.promptly(partial(within, _DATABASE_SECONDS, library.record.head))
    is_impaired = (
        library.dense.down or library.database.backlog.failing or service.engine.conversations.lost_key
    )
    return Health(status="degraded" if is_impaired or not head else "ok")


@router.get("/metrics", response_class=PlainTextResponse, dependencies=[Depends(admin_only)])
def metrics(service: Running) -> PlainTextResponse:
    """For Prometheus."""
    return PlainTextResponse(generate_latest(service.metrics.registry), media_type=CONTENT_TYPE_LATEST)
