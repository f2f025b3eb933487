import pytest


@pytest.mark.parametrize(
    ("question", "first"),
    [
        ("Will Zyrtec leave me groggy?", "somnolence"),
        ("Where should cetirizine be kept?", "below 25 degrees"),
        ("Is a glass of wine a problem with cetirizine?", "Alcohol deepens"),
        ("Is naproxen all right alongside warfarin?", "Anticoagulants"),
        ("法莫替丁会让人拉肚子吗", "腹泻"),
        ("法莫替丁可以连着吃几天", "9天"),
        ("Why do people get gout?", "too much urate"),
    ],
)
def test_the_answering_sentence_comes_first(quotes, question, first):
    assert first in quotes(question)[0]


def test_each_part_of_a_question_is_answered(quotes):
    shown = "".join(quotes("法莫替丁是治什么的？该怎么存放？"))
    assert "烧心" in shown
    assert "阴凉处" in shown


def test_the_part_that_no_source_covers_is_named(ask):
    answer = ask("What is naproxen used for, and how should I store it?")
    assert "sprains" in answer.claims[0].evidence[0].quote
    assert "storage" in answer.reply.response


def test_subject_and_aspect_carry_over(quotes):
    assert "Heartburn" in quotes("What is naproxen for?", "and its side effects?")[0]
    assert "Heartburn" in quotes("Side effects of cetirizine?", "what about naproxen")[0]
    assert quotes("法莫替丁一次吃多少", "那小孩呢") == ["儿童一次半片，一日1次。"]


@pytest.mark.parametrize(
    "turns",
    [
        ("What is naproxen for?", "What side effects does Quillivex have?"),
        ("What is naproxen for?", "And bexapril?", "What are its side effects?"),
        ("法莫替丁是治什么的", "洛美替丁片有哪些副作用"),
    ],
)
def test_an_unknown_name_never_inherits_the_earlier_subject(quotes, turns):
    assert quotes(*turns) == []


def test_a_childs_question_never_gets_the_adult_dose(quotes):
    assert all("250 mg" not in quote for quote in quotes("How much naproxen for my 4 year old?"))
    assert all("half a tablet" not in quote for quote in quotes("Cetirizine dose for a 3 year old"))
    assert "half a tablet" in quotes("Cetirizine dose for a 7 year old")[0]


def test_the_other_language_is_quoted_and_flagged(ask):
    answer = ask("Which side effects does famotidine have?")
    assert "腹泻" in answer.claims[0].evidence[0].quote
    assert "Chinese source" in answer.reply.response


def test_a_sentence_that_two_labels_share_is_shown_once_from_the_newer(ask):
    (claim,) = ask("How do I store cetirizine?").claims
    assert claim.evidence[0].document.date == "2024-03"


def test_disagreeing_limits_are_both_shown_with_dates(ask):
    answer = ask("What's the daily maximum of cetirizine?")
    shown = " ".join(claim.evidence[0].quote for claim in answer.claims)
    assert "10 mg" in shown
    assert "20 mg" in shown
    assert "2024-03" in answer.reply.response
    assert "2019-01" in answer.reply.response


def test_a_list_item_keeps_its_lead_in(quotes):
    assert quotes("Can cetirizine make my tongue swell?")[0].startswith("Stop use and ask a doctor if")


def test_a_sentence_that_leans_on_the_one_before_brings_it(quotes):
    assert quotes("Can cetirizine make me unsteady?")[0].startswith("Alcohol deepens")


def test_the_trace_tells_the_reading_and_each_verdict(ask):
    trace = "\n".join(ask("Where should cetirizine be kept?").trace)
    assert "subject: cetirizine; aspect: storage" in trace
    assert "kept: [Cetirizine" in trace
    assert "the chance of an answer is" in trace


def test_alike_sentences_that_differ_in_a_word_are_both_shown(quotes):
    shown = " ".join(quotes("Who is more likely to get gout, men or women?"))
    assert "Before age 60" in shown
    assert "After age 60" in shown


