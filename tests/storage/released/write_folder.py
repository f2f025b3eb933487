"""Uses an installed release as a pharmacy would, and zips all that it stored: `write_folder.py DIR ZIP PDF`.

It needs only commands and routes. DIR must not exist, and its path is stored in the library. PDF is uploaded,
and should say how eye drops are stored.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from zipfile import ZipFile

import httpx
from typer.testing import CliRunner

from medcite.cli import app

sys.path.append(str(Path(__file__).parents[2]))
from leaflets import PRESCRIPTION_LEAFLET, leaflet

AMOXICILLIN = """# Amoxicillin capsules

## Active ingredient

Each capsule contains amoxicillin 250 mg. Rx only.

## Uses

Amoxicillin treats bacterial infections of the throat.

## Dosage

Adults: 250 mg every 8 hours.

## Contraindications

Do not use if you are allergic to penicillin.

## Adverse reactions

It can cause diarrhoea and a rash.
"""
ASPIRIN = """# 阿司匹林肠溶片

【成份】每片含阿司匹林100mg。

【适应症】用于预防血栓。

【用法用量】口服。成人一次100mg，一日1次。

【不良反应】可见恶心和上腹不适。

【禁忌】对阿司匹林过敏者禁用。孕妇禁用。
"""
# Release 0.1.0 reads the struck-out digit too, and so a limit of 4660 mg.
NAPROXEN = """<html><title>Naproxen tablets</title><h1>Naproxen tablets</h1>
<h2>Active ingredient</h2><p>\
Each tablet contains naproxen 220 mg. This is a non-prescription (OTC) medicine.</p>
<h2>Uses</h2><p>Naproxen relieves period pain.</p>
<h2>Dosage</h2><p>Adults: take 220 mg every 8 hours.
Do not take more than <span style="text-decoration: line-through">4</span>660 mg in 24 hours.</p>
<h2>Contraindications</h2><p>Do not use if you have a stomach ulcer.</p>
<h2>Adverse reactions</h2><p>It can cause heartburn.</p></html>
"""
FILES = {
    "leaflets/ibuprofen.md": leaflet(),
    "leaflets/warfarin.md": PRESCRIPTION_LEAFLET,
    "leaflets/amoxicillin.md": AMOXICILLIN,
    "leaflets/阿司匹林.md": ASPIRIN,
    "leaflets/naproxen.html": NAPROXEN,
    "leaflets/ketoprofen.md": leaflet(name="Ketoprofen").replace("take 200 mg", "take 200 g"),
    "leaflets/withdrawn.md": leaflet(name="Celecoxib"),
    "leaflets/stock.csv": "name,uses,dosage\nLoratadine tablets,Relieves hay fever.,Take 10 mg once a day.\n"
    "Cetirizine tablets,Relieves hives.,Take 10 mg once a day.\n",
    "leaflets/medcite-manifest.yaml": "version: 1\nfiles:\n"
    "  warfarin.md: {publisher: The ward, date: 2024-05}\n",
    "sleep.txt": "Go to bed at the same hour each night, and keep the bedroom dark and quiet.",
    "corrections.yaml": """version: 1
corrections:
  - product: Ibuprofen tablets
    reason: Local policy
    add:
      - {kind: dose, quote: Do not take more than, bound: maximum, amount: 600 mg, period: day}
""",
    "corpora/lexicon/findings/ours.yaml": "- {id: our_line_sore, kind: finding, en: [sore dialysis line]}\n",
    "corpora/risk/rules/ours.yaml": """- id: our_line
  level: high
  when: [our_line_sore]
  reason: {en: Ring the dialysis unit today., zh: 请今天联系透析室。}
  source: unsourced
