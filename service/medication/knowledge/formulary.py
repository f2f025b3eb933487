"""What the checks work out from the library's leaflets, kept until the library or its corrections change."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar, cast
from weakref import WeakKeyDictionary

from medcite.library.catalog import Catalog
from medcite.library.library import Library
from medcite.text.forms import match_form

_MOST_KEPT = 200_000
_P = ParamSpec("_P")
_T = TypeVar("_T")

_kept: WeakKeyDictionary[Catalog, tuple[object, dict[Hashable, object]]] = WeakKeyDictionary()


def remembered(work: Callable[Concatenate[Library, _P], _T]) -> Callable[Concatenate[Library, _P], _T]:
    """For a function of a library and hashable values, given by position. Its result must not be changed."""

    @wraps(work)
    def recall(library: Library, /, *values: _P.args, **named: _P.kwargs) -> _T:
        catalog, corrections = library.catalog, library.catalog.corrections()
        kept = _kept.get(catalog)
        if kept is None or kept[0] != corrections or len(kept[1]) > _MOST_KEPT:
            kept = _kept[catalog] = (corrections, {})
        key = (work, values)
        if key not in kept[1]:
            kept[1][key] = work(library, *values, **named)
        return cast(_T, kept[1][key])

    return recall


@remembered
def words_of(library: Library, passage_id: str, sentence: int) -> str:
    """A sentence with its lead-in, in match form."""
    return match_form(library.evidence(passage_id, sentence).text)


@remembered
def uses_of_leaflet(library: Library, document_id: str) -> frozenset[str]:
    """The conditions and symptoms that its indications name."""
    texts = (match_form(p.text) for p in library.passages(document_id) if p.section_kind == "indications")
    return frozenset(
        m.concept.id for text in texts for m in library.lexicon.find(text, ("condition", "finding"))
    )


@remembered
def uses_of_dose(library: Library, passage_id: str, sentence: int) -> frozenset[str]:
    """Which of the leaflet's uses a dose is for: by its sentence, one just before it, or its heading."""
    evidence = library.evidence(passage_id, sentence)
    uses = uses_of_leaflet(library, evidence.document.id)
    nearest = [words_of(library, passage_id, index) for index in range(sentence, max(sentence - 4, -1), -1)]
    for text in (*nearest, match_form(evidence.passage.section)):
        if named := uses & {mention.concept.id for mention in library.lexicon.find(text, ["condition"])}:
            return frozenset(use for use in named if "kidney_disease" not in library.lexicon.lineage(use))
    return frozenset()


@remembered
def sections_of(library: Library, document_id: str) -> frozenset[str]:
    return frozenset(passage.section_kind for passage in library.passages(document_id))