def test_a_monographs_other_routes_are_not_borrowed(quotes):
    shown = "".join(quotes("酮康唑乳膏怎么用"))
    assert "涂于患处" in shown
    assert "口服" not in shown


def test_a_warning_against_the_use_asked_about_is_quoted(quotes):
    assert "湿疹患者不适用" in "".join(quotes("又痒又脱皮像是湿疹，酮康唑乳膏管用吗"))


def test_advice_to_see_a_doctor_is_no_cross_reference(quotes):
    assert any("See a doctor" in quote for quote in quotes("When should I see a doctor about gout?"))


def test_a_withheld_dose_is_not_called_missing(ask):
    reply = ask("What dose of aciclovir should I take?", audience="patient").reply
    assert reply.outcome == "referred"
    assert "mg" not in reply.response
    assert "found nothing" not in reply.response


@pytest.mark.parametrize(
    ("question", "row", "other"),
    [
        ("Aciclovir dose for a child who weighs 28 kg?", "Body weight: 20 to 35 kg", "under 20 kg"),
        (
            "Aciclovir dose with a creatinine clearance of 18 mL/min?",
            "clearance: 10 to 25 mL/min",
            "26 to 50",
        ),
    ],
)
def test_a_table_gives_the_patients_own_row_with_its_header(quotes, question, row, other):
    shown = quotes(question)
    assert row in shown[0]
    assert other not in "".join(shown)


def test_two_medicines_are_compared_aspect_by_aspect(ask):
    claims = ask("What is the difference between naproxen and cetirizine?").claims
    assert [claim.evidence[0].passage.section_kind for claim in claims[:4]] == [
        *["indications"] * 2,
        *["adverse_reactions"] * 2,
    ]
    assert "Naproxen" in claims[0].heading
    assert "Cetirizine" in claims[1].heading


def test_one_aspect_of_two_medicines_is_answered_for_each(quotes):
    shown = " ".join(quotes("Side effects of naproxen and cetirizine?"))
    assert "Heartburn" in shown
    assert "somnolence" in shown


def test_a_medicine_in_the_background_is_not_the_subject(quotes):
    assert quotes("I take naproxen. How is cetirizine stored?") == ["Store below 25 degrees in the carton."]


@pytest.mark.parametrize("name", ["冬季掌跖皲裂", "手足开裂症"])
def test_a_title_or_an_alias_is_a_subject_and_carries_over(quotes, name):
    assert "天气干冷" in quotes(f"{name}是什么原因")[0]
    assert "戴手套" in quotes(f"{name}是什么原因", "那平时怎么护理")[0]


def test_a_grave_illness_is_quoted_only_to_someone_who_asks_about_it(quotes):
    assert quotes("舌头上有个溃疡，舌头疼痛是什么原因") == []
    assert "长期不愈" in quotes("舌癌有哪些症状")[0]


@pytest.mark.parametrize("reranker", ["off", "missing", "failing", "our-own"])
def test_without_our_ranker_plain_questions_are_answered_and_others_still_refused(
    quotes, library_of_answers, monkeypatch, reranker
):
    if reranker == "failing":
        monkeypatch.setattr("medcite.models.ranker._read", lambda *_: 1 / 0)
    elif reranker == "missing":
        monkeypatch.setattr("medcite.models.ranker._models", {library_of_answers.settings.reranker: None})
    else:
        monkeypatch.setattr(library_of_answers.settings, "reranker", reranker)
        if reranker != "off":  # an operator's model that is sure of everything
            monkeypatch.setattr(
                "medcite.service.answer.ranking.load_ranker", lambda _: lambda _, texts: [99.0] * len(texts)
            )
    assert "Heartburn" in quotes("What are naproxen's side effects?")[0]
    assert quotes("How much does naproxen cost?") == []
