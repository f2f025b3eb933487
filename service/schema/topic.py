"""What the conversation is about, so that a short follow-up can lean on it."""

from pydantic import BaseModel


class Topic(BaseModel):
    subjects: list[str] = []  # concept ids: medicines, or else conditions
    unknown: str = ""  # a name or title that the lexicon lacks
    aspects: list[str] = []
    forms: list[str] = []
