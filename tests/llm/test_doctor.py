import json

import pytest
from typer.testing import CliRunner

from medcite.cli import app
from medcite.errors import MedciteError


@pytest.mark.parametrize(
    ("script", "verdict", "words"),
    [({"text": "ready"}, "ok", "m answered in"), (lambda request: request.send(401), "problem", "401")],
)
def test_doctor_tries_the_endpoint_and_the_entailment_model(
    server, tmp_path, monkeypatch, script, verdict, words
):
    def refuse(_):
        raise MedciteError("Can't load the entailment model: no network")

    monkeypatch.setattr("medcite.models.entailment.load_entailment", refuse)
    server.scripts["translate"] = script
    variables = {"MEDCITE_LLM_URL": server.url, "MEDCITE_LLM_MODEL": "m", "MEDCITE_LLM_KEY": "hush"}
    done = CliRunner().invoke(app, ["--data", str(tmp_path), "doctor", "--json"], env=variables)
    found = {one["part"]: one for one in json.loads(done.stdout)}
    assert found["LLM"]["verdict"] == verdict and words in found["LLM"]["text"] and "hush" not in done.output
    assert done.exit_code == 1 and "no network" in found["Entailment model"]["text"]
