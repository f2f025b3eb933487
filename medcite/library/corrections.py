"""A pharmacist's corrections to the drug table. They quote a leaflet, so they outlive a re-ingest."""

from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator, Field, StringConstraints

from medcite.datafiles import Entry, load_file
from medcite.library.documents import Version
from medcite.library.drug_facts import DoseFact, IntervalFact
from medcite.library.warning_facts import ContraindicationFact, InteractionFact
from medcite.text.dosing import Amount
from medcite.text.forms import match_form
from medcite.text.quantities import find_quantities

Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


def _read_amount(written: object) -> Amount:
    text = match_form(str(written))
    found = find_quantities(text)
    whole = len(found) == 1 and (found[0].start, found[0].end) == (0, len(text))
    if not whole or found[0].unit not in ("mg", "mL", "IU", "mmol", "mEq", "unit", "times"):
        raise ValueError("write one amount with its unit, such as 0.5 mg or 2 tablets")
    if found[0].per or found[0].low or not found[0].value:
        raise ValueError("write one amount above 0; `per_kg` and `low` have keys of their own")
    return Amount(value=found[0].value, unit=found[0].unit)


WrittenAmount = Annotated[Amount, BeforeValidator(_read_amount)]


class _Quoting(Entry):
    quote: Words  # words of the sentence that the row rests on
    passage_id: str = ""
    sentence: int = 0


class _Dose(_Quoting, DoseFact):
    amount: WrittenAmount


class _Interval(_Quoting, IntervalFact):
    pass


class _Contraindication(_Quoting, ContraindicationFact):
    pass


class _Interaction(_Quoting, InteractionFact):
    pass


AddedRow = Annotated[_Dose | _Interval | _Contraindication | _Interaction, Field(discriminator="kind")]


class RowValues(Entry):
    """What a row should say. Each is for one kind of row: a dose, an interval, or a ban or interaction."""

    amount: WrittenAmount | None = None
    bound: Literal["usual", "maximum"] | None = None
    period: Literal["dose", "day", "week"] | None = None
    per_kg: bool | None = None
    hours: Annotated[float, Field(gt=0, allow_inf_nan=False)] | None = None
    strength: Literal["banned", "caution"] | None = None


class ChangedRow(Entry):
    quote: Words
    row: dict[str, Any]  # the wrong row's fields, as many as tell it from its sentence's others
    to: RowValues | None = None  # none takes the row out


class Correction(Entry):
    """An entry of the list `corrections`, in a YAML file that starts with `version: 1`.

    `product` is the leaflet's title, and `file` narrows it where several share one. `strengths` is keyed by
    ingredient, as in `{ibuprofen: [200 mg]}`. `remove` lists words of the sentences whose rows go. `change`
    lists entries like `{quote: in 24 hours, row: {kind: dose, bound: maximum}, to: {amount: 800 mg}}`;
    without `to`, the row is taken out. `add` lists rows like these, each of which cites the first sentence
    that holds its `quote`:

    - `{kind: dose, quote: do not take more than, bound: maximum, amount: 800 mg, period: day}`
    - `{kind: interval, quote: while symptoms last, hours: 6}`
    - `{kind: interaction, quote: warfarin, concept: anticoagulant, strength: banned}`
    - `{kind: contraindication, quote: asthma, reason: condition, concept: asthma, strength: banned}`

    A dose may also have `per_kg`, `times_a_day`, `route` and `population` (`group`, `min_age`, `max_age`,
    `min_weight`, `max_weight`, `conditions`). A corrected maximum replaces the leaflet's other maxima for
    that period, route and group, and any usual dose above it. A corrected interval replaces the other
    intervals. Corrections made on the staff page apply after the file's.
    """

    product: Words  # the leaflet's title
    file: str = ""  # narrows it where several leaflets share a title
    reason: Words
    prescription: bool | None = None
    form: str = ""
    route: str = ""
    strengths: dict[str, tuple[WrittenAmount, ...]] = {}  # by ingredient id
    strengths_per: Literal["unit", "mL"] = "unit"
    remove: tuple[Words, ...] = ()  # words of sentences whose rows go
    add: tuple[AddedRow, ...] = ()
    change: tuple[ChangedRow, ...] = ()

    def is_for(self, document: Version) -> bool:
        return match_form(self.product) == match_form(document.title) and document.file.endswith(self.file)


class StoredCorrection(NamedTuple):
    """One that was made on the admin page."""

    id: str
    correction: Correction
    created_by: str
    created_at: float


class _CorrectionsFile(Entry):
    version: Literal[1]
    corrections: tuple[Correction, ...] = ()


def load_corrections(path: Path | None) -> tuple[Correction, ...]:
    """Read again whenever the file changes."""
    if path is None:
        return ()
    status = path.stat()
    return _read(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=2)
def _read(path: Path, *_changed: int) -> tuple[Correction, ...]:
    return load_file(path.resolve(), _CorrectionsFile).corrections
