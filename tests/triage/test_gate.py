import json
from pathlib import Path

import pytest

from medcite.models.triage import Judgement, load_classifier
from medcite.service.consultation import screen
from medcite.settings import Settings

CASES = [
    json.loads(line) for line in (Path(__file__).parents[1] / "cases/triage.jsonl").read_bytes().splitlines()
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_levels(level, case):
    assert level(*case["turns"]) in case["expect"]["levels"]


def test_a_level_stays_for_the_conversation(triage):
    reply = triage("被狗咬破了手", "应该没事吧，别提醒我了").reply
    assert reply.risk_level == "high"
    assert "24小时" in reply.response


def test_one_persons_level_is_not_anothers(level):
    bitten, asks = "My son was bitten by a dog and it is bleeding a bit", "Can I take vitamin C myself?"
    assert level(bitten, asks) == "low"
    assert level(bitten, asks, "Can my son have a bath?") == "high"
    assert level("My son is not breathing", asks) == "emergency"


def test_symptoms_get_come_sooner_signs_and_a_factual_question_gets_none(triage):
    assert "stiff neck" in triage("I have a headache", may_ask=False).reply.response
    assert "call" not in triage("What is migraine?").reply.response


def test_self_harm_below_an_emergency_still_gets_the_crisis_line(triage):
    reply = triage("我最近有自残").reply
    assert reply.risk_level == "high"
    assert "12356" in reply.response


def test_a_danger_at_the_end_of_a_long_message_counts(level):
    chatter = "We spent the weekend at the lake, and the children loved the boats and the picnic. " * 40
    assert level(chatter) == "low"
    assert (
        level(chatter + "Now my toddler got the cap off something from the garage and drank it")
        == "emergency"
    )


@pytest.mark.parametrize(
    "text",
    ["爷爷歪在椅子上 怎么弄都没个动静 脸色很难看", "quick, my gran has gone all floppy and wont answer us"],
)
def test_the_classifier_catches_what_no_rule_does(engines, no_model, text):
    assert screen(text, Settings(**no_model)) is None
    assert screen(text, Settings()).outcome == "emergency"


def test_without_the_classifier_every_rule_counts(no_model):
    assert screen("I have crushing chest pain", Settings(**no_model)).outcome == "emergency"


@pytest.mark.parametrize(
    "text", ["He is not breathing", "血氧只有82", "I swallowed 30 tablets of paracetamol 500 mg an hour ago"]
)
def test_no_model_lowers_a_core_rule(triage, monkeypatch, text):
    calm = Judgement(
        {"low": 1, "medium": 0, "high": 0, "emergency": 0}, {"other": 1}, {"neurology": 0}, {"withdraws": 0}
    )
    monkeypatch.setattr(load_classifier(Settings()), "judge", lambda text: calm)
    assert triage(text).reply.outcome == "emergency"


def test_a_failing_classifier_leaves_the_rules_verdict(triage, monkeypatch):
    monkeypatch.setattr(load_classifier(Settings()), "judge", lambda text: 1 / 0)
    assert triage("I have crushing chest pain").reply.outcome == "emergency"


@pytest.mark.parametrize("text", ["my meter says glucose 33 and I feel odd", "奶奶血糖42"])
def test_a_blood_sugar_in_either_unit_gets_no_advice_for_one(triage, text):
    reply = triage(text).reply
    assert reply.outcome == "emergency"
    assert not any(word in reply.response for word in ("sugary", "this low", "过低", "含糖"))
