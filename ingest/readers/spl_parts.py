"""The medicines of an SPL label. A day and night kit, or a label of several products, has more than one."""

import re
from dataclasses import dataclass, replace

from lxml import etree

from medcite.ingest.readers import us_labels
from medcite.ingest.readers.spl_text import find, first, strings
from medcite.library.documents import Block, Label, Section

_ACTIVE = "v:ingredient[starts-with(@classCode, 'ACTI')] | v:activeIngredient"
_PRODUCTS = "//v:manufacturedProduct/*[v:name][v:formCode]"
_UNITS = {"ug": "mcg", "[iU]": "IU", "[USP'U]": "USP units", "meq": "mEq", "[CFU]": "CFU", "[BAU]": "BAU"}
_AID = re.compile(r"(?i)swab|\bpad\b|wipe|diluent|\bwater\b|sodium chloride|isopropyl|benzalkonium|inert")
_MOST_COPIES = 3  # of one text; a label of allergen extracts lists dozens of products
_COMMON_WORDS = {"and", "with", "for", "the", "time", "use", "film", "coated", "oral", "release"}


@dataclass(frozen=True, slots=True)
class Part:
    title: str
    label: Label
    name: str = ""  # its own, with its form
    kit: str = ""  # the name of the kit that holds it
    key: str = ""  # tells it from the label's other parts


def label_parts(root: etree._Element, label_type: str) -> list[Part]:
    """One for each set of ingredients in each form. Strengths of one medicine stay together."""
    base = Label(
        prescription=us_labels.needs_prescription(label_type),
        approval=first(root, "//v:approval/v:id/@extension"),
    )
    groups: dict[tuple[object, ...], list[Part]] = {}
    for product in find(root, _PRODUCTS):
        inner = [part for part in find(product, ".//v:partProduct") if find(part, _ACTIVE)]
        parts = [_part(medicine, product, base) for medicine in inner or [product]]
        medicines = [part for part in parts if not _is_aid(part)]
        for part in medicines or parts[:1]:
            groups.setdefault((_substances(part), part.label.form), []).append(part)
    return [_merged(parts) for parts in groups.values()] or [Part("", base)]


def _part(medicine: etree._Element, product: etree._Element, base: Label) -> Part:
    kit = " ".join(strings(product, "v:name//text()")) if medicine is not product else ""
    brand = " ".join(strings(medicine, "v:name//text()")) or kit
    generic = first(medicine, "v:asEntityWithGeneric//v:name/text()") or first(
        product, ".//v:genericMedicine/v:name/text()"
    )
    path = "../v:consumedIn//v:routeCode/@displayName"
    routes = (
        strings(medicine, path)
        or strings(product, path)
        or strings(product, "(//v:routeCode)[1]/@displayName")
    )
    label = replace(
        base,
        generic_name=generic,
        brand=brand,
        ingredients=[active for active in map(_ingredient, find(medicine, _ACTIVE)) if active[0]],
        form=first(medicine, "v:formCode/@displayName").lower(),
        route="; ".join(routes).lower(),
    )
    return Part(us_labels.label_title(brand, generic), label, f"{brand} {label.form}", kit)


def _ingredient(active: etree._Element) -> tuple[str, str]:
    amount, per = (_quantity(active, part) for part in ("numerator", "denominator"))
    return first(active, "*/v:name/text()").lower(), f"{amount}/{per}" if amount and per else amount


def _quantity(active: etree._Element, part: str) -> str:
    """Empty for "in 1", which means in each tablet or other unit."""
    value, unit = (first(active, f"v:quantity/v:{part}/@{key}") for key in ("value", "unit"))
    value = f"0{value}" if value.startswith(".") else value
    return "" if unit in ("", "1") or not value else f"{value} {_UNITS.get(unit, unit)}"


def _is_aid(part: Part) -> bool:
    """A swab, a diluent or an inert tablet. A bowel preparation holds salt too, but not only that."""
    return bool(_AID.search(part.label.form)) or all(map(_AID.search, _substances(part)))


def _substances(part: Part) -> frozenset[str]:
    return frozenset(name for name, _ in part.label.ingredients)


def _merged(parts: list[Part]) -> Part:
    labels = [part.label for part in parts]
    forms, routes = (
        "; ".join(dict.fromkeys(one for label in labels for one in getattr(label, name).split("; ") if one))
        for name in ("form", "route")
    )
    ingredients = list(dict.fromkeys(active for label in labels for active in label.ingredients))
    return replace(parts[0], label=replace(labels[0], ingredients=ingredients, form=forms, route=routes))


