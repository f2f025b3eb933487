"""Tells the user what a turn recorded, so that a misreading can be seen and corrected."""

from itertools import groupby

from medcite.datafiles import say
from medcite.lexicon import Lexicon
from medcite.service.schema.record import WRITER, Record
from medcite.service.schema.reply import FollowUp, Noted
from medcite.service.schema.state import State
from medcite.service.understand.facts import list_facts
from medcite.service.understand.vocabulary import load_relations
from medcite.text.language import Language


def name_of(record: Record, language: Language) -> str:
    return load_relations()[record.person].name[language]


def what_was_noted(
    before: State, after: State, lexicon: Lexicon, language: Language, amounts: bool
) -> list[Noted]:
    noted = []
    for place, record in enumerate(after.records):
        old = (
            list_facts(before.records[place], lexicon, language, amounts)
            if place < len(before.records)
            else {}
        )
        new = list_facts(record, lexicon, language, amounts)
        # A symptom that gave way to a more exact one wasn't withdrawn.
        held = {key for key in old if record.findings.get(key.partition(":")[2]) == "present"}
        held -= {f"symptom:{name}" for name in record.gone}
        changes = {key: text for key, text in new.items() if old.get(key) != text}
        changes |= {
            key: say("record.withdrawn", language, fact=text)
            for key, text in old.items()
            if key not in new and key not in held and key not in ("allergy:", "duration")
        }
        noted += [
            Noted(person=record.person, kind=key.partition(":")[0], text=text)
            for key, text in changes.items()
        ]
    return noted


def noted_lines(
    noted: list[Noted], unread: list[str], before: State, after: State, language: Language
) -> list[str]:
    separator, parts, lines = say("record.separator", language), [], []
    has_changed = (after.about, after.record.person) != (before.about, before.record.person)
    is_unsaid = after.record.person != WRITER and len(after.records) > 1 and not noted
    if (has_changed and before.turns) or is_unsaid:
        lines.append(say("record.about", language, person=name_of(after.record, language)))
    for person, facts in groupby(noted, lambda fact: fact.person):
        text = separator.join(fact.text for fact in facts)
        is_said = lines and len({fact.person for fact in noted}) == 1 and person == after.record.person
        if (person != WRITER or len(after.records) > 1) and not is_said:
            text = say(
                "record.of_person", language, person=load_relations()[person].name[language], facts=text
            )
        parts.append(text)
    if parts:
        lines.append(say("record.noted", language, facts=say("record.next_person", language).join(parts)))
    if unread and after.supplied != before.supplied:
        lines.append(say("record.unread", language, lines=separator.join(unread)))
    return [("" if language == "zh" else " ").join(lines)] if lines else []


def whose_question(state: State, lexicon: Lexicon, language: Language) -> tuple[str, FollowUp] | None:
    """The key of a fact that may be another person's, and the question that settles it."""
    record = state.record
    facts = list_facts(record.model_copy(update={"unsure": {}}), lexicon, language, amounts=False)
    for key, place in record.unsure.items():
        if key in facts:
            options = [load_relations()[one.person].mine[language] for one in (record, state.records[place])]
            return key, FollowUp(question=say("record.whose", language, fact=facts[key]), options=options)
    return None
