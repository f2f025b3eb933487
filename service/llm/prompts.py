"""What is sent to the model: a fixed instruction, the data as JSON, and the shape of the reply."""

import json
import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from medcite.datafiles import load_file
from medcite.lexicon import Lexicon
from medcite.library.evidence import Evidence
from medcite.service.compose.citations import SOURCE_REFERENCE
from medcite.text.forms import match_form
from medcite.text.language import Language, detect_language

_LANGUAGES = {"en": "english", "zh": "chinese"}
# Servers turn such text into the tokens that open a new chat turn.
_CONTROL_TOKEN = re.compile(r"(<)(?=[|｜]|/?(?:s|think|(?:start|end)_of_turn)>)|(\[)(?=/?INST\])")


@dataclass(frozen=True)
class Prompt:
    instruction: str
    data: str
    key: str  # of the one text in the reply

    @property
    def schema(self) -> dict[str, Any]:
        fields = {self.key: {"type": "string"}}
        return {"type": "object", "properties": fields, "required": [*fields], "additionalProperties": False}


@cache
def prompt_text(name: str) -> str:
    return load_file("prompts.yaml", dict[str, str])[name]


def rewording_prompt(item: Evidence, language: Language) -> Prompt:
    return _prompt(f"reword_{language}", {"source": item.document.title, "passage": plain_text(item)}, "text")


def translation_prompt(item: Evidence, language: Language, lexicon: Lexicon) -> Prompt:
    """A small model invents names for drugs and symptoms, so it is given the lexicon's."""
    names = {one.wording: one.concept.name(language) for one in lexicon.find(match_form(item.text))}
    terms = {word: name for word, name in names.items() if detect_language(name) == language}
    data = {"terms": terms, "text": plain_text(item)}
    return _prompt(f"translate_{language}", data, _LANGUAGES[language])


def trial_prompt() -> Prompt:
    return _prompt("trial", {}, "text")


def plain_text(item: Evidence) -> str:
    return SOURCE_REFERENCE.sub("", item.text).replace("\n", " ")


def _prompt(name: str, data: dict[str, Any], key: str) -> Prompt:
    return Prompt(prompt_text(name), _CONTROL_TOKEN.sub(r"\1\2 ", json.dumps(data, ensure_ascii=False)), key)
