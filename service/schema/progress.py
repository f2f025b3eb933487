"""Where an interview stands."""

from pydantic import BaseModel


class Progress(BaseModel):
    symptoms: list[str] = []  # the findings that this interview is about, the first told first
    pending: str | None = None  # the question that awaits an answer
    offered: list[str] = []  # the findings that a question made from the graph listed
    shown: list[int] = []  # which of its options were shown
    asked: list[str] = []
    about_child: bool = False
    wants_pressure: bool = False  # the pending question asks for a blood pressure
    interrupted: str | None = None  # a question that gave way to one of the patient's own
    stopped: bool = False  # they want no more questions
    unclear_yes: str | None = None  # a question answered "yes", without saying to which option
    again: str | None = None  # a question to put once more, since the answer was to something else
    unanswered: str | None = None  # a question that must not be dropped in silence
    echoes_option: bool = False  # this message has only words of an option, and of no danger sign
    closing: bool = False  # this message only takes leave
    gave_reading: bool = False  # this message gives a blood pressure
    ruled_out: list[str] = []  # conditions that some message pointed away from
    conditions: list[str] = []  # what the symptoms were last found consistent with, the best first
    department: str | None = None
