"""What the library covers, and a few questions that it answers, for a first-time visitor."""

from collections import Counter
from collections.abc import Callable

from pydantic import BaseModel, Field

from medcite.datafiles import say
from medcite.library.library import Library
from medcite.text.language import Language

_TRIED = 4  # subjects for each question
_NAMED = 3  # subjects of each kind


class Coverage(BaseModel):
    documents: int
    only_starter_notes: bool
    subjects: list[str] = Field(description="Some of those with the most documents.")
    questions: list[str] = Field(description="Each was tried as a patient, and answered.")


def describe_coverage(library: Library, language: Language, is_answered: Callable[[str], bool]) -> Coverage:
    documents, lexicon = list(library.documents.values()), library.lexicon
    readable = [document for document in documents if document.language == language] or documents
    counts = Counter(subject for document in readable for subject in document.subjects if subject in lexicon)
    drugs, conditions = (
        [
            lexicon[subject].name(language)
            for subject, _ in counts.most_common()
            if lexicon[subject].kind == kind
        ]
        for kind in ("ingredient", "condition")
    )
    questions = []
    for text, names in (("drug_1", drugs), ("condition", conditions), ("drug_2", drugs[1:] or drugs)):
        tried = (say(f"welcome.{text}", language, name=name) for name in names[:_TRIED])
        questions.append(next(filter(is_answered, tried), None))
    return Coverage(
        documents=len(documents),
        only_starter_notes=bool(documents) and all(document.starter for document in documents),
        subjects=drugs[:_NAMED] + conditions[:_NAMED],
        questions=list(filter(None, questions)),
    )
