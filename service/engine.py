"""Answers messages: a consultation, with its conversation remembered and its answer stored.

Each message is first screened, which waits for nothing. Only one that is no emergency goes on to the
conversation's lock, the indexes and the LLM.
"""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import get_args

from medcite.errors import HistoryError, MessageError, StorageError
from medcite.library.hashing import content_id
from medcite.library.library import Library
from medcite.patience import within
from medcite.service.consultation import Consultation, Result, Screened
from medcite.service.schema.patient import GivenPatient
from medcite.service.schema.reply import Audience, Reply
from medcite.service.schema.state import State
from medcite.service.storage.conversations import Conversations, OvertakenError
from medcite.service.storage.encryption import LostKeyError
from medcite.service.storage.recent import Recent, Remembered, Snapshot
from medcite.service.storage.session_ids import new_session_id
from medcite.service.storage.stored_answer import StoredAnswer
from medcite.settings import Settings

_TRIES = 20
_MOST_UNANSWERED, _UNANSWERED_CHARS = 3, 2000  # each screening reads them again
_HISTORY_SECONDS = 2
_MOST_UNSEEN, _UNSEEN_LENGTHS = 39, 2  # of a history: its messages, and its size in longest messages
# How long an emergency waits. The second of each pair holds outside a server, where nothing is warmed up.
_READING_SECONDS = 0.2, 0.6
_ALERTS_SECONDS = 0.5, 10  # only if the database has just answered
_STORING_SECONDS = 0.2
_TOO_BUSY = "This conversation is too busy. Try again."


@dataclass
class Message:
    text: str
    session_id: str = ""
    audience: Audience = "patient"
    owner: str = ""  # the id of the key that the conversation belongs to
    may_ask: bool = True
    patient: GivenPatient | None = None
    earlier: Sequence[str] | None = None  # from a client that keeps the conversation itself
    is_first: bool = field(init=False)
    screened: Screened | None = field(default=None, init=False)  # spares the turn a second reading

    def __post_init__(self) -> None:
        self.is_first = not self.session_id
        self.session_id = self.session_id or new_session_id()


