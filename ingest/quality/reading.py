"""Amounts that a reader could not be sure of, such as one that a shape may cover."""

import re
from collections.abc import Iterator

from medcite.library.contents import Flag
from medcite.library.documents import Passage
from medcite.text.forms import match_form
from medcite.text.quantities import find_quantities


def unsure(passages: list[Passage], doubts: list[tuple[str, str]]) -> Iterator[Flag]:
    """`doubts` are stretches of text, each with its reason."""
    doubted = {match_form(text): reason for text, reason in doubts}
    for passage in passages if doubted else ():
        for index in range(len(passage.sentences)):
            text = match_form(passage.sentence_text(index))
            has_number = passage.section_kind != "other" and re.search(r"\d", text)
            reason = next((reason for stretch, reason in doubted.items() if text in stretch), "")
            if reason and (has_number or any(amount.unit for amount in find_quantities(text))):
                yield Flag("unsure", reason, "sentence", passage.id, index)
