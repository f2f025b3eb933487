from datetime import UTC, datetime, timedelta

from medcite.lexicon import load_lexicon
from medcite.service.views.summary import summarise


def test_turns_are_grouped_into_visits_that_show_the_change(talk):
    start, states = datetime(2030, 1, 1, tzinfo=UTC), []
    for minutes, message in [
        (0, "I'm 40 and have asthma. I have a cough and a headache, 3 out of 10"),
        (1, "none of these"),
        (3000, "No headache now, but I have a sore throat, 5 out of 10"),
    ]:
        talk.say(message)
        states.append((start + timedelta(minutes=minutes), talk.state.model_copy(deep=True)))

    summary = summarise(states, load_lexicon(), "en")
    first, second = summary.visits
    assert (first.severity, first.new, set(first.symptoms)) == (3, [], {"cough", "headache"})
    assert (second.severity, second.new, second.gone) == (5, ["sore throat"], ["headache"])
    assert (summary.age_years, summary.history, summary.allergies) == (40, ["asthma"], None)
    assert "咳嗽" in summarise(states, load_lexicon(), "zh").symptoms


def test_no_turns_give_an_empty_summary():
    summary = summarise([], load_lexicon(), "zh")
    assert (summary.visits, summary.symptoms, summary.department) == ([], [], None)
