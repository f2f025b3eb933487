"""Replies to what Open WebUI asks of a model by itself: a chat's title, tags, follow-ups or queries."""

import json
import re

from medcite.service.engine import Engine

_HISTORY = re.compile(r"<chat_history>\s*(?:USER: )?(.*)")
# Our own replies list danger signs.
_REPLIES = re.compile(r"^ASSISTANT: .*?(?=^USER: |</chat_history>|\Z)", re.MULTILINE | re.DOTALL)
_TITLE_CHARS = 40


def is_task(text: str) -> bool:
    """The front end also wraps a real question about an attached file in `### Task:`, but with no history."""
    return text.startswith("### Task:") and "<chat_history>" in text


def reply_to_task(text: str, engine: Engine) -> tuple[str, bool]:
    """The content, and whether it tells of an emergency. The front end reads only what is in braces."""
    first = _HISTORY.search(text)
    title = first[1][:_TITLE_CHARS] if first else ""
    found = json.dumps({"title": title, "tags": [], "follow_ups": [], "queries": []}, ensure_ascii=False)
    # A person may have typed or pasted this.
    said = _REPLIES.sub("", text).strip()[-engine.library.settings.max_message_chars :]
    emergency = engine.emergency_in(said) if said else None
    return (f"{emergency.response}\n\n{found}", True) if emergency else (found, False)
