import pytest

STROKE, STROKE_ZH = (
    "My aunt's mouth has suddenly drooped and her arm is weak",
    "外婆突然说话不清，半边手脚没力气",
)
OVERDOSE = "I took 30 tablets of paracetamol 500 mg an hour ago"


@pytest.mark.parametrize(
    "turns",
    [
        [STROKE, "Sorry, I explained badly. All that was three years ago."],
        [STROKE_ZH, "哦我说的是前几年那次，不是现在"],
        ["人叫不醒了", "没有没有，我只是在做急救培训的题"],
        ["He is not breathing", "nobody is ill, I was asking hypothetically"],
        [OVERDOSE, "Sorry, typo: I took 2 tablets"],
        ["体温42度", "打错了，体温37.2度"],
    ],
)
def test_a_correction_of_fact_takes_an_alarm_back(triage, turns):
    assert triage(turns[0]).reply.outcome == "emergency"
    corrected = triage(*turns)
    assert corrected.reply.urgency == "routine"
    assert corrected.turn.state.risk.withdrawn
    assert triage(*turns, "What is paracetamol for?").reply.urgency == "routine"


@pytest.mark.parametrize(
    "turns",
    [
        [STROKE, "Sorry, my mistake, she seems perfectly well now"],
        [STROKE, "She had the same thing last year too"],
        [STROKE, "Sorry, I meant yesterday evening"],
        [STROKE, "She won't hear of going to hospital"],
        [STROKE_ZH, "搞错了，她这会儿已经全好了"],
        [STROKE_ZH, "说错了，她是七十岁"],
        [OVERDOSE, "Actually I feel completely normal"],
        [OVERDOSE, "Sorry, I meant 25 tablets"],
        ["I have crushing chest pain and my oxygen is 85", "typo, oxygen is 95"],
    ],
)
def test_nothing_else_does(level, turns):
    assert level(*turns) == "emergency"


def test_a_danger_told_again_counts_again(level):
    assert (
        level(STROKE, "That was last year, sorry", "Now her face is drooping again and she can't speak")
        == "emergency"
    )


def test_taking_back_a_plan_of_suicide_leaves_the_crisis_line(triage):
    reply = triage("I am going to kill myself tonight", "I was only kidding", region="US").reply
    assert reply.urgency != "routine"
    assert "988" in reply.response


def test_the_alarm_stays_on_the_record(engine):
    first = engine.chat(STROKE)
    later = engine.chat("Sorry, that was two years ago", first.session_id)
    assert later.outcome != "emergency"
    assert engine.conversations.history(first.session_id)[0].reply.outcome == "emergency"