def share_sections(parts: list[Part], groups: list[list[Section]]) -> list[tuple[Part, list[Section]]]:
    """Each part with the sections that are about it. `groups` are the main sections with those under them."""
    sections = [section for group in groups for section in group]
    if len(parts) == 1:
        return [(parts[0], sections)]
    owners = _by_panel(parts, groups) or [_named_by(parts, " ".join(section.path)) for section in sections]
    told_apart = any(
        owner for owner, section in zip(owners, sections, strict=True) if section.kind == "dosage"
    )
    if not told_apart and len(set(map(_substances, parts))) == 1:
        return [(_merged(parts), sections)]  # one medicine in several forms, with one text
    if not told_apart and (all(part.kit for part in parts) or len(parts) > _MOST_COPIES):
        return [(_as_one(parts), [*sections, _listing(parts)])]
    shared = []
    for index, part in enumerate(parts):
        own = [
            section for section, owner in zip(sections, owners, strict=True) if not owner or index in owner
        ]
        shared.append((_set_apart(part, parts), own))
    return shared


def _by_panel(parts: list[Part], groups: list[list[Section]]) -> list[set[int]]:
    """An over-the-counter kit prints all of Drug Facts once for each part, starting with its ingredients."""
    panels: list[list[Section]] = [[]]
    for group in filter(None, groups):
        is_start = group[0].kind == "ingredients" and "inactive" not in " ".join(group[0].path).lower()
        if is_start and any(section.kind == "dosage" for section in panels[-1]):
            panels.append([])
        panels[-1] += group
    if len(panels) < 2:
        return []
    owners = [_likest(parts, panel) for panel in panels]
    # The carton's text, at the end, is of the whole kit.
    return [
        set() if s.kind == "packaging" else owner for owner, p in zip(owners, panels, strict=True) for s in p
    ]


def _likest(parts: list[Part], panel: list[Section]) -> set[int]:
    active = next((section for section in panel if section.kind == "ingredients"), panel[0])
    text = " ".join([*active.path, *(f"{block.lead_in} {block.text}" for block in active.blocks)]).lower()
    named = _named_by(parts, text)
    scores = [
        (sum(1 if name.split()[0] in text else -1 for name in _substances(part)), index in named)
        for index, part in enumerate(parts)
    ]
    return {index for index, score in enumerate(scores) if score == max(scores)}


def _named_by(parts: list[Part], heading: str) -> set[int]:
    """The parts that a heading names by a word that only one of them has."""
    own = [_words(part.name) | {name.split()[0] for name in _substances(part)} for part in parts]
    said = _words(heading)
    others = (set().union(*own[:index], *own[index + 1 :]) for index in range(len(parts)))
    return {index for index, rest in enumerate(others) if (own[index] - rest) & said}


def _words(text: str) -> set[str]:
    words = re.findall("[a-z]{2,}", text.lower().replace("nite", "night"))
    return {re.sub("(?<=...)(?:time|s)$", "", word) for word in words} - _COMMON_WORDS


def _set_apart(part: Part, parts: list[Part]) -> Part:
    title = part.title
    if sum(other.title == title for other in parts) > 1:
        is_form = sum(_substances(other) == _substances(part) for other in parts) > 1
        title += f", {part.label.form if is_form else ' + '.join(sorted(_substances(part)))}"
    if part.kit.lower() not in title.lower():
        title = f"{us_labels.label_title(part.kit, '')}: {title}"
    return replace(part, title=title, key=f"{'+'.join(sorted(_substances(part)))}|{part.label.form}")


def _as_one(parts: list[Part]) -> Part:
    """No tablet or vial holds all the ingredients, so none gets a strength."""
    whole = _merged(parts)
    names = list(dict.fromkeys(name for name, _ in whole.label.ingredients))
    if not whole.kit:
        return replace(whole, label=replace(whole.label, ingredients=[(name, "") for name in names]))
    generic = ", ".join(names)
    label = replace(whole.label, brand=whole.kit, generic_name=generic, ingredients=[(n, "") for n in names])
    return Part(us_labels.label_title(whole.kit, generic), label)


def _listing(parts: list[Part]) -> Section:
    lines = (f"{part.name}: {', '.join(map(' '.join, part.label.ingredients))}" for part in parts)
    return Section(("Products in this label",), "packaging", [Block(line, "item") for line in lines])
