"""DailyMed's label search."""

import re
from collections.abc import Iterator
from itertools import chain, zip_longest

from lxml import etree

from medcite.errors import UnreadableError
from medcite.ingest.fetch.choice import SET_ID, Found, Wanted, listed_names
from medcite.ingest.fetch.web import FetchError, NotFoundError, Web
from medcite.ingest.readers.spl import parse_xml, read_spl
from medcite.settings import Settings

_MAX_PAGES = 40
_MAX_OPENED = 12
# A title is "BRAND (GENERIC) FORM [LABELER]", or "GENERIC FORM [LABELER]".
_FORM = re.compile(
    r" (?:tablet|capsule|injection|solution|suspension|powder|granule|cream|ointment|gel|lotion|liquid|spray"
    r"|aerosol|patch|film|syrup|elixir|suppository|shampoo|kit)\b"
)


class DailyMed:
    suffix = ".xml"

    def __init__(self, web: Web, settings: Settings) -> None:
        self._web, self._url = web, f"{settings.dailymed_url.rstrip('/')}/services/v2/spls"

    def search(self, wanted: Wanted) -> Iterator[Found]:
        """The list gives no route and no species, so its likeliest labels are opened one by one."""
        titles = dict(self._listed(wanted.parts[0]))
        alike: dict[tuple[bool, bool, bool, bool, str], list[str]] = {}
        for set_id, title in titles.items():
            alike.setdefault(_likelihood(wanted, title), []).append(set_id)
        # One of each form before a second of any: a hundred tablets must not hide the one injection.
        likely = [alike[key] for key in sorted(alike) if not any(key[:2])]
        turns = chain.from_iterable(zip_longest(*likely))
        unlikely = (alike[key][0] for key in sorted(alike) if any(key[:2]))
        for set_id in [*filter(None, turns), *unlikely][:_MAX_OPENED]:
            try:
                yield self.label(set_id)
            except NotFoundError:
                continue  # withdrawn since the list was made

    def label(self, set_id: str) -> Found:
        data = self._web.get(f"{self._url}/{set_id}.xml").data
        try:
            document, *_ = read_spl(data, set_id)
        except UnreadableError as error:
            raise FetchError(f"DailyMed's label {set_id} can't be read: {error}") from error
        return Found(set_id, data, document, document.label.form)

    def _listed(self, name: str) -> Iterator[tuple[str, str]]:
        """Set ids and titles, in DailyMed's order."""
        for page in range(1, _MAX_PAGES + 1):
            root = self._page(name, page)
            for entry in root.iterfind("spl"):
                if SET_ID.fullmatch(set_id := entry.findtext("setid", "").lower()):
                    yield set_id, entry.findtext("title", "")
            if not root.findtext("metadata/next_page", "").isdigit():  # the last page says "null"
                return

    def _page(self, name: str, page: int) -> etree._Element:
        try:
            root = parse_xml(self._web.get(f"{self._url}.xml", {"drug_name": name, "page": str(page)}).data)
        except UnreadableError as error:
            raise FetchError(f"DailyMed's answer can't be read: {error}") from error
        if root.tag != "spls":
            raise FetchError("DailyMed's answer is not a list of labels")
        return root


def _likelihood(wanted: Wanted, title: str) -> tuple[bool, bool, bool, bool, str]:
    """Smaller is likelier. The last part is the form, as far as the title shows it."""
    product = title.lower().partition("[")[0]
    brand, bracket, rest = product.partition("(")
    if bracket:
        generic, _, form = rest.rpartition(")")
    else:
        generic = brand = _FORM.split(product, maxsplit=1)[0]
        form = product.removeprefix(generic)
    named = wanted.names(brand, listed_names(generic))
    return not named, not wanted.has_form(form), *wanted.rank(form), form.strip()
