"""Makes cases of a list of interacting pairs, laid out as the ONC's: `name$id$name$id$` on each line."""

import csv
from collections.abc import Iterable
from pathlib import Path

from medcite.errors import MedciteError
from medcite.eval.cases import Case, Check, Expectation
from medcite.lexicon.drug_names import find_drugs
from medcite.library.drug_table import leaflets_of
from medcite.library.library import Library
from medcite.text.decoding import decode
from medcite.text.forms import match_form


def pair_cases(paths: Iterable[Path], library: Library) -> list[Case]:
    """Each pair once, if either drug has a leaflet. A name that the lexicon lacks is a miss."""
    pairs = set()
    for path in paths:
        for number, row in enumerate(csv.reader(decode(path.read_bytes()).splitlines(), delimiter="$"), 1):
            names = sorted({name.strip() for name in row[:3:2]})
            if any(names) and (len(row) < 3 or not all(names)):
                raise MedciteError(f"{path}, line {number}: write a pair as name$id$name$id")
            if len(names) == 2:
                pairs.add(tuple(names))
    with_leaflet = {name for name in set().union(*pairs) if _has_leaflet(name, library)}
    if not with_leaflet:
        raise MedciteError("The library has no leaflet of a drug in these pairs.")
    return [
        Case(
            id=" + ".join(pair),
            kind="interaction",
            check=Check(medications=list(pair), audience="professional"),
            expect=Expectation(alerts=["interaction"]),
        )
        for pair in sorted(pairs)
        if with_leaflet.intersection(pair)
    ]


def _has_leaflet(name: str, library: Library) -> bool:
    mentions = find_drugs(match_form(name), library.lexicon, typos=False)
    return any(leaflets_of(library, mention.concept.id) for mention in mentions)
