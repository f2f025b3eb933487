import pytest

from medcite.datafiles import load_file
from medcite.errors import MedciteError
from medcite.lexicon import load_lexicon
from medcite.models.triage import LAYOUT, SHIPPED, Layout
from medcite.service.triage.advice import load_signs
from medcite.service.triage.conditions import TRAITS, parse_condition
from medcite.service.triage.rules import load_dangers, load_everyday, load_first_aid, load_rules, load_sources

RULE = (
    "- {{id: ours, level: high, when: ['{when}'], reason: {{en: Ours., zh: 本院规定。}}, source: unsourced}}"
)


@pytest.fixture
def own_rule(tmp_path):
    def write(when):
        (tmp_path / "risk/rules").mkdir(parents=True)
        (tmp_path / "risk/rules/ours.yaml").write_text(RULE.format(when=when), encoding="utf-8")
        return tmp_path

    return write


def test_an_operators_rule_counts(triage, own_rule):
    corpora = own_rule("2 of hiccups|sneezing|snoring & age>=60 & no fever")
    assert triage("I'm 70, with hiccups and sneezing", corpora=corpora).reply.risk_level == "high"
    for text in ("I'm 70, with hiccups", "I'm 30, with hiccups and sneezing"):
        assert "ours" not in triage(text, corpora=corpora).turn.state.risk.rules


@pytest.mark.parametrize(
    ("when", "fault"),
    [
        ("hicups", "unknown hicups"),
        ("height>2", "unknown height"),
        ("a + b", "can't read"),
        ("no fever", "absent"),
    ],
)
def test_a_faulty_rule_is_refused(own_rule, when, fault):
    with pytest.raises(MedciteError, match=fault):
        load_rules(load_lexicon(), own_rule(when))


def test_every_source_is_listed_and_used():
    used = {entry.source for entry in [*load_rules(load_lexicon()).values(), *load_first_aid().values()]}
    assert used - {"unsourced"} == set(load_sources())


def test_the_other_risk_files_name_known_concepts():
    clauses = [clause for entry in load_signs() for clause in parse_condition(entry.when)]
    names = {test.name for clause in clauses for test in clause.tests if not test.comparison}
    names |= load_everyday().conditions
    assert names - set(load_lexicon().concepts) - set(TRAITS) == set()


def test_every_emergency_rule_has_a_source():
    rules = load_rules(load_lexicon()).values()
    assert [rule.id for rule in rules if rule.level == "emergency" and rule.source == "unsourced"] == []


def test_the_classifier_names_only_what_has_a_reply():
    outputs = load_file(SHIPPED / LAYOUT, Layout).outputs
    assert set(outputs["danger"]) == set(load_dangers())
    assert {load_lexicon()[name].kind for name in outputs["department"]} == {"department"}
    assert sum(path.stat().st_size for path in SHIPPED.iterdir()) < 25e6
