"""What each column of a table holds."""

import re
from functools import cache
from typing import Literal, get_args

from medcite.datafiles import load_file
from medcite.errors import MedciteError
from medcite.ingest.structure.sections import named_kind, section_kind
from medcite.library.documents import SectionKind
from medcite.text.forms import match_form

Role = Literal[
    "title",
    "brand",
    "text",
    "population",
    "id",
    "approval",
    "form",
    "route",
    "publisher",
    "date",
    "url",
    "ignore",
]
SECTION_KINDS: dict[str, SectionKind] = {kind: kind for kind in get_args(SectionKind)}
LEVELS = " > "  # between the names that a header of several rows gives a column
# These head a part of a section as often as a section: children's doses are still dosage.
GROUPS = {"children", "elderly", "pregnancy", "special_populations"}


def _plain(column: str) -> str:
    return re.sub(r"[\W_]+", "", match_form(column))


@cache
def _roles() -> dict[str, tuple[str, int]]:
    names = load_file("sources/columns.yaml", dict[Role, list[str]])
    return {_plain(name): (role, rank) for role in names for rank, name in enumerate(names[role])}


class Columns:
    """Tells a column's meaning: a role, a section kind, or None."""

    def __init__(self, mapping: dict[str, str]) -> None:
        self._mapped = {_plain(column): self._target(column, to) for column, to in mapping.items()}
        self._meanings: dict[str, tuple[str | None, int]] = {}

    def meaning(self, column: str) -> str | None:
        return self._look_up(column)[0]

    def knows(self, column: str) -> bool:
        """Whether it is a column's whole name. A cell of text may hold a heading's words too."""
        plain = _plain(column)
        return plain in self._mapped or plain in _roles() or _named(_words(column)) is not None

    def value(self, cells: dict[str, str], role: Role) -> str:
        """The filled cell of the best column for this role."""
        columns = [column for column, cell in cells.items() if cell and self.meaning(column) == role]
        return cells[min(columns, key=lambda column: self._look_up(column)[1])] if columns else ""

    def _look_up(self, column: str) -> tuple[str | None, int]:
        if column not in self._meanings:
            mapped = self._mapped.get(_plain(column))
            if mapped or LEVELS not in column:
                self._meanings[column] = (mapped, -1) if mapped else _usual_meaning(column)
            else:
                meanings = [found for name in column.split(LEVELS) if (found := self._look_up(name))[0]]
                self._meanings[column] = min(meanings, key=_breadth, default=(None, 0))
        return self._meanings[column]

    @staticmethod
    def _target(column: str, target: str) -> str:
        if meaning := _usual_meaning(target)[0] or (target == "ignore" and target):
            return meaning
        choices = ", ".join([*get_args(Role), *(kind for kind in SECTION_KINDS if kind != "name")])
        raise MedciteError(f"--map {column}={target}: a column can hold {choices}")


def _breadth(meaning: tuple[str | None, int]) -> int:
    """Of a column's several names, a role decides, then a section, and last a group of patients."""
    return 2 if meaning[0] in GROUPS else int(meaning[0] in SECTION_KINDS)


def _usual_meaning(column: str) -> tuple[str | None, int]:
    if role := _roles().get(_plain(column)):
        return role
    words = _words(column)
    return _named(words) or section_kind(words, "leaflet") or section_kind(words, "guideline"), 0


def _words(column: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", column)


def _named(words: str) -> SectionKind | None:
    kind = SECTION_KINDS.get("_".join(words.lower().split()))
    return kind or named_kind(words, "leaflet") or named_kind(words, "guideline")
