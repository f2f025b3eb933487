"""The drug table as `medcite drug` and `GET /drugs/{name}` show it. A patient sees no prescription dose."""

from collections.abc import Iterator
from typing import Literal, get_args

from pydantic import BaseModel, Field

from medcite.datafiles import say
from medcite.lexicon.dose_forms import find_routes
from medcite.library.clause_quotes import without_amounts
from medcite.library.drug_facts import DoseFact
from medcite.library.drug_table import Leaflet, is_prescription, listing_of, region_of
from medcite.library.evidence import Evidence
from medcite.library.library import Library
from medcite.service.compose.citations import Citations
from medcite.service.medication.knowledge.dose_evidence import shows_prescription_dose
from medcite.service.schema.reply import Citation
from medcite.service.views.drug_lookup import find_leaflets
from medcite.service.views.drug_rows import DrugRow, RowKind, row_of
from medcite.text.amounts import has_amount
from medcite.text.forms import match_form
from medcite.text.language import Language, detect_language

_MOST_PRODUCTS = 30
_WARNINGS = ("contraindication", "caution", "interaction")


class IngredientView(BaseModel):
    id: str
    name: str
    strengths: list[str] = Field(description="In each tablet or other unit, unless it ends in /mL.")


class ProductView(BaseModel):
    document_id: str
    name: str
    brand: str
    ingredients: list[IngredientView]
    form: str
    route: str
    prescription: bool = Field(description="Also true where nothing says which it is.")
    approval: str
    date: str
    file: str
    notes: list[str]
    rows: list[DrugRow]


class DrugView(BaseModel):
    name: str
    language: Literal["zh", "en"]
    notes: list[str] = Field(description="Such as how a misspelt name was read.")
    products: list[ProductView]
    citations: list[Citation]
    disclaimer: str


def describe_drug(library: Library, name: str, professional: bool) -> DrugView | None:
    found = find_leaflets(library, name)
    if not found.leaflets:
        return None
    language = detect_language(name)
    citations = Citations(language)
    notes = [
        say("drug.read_as", language, typed=typed, name=meant) for typed, meant in found.misspelt.items()
    ]
    if (more := len(found.leaflets) - _MOST_PRODUCTS) > 0:
        notes.append(say("drug.more", language, n=more))
    products = [
        describe_product(library, one, professional, citations) for one in found.leaflets[:_MOST_PRODUCTS]
    ]
    return DrugView(
        name=found.name,
        language=language,
        notes=notes,
        products=products,
        citations=citations.items,
        disclaimer=say("compose.disclaimer_drug", language),
    )


def describe_product(
    library: Library, leaflet: Leaflet, professional: bool, citations: Citations
) -> ProductView:
    product, document, language = leaflet.product, leaflet.document, citations.language
    prescription = is_prescription(product, region_of(library.settings, document.language))
    rows: dict[str, DrugRow] = {}
    withheld = False
    for row, evidence in _rows(library, leaflet, language):
        shown = evidence if professional else _for_patient(library, leaflet, prescription, row, evidence)
        withheld |= shown is None
        key = f"{row.kind} {row.summary} {row.population} {row.route}" if row.summary else evidence.text
        if shown and key not in rows:
            # A reason may state the dose that it corrects.
            row.correction = row.correction if professional else ""
            rows[key] = row.model_copy(update={"citations": citations.cite(shown)})
    return ProductView(
        document_id=document.id,
        name=product.name,
        brand=product.brand,
        ingredients=[
            IngredientView(
                id=part.concept,
                name=part.name,
                strengths=[
                    f"{one.value:.10g} {one.unit}{'/mL' * (part.per == 'mL')}" for one in part.strengths
                ],
            )
            for part in product.ingredients
        ],
        form=product.form,
        route=product.route,
        prescription=prescription,
        approval=product.approval,
        date=document.date,
        file=document.file,
        notes=[
            *_notes(library, leaflet, professional, language),
            *[say("drug.withheld", language)] * withheld,
        ],
        rows=list(rows.values()),
    )


def _rows(library: Library, leaflet: Leaflet, language: Language) -> list[tuple[DrugRow, Evidence]]:
    rows = [
        (row_of(fact, library.lexicon, language), library.evidence(fact.passage_id, fact.sentence))
        for fact in leaflet.facts
    ]
    read = {(evidence.passage.id, evidence.first) for row, evidence in rows if row.kind not in _WARNINGS}
    read |= leaflet.removed
    for passage in library.passages(leaflet.document.id):
        for index in range(len(passage.sentences)) if passage.section_kind == "dosage" else ():
            unread = (passage.id, index) not in read and not library.is_held(passage.id, index)
            if unread and has_amount(match_form(passage.sentence_text(index))):
                rows.append((DrugRow(kind="directions", summary=""), library.evidence(passage.id, index)))
    return sorted(rows, key=lambda pair: get_args(RowKind).index(pair[0].kind))


def _for_patient(
    library: Library, leaflet: Leaflet, prescription: bool, row: DrugRow, evidence: Evidence
) -> Evidence | None:
    if row.kind in _WARNINGS:
        return without_amounts(evidence) if shows_prescription_dose(library, evidence) else evidence
    # A monograph on a tablet sold freely may also give the doses of the injection, which isn't.
    place = (evidence.passage.id, evidence.first)
    doses = [fact for fact in leaflet.facts if isinstance(fact, DoseFact)]
    routes = {row.route, *(dose.route for dose in doses if (dose.passage_id, dose.sentence) == place)}
    if row.kind == "directions":  # its route is unknown, so it may be any of the leaflet's
        routes |= {dose.route for dose in doses} | set(find_routes(match_form(evidence.text)))
    other_route = routes - {"", leaflet.product.route}
    return None if prescription or other_route or shows_prescription_dose(library, evidence) else evidence


def _notes(library: Library, leaflet: Leaflet, professional: bool, language: Language) -> Iterator[str]:
    product, document = leaflet.product, leaflet.document
    region = region_of(library.settings, document.language)
    if product.prescription is not None:
        yield say("drug.prescription_leaflet" if product.prescription else "drug.open_leaflet", language)
    elif listing := listing_of(product, region):
        yield say("drug.open_list", language, region=region, source=listing.source)
    else:
        yield say("drug.prescription_unknown", language)
    if document.starter:
        yield say("compose.starter_note", language)
    if not any(part.strengths for part in product.ingredients):
        yield say("drug.no_strength", language)
    if library.lacks(document.id):
        yield say("drug.incomplete", language)
    if any(
        library.is_held(p.id, index)
        for p in library.passages(document.id)
        for index in range(len(p.sentences))
    ):
        yield say("drug.held", language)
    if professional:
        yield from (say("drug.corrected", language, reason=reason) for reason in leaflet.corrections)
        yield from (say("drug.correction_failed", language, problem=problem) for problem in leaflet.problems)
