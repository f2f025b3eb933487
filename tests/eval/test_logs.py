import json

import openpyxl
import pytest

from medcite.errors import MedciteError
from medcite.eval.logs.reading import read_log

FIRST, REPLY, SECOND = "孩子咳了三天", "有没有抽搐？", "没有"


@pytest.fixture
def read(tmp_path):
    def read(name, content, encoding="utf-8", **mapping):
        text = content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)
        (tmp_path / name).write_bytes(text.encode(encoding))
        return read_log(tmp_path / name, mapping)

    return read


def words(log):
    return [[said.text for said in item.said] for item in log.consultations]


def turns(speaker, text, patient, doctor):
    spoken = [(doctor, "您好"), (patient, FIRST), (doctor, REPLY), (patient, SECOND)]
    return [{speaker: who, text: what} for who, what in spoken]


@pytest.mark.parametrize(
    "record",
    [
        {"messages": turns("role", "content", "user", "assistant")},
        {"dialogue-content": turns("speaker", "sentence", "患者", "医生")},
        {"conversations": [{"patient": FIRST, "doctor": REPLY}, {"patient": SECOND}]},
        {"content": [FIRST, REPLY, SECOND]},
        {"turns": [FIRST, SECOND]},
        {"utterances": ["医生：您好", f"病人：{FIRST}", f"医生：{REPLY}", f"病人：{SECOND}"]},
        {"对话": f"患者：{FIRST}\n医生：{REPLY}\n患者：{SECOND}"},
        {"dialogue": json.dumps(turns("role", "text", "Patient", "Doctor"))},
        {"dialogue": repr(turns("role", "text", "Patient", "Doctor"))},
    ],
)
def test_only_the_patients_side_of_a_dialogue_is_read(read, record):
    assert words(read("log.json", [record])) == [[FIRST, SECOND]]


def test_rows_that_share_an_id_are_one_conversation(read):
    rows = f"Session ID;Role;Text\n7;user;{FIRST}\n8;user;头晕\n7;doctor;{REPLY}\n7;user;{SECOND}\n"
    assert words(read("log.csv", f"导出记录\n\n{rows}", "gb18030")) == [[FIRST, SECOND], ["头晕"]]


def test_a_workbook_gives_questions_and_labels(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Question", "Answer", "Question Type"])
    book.active.append(["Is aspirin an NSAID?", "Yes.", "Information"])
    book.save(tmp_path / "log.xlsx")
    log = read_log(tmp_path / "log.xlsx", {})
    assert words(log) == [["Is aspirin an NSAID?"]]
    assert log.consultations[0].labels == {"intent": ["Information"]}


def test_a_title_is_added_unless_the_message_repeats_it(read):
    log = read("log.csv", "title,ask\n能喝酒吗？,我在吃头孢\n能喝酒吗？,吃了头孢能喝酒吗\n头疼,\n")
    assert words(log) == [["能喝酒吗？\n我在吃头孢"], ["吃了头孢能喝酒吗"], ["头疼"]]


def test_a_greeting_to_the_doctor_is_the_patients(read):
    assert words(read("log.json", [{"ask": "医生：我胸口疼"}])) == [["医生：我胸口疼"]]


def test_unknown_columns_and_speakers_are_named_and_can_be_mapped(read):
    rows = "who,body,text\nmum,My son has a rash,x\ngp,Any fever?,y\n"
    with pytest.raises(MedciteError, match=r"--map COLUMN=message\. Its columns: a, b"):
        read("log.csv", "a,b\n1,2\n")
    with pytest.raises(MedciteError, match="row 2: who is 'mum'"):
        read("log.csv", rows, who="speaker", body="message")
    with pytest.raises(MedciteError, match="names bdy"):
        read("log.csv", rows, bdy="message")
    with pytest.raises(MedciteError, match="a meaning is one of"):
        read("log.csv", rows, body="words")
    assert words(read("log.csv", rows, who="speaker", body="message", mum="patient")) == [
        ["My son has a rash"]
    ]


def test_what_is_left_out_is_named(read):
    log = read("log.jsonl", '{"query": "头疼"}\n{"query": " "}\n{"query": "咳')
    assert words(log) == [["头疼"]]
    assert ["line 3" in log.warnings[0], "line 2" in log.warnings[1]] == [True, True]


@pytest.mark.parametrize(
    ("name", "content"), [("a.csv", ""), ("a.json", "[]"), ("a.json", "{"), ("a.pdf", "x")]
)
def test_a_file_without_consultations_is_refused(read, name, content):
    with pytest.raises(MedciteError, match=name):
        read(name, content)


def test_every_shared_log_is_read_without_options(shared):
    logs = [read_log(path, {}) for path in (shared / "data" / "logs").iterdir()]
    assert logs and all(len(log.consultations) > 500 and not log.warnings for log in logs)
