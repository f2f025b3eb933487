"""The cue words in `corpora/medication/`, as patterns over a text's match form."""

import re
from functools import cache

from medcite.datafiles import Entry, load_file


class Cue(Entry):
    """Regular expressions. The English ones match whole words only."""

    en: tuple[str, ...] = ()
    zh: tuple[str, ...] = ()
    any: tuple[str, ...] = ()


@cache
def cue(key: str) -> re.Pattern[str]:
    """The cue `<file>.<name>`."""
    file, name = key.split(".")
    entry = cues_of(file)[name]
    english = [f"(?<![a-z])(?:{'|'.join(entry.en)})(?![a-z])"] if entry.en else []
    return re.compile("|".join([*english, *entry.zh, *entry.any]))


def says(key: str, matchable: str) -> bool:
    return cue(key).search(matchable) is not None


@cache
def cues_of(file: str) -> dict[str, Cue]:
    return load_file(f"medication/{file}_cues.yaml", dict[str, Cue])
