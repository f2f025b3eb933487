"""Runs every check of a source's quality."""

from collections.abc import Callable

from medcite.ingest.quality.completeness import incomplete
from medcite.ingest.quality.doses import unit_slips
from medcite.ingest.quality.garbling import garbled
from medcite.ingest.quality.identity import other_drug
from medcite.ingest.quality.reading import unsure
from medcite.ingest.quality.routes import misfit_routes
from medcite.ingest.quality.splicing import spliced
from medcite.lexicon import Lexicon
from medcite.library.contents import Contents, Flag
from medcite.library.documents import Document
from medcite.library.drug_facts import DrugFact

_CATEGORIES = {"animal": "a label for animals", "homeopathic": "a homeopathic product's label"}


def inspect(
    document: Document, contents: Contents, lexicon: Lexicon, others: Callable[[str], list[DrugFact]]
) -> list[Flag]:
    """`others` gives an ingredient's dose facts from other documents."""
    passages = contents.passages
    flags = list(garbled(passages))
    if any(flag.holds == "document" for flag in flags):
        return flags  # nothing else can be judged
    if kind := _CATEGORIES.get(document.category):
        return [*flags, Flag(document.category, f"it is {kind}, and is left out of answers", "nothing")]
    flags += unsure(passages, document.doubts)
    flags += incomplete(document, passages)
    flags += spliced(passages) if document.parted_columns else []
    if contents.product and (mislabelled := list(other_drug(contents, lexicon))):
        return flags + mislabelled  # its doses are another drug's, and can't be compared
    flags += unit_slips(contents, lexicon, others)
    flags += misfit_routes(contents, document.label)
    # A sentence with two doses is one thing to review.
    return list({(flag.kind, flag.passage_id, flag.sentence): flag for flag in flags}.values())
