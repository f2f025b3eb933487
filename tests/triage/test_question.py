import pytest

UNSURE, UNSURE_ZH = "I felt faint on the bus", "早上吐了一点血丝"


@pytest.mark.parametrize("text", [UNSURE, UNSURE_ZH])
def test_a_doubtful_message_is_urgent_and_gets_one_question(triage, text):
    reply = triage(text, region="GB").reply
    assert (reply.risk_level, len(reply.follow_up.options)) == ("high", 3)
    assert "999" in reply.response.split("\n\n")[1]


@pytest.mark.parametrize(
    ("turns", "expected"),
    [
        ([UNSURE, "Yes"], "emergency"),
        ([UNSURE, "yes, since lunch"], "emergency"),
        ([UNSURE_ZH, "有"], "emergency"),
        ([UNSURE, "No"], "high"),
        ([UNSURE_ZH, "没有"], "high"),
        ([UNSURE, "No", "Yes"], "high"),
    ],
)
def test_the_answer_decides(level, turns, expected):
    assert level(*turns) == expected


def test_someone_who_cannot_tell_is_sent_to_the_dispatcher(triage):
    result = triage(UNSURE, "Not sure")
    assert "let the dispatcher judge" in result.reply.response
    assert result.turn.state.risk.question is None


def test_a_single_question_gets_the_warning_alone(triage):
    reply = triage(UNSURE, may_ask=False).reply
    assert reply.follow_up is None
    assert "don't wait" in reply.response
