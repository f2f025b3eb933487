"""Answers are stored, then corrupted in the database, and the audit must notice."""

import csv
import io
import json
from datetime import UTC, datetime, timedelta

import lxml.html
import pytest
from sqlalchemy import delete, update

from medcite.library import schema
from medcite.library.library import Library
from medcite.library.writer import Writer
from medcite.service.audit.auditing import audit
from medcite.service.audit.formats import as_csv, as_html, as_json
from medcite.service.schema.rejection import Rejection
from medcite.service.schema.reply import Alert, Statement

LEAFLET = """# Loratadine tablets

## Active ingredient

Each tablet contains loratadine 10 mg.

## Uses

Loratadine relieves sneezing and itchy eyes.

## Dosage

Adults take 1 tablet once daily. Do not take more than 1 tablet in 24 hours.

## Contraindications

Do not use:

- in children under 2 years
- if you are allergic to loratadine

## Side effects

Loratadine can cause headache and dry mouth.
"""
LIMIT = "What is the maximum daily dose of loratadine?"
EFFECTS = "What are the side effects of loratadine?"


@pytest.fixture(autouse=True)
def _leaflet(ingest_text):
    ingest_text("loratadine.md", LEAFLET)


@pytest.fixture
def corrupt(engine, library):
    """Asks, then changes the stored answer as someone with the key could."""

    def change(question, edit):
        answer_id = engine.ask(question).answer_id
        (stored,) = engine.conversations.answers(answer_id=answer_id)
        edit(stored)
        sealed = engine.conversations.cipher.seal(stored.model_dump_json(), answer_id)
        execute(library, update(schema.answers).filter_by(id=answer_id).values(answer=sealed))
        return audit(library, answer_id=answer_id)

    return change


def execute(library, statement):
    with library.database.write() as connection:
        connection.execute(statement)


def everywhere(old, new):
    def edit(stored):
        text = stored.reply.model_dump_json()
        assert old in text
        stored.reply = type(stored.reply).model_validate_json(text.replace(old, new))

    return edit


def rewords(text):
    def edit(stored):
        stored.reply.response = stored.reply.response.replace(stored.reply.statements[0].text, text)
        stored.reply.statements[0] = Statement(text=text, citations=[1], wording="reworded")

    return edit


def test_honest_answers_pass(engine, library):
    for question in (LIMIT, EFFECTS, "Who should not take loratadine?", "Hello", "He is not breathing"):
        engine.ask(question)
    engine.ask("I am allergic to loratadine. Can I take loratadine?")
    report = audit(library)
    assert report.passed
    assert report.totals["answers"] == 6
    assert {item.kind for answer in report.answers for item in answer.statements} == {"quoted", "alert"}
    assert [(item.name, item.answers) for item in report.most_cited] == [
        ("Loratadine tablets (loratadine.md)", 4)
    ]


CORRUPTIONS = {
    "a dose changed everywhere": everywhere("more than 1 tablet", "more than 4 tablet"),
    "a quote cut short": everywhere("Do not take more", "take more"),
    "a statement that left its quote": lambda s: setattr(s.reply.statements[0], "text", "Take 9 tablets."),
    "a number that cites nothing": lambda s: setattr(s.reply.statements[0], "citations", [42]),
    "no citations left": lambda s: s.reply.citations.clear(),
    "an unknown passage": lambda s: setattr(s.reply.citations[0], "passage_id", "nowhere"),
    "an empty quote": lambda s: setattr(s.reply.citations[0], "quote", ""),
    "another title": lambda s: setattr(s.reply.citations[0], "title", "Cetirizine"),
    "another version": lambda s: setattr(s, "versions", ["other"] * len(s.versions)),
    "a dose changed in the response": lambda s: setattr(
        s.reply, "response", s.reply.response.replace("1 tab", "4 tab")
    ),
    "a ban cut from the response": lambda s: setattr(
        s.reply, "response", s.reply.response.replace("Do not ", "")
    ),
    "a cited line added": lambda s: setattr(s.reply, "response", s.reply.response + "\n- It is safe. [1]"),
    "an alert with an invented quote": lambda s: s.reply.alerts.append(
        Alert(kind="overdose", severity="major", text='- Leaflet: "Take 9." [1]', citations=[1])
    ),
}


@pytest.mark.parametrize("edit", CORRUPTIONS.values(), ids=CORRUPTIONS)
def test_a_corrupted_answer_fails(corrupt, edit):
    report = corrupt(LIMIT, edit)
    assert not report.passed
    assert report.totals["altered"] + report.totals["unsupported"] > 0
    assert "failed" in lxml.html.fromstring(as_html(report)).find(".//h1").text_content()


def test_a_list_item_without_its_lead_in_fails(corrupt):
    def edit(stored):
        quote = "in children under 2 years"
        stored.reply.citations = [stored.reply.citations[0].model_copy(update={"quote": quote})]
        stored.reply.statements = [Statement(text=quote, citations=[1], wording="quoted")]
        stored.reply.response = f"- {quote} [1]"

    (statement,) = corrupt("Who should not take loratadine?", edit).answers[0].statements
    assert "lead-in" in statement.reasons[0]


def test_a_rewording_is_verified_again(corrupt):
    assert corrupt(EFFECTS, rewords("Loratadine may give you a headache.")).passed
    report = corrupt(EFFECTS, rewords("Loratadine may give you a rash."))
    assert report.answers[0].statements[0].finding == "unsupported"


