"""A picture of a PDF page with a quoted sentence marked on it."""

from base64 import b64decode
from threading import BoundedSemaphore

from medcite.library.isolation import run_isolated

_SECONDS = 8
_at_once = BoundedSemaphore(2)  # each is a process


def render_page(pdf: bytes, page: int, quote: str, *, only_quote: bool = False) -> bytes:
    """A PNG of `page`, counted from 1, with `quote` highlighted where it is found. Safe from any thread.

    With `only_quote` all else is blank, so that the page shows no dose which the reply held back;
    a quote that is not found then gives a blank page. A quote that is not on `page` is looked for on
    the next, since a paragraph has the number of the page on which it starts.
    """
    options = {"number": page, "quote": quote, "only_quote": only_quote}
    with _at_once:
        return b64decode(run_isolated("medcite.library.page_marking", pdf, options, _SECONDS))
