"""Tells which of the leaflets that share a title are versions of one product's, and which is the newer."""

from dataclasses import dataclass

from medcite.library.documents import Version
from medcite.library.drug_facts import Product
from medcite.text.forms import match_form


@dataclass(frozen=True, slots=True)
class Edition:
    version: Version
    product: Product

    def is_version_of(self, other: "Edition") -> bool:
        """Nothing that both state differs. Two makers' leaflets for one drug are not versions."""
        ours, theirs = self.product, other.product
        if _contents(ours) != _contents(theirs):
            return False
        pairs = zip(self._stated(), other._stated(), strict=True)
        strengths = _strengths(ours), _strengths(theirs)
        shares_strength = not all(strengths) or bool(strengths[0] & strengths[1])
        return shares_strength and all(a == b or not a or not b for a, b in pairs)

    def replaces(self, other: "Edition") -> bool:
        """Only where that is sure: the dates tell, and it covers the other's maker and strengths."""
        new, old = self.version.date, other.version.date
        is_later = bool(old) and new > old and not new.startswith(old)
        covers = is_later and _strengths(other.product) <= _strengths(self.product)
        return covers and self.maker == other.maker and self.is_version_of(other)

    @property
    def maker(self) -> str:
        return self.product.approval.replace(" ", "") or match_form(self.version.publisher)

    def _stated(self) -> tuple[str, ...]:
        product, version = self.product, self.version
        status = "" if product.prescription is None else str(product.prescription)
        set_id = version.url.partition("setid=")[2]
        # A Chinese approval number is one maker's product, even after the maker changes its name.
        maker = "" if product.approval.startswith("国药准字") else version.publisher
        names = map(match_form, (product.brand, product.approval.replace(" ", ""), maker))
        return *names, product.form, product.route, status, set_id


def title_key(version: Version) -> tuple[str, ...]:
    return "".join(version.title.casefold().split()), version.language, version.category


def may_be_versions(one: Version, other: Version) -> bool:
    """Undated rows of one table are its products, however alike."""
    is_one_file = one.key.partition("#")[0] == other.key.partition("#")[0]
    return one.id != other.id and (not is_one_file or bool(one.date and other.date))


def _contents(product: Product) -> tuple[object, ...]:
    return {part.concept for part in product.ingredients}, product.modified_release


def _strengths(product: Product) -> set[tuple[object, ...]]:
    return {(p.concept, p.per, one.value, one.unit) for p in product.ingredients for one in p.strengths}