def test_a_row_that_does_not_decrypt_is_reported_and_the_rest_are_checked(engine, library):
    broken, _ = engine.ask(LIMIT), engine.ask(EFFECTS)
    execute(library, update(schema.answers).filter_by(id=broken.answer_id).values(answer=b"\x01" * 80))
    report = audit(library)
    assert (report.passed, report.damaged, len(report.answers)) == (False, [broken.answer_id], 1)


@pytest.mark.parametrize(
    "change", [update(schema.passages).values(text="Take plenty."), delete(schema.passages)]
)
def test_a_passage_changed_in_the_record_fails(engine, library, change):
    engine.ask(EFFECTS)
    execute(library, change)
    with Library(library.settings) as reopened:
        assert audit(reopened).answers[0].statements[0].finding == "altered"


def test_a_replaced_source_is_shown_with_what_changed_and_passes(engine, library, ingest_text):
    limit, effects = engine.ask(LIMIT), engine.ask(EFFECTS)
    ingest_text("loratadine.md", LEAFLET.replace("more than 1 tablet", "more than 2 tablets"))
    engine.ask(LIMIT)
    report = audit(library)
    (old,) = report.retired_sources
    assert report.passed
    assert (old.status, old.answers) == ("replaced", [limit.answer_id, effects.answer_id])
    (changed,) = [quote for quote in old.quotes if not quote.is_kept]
    assert "more than 1 tablet" in changed.quote
    assert "more than 2 tablets" in changed.nearest
    assert any("2 tablets" in change for change in old.changes)
    assert "more than 2 tablets" in as_html(report)


def test_a_quote_that_gained_an_exception_has_changed(engine, library, ingest_text):
    engine.ask(EFFECTS)
    ingest_text(
        "loratadine.md", LEAFLET.replace("Loratadine can cause", "Only in overdose, Loratadine can cause")
    )
    assert [quote.is_kept for quote in audit(library).retired_sources[0].quotes] == [False]


def test_a_removed_source_is_shown_and_passes(engine, library):
    engine.ask(LIMIT)
    Writer(library.database).remove(list(library.documents))
    library.refresh()
    report = audit(library)
    assert (report.passed, report.retired_sources[0].status) == (True, "removed")


def test_by_period_conversation_or_answer(engine, library):
    first = engine.chat(LIMIT, "one")
    engine.chat(EFFECTS, "one")
    engine.chat(EFFECTS, "two")
    tomorrow = datetime.now(UTC) + timedelta(days=1)
    scopes = [{"session_id": "one"}, {"answer_id": first.answer_id}, {"since": tomorrow}, {"until": tomorrow}]
    assert [len(audit(library, **scope).answers) for scope in scopes] == [2, 1, 0, 3]


def test_refused_subjects_are_counted(engine, library):
    for drug in ("warfarin", "metformin", "warfarin"):
        engine.ask(f"What are the side effects of {drug}?")
    assert [(item.name, item.answers) for item in audit(library).to_ingest] == [
        ("warfarin", 2),
        ("metformin", 1),
    ]


def test_text_stays_text_in_every_format(corrupt):
    attack = '=HYPERLINK("x") <script>alert(1)</script><img src=x> {{ 7 * 7 }} 头痛'

    def edit(stored):
        stored.message = attack
        stored.rejected = [Rejection(text=attack, reasons=["1-2"])]

    report = corrupt(EFFECTS, edit)
    page = lxml.html.fromstring(as_html(report))
    assert page.xpath("//script | //img | //link | //*[@src]") == []
    assert page.text_content().count(attack) == 2
    assert page.xpath("//mark/text()") == ["Loratadine can cause headache and dry mouth."]
    rows = list(csv.DictReader(io.StringIO(as_csv(report).removeprefix("\ufeff"))))
    assert [row["finding"] for row in rows] == ["supported", "blocked"]
    assert (rows[1]["statement"], rows[1]["reasons"]) == (f"'{attack}", "'1-2")
    assert json.loads(as_json(report))["answers"][0]["question"] == attack


PRESCRIPTION_LEAFLET = """# Naproxen tablets

## Uses

Naproxen treats arthritis. This is a prescription-only medicine.

## Dosage

The usual dose is 250 mg twice daily.

## Contraindications

Do not use it if you are allergic to aspirin.

## Drug interactions

With lithium, limit naproxen to 500 mg a day, and never skip the checks of lithium levels.
"""
CUT = "and never skip the checks of lithium levels"
WITH_LITHIUM = "I take lithium. How many naproxen can I add?"


def test_a_quote_that_the_gate_cut_from_a_dose_passes(engine, library, ingest_text):
    ingest_text("naproxen.md", PRESCRIPTION_LEAFLET)
    assert [citation.quote.rstrip(".") for citation in engine.ask(WITH_LITHIUM).citations] == [CUT]
    assert audit(library).passed


@pytest.mark.parametrize("shorter", ["skip the checks of lithium levels", "and never skip the checks"])
def test_a_cut_that_the_gate_would_not_make_fails(corrupt, ingest_text, shorter):
    ingest_text("naproxen.md", PRESCRIPTION_LEAFLET)

    def cut_further(stored):
        everywhere(stored.reply.citations[0].quote, shorter)(stored)

    report = corrupt(WITH_LITHIUM, cut_further)
    assert not report.passed
    assert "cut from its sentence" in as_json(report)
