"""`medcite drug`: shows or exports the drug table."""

from pathlib import Path
from typing import Annotated

import typer

from medcite.cli.common import AudienceOption, JsonOption, Reader, open_library, show, warn
from medcite.errors import MedciteError


def command(
    name: Annotated[
        str | None, typer.Argument(help="An ingredient, brand or product. Leave out to export all.")
    ] = None,
    out: Annotated[Path | None, typer.Option(help="Export to this .csv or .xlsx file.")] = None,
    audience: AudienceOption = Reader.professional,
    as_json: JsonOption = False,
) -> None:
    """Show a drug's doses, contraindications and interactions, each with its sentence.

    A name with a form (阿昔洛韦乳膏) finds only that route. Masses are held in mg, and a count of tablets
    stays a count. No number is taken from a rate, a diluent, a step of a titration, a dose by body surface, a
    table that has lost its columns, or a maximum whose scope is unclear. Such a sentence is listed as
    `directions`, and is only quoted. A maximum with no period takes that of the dose before it, or else holds
    for one dose.

    In an XLSX export every cell is text. In CSV, a cell that could be taken for a formula starts with an
    apostrophe.
    """
    from medcite.library.drug_table import all_leaflets, unused_corrections
    from medcite.service.views.drug import describe_drug
    from medcite.service.views.drug_export import as_text, export_table
    from medcite.service.views.drug_lookup import find_leaflets

    if name is None and out is None:
        raise MedciteError("name a drug, or give --out to export the whole table")
    professional = audience is Reader.professional
    with open_library() as library:
        for correction in unused_corrections(library):
            warn(f"The correction for {correction.product!r} matches no leaflet in the library.")
        found = None if name is None else find_leaflets(library, name)
        if found and not found.leaflets:
            raise MedciteError(f"the library has no leaflet for {name!r}")
        if out is not None:
            export_table(library, found.leaflets if found else all_leaflets(library), professional, out)
            show(f"Wrote {out}")
        elif view := describe_drug(library, name or "", professional):
            show(view.model_dump_json(indent=2) if as_json else as_text(view))
