from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from medcite.lexicon import load_lexicon
from medcite.service.verify.verifier import MAX_CLAIM, Verifier
from medcite.settings import Settings

PASSAGES = yaml.safe_load((Path(__file__).parent / "claims.yaml").read_bytes())


def judge(claim, evidence, title=""):
    return Verifier(load_lexicon(), Settings()).verify(claim, evidence, title)


def claims(kind):
    return [pytest.param(claim, passage, id=claim) for passage in PASSAGES for claim in passage[kind]]


@pytest.mark.parametrize(("claim", "passage"), claims("pass"))
def test_no_veto_blocks_a_faithful_claim(claim, passage):
    assert all(
        "doesn't clearly say" in one for one in judge(claim, passage["evidence"], passage["title"]).reasons
    )


def test_most_faithful_claims_pass_the_model_too():
    passed = [
        judge(claim, one["evidence"], one["title"]).supported for one in PASSAGES for claim in one["pass"]
    ]
    assert sum(passed) > len(passed) / 2


def test_a_converted_amount_is_the_same_amount():
    assert judge("Take 0.2 g daily for 14 days.", "Take 200 mg daily for 2 weeks.").supported


@pytest.mark.parametrize(("claim", "passage"), claims("block"))
def test_an_unfaithful_claim_is_blocked(claim, passage):
    verdict = judge(claim, passage["evidence"], passage["title"])
    assert not verdict.supported
    assert verdict.reasons


@pytest.mark.parametrize(
    ("claim", "kind"),
    [
        ("Adults take 30 mg of famotidine daily.", "number"),
        ("Adults take 20 mg of omeprazole daily.", "drug"),
        ("Children take 20 mg of famotidine daily.", "population"),
        ("Adults take 20 mg of famotidine weekly.", "unit"),
        ("Adults must not take 20 mg of famotidine daily.", "negation"),
    ],
)
def test_the_reason_names_what_changed(claim, kind):
    assert judge(claim, "Adults take 20 mg of famotidine daily.").reasons[0].startswith(f"{kind}: ")


@pytest.mark.parametrize(
    ("claim", "evidence"),
    [("", ""), ("It helps.", " "), ("It helps.", []), ("...", "It helps."), ("It is the one.", "It helps.")],
)
def test_nothing_supports_nothing(claim, evidence):
    assert not judge(claim, evidence).supported


def test_a_claim_can_hide_nothing_in_what_looks_like_a_cross_reference():
    evidence = "Take 200 mg [see Warnings]."
    assert not judge("Take 0.2 g [see that you take 900 mg at night].", evidence).supported
    assert judge("Take 0.2 g [see Warnings].", evidence).supported


def test_the_title_alone_is_no_evidence():
    assert not judge("Ibuprofen.", "Store it dry.", "Ibuprofen").supported


@pytest.mark.parametrize(
    ("claim", "evidence"),
    [
        ("疼痛加重。" * 40, "疼痛加重。" * 1500),
        ("Take 5 mg.", "Take 5 mg or 6 mg. " * 300),
        ("It hurts.", "ache " * 1500),
    ],
    ids=["sentences", "numbers", "one sentence"],
)
def test_what_is_too_long_to_judge_is_refused(claim, evidence):
    assert judge(claim, evidence).reasons[0].startswith("length")


def test_a_sentence_is_found_in_evidence_longer_than_the_model_reads():
    filler = "Keep the bottle tightly closed and out of direct sunlight. " * 45
    evidence = f"{filler}It may cause a dry mouth. {filler}"
    assert judge("You might get a dry mouth.", evidence).supported
    assert not judge("You might get a sore throat.", evidence).supported


def test_a_claim_past_the_limit_is_refused():
    assert judge("pain " * MAX_CLAIM, "It eases pain.").reasons[0].startswith("length")


PIECES = "5 mg|or|not|,|.|:|(|)|每日|不超过|儿童|aspirin|if|more than|twice|of|and|、"
PIECES += "|禁用|者|every|2 hours|causes|\ud800"


@settings(deadline=None, max_examples=150)
@given(*[st.lists(st.sampled_from(PIECES.split("|")), max_size=14).map(" ".join)] * 2)
def test_a_foreign_dose_never_passes_whatever_surrounds_it(claim, evidence):
    assert not judge(f"{claim} 73 mg {claim}", evidence).supported
