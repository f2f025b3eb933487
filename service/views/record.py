"""The records of a conversation as a person sees them, and their corrections to it."""

from pydantic import BaseModel, Field

from medcite.datafiles import say
from medcite.errors import MessageError
from medcite.lexicon import Lexicon
from medcite.service.schema.record import Record, Source
from medcite.service.schema.state import State
from medcite.service.understand.facts import forget, list_facts
from medcite.service.understand.supplied import add_line
from medcite.service.understand.vocabulary import load_relations
from medcite.text.language import Language


class FactView(BaseModel):
    id: str
    kind: str
    text: str
    words: str = Field(description="The patient's own words. Empty where they aren't known.")
    turn: int | None = Field(description="The turn that told it. Null if it was supplied or edited.")


class RecordView(BaseModel):
    person: str = Field(description="`self`, or a relation such as `mother` or `child`.")
    name: str
    current: bool = Field(description="The latest turn was about this person.")
    facts: list[FactView]


def view_records(state: State, lexicon: Lexicon, language: Language) -> list[RecordView]:
    views = [
        RecordView(
            person=record.person,
            name=title_of(record, language),
            current=place == state.about,
            facts=view_facts(record, place, lexicon, language),
        )
        for place, record in enumerate(state.records)
    ]
    return [view for view in views if view.facts or view.current]


def title_of(record: Record, language: Language) -> str:
    return load_relations()[record.person].title[language]


def view_facts(record: Record, place: int, lexicon: Lexicon, language: Language) -> list[FactView]:
    unknown = Source(words="", turn=None)
    return [
        FactView(
            id=f"{place}:{key}",
            kind=key.partition(":")[0],
            text=text,
            **record.sources.get(key, unknown).model_dump(),
        )
        for key, text in list_facts(record, lexicon, language).items()
    ]


def edit_fact(state: State, fact_id: str, text: str | None, lexicon: Lexicon) -> None:
    """Replaces a fact by what `text` says or, without one, removes it. The level of risk stays."""
    language = state.language or "en"
    place, _, key = fact_id.partition(":")
    records = {str(index): record for index, record in enumerate(state.records)}
    if place not in records or key not in list_facts(records[place], lexicon, language):
        raise MessageError(say("record.no_such_fact", language))
    record = records[place].model_copy(deep=True)
    forget(key, record)
    record.regimen.alerted = []
    if text is not None:
        before = list_facts(record, lexicon, language)
        is_understood = add_line(key.partition(":")[0], text, record, lexicon)
        if not is_understood and list_facts(record, lexicon, language) == before:
            raise MessageError(say("record.not_understood", language))
    state.records[int(place)] = record
