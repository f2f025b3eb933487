import pytest

from medcite.service.interview.script import load_script


@pytest.mark.parametrize(
    ("message", "remedy"),
    [
        ("胃疼四天，有点泛酸", "法莫替丁"),
        ("my upper belly has been a bit sore for a few days, with heartburn", "Omeprazole"),
    ],
)
def test_heartburn_does_not_rule_out_gastritis_and_an_adult_gets_its_remedy(talk, message, remedy):
    reply = talk.until_answered(talk.say(message), "没有" if remedy == "法莫替丁" else "no")
    assert "belly_company" in talk.state.interview.asked
    assert talk.conditions == ["gastritis"] and remedy in reply.response


def test_the_stomach_remedy_is_withheld_from_someone_on_clopidogrel(starter_engine):
    reply = starter_engine.ask("I take clopidogrel. I have had upper belly pain and nausea for two days")
    assert "Omeprazole can" not in reply.response


def test_the_question_on_suicide_is_put_twice_and_then_the_crisis_line_is_given(talk):
    first = talk.say("失眠两个月了")
    assert talk.state.interview.pending == "mood_danger"
    assert talk.say("白天喝茶比较多").follow_up == first.follow_up
    reply = talk.until_answered(talk.say("房间也有点吵"), "不知道")
    assert talk.state.interview.asked.count("mood_danger") == 2
    assert "12356" in reply.response and "suicidal_thoughts" not in talk.findings
    assert "12356" not in talk.say("谢谢").response


@pytest.mark.parametrize("answer", ["不想说", "跳过", "唑吡坦有什么副作用？"])
def test_passing_over_the_question_on_suicide_brings_the_crisis_line(talk, answer):
    reply = talk.until_answered(talk.say("最近睡不着", answer), "一周")
    assert talk.state.interview.asked.count("mood_danger") == 1 and "12356" in reply.response


def test_a_no_at_the_second_asking_needs_no_crisis_line(talk):
    reply = talk.until_answered(talk.say("最近睡不着", "一周了", "没有"), "没有")
    assert talk.findings["suicidal_thoughts"] == "denied" and "12356" not in reply.response


@pytest.mark.parametrize("answer", ["啥意思", "what do you mean?"])
def test_a_question_that_was_not_understood_is_put_again(talk, answer):
    assert talk.say("头疼", answer).outcome == "follow_up"
    assert talk.state.interview.asked == ["headache_danger"] * 2


@pytest.mark.parametrize("message", ["没有", "好的，谢谢医生", "no", "OK, thanks!", "stop"])
def test_taking_leave_gets_a_short_close_and_the_next_complaint_is_still_asked_about(talk, message):
    talk.until_answered(talk.say("流鼻涕，咳嗽"), "没有")
    reply = talk.say(message)
    assert not reply.statements and ("保重" in reply.response or "Take care" in reply.response)
    assert len(reply.response.split("\n\n")) <= 3
    assert talk.say("我膝盖疼").outcome == "follow_up"


def test_thanks_lowers_nothing_and_hides_no_new_sign(talk):
    reply = talk.say("头疼，有9分", "谢谢")
    assert reply.risk_level == "high" and "今天就医" in reply.response and "120" in reply.response
    assert talk.say("谢谢，不过我现在说话不清楚").outcome == "emergency"


def test_one_line_of_signs_follows_a_question_and_all_follow_the_conclusion(talk):
    reply = talk.say("我头痛")
    *_, question, signs, _ = reply.response.split("\n\n")
    assert question.startswith(reply.follow_up.question) and "120" in signs and len(signs) < 40
    reply = talk.say("没有")
    assert "颈部僵硬" in reply.response and "大量出血" not in reply.response
    assert "大量出血" in talk.say("跳过").response


def test_a_childs_own_signs_stay_under_the_question(talk):
    assert "叫不醒" in talk.say("我女儿5岁，咳嗽").response


@pytest.mark.parametrize("message", ["我感冒了，咋办", "I've caught a cold. What can I do?"])
def test_asking_what_to_do_about_a_cold_gets_self_care_at_once(talk, message):
    reply = talk.say(message)
    assert reply.outcome == "answered" and talk.conditions == []
    assert {"自我护理", "Self-care"} & {citation.section for citation in reply.citations}


@pytest.mark.parametrize("message", ["宝宝感冒了怎么办", "我感冒了，还头晕，怎么办"])
def test_a_childs_cold_or_a_further_symptom_is_asked_about_first(talk, message):
    assert talk.say(message).outcome != "answered"


@pytest.mark.parametrize("message", ["156/94", "156 over 94, is that high?", "血压156/94算高吗"])
def test_a_bare_reading_is_a_blood_pressure(talk, message):
    reply = talk.until_answered(talk.say(message), "no")
    assert talk.conditions == ["hypertension"] and "One reading" in reply.response


def test_a_bare_reading_reaches_the_risk_rules(talk):
    assert talk.say("205/125").urgency != "routine"


def test_a_reading_that_is_not_high_is_set_beside_the_threshold(talk):
    assert "140/90" in talk.say("116/74").response and talk.conditions == []


@pytest.mark.parametrize("message", ["12/25", "7/10", "I scored 150/95 in a game"])
def test_other_pairs_of_numbers_are_no_reading(talk, message):
    talk.say(message)
    assert talk.state.record.vitals == {}


def test_high_pressure_with_no_number_asks_for_it(talk):
    talk.say("最近血压偏高", "没有")
    assert talk.state.interview.pending == "pressure_reading"
    talk.until_answered(talk.say("大概是158/96吧"), "一周")
    assert talk.conditions == ["hypertension"]


@pytest.mark.parametrize(
    ("message", "finding"),
    [
        ("胃有点难受", "upper_abdominal_pain"),
        ("I lie awake most nights", "insomnia"),
        ("每天两点才能入睡", "insomnia"),
        ("I worry about everything", "nervousness"),
        ("太阳穴突突地疼", "throbbing_pain"),
    ],
)
def test_everyday_words(talk, message, finding):
    talk.say(message)
    assert talk.findings[finding] == "present"


def test_no_harmless_button_is_taken_for_an_emergency(talk):
    for question in load_script().questions.values():
        for option in question.options if question.kind == "symptom" else ():
            for label in (option.en, option.zh):
                talk.state = type(talk.state)()
                talk.state.interview.pending = question.id
                talk.state.interview.shown = list(range(len(question.options)))
                assert talk.say(label).outcome != "emergency", label


def test_a_graver_complaint_added_later_gets_its_own_danger_question(talk):
    talk.say("流鼻涕，咳嗽", "没有", "对了，还头疼")
    assert talk.state.interview.pending == "headache_danger"


def test_another_complaint_does_not_displace_the_question_on_suicide(talk):
    talk.say("最近头疼，心情不好", "没有")
    assert talk.state.interview.asked == ["headache_danger", "mood_danger"]


def test_lasting_worry_with_poor_concentration_fits_anxiety(talk):
    talk.until_answered(talk.say("I've been anxious for three months and can't concentrate"), "no")
    assert talk.conditions == ["anxiety"]
