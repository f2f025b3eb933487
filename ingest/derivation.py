"""Derives from a document all that the library stores of it."""

from collections.abc import Callable
from dataclasses import asdict, replace

from medcite.ingest.drugs.doses import extract_doses
from medcite.ingest.drugs.product import read_product
from medcite.ingest.drugs.warnings import extract_warnings
from medcite.ingest.quality.inspection import inspect
from medcite.ingest.structure.graph import extract_edges
from medcite.ingest.structure.passages import split_passages
from medcite.lexicon import Lexicon
from medcite.library.contents import Contents
from medcite.library.documents import Document, Version
from medcite.library.drug_facts import DrugFact
from medcite.library.hashing import content_id
from medcite.text.forms import match_form


def cut(document: Document, key: str, file: str, starter: bool) -> Contents:
    """The version and its passages, which is enough to tell whether the document has changed."""
    passages = split_passages(document)
    text = [(p.section_kind, p.section, p.text, [repr(s) for s in p.sentences], p.ocr) for p in passages]
    stated = {
        name: getattr(document, name)
        for name in ("title", "kind", "language", "publisher", "date", "url", "category")
    }
    version_id = content_id(key, stated, asdict(document.label), text)
    return Contents(
        Version(version_id, key, file=file, starter=starter, **stated),
        [replace(p, id=content_id(version_id, p.position), document_id=version_id) for p in passages],
    )


def derive(
    document: Document, contents: Contents, lexicon: Lexicon, others: Callable[[str], list[DrugFact]]
) -> None:
    """Adds subjects, drug facts, graph edges and flags. `others` gives other leaflets' doses of a drug."""
    passages = contents.passages
    if document.kind == "leaflet":
        product, contents.concepts = read_product(document, passages, lexicon)
        contents.product = product
        contents.facts = [
            *extract_doses(product, passages, lexicon),
            *extract_warnings(product, passages, lexicon),
        ]
        subjects = [ingredient.concept for ingredient in product.ingredients]
    else:
        subjects = [mention.concept.id for mention in lexicon.find(match_form(document.title))]
    contents.version = replace(contents.version, subjects=tuple(dict.fromkeys(subjects)))
    contents.edges = extract_edges(contents.version, passages, lexicon)
    contents.flags = inspect(document, contents, lexicon, others)
