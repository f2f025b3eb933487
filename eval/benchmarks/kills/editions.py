"""Made-up documents in which every sentence names its edition, so that a mixture shows."""

import re
from collections import Counter
from pathlib import Path

from medcite.library.library import Library

_SENTENCES, _A_SECTION = 6, 2


def manual(number: int, edition: int) -> str:
    lines = [f"# Ward manual {number}"]
    for step in range(_SENTENCES):
        lines += [f"## Step {step}"] * (step % _A_SECTION == 0)
        lines.append(f"In edition{edition}, trolley {step} is checked.")
    return "\n\n".join(lines)


def write_edition(folder: Path, edition: int, documents: int) -> None:
    folder.mkdir(exist_ok=True)
    for number in range(documents):
        (folder / f"manual-{number}.md").write_text(manual(number, edition))


def live_editions(library: Library) -> dict[str, int]:
    """By file. -1 is a document that is partial, mixed or live twice, or that keywords don't find."""
    library.refresh(-1)
    copies = Counter(version.file for version in library.documents.values())
    found = {hit.passage.id for hit in library.search("trolley", limit=10_000) if hit.keyword}
    editions = {}
    for version in library.documents.values():
        passages = library.passages(version.id)
        named = re.findall(r"edition(\d+)", " ".join(passage.text for passage in passages))
        is_whole = len(named) == _SENTENCES and len(set(named)) == copies[version.file] == 1
        editions[version.file] = int(named[0]) if is_whole and found >= {p.id for p in passages} else -1
    return editions
