"""Says what was understood, what the library lacks, and what it has nearby."""

from medcite.datafiles import say
from medcite.library.evidence import Evidence
from medcite.library.leaflets import route_of
from medcite.library.library import Library
from medcite.service.answer.candidates import line_of
from medcite.service.answer.questions import Question


def what_is_missing(question: Question, library: Library, is_a_part: bool) -> tuple[str, list[str]]:
    """The text of the refusal, and the subjects on which the library has nothing."""
    language, drugs, joiner = question.language, question.drugs, say("answer.joiner", question.language)
    subjects = list({one.name: one for one in drugs or question.subjects}.values())[:3]
    absent = [one for one in subjects if not one.documents]
    if absent and (drugs or absent == subjects):
        names, concept = [one.name for one in absent], absent[0].concept
        holding = (
            [one for one in library.about(concept.id) if one.kind == "leaflet"] if concept and drugs else []
        )
        compounds = joiner.join(sorted({one.title for one in holding if one.category == "human"})[:2])
        key = "only_compound" if compounds else "no_leaflet" if concept else "unknown_name"
        return say(
            f"answer.{key if drugs else 'no_guideline'}",
            language,
            name=joiner.join(names),
            compound=compounds,
        ), names
    name, routes = (
        joiner.join(one.name for one in subjects),
        {one for form in question.forms for one in form.routes},
    )
    if len(drugs) == 1 and routes and not any(route_of(one, library) in routes for one in drugs[0].documents):
        form = question.forms[0].name[language]
        return say("answer.other_form", language, name=name, form=form), [f"{name} ({form})"]
    is_whole = question.aspects and (is_a_part or question.aspects[0].role == "narrow" or not question.terms)
    key = "silent_on_pair" if len(drugs) > 1 else "silent_on_aspect" if is_whole else "silent"
    aspect = question.aspects[0].name[language] if question.aspects else ""
    return say(f"answer.{key if name else 'nothing'}", language, name=name, aspect=aspect), []


def what_is_nearby(question: Question, library: Library) -> str:
    """The sections of the subject's own document, about which they could ask."""
    for document in (one for subject in question.drugs or question.subjects for one in subject.documents):
        passages = [
            one
            for one in library.passages(document.id)
            if one.section_kind not in ("other", "references", "name")
        ]
        sections = [
            name
            for name in dict.fromkeys(one.section.partition(" > ")[0] for one in passages)
            if 0 < len(name) < 40
        ]
        if sections:
            listed = say("answer.joiner", question.language).join(sections[:6])
            return say("answer.nearby", question.language, title=document.title, sections=listed)
    return ""


def what_stays_open(question: Question, quotes: list[Evidence]) -> list[str]:
    """Quotes that lack what was asked about a medicine mustn't be read as reassurance."""
    shown = [line_of(f"{one.passage.section} {one.text}", one.document.language) for one in quotes]
    terms = [term for term in question.terms if term.known]
    narrow = [aspect for aspect in question.aspects if aspect.role == "narrow"]
    lacks_terms = terms and not any(term.found_in(line.stems) for term in terms for line in shown)
    lacks_cue = narrow and not any(line.has(aspect) for aspect in narrow for line in shown)
    return [say("answer.nearest", question.language)] if question.drugs and (lacks_terms or lacks_cue) else []
