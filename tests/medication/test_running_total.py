import pytest


def findings(checked):
    return checked.turn.record.findings


@pytest.mark.parametrize(
    "turns",
    [
        ["I have had 3.5 g of paracetamol today.", "Then I took another 3 g."],
        ["I have had 3.5 g of paracetamol today.", "I took 3 g of Panadol after lunch."],
        ["I took 3 g of Tylenol.", "I also took 3 g of Panadol."],
        ["I took four 500 mg paracetamol.", "I took 4 more.", "Just had another 2 g."],
        ["对乙酰氨基酚我吃了3.5克", "刚才又吃了3克"],
    ],
)
def test_doses_told_in_several_messages_reach_a_toxic_total(check, turns):
    assert "toxic_dose" not in findings(check(*turns[:-1]))
    assert "toxic_dose" in findings(check(*turns))


@pytest.mark.parametrize(
    "second",
    [
        "Sorry, I meant I took 3 g of Panadol.",
        "I took 3.5 g of Panadol, is it a lot?",
        "I took more paracetamol, 3.8 g in total.",
        "Yesterday I also took 3 g of Panadol.",
        "Can I take another 3 g?",
        "Then I had another 3 g of salt.",
    ],
)
def test_a_correction_a_repeat_a_plan_or_another_day_is_not_added(check, second):
    assert "toxic_dose" not in findings(check("I have had 3.5 g of paracetamol today.", second))


def test_a_further_dose_is_checked_with_the_sum_shown(check):
    [alert] = check("I have had 3.5 g of paracetamol today.", "Can I take another 1 g?").alerts("overdose")
    assert "3,500 mg + 1,000 mg = 4,500 mg" in alert.text


def test_a_dose_that_was_only_asked_about_is_not_carried_on(check):
    checked = check("I took 1 g of paracetamol.", "Can I take another 1 g?", "I took another 500 mg.")
    assert checked.medicines["acetaminophen"].dosing.daily == 1500
