"""Holds the replies to a consultation against the labels that its log gave it."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import get_args

from medcite.datafiles import load_file
from medcite.eval.logs.names import plain
from medcite.eval.logs.reading import Logged
from medcite.eval.runs.log import Label
from medcite.lexicon import Lexicon
from medcite.service.schema.record import Record
from medcite.service.schema.reply import LEVELS, Intent, Reply
from medcite.text.forms import match_form
from medcite.text.masking import mask


@cache
def _accepted(kind: str) -> dict[str, list[str]]:
    table = load_file("logs/labels.yaml", dict[str, dict[str, list[str]]])[kind]
    own = {"intent": get_args(Intent), "level": LEVELS, "symptom_status": ("present", "absent")}
    return {plain(name): to for name, to in ({name: [name] for name in own.get(kind, ())} | table).items()}


def accepted_levels(item: Logged) -> list[str]:
    return _accepted("level").get(plain(item.labels.get("level", [""])[0]), [])


def held_against(item: Logged, replies: Sequence[Reply], patient: Record, lexicon: Lexicon) -> list[Label]:
    labels = list(_symptoms(item, patient, lexicon))
    if "department" in item.labels:
        given = next((reply.department for reply in reversed(replies) if reply.department), "")
        labels.append(_department(item.labels["department"], given, lexicon))
    if "intent" in item.labels and replies:
        logged, intent = item.labels["intent"][0], replies[0].intent
        accepted = _accepted("intent").get(plain(logged))
        agrees = intent in accepted if accepted else None
        labels.append(Label(kind="intent", logged=mask(logged), given=intent, agrees=agrees))
    return labels


def _department(names: list[str], given: str, lexicon: Lexicon) -> Label:
    def departments(name: str) -> set[str]:
        named = {concept.id for concept in lexicon.named(name) if concept.kind == "department"}
        return set(_accepted("department").get(plain(name), named))

    logged = next(filter(departments, names), names[0])
    agrees = bool(departments(logged) & departments(given)) if given and departments(logged) else None
    return Label(kind="department", logged=mask(logged), given=given or "none", agrees=agrees)


def _symptoms(item: Logged, patient: Record, lexicon: Lexicon) -> Iterator[Label]:
    """A label is met by its finding, or by a narrower or broader one: 低热 by 发热."""
    present = [name for name, context in patient.findings.items() if context == "present"]
    for name, status in dict(label for said in item.said for label in said.symptoms).items():
        if not (meant := _accepted("symptom_status").get(plain(status))):
            continue
        concepts = [mention.concept.id for mention in lexicon.find(match_form(name), ["finding"])]
        narrower = any(concept in lexicon.lineage(held) for concept in concepts for held in present)
        broader = any(held in lexicon.lineage(concept) for concept in concepts for held in present)
        is_present = meant == ["present"]
        found = narrower or (broader and is_present)
        yield Label(
            kind="symptom" if is_present else "absent symptom",
            logged=mask(name),
            given=("present" if found else "not present") if concepts else "no such finding",
            agrees=found == is_present if concepts else None,
        )
