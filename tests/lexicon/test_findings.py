from collections import Counter

from medcite.datafiles import load_entries
from medcite.lexicon import Concept


def test_each_finding_has_one_entry():
    entries = Counter(concept.id for concept in load_entries("lexicon/findings", Concept))
    assert len(entries) > 400
    assert [name for name, count in entries.items() if count > 1] == []
