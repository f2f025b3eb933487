"""What a conversation records of each person, and how the reply shows it."""

from datetime import datetime

import pytest

from medcite.errors import MessageError
from medcite.service.schema.patient import GivenPatient
from medcite.service.schema.state import State
from medcite.service.views.record import edit_fact, view_records
from medcite.service.views.summary import summarise


@pytest.fixture
def talk(starter_engine):
    """Takes the turns of one conversation, and gives its state and last reply."""

    def run(*messages, state=None, **options):
        state = state or State()
        for message in messages:
            result = starter_engine.run(message, state, **options)
            assert not result.faults
        return state, result.reply

    return run


def kinds(reply):
    return {alert.kind for alert in reply.alerts}


@pytest.mark.parametrize(
    ("text", "drugs", "allergies"),
    [
        ("长期服氯吡格雷对磺胺过敏", ["clopidogrel"], ["sulfonamide"]),
        ("头孢过敏在吃地高辛", ["digoxin"], ["cephalosporin"]),
        ("对海鲜、阿司匹林和尘螨都过敏", [], ["aspirin"]),
        ("早上吃缬沙坦，另外还吃阿托伐他汀", ["valsartan", "atorvastatin"], []),
        ("allergic to bees, codeine and latex, and I take digoxin", ["digoxin"], ["codeine"]),
        ("Allergic to sulfa and on metformin", ["metformin"], ["sulfonamide"]),
        ("Cefalexin gave me hives once", [], ["cephalexin"]),
        ("我对头孢不过敏", [], []),
        ("吃氯雷他定治过敏", ["loratadine"], []),
        ("阿莫西林会不会过敏？", [], []),
        ("I have never taken digoxin", [], []),
        ("I didn't take my digoxin this morning", ["digoxin"], []),
        ("Could I take digoxin?", [], []),
        ("把缬沙坦换成了氨氯地平", ["amlodipine"], []),
    ],
)
def test_medicines_and_allergies_are_told_apart(talk, text, drugs, allergies):
    record = talk(text)[0].record
    assert (record.drugs, record.allergies) == (drugs, allergies)


def test_the_reply_says_what_was_noted(talk):
    state, reply = talk("正在吃地高辛，磺胺过敏")
    assert "已记下：正在服用地高辛；磺胺类过敏。" in reply.response
    assert [(item.person, item.kind) for item in reply.noted] == [("self", "medicine"), ("self", "allergy")]
    assert state.record.sources["allergy:sulfonamide"].model_dump() == {"words": "磺胺过敏", "turn": 1}
    assert talk("布洛芬有什么副作用", state=state)[1].noted == []


def test_a_medicine_that_the_lexicon_lacks_is_kept_by_its_name(talk):
    state, reply = talk("孩子这两天在吃小儿清凌退嗽颗粒")
    assert state.record.unknown_medicines == ["小儿清凌退嗽颗粒"]
    assert "无法核对" in reply.response


def test_a_fact_keeps_no_identifier(talk):
    state, _ = talk("My name is Imogen Carter and I take digoxin")
    assert "Carter" not in state.model_dump_json()


@pytest.mark.parametrize(
    ("turns", "facts"),
    [
        (["I'm allergic to codeine", "Sorry, I meant morphine"], {"allergies": ["morphine"]}),
        (["头孢过敏", "记错了，不是头孢，是红霉素"], {"allergies": ["erythromycin"]}),
        (["头孢过敏", "哦还对红霉素过敏"], {"allergies": ["cephalosporin", "erythromycin"]}),
        (["I take digoxin", "Not digoxin, diltiazem"], {"drugs": ["diltiazem"]}),
        (["I take digoxin", "The doctor stopped it"], {"drugs": []}),
        (["我在吃地高辛", "今天没吃地高辛"], {"drugs": ["digoxin"]}),
        (["I stopped digoxin in May", "I've been taking it again for a week"], {"drugs": ["digoxin"]}),
        (["地高辛我停了", "上周又开始吃了"], {"drugs": ["digoxin"]}),
        (["地高辛我停了", "我能重新吃吗"], {"drugs": []}),
        (["I'm pregnant", "Turns out I am not pregnant"], {"pregnant": False}),
        (["我女儿12岁", "打错了，是2岁"], {"age_years": 2}),
        (["I have asthma", "I don't have asthma"], {"findings": {"asthma": "denied"}}),
    ],
)
def test_a_later_statement_corrects_an_earlier_one(talk, turns, facts):
    state, _ = talk(*turns)
    assert len(state.records) == 1
    assert {name: getattr(state.record, name) for name in facts} == facts


