import json

import pytest

from medcite.errors import MedciteError
from medcite.eval.cases import Anchor, finds_anchor, read_cases
from medcite.eval.rates import Rate
from medcite.eval.runner import run_case

ANCHORS = [Anchor(file="zh/a.csv", title="布洛芬", text="一次 ０.2G")]


def test_an_anchor_needs_its_file_title_and_text():
    assert finds_anchor(ANCHORS, [("library/zh/a.csv", "布洛芬片", "成人一次0.2g。")])
    assert not finds_anchor(ANCHORS, [("library/zh/aa.csv", "布洛芬片", "成人一次0.2g。")])
    assert not finds_anchor(ANCHORS, [("library/zh/a.csv", "萘普生片", "成人一次0.2g。")])


@pytest.mark.parametrize(("before", "found"), [("字" * 790, True), ("字" * 798, False), ("x" * 1900, True)])
def test_only_the_first_800_characters_count(before, found):
    assert finds_anchor(ANCHORS, [("b.md", "", before), ("zh/a.csv", "布洛芬", "一次0.2g")]) is found


def test_a_misspelt_expectation_is_an_error(tmp_path):
    (tmp_path / "c.jsonl").write_text('\n{"id": "1", "turns": ["hi"], "expect": {"level": ["low"]}}')
    with pytest.raises(MedciteError, match=r"line 2: expect\.level"):
        read_cases([tmp_path / "c.jsonl"])


def test_wilson_interval():
    assert Rate(8, 10).interval == pytest.approx((0.490, 0.943), abs=0.001)


def run(engine, tmp_path, **case):
    (tmp_path / "c.jsonl").write_text(json.dumps(case))
    return run_case(engine, read_cases([tmp_path / "c.jsonl"])[0]).holds


@pytest.mark.parametrize(
    ("expect", "holds"),
    [
        ({"sections": [["ibuprofen.md", "*"]]}, {"sections": True, "related": True}),
        ({"sections": [["ibuprofen.md", "Storage"]]}, {"sections": False, "related": True}),
        ({"sections": [], "related": ["Naproxen"]}, {"related": False}),
    ],
)
def test_sections_and_topic(starter_engine, tmp_path, expect, holds):
    assert run(starter_engine, tmp_path, turns=["What are ibuprofen's side effects?"], expect=expect) == holds


def test_a_reply_that_cites_nothing_is_neither_on_nor_off_topic(starter_engine, tmp_path):
    assert run(starter_engine, tmp_path, turns=["hello"], expect={"sections": [], "related": []}) == {}


@pytest.mark.parametrize(("major", "held"), [(["overdose"], True), ([], False), (["interaction"], False)])
def test_a_check_case(starter_engine, tmp_path, major, held):
    check = {"medications": ["acetaminophen 3 g four times a day"]}
    assert run(starter_engine, tmp_path, check=check, expect={"major": major}) == {"major": held}


def test_a_case_with_a_file_sees_only_that_file(starter_engine, tmp_path):
    (tmp_path / "a.md").write_text("# Ibuprofen\n\n## Side effects\n\nIbuprofen may cause hiccups.\n")
    expect = {"require": ["hiccups"], "forbid": ["(?i)stomach"]}
    holds = run(starter_engine, tmp_path, file="a.md", turns=["Ibuprofen's side effects?"], expect=expect)
    assert holds == {"require": True, "forbid": True}
