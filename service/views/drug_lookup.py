"""The leaflets that a name asks for."""

from dataclasses import dataclass, field

from medcite.lexicon.dose_forms import read_form
from medcite.lexicon.drug_names import find_drugs, is_misspelt
from medcite.library.drug_table import Leaflet, leaflet_of, leaflets_of
from medcite.library.library import Library
from medcite.service.medication.wording import listed
from medcite.text.forms import match_form
from medcite.text.language import detect_language


@dataclass(frozen=True)
class Found:
    name: str
    leaflets: list[Leaflet]  # the closest first
    misspelt: dict[str, str] = field(default_factory=dict)


def find_leaflets(library: Library, name: str) -> Found:
    """By ingredient, brand or title. A name with a form finds only leaflets of that route."""
    wanted, language, lexicon = match_form(name), detect_language(name), library.lexicon
    mentions = [m for m in find_drugs(wanted, lexicon) if m.concept.kind in ("ingredient", "product")]
    ingredients = {key for mention in mentions for key in mention.concept.ingredients or [mention.concept.id]}
    route = read_form(wanted)[1]
    leaflets = [
        leaflet
        for leaflet in (leaflets_of(library, min(ingredients)) if ingredients else [])
        if ingredients <= set(leaflet.document.subjects) and route in ("", leaflet.product.route)
    ]
    if not leaflets:
        return Found(name.strip(), _titled(library, wanted))
    leaflets.sort(
        key=lambda leaflet: (
            wanted not in (match_form(leaflet.product.name), match_form(leaflet.product.brand)),
            len(leaflet.product.ingredients),
            leaflet.document.language != language,
            leaflet.product.name,
        )
    )
    misspelt = {m.wording: m.concept.name(language) for m in mentions if is_misspelt(m)}
    return Found(
        listed((mention.concept.name(language) for mention in mentions), language), leaflets, misspelt
    )


def _titled(library: Library, wanted: str) -> list[Leaflet]:
    documents = (
        d for d in library.documents.values() if d.category == "human" and match_form(d.title) == wanted
    )
    return [leaflet for document in documents if (leaflet := leaflet_of(library, document.id))]
