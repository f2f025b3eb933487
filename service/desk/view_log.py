"""Who was shown which conversation, and when."""

import secrets
import time
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Literal

from pydantic import BaseModel, Field
from sqlalchemy import select

from medcite.library.database import Database
from medcite.library.schema import api_keys, conversations, staff_views
from medcite.service.storage.keys import LOCAL, Key

Place = Literal["desk", "emergencies", "audit", "export"]

_IDS_A_QUERY = 500


class View(BaseModel):
    conversation_id: str
    key: str = Field(description="Its name.")
    place: Place
    created_at: datetime


def log_views(database: Database, key: Key, place: Place, conversation_ids: Iterable[str]) -> None:
    """Call it before they are shown, so that a view which can't be logged doesn't happen."""
    ids, row = list(set(conversation_ids)), {"key_id": key.id, "place": place, "created_at": time.time()}
    for start in range(0, len(ids), _IDS_A_QUERY):
        unerased = select(conversations.c.id).where(conversations.c.id.in_(ids[start : start + _IDS_A_QUERY]))
        with database.write() as connection:
            found = connection.scalars(unerased.with_for_update(read=True, key_share=True))
            if rows := [row | {"id": secrets.token_hex(12), "conversation_id": one} for one in found]:
                connection.execute(staff_views.insert(), rows)


def read_views(database: Database, conversation_id: str, offset: int, limit: int) -> list[View]:
    query = select(staff_views, api_keys.c.name).outerjoin(api_keys, api_keys.c.id == staff_views.c.key_id)
    if conversation_id:
        query = query.where(staff_views.c.conversation_id == conversation_id)
    newest = query.order_by(staff_views.c.created_at.desc(), staff_views.c.id).offset(offset).limit(limit)
    with database.read() as connection:
        return [
            View(
                conversation_id=row.conversation_id,
                key=row.name or LOCAL.name,
                place=row.place,
                created_at=datetime.fromtimestamp(row.created_at, UTC),
            )
            for row in connection.execute(newest)
        ]
