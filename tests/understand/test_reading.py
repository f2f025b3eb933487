import pytest


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("宝宝18天", {"age_group": "infant", "duration_days": None}),
        ("孩子三岁半，30斤", {"age_years": 3.5, "weight_kg": 15}),
        ("A 72-year-old woman", {"age_years": 72, "age_group": "elderly", "sex": "female"}),
        ("怀孕32周", {"pregnant": True, "pregnancy_weeks": 32, "duration_days": None}),
        ("I'm not pregnant", {"pregnant": False}),
        ("咳嗽两周了，越来越厉害", {"duration_days": 14, "worsening": True}),
        ("头疼，6-7分", {"severity": 7}),
        ("my knee hurts, 8/10", {"severity": 8}),
        (
            "I'm allergic to penicillin and take warfarin",
            {"allergies": ["penicillin"], "drugs": ["warfarin"]},
        ),
        ("Can I take ibuprofen?", {"drugs": []}),
        ("没有药物过敏", {"allergies": [], "allergies_known": True}),
    ],
)
def test_patient_facts(read, text, facts):
    assert {name: getattr(read(text)[1], name) for name in facts} == facts


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("我最近经常头痛", "symptom_inquiry"),
        ("my elbow is doing something odd", "symptom_inquiry"),
        ("头疼能吃布洛芬吗", "drug_query"),
        ("What are the side effects of metformin?", "drug_query"),
        ("水痘的潜伏期有几天", "disease_query"),
        ("How is asthma diagnosed?", "disease_query"),
        ("你好", "general_chat"),
    ],
)
def test_intent(read, text, intent):
    assert read(text)[0].intent == intent


def test_a_relatives_facts_are_not_the_writers(read):
    _, patient = read("I'm 40. My daughter is 7 and she has asthma. Can I take naproxen?")
    assert (patient.age_years, "asthma" in patient.findings) == (40, False)
    assert not read("我姐姐怀孕了，我吃辛伐他汀可以吗")[1].pregnant


def test_facts_come_back_when_the_question_turns_back(read):
    turns = ["I'm allergic to penicillin.", "Can my husband take amoxicillin?", "Can I take amoxicillin?"]
    assert read(*turns[:2])[1].allergies == []
    assert read(*turns)[1].allergies == ["penicillin"]


@pytest.mark.parametrize("piece", ["无胸痛，", "no pain and ", "38.5度 ", "1", "头", "。"])
def test_the_longest_message_is_read(read, piece):
    _, patient = read(piece * (7900 // len(piece)) + "。叫不醒")
    assert patient.findings["unresponsive"] == "present"


def test_the_age_of_a_nursed_baby_is_not_the_patients(read):
    _, patient = read("I am nursing a 3 month old, is codeine a problem")
    assert (patient.breastfeeding, patient.age_years) == (True, None)


@pytest.mark.parametrize("reply", ["ok", "OK~", "ok ok", "okok", "ok了", "Okay!"])
def test_ok_keeps_the_language(read, reply):
    assert read("我头疼", reply)[0].language == "zh"


@pytest.mark.parametrize(
    ("text", "pregnant", "trying"),
    [
        ("我在备孕期间感冒了", False, True),
        ("我备孕3个月了", False, True),
        ("我备孕期4个月了", False, True),
        ("我打算明年怀孕", False, True),
        ("我计划妊娠", False, True),
        ("I'm trying to fall pregnant", False, True),
        ("我在易孕期", False, False),
        ("我备孕期间吃过药，现在孕6周", True, True),
        ("我好难受孕期能吃什么药", True, False),
        ("我怀孕前三个月吃了药", True, False),
    ],
)
def test_the_time_before_a_pregnancy_is_no_pregnancy(read, text, pregnant, trying):
    record = read(text)[1]
    assert bool(record.pregnant or record.pregnancy_weeks) == pregnant
    assert (record.findings.get("trying_to_conceive") == "present") == trying
