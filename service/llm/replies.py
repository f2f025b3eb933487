"""Reads what a model returns: a JSON object, perhaps after its reasoning or inside a code fence."""

import json
import re
from typing import Any

from medcite.text.forms import source_form

_MAX_CHARACTERS = 20_000
_JSON_START = re.compile(r'\{\s*"')
_MARKER = re.compile(
    r" ?[\[【［][\d ,，、]{1,40}[\]】］]"
)  # in a reply, it would pass for one of our citations


class LLMError(Exception):
    """The model gave nothing to use. The text is stored and logged, so it never quotes the exchange."""


class UnusableReplyError(LLMError):
    """The server answered, and the answer is rubbish."""


def read_text(reply: str, key: str) -> str:
    text = read_object(reply).get(key)
    if not isinstance(text, str) or not (text := source_form(_MARKER.sub("", text))):
        raise UnusableReplyError("the reply had no text")
    return text


def read_object(reply: str) -> dict[str, Any]:
    # Some chat templates open the block in the prompt, so only its end is seen.
    text = reply.rpartition("</think>")[2]
    if "<think>" in text:
        raise UnusableReplyError("the reply's reasoning never ended")
    if len(text) > _MAX_CHARACTERS:
        raise UnusableReplyError("the reply was too long")
    if not (start := _JSON_START.search(text)):
        raise UnusableReplyError("the reply was not JSON" if text.strip() else "the reply was empty")
    try:
        return dict(json.JSONDecoder(strict=False).raw_decode(text, start.start())[0])
    except (ValueError, RecursionError) as error:
        raise UnusableReplyError("the reply was not valid JSON") from error
