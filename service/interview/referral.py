"""The tool `hospital_referral`: which department to see, cited where a source names it."""

from medcite.datafiles import say
from medcite.library.contents import Edge
from medcite.library.library import Library
from medcite.service.interview.answers import asks_department
from medcite.service.interview.departments import GENERAL, choose_department
from medcite.service.schema.observation import Claim, Observation
from medcite.service.schema.turn import Turn


def refer(turn: Turn, library: Library) -> Observation:
    progress, language, level = turn.state.interview, turn.language, turn.state.risk.level
    result = Observation("hospital_referral")
    edges = _stated_departments(turn, library)
    department = progress.department = choose_department(turn, edges[0].target if edges else None)
    result.department = turn.lexicon[department].name(language)
    if progress.closing and level != "high":
        return result

    sources = [
        library.evidence(edge.passage_id, edge.sentence) for edge in edges if edge.target == department
    ]
    source = next((evidence for evidence in sources if evidence.document.language == language), None)
    result.trace.append(f"{department}, by {'a source' if source else 'the classifier or the routing table'}")
    if source and level != "high":
        text = "interview.department_if_needed" if level == "low" else "interview.department"
        result.claims.append(Claim((source,), heading=say(text, language)))
    else:
        text = {"low": "route_if_needed", "high": "route_urgent"}.get(level, "route")
        if department == GENERAL:
            text += "_general"
        result.notes.append(say(f"interview.{text}", language, department=result.department))
    return result


def _stated_departments(turn: Turn, library: Library) -> list[Edge]:
    """What sources say for the condition that fits, or that is asked about. A specialty comes first."""
    conditions = turn.state.interview.conditions[:1]
    if not conditions and asks_department(turn) and not turn.state.interview.symptoms:
        conditions = [seen.mention.concept.id for seen in turn.reading.observed if seen.context != "denied"]
    edges = [edge for condition in conditions for edge in library.edges(condition, "seen_in")]
    return sorted(
        (edge for edge in edges if edge.target in turn.lexicon),
        key=lambda edge: (
            edge.target == GENERAL,
            library.evidence(edge.passage_id, edge.sentence).document.starter,
        ),
    )
