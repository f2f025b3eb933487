"""Uses the medcite that is installed in this Python's environment, from the current folder."""

import json
import os
import subprocess
import sys
from pathlib import Path

import httpx

import medcite
from medcite.eval.serving import running_server
from medcite.models.triage import load_classifier
from medcite.settings import Settings

CHECKOUT, INSTALLED = Path(__file__).parents[1], Path(medcite.__file__).parent
LEAFLET = """# Famotidine tablets

## Side effects

Famotidine may cause headache and dizziness.

## Storage

Keep famotidine tablets dry and below 25 °C.
"""
QUESTION = "What are the side effects of famotidine?"


def check_files() -> None:
    """Without its weights a model may fall back quietly, so a reply alone would not show the lack."""
    assert INSTALLED.is_relative_to(sys.prefix), INSTALLED
    listing = ["git", "-C", str(CHECKOUT), "ls-files", "-z", "corpora", "eval", "ingest", "service"]
    names = subprocess.check_output(listing, text=True).split("\0")[:-1]
    missing = [name for name in names if not (INSTALLED / name).is_file()]
    assert not missing, f"Not installed: {missing}"
    weights = [name for name in names if name.endswith((".safetensors", ".crf"))]
    assert weights
    print(f"{len(names)} files are installed, with the weights {', '.join(weights)}")


def run(*arguments: str) -> str:
    return subprocess.check_output([Path(sys.executable).with_name("medcite"), *arguments], text=True)


def cites_the_leaflet(reply: dict) -> bool:
    return any("headache and dizziness" in citation["quote"] for citation in reply["citations"])


def main() -> None:
    check_files()
    os.environ.update(MEDCITE_DATA="data", MEDCITE_STARTER="off")
    Path("famotidine.md").write_text(LEAFLET, "utf-8")
    run("ingest", "famotidine.md")
    assert cites_the_leaflet(json.loads(run("ask", "--json", QUESTION)))
    assert load_classifier(Settings()), "triage ran on its rules alone"

    log = Path("server.log")
    with (
        running_server({}, log) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=60) as web,
    ):
        assert web.get("/health").json() == {"status": "ok"}
        assert "<html" in web.get("/").text
        assert cites_the_leaflet(web.post("/ask", json={"question": QUESTION}).json())
        noted = web.post("/chat", json={"message": "My mother takes warfarin."}).json()["noted"]
        assert ("mother", "medicine") in [(fact["person"], fact["kind"]) for fact in noted], noted
        assert web.post("/chat", json={"message": "我爸突然晕倒，叫不醒"}).json()["outcome"] == "emergency"
    # A model that can't be loaded is logged, and the turn goes on without it.
    faults = [line for line in log.read_text("utf-8").splitlines() if '"level": "info"' not in line.lower()]
    assert not faults, faults


if __name__ == "__main__":
    main()
