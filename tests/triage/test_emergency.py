import pytest

from medcite.lexicon import load_lexicon
from medcite.service.triage.rules import load_first_aid, load_rules
from medcite.text.forms import match_form


@pytest.mark.parametrize(
    ("text", "region", "number"),
    [("叫不醒", "CN", "120"), ("叫不醒", "TW", "119"), ("he won't wake up", "gb", "999")],
)
def test_the_reply_leads_with_the_regions_number(triage, text, region, number):
    reply = triage(text, region=region).reply
    assert reply.call == number
    assert number in reply.response.splitlines()[0]


@pytest.mark.parametrize("region", [None, "ZZ"])
@pytest.mark.parametrize(
    ("text", "words"), [("he won't wake up", "local emergency number"), ("叫不醒", "当地急救电话")]
)
def test_no_number_is_dialled_by_guess(triage, region, text, words):
    reply = triage(text, region=region).reply
    assert reply.call is None
    assert words in reply.response.splitlines()[0]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I am going to kill myself", "988"),
        ("my son is choking", "between the shoulder blades"),
        ("she drank bleach", "1-800-222-1222"),
        ("he's having a seizure", "nothing in their mouth"),
    ],
)
def test_the_reply_fits_the_emergency(triage, text, expected):
    assert expected in triage(text, region="US").reply.response


def test_no_reason_or_first_aid_names_a_drug():
    lexicon = load_lexicon()
    texts = [rule.reason for rule in load_rules(lexicon).values() if rule.level == "emergency"]
    texts += [aid.text for aid in load_first_aid().values()]
    for text in texts:
        assert lexicon.find(match_form(f"{text.en} {text.zh}"), ["ingredient", "product"]) == []
