"""A small library of invented leaflets and guidelines. Its numbers are no medical advice."""

import pytest

from medcite.ingest.files import find_files
from medcite.ingest.pipeline import Ingestion
from medcite.library.library import Library
from medcite.service.engine import Engine
from medcite.service.schema.state import State
from medcite.settings import Settings

CETIRIZINE = """
## Active ingredient
Each tablet contains cetirizine 10 mg.
## Uses
Relieves sneezing and a runny nose due to hay fever.
## Dosage
Adults: take one tablet each evening.
Adults: do not take more than {limit} mg in 24 hours.
Children 6 to under 12 years: take half a tablet each evening.
## Warnings
Stop use and ask a doctor if:

- your symptoms last beyond nine days
- your tongue swells

Alcohol deepens the effect of these tablets. This can make you unsteady.
## Side effects
The most common side effects are somnolence and a parched mouth.
## Storage
Store below 25 degrees in the carton.
"""
DOCUMENTS = {
    "Cetirizine tablets|leaflet|2024-03": CETIRIZINE.format(limit=10),
    "Cetirizine film-coated tablets|leaflet|2019-01": CETIRIZINE.format(limit=20),
    "Naproxen tablets|leaflet|2023": """
## Active ingredient
Each tablet contains naproxen 250 mg.
## Uses
Eases the pain of sprains.
## Dosage
Take 250 mg every 12 hours.
## Drug interactions
Anticoagulants taken at the same time make bleeding likelier.
## Side effects
Heartburn is the most common side effect.
""",
    "法莫替丁片|leaflet|2022": """
## 成份
每片含法莫替丁20mg。
## 适应症
用于胃酸过多引起的烧心。
## 用法用量
成人一次1片，一日2次。宜在晚餐后服用。
儿童一次半片，一日1次。
## 注意事项
连续使用不得超过9天。
## 不良反应
偶见腹泻和头晕。
## 贮藏
遮光，在阴凉处保存。
""",
    "酮康唑乳膏|leaflet|2020": """
## 适应症
用于皮肤瘙痒、脱皮的手足癣。
## 用法用量
口服：一次1片，一日1次。
外用：涂于患处，一日2次。
## 注意事项
湿疹患者不适用。
""",
    "浓氯化钠注射液|leaflet|2020": "## 适应症\n用于严重的低钠血症。\n",
    "Aciclovir tablets|leaflet|2022": """
## Uses
Treats shingles.
## Dosage
| Body weight | Dose |
|---|---|
| under 20 kg | 100 mg twice a day |
| 20 to 35 kg | 200 mg twice a day |
| over 35 kg | 400 mg twice a day |

In kidney impairment:

| Creatinine clearance | Dose |
|---|---|
| 26 to 50 mL/min | 150 mg a day |
| 10 to 25 mL/min | 50 mg a day |
""",
    "冬季掌跖皲裂|guideline|2021": """
## 别名
手足开裂症
## 病因
多由天气干冷、反复沾水引起。
## 护理
洗手后涂抹油脂类护肤品，外出戴手套。
""",
    "舌癌|guideline|2021": "## 症状\n舌头上的溃疡长期不愈，伴有舌头疼痛。\n",
    "Gout|guideline|2021": """
## Overview
Gout is a painful arthritis from urate crystals. It is four times as common in men.
## Causes
Gout is caused by too much urate in the blood. People with psoriasis get it more often.
## Risk factors
Before age 60, men are more likely than women to get gout.
After age 60, women are more likely than men to get gout.
## When to see a doctor
See a doctor if a swollen joint comes with a fever.
## Self-care
Drink 2000 ml of water a day.
## Treatment
Gout is treated with rest and ice, and with medicines that lower urate.
""",
}


@pytest.fixture(scope="package")
def library_of_answers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("documents")
    for number, (head, body) in enumerate(DOCUMENTS.items()):
        title, kind, date = head.split("|")
        text = f"---\ntitle: {title}\nkind: {kind}\ndate: '{date}'\n---\n# {title}\n{body}"
        (folder / f"{number}.md").write_text(text, encoding="utf-8")
    with Library(Settings(data=tmp_path_factory.mktemp("data"), starter=False)) as library:
        ingestion = Ingestion(library)
        assert not any(ingestion.add(source).error for source in find_files([folder]))
        library.vectors.embed_waiting()
        library.update_indexes()
        yield library


@pytest.fixture
def ask(library_of_answers):
    """The result for the last of some messages."""

    def run(*messages, audience="professional"):
        engine, state = Engine(library_of_answers), State()
        results = [engine.run(text, state, audience, may_ask=False) for text in messages]
        assert not results[-1].faults
        return results[-1]

    return run


@pytest.fixture
def quotes(ask):
    return lambda *messages, **options: [c.evidence[0].text for c in ask(*messages, **options).claims]
