import pytest

from medcite.lexicon import Concept, Lexicon, load_lexicon
from medcite.lexicon.dose_forms import is_systemic, known_terms, read_form
from medcite.lexicon.drug_names import MEDICINE_KINDS, find_drugs, is_misspelt
from medcite.lexicon.non_prescription import _listings, is_non_prescription
from medcite.text.forms import match_form


def ingredients(text, lexicon=None):
    found = find_drugs(match_form(text), lexicon or load_lexicon())
    return [key for mention in found for key in mention.concept.ingredients or [mention.concept.id]]


def test_at_least_500_ingredients_have_both_names_and_every_link_resolves():
    lexicon = load_lexicon()
    medicines = [concept for concept in lexicon.concepts.values() if concept.kind in MEDICINE_KINDS]
    assert sum(one.kind == "ingredient" and bool(one.en and one.zh) for one in medicines) >= 500
    assert {key for one in medicines for key in one.parents + one.ingredients if key not in lexicon} == set()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("盐酸二甲双胍缓释片", ["metformin"]),
        ("扑尔敏", ["chlorpheniramine"]),
        ("Losartan Potassium", ["losartan"]),
        ("Percocet", ["oxycodone", "acetaminophen"]),
        ("左氧氟沙星", ["levofloxacin"]),
        ("200mg左右布洛芬", ["ibuprofen"]),
        ("甘油三酯偏高，有胰岛素抵抗", []),
    ],
)
def test_salts_brands_and_nicknames(text, expected):
    assert ingredients(text) == expected


@pytest.mark.parametrize(
    ("typo", "meant"),
    [
        ("ibuprophen", "ibuprofen"),
        ("amoxicilin", "amoxicillin"),
        ("tylenal", "acetaminophen"),
        ("zanax", "alprazolam"),
        ("布落芬", "ibuprofen"),
        ("头孢他定", "ceftazidime"),
        ("对乙酰氨酚", "acetaminophen"),
    ],
)
def test_a_typo_resolves_and_is_marked(typo, meant):
    assert ingredients(typo) == [meant]
    assert is_misspelt(find_drugs(typo, load_lexicon())[0])
    assert not any(one.wording == typo for one in find_drugs(typo, load_lexicon(), typos=False))


@pytest.mark.parametrize(
    "name",
    ["pefloxacin", "prazepam", "lormetazepam", "valdecoxib", "阿扑吗啡", "去甲金霉素", "地巴唑", "ambient"],
)
def test_a_different_drug_or_word_never_resolves(name):
    assert ingredients(name) == []


@pytest.mark.parametrize(
    "absent", ["hydroxyzine", "prednisolone", "clonidine", "cefotetan", "quinine", "nimodipine"]
)
def test_a_drug_that_the_lexicon_lacks_is_not_read_as_its_neighbour(absent):
    known = load_lexicon()
    without = Lexicon(
        one for one in known.concepts.values() if one.id != absent and absent not in one.ingredients
    )
    assert ingredients(known[absent].name("en"), without) == []


def test_a_brand_given_to_two_drugs_resolves_to_neither():
    brands = [
        Concept(id=key, kind="product", en=("Zorbex",), ingredients=(key[2:],))
        for key in ("z:aspirin", "z:warfarin")
    ]
    assert ingredients("zorbex", load_lexicon().extended(brands)) == []


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("红霉素眼膏", ("eye_drops", "eye")),
        ("克霉唑阴道片", ("vaginal", "vaginal")),
        ("血栓通胶囊", ("capsule", "oral")),
        ("sublingual tablets", ("tablet", "sublingual")),
        ("liquid gel capsules", ("capsule", "oral")),
        ("缓释片(Ⅳ)", ("tablet", "oral")),
        ("aspirin", ("", "")),
    ],
)
def test_form_and_route(name, expected):
    assert read_form(match_form(name)) == expected


def test_an_unknown_route_counts_as_systemic():
    assert is_systemic("")
    assert not is_systemic("topical")


@pytest.mark.parametrize(
    ("concept", "region", "route", "expected"),
    [
        ("ibuprofen", "CN", "", True),
        ("ibuprofen", "CN", "injection", False),
        ("acyclovir", "CN", "topical", True),
        ("acyclovir", "CN", "oral", False),
        ("dextromethorphan", "US", "oral", True),
        ("dextromethorphan", "CN", "oral", False),
        ("nyquil", "US", "", True),
        ("percocet", "US", "", False),
        ("ibuprofen", "FR", "", False),
        ("no_such_drug", "US", "", False),
    ],
)
def test_non_prescription_status(concept, region, route, expected):
    assert is_non_prescription(concept, region, load_lexicon(), route) is expected


@pytest.mark.parametrize("region", ["CN", "US"])
def test_the_lists_name_only_known_ingredients_and_routes(region):
    for entry in _listings(region):
        named = entry.ingredients.union(
            *entry.compounds, *entry.mixed_with.values(), entry.mixed_with, entry.mg
        )
        assert {key for key in named if key not in load_lexicon()} == set()
        assert set(entry.routes) <= {"", *known_terms("route")}
