"""Stores checks as answers, so that audits, retention and erasure cover them."""

import secrets
from collections.abc import Sequence

from medcite.datafiles import say
from medcite.library.library import Library
from medcite.service.prescriptions.checking import Check, CheckResult
from medcite.service.schema.reply import Reply
from medcite.service.storage.conversations import Conversations
from medcite.service.storage.stored_answer import StoredAnswer


def store_checks(
    checks: Sequence[Check], library: Library, conversations: Conversations, owner: str = ""
) -> None:
    """Gives each result its `answer_id`."""
    stored = []
    for check in checks:
        result = check.result
        result.answer_id = secrets.token_hex(12)
        reply = Reply(
            response=as_text(result),
            session_id="",
            answer_id=result.answer_id,
            intent="drug_query",
            outcome="answered" if result.alerts else "no_evidence",
            risk_level="low",
            urgency="routine",
            statements=[],
            alerts=result.alerts,
            citations=result.citations,
            follow_up=None,
            department=None,
            disclaimer=result.disclaimer,
            language=result.language,
        )
        message, versions = "\n".join(check.request.medications), [one.document.id for one in check.evidence]
        message = message.encode(errors="replace").decode()
        stored.append(StoredAnswer.of_check(message, reply, check.patient, check.audience, versions, library))
    conversations.save_checks(owner, stored)


def as_text(result: CheckResult) -> str:
    language = result.language
    rows = [
        " | ".join(
            filter(
                None,
                [
                    row.drug,
                    row.dose,
                    row.frequency,
                    _total(row.daily_total, result),
                    say(f"review.status_{row.status}", language),
                ],
            )
        )
        for row in result.lines
        if row.drug
    ]
    paragraphs = [
        "\n".join(result.not_checked),
        *(say(f"compose.alert_{alert.severity}", language, text=alert.text) for alert in result.alerts),
        "\n- ".join([say("checks.lines_read", language), *rows]) if rows else "",
        "\n- ".join([say("checks.only_checked", language), *result.checked]) if result.checked else "",
        result.disclaimer,
    ]
    return "\n\n".join(filter(None, paragraphs))


def _total(amount: str, result: CheckResult) -> str:
    return amount and say("checks.a_day", result.language, amount=amount)
