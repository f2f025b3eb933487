"""Fixed text around an interview: the signs under a question, an unanswered question, and goodbye."""

from medcite.datafiles import say
from medcite.service.interview.picture import Picture
from medcite.service.interview.script import Question, load_script
from medcite.service.schema.observation import Advice
from medcite.service.schema.turn import Turn

_ADULT = 18


def brief_signs(turn: Turn, question: Question, advice: Advice) -> str:
    """One line, so that the question stays in view. The conclusion gives the signs in full."""
    age, progress = Picture(turn).age, turn.state.interview
    # Pregnancy and childhood have signs of their own, which no question lists.
    has_own_signs = turn.record.pregnant or progress.about_child or (age is not None and age < _ADULT)
    if question.kind != "danger" or len(progress.shown) < 2 or has_own_signs:
        return advice.come_sooner.splitlines()[0]
    number = advice.number or say("interview.emergency_number", turn.language)
    return say("interview.listed_signs", turn.language, number=number)


def unanswered_note(turn: Turn, advice: Advice) -> list[str]:
    """Silence about suicide is not a no, so the turn that ends the interview says where to find help."""
    progress, picture = turn.state.interview, Picture(turn)
    question = load_script(turn.settings.corpora).questions.get(progress.unanswered or "")
    if progress.pending or not question or not question.if_unanswered:
        return []
    if not any(picture.is_open(option.findings) for option in question.options):
        return []
    return [question.if_unanswered[turn.language] + "\n" + advice.crisis_line]


def goodbye(turn: Turn) -> str:
    return say(
        "interview.goodbye_urgent" if turn.state.risk.level == "high" else "interview.goodbye", turn.language
    )
