import pytest

from medcite.text.ages import holds_age, stated_ages


@pytest.mark.parametrize(
    ("text", "years"),
    [
        ("宝宝一周岁零三个月", [1.25]),
        ("两岁六个月的孩子", [2.5]),
        ("闺女一周半了", [1.5]),
        ("女,7个月。", [0.58]),
        ("前两天宝宝摔了", []),
        ("三岁多的时候得过肺炎", []),
        ("when she was 2 years old", []),
        ("age 71.", [71]),
    ],
)
def test_stated_ages(text, years):
    assert [round(age.years, 2) for age in stated_ages(text)] == years


@pytest.mark.parametrize(
    ("text", "held"),
    [("children 2 to under 7 years", False), ("6-11岁", True), ("12岁以上", False), ("with food", None)],
)
def test_a_band_holds_a_seven_year_old(text, held):
    assert holds_age(text, 7) is held
