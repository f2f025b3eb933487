"""Answers messages: a consultation, with its conversation remembered and its answer stored."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from threading import Lock
from typing import get_args

from medcite.errors import MessageError, StorageError
from medcite.library.library import Library
from medcite.service.consultation import Consultation, Result
from medcite.service.schema.reply import Audience, Reply
from medcite.service.schema.state import State
from medcite.service.storage.conversations import Conversations, OvertakenError
from medcite.service.storage.stored_answer import StoredAnswer
from medcite.settings import Settings

_LOCKS = 1024
_TRIES = 20


class Engine:
    """Threads may share one. `owner` is the id of the key that a conversation belongs to."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.conversations = Conversations(library.database, library.settings)
        self._consultation = Consultation(library, library.settings)
        self._by_rules = Consultation(library, library.settings.model_copy(update={"llm_url": None}))
        self._locks = [Lock() for _ in range(_LOCKS)]

    def ask(self, question: str, audience: Audience = "patient", owner: str = "") -> Reply:
        return self.take_turn(question, None, audience, owner, may_ask=False).reply

    def chat(
        self, message: str, session_id: str | None = None, audience: Audience = "patient", owner: str = ""
    ) -> Reply:
        return self.take_turn(message, session_id, audience, owner, may_ask=True).reply

    def run(self, text: str, state: State, audience: Audience = "patient", may_ask: bool = True) -> Result:
        """A turn that updates `state` and stores nothing."""
        text = checked(text, self.library.settings)
        if audience not in get_args(Audience):
            raise MessageError("The audience is either patient or professional.")
        if not self.library.following:
            with suppress(StorageError):  # the risk gate must still run
                self.library.refresh()
        return self._consultation.run(text, state, audience, may_ask)

    def continue_from(self, earlier: Sequence[str], text: str, audience: Audience, owner: str) -> Reply:
        """For a client that keeps the conversation itself, and sends all of the user's messages again."""
        state = State()
        for message in earlier:
            self._by_rules.run(checked(message, self.library.settings), state, audience, may_ask=True)
        return self.take_turn(text, None, audience, owner, may_ask=True, start=state).reply

    def take_turn(
        self,
        text: str,
        session_id: str | None,
        audience: Audience,
        owner: str,
        may_ask: bool,
        start: State | None = None,
    ) -> Result:
        known = bool(session_id)
        session_id = session_id or secrets.token_urlsafe(18)
        with self._locks[hash((owner, session_id)) % _LOCKS]:
            for _ in range(_TRIES):
                result = None
                try:
                    state, turns = (
                        self.conversations.load(session_id, owner) if known else (start or State(), 0)
                    )
                    result = self.run(text, state, audience, may_ask)
                    stored = StoredAnswer.of(result, turns + 1, self.library)
                    self.conversations.save(session_id, owner, stored)
                except OvertakenError:
                    continue  # another replica stored a turn meanwhile, so this one starts from that
                except StorageError:
                    # An answer that can't be audited isn't sent, but a call for help is.
                    result = result or self.run(text, State(), audience, may_ask=False)
                    if result.reply.urgency == "routine":
                        raise
                result.reply.session_id = session_id
                return result
        raise StorageError("This conversation is too busy. Send the message again.")


def checked(text: str, settings: Settings) -> str:
    if not text.strip():
        raise MessageError("The message is blank.")
    if len(text) > settings.max_message_chars:
        raise MessageError(f"The message is over the limit of {settings.max_message_chars:,} characters.")
    # JSON and command lines can carry lone surrogates, which nothing can store or print.
    return text.encode(errors="replace").decode()
