"""The drug table as a spreadsheet, and as text for a terminal."""

import csv
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from pathlib import Path

from medcite.datafiles import say
from medcite.errors import MedciteError
from medcite.lexicon.dose_forms import form_name, route_name
from medcite.library.drug_table import Leaflet
from medcite.library.library import Library
from medcite.service.compose.citations import Citations, source_list
from medcite.service.views.drug import DrugView, ProductView, describe_product
from medcite.service.views.drug_rows import DrugRow
from medcite.spreadsheets import write_workbook
from medcite.text.language import Language

COLUMNS = (
    "product", "brand", "ingredients", "form", "product_route", "prescription", "approval", "date",
    "file", "notes", "kind", "summary", "population", "route", "amount", "low", "unit", "period", "per_kg",
    "concept", "correction", "quote", "section", "page", "passage_id",
)  # fmt: skip
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


def export_table(library: Library, leaflets: Iterable[Leaflet], professional: bool, path: Path) -> None:
    """The file appears only once it is whole."""
    writers: dict[str, Callable[[Iterable[list[str]], Path], None]] = {
        ".csv": _write_csv,
        ".xlsx": _write_xlsx,
    }
    if (write := writers.get(path.suffix.lower())) is None:
        raise MedciteError(f"{path}: the name must end in .csv or .xlsx")
    if not path.parent.is_dir():
        raise MedciteError(f"{path}: there is no folder {path.parent}")
    unfinished = path.with_name(f".{path.name}.part")
    try:
        write(_lines(library, leaflets, professional), unfinished)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def as_text(view: DrugView) -> str:
    quotes = {citation.n: citation.quote for citation in view.citations}
    blocks = ["\n".join(view.notes)]
    for product in view.products:
        facts = [
            _ingredients(product),
            form_name(product.form, view.language),
            route_name(product.route, view.language),
        ]
        lines = [
            f"== {product.name}",
            " | ".join(filter(None, [*facts, product.approval, product.date, product.file])),
            *product.notes,
        ]
        for kind, rows in groupby(product.rows, lambda row: row.kind):
            lines.append(say(f"drug.{kind}", view.language))
            for numbers, cited in groupby(rows, lambda row: row.citations):
                summary = "; ".join(filter(None, (_summary(row, product, view.language) for row in cited)))
                quote = " ".join(" ".join(f"“{quotes[n]}” [{n}]" for n in numbers).split())
                lines.append(f"  - {summary}\n      {quote}" if summary else f"  - {quote}")
        blocks.append("\n".join(lines))
    return "\n\n".join(filter(None, [*blocks, view.disclaimer, source_list(view.citations, view.language)]))


def _summary(row: DrugRow, product: ProductView, language: Language) -> str:
    route = route_name(row.route, language) if row.route != product.route else ""
    corrected = say("drug.corrected", language, reason=row.correction) if row.correction else ""
    return " | ".join(filter(None, [row.summary, row.population, route, corrected]))


def _ingredients(product: ProductView) -> str:
    return " + ".join(f"{part.name} {', '.join(part.strengths)}".strip() for part in product.ingredients)


def _lines(library: Library, leaflets: Iterable[Leaflet], professional: bool) -> Iterator[list[str]]:
    yield list(COLUMNS)
    for leaflet in leaflets:
        citations = Citations(leaflet.document.language)
        product = describe_product(library, leaflet, professional, citations)
        head = product.model_dump(exclude={"rows"}) | {
            "product": product.name,
            "product_route": product.route,
            "route": "",
            "ingredients": _ingredients(product),
            "notes": " ".join(product.notes),
        }
        if not product.rows:
            yield _cells(head)
        for row in product.rows:
            cited = [citations.items[n - 1] for n in row.citations]
            source = cited[-1].model_dump(include={"section", "page", "passage_id"})
            yield _cells(head | row.model_dump() | source | {"quote": " ".join(item.quote for item in cited)})


def _cells(values: dict[str, object]) -> list[str]:
    return [_cell(values.get(column)) for column in COLUMNS]


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:.10g}" if isinstance(value, float) else "" if value is None else str(value)


def _write_csv(lines: Iterable[list[str]], path: Path) -> None:
    with path.open("w", encoding="utf-8-sig", newline="") as file:  # Excel knows UTF-8 by that mark
        for line in lines:
            csv.writer(file).writerow(
                f"'{cell}" if cell.lstrip().startswith(_FORMULA_SIGNS) else cell for cell in line
            )


def _write_xlsx(lines: Iterable[list[str]], path: Path) -> None:
    write_workbook(path, {"drugs": lines})
