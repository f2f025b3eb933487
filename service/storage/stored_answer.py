"""An answer as it is stored, with all that an audit needs."""

from datetime import UTC, datetime
from typing import Literal, Self

from pydantic import BaseModel

from medcite import __version__
from medcite.library.library import Library
from medcite.service.consultation import Result
from medcite.service.schema.record import Record
from medcite.service.schema.rejection import Rejection
from medcite.service.schema.reply import Audience, Reply
from medcite.service.schema.state import State
from medcite.text.masking import hide, identifiers, mask

_SETTINGS_KEPT = {"embedder", "reranker", "region", "starter", "reword", "translate"}


class StoredAnswer(BaseModel):
    format: Literal[1, 2] = 2
    kind: Literal["answer", "check"] = "answer"
    created_at: datetime
    conversation_id: str = ""  # the keyed hash; filled in on reading
    helpful: bool | None = None  # as its reader marked it; filled in on reading
    turn: int
    message: str  # identifiers masked
    audience: Audience
    reply: Reply  # without its session id
    state: State  # after the turn
    versions: list[str]  # the document version of each citation
    rules: list[str]
    model: str | None
    llm_failure: str | None
    rejected: list[Rejection]
    missing: list[str]  # subjects that the library lacked
    trace: list[str]
    settings: dict[str, str | bool | None]
    library_revision: int
    release: str

    @property
    def answer_id(self) -> str:
        return self.reply.answer_id

    @classmethod
    def of(cls, result: Result, turn: int, library: Library) -> Self:
        settings, text = library.settings, result.turn.reading.text
        private = identifiers(text)
        return cls(
            created_at=datetime.now(UTC),
            turn=turn,
            message=hide(private, mask(text)),
            audience=result.turn.audience,
            reply=_without(private, result.reply),
            state=result.turn.state,
            versions=[item.document.id for item in result.evidence],
            rules=result.turn.state.risk.rules,
            model=settings.llm_model if settings.llm_url else None,
            llm_failure=result.llm_failure,
            rejected=result.rejected,
            missing=[hide(private, name) for item in result.observations for name in item.missing],
            # A trace holds the message's words singly and stemmed, where masking can't find them.
            trace=[] if private else result.trace,
            settings=settings.model_dump(include=_SETTINGS_KEPT),
            library_revision=library.revision,
            release=__version__,
        )

    @classmethod
    def of_check(
        cls,
        message: str,
        reply: Reply,
        record: Record,
        audience: Audience,
        versions: list[str],
        library: Library,
    ) -> Self:
        private = identifiers(message)
        return cls(
            kind="check",
            created_at=datetime.now(UTC),
            turn=1,
            message=hide(private, mask(message)),
            audience=audience,
            reply=_without(private, reply),
            state=State(records=[record]),
            versions=versions,
            rules=[],
            model=None,
            llm_failure=None,
            rejected=[],
            missing=[],
            trace=[],
            settings=library.settings.model_dump(include=_SETTINGS_KEPT),
            library_revision=library.revision,
            release=__version__,
        )


def _without(private: list[str], reply: Reply) -> Reply:
    noted = [fact.model_copy(update={"text": hide(private, fact.text)}) for fact in reply.noted]
    return reply.model_copy(update={"response": hide(private, reply.response), "noted": noted})
