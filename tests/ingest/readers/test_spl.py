import pytest

from medcite.errors import UnreadableError
from medcite.ingest import limits
from medcite.ingest.readers.dispatch import read_documents
from tests.ingest.label_samples import SET_ID, blocks, section, spl


def read(data):
    [document] = read_documents(data, "label.xml")
    return document


def test_the_product_comes_from_the_structured_data():
    document = read(spl())
    assert (document.title, document.publisher) == ("Calmora (ibuprofen)", "Example Labs")
    assert document.date == "2024-05-17"
    assert document.url.endswith(SET_ID)
    label = document.label
    assert (label.form, label.route, label.prescription) == ("tablet", "oral", False)
    assert label.ingredients == [("ibuprofen", "200 mg")]


def test_an_item_keeps_the_heading_that_starts_its_sentence():
    items = "<list><item><caption>•</caption>to calm a toddler</item><item>on broken skin</item></list>"
    document = read(spl(section("50570-1", "Do not use", items)))
    assert blocks(document, "contraindications") == [
        ("Do not use", "to calm a toddler"),
        ("Do not use", "on broken skin"),
    ]


def test_an_unclassified_section_inherits_its_parents_kind():
    inner = section("42229-5", "2.3 Gout", "<paragraph>Begin with 50 mg.</paragraph>")
    document = read(spl(section("34068-7", "2 DOSAGE", "", inner)))
    assert [(part.kind, part.path) for part in document.sections] == [("dosage", ("2 DOSAGE", "2.3 Gout"))]


@pytest.mark.parametrize("gap", ["</paragraph><paragraph>", "<br/>"])
def test_a_heading_typed_in_capitals_opens_its_section(gap):
    text = f"<paragraph>CONTRAINDICATIONS{gap}Never in gout.</paragraph>"
    assert blocks(read(spl(section("42232-9", "Precautions", text))), "contraindications") == [
        ("", "Never in gout.")
    ]


def test_a_row_keeps_its_headers_and_an_exponent_its_meaning():
    table = (
        "<table><thead><tr><th>Platelets</th><th>Dose</th></tr></thead>"
        "<tfoot><tr><td>* With food.</td></tr></tfoot>"
        "<tbody><tr><td>50 x 10<sup>9</sup>/L</td><td>5 mg</td></tr></tbody></table>"
    )
    [(_, text), (_, note)] = blocks(read(spl(section("34068-7", "Dosage", table))), "dosage")
    assert text == "Platelets: 50 x 10⁹/L; Dose: 5 mg"
    assert note.endswith("With food.")


@pytest.mark.parametrize(
    ("stated", "category"),
    [({"type": "OTC ANIMAL DRUG LABEL"}, "animal"), ({"marketing": "unapproved homeopathic"}, "homeopathic")],
)
def test_the_category_is_recorded(stated, category):
    assert read(spl(**stated)).category == category


def test_a_label_that_is_only_a_picture_goes_in_by_its_product_data():
    assert blocks(read(spl("")), "description") == [("", "Calmora (ibuprofen); tablet; human otc drug label")]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_label_saved_again_reads_the_same(encoding):
    assert read(spl().decode().encode(encoding)) == read(spl())


@pytest.mark.parametrize("definition", ['"200 mg"', 'SYSTEM "{}"'])
def test_entities_are_never_resolved(definition, tmp_path):
    (tmp_path / "outside.txt").write_text("outside")
    doctype = f"<!DOCTYPE document [<!ENTITY x {definition.format((tmp_path / 'outside.txt').as_uri())}>]>"
    with pytest.raises(UnreadableError, match="entities are never resolved"):
        read(spl(dose="&x;").replace(b"<document", doctype.encode() + b"<document"))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (spl()[:-30], "not well-formed"),
        (b"<invoice/>", "not an SPL label"),
        (b"<a>" * 5000, "not well-formed"),
    ],
)
def test_other_xml_is_refused_with_the_cause(data, cause):
    with pytest.raises(UnreadableError, match=cause):
        read(data)


def test_xml_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "MAX_PARSED_WHOLE", 100)
    with pytest.raises(UnreadableError, match="the limit is"):
        read(spl())


def product(name, actives, form="TABLET", tag="partProduct"):
    ingredients = "".join(
        f'<ingredient classCode="ACTIB"><quantity><numerator value="{mg}" unit="mg"/></quantity>'
        f"<ingredientSubstance><name>{active}</name></ingredientSubstance></ingredient>"
        for active, mg in actives.items()
    )
    return f'<{tag}><name>{name}</name><formCode displayName="{form}"/>{ingredients}</{tag}>'


def kit(sections, *parts):
    inner = "".join(f"<part>{part}</part>" for part in parts)
    content = spl(sections, actives=(), form="KIT").replace(b"<asEntity", f"{inner}<asEntity".encode(), 1)
    return list(read_documents(content, "kit.xml"))


def directions(text, title="Directions"):
    return section("34068-7", title, f"<paragraph>{text}</paragraph>")


DAY = product("Calmora Day", {"acetaminophen": 325})
NIGHT = product("Calmora Night", {"acetaminophen": 500, "doxylamine": 6})
NIGHT_PANEL = section("55106-9", "Active ingredients", "Acetaminophen 500 mg, Doxylamine 6 mg")
DAY_PANEL = section("55106-9", "Active ingredient", "Acetaminophen 325 mg")


@pytest.mark.parametrize(
    "sections",
    [
        NIGHT_PANEL + directions("Take 1 at bedtime.") + DAY_PANEL + directions("Take 2 at noon."),
        directions("Take 2 at noon.", "Daytime directions") + directions("Take 1 at bedtime.", "Nighttime"),
    ],
)
def test_each_part_of_a_kit_has_its_own_ingredients_and_directions(sections):
    parts = kit(sections, DAY, NIGHT, product("Alcohol", {"isopropyl alcohol": 1}, "SWAB"))
    assert [(part.title, part.label.ingredients, blocks(part, "dosage")[0][1]) for part in parts] == [
        ("Calmora Day", [("acetaminophen", "325 mg")], "Take 2 at noon."),
        ("Calmora Night", [("acetaminophen", "500 mg"), ("doxylamine", "6 mg")], "Take 1 at bedtime."),
    ]
    assert [len(blocks(part, "dosage")) for part in parts] == [1, 1]


def test_a_kit_with_one_text_names_all_its_ingredients_and_no_strength():
    (whole,) = kit(directions("Take 1 of each."), DAY, NIGHT)
    assert whole.label.ingredients == [("acetaminophen", ""), ("doxylamine", "")]


def test_a_labels_products_with_other_ingredients_are_documents_of_their_own():
    second = product("Calmora Plus", {"ibuprofen": 200, "codeine": 8}, tag="manufacturedProduct")
    subject = f"</subject><subject><manufacturedProduct>{second}</manufacturedProduct></subject>"
    parts = read_documents(spl().replace(b"</subject>", subject.encode()), "two.xml")
    assert [[name for name, _ in part.label.ingredients] for part in parts] == [
        ["ibuprofen"],
        ["ibuprofen", "codeine"],
    ]
