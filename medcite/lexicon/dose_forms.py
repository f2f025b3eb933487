"""Dose forms and routes, as names and directions state them."""

import re
from functools import cache, cached_property

from medcite.datafiles import Bilingual, Entry, load_file
from medcite.text.language import Language


class _Words(Entry):
    en: tuple[str, ...]
    zh: tuple[str, ...]

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile("|".join([f"(?<![a-z])(?:{'|'.join(self.en)})(?![a-z])", *self.zh]))


class _Term(Entry):
    id: str
    name: Bilingual
    words: _Words


class _Form(_Term):
    route: str


class _Route(_Term):
    systemic: bool


class _Vocabulary(Entry):
    forms: tuple[_Form, ...]
    routes: tuple[_Route, ...]
    modified_release: _Words


@cache
def _vocabulary() -> _Vocabulary:
    return load_file("drugs/forms.yaml", _Vocabulary)


def read_form(matchable: str) -> tuple[str, str]:
    """The form and route that a product's name states. Either is empty where it doesn't."""
    form = next((form for form in _vocabulary().forms if form.words.pattern.search(matchable)), None)
    stated = next(iter(find_routes(matchable)), "")
    if form is None:
        return "", stated
    return form.id, (stated or form.route) if form.route in ("", "oral") else form.route


def find_routes(matchable: str) -> list[str]:
    """The routes that a text names, in its order."""
    found = [
        (match.start(), route.id)
        for route in _vocabulary().routes
        if (match := route.words.pattern.search(matchable))
    ]
    return [route for _, route in sorted(found)]


def is_systemic(route: str) -> bool:
    """An unknown route counts as systemic."""
    return all(known.systemic for known in _vocabulary().routes if known.id == route)


def is_modified_release(matchable: str) -> bool:
    return _vocabulary().modified_release.pattern.search(matchable) is not None


def without_forms(matchable: str) -> str:
    """With spaces in place of the words for forms and routes."""
    vocabulary = _vocabulary()
    for words in (
        vocabulary.modified_release,
        *(term.words for term in vocabulary.forms + vocabulary.routes),
    ):
        matchable = words.pattern.sub(lambda found: " " * len(found[0]), matchable)
    return matchable


def known_terms(kind: str) -> list[str]:
    """The ids of every "form", or of every "route"."""
    terms = _vocabulary().forms if kind == "form" else _vocabulary().routes
    return list(dict.fromkeys(term.id for term in terms))


def form_name(form: str, language: Language) -> str:
    return {known.id: known.name[language] for known in _vocabulary().forms}.get(form, form)


def route_name(route: str, language: Language) -> str:
    return {known.id: known.name[language] for known in _vocabulary().routes}.get(route, route)
