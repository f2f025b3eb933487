import re

import pytest

from medcite.lexicon import load_lexicon
from medcite.service.engine import Engine
from medcite.service.medication.gate import Gate
from medcite.service.medication.knowledge.safety_table import safety_table
from medcite.service.schema.state import State


def graded(result, kind=None):
    return [alert.severity for alert in result.alerts if kind in (None, alert.kind)]


def test_a_compounds_strengths_go_to_the_right_ingredients(review):
    (alert,) = [
        a
        for a in review("co-codamol 30/500 2 tabs qds", "paracetamol 500 mg bd").alerts
        if a.kind == "overdose"
    ]
    assert "5,000 mg" in alert.text


def test_a_compounds_limit_does_not_judge_its_ingredient_elsewhere(review):
    result = review("acetaminophen/codeine 1 tab bid", "acetaminophen 1 g tid")
    assert graded(result, "overdose") == []


def test_a_sum_with_an_unknown_part_is_not_cleared(review):
    result = review("Lemsip 1 sachet qds", "acetaminophen 500 mg tid")
    assert {row.status for row in result.lines} == {"not_checked"}


def test_above_a_usual_range_is_a_warning_and_far_above_it_a_grave_one(review):
    assert [graded(review(f"格列喹酮 {mg}mg tid")) for mg in (30, 40, 90)] == [[], ["moderate"], ["major"]]


def test_limits_by_indication(review):
    assert graded(review("bisoprolol 15 mg od", conditions=["heart failure"]), "overdose") == ["moderate"]
    assert review("bisoprolol 15 mg od", conditions=["hypertension"]).lines[0].status == "within"
    unstated = review("bisoprolol 15 mg od")
    assert unstated.lines[0].status == "not_checked"
    assert re.search("heart failure, 10 mg.*pressure, 20 mg", unstated.checked[0])


@pytest.mark.parametrize(
    ("patient", "expected", "words"),
    [
        ({"egfr": 70, "conditions": ["chronic kidney disease"]}, [], ""),
        ({"egfr": 44.5}, ["moderate"], "30–44"),
        ({"conditions": ["eGFR 12"]}, ["major"], "under 20"),
        ({"conditions": ["CKD stage 5"]}, ["major"], "CKD stage 5"),
        ({"conditions": ["CKD stage 4"]}, ["moderate"], "exact value"),
        ({"age": 85, "sex": "female", "weight_kg": 45, "creatinine": 150}, ["major"], "17 mL/min"),
        ({"age": 60, "sex": "male", "creatinine_mg_dl": 2.0}, ["moderate"], "eGFR of 37"),
    ],
)
def test_the_kidneys_are_held_against_the_leaflets_thresholds(review, patient, expected, words):
    result = review("sitagliptin 100 mg od", **patient)
    assert graded(result) == expected
    assert all(words in alert.text and alert.citations for alert in result.alerts)
    assert (result.lines[0].status == "within") == (not expected)


def test_a_creatinine_that_gives_no_clearance_is_said_to_be_unchecked(review):
    assert any("kidneys" in text for text in review("sitagliptin", creatinine=90).not_checked)


def test_an_egfr_in_a_conversation_is_checked_and_is_no_dose(ward):
    reply = Engine(ward).ask("肾小球滤过率22的病人能用格列喹酮吗", "professional")
    assert [(alert.kind, alert.severity) for alert in reply.alerts] == [("contraindication", "major")]
    assert "22 mg" not in reply.response


@pytest.mark.parametrize(
    ("line", "patient", "expected"),
    [
        ("alprazolam", {"age": 78}, ["moderate"]),
        ("alprazolam", {"age": 48}, []),
        ("tiotropium", {"age": 78}, []),
        ("telmisartan/amlodipine", {"pregnant": True}, ["major"]),
        ("rivaroxaban", {"conditions": ["cirrhosis, Child-Pugh B"]}, ["major"]),
        ("methotrexate 7.5 mg od", {}, ["major"]),
        ("cefaclor", {"allergies": ["denies cephalosporin allergy"]}, []),
        ("bisoprolol", {"conditions": ["pheochromocytoma"]}, ["major"]),
        ("bisoprolol", {"conditions": ["asthma"]}, ["moderate"]),
        ("bisoprolol", {"conditions": ["severe asthma"]}, ["major"]),
        ("bisoprolol", {"conditions": ["heart failure"]}, []),
    ],
)
def test_how_grave_a_medicine_is_for_a_patient(review, line, patient, expected):
    assert graded(review(line, **patient)) == expected


def test_the_table_speaks_where_no_leaflet_does_and_says_so(review):
    (alert,) = review("azathioprine", "febuxostat").alerts
    assert (alert.severity, alert.citations) == ("major", [])
    assert "medcite's own table" in alert.text
    assert "azathioprine" in alert.references[0]


def test_drugs_that_add_up_to_one_harm_are_one_alert(review):
    (alert,) = review("apixaban", "diclofenac", "prasugrel", "paroxetine").alerts
    assert (alert.severity, len(alert.drugs)) == ("major", 4)


def test_wording_does_not_make_an_intended_pair_grave(review):
    assert graded(review("bisoprolol", "amlodipine")) == ["minor"]
    assert graded(review("bisoprolol", "cimetidine")) == ["minor"]
    assert graded(review("diclofenac gel", "apixaban")) == []


def test_another_countrys_leaflet_does_not_give_away_a_dose_that_is_withheld(ward):
    def allowed(question):
        gate = Gate(Engine(ward).run(question, State()).turn, ward)
        (document,) = (one for one in ward.about("omeprazole") if one.language == "zh")
        (passage,) = (one for one in ward.passages(document.id) if one.section_kind == "dosage")
        return gate.allows(ward.evidence(passage.id, 0))

    assert allowed("奥美拉唑怎么吃")
    assert not allowed("I take omeprazole. When in the day is best?")


def test_every_name_in_the_table_is_a_concept_or_a_group():
    table, lexicon = safety_table(), load_lexicon()
    lists = [*table.groups.values(), *(side for pair in table.intended for side in pair)]
    lists += [side for rule in table.pairings for side in rule.between]
    lists += [names for ban in table.bans for names in (ban.drugs, ban.conditions)]
    names = {name.lstrip("-") for names in lists for name in names}
    assert {name for name in names if name not in lexicon and name not in table.groups} == set()
    assert not set(table.groups) & set(lexicon.concepts)


@pytest.mark.parametrize(
    ("line", "ceiling", "usual"),
    [("特拉唑嗪 8mg bid", "10mg", "2mg"), ("sitagliptin 200 mg od", "100 mg", "50 mg")],
)
def test_a_patient_sees_the_ceiling_without_the_usual_dose_beside_it(review, line, ceiling, usual):
    result = review(line, audience="patient")
    (citation,) = result.citations
    assert ceiling in citation.quote
    assert usual not in result.model_dump_json()


@pytest.mark.parametrize("line", ["格列喹酮 20mg bid", "格列喹酮 200mg bid"])
def test_a_patient_never_sees_a_usual_range(review, line):
    result = review(line, audience="patient")
    assert not re.search("90 mg|15～30", result.model_dump_json())
    assert result.lines[0].status != "within"


def test_silence_on_age_does_not_cover_cautions_for_older_people(review):
    older, younger = (" ".join(review("omeprazole", age=age).checked) for age in (72, 40))
    assert "cautions for older people were not checked" in older
    assert "the patient's age" in younger and "the patient's age" not in older
