"""The medicines that a conversation has named, and how much of each is taken."""

from typing import Literal

from pydantic import BaseModel

from medcite.lexicon import ConceptKind, Lexicon
from medcite.text.dosing import Dosing

Use = Literal["asked", "planned", "taking", "stopped"]


class Medicine(BaseModel):
    concept: str  # an ingredient, a product, a class, a substance, or ingredients joined by "+"
    name: str  # as the reply shows it
    use: Use = "asked"
    ongoing: bool = True  # false where it is told in the past tense, though it still counts as taken
    stopped_days: float | None = None
    prescribed: bool = False
    unprescribed: bool = False  # left over, borrowed or bought without a prescription
    form: str = ""
    route: str = ""
    modified_release: bool = False
    dosing: Dosing = Dosing()

    def ingredients(self, lexicon: Lexicon) -> tuple[str, ...]:
        concept = lexicon.concepts.get(self.concept)
        return concept.ingredients if concept and concept.ingredients else tuple(self.concept.split("+"))

    def is_same(self, other: "Medicine") -> bool:
        """Two stated forms of one ingredient are two medicines."""
        differ = (self.form, self.modified_release) != (other.form, other.modified_release)
        return self.concept == other.concept and not (self.form and other.form and differ)

    def lineage(self, lexicon: Lexicon) -> frozenset[str]:
        return frozenset().union(*map(lexicon.lineage, self.concept.split("+")))

    def kind(self, lexicon: Lexicon) -> ConceptKind:
        """A product that a removed leaflet taught is no longer in the lexicon."""
        return lexicon[self.concept].kind if self.concept in lexicon else "product"


class Regimen(BaseModel):
    medicines: list[Medicine] = []
    named: list[str] = []  # the concepts that the latest message was about
    misspelt: dict[str, str] = {}  # the latest message's typos, and the names they were read as
    alerted: list[str] = []  # alerts already given, which a turn about something else doesn't repeat
    asked_strength: str | None = None  # the concept whose strength the last reply asked for
    allergy_question_open: bool = False  # the last reply asked it

    def get(self, concept: str) -> Medicine | None:
        return next((medicine for medicine in self.medicines if medicine.concept == concept), None)

    @property
    def in_question(self) -> list[Medicine]:
        return [medicine for medicine in self.medicines if medicine.concept in self.named]
