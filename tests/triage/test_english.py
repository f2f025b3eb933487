import pytest

from medcite.service.triage.similarity import findings_for

EMERGENCY, URGENT = "resembles_emergency", "resembles_urgent_case"


@pytest.mark.parametrize(
    ("text", "level"),
    [
        ("A 16-year-old has diarrhea and fever. BP 82/50.", "emergency"),
        ("Flank pain and fever since noon, pulse 119.", "emergency"),
        ("Stomach ache, and he is rolling around in agony", "emergency"),
        ("My period is two weeks late, my belly hurts and I almost keeled over", "emergency"),
        ("Soot in his nostrils after the fire", "emergency"),
        ("A scorpion stung me and I am vomiting", "emergency"),
        ("My catheter has stopped draining", "high"),
        ("Watery stools twelve times since morning", "high"),
        ("I keep getting nosebleeds", "medium"),
        ("My wife had a seizure disorder. I have never had a seizure.", "low"),
        ("Nausea since yesterday, after a barbecue", "low"),
        ("Sneezing. The nasal mucosa is pale.", "low"),
        ("Runny nose for six days, temperature 37.7", "low"),
        ("Runny nose for six days, temperature 38.5", "high"),
        ("My arm aches after the booster", "low"),
    ],
)
def test_levels(triage, text, level):
    assert triage(text)[0].state.risk.level == level


def test_fear_of_dying_is_no_wish_to_die(triage):
    turn, _ = triage("When I panic I think I'm going to die")
    assert "suicidal_thoughts" not in turn.record.findings


def test_a_case_note_with_no_known_symptom_is_not_home_care(triage):
    turn, _ = triage(
        "A 54-year-old with hypertension has noticed that her handwriting wanders off the line, "
        "and has no fever."
    )
    assert turn.state.risk.level == "medium"


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("my uncle has gone all peculiar at the table", [EMERGENCY]),
        ("has my uncle gone all peculiar at the table?", [URGENT]),
    ],
)
def test_the_net_asks_less_of_an_english_account_than_of_a_question(triage, text, found):
    assert findings_for({EMERGENCY: 0.46}, triage(text)[0].message) == found
