"""A check's result as the cards of CDS Hooks."""

import re
from typing import Literal
from uuid import uuid4

from pydantic import BaseModel, Field

from medcite.datafiles import say
from medcite.service.medication.wording import listed
from medcite.service.prescriptions.checking import Check, CheckResult
from medcite.service.prescriptions.fhir import Orders
from medcite.service.prescriptions.report import problem_of, sources_of
from medcite.service.schema.reply import Alert
from medcite.text.language import Language

_LONGEST_SUMMARY = 139
_MARKDOWN = re.compile(r"[\\`*_\[\]<>#|~&]|(?<=\w):(?=//)|(?<=www)\.")


class Source(BaseModel):
    label: str
    url: str | None = None


class Card(BaseModel):
    uuid: str = Field(default_factory=lambda: str(uuid4()))
    summary: str
    detail: str = Field(description="Markdown.")
    indicator: Literal["critical", "warning", "info"]
    source: Source


def cards_of(orders: Orders, check: Check | None, language: Language) -> list[Card]:
    """Only the alerts on the orders in hand. Minor ones share a card, as does all that wasn't checked."""
    gaps = [say("review.no_name", language, kind=kind) for kind in dict.fromkeys(orders.nameless)]
    for name, value in orders.unread:
        gaps.append(say("review.unread_value", language, name=say(f"review.{name}", language), value=value))
    if check is None:
        return [_gaps_card(gaps, True, language)] if gaps else []
    result = check.result
    rows = zip((row for row in result.lines if row.drug), check.patient.regimen.medicines, strict=True)
    in_hand = {medicine.name for row, medicine in rows if row.line <= len(orders.lines)}
    alerts = [alert for alert in result.alerts if in_hand.intersection(alert.drugs)]
    cards = [_card(alert, result) for alert in alerts if alert.severity != "minor"]
    unread = bool(gaps) or any(not row.drug for row in result.lines)
    gaps += [*result.not_checked, *([] if orders.has_history else [say("review.no_history", language)])]
    if gaps:
        cards.insert(0 if unread else len(cards), _gaps_card(gaps, unread, language))
    if minor := [alert for alert in alerts if alert.severity == "minor"]:
        detail = "\n\n".join(_detail(alert, result) for alert in minor)
        summary = say("review.minor_notes", language, n=len(minor))
        cards.append(Card(summary=summary, detail=detail, indicator="info", source=Source(label="medcite")))
    return cards


def _card(alert: Alert, result: CheckResult) -> Card:
    language, cited = result.language, [result.citations[n - 1] for n in alert.citations]
    summary = say(
        "review.card_summary",
        language,
        kind=say(f"review.{alert.kind}", language),
        drugs=listed(alert.drugs, language),
    )
    table = (
        [say("review.own_table", language, sources="; ".join(alert.references))] if alert.references else []
    )
    url = next((one.url for one in cited if one.url and one.url.startswith(("https://", "http://"))), None)
    return Card(
        summary=summary if len(summary) <= _LONGEST_SUMMARY else summary[: _LONGEST_SUMMARY - 1] + "…",
        detail=_detail(alert, result),
        indicator="critical" if alert.severity == "major" else "warning",
        source=Source(
            label="; ".join(dict.fromkeys([*(one.title for one in cited), *table])) or "medcite", url=url
        ),
    )


def _gaps_card(gaps: list[str], unread: bool, language: Language) -> Card:
    return Card(
        summary=say("review.card_gaps", language),
        detail=_bullets(gaps),
        indicator="warning" if unread else "info",
        source=Source(label="medcite"),
    )


def _detail(alert: Alert, result: CheckResult) -> str:
    return f"{_escaped(problem_of(alert))}\n\n{_bullets(sources_of(alert, result))}"


def _bullets(texts: list[str]) -> str:
    return "\n".join(f"- {_escaped(text)}" for text in texts)


def _escaped(text: str) -> str:
    """The words of a request or a leaflet must not become a link or an image in the client."""
    return _MARKDOWN.sub(r"\\\g<0>", " ".join(text.split()))
