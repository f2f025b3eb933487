"""How long `medcite check --file` takes, and how that grows with the number of prescriptions.

`python -m medcite.eval.benchmarks.prescriptions` uses the library in the data folder, and stores its checks
there, so give it a copy. Each size is one whole run of the command, on random prescriptions of that
library's medicines.
"""

import csv
import os
import random
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from medcite.eval.benchmarks.running import run_benchmark
from medcite.library.library import Library
from medcite.settings import load_settings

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


def main(count: Annotated[int, typer.Option(help="Prescriptions in the smaller run.")] = 1000) -> None:
    with Library(load_settings()) as library:
        library.refresh()
        drugs = sorted(
            {
                one.title
                for one in library.documents.values()
                if one.kind == "leaflet" and one.language == "zh"
            }
        )
    taken = []
    with TemporaryDirectory() as folder:
        for size in (count, 10 * count):
            export = Path(folder) / f"{size}.csv"
            write_export(export, drugs, size)
            started, before = time.perf_counter(), os.times()
            command = [sys.executable, "-m", "medcite", "check", "--file", str(export)]
            subprocess.run(command, check=True, capture_output=True)
            taken.append((time.perf_counter() - started, sum(os.times()[2:4]) - sum(before[2:4])))
            print(
                f"{size:,} prescriptions: {taken[-1][0]:.1f} s, of which {taken[-1][1]:.1f} s on a processor",
                flush=True,
            )
    growth = [large / small for small, large in zip(*taken, strict=True)]
    print(f"ten times as many take {growth[0]:.1f} times as long ({growth[1]:.1f} by processor time)")


if __name__ == "__main__":
    run_benchmark(main)
