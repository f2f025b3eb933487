"""What stands on a page, in points from its top left corner as the text is read."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


class Span(NamedTuple):
    """Text on one baseline with no wide gap in it."""

    left: float
    top: float
    right: float
    bottom: float
    text: str
    size: float
    bold: str = ""  # as much of the text's start as is bold
    italic: bool = False
    order: int = 0  # counts through the page as the file draws it


class Sheet(NamedTuple):
    """The text of a page that runs in one direction."""

    page: int
    height: float
    spans: list[Span]
    rules: list[Box]  # straight lines, level or upright
    ocr: bool = False
    inset_at: float | None = None  # for a turned part of a page: how far down the upright text it stands


class Placed(Protocol):
    @property
    def left(self) -> float: ...
    @property
    def top(self) -> float: ...
    @property
    def right(self) -> float: ...
    @property
    def bottom(self) -> float: ...


def bounds(things: Sequence[Placed]) -> Box:
    return Box(
        min(thing.left for thing in things),
        min(thing.top for thing in things),
        max(thing.right for thing in things),
        max(thing.bottom for thing in things),
    )


def middle(thing: Placed) -> float:
    return (thing.top + thing.bottom) / 2


def centre(thing: Placed) -> float:
    return (thing.left + thing.right) / 2


def holds(box: Placed, thing: Placed) -> bool:
    return box.left <= centre(thing) <= box.right and box.top <= middle(thing) <= box.bottom


def is_level(rule: Box) -> bool:
    return rule.right - rule.left > rule.bottom - rule.top


def gaps(things: Iterable[Placed], least: float) -> list[tuple[float, float]]:
    """The upright strips of white, at least `least` wide, that run between `things` from top to bottom."""
    found: list[tuple[float, float]] = []
    reach = None
    for left, right in sorted((thing.left, thing.right) for thing in things):
        if reach is not None and left - reach >= least:
            found.append((reach, left))
        reach = right if reach is None else max(reach, right)
    return found


def turned(box: Box, quarter: int, page: Box) -> Box:
    """From PDF's coordinates, where `top` is the lower edge, to ours. Quarter turns are anticlockwise."""
    left, top, right, bottom = box
    if quarter == 0:
        return Box(left - page.left, page.bottom - bottom, right - page.left, page.bottom - top)
    if quarter == 1:
        return Box(top - page.top, left - page.left, bottom - page.top, right - page.left)
    if quarter == 2:
        return Box(page.right - right, top - page.top, page.right - left, bottom - page.top)
    return Box(page.bottom - bottom, page.right - right, page.bottom - top, page.right - left)


def unturned(box: Box, quarter: int, page: Box) -> Box:
    """Back to PDF's coordinates."""
    left, top, right, bottom = box
    if quarter == 0:
        return Box(left + page.left, page.bottom - bottom, right + page.left, page.bottom - top)
    if quarter == 1:
        return Box(top + page.left, left + page.top, bottom + page.left, right + page.top)
    if quarter == 2:
        return Box(page.right - right, top + page.top, page.right - left, bottom + page.top)
    return Box(page.right - bottom, page.bottom - right, page.right - top, page.bottom - left)
