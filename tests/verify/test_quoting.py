import pytest

from medcite.service.verify.quoting import must_be_quoted


@pytest.mark.parametrize("text", ["孕妇禁用。", "一天最多四片。", "Don't mix them.", "Avoid driving."])
def test_limits_bans_and_interactions_are_only_quoted(text):
    assert must_be_quoted(text)


@pytest.mark.parametrize("text", ["每次吃两片。", "Take 200mg.", "Use it twice a day.", "Take two tablets."])
def test_a_dose_is_only_quoted(text):
    assert must_be_quoted(text)


def test_plain_information_may_be_reworded_outside_the_guarded_sections():
    assert not must_be_quoted("It can cause a dry mouth.", "adverse_reactions")
    assert must_be_quoted("Severe liver disease.", "contraindications")
