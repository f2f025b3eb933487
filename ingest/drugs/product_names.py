"""Which ingredients a leaflet's names stand for, and which of those names are new."""

import re

from medcite.lexicon import Concept, Lexicon
from medcite.lexicon.drug_names import find_drugs
from medcite.library.documents import Document
from medcite.library.drug_facts import Product
from medcite.text.cues import cue, says
from medcite.text.forms import match_form
from medcite.text.language import HAN, detect_language

_NOTES = re.compile(r"\([^()]*\)|[※▲*]")
_CARRIERS = {"sodium_chloride", "dextrose"}
_HERBS = {"chinese_patent_medicine", "licorice", "ginseng", "ginkgo", "valerian"}
_SHORTEST_NAME = 3


def identify(document: Document, composition: str, lexicon: Lexicon) -> tuple[dict[str, str], list[Concept]]:
    """Each ingredient's concept id and name as written, and concepts for those that the lexicon lacks."""
    names: dict[str, str] = {}
    new: list[Concept] = []
    for written in dict.fromkeys(name for name, _ in document.label.ingredients):
        if not (known := _known(match_form(written), lexicon)):
            new.append(_new_ingredient(written, lexicon))
        names |= dict.fromkeys(known or [new[-1].id], written)
    if names:
        return names, new if document.category == "human" else []
    written = document.label.generic_name or document.title
    title = match_form(written)
    names, listed = _known(title, lexicon), _known(composition[:400], lexicon)
    compound = says("product.compound", title) or says("product.compound", composition)
    if _is_whole_name(title, lexicon):
        return names | (listed if compound else {}), []
    own = _new_ingredient(written, lexicon)
    stem = _stem(_bare(written))
    # 地红霉素 is not 红霉素. A herbal remedy is none of its herbs, but may hide a chemical drug.
    itself = not compound and stem in composition and "、" not in composition
    chemical = (
        {} if itself else {key: name for key, name in (names | listed).items() if _is_drug(key, lexicon)}
    )
    if not chemical:
        return {own.id: own.name(document.language)}, [own]
    if len(chemical) >= max(composition.count("、") + 1, 2 if compound or names else 1):
        return chemical, []
    # The leaflet's own name stands for the ingredients that weren't recognised.
    return chemical | {own.id: stem}, [Concept(id=own.id, kind="ingredient")]


def _is_whole_name(title: str, lexicon: Lexicon) -> bool:
    """Whether known drugs, salts and forms make up all of it. An English title is often a whole phrase."""
    rest = _bare(title)
    mentions = [
        m for m in find_drugs(rest, lexicon, typos=False) if m.concept.kind in ("ingredient", "product")
    ]
    if not mentions:
        return bool(_known(title, lexicon))
    for mention in mentions:
        rest = rest.replace(mention.wording, " ")
    rest = cue("product.form_words").sub("", rest.removesuffix("说明书"))
    rest = rest.replace("复方", "") if len(mentions) > 1 else rest
    return not HAN.search(cue("product.incidental").sub("", rest))


def _is_drug(concept_id: str, lexicon: Lexicon) -> bool:
    return concept_id not in _CARRIERS and not lexicon.lineage(concept_id) & _HERBS


def learn_names(product: Product, lexicon: Lexicon) -> list[Concept]:
    """A brand, or a product's own name, that the lexicon doesn't have yet."""
    ingredients = tuple(ingredient.concept for ingredient in product.ingredients)
    learnt = {}
    title = _bare(product.name)
    is_name = HAN.search(title) or (_stem(title).isalpha() and _stem(title) != title)  # "Zorbex tablets"
    for written in filter(None, [product.brand, product.name if is_name else ""]):
        name = _bare(written)
        stem = _stem(name)
        found = find_drugs(name, lexicon, typos=False)
        already_known = len(found) == 1 and set(_known(name, lexicon)) == set(ingredients)
        # A numbered recipe, such as (II), must not take over the name without its number.
        already_known |= any(set(one.ingredients) == set(ingredients) for one in lexicon.named(written))
        carried = len(found) > 1 and len(ingredients) == 1  # 甲硝唑氯化钠
        if (
            already_known
            or carried
            or cue("product.everyday").match(name)
            or (len(ingredients) == 1 and ingredients[0] in (_id(stem), _id(name)))
        ):
            continue
        if names := _usable([stem, name] if HAN.search(name) else _short_forms(stem, written), lexicon):
            # One brand may cover several drugs, and entries with one id would add up to a false compound.
            key = ":".join([_id(names[0]), *sorted(ingredients)])
            learnt[key] = _concept(names, id=key, kind="product", ingredients=ingredients)
    return list(learnt.values())


def _short_forms(stem: str, written: str) -> list[str]:
    """A label sets its trade name in capitals before the variety: "ACMECOLD Night Time"."""
    first, _, variety = written.partition(" ")
    trade_name = first.isupper() and first.isalpha() and len(first) >= 7 and variety and not variety.isupper()
    return [
        stem,
        re.sub(r"(?<!for) (?=kids|children)", " for ", stem),
        *([first.lower()] if trade_name else []),
    ]


def _known(matchable: str, lexicon: Lexicon) -> dict[str, str]:
    names: dict[str, str] = {}
    for mention in find_drugs(matchable, lexicon, typos=False):
        concept = mention.concept
        if concept.kind == "ingredient":
            names.setdefault(concept.id, mention.wording)
        elif concept.kind == "product":
            names |= {key: lexicon[key].name(detect_language(matchable)) for key in concept.ingredients}
    return {key: name for key, name in names.items() if key not in _CARRIERS} or names


def _new_ingredient(written: str, lexicon: Lexicon) -> Concept:
    name = _bare(written) or match_form(written)
    stem = _stem(name) or name
    concept = _concept(_usable([stem, name], lexicon) or [name], kind="ingredient")
    if len(name) == 1:  # 氧 would be found in 有氧运动
        return concept.model_copy(update={"zh": (), "en": ()})
    # "Alcohol" in a hand gel must not add to the drink of that id.
    return (
        concept.model_copy(update={"id": f"{concept.id}_ingredient", "en": (), "zh": ()})
        if concept.id in lexicon
        else concept
    )


def _concept(names: list[str], **fields: object) -> Concept:
    language = "zh" if HAN.search(names[0]) else "en"
    return Concept.model_validate({"id": _id(names[0]), language: names, **fields})


def _usable(names: list[str], lexicon: Lexicon) -> list[str]:
    """Without names that people would write in another sense: 小儿感冒 of 小儿感冒颗粒, "Pain Relief"."""
    return [
        name
        for name in dict.fromkeys(names)
        if len(name) >= _SHORTEST_NAME
        and not lexicon.named(name)
        and (
            not lexicon.find(name, ("finding", "condition", "class", "substance"))
            or " " in name
            or name != _stem(name)
        )
    ]


def _bare(written: str) -> str:
    return " ".join(_NOTES.sub("", match_form(written)).split())


def _stem(name: str) -> str:
    """A name without its form and salt."""
    without_form = cue("product.form_words").sub("", name)
    return " ".join((cue("product.salt").sub("", without_form).strip(" ,") or without_form).split()).strip(
        " ,"
    )


def _id(name: str) -> str:
    return re.sub(r"\W+", "_", name)
