"""What is sent to the model: a fixed instruction, the data as JSON, and the shape of the reply."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from medcite.datafiles import load_file
from medcite.library.evidence import Evidence
from medcite.service.schema.observation import Observation
from medcite.service.schema.turn import Turn
from medcite.text.masking import mask

Schema = dict[str, Any]

_TEXT: Schema = {"type": "string"}
# Servers turn such text into the tokens that open a new chat turn.
_CONTROL_TOKEN = re.compile(r"(<)(?=[|｜]|/?(?:s|think|(?:start|end)_of_turn)>)|(\[)(?=/?INST\])")


@dataclass(frozen=True)
class Prompt:
    instruction: str
    data: str
    schema: Schema


@cache
def prompt_text(name: str) -> str:
    return load_file("prompts.yaml", dict[str, str])[name]


def answer_prompt(turn: Turn, observations: Sequence[Observation], offered: Sequence[Evidence]) -> Prompt:
    data = {
        "patient": _patient(turn),
        "observations": [mask(text) for observation in observations for text in _told(observation)],
        "evidence": [
            {"id": n, "source": f"{item.document.title}: {item.passage.section}", "text": item.text}
            for n, item in enumerate(offered, 1)
        ],
        "question": mask(turn.reading.text),
    }
    ids = _list({"type": "integer", "enum": list(range(1, len(offered) + 1))})
    insufficient = {"type": "boolean"}
    if turn.settings.reword:
        statements = _list(_object(text=_TEXT, evidence=ids))
        return _prompt("reword", data, _object(statements=statements, insufficient=insufficient))
    return _prompt("choose", data, _object(evidence=ids, insufficient=insufficient))


def findings_prompt(turn: Turn) -> Prompt:
    schema = _object(findings=_list(_object(quote=_TEXT, name=_TEXT)))
    return _prompt("findings", {"message": mask(turn.reading.text)}, schema)


def search_prompt(turn: Turn) -> Prompt:
    return _prompt("search_terms", {"question": mask(turn.reading.text)}, _object(terms=_list(_TEXT)))


def _told(observation: Observation) -> list[str]:
    return observation.opening + [concern.text for concern in observation.concerns]


def _prompt(name: str, data: dict[str, Any], schema: Schema) -> Prompt:
    return Prompt(
        prompt_text(name), _CONTROL_TOKEN.sub(r"\1\2 ", json.dumps(data, ensure_ascii=False)), schema
    )


def _list(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def _object(**fields: Schema) -> Schema:
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def _patient(turn: Turn) -> dict[str, object]:
    left_out = {"sources", "unsure", "regimen", "identified", "unknown_medicines", "other_allergies"}
    facts = turn.record.model_dump(mode="json", exclude_defaults=True, exclude=left_out)
    return facts | ({"drugs": turn.record.drugs} if turn.record.drugs else {})
