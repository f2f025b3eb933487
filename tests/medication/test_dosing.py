import pytest
from hypothesis import given
from hypothesis import strategies as st

from medcite.text.dose_reader import read_dosing
from medcite.text.forms import match_form


def mg_a_day(text):
    dosing = read_dosing(match_form(text))
    return dosing.daily * (dosing.strength if dosing.unit != "mg" else 1)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("three 500s every 4 hours", 9000),
        ("0.3g的一次五粒一天三次", 4500),
        ("half a 20 mg ◊ at bedtime", 10),
        ("2 x 25mg ◊ t.i.d.", 150),
        ("◊ is 40 mg and she has three every 8 hours", 360),
        ("7.5 mL of the 160 mg/5 mL one, four times daily", 960),
        ("◊100ml:2g的，每回5毫升，一日三回", 300),
        ("◊每片0.25g，早上两片晚上一片", 750),
        ("◊一次0.5g（2片），一日2次", 1000),
        ("◊每天0.9g，分三次", 900),
        ("30 mg with breakfast and 15 mg at night", 45),
        ("went from 5 mg, now 15 mg daily", 15),
        ("doubling my 30 mg ◊", 60),
        ("◊ 850 bid", 1700),
        ("◊ 7.5 twice a day", 15),
        ("◊ 25 mg twice daily, 120 tablets for the next two months", 50),
        ("◊每片5mg，每天一片，三个月一共90片", 5),
        ("glucose 310 mg/dL, on ◊ 2 mg daily", 2),
        ("买了30片◊，5mg的每天吃一片", 5),
        ("a box of 48 ◊ 100 mg, one twice a day", 200),
    ],
)
def test_a_days_amount(text, expected):
    assert mg_a_day(text) == pytest.approx(expected)


@pytest.mark.parametrize(
    "text", ["◊ for 12 days", "血压160/100，吃◊", "aged 61, 82 kg, on ◊", "◊ since 2015"]
)
def test_other_numbers_are_no_amount(text):
    assert read_dosing(match_form(text)).amounts == []


def test_a_weekly_dose_is_not_a_daily_one():
    assert read_dosing("◊ 10 mg every friday").weekly == pytest.approx(10)
    assert read_dosing("my weekly 10 mg ◊ every day").weekly == pytest.approx(70)


def test_a_later_message_gives_the_strength():
    dosing = read_dosing("the 250 mg kind", read_dosing("four ◊ twice a day"))
    assert (dosing.daily, dosing.unit, dosing.strength) == (8, "unit", 250)


@given(st.integers(1, 12), st.integers(1, 1000), st.integers(2, 6))
def test_the_total_is_count_times_strength_times_frequency_in_any_unit(count, mg, times):
    wordings = [
        f"{count} ◊ {mg} mg tablets {times} times a day",
        f"◊{mg / 1000}g的，每次{count}片，每日{times}次",
        f"◊ {count * mg * 1000} mcg {times} times daily",
    ]
    assert [mg_a_day(text) for text in wordings] == pytest.approx([count * mg * times] * 3)


@given(st.text("0123456789./ ,x◊mgl每一次天片半两克毫升hoursevyad", max_size=40))
def test_no_text_gives_an_amount_that_is_not_positive(text):
    dosing = read_dosing(match_form(text))
    assert not dosing.amounts or dosing.daily > 0


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("◊ 200mg + 200mg + 300mg a day", 700),
        ("◊ 0,25 g twice a day", 500),
        ("◊每回0.1g，三餐前及睡前各服一回", 400),
        ("◊早0.1g 中0.1g 晚0.3g", 500),
        ("◊0.25g×24粒，每次两粒，每天三次", 1500),
    ],
)
def test_split_doses_packs_and_decimal_commas_in_a_message(text, expected):
    assert mg_a_day(text) == pytest.approx(expected)


@pytest.mark.parametrize(
    "text",
    [
        "◊ 250, do i take it with meals?",
        "◊ 250 mg: before or after meals",
        "◊5mg，早上头晕，晚上咳嗽",
        "住过3次院，吃◊5mg，难受了就一天",
        "on ◊ 5 mg. i felt dizzy this morning and in the evening",
    ],
)
def test_no_frequency_is_filled_in(text):
    dosing = read_dosing(match_form(text))
    assert dosing.amounts
    assert (dosing.times_a_day, dosing.is_whole) == (None, False)


@pytest.mark.parametrize("text", ["肌酐135的老人能用◊吗", "◊ with a clearance of 40 ml/min", "◊ 2018"])
def test_a_test_result_or_a_year_is_no_dose(text):
    assert read_dosing(match_form(text)).amounts == []


def test_doses_of_different_times_of_life_are_not_added():
    text = "◊ 15 mg daily. it makes me sleepy in the morning and my doctor may try 20 mg daily"
    assert read_dosing(text).daily == 20


def test_a_strength_alone_is_no_dose():
    dosing = read_dosing("◊每粒含有25mg")
    assert (dosing.amounts, dosing.strength) == ([], 25)


def test_an_amount_that_fits_nowhere_leaves_the_dosing_incomplete():
    assert not read_dosing("◊ 20 mg twice a day, sometimes 35 mg").is_whole
