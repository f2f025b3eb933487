import pytest

from medcite.text.ages import holds_age


@pytest.mark.parametrize(
    ("text", "age", "holds"),
    [
        ("children 6 to under 12 years", 12, False),
        ("children 6-11 years", 11.5, True),
        ("12 years of age and older", 8, False),
        ("children under 2 years: ask a doctor", 1, True),
        ("6个月~2岁", 0.75, True),
        ("3岁以上", 2, False),
        ("一次2~3片", 2, None),
    ],
)
def test_age_bands(text, age, holds):
    assert holds_age(text, age) is holds
