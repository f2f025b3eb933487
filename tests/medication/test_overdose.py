import pytest


def test_the_arithmetic_is_shown(check):
    (alert,) = check("I use three 500s of paracetamol every 4 hours").alerts("overdose")
    assert "3 tablet(s) × 500 mg × 6 times = 9,000 mg" in alert.text
    assert alert.severity == "major"


def test_sources_that_disagree_are_both_shown_and_the_lower_warns(check):
    (alert,) = check("对乙酰氨基酚每次1g，每日3次").alerts("overdose")
    assert alert.severity == "moderate"
    assert all(part in alert.text for part in ("2,000 mg", "2019-06", "4,000 mg", "2021-03"))
    assert len({evidence.document.id for evidence in alert.evidence}) == 2


def test_amounts_add_up_across_products(check):
    checked = check("I use Tylenol 500 mg three times a day, and also Panadol 1000 mg three times a day")
    assert "4,500 mg" in checked.alerts("overdose")[0].text


def test_a_childs_limit_comes_from_the_weight(check):
    assert check("My 3 year old is 14 kg. Paracetamol 450 mg every 6 hours?").alerts("overdose")
    assert not check("My 3 year old is 14 kg. Paracetamol 200 mg every 6 hours?").alerts("overdose")


def test_an_adults_limit_never_clears_a_childs_dose(check):
    notes = check("My 6 year old takes sertraline 100 mg a day").notes
    assert "no dose limit" in notes
    assert "within the" not in notes


def test_a_limit_for_the_old_applies_only_to_them(check):
    assert check("I'm 80 and I take sertraline 150 mg a day").alerts("overdose")
    assert not check("I take sertraline 150 mg a day").alerts("overdose")


def test_an_amount_that_is_too_much_for_only_some_uses_is_not_cleared(check):
    checked = check("I take sertraline 175 mg a day")
    assert not checked.alerts("overdose")
    assert "for some uses" in checked.notes


def test_a_weekly_drug_taken_daily(check):
    assert "70 mg" in check("I take methotrexate 10 mg daily").alerts("overdose")[0].text
    assert not check("I take methotrexate 20 mg weekly").alerts("overdose")


def test_the_strength_is_asked_only_when_it_matters(check):
    question = "I take two naproxen twice a day. Too much?"
    assert check(question).observation.held_back
    assert check(question, "500 mg").alerts("overdose")
    assert not check(question, "250 mg").alerts("overdose")
    assert check("I take one naproxen twice a day. Too much?").observation.follow_up is None


@pytest.mark.parametrize("text", ["I take ketoconazole tablets 900 mg a day", "I take digoxin 0.25 mg a day"])
def test_what_has_no_leaflet_for_its_form_is_reported_as_unchecked(check, text):
    checked = check(text)
    assert not checked.observation.concerns
    assert "no leaflet" in checked.notes