class Engine:
    """Threads may share one."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.conversations = Conversations(library.database, library.settings)
        self._consultation = Consultation(library, library.settings)
        self._by_rules = Consultation(library, library.settings.model_copy(update={"llm_url": None}))
        self._histories = Recent()  # the state that a client's earlier messages led to
        self.conversations.recover(
            lambda answer, state: self._by_rules.screen(answer.message, state, answer.audience, True)
        )

    def ask(self, question: str, audience: Audience = "patient", owner: str = "") -> Reply:
        return self.take_turn(question, None, audience, owner, may_ask=False).reply

    def chat(
        self,
        message: str,
        session_id: str | None = None,
        audience: Audience = "patient",
        owner: str = "",
        patient: GivenPatient | None = None,
    ) -> Reply:
        return self.take_turn(message, session_id, audience, owner, True, patient).reply

    def take_turn(
        self,
        text: str,
        session_id: str | None,
        audience: Audience,
        owner: str,
        may_ask: bool,
        patient: GivenPatient | None = None,
    ) -> Result:
        message = Message(text, session_id or "", audience, owner, may_ask, patient)
        return self.screen(message) or self.consult(message)

    def run(
        self,
        text: str,
        state: State,
        audience: Audience = "patient",
        may_ask: bool = True,
        patient: GivenPatient | None = None,
    ) -> Result:
        """A turn that updates `state` and stores nothing."""
        message = self._checked(Message(text, "", audience, "", may_ask, patient))
        return self._run(self._consultation, message, state)

    def is_answered(self, question: str) -> bool:
        """For a patient, and without the LLM. Nothing is stored."""
        return (
            self._run(self._by_rules, Message(question, may_ask=False), State()).reply.outcome == "answered"
        )

    def emergency_in(self, text: str) -> Reply | None:
        """For a text that is no patient's turn. Nothing is stored, and the desk isn't told."""
        message = self._checked(Message(text, may_ask=False))
        result = self._screen(message, message.text, State()).emergency
        return result.reply if result else None

    def screen(self, message: Message) -> Result | None:
        """The reply to an emergency, within a second whatever else hangs. None for any other message."""
        self._checked(message)
        memory = self._memory(message)
        before, unanswered = memory.latest, memory.unanswered
        loaded, is_cold = None, not self.library.following
        is_known_here = message.is_first or bool(memory.unstored)
        if not is_known_here:
            loaded = within(_READING_SECONDS[is_cold], partial(self._load, message))
        if loaded and loaded != before:
            before, unanswered = loaded, ()
        unanswered = tuple(text for text in unanswered if text != message.text)
        try:
            state, unseen = self._resumed(message, before)
        except HistoryError:  # an emergency is answered without it
            state, unseen = before.state(), ()
        self._told(state, [*unseen, *unanswered], message)
        message.screened = screened = self._screen(message, message.text, state)
        if not (result := screened.emergency):
            kept = (*unanswered, message.text)[-_MOST_UNANSWERED:]
            memory.unanswered = kept if sum(map(len, kept)) <= _UNANSWERED_CHARS else kept[-1:]
            return None
        is_reachable = (
            within(_READING_SECONDS[is_cold], self.library.record.head) if is_known_here else loaded
        )
        if is_reachable:
            start = screened.work.before.model_copy(deep=True)
            with_alerts = within(_ALERTS_SECONDS[is_cold], partial(self._run, self._by_rules, message, start))
            result = with_alerts if with_alerts and with_alerts.reply.outcome == "emergency" else result
        self._store_later(message, before, result, [*unanswered, message.text])
        if is_reachable:  # so that the desk has it, and a kill can't lose it, by the time it is read
            self.library.database.backlog.wait(_STORING_SECONDS, (message.owner, message.session_id))
        return self._finished(message, result)

    def consult(self, message: Message) -> Result:
        """The whole turn, for a message that `screen` let pass."""
        memory = self._memory(message)
        with memory.turn:
            for _ in range(_TRIES):
                with suppress(OvertakenError):  # by an emergency, an edit or another replica
                    result = self._take_stored_turn(message, memory)
                    break
            else:
                raise StorageError(_TOO_BUSY)
            if message.text in (waiting := memory.unanswered):
                memory.unanswered = waiting[waiting.index(message.text) + 1 :]
        return self._finished(message, result)

    def edit(self, session_id: str, owner: str, change: Callable[[State], object]) -> State | None:
        """Changes the state between turns. None if there is no such conversation."""
        for _ in range(_TRIES):
            before = self.conversations.load(session_id, owner)
            if not before.turns:
                return None
            change(state := before.state())
            with suppress(OvertakenError):
                self.conversations.edit(session_id, owner, before, state)
                return state
        raise StorageError(_TOO_BUSY)

    def _take_stored_turn(self, message: Message, memory: Remembered) -> Result:
        before, result = memory.latest, None
        try:
            before = Snapshot() if message.is_first else self._load(message)
            if not (message.is_first or before.turns) and self.conversations.lost_key:
                # It may have a stored allergy that can't be read.
                raise LostKeyError(self.conversations.lost_key)
            result = self._run(self._consultation, message, self._start(message, before))
            if result.reply.outcome != "emergency":
                stored = StoredAnswer.of(result, before.turns + 1, self.library)
                self.conversations.save(message.session_id, message.owner, before, stored)
                return result
        except StorageError:
            # An answer that can't be audited isn't sent, but a call to see a doctor is.
            result = result or self._run(self._by_rules, message, self._start(message, before))
            if result.reply.urgency == "routine":
                raise
        self._store_later(message, before, result, [message.text])
        return result

    def _store_later(self, message: Message, before: Snapshot, result: Result, texts: list[str]) -> None:
        stored = StoredAnswer.of(result, before.turns + 1, self.library)
        redo = partial(self._told, texts=texts, message=message)
        self.conversations.save_later(message.session_id, message.owner, before, stored, redo)
        self._memory(message).unanswered = ()

    def _finished(self, message: Message, result: Result) -> Result:
        result.reply.session_id = message.session_id
        if message.earlier is not None:
            history = self._histories[_history_id(message, [*message.earlier, message.text])]
            history.stored = Snapshot().after_turn(result.turn.state)
        return result

    def _start(self, message: Message, before: Snapshot) -> State:
        state, unseen = self._resumed(message, before)
        until = time.monotonic() + _HISTORY_SECONDS
        for text in unseen:
            # Past the time, a message still enters the record, but is no longer answered again.
            take = self._by_rules.run if time.monotonic() < until else self._by_rules.screen
            take(text, state, message.audience, True)
        return state

    def _resumed(self, message: Message, before: Snapshot) -> tuple[State, Sequence[str]]:
        """The state to start from, and those of the client's earlier messages that it lacks."""
        earlier = message.earlier
        if earlier is None or before.turns == len(earlier):
            return before.state(), ()
        # The chat has no id, or a message in it was edited or sent again.
        if (known := self._histories[_history_id(message, earlier)].stored).turns:
            return known.state(), ()
        most_chars = _UNSEEN_LENGTHS * self.library.settings.max_message_chars
        if len(earlier) > _MOST_UNSEEN or sum(map(len, earlier)) > most_chars:
            # Dropping the oldest could drop an allergy.
            raise HistoryError(
                f"Of a chat that is new to it, the server reads {_MOST_UNSEEN} earlier user messages, "
                f"with {most_chars:,} characters. Start a new chat."
            )
        return State(), earlier

    def _told(self, state: State, texts: Sequence[str], message: Message) -> State:
        for text in texts:
            self._screen(message, text, state)
        return state

    def _screen(self, message: Message, text: str, state: State) -> Screened:
        return self._by_rules.screen(text, state, message.audience, message.may_ask, message.patient)

    def _run(self, consultation: Consultation, message: Message, state: State) -> Result:
        if not self.library.following:
            with suppress(StorageError):  # triage must still run
                self.library.refresh()
        screened, message.screened = message.screened, None
        result = (screened and consultation.go_on(screened, state)) or consultation.run(
            message.text, state, message.audience, message.may_ask, message.patient
        )
        if self.library.settings.desk and not self.conversations.lost_key:
            result.reply.can_hand_over = result.reply.outcome in ("no_evidence", "referred")
        return result

    def _load(self, message: Message) -> Snapshot:
        return self.conversations.load(message.session_id, message.owner)

    def _memory(self, message: Message) -> Remembered:
        return self.conversations.remembered(message.session_id, message.owner)

    def _checked(self, message: Message) -> Message:
        if message.audience not in get_args(Audience):
            raise MessageError("The audience is either patient or professional.")
        message.text = checked(message.text, self.library.settings)
        message.earlier = message.earlier and [
            checked(text, self.library.settings) for text in message.earlier
        ]
        return message


def checked(text: str, settings: Settings) -> str:
    if not text.strip():
        raise MessageError("The message is blank.")
    if len(text) > settings.max_message_chars:
        raise MessageError(f"The message is over the limit of {settings.max_message_chars:,} characters.")
    # JSON and command lines can carry lone surrogates, which nothing can store or print.
    return text.encode(errors="replace").decode()


def _history_id(message: Message, texts: Sequence[str]) -> str:
    return content_id(message.owner, message.audience, *texts)
