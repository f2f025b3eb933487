"""Turns a turn's observations into its reply."""

import secrets
from collections.abc import Iterable, Sequence
from itertools import groupby

from medcite.datafiles import say
from medcite.service.compose.citations import SOURCE_REFERENCE, Citations, caveat
from medcite.service.schema.observation import Claim, Concern, Observation
from medcite.service.schema.reply import Alert, Outcome, Reply, RiskLevel, Statement, Urgency
from medcite.service.schema.turn import Turn
from medcite.text.language import Language

_SEVERITIES = ("major", "moderate", "minor")
_URGENCY: dict[RiskLevel, Urgency] = {"high": "urgent", "emergency": "emergency"}


def compose(
    turn: Turn,
    understood: list[str],
    observations: Sequence[Observation],
    claims: Sequence[Claim],
    citations: Citations,
) -> Reply:
    """`understood` are the lines that say what was recorded, and of whom."""
    language, level = turn.language, turn.state.risk.level
    statements = [_statement(claim, citations) for claim in claims]
    alerts = alerts_of([concern for item in observations for concern in item.concerns], citations)
    outcome = _outcome(level, observations, bool(statements or alerts))
    asking = sorted((item for item in observations if item.follow_up), key=lambda item: not item.held_back)
    follow_up = asking[0].follow_up if asking and outcome != "emergency" else None
    about_drugs = alerts or turn.reading.intent == "drug_query" or any(item.remedies for item in observations)
    kind = "emergency" if outcome == "emergency" else "drug" if about_drugs else "general"
    disclaimer, call = say(f"compose.disclaimer_{kind}", language), None
    risk = [item for item in observations if item.tool == "risk_assessment"]
    if outcome == "emergency":
        paragraphs, call = risk[0].opening, risk[0].call
    else:
        tools = [item for item in observations if item.tool != "risk_assessment"]
        verdict = [line for item in risk for line in item.opening]
        answer = [
            *(line for item in tools for line in item.opening),
            *_claim_paragraphs(_not_in_alerts(claims, statements, alerts), language),
        ]
        notes = [line for item in tools for line in item.notes]
        brief = [item.brief_signs for item in tools if item.brief_signs is not None and level != "high"]
        signs = brief or [line for item in risk for line in item.notes]
        paragraphs = [
            *(verdict if level == "high" else []),
            *understood,
            *(say(f"compose.alert_{alert.severity}", language, text=alert.text) for alert in alerts),
            *answer,
            *(
                []
                if answer or notes or alerts or follow_up or understood
                else [say("compose.nothing", language)]
            ),
            *([] if level == "high" or outcome == "follow_up" else verdict),
            *notes,
            *(["\n- ".join([follow_up.question, *follow_up.options])] if follow_up else []),
            *filter(None, signs),
        ]
    return Reply(
        response="\n\n".join(dict.fromkeys([*paragraphs, disclaimer])),
        session_id="",
        answer_id=secrets.token_hex(12),
        intent="emergency" if outcome == "emergency" else turn.reading.intent,
        outcome=outcome,
        risk_level=level,
        urgency=_URGENCY.get(level, "routine"),
        statements=statements,
        alerts=alerts,
        citations=citations.items,
        follow_up=follow_up,
        department=next((item.department for item in reversed(observations) if item.department), None),
        disclaimer=disclaimer,
        language=language,
        call=call,
    )


def alerts_of(concerns: Iterable[Concern], citations: Citations) -> list[Alert]:
    """The gravest first, each followed by the words of its sources."""
    alerts, language = [], citations.language
    for concern in sorted(concerns, key=lambda concern: _SEVERITIES.index(concern.severity)):
        lines, numbers = [concern.text], []
        for evidence in concern.evidence:
            cited = citations.cite(evidence)
            numbers += cited
            title = _noted(evidence.document.title, caveat(evidence, language), language)
            quoted = say("compose.source_quote", language, title=title, quote=_one_line(evidence.text))
            lines.append(f"- {quoted} {_markers(cited)}")
        text, numbers = "\n".join(dict.fromkeys(lines)), list(dict.fromkeys(numbers))
        alerts.append(
            Alert(
                kind=concern.kind,
                severity=concern.severity,
                text=text,
                citations=numbers,
                references=list(concern.references),
                drugs=list(concern.drugs),
            )
        )
    return alerts


def _outcome(level: RiskLevel, observations: Sequence[Observation], cited: bool) -> Outcome:
    if level == "emergency":
        return "emergency"
    if any(item.referred for item in observations):
        return "referred"
    if any(item.held_back for item in observations):
        return "follow_up"
    if cited:
        return "answered"
    return "out_of_scope" if any(item.out_of_scope for item in observations) else "no_evidence"


def _statement(claim: Claim, citations: Citations) -> Statement:
    numbers = list(dict.fromkeys(n for evidence in claim.evidence for n in citations.cite(evidence)))
    quoted = " ".join(citations.items[n - 1].quote for n in numbers)
    return Statement(
        text=claim.reworded or quoted,
        citations=numbers,
        wording="reworded" if claim.reworded else "quoted",
        translation=claim.translation,
    )


def _not_in_alerts(
    claims: Sequence[Claim], statements: list[Statement], alerts: list[Alert]
) -> list[tuple[Claim, Statement]]:
    """A sentence that an alert has just quoted isn't shown twice, unless its translation needs it."""
    return [
        (claim, statement)
        for claim, statement in zip(claims, statements, strict=True)
        if claim.translation
        or not any(
            set(statement.citations) <= set(alert.citations) and _one_line(statement.text) in alert.text
            for alert in alerts
        )
    ]


def _claim_paragraphs(pairs: list[tuple[Claim, Statement]], language: Language) -> list[str]:
    paragraphs = []
    noted: set[tuple[str, str | None]] = set()
    for (title, document, note), group in groupby(pairs, lambda pair: _heading(pair[0], language)):
        heading = title if (document, note) in noted else _noted(title, note, language)
        noted.add((document, note))
        lines, shown_lead_in = [say("compose.heading", language, title=heading)], ""
        for claim, statement in group:
            evidence, markers = claim.evidence[0], _markers(statement.citations)
            lead_in = "" if claim.reworded or len(claim.evidence) > 1 else evidence.lead_in
            if lead_in and lead_in != shown_lead_in:
                lines.append(f"- {_one_line(lead_in)}")
            text = f"  - {_one_line(evidence.quote)}" if lead_in else f"- {_one_line(statement.text)}"
            if claim.reworded:
                text = f"- {say('compose.reworded', language, text=statement.text)}"
            lines.append(f"{text} {markers}")
            if claim.translation:
                lines.append(f"  - {say('compose.translation', language, text=claim.translation)}")
            shown_lead_in = lead_in
        paragraphs.append("\n".join(lines))
    return paragraphs


def _heading(claim: Claim, language: Language) -> tuple[str, str, str | None]:
    evidence = claim.evidence[0]
    return (
        claim.heading.rstrip(":： ") or evidence.document.title,
        evidence.document.id,
        caveat(evidence, language),
    )


def _noted(title: str, note: str | None, language: Language) -> str:
    return say("compose.noted", language, title=title, note=note) if note else title


def _one_line(quote: str) -> str:
    """Line breaks in a quote part list items, which must not run together."""
    *lines, last = SOURCE_REFERENCE.sub("", quote).split("\n")
    return " ".join([*(line if line[-1:] in ".,:;!?。，：；！？" else f"{line};" for line in lines), last])


def _markers(numbers: list[int]) -> str:
    return "".join(f"[{n}]" for n in numbers)
