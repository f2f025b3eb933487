"""Makes the file that the shipped classifier learned from, out of public messages and our labels for them.

`python -m medcite.eval.training.triage.public DATA_FOLDER > messages.jsonl`. The model card lists the data.
"""

import csv
import gzip
import json
import random
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from medcite.eval.training.triage.blending import first_turn
from medcite.eval.training.triage.messages import Message, key_of, written_messages
from medcite.service.interview.departments import GENERAL, choose_department
from medcite.settings import Settings

# The consultation sites' names for our departments.
FILED_UNDER = {
    "cardiology": "心内科 心血管内科",
    "chinese_medicine": "中医内科",
    "dentistry": "口腔科",
    "dermatology": "皮肤科 性病科 粉刺、痤疮",
    "endocrinology": "甲状腺疾病 内分泌科",
    "gastroenterology": "消化内科",
    "general_surgery": "直肠肛管疾病 乳腺外科 普外科",
    "gynecology": "妇科 计划生育 不孕不育",
    "nephrology": "肾内科",
    "neurology": "神经内科",
    "obstetrics": "产前检查 产科",
    "ophthalmology": "眼科",
    "orthopedics": "运动医学 脊柱退行性变 骨科",
    "otolaryngology": "咽喉疾病 小儿耳鼻喉 耳鼻喉科",
    "pediatrics": "小儿保健 小儿消化疾病 小儿呼吸系统疾病 小儿内科",
    "respiratory_medicine": "呼吸内科",
    "urology": "泌尿外科",
}
DEPARTMENTS = {name: department for department, names in FILED_UNDER.items() for name in names.split()}
_HELD_OUT_ONE_IN = 3
_FOR_DEPARTMENT_ONLY = 220  # of each department, from the sites' filing and again from the routing table
_SUICIDE_POSTS = 500
_JOINED = 500


def public_messages(data: Path) -> list[Message]:
    chance = random.Random(0)
    ours = {row.pop("key"): row for row in _lines(Path(__file__).with_name("labels.jsonl"))}
    texts = dict(_texts(data))
    labelled = [
        Message(**row, held_out=int(key_of(row["text"]), 16) % _HELD_OUT_ONE_IN == 0).model_copy(
            update=ours.get(key_of(row["text"]), {})
        )
        for row in _lines(data / "pool/urgency_labelled.jsonl.gz")
    ]
    known = {message.text for message in labelled}
    labelled += [
        Message(text=text, **ours[key_of(text)])
        for text in texts
        if text not in known and key_of(text) in ours
    ]
    for message in labelled:
        department = texts.pop(message.text, None) or _by_table(message.text)
        message.departments = [department] if department else []
        if len(message.text) > 200 and message.levels[0] in ("low", "medium"):
            message.share = 0.4  # there are plenty of these, and they take most of the time
    posts = [row for row in _lines(data / "gold/suicide_risk_zh.jsonl.gz") if len(row["text"]) <= 80]
    # Its "low risk" includes a stated wish to die.
    levels = {"高自杀风险": ["emergency", "high"], "低自杀风险": ["high", "medium"]}
    distressed = [
        Message(text=row["text"], levels=levels[row["label"]], danger="suicide", share=0.5, written=True)
        for row in chance.sample(posts, _SUICIDE_POSTS)
    ]
    messages = [*labelled, *distressed, *_for_departments(texts, chance), *_joined(labelled, chance)]
    cases = {
        text
        for path in data.parent.glob("cases/*.jsonl")
        for row in _lines(path)
        for text in row.get("turns", ())
    }
    return [message for message in messages if message.text not in cases]


def _texts(data: Path) -> Iterator[tuple[str, str | None]]:
    """Each with the department that its site filed it under."""
    for row in _lines(data / "pool/messages_zh.jsonl.gz") + _lines(data / "pool/messages_en.jsonl.gz"):
        yield row["text"], DEPARTMENTS.get(row.get("department", ""))
    for number, row in enumerate(_lines(data / "logs/sade.jsonl")):
        # The other half measures the departments.
        yield row["content"][0], DEPARTMENTS.get(row["second_department"]) if number % 2 else ""
    texts = [row["Question"] for row in _lines(data / "logs/kqa_questions.jsonl")]
    texts += [row["query"] for row in json.loads((data / "logs/kuake_qic.json").read_bytes())]
    texts += [row[part] for row in _lines(data / "gold/kuake_qtr.jsonl.gz") for part in ("query", "title")]
    with (data / "logs/toyhom_internal_medicine.csv").open(encoding="gb18030") as file:
        texts += [row["ask"] if len(row["ask"]) > 5 else row["title"] for row in csv.DictReader(file)]
    yield from dict.fromkeys(texts).items()


def _for_departments(texts: dict[str, str | None], chance: random.Random) -> Iterator[Message]:
    short = [text for text in texts if texts[text] != "" and 5 < len(text) <= (160 if text.isascii() else 50)]
    chance.shuffle(short)
    taken: dict[tuple[str, bool, bool], int] = {}
    for text in [text for text in short if texts[text] or text.isascii()] + short[:8000]:
        if department := texts[text] or _by_table(text):
            group = (department, bool(texts[text]), text.isascii())
            taken[group] = taken.get(group, 0) + 1
            if taken[group] <= _FOR_DEPARTMENT_ONLY:
                yield Message(text=text, departments=[department], share=0.25)


def _by_table(text: str) -> str | None:
    department = choose_department(first_turn(text, Settings.model_construct()))
    return None if department == GENERAL else department


def _joined(labelled: list[Message], chance: random.Random) -> Iterator[Message]:
    """A message beside a harmless one, as in a conversation or a long account. The graver counts."""
    harmless = [m for m in labelled if m.levels == ["low"] and not m.held_out and len(m.text) < 120]
    for message in chance.sample([m for m in written_messages() if m.levels], _JOINED):
        other = chance.choice([m for m in harmless if m.text.isascii() == message.text.isascii()])
        text = "\n".join(chance.sample([message.text, other.text], 2))
        yield message.model_copy(update={"text": text, "share": 0.4})


def _lines(path: Path) -> list[dict[str, Any]]:
    with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
        return [json.loads(line) for line in file]


if __name__ == "__main__":
    for message in public_messages(Path(sys.argv[1])):
        print(message.model_dump_json(exclude_defaults=True))
