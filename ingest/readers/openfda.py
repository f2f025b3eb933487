"""Reads labels in openFDA's JSON: an API response, a file of the bulk download, or one record."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from medcite.errors import UnreadableError
from medcite.ingest.readers import us_labels
from medcite.ingest.readers.json_records import Record, listed
from medcite.ingest.readers.openfda_sections import record_sections, strings
from medcite.ingest.structure.dates import iso_date
from medcite.library.documents import Document, Label

_FRONT_FIELDS = (
    "package_label_principal_display_panel",
    "active_ingredient",
    "purpose",
    "indications_and_usage",
)
_STRENGTH = r"\d[\d,]*(?:\.\d+)? ?(?:mg|mcg|g|%)(?!\w)"


def is_label(record: Record) -> bool:
    return "openfda" in record or "spl_product_data_elements" in record


def read_openfda(records: Iterable[tuple[str, Record]]) -> Iterator[Document]:
    parts: Counter[str] = Counter()
    nameless: list[str] = []
    for place, record in records:
        document = label_document(record)
        if not document.title:
            nameless.append(place)
            continue
        parts[document.part] += 1
        if parts[document.part] > 1:
            document.part += f"#{parts[document.part]}"
        yield document
    if nameless:
        raise UnreadableError(f"no product is named in {listed(nameless)}")


def product_data(record: Record, key: str) -> list[str]:
    """A field of the record's `openfda` part, which openFDA leaves empty for many labels."""
    data = record.get("openfda")
    return strings(data.get(key)) if isinstance(data, dict) else []


def label_document(record: Record) -> Document:
    def first(key: str) -> str:
        return next(iter(product_data(record, key)), "")

    def own(key: str) -> str:
        return " ".join(strings(record.get(key)))

    label = Label(
        generic_name=first("generic_name"),
        brand=first("brand_name"),
        ingredients=_ingredients(product_data(record, "substance_name"), own("active_ingredient")),
        route="; ".join(product_data(record, "route")).lower(),
        prescription=us_labels.needs_prescription(first("product_type")),
        approval=first("application_number"),
    )
    title = us_labels.label_title(label.brand, label.generic_name) or _listed_name(
        own("spl_product_data_elements")
    )
    names = frozenset(re.findall(r"[\w-]{3,}", f"{title} {label.generic_name}".lower())) - {"and"}
    set_id = own("set_id") or first("spl_set_id")
    # openFDA drops the marketing category, so only the label's own words tell a homeopathic product.
    front = " ".join(map(own, _FRONT_FIELDS))
    homeopathic = "homeopathic" if re.search(r"(?i)homeopathic|\bHPUS\b", front) else ""
    has_panel = own("keep_out_of_reach_of_children") or own("dosage_and_administration").startswith(
        "Directions"
    )
    sections = record_sections(record, names, otc=label.prescription is False or bool(has_panel))
    return Document(
        title,
        "leaflet",
        "en",
        sections or [us_labels.product_section(title, label.route)],
        part=set_id or title,
        label=label,
        publisher=first("manufacturer_name"),
        date=iso_date(own("effective_time")),
        url=us_labels.label_url(set_id),
        category=us_labels.label_category(f"{first('product_type')} {label.approval} {homeopathic}"),
    )


def _ingredients(substances: list[str], active: str) -> list[tuple[str, str]]:
    """A strength is taken only where the panel gives it for each unit, right after the name."""
    per_unit = re.search(r"(?i)in each[a-z ,-]*(?:tablet|caplet|capsule|softgel|gelcap|lozenge)", active)
    ingredients = []
    for substance in substances:
        name = re.escape(substance.split()[0])
        found = re.search(rf"(?i)\b{name}(?:,? [a-z]+){{0,3}},? ({_STRENGTH})", active) if per_unit else None
        ingredients.append((substance.lower(), found[1] if found else ""))
    return ingredients


def _listed_name(elements: str) -> str:
    """The product data start with the brand and generic names; ingredients follow in capitals."""
    words: list[str] = []
    for word in elements.split()[:6]:
        if word.lower() in map(str.lower, words) or (word.isupper() and words and not words[-1].isupper()):
            break
        words.append(word)
    return us_labels.label_title(" ".join(words), "")
