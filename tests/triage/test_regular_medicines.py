import pytest


@pytest.mark.parametrize(
    "turns",
    [
        ["I take rivaroxaban and digoxin. My husband takes nothing."],
        ["长期吃地高辛，头孢过敏"],
        ["我妈在吃利伐沙班和胺碘酮", "她有点流鼻涕"],
    ],
)
def test_a_strong_medicine_alone_is_no_alarm(level, turns):
    assert level(*turns) in ("low", "medium")


@pytest.mark.parametrize(
    "turns",
    [
        ["She is taking all her amitriptyline right now"],
        ["My toddler is taking grandpa's morphine"],
        ["Dad is on digoxin and we can't wake him"],
        ["I take rivaroxaban", "I slipped and banged my head"],
    ],
)
def test_danger_beside_a_medicine_is_still_seen(level, turns):
    assert level(*turns) in ("high", "emergency")
