"""The product tables that DailyMed prints after a label: data about the product, and no evidence."""

import re
from dataclasses import replace

from medcite.ingest.structure.blocks import Piece
from medcite.library.documents import Category, Label

_PRODUCT_TYPE = re.compile(r"Product Type\b.{0,60}?((?:[A-Z]+ ){1,4}DRUG)", re.S)
_ROUTE = re.compile(r"Route of Administration\W+([A-Z]{4,}(?:,? [A-Z]{4,})*)")


def split_off_product_data(pieces: list[Piece]) -> tuple[list[Piece], Label, Category]:
    start = next((i for i, piece in enumerate(pieces) if "Item Code (Source)" in piece.text), None)
    if start is None:
        return pieces, Label(), "human"
    text = "\n".join(piece.text for piece in pieces[start:])
    product_type = found[1] if (found := _PRODUCT_TYPE.search(text)) else ""
    routes = set(_ROUTE.findall(text))
    label = Label(
        route=routes.pop().lower() if len(routes) == 1 else "",
        prescription="PRESCRIPTION" in product_type if product_type else None,
    )
    category: Category = "animal" if "ANIMAL" in product_type else "human"
    if "unapproved homeopathic" in text.lower():
        category = "homeopathic"
    closing = [replace(piece, role="aside") for piece in pieces[start:] if piece.role != "row"]
    return pieces[:start] + closing, label, category