""",
    "corpora/understanding/examples/ours.yaml": "- {says: [my porridge has turned to glue]}\n",
}
# By name: the key, the session id if the client chooses it, and the messages.
CONVERSATIONS = {
    "allergy": ("kiosk", None, ["I am allergic to penicillin.", "What is the most ibuprofen in 24 hours?"]),
    "pregnancy": ("kiosk", "bed-4", ["我怀孕了，对阿司匹林过敏。", "阿司匹林有什么副作用？"]),
    "medicine": ("nurse", "round", ["I am 72 and have a stomach ulcer.", "I take warfarin 5 mg every day."]),
    "interview": ("kiosk", None, ["I have a headache"]),
    "emergency": ("kiosk", None, ["I have crushing chest pain and I can't breathe"]),
    "upload": ("nurse", None, ["How should eye drops be stored?"]),
}


def run(*words):
    done = CliRunner().invoke(app, list(words), catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout


def load_documents():
    for name, text in FILES.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")
    with ZipFile("leaflets/ward.zip", "w") as archive:
        archive.writestr("hands.md", "# Clean hands\n\nWash your hands with soap before each meal.")
        archive.writestr("water.md", "# Drinking\n\nDrink a glass of water with each meal in hot weather.")
    run("ingest", "leaflets")
    run("ingest", "sleep.txt", "--title", "Sleeping well", "--date", "2023")
    run("docs", "remove", "leaflets/withdrawn.md")
    for flag in json.loads(run("docs", "review", "--json")):
        if "ketoprofen" in flag["file"]:
            run("docs", "review", "--reject", flag["id"])


def serve(keys, pdf):
    command = [sys.executable, "-m", "medcite", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(line.split()[-1] for line in server.stdout if line.startswith("Listening"))

            def call(key, method, path, **options):
                headers = {"Authorization": f"Bearer {keys[key]}"}
                response = httpx.request(method, url + path, headers=headers, timeout=300, **options)
                return response.raise_for_status().json()

            for file in (
                ("drops.pdf", pdf),
                ("plasters.md", "# Plasters\n\nChange a plaster once it is wet."),
            ):
                upload = call("admin", "POST", "/admin/uploads", files={"file": file})
                while (stage := call("admin", "GET", f"/admin/uploads/{upload['id']}")["stage"]) != "done":
                    assert stage != "failed"
                    time.sleep(1)
            said = {}
            for name, (key, session, messages) in CONVERSATIONS.items():
                replies = []
                for message in messages:
                    replies.append(
                        call(key, "POST", "/chat", json={"message": message, "session_id": session})
                    )
                    session = replies[-1]["session_id"]
                said[name] = {"key": key, "session_id": session, "replies": replies}
            return said
        finally:
            server.terminate()


def main(folder, archive, pdf):
    folder.mkdir()
    os.chdir(folder)
    os.environ.setdefault("MEDCITE_STARTER", "off")
    os.environ.update(MEDCITE_DATA="data", MEDCITE_CORRECTIONS="corrections.yaml", MEDCITE_CORPORA="corpora")
    load_documents()
    roles = {"kiosk": "patient", "nurse": "professional", "admin": "admin", "lost": "admin"}
    keys = {name: run("keys", "add", name, "--role", role).split()[-1] for name, role in roles.items()}
    run("keys", "revoke", "lost")
    said = serve(keys, pdf)
    Path("leaflets/ibuprofen.md").write_text(leaflet(800))
    run("ingest", "leaflets/ibuprofen.md")
    run("backup", "medcite.backup")
    told = {"folder": str(folder), "keys": keys, "conversations": said}
    told["documents"] = json.loads(run("docs", "list", "--json"))
    Path("told.json").write_text(json.dumps(told, ensure_ascii=False, indent=1), encoding="utf-8")
    # Below 1,000 vectors, Chroma fills these with whatever was in the process's memory, and never reads them.
    for name in ("data_level0.bin", "length.bin"):
        for path in folder.rglob(name):
            path.write_bytes(bytes(path.stat().st_size))
    shutil.make_archive(str(archive.with_suffix("")), "zip")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve(), Path(sys.argv[3]).read_bytes())
