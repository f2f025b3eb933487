import pytest

from medcite.ingest.derivation import cut
from medcite.ingest.drugs.doses import extract_doses
from medcite.ingest.drugs.product import read_product
from medcite.lexicon import load_lexicon
from medcite.library.documents import Block, Document, Label, Section
from medcite.library.drug_facts import DoseFact, Population
from medcite.text.dosing import Amount
from medcite.text.language import detect_language


def read(title, label=None, **sections):
    parts = [
        Section((kind,), kind, [Block(line) for line in text.split("\n")]) for kind, text in sections.items()
    ]
    document = Document(title, "leaflet", detect_language(title), parts, label=label or Label())
    passages = cut(document, "key", "file", starter=False).passages
    product, learnt = read_product(document, passages, load_lexicon())
    return product, learnt, extract_doses(product, passages, load_lexicon())


def doses(text, title=None):
    title = title or ("Tramadol tablets" if detect_language(text) == "en" else "曲马多片")
    return [fact for fact in read(title, dosage=text)[2] if isinstance(fact, DoseFact)]


def brief(dose):
    return f"{dose.bound[:3]} {dose.amount.value:g} {dose.amount.unit}{'/kg' * dose.per_kg}/{dose.period}"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("每次0.15g（3片），每天2次。", ["usu 150 mg/dose", "usu 3 unit/dose"]),
        ("极量：一次70mg，一日210mg。", ["max 70 mg/dose", "max 210 mg/day"]),
        ("每日按体重3～7mg/kg，一日3次。", ["usu 7 mg/kg/day"]),
        ("每次2片，24小时内不得超过3次。", ["usu 2 unit/dose", "max 3 times/day"]),
        ("全天用量以90mg为限。", ["max 90 mg/day"]),
        ("Give 35 mg once weekly; never exceed 45 mg per week.", ["usu 35 mg/week", "max 45 mg/week"]),
        ("Give 70 mg a day. The maximum dose is 140 mg.", ["usu 70 mg/day", "max 140 mg/day"]),
        ("Amounts above 90 mg daily are not recommended.", ["max 90 mg/day"]),
        ("Give 3 mg/kg (up to 90 mg) twice daily.", ["usu 3 mg/kg/dose", "max 90 mg/dose"]),
        ("Raise by 15 mg/day to a maximum of 75 mg/day.", ["max 75 mg/day"]),
        ("The first dose should not exceed 15 mg daily.", ["usu 15 mg/day"]),
    ],
)
def test_bounds_and_periods(text, expected):
    assert list(map(brief, doses(text))) == expected


@pytest.mark.parametrize(
    "text",
    [
        "滴速每分钟不超过3mg。",
        "溶于氯化钠注射液150ml中，一日1次。",
        "合用阿司匹林一日150mg。",
        "按体表面积一日30mg/m²。",
        "Do not exceed 30 mg per minute.",
        "Give dexamethasone 0.3 mg/kg daily, to a maximum of 9 mg.",
        "In one trial the maximum was 900 mg daily.",
        "Take two 15 mg tablets daily.",
        "The dose is 15 mg.",
        "Maximum 30 mg daily 15 mg daily 5 mg daily",
        "Poor metabolizers should not exceed 30 mg daily.",
    ],
)
def test_what_is_not_plainly_this_drugs_dose_gives_no_number(text):
    assert doses(text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("7～9岁儿童每次15mg。", [Population(group="child", min_age=7, max_age=10)]),
        ("3个月至不满5岁：每次15mg。", [Population(group="child", min_age=0.25, max_age=5)]),
        ("Adults and children 14 years and over: 15 mg daily.", [Population(min_age=14)]),
        ("Do not exceed 15 mg daily in Child-Pugh B.", [Population(conditions=("liver_disease",))]),
        ("In patients taking verapamil, do not exceed 15 mg daily.", [Population(conditions=("verapamil",))]),
        (
            "The maximum dose for people over 70 years of age, or with renal impairment, is 15 mg daily.",
            [Population(group="elderly", min_age=70), Population(conditions=("kidney_disease",))],
        ),
    ],
)
def test_whom_a_dose_is_for(text, expected):
    assert [dose.population for dose in doses(text)] == expected


def test_a_monographs_routes_and_groups_are_kept_apart():
    found = doses("口服：成人每次30mg。\n儿童每次10mg。\n肌内注射：每次20mg。每日最多60mg。")
    assert [(dose.route, dose.population.group) for dose in found] == [
        ("oral", "adult"), ("oral", "child"), ("injection", None), ("injection", None),
    ]  # fmt: skip


