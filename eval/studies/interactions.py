"""Recall on the ONC list of high-priority interactions, against the library in the data folder.

`python -m medcite.eval.studies.interactions onc_high_priority.csv`. A pair counts if either drug has a label
in the library. A name that the lexicon lacks is a miss. The list has no harmless pairs, so no precision.
"""

import sys
from collections import Counter
from pathlib import Path

from medcite.eval.rates import Rate
from medcite.lexicon.drug_names import find_drugs
from medcite.library.drug_table import leaflets_of
from medcite.library.library import Library
from medcite.service.prescriptions.checking import CheckRequest, check_list
from medcite.settings import load_settings
from medcite.text.forms import match_form


def read_pairs(path: Path) -> list[tuple[str, str]]:
    """Each pair once, whichever way round it is listed."""
    rows = (line.split("$") for line in path.read_text(encoding="utf-8-sig").splitlines() if line.strip())
    return sorted({(min(row[0], row[2]), max(row[0], row[2])) for row in rows if row[0] != row[2]})


def has_label(name: str, library: Library) -> bool:
    mentions = find_drugs(match_form(name), library.lexicon, typos=False)
    return any(leaflets_of(library, mention.concept.id) for mention in mentions)


def is_warned(pair: tuple[str, str], library: Library) -> bool:
    result = check_list(CheckRequest(medications=list(pair)), library, "professional")
    return any(alert.kind == "interaction" for alert in result.alerts)


def main(path: Path) -> None:
    pairs = read_pairs(path)
    with Library(load_settings(starter=False)) as library:
        library.refresh()
        labelled = {name for name in {name for pair in pairs for name in pair} if has_label(name, library)}
        found = {pair: is_warned(pair, library) for pair in pairs if labelled & set(pair)}
    both = [warned for pair, warned in found.items() if labelled >= set(pair)]
    print(f"pairs listed: {len(pairs)}")
    print(f"either has a label: {Rate(sum(found.values()), len(found))}")
    print(f"both have a label:  {Rate(sum(both), len(both))}")
    missed = Counter(name for pair, warned in found.items() if not warned for name in pair)
    print("most missed:", ", ".join(f"{name} {count}" for name, count in missed.most_common(40)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
