"""A quote in the other language gets a checked translation below it."""

import pytest

from medcite.lexicon import load_lexicon
from medcite.service.audit.auditing import audit
from medcite.service.verify.verifier import Verifier
from medcite.settings import Settings

QUOTE = "本品可升高地高辛的血药浓度，合用时应每2周检查一次心电图。"
LEAFLET = (
    "# 螺内酯片\n\n## 适应症\n\n用于水肿。\n\n## 用法用量\n\n遵医嘱。\n\n## 禁忌\n\n高钾血症禁用。\n\n"
    f"## 药物相互作用\n\n{QUOTE}\n"
)
QUESTION = "Does spironolactone interact with digoxin?"
FAITHFUL = (
    "This product can increase the blood concentration of digoxin; "
    "when used together, an ECG should be done every 2 weeks."
)


@pytest.fixture
def translated(ingest_text, with_llm, settings, server):
    ingest_text("螺内酯片.md", LEAFLET)

    def ask(translation, **overrides):
        server.scripts["translate"] = {"english": translation}
        engine = with_llm(settings, **overrides)
        return engine.ask(QUESTION), engine

    return ask


def test_a_translation_is_marked_and_stands_below_the_original(translated, server):
    reply, engine = translated(FAITHFUL)
    (statement,) = reply.statements
    assert (statement.text, statement.wording, statement.translation) == (QUOTE, "quoted", FAITHFUL)
    assert f"{QUOTE} [1]\n  - Machine translation; only the original counts: {FAITHFUL}" in reply.response
    assert server.asked("translate")[0].data["terms"]["地高辛"] == "digoxin"
    report = audit(engine.library)
    assert report.passed
    assert report.answers[0].statements[0].translation == FAITHFUL


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("2 weeks", "3 weeks"),
        ("2 weeks", "2 days"),
        (" every 2 weeks", ""),
        ("digoxin", "warfarin"),
        (" of digoxin", ""),
        ("increase", "decrease"),
        ("should be", "should not be"),
        ("an ECG", "an eye test"),
        (FAITHFUL, QUOTE),
    ],
)
def test_a_translation_that_changes_or_loses_something_is_not_shown(translated, right, wrong):
    reply, _ = translated(FAITHFUL.replace(right, wrong))
    assert [(one.text, one.translation) for one in reply.statements] == [(QUOTE, None)]
    assert "Machine translation" not in reply.response


def test_translating_can_be_turned_off(translated, server):
    reply, _ = translated(FAITHFUL, translate=False)
    assert reply.statements
    assert server.asked("translate") == []


@pytest.mark.parametrize(
    ("original", "translation"),
    [
        ("血钾的正常下限为3.5mmol/L。", "Normal blood potassium is below 3.5 mmol/L."),
        ("尿酸异常升高时应复查。", "Test again if uric acid is abnormal."),
    ],
)
def test_a_bound_or_a_direction_must_survive(original, translation):
    reasons = Verifier(load_lexicon(), Settings()).verify_translation(translation, original).reasons
    assert reasons[0].startswith("direction")
