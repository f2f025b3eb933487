import pytest

from medcite.datafiles import CORPORA

CONDITIONS = [
    "migraine",
    "tension_headache",
    "hypertension",
    "common_cold",
    "gastritis",
    "insomnia",
    "anxiety",
    "diabetes",
]
SECTIONS = {"symptoms", "danger_signs", "self_care", "treatment", "seek_care", "differential"}


@pytest.fixture(scope="module")
def notes(starter_engine):
    return starter_engine.library


def kinds(notes, document):
    return {passage.section_kind for passage in notes.passages(document.id)}


def test_every_note_is_served_and_none_is_doubted(notes):
    assert len(notes.documents) == len(list((CORPORA / "starter").rglob("*.md")))
    assert [stored.flag for stored in notes.record.flags()] == []


@pytest.mark.parametrize("condition", CONDITIONS)
def test_a_condition_has_its_sections_and_edges_in_both_languages(notes, condition):
    documents = notes.about(condition)
    assert sorted(document.language for document in documents) == ["en", "zh"]
    for document in documents:
        assert kinds(notes, document) >= SECTIONS
        stated = [e for e in notes.edges(condition) if notes.passage(e.passage_id).document_id == document.id]
        assert {edge.relation for edge in stated} >= {"has_symptom", "seen_in"}


def test_a_drug_note_names_one_ingredient_and_has_the_core_sections(notes):
    leaflets = [document for document in notes.documents.values() if document.kind == "leaflet"]
    for leaflet in leaflets:
        assert len(leaflet.subjects) == 1, leaflet.title
        assert kinds(notes, leaflet) >= {"indications", "dosage", "contraindications", "warnings"}, (
            leaflet.title
        )
    english, chinese = (
        {d.subjects[0] for d in leaflets if d.language == language} for language in ("en", "zh")
    )
    assert english == chinese >= {"ibuprofen", "acetaminophen", "aspirin", "warfarin", "amoxicillin"}
    assert len(english) >= 30


@pytest.mark.parametrize("drug", ["ibuprofen", "naproxen", "aspirin"])
def test_an_nsaid_note_warns_from_20_weeks_of_pregnancy(notes, drug):
    for note in notes.about(drug):
        text = " ".join(p.text for p in notes.passages(note.id) if p.section_kind != "references")
        assert {"en": "20 weeks", "zh": "20周"}[note.language] in text and "last 3 months" not in text
