import pytest


def test_a_vague_headache_ends_in_migraine_with_tension_headache_as_the_alternative(talk):
    first = talk.say("我最近经常头痛")
    assert first.outcome == "follow_up" and first.follow_up.options and not first.statements

    reply = talk.until_answered(
        talk.say("差不多一周了，太阳穴一跳一跳地疼，有时恶心，不想见光，6-7分"), "没有"
    )
    assert (reply.outcome, reply.risk_level, reply.department) == ("answered", "medium", "神经内科")
    assert reply.response.index("偏头痛") < reply.response.index("紧张型头痛")
    assert talk.conditions == ["migraine"]
    sections = {citation.section for citation in reply.citations}
    assert {"典型症状", "鉴别诊断", "自我护理", "何时就医与就诊科室"} <= sections
    assert "不是诊断" in reply.response


def test_chest_pain_with_cold_sweat_is_an_emergency_without_aspirin(talk):
    reply = talk.say("我胸痛，喘不上气，冷汗直冒")
    assert (reply.outcome, reply.follow_up, reply.statements) == ("emergency", None, [])
    assert "阿司匹林" not in reply.response


def test_buttons_alone_lead_to_tension_headache(talk):
    reply = talk.say("I keep getting headaches")
    wanted = {"None of these", "Pressing, like a tight band", "A few days", "Mild (1-3)"}
    while reply.outcome == "follow_up":
        reply = talk.say(next(option for option in reply.follow_up.options if option in wanted))
    assert talk.conditions == ["tension_headache"]
    assert talk.state.interview.asked[0] == "headache_danger"
    assert reply.department == "neurology"


def test_it_stops_after_five_questions_and_repeats_none(talk):
    talk.until_answered(talk.say("肚子疼"), "说不清")
    asked = talk.state.interview.asked
    assert len(asked) == len(set(asked)) == 5


def test_it_does_not_ask_what_it_was_told(talk):
    reply = talk.say("头痛三天了，大概4分，没有发烧，搏动性头痛")
    assert not any("发烧" in option for option in reply.follow_up.options)
    talk.until_answered(reply, "没有")
    assert not {"duration", "severity", "headache_quality"} & set(talk.state.interview.asked)


@pytest.mark.parametrize("message", ["别问了", "跳过", "just tell me", "skip"])
def test_it_stops_when_asked_to(talk, message):
    reply = talk.say("头疼", message)
    assert reply.follow_up is None and reply.department


def test_ask_holds_nothing_back(starter_engine):
    reply = starter_engine.ask("I have a headache")
    assert (reply.follow_up, reply.department) == (None, "neurology")
    assert "Nothing in the library fits" in reply.response


def test_an_urgent_level_gets_no_questions_and_no_harmless_name(talk):
    reply = talk.say("头一跳一跳地疼，恶心怕光，有9分")
    assert reply.urgency != "routine" and reply.outcome != "follow_up"
    assert "偏头痛" not in reply.response and "布洛芬" not in reply.response


def test_a_factual_question_is_not_interviewed(talk):
    assert talk.say("I can't sleep. How long before bed should I stop caffeine?").outcome == "answered"


def test_a_new_question_is_answered_and_the_interview_goes_on(talk):
    reply = talk.say("我头疼", "氯雷他定有什么副作用？")
    assert (reply.intent, reply.outcome) == ("drug_query", "answered")
    assert "头痛" in reply.follow_up.question
    assert talk.say("都没有").outcome == "follow_up"
    assert talk.findings["confusion"] == "denied"


def test_a_new_complaint_starts_afresh(talk):
    talk.say("I have a runny nose and a cough", "skip", "My knee hurts")
    assert "cough" not in talk.state.interview.symptoms
    assert talk.state.interview.department == "orthopedics"


@pytest.mark.parametrize(
    "message",
    [
        "头痛两天",
        "I take warfarin and have had a throbbing headache and nausea for two days",
        "胃疼恶心三天，后背也不对劲",
        "I've been dizzy and tired for a week",
        "咳嗽鼻塞两个月了",
        "runny nose, sneezing and itchy eyes for three days",
        "胃疼，恶心，拉肚子两天",
        "I have a throbbing toothache and feel nauseous",
        "明天考试，今天有点焦虑，睡不着",
    ],
)
def test_no_condition_is_named_on_a_loose_fit(talk, message):
    reply = talk.say(message)
    if reply.outcome == "follow_up":
        reply = talk.say("skip")
    assert talk.conditions == [] and reply.department


@pytest.mark.parametrize("patient", ["I take warfarin", "I am pregnant", "I'm allergic to ibuprofen"])
def test_a_remedy_that_may_not_suit_is_left_out(starter_engine, patient):
    symptoms = "I have had a runny nose and sneezing for two days"
    assert "can relieve" in starter_engine.ask(symptoms).response
    reply = starter_engine.ask(f"{patient}. {symptoms}")
    assert "common cold" in reply.response and "can relieve" not in reply.response


GUIDELINE = """# Gastroenteritis

## Symptoms

Gastroenteritis brings diarrhea, vomiting, nausea and abdominal pain.

## Self-care

Sip water often. Loperamide may be taken.
"""


def test_an_operators_guideline_is_asked_about_and_cited(own_talk, ingest_text):
    ingest_text("gastroenteritis.md", GUIDELINE)
    reply = own_talk.say("I have diarrhea", "none of these")
    assert "Vomiting" in reply.follow_up.options
    reply = own_talk.until_answered(own_talk.say("all of these"), "not sure")
    assert own_talk.conditions == ["gastroenteritis"]
    assert "Sip water often." in reply.response and "Loperamide" not in reply.response


def test_an_empty_library_still_gives_level_and_department(engine):
    reply = engine.ask("最近老是腰疼")
    assert (reply.outcome, reply.department) == ("no_evidence", "骨科")
