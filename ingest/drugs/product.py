"""The product that a leaflet describes, and the names that the lexicon learns from it."""

import re
from collections.abc import Iterator

from medcite.ingest.drugs.product_names import identify, learn_names
from medcite.ingest.drugs.strengths import Strength, named_strengths, read_strengths
from medcite.lexicon import Concept, Lexicon
from medcite.lexicon.dose_forms import find_routes, is_modified_release, read_form
from medcite.library.documents import Document, Passage
from medcite.library.drug_facts import Ingredient, Product
from medcite.text.cues import cue, says
from medcite.text.forms import match_form

_APPROVAL = re.compile(r"国药准字 ?[A-Z]{1,2} ?\d{8}|\b(?:EU/\d/\d\d/\d{3,4}|PL ?\d{5}/\d{4})")
_BRAND = re.compile(
    r"(?:商品名称?|(?i:brand|trade) [Nn]ame)\s*[:：]\s*"
    r"([^\s,，;；。/、()（）®:：]{2,20}?)(?=英文|汉语|[\s,，;；。/、(（®]|$)"
)
_STATUS_SECTIONS = ("name", "strength", "indications", "approval", "description", "packaging", "other")


def read_product(
    document: Document, passages: list[Passage], lexicon: Lexicon
) -> tuple[Product, list[Concept]]:
    label = document.label
    composition = cue("product.excipients").split(match_form(_text(passages, "ingredients")))[0]
    names, new = identify(document, composition, lexicon)
    form, route = _form(document, passages)
    strengths = _strengths(document, passages, names, composition, lexicon)
    brand = _BRAND.search(_text(passages, "name"))
    approval = _APPROVAL.search(_text(passages, *_STATUS_SECTIONS))
    product = Product(
        name=document.title,
        brand=label.brand or (brand[1] if brand else ""),
        ingredients=tuple(
            _ingredient(key, name, strengths.get(key, []), form) for key, name in names.items()
        ),
        form=form,
        route=route,
        modified_release=is_modified_release(match_form(f"{document.title} {label.form}")),
        prescription=_stated_status(passages) if label.prescription is None else label.prescription,
        approval=label.approval or (approval[0] if approval else ""),
    )
    return product, [*new, *learn_names(product, lexicon)] if document.category == "human" else new


def _text(passages: list[Passage], *kinds: str) -> str:
    return "\n".join(passage.text for passage in passages if passage.section_kind in kinds)


def _sentences(passages: list[Passage], *kinds: str) -> Iterator[str]:
    for passage in passages:
        if passage.section_kind in kinds:
            yield from (match_form(passage.sentence_text(index)) for index in range(len(passage.sentences)))


def _form(document: Document, passages: list[Passage]) -> tuple[str, str]:
    label = document.label
    stated = find_routes(match_form(label.route))
    for text in (
        label.form,
        document.title,
        _text(passages, "strength")[:200],
        _text(passages, "name")[:200],
    ):
        form, route = read_form(match_form(text))
        if form:
            break
    directed = find_routes(match_form(_text(passages, "dosage")[:300]))
    # A 栓 may be vaginal, a 片 sublingual and a 散 for the skin: the name only suggests the route.
    narrower = {"rectal": ("vaginal",), "oral": ("sublingual", "topical", "vaginal")}.get(route, ())
    if directed and (not route or (directed[0] in narrower and route not in directed)):
        route = directed[0]
    route = route if route in stated or not stated else stated[0]
    if not form and route:
        sentences = _sentences(passages, "description", "indications", "dosage", "ingredients")
        forms = (read_form(part) for sentence in sentences for part in re.split(",| and | or ", sentence))
        fitting = {
            found for found, by in forms if found and by in (route, "oral" if route == "sublingual" else "")
        }
        form = fitting.pop() if len(fitting) == 1 else ""
    return form, route


def _strengths(
    document: Document, passages: list[Passage], names: dict[str, str], composition: str, lexicon: Lexicon
) -> dict[str, list[Strength]]:
    found: dict[str, list[Strength]] = {}
    for name, strength in document.label.ingredients:
        named = [mention.concept.id for mention in lexicon.find(match_form(name))]
        for key in [key for key in names if key in named or names[key] == name][:1]:
            found.setdefault(key, []).extend(read_strengths(match_form(strength)))
    if any(found.values()):
        return found
    stated = list(_sentences(passages, "strength"))
    strengths = [strength for sentence in stated for strength in read_strengths(sentence)]
    if strengths and len(names) == 1 and not says("product.compound", document.title):
        return dict.fromkeys(names, strengths)
    each = " ".join(text for text in [composition, *stated] if re.search(r"每|\beach\b", text))
    return {key: [strength] for key, strength in named_strengths(each, lexicon).items()}


def _ingredient(concept: str, name: str, strengths: list[Strength], form: str) -> Ingredient:
    if form in ("liquid", "cream", "lotion", "eye_drops"):  # a bare mass is then the whole bottle or tube
        strengths = [strength for strength in strengths if strength[1] == "mL"]
    per = strengths[0][1] if strengths else "unit"
    amounts = dict.fromkeys(amount for amount, of in strengths if of == per)
    return Ingredient(concept=concept, name=name, strengths=tuple(amounts), per=per)


def _stated_status(passages: list[Passage]) -> bool | None:
    """Where a leaflet says both, it counts as prescription."""
    sentences = [*_sentences(passages, *_STATUS_SECTIONS), *(match_form(p.section) for p in passages[:3])]
    if any(says("product.prescription", sentence) for sentence in sentences):
        return True
    return False if any(says("product.non_prescription", sentence) for sentence in sentences) else None
