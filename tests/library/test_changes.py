import pytest

from medcite.ingest.structure.passages import split_passages
from medcite.library.changes import describe_changes
from medcite.library.documents import Block, Document, Section


def version(heading="Adults", **texts):
    sections = [Section((heading,), kind, [Block(text)]) for kind, text in texts.items()]
    return split_passages(Document("Calmora", "leaflet", "en", sections))


@pytest.mark.parametrize(
    ("old", "new"),
    [("Give 1.5 mg at noon.", "Give 15 mg at noon."), ("一次0.5mg，一日2次。", "一次0.5g，一日2次。")],
)
def test_a_changed_dose_is_shown_beside_the_old_one(old, new):
    assert describe_changes(version(dosage=old), version(dosage=new)) == [
        f'dosage changed: "{old}" -> "{new}"'
    ]


def test_added_and_removed_warnings():
    old, new = version(warnings="Keep off ladders."), version(contraindications="Never in gout.")
    assert describe_changes(old, new) == [
        'contraindication added: "Never in gout."',
        'warning removed: "Keep off ladders."',
    ]


def test_layout_order_and_other_sections_are_no_change():
    old = version(dosage="Give 5 mg. Then rest [see Warnings (5.1)].", description="White.")
    new = version(dosage="THEN REST [see Warnings (5.2)]. Give ５mg.", description="Pink.")
    assert describe_changes(old, new) == []


def test_a_dose_that_moves_to_other_patients_is_a_change():
    [change] = describe_changes(
        version("Adults", dosage="Give 5 mg."), version("Infants", dosage="Give 5 mg.")
    )
    assert change.endswith("(under Infants)")


def test_a_guidelines_dose_counts_in_any_section():
    [change] = describe_changes(version(treatment="Start at 5 mg."), version(treatment="Start at 10 mg."))
    assert change.startswith("amount changed")
