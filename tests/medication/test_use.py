import pytest


@pytest.mark.parametrize(
    ("text", "use"),
    [
        ("These days I am on sertraline", "taking"),
        ("Could I take sertraline?", "asked"),
        ("Thinking about sertraline", "planned"),
        ("I discontinued sertraline", "stopped"),
        ("舍曲林已经停了", "stopped"),
        ("常年服舍曲林", "taking"),
    ],
)
def test_use(check, text, use):
    assert check(text).medicines["sertraline"].use == use


def test_each_medicine_keeps_its_own_amount(check):
    medicines = check("Naproxen 250 mg twice a day and 100 mg of sertraline daily").medicines
    assert (medicines["naproxen"].dosing.daily, medicines["sertraline"].dosing.daily) == (500, 100)


def test_a_brand_with_its_ingredient_in_brackets_is_one_medicine(check):
    assert list(check("I take Zoloft (sertraline)").medicines) == ["zoloft"]


def test_a_denied_drug_and_an_allergen_are_not_taken(check):
    assert list(check("I'm not on warfarin and I'm allergic to codeine. Naproxen?").medicines) == ["naproxen"]


def test_an_added_wording_is_never_the_name_shown(check):
    assert check("A nightcap with sertraline?").medicines["alcohol"].name == "alcohol"


def test_a_typo_is_read_and_the_reply_says_how(check):
    checked = check("Is sertralin addictive?")
    assert "sertraline" in checked.medicines
    assert 'I read "sertralin" as sertraline' in checked.notes


@pytest.mark.parametrize(
    ("text", "finding"),
    [
        ("I swallowed 24 paracetamol", "toxic_dose"),
        ("孩子12公斤，误服了5片0.5g的对乙酰氨基酚", "toxic_dose"),
        ("刚才一次吃了二十片舍曲林", "toxic_dose"),
        ("I took 5 g of paracetamol today", "excess_dose"),
        ("I took two paracetamol", None),
        ("Would 24 paracetamol be harmful?", None),
        ("吃了12丸六味地黄丸", None),
    ],
)
def test_an_amount_already_taken_reaches_the_risk_gate(check, text, finding):
    findings = set(check(text).turn.record.findings) & {"toxic_dose", "excess_dose"}
    assert findings == ({finding} if finding else set())
