"""Remembers what was cited to a patient's key, which is all that it may see of a source."""

import time
from collections import deque
from collections.abc import Iterable

from sqlalchemy import select

from medcite.library.documents import Passage
from medcite.library.library import Library
from medcite.library.schema import cited
from medcite.service.schema.reply import Citation
from medcite.service.storage.conversations import Conversations
from medcite.service.storage.keys import Key

_KEPT_IN_MEMORY = 20_000


class Cited:
    def __init__(self, library: Library, conversations: Conversations) -> None:
        self._library, self._conversations = library, conversations
        self._in_memory: deque[tuple[str, str, str]] = deque(maxlen=_KEPT_IN_MEMORY)  # with storing off

    def remember(self, key: Key, citations: Iterable[Citation], session_id: str = "") -> None:
        if key.role != "patient":
            return
        if not self._conversations.storing:
            self._in_memory.extend([(key.id, item.passage_id, item.quote) for item in citations])
            return
        cipher, database = self._conversations.cipher, self._library.database
        rows = [
            {
                "id": cipher.name(key.id, passage.id),
                "quote_start": passage.text.index(item.quote),
                "quote_end": passage.text.index(item.quote) + len(item.quote),
                "conversation_id": session_id and cipher.name(key.id, session_id),
                "created_at": time.time(),
            }
            for item in citations
            if (passage := self._library.passage(item.passage_id))
        ]
        if rows:
            with database.write() as connection:
                connection.execute(database.insert_new(cited), rows)

    def quotes(self, key: Key, passage: Passage) -> list[str]:
        """In the passage's order, and none that lies inside another."""
        if self._conversations.storing:
            name = self._conversations.cipher.name(key.id, passage.id)
            rows = self._library.record.rows(
                select(*cited.c["quote_start", "quote_end"]).where(cited.c.id == name)
            )
            found = {passage.text[start:end] for start, end in rows}
        else:
            found = {quote for *place, quote in self._in_memory.copy() if place == [key.id, passage.id]}
        whole = [quote for quote in found if not any(quote in other for other in found - {quote})]
        return sorted(whole, key=passage.text.index)