def test_a_condition_ends_with_its_subject():
    found = doses("肾功能不全者每日最多15mg。成人每日最多45mg。")
    assert [dose.population.conditions for dose in found] == [("kidney_disease",), ()]


def test_an_english_group_holds_until_the_next_heading():
    found = doses(
        "Children: give 15 mg daily.\nNever exceed 30 mg daily.\nBack Pain The maximum is 90 mg daily."
    )
    assert [dose.population.group for dose in found] == ["child", "child", None]
    assert (
        doses("Use in children is not recommended.\nNever exceed 30 mg daily.")[0].population == Population()
    )
    assert doses("In patients over 70 years, never exceed 30 mg daily.")[0].population.min_age == 70


def test_frequency_and_interval():
    dose, interval = read("Tramadol tablets", dosage="Take 30 mg every 6 to 8 hours.")[2]
    assert (dose.daily, interval.hours) == (120, 6)


def test_warnings_yield_only_a_stated_maximum():
    facts = read("曲马多片", warnings="有人每日服用30mg。每日最多90mg。")[2]
    assert list(map(brief, facts)) == ["max 90 mg/day"]


def test_a_product_with_its_strength_status_and_approval():
    product, learnt, _ = read(
        "布洛芬混悬液",
        name="商品名称：芬小乐",
        strength="30ml：0.6g",
        approval="国药准字H00000001\n本品为非处方药。",
    )
    assert (product.form, product.route, product.prescription) == ("liquid", "oral", False)
    assert (product.approval, product.brand) == ("国药准字H00000001", "芬小乐")
    assert (product.ingredients[0].strengths, product.ingredients[0].per) == (
        (Amount(value=20, unit="mg"),),
        "mL",
    )
    assert [(one.zh, one.ingredients) for one in learnt] == [(("芬小乐",), ("ibuprofen",))]


def test_a_compounds_strengths_come_only_from_named_amounts():
    product, learnt, _ = read(
        "复方安替敏片",
        ingredients="每片含对乙酰氨基酚120毫克、咖啡因6毫克。辅料为碳酸钙。",
        strength="0.4g/片",
    )
    assert {part.concept: part.strengths[0].value for part in product.ingredients} == {
        "acetaminophen": 120,
        "caffeine": 6,
    }
    assert learnt[0].ingredients == ("acetaminophen", "caffeine")


def test_an_unknown_ingredient_is_learnt_without_its_salt_and_form():
    product, learnt, _ = read("盐酸泽洛替芬缓释片", dosage="遵医嘱。")
    assert product.modified_release
    assert product.prescription is None
    assert [(one.id, one.kind) for one in learnt] == [("泽洛替芬", "ingredient")]


@pytest.mark.parametrize(
    ("title", "composition", "expected"),
    [
        ("泽红霉素肠溶片", "主要成份为泽红霉素。", ["泽红霉素"]),
        ("乳糖酸红霉素片", "主要成份为乳糖酸红霉素。", ["erythromycin"]),
        ("清和舒颗粒", "桔梗、甘草、板蓝根。", ["清和舒"]),
        ("清和舒颗粒", "桔梗、薄荷、对乙酰氨基酚。", ["acetaminophen", "清和舒"]),
    ],
)
def test_a_name_that_holds_a_known_drug_is_not_taken_for_it(title, composition, expected):
    product, learnt, _ = read(title, ingredients=composition)
    assert [part.concept for part in product.ingredients] == expected
    meant = load_lexicon().extended(learnt).find(title)[0].concept
    assert list(meant.ingredients or [meant.id]) == expected


def test_an_english_title_is_learnt_as_a_brand():
    learnt = read("Zorbex tablets", ingredients="Each tablet contains naproxen 125 mg.")[1]
    assert [(one.en, one.ingredients) for one in learnt] == [(("zorbex",), ("naproxen",))]


def test_another_drug_named_in_passing_does_not_narrow_a_limit():
    found = doses("Take care when taking it with aspirin.\nNever exceed 30 mg daily.")
    assert found[0].population == Population()


def test_a_descriptive_brand_is_not_learnt():
    label = Label(brand="Allergy Relief", ingredients=[("loratadine", "10 mg")])
    assert read("Allergy Relief (loratadine)", label, dosage="Ask a doctor.")[1] == []


def test_a_known_numbered_recipe_does_not_teach_its_bare_name():
    label = Label(ingredients=[(name, "") for name in ("对乙酰氨基酚", "异丙安替比林", "咖啡因")])
    assert read("复方对乙酰氨基酚片(Ⅱ)", label, dosage="遵医嘱。")[1] == []
