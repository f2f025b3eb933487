"""Department accuracy on a log of consultations: `python -m medcite.eval.studies.departments sade.jsonl`.

Each patient's first message goes through triage, with no library. The log's department is where the
consultation was filed, which is not always where it belonged.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from medcite.eval.rates import Rate
from medcite.lexicon import load_lexicon
from medcite.models.triage import prepare_classifier
from medcite.service.interview.answers import take_answer
from medcite.service.interview.departments import GENERAL, choose_department
from medcite.service.schema.state import State
from medcite.service.schema.turn import Turn
from medcite.service.triage.gate import assess_risk
from medcite.service.understand.message import understand
from medcite.settings import Settings

# The log's names for our departments. A second-level name counts before a first-level one.
_LOGGED_AS = {
    "dermatology": "皮肤性病科 美容 整形美容科",
    "chinese_medicine": "中医科",
    "gynecology": "妇产科",
    "pediatrics": "儿科",
    "oncology": "肿瘤科",
    "infectious_diseases": "传染科",
    "psychiatry": "精神心理科",
    "gastroenterology": "消化内科",
    "respiratory_medicine": "呼吸内科",
    "cardiology": "心血管内科",
    "neurology": "神经内科",
    "nephrology": "肾内科",
    "endocrinology": "内分泌科",
    "hematology": "血液内科",
    "rheumatology": "风湿免疫科",
    "orthopedics": "骨科",
    "urology": "泌尿外科",
    "general_surgery": "普外科",
    "ophthalmology": "眼科",
    "otolaryngology": "耳鼻喉科",
    "dentistry": "口腔科",
}
_DEPARTMENT = {name: department for department, names in _LOGGED_AS.items() for name in names.split()}


def route(text: str, settings: Settings) -> str:
    state, lexicon = State(), load_lexicon()
    turn = Turn(understand(text, state, lexicon), state, "patient", False, lexicon, settings)
    take_answer(turn)
    assess_risk(turn)
    # The log files obstetrics and gynecology together.
    return choose_department(turn).replace("obstetrics", "gynecology")


def main(path: Path) -> None:
    settings = Settings()
    prepare_classifier(settings)
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    for name, half in (("even lines (trained on)", rows[1::2]), ("odd lines", rows[::2])):
        logged = [
            _DEPARTMENT.get(r["second_department"], _DEPARTMENT.get(r["first_department"])) for r in half
        ]
        pairs = list(zip((route(row["content"][0], settings) for row in half), logged, strict=True))
        specific = [(ours, theirs) for ours, theirs in pairs if ours != GENERAL]
        commonest = Counter(logged).most_common(1)[0][0]
        print(name)
        print(f"  right department     {Rate.of(ours == theirs for ours, theirs in pairs)}")
        print(f"  sent to primary care {Rate.of(ours == GENERAL for ours, _ in pairs)}")
        print(f"  right, of the rest   {Rate.of(ours == theirs for ours, theirs in specific)}")
        print(f"  always the commonest {Rate.of(theirs == commonest for theirs in logged)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
