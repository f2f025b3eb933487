"""MedlinePlus's file of health topics. Its name holds the day on which it was made."""

import re

from medcite.ingest.fetch.web import FetchError, Web
from medcite.settings import Settings

_FILE = re.compile(r"mplus_topics_(compressed_)?(\d{4}-\d\d-\d\d)\.(?:zip|xml)")


def download_topics(web: Web, settings: Settings) -> tuple[str, bytes]:
    """The suffix and bytes of the newest file that its page of downloads lists."""
    site = settings.medlineplus_url.rstrip("/")
    listed = _FILE.finditer(web.get(f"{site}/xml.html").data.decode(errors="replace"))
    if not (newest := max(listed, key=lambda found: (found[2], bool(found[1])), default=None)):
        raise FetchError("MedlinePlus's page of downloads lists no file of health topics")
    return newest[0][-4:], web.get(f"{site}/xml/{newest[0]}").data