def test_a_fact_moves_to_the_person_whose_it_was(talk):
    state, _ = talk("我在吃华法林", "不是我，是我爸在吃")
    assert {record.person: record.drugs for record in state.records} == {"self": [], "father": ["warfarin"]}


@pytest.mark.parametrize(
    "turns", [("我姐在吃地高辛", "写错了，是我哥"), ("My sister takes digoxin", "Typo, I meant my brother")]
)
def test_a_fact_moves_from_a_relative_who_was_named_in_error(talk, turns):
    state, _ = talk(*turns)
    assert {record.person: record.drugs for record in state.records} == {"sister": [], "brother": ["digoxin"]}


def test_a_reaction_that_comes_with_each_dose_is_an_allergy(talk):
    assert talk("I start wheezing every time I take naproxen")[0].record.allergies == ["naproxen"]


def test_a_count_is_no_brand_name(talk):
    assert not talk("咳嗽多达一个月了")[0].record.regimen.medicines


def test_the_question_moves_between_people(talk):
    state, reply = talk("I take warfarin. My wife is on nothing.", "Can she take ibuprofen?")
    assert "This is about your wife." in reply.response and not kinds(reply)
    assert kinds(talk("And me?", state=state)[1]) == {"interaction"}


def test_a_mothers_facts_are_not_her_sons(talk):
    state, reply = talk("我怀孕20周，对青霉素过敏", "我儿子4岁，咳嗽两天")
    assert (state.record.person, state.record.pregnant, state.record.allergies) == ("son", None, [])
    assert {item.person for item in reply.noted} == {"son"}


def test_two_children_have_a_record_each(talk):
    state, _ = talk("我儿子9岁，30公斤", "小儿子2岁")
    assert [(record.age_years, record.weight_kg) for record in state.records] == [(9, 30), (2, None)]


@pytest.mark.parametrize(
    "text", ["我妈说我发烧了", "My sister told me to ask: I have a cough", "怀孕30周，宝宝动得很多"]
)
def test_a_relative_named_in_passing_is_not_the_patient(talk, text):
    assert talk(text)[0].record.person == "self"


def test_another_persons_danger_is_never_set_aside(talk):
    state, reply = talk("My dad has crushing chest pain. Can I take ibuprofen?")
    assert (reply.outcome, state.record.person) == ("emergency", "father")


def test_an_unclear_owner_is_checked_and_asked(talk):
    state, reply = talk("在吃华法林", "我奶奶能吃布洛芬吗？")
    assert kinds(reply) == {"interaction"} and reply.follow_up.options == ["我祖母", "我本人"]
    _, reply = talk("我本人", state=state)
    assert [record.drugs for record in state.records] == [["warfarin"], []] and not kinds(reply)


def test_a_question_for_nobody_in_particular_is_checked_for_both(talk):
    _, reply = talk("I take warfarin.", "My mother has gout.", "Is ibuprofen ok?")
    assert [alert.text.partition(":")[0] for alert in reply.alerts] == ["If it is for you"]


def test_a_fact_that_comes_late_is_checked_against_the_question(talk):
    assert kinds(talk("布洛芬能吃吗", "忘了说，我在吃华法林")[1]) == {"interaction"}


@pytest.mark.parametrize(
    "text",
    [
        "I take lisinopril and forgot it this morning. Should I have two tonight?",
        "我吃二甲双胍，中午漏了，晚上能吃两片吗",
    ],
)
def test_a_missed_dose_is_no_amount(talk, text):
    state, reply = talk(text)
    assert [medicine.dosing.amounts for medicine in state.record.regimen.medicines] == [[]]
    assert "overdose" not in kinds(reply)


