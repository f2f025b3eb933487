import pytest

from medcite.service.medication.checks import is_suitable


@pytest.mark.parametrize(
    ("kind", "turns"),
    [
        ("interaction", ["Naproxen while on Coumadin?"]),
        ("interaction", ["I use a blood thinner.", "Would naproxen suit me?"]),
        ("interaction", ["I came off phenelzine 10 days ago. Sertraline next?"]),
        ("interaction", ["Ondansetron together with haloperidol?"]),
        ("interaction", ["I'm on warfarin and have not taken naproxen yet. Is it a good idea?"]),
        ("interaction", ["Should I avoid naproxen on warfarin?"]),
        ("contraindication", ["I was offered naproxen, but I have a duodenal ulcer."]),
        ("contraindication", ["开了阿莫西林，但我没吃，我对青霉素过敏"]),
        ("interaction", ["丙磺舒配阿莫西林行吗"]),
        ("contraindication", ["Ibuprofen gave me hives. Would naproxen suit me?"]),
        ("contraindication", ["对氨苄西林过敏", "阿莫西林行吗"]),
        ("contraindication", ["I'm breastfeeding.", "Methotrexate?"]),
        ("contraindication", ["I take methotrexate.", "I just found out I'm pregnant."]),
        ("contraindication", ["我有消化性溃疡，后来排除了胃癌。我能用萘普生吗"]),
        ("contraindication", ["We're trying to conceive. Methotrexate?"]),
        ("contraindication", ["I had a stomach bleed in spring. Naproxen?"]),
        ("contraindication", ["Naproxen for my 7 year old?"]),
        ("contraindication", ["I have a duodenal ulcer. Naproxen?"]),
        ("duplicate_ingredient", ["Vicodin plus Panadol?"]),
        ("duplicate_ingredient", ["对乙酰氨基酚片和对乙酰氨基酚混悬液同服"]),
    ],
)
def test_an_alert_is_raised_with_its_source(check, kind, turns):
    (alert,) = check(*turns).alerts(kind)
    assert alert.evidence or alert.references


@pytest.mark.parametrize(
    "turns",
    [
        ["Naproxen while on metformin?"],
        ["Paracetamol while on apixaban?"],
        ["I came off phenelzine 3 months ago. Sertraline next?"],
        ["What does warfarin do?", "What does naproxen do?"],
        ["I have depression. Is sertraline suitable?"],
        ["I'm not pregnant. Methotrexate?"],
        ["My aunt has a stomach ulcer. Could I take naproxen myself?"],
        ["My uncle is on warfarin.", "Could I take naproxen myself?"],
        ["We're trying to conceive. Naproxen?"],
        ["I've got a 4 year old. Could I take naproxen myself?"],
        ["Naproxen or aspirin?"],
        ["They offered warfarin but I said no. Would naproxen suit me?"],
        ["I haven't touched warfarin for years. Would naproxen suit me?"],
        ["华法林是我妈在用，我自己想用萘普生"],
        ["疑似消化性溃疡，最后排除了。我能用萘普生吗"],
        ["Mum has a peptic ulcer. Could I take naproxen?"],
        ["I take sertraline 50 mg daily, 30 tablets a month."],
        ["I take naproxen 250 mg twice daily for 10 days, 20 tablets in total."],
        ["Is Panadol the same as paracetamol?"],
    ],
)
def test_a_harmless_turn_stays_quiet(check, turns):
    assert check(*turns).observation.concerns == []


def test_a_quiet_check_says_what_was_not_checked_and_never_safe(check):
    notes = check("Sertraline together with loratadine?").notes
    assert "no interaction for sertraline with loratadine" in notes
    assert "no leaflet for loratadine" in notes
    assert "sertraline has no section on interactions" in notes
    assert "safe" not in notes


def test_a_warning_for_another_trimester_only_may_apply(check):
    assert check("I'm 34 weeks pregnant. Naproxen?").alerts("contraindication")[0].severity == "major"
    assert check("I'm 9 weeks pregnant. Naproxen?").alerts("contraindication")[0].severity == "moderate"


def test_an_alert_is_not_repeated_on_a_turn_about_something_else(check):
    assert not check("I take warfarin and I take naproxen", "What causes earache?").observation.concerns


def test_an_allergy_with_no_leaflet_to_cite_is_still_said(check):
    checked = check("I'm allergic to erythromycin. Is azithromycin ok?")
    assert not checked.observation.concerns
    assert "related" in checked.notes


def test_allergy_is_asked_about_until_it_is_known(check):
    assert "过敏" in check("阿莫西林饭前吃吗").observation.follow_up.question
    assert check("阿莫西林饭前吃吗", "没有").observation.follow_up is None
    assert check("阿莫西林饭前吃吗", "青霉素").alerts("contraindication")
    assert check("Is naproxen taken with food?").observation.follow_up is None


def test_a_remedy_must_need_no_prescription_and_raise_no_warning(check, pharmacy):
    assert is_suitable(check("My head aches").turn, pharmacy, "acetaminophen")
    assert not is_suitable(check("My head aches").turn, pharmacy, "naproxen")
    assert not is_suitable(check("I take warfarin and my head aches").turn, pharmacy, "acetaminophen")
