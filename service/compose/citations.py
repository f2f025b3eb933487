"""Numbers the evidence of a reply."""

import re

from medcite.datafiles import say
from medcite.library.evidence import Evidence
from medcite.service.schema.reply import Citation, Reply
from medcite.text.language import Language

# A guideline's own reference numbers, which in a reply would pass for ours.
SOURCE_REFERENCE = re.compile(r" ?[\[［]\d{1,3}(?:[,，\s–~-]+\d{1,3}){0,20}[\]］]")


class Citations:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.items: list[Citation] = []
        self.evidence: list[Evidence] = []  # of each item
        self._numbers: dict[tuple[str, str], int] = {}

    def cite(self, evidence: Evidence) -> list[int]:
        """One number, or two where other list items lie between the quote and its lead-in."""
        passage, first = evidence.passage, evidence.passage.sentences[evidence.first]
        quotes = [evidence.quote]
        if first.lead_in and passage.text[first.lead_in[1] : first.start].strip():
            quotes.insert(0, evidence.lead_in)
        elif first.lead_in:
            quotes = [passage.text[first.lead_in[0] : passage.sentences[evidence.last].end]]
        return [self._number(evidence, quote) for quote in quotes]

    def _number(self, evidence: Evidence, quote: str) -> int:
        passage, document = evidence.passage, evidence.document
        if (passage.id, quote) not in self._numbers:
            n = self._numbers[passage.id, quote] = len(self.items) + 1
            self.evidence.append(evidence)
            self.items.append(
                Citation(
                    n=n,
                    quote=quote,
                    passage_id=passage.id,
                    title=document.title,
                    section=passage.section,
                    page=evidence.page,
                    file=document.file,
                    url=document.url or None,
                    date=document.date or None,
                    note=caveat(evidence, self.language),
                )
            )
        return self._numbers[passage.id, quote]


def caveat(evidence: Evidence, language: Language) -> str | None:
    if evidence.document.starter:
        return say("compose.starter_note", language)
    return say("compose.ocr_note", language) if evidence.passage.ocr else None


def source_list(citations: list[Citation], language: Language) -> str:
    """What the `[n]` markers stand for, where only text can be shown."""
    places: dict[str, str] = {}
    for item in citations:
        page = say("compose.page", language, page=item.page) if item.page else ""
        place = " | ".join(filter(None, [item.title, item.section, page, item.date, item.file, item.note]))
        places[place] = f"{places.get(place, '')}[{item.n}]"
    lines = [f"{markers} {place}" for place, markers in places.items()]
    return "\n".join([say("compose.sources", language), *lines]) if lines else ""


def with_sources(reply: Reply) -> str:
    sources = "" if reply.outcome == "emergency" else source_list(reply.citations, reply.language)
    return f"{reply.response}\n\n{sources}".rstrip()