@pytest.mark.parametrize("told", ["I take warfarin", "I'm on a blood thinner"])
def test_a_medicine_that_a_quote_suggests_is_checked(talk, told):
    question = "Which medicines treat a tension headache?"
    assert "ibuprofen" in talk(question, may_ask=False)[1].response
    _, reply = talk(told, question, may_ask=False)
    assert kinds(reply) == {"interaction"}
    assert not any("ibuprofen" in statement.text.lower() for statement in reply.statements)


def test_a_supplied_record_is_checked_and_yields_to_a_correction(talk):
    patient = GivenPatient(age=70, allergies=["penicillin", "denies sulfa allergy"], conditions=["zzyzx"])
    state, reply = talk("Can I take amoxicillin?", patient=patient)
    assert kinds(reply) == {"contraindication"} and "zzyzx" in reply.response
    talk("I am not allergic to penicillin", "Thanks", state=state, patient=patient)
    assert (state.record.age_years, state.record.allergies) == (70, [])


def test_a_fact_can_be_edited_or_removed(talk, starter_engine):
    lexicon = starter_engine.library.lexicon
    state, _ = talk("I am 40, take warfarin and am allergic to codeine")
    edit_fact(state, "0:age", "41", lexicon)
    edit_fact(state, "0:medicine:warfarin", "digoxin 0.125 mg daily", lexicon)
    edit_fact(state, "0:allergy:codeine", None, lexicon)
    with pytest.raises(MessageError):
        edit_fact(state, "0:age", "banana", lexicon)
    (view,) = view_records(state, lexicon, "en")
    assert [fact.text.partition(" (")[0] for fact in view.facts] == ["age 41", "taking digoxin"]


def test_the_summary_holds_nothing_denied_or_someone_elses(talk, starter_engine):
    state, _ = talk(
        "My brother has asthma and takes digoxin. I have a cough, no fever, and I'm not on warfarin."
    )
    talk("What about me?", state=state)
    summary = summarise([(datetime.now(), state)], starter_engine.library.lexicon, "en")
    assert (summary.symptoms, summary.history, summary.medicines) == (["cough"], [], [])
    assert [(fact.text, fact.words) for fact in summary.facts] == [("cough", "I have a cough")]


def test_a_released_state_opens_with_each_persons_facts():
    state = State.model_validate(
        {
            "patient": {
                "age_years": 6,
                "drugs": ["loratadine"],
                "owned": [
                    {"field": "allergies", "value": "penicillin", "owner": "writer", "aside": True},
                    {"field": "drugs", "value": "warfarin", "owner": "writer", "aside": True},
                ],
            },
            "regimen": {"medicines": [{"concept": "warfarin", "name": "warfarin", "use": "taking"}]},
        }
    )
    assert [(record.person, record.drugs, record.allergies) for record in state.records] == [
        ("other", ["loratadine"], []),
        ("self", ["warfarin"], ["penicillin"]),
    ]


@pytest.mark.parametrize(
    "text", ["我平时吃地高辛", "I'm allergic to codeine", "My aunt is 81 and takes digoxin"]
)
def test_a_bare_statement_is_noted_and_not_searched(talk, text):
    _, reply = talk(text)
    assert reply.noted and (reply.outcome, reply.statements) == ("follow_up", [])


def test_no_dose_is_quoted_under_a_warning_against_the_medicine(talk):
    question = "What is the dose of ibuprofen?"
    assert any(" mg" in statement.text for statement in talk(question)[1].statements)
    _, reply = talk("I take warfarin", question)
    assert kinds(reply) == {"interaction"}
    assert not any(" mg" in statement.text for statement in reply.statements)


@pytest.mark.parametrize(
    ("complaint", "answer"), [("我头疼", "都没又"), ("I have a headache", "non of these")]
)
def test_an_answer_with_a_typo_is_understood(talk, complaint, answer):
    assert talk(complaint, answer)[0].record.findings["confusion"] == "denied"
