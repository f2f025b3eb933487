"""The end of an interview: what the symptoms are consistent with and why, and what to do at home."""

from collections.abc import Callable, Iterable

from medcite.datafiles import say
from medcite.library.evidence import Evidence
from medcite.library.library import Library
from medcite.service.interview import explaining
from medcite.service.interview.fitting import Candidate
from medcite.service.interview.picture import Picture
from medcite.service.interview.script import load_script
from medcite.service.schema.observation import Claim, Observation
from medcite.service.schema.turn import Turn

_YOUNGEST_FOR_REMEDIES = 12


def conclude(
    turn: Turn,
    picture: Picture,
    candidates: list[Candidate],
    library: Library,
    suitable: Callable[[str], bool],
    result: Observation,
) -> None:
    language = turn.language
    fitting = [
        candidate
        for candidate in candidates
        if candidate.fits and explaining.reasons(candidate, library, language)
    ]
    if not fitting:
        named = only_named(turn, picture, candidates)
        if named and _add_self_care(turn, named, library, result):
            result.opening.append(say("interview.your_word", language, condition=_names(turn, [named])))
            _add_remedies(turn, picture, named, library, suitable, result)
            return
        _without_a_fit(turn, picture, candidates, library, result)
        return

    best = fitting[0]
    turn.state.interview.conditions = [best.condition]
    result.opening.append(say("interview.no_diagnosis", language))
    is_its_own_name = best.explained == (best.condition,)
    _explain(turn, best, "interview.matches" if is_its_own_name else "interview.consistent", library, result)
    _add_alternative(turn, fitting, library, result)
    if any(claim.evidence[0].document.language != language for claim in result.claims):
        result.notes.append(say("interview.other_language", language))
    _quote(
        result, explaining.self_care(best.condition, library, language), say("interview.self_care", language)
    )
    _add_remedies(turn, picture, best.condition, library, suitable, result)


def only_named(turn: Turn, picture: Picture, candidates: list[Candidate]) -> str | None:
    """The illness that the patient says they have, if they tell of nothing else."""
    profiles = load_script(turn.settings.corpora).profiles
    for candidate in candidates:
        profile = profiles.get(candidate.condition)
        if profile and profile.said_as and picture.symptoms == [profile.said_as]:
            return profile.id
    return None


def explain_reading(turn: Turn, library: Library, result: Observation) -> None:
    """A reading that isn't high is set beside the threshold, with no verdict of ours."""
    for profile in load_script(turn.settings.corpora).profiles.values():
        if profile.measured:
            definition = explaining.first_sentence(profile.id, library, turn.language, "overview")
            _quote(result, definition, say("interview.compare_reading", turn.language))


def _without_a_fit(
    turn: Turn, picture: Picture, candidates: list[Candidate], library: Library, result: Observation
) -> None:
    """There may still be advice for the illness that the patient named, or for the one symptom itself."""
    language = turn.language
    for candidate in candidates:
        is_their_word = picture.has(candidate.condition) and candidate.condition not in picture.complaints
        is_typical = any(candidate.weights[finding] == 1 for finding in candidate.matched)
        if is_their_word and is_typical and _add_self_care(turn, candidate.condition, library, result):
            result.opening.append(
                say("interview.your_word", language, condition=_names(turn, [candidate.condition]))
            )
            return
    result.opening.append(say("interview.nothing_fits", language, symptoms=_names(turn, picture.symptoms)))
    result.missing += [turn.lexicon[symptom].name(language) for symptom in picture.symptoms[:1]]
    if len(picture.symptoms) == 1 and (picture.age is None or picture.age >= _YOUNGEST_FOR_REMEDIES):
        _add_self_care(turn, picture.symptoms[0], library, result)


def _add_self_care(turn: Turn, subject: str, library: Library, result: Observation) -> bool:
    advice = explaining.self_care(subject, library, turn.language)
    _quote(result, advice, say("interview.self_care_for", turn.language, subject=_names(turn, [subject])))
    return bool(advice)


def _explain(turn: Turn, candidate: Candidate, text: str, library: Library, result: Observation) -> None:
    condition, symptoms = _names(turn, [candidate.condition]), _names(turn, candidate.explained)
    heading = say(text, turn.language, condition=condition, symptoms=symptoms)
    _quote(result, explaining.reasons(candidate, library, turn.language), heading)


def _add_alternative(turn: Turn, fitting: list[Candidate], library: Library, result: Observation) -> None:
    best, named = fitting[0].condition, turn.state.interview.conditions
    if len(fitting) > 1:
        named.append(fitting[1].condition)
        _explain(turn, fitting[1], "interview.also_consistent", library, result)
        return
    profile = load_script(turn.settings.corpora).profiles.get(best)
    if profile and profile.measured:
        confirming = explaining.first_sentence(best, library, turn.language, "diagnosis")
        _quote(result, confirming, say("interview.one_reading", turn.language))
    look_alike = profile.look_alike if profile else None
    if look_alike and (evidence := explaining.contrast(best, look_alike, library, turn.language)):
        heading = say("interview.look_alike", turn.language, condition=_names(turn, [look_alike]))
        _quote(result, [evidence], heading)


def _add_remedies(
    turn: Turn,
    picture: Picture,
    condition: str,
    library: Library,
    suitable: Callable[[str], bool],
    result: Observation,
) -> None:
    patient = picture.patient
    is_child = picture.age is not None and picture.age < _YOUNGEST_FOR_REMEDIES
    needs_advice = is_child or patient.pregnant or patient.breastfeeding
    section = None if needs_advice else explaining.remedies(condition, library, turn.language, suitable)
    if section is None:
        result.notes.append(say("interview.no_remedy", turn.language))
        result.trace.append("remedies left out: they may not suit this patient")
        return
    result.remedies = explaining.suggested(condition, section, library)
    _quote(result, section, say("interview.remedies", turn.language))
    if result.remedies:
        result.notes.append(say("interview.check_remedy", turn.language))


def _quote(result: Observation, sentences: list[Evidence], heading: str) -> None:
    result.claims += [Claim((evidence,), heading=heading) for evidence in sentences]


def _names(turn: Turn, concepts: Iterable[str]) -> str:
    separator = "、" if turn.language == "zh" else ", "
    return separator.join(turn.lexicon[concept].name(turn.language) for concept in concepts)
