import json

import pytest
from pydantic import ValidationError
from typer.testing import CliRunner

from medcite.cli import app
from medcite.service.prescriptions.checking import CheckRequest, check_list


def run(pharmacy, medications, **patient):
    return check_list(CheckRequest(medications=medications, patient=patient), pharmacy, "patient")


def test_every_kind_of_alert_has_a_citation_and_the_gravest_come_first(pharmacy):
    medications = ["warfarin", "naproxen 750 mg tid", "Panadol", "Vicodin"]
    result = run(pharmacy, medications, conditions=["stomach ulcer"])
    kinds = {alert.kind for alert in result.alerts}
    assert kinds == {"overdose", "interaction", "contraindication", "duplicate_ingredient"}
    numbers = {citation.n for citation in result.citations}
    assert all(alert.citations and set(alert.citations) <= numbers for alert in result.alerts)
    assert (result.alerts[0].severity, result.alerts[-1].severity) == ("major", "moderate")


def test_what_was_not_recognised_is_named(pharmacy):
    result = run(pharmacy, ["zorblatine", "naproxen"], allergies=["moon dust"])
    assert not result.alerts
    assert all(name in " ".join(result.not_checked) for name in ("zorblatine", "moon dust"))


def test_an_unknown_name_among_known_ones_in_a_line_is_named(pharmacy):
    result = run(pharmacy, ["naproxen, zorblatine", "sertraline 50 mg, once daily, with food"])
    assert result.not_checked[0] == 'Not checked: "zorblatine" wasn\'t understood in "naproxen, zorblatine".'
    assert [row.unread for row in result.lines] == [["zorblatine"], []]


def test_the_result_is_in_the_language_of_the_list(pharmacy):
    (alert,) = run(pharmacy, ["阿莫西林"], allergies=["青霉素"]).alerts
    assert "过敏" in alert.text.splitlines()[0]


@pytest.mark.parametrize(
    "body",
    [
        {"medications": []},
        {"medications": [" "]},
        {"medications": ["naproxen"] * 51},
        {"medications": ["naproxen"], "patient": {"pregnent": True}},
        {"medications": ["naproxen"], "patient": {"age": -1}},
    ],
)
def test_a_bad_request_is_refused(body):
    with pytest.raises(ValidationError):
        CheckRequest.model_validate(body)


def test_the_command_prints_alerts_and_sources(pharmacy, monkeypatch):
    monkeypatch.setattr("medcite.cli.common.flags", {})
    command = ["--data", str(pharmacy.settings.data), "--no-starter", "check", "methotrexate", "--pregnant"]
    text = CliRunner().invoke(app, command).output
    assert "Serious warning" in text
    assert "methotrexate.md" in text
    assert (
        json.loads(CliRunner().invoke(app, [*command, "--json"]).output)["alerts"][0]["severity"] == "major"
    )
