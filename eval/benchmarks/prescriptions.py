"""How long `medcite check --file` takes, and how that grows with the number of prescriptions."""

import csv
import random
from pathlib import Path

from medcite.errors import MedciteError
from medcite.eval.benchmarks.figures import Benchmark, Figure
from medcite.eval.benchmarks.stores import MEDCITE, copy_of, timed
from medcite.settings import Settings

_HEADINGS = ("处方号", "年龄", "性别", "体重", "血肌酐", "诊断", "过敏史", "药品名称", "单次剂量", "频次")
_DIAGNOSES = (
    "高血压",
    "2型糖尿病",
    "冠心病",
    "哮喘",
    "胃溃疡",
    "房颤",
    "痛风",
    "肺炎",
    "慢性肾脏病3期",
    "失眠",
)


def write_export(path: Path, drugs: list[str], count: int) -> None:
    draw = random.Random(count)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(_HEADINGS)
        for number in range(count):
            body = [draw.randint(18, 92), draw.choice("男女"), draw.randint(42, 95), draw.randint(50, 200)]
            history = ["；".join(draw.sample(_DIAGNOSES, 2)), draw.choice(["无", "无", "青霉素"])]
            for drug in draw.sample(drugs, min(draw.randint(1, 5), len(drugs))):
                dose = draw.choice(["1片", "2片", *(f"{mg}mg" for mg in (5, 10, 20, 50, 100, 250))])
                writer.writerow(
                    [number, *body, *history, drug, dose, draw.choice(["qd", "bid", "tid", "qn"])]
                )


def run(settings: Settings, count: int) -> Benchmark:
    taken = []
    with copy_of(settings.data, settings) as library:
        leaflets = [
            one for one in library.documents.values() if (one.kind, one.language) == ("leaflet", "zh")
        ]
        if not (drugs := sorted({one.title for one in leaflets})):
            raise MedciteError(
                "The prescriptions are made of the library's Chinese leaflets, and it has none."
            )
        data = library.settings.data
        for size in (count, 10 * count):
            write_export(export := data.with_name(f"{size}.csv"), drugs, size)
            taken.append(timed([*MEDCITE, "--data", str(data), "check", "--file", str(export)]))
    figure = Figure(
        name=f"Checking a file of {10 * count:,} prescriptions",
        value=taken[1],
        unit="s",
        detail=f"{taken[1] / taken[0]:.1f} times as long as {count:,} take",
    )
    method = "The whole command, on random prescriptions of one to five of the library's medicines."
    return Benchmark.of("prescriptions", method, [figure])
