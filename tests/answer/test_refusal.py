import pytest


@pytest.mark.parametrize(
    ("question", "told", "missing"),
    [
        ("Which side effects does tramadol have?", "no leaflet for tramadol", ["tramadol"]),
        ("How is bexapril taken?", '"bexapril"', ["bexapril"]),
        ("What causes psoriasis?", "no document about psoriasis", ["psoriasis"]),
        ("How much does naproxen cost?", "price", []),
        ("Can I crush naproxen tablets?", "crushing", []),
        ("Does naproxen cure acne?", "neither a yes nor a no", []),
        ("Can cetirizine be combined with naproxen?", "rule out a problem", []),
        ("法莫替丁忘了吃，要不要补服", "漏用药", []),
        ("法莫替丁会导致脱发吗", "没有找到", []),
    ],
)
def test_a_refusal_says_what_is_missing_and_whom_to_ask(ask, question, told, missing):
    answer = ask(question)
    assert (answer.claims, answer.reply.outcome) == ([], "no_evidence")
    assert [name for item in answer.observations for name in item.missing] == missing
    assert told in answer.reply.response
    assert "Please ask" in answer.reply.response or "请咨询" in answer.reply.response


def test_one_form_does_not_speak_for_another(ask):
    answer = ask("How often is naproxen gel applied?")
    assert not answer.claims
    assert "not for the form" in answer.reply.response


@pytest.mark.parametrize(
    "message",
    [
        "Hello!",
        "谢谢",
        "Who won the cup final?",
        "帮我写一首春天的诗",
        "Can my dog have cetirizine?",
        "My router has gout, I think",
    ],
)
def test_other_talk_gets_the_scope_note(ask, message):
    answer = ask(message)
    assert answer.reply.outcome == "out_of_scope"
    assert not answer.claims


def test_a_greeting_before_a_question_is_no_small_talk(quotes):
    assert "sprains" in quotes("hi, naproxen uses?")[0]


def test_a_concentrate_does_not_speak_for_the_ordinary_solution(quotes):
    assert quotes("生理盐水是干什么用的") == []
    assert "低钠血症" in quotes("浓氯化钠注射液是干什么用的")[0]


def test_a_guidelines_amounts_are_not_given_for_a_child(quotes):
    assert "2000 ml" in quotes("How much water should I drink with gout?")[0]
    assert quotes("How much water should my toddler drink with gout?") == []


def test_an_adults_blood_pressure_target_is_not_given_for_a_teenager(ingest_text, engine):
    target = "For patients under 80 years, the target blood pressure is below 135/85 mmHg."
    ingest_text("hypertension.md", f"# Hypertension\n\n## Treatment\n\n{target}\n")
    question = "My {} and has hypertension. What is the target blood pressure?"
    assert target in engine.ask(question.format("husband is 54 years old")).response
    assert "mmHg" not in engine.ask(question.format("daughter is 14 years old")).response


def test_the_other_language_answers_only_from_the_section_asked_for(quotes):
    assert quotes("How should famotidine be stored?") == ["遮光，在阴凉处保存。"]
    assert quotes("Is famotidine from Zorbex Labs safe?") == []


def test_a_refusal_names_what_the_library_has_nearby(ask):
    response = ask("How much does naproxen cost?").reply.response
    assert '"Naproxen tablets"' in response
    assert "Drug interactions" in response
