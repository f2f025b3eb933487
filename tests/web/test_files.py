"""What can be told of the page's files without a browser."""

import re
from pathlib import Path

from medcite.datafiles import load_file

WEB = Path(__file__).parents[2] / "service" / "web"
CODE = "\n".join(path.read_text("utf-8") for path in WEB.rglob("*.js") if path.parent.name != "texts")
TEXTS = {
    key: (english, chinese)
    for path in (WEB / "js" / "texts").iterdir()
    for key, english, chinese in re.findall(
        r'"([\w.]+)": \{\s+en: "(.*)",\s+zh: "(.*)",?\s+\}', path.read_text("utf-8")
    )
}


def test_no_string_can_become_markup():
    assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|srcdoc|DOMParser", CODE)


def test_every_text_named_is_there_in_both_languages():
    areas = "|".join({key.partition(".")[0] for key in TEXTS if "." in key} - {"span"})
    named = set(re.findall(rf'(?<!audienceChoice\()"((?:{areas})\.\w+)"', CODE))
    assert len(named) > 100 and {key for key in named if not key.startswith("section.")} <= set(TEXTS)
    for english, chinese in TEXTS.values():
        assert set(re.findall(r"\{\w+\}", english)) == set(re.findall(r"\{\w+\}", chinese))


def test_every_reading_has_a_name_and_unit_for_the_summary():
    measures = load_file("understanding/vitals.yaml", dict[str, object])
    assert {f"vital.{name}" for name in measures} <= set(TEXTS)
