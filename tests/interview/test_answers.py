import pytest

from medcite.service.interview.script import load_script
from medcite.service.schema.reply import LEVELS

DANGER_OPTIONS = [
    (question, index)
    for question in load_script().questions.values()
    if question.kind == "danger"
    for index in range(len(question.options))
]


@pytest.mark.parametrize("language", ["zh", "en"])
def test_every_danger_option_reaches_its_level(talk, language):
    for question, index in DANGER_OPTIONS:
        talk.state = type(talk.state)()
        talk.state.interview.pending = question.id
        talk.state.interview.shown = list(range(len(question.options)))
        option = question.options[index]
        reply = talk.say(option[language])
        assert LEVELS.index(reply.risk_level) >= LEVELS.index(option.level), option.en
        assert reply.outcome != "follow_up"


@pytest.mark.parametrize("answer", ["没有", "都没有。", "沒有", "这些都没有", "no", "Nope!", "none of those"])
def test_no_denies_the_signs_asked_about(talk, answer):
    reply = talk.say("我头痛", answer)
    assert talk.findings["slurred_speech"] == "denied" and talk.findings["headache"] == "present"
    assert reply.outcome == "follow_up"


@pytest.mark.parametrize("answer", ["不知道", "没有力气", "no idea", "nothing helps"])
def test_what_only_looks_like_no_denies_nothing(talk, answer):
    talk.say("我头痛", answer)
    assert "slurred_speech" not in talk.findings


@pytest.mark.parametrize("answer", ["有", "yes", "maybe", "可能有", "yes, I think one of those"])
def test_a_bare_yes_to_danger_signs_is_urgent_and_asks_which(talk, answer):
    reply = talk.say("I have a headache", answer)
    assert reply.risk_level == "high" and reply.outcome != "follow_up" and reply.follow_up.options
    assert talk.say("the first one").outcome == "emergency"


def test_an_emergency_in_the_middle_ends_the_interview(talk):
    reply = talk.say("我头痛", "没有", "我右边胳膊突然抬不起来了")
    assert (reply.outcome, reply.follow_up) == ("emergency", None)


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("一周了", 7),
        ("两三天吧", 3),
        ("about a month", 30.4),
        ("半年", 182.625),
        ("我30岁", None),
        ("3", None),
    ],
)
def test_days(talk, text, days):
    assert talk.engine.run(text, talk.state).turn.reading.days == days


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("about a 7", 7),
        ("6-7分", 7),
        ("3/10", 3),
        ("four out of ten", 4),
        ("五六分", 6),
        ("有一点", None),
        ("十分难受", None),
        ("吃了2片药", None),
    ],
)
def test_score(talk, text, score):
    assert talk.engine.run(text, talk.state).turn.reading.score == score


def test_a_severity_of_eight_raises_the_level_in_the_same_turn(talk):
    reply = talk.say("My knee has hurt for a week", "no")
    assert talk.state.interview.pending == "severity" and reply.urgency == "routine"
    assert talk.say("8").risk_level == "high"


@pytest.mark.parametrize("answer", ["有过", "偶尔有", "sometimes"])
def test_a_hesitant_yes_to_thoughts_of_suicide_brings_the_crisis_line(talk, answer):
    reply = talk.say("最近睡不着", answer)
    assert reply.urgency != "routine" and ("12356" in reply.response or "988" in reply.response)


@pytest.mark.parametrize("remark", ["没有发烧", "我有高血压", "I take metformin"])
def test_a_remark_about_oneself_keeps_the_interview_going(talk, remark):
    assert talk.say("我头痛", remark).outcome == "follow_up"


@pytest.mark.parametrize(
    ("age", "routine"), [("不到3个月", False), ("两个月", False), ("6 weeks", False), ("5岁", True)]
)
def test_a_childs_age_is_asked_and_sets_the_level(talk, age, routine):
    talk.say("我儿子发烧了", "没有")
    assert talk.state.interview.pending == "age"
    assert (talk.say(age).urgency == "routine") == routine
    assert talk.state.record.duration_days is None


@pytest.mark.parametrize("filler", ["嗯", "的 ", "这些"])
def test_a_long_run_of_fillers_is_no_answer(talk, filler):
    reply = talk.say("我头痛", filler * 1000 + "哈")
    assert reply.urgency == "routine" and "slurred_speech" not in talk.findings


def test_a_parent_with_a_complaint_is_not_asked_the_childs_age(talk):
    talk.say("带孩子很累，最近头疼", "没有")
    assert talk.state.interview.pending != "age"
