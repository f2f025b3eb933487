import re

import pytest

from medcite.service.answer.aspects import find_aspects, load_aspects


@pytest.mark.parametrize(
    ("text", "aspect"),
    [
        ("I forgot to take my naproxen this morning", "missed_dose"),
        ("naproxen on an empty stomach?", "with_food"),
        ("How long does cetirizine take to work?", "onset"),
        ("法莫替丁要不要放冰箱", "storage"),
        ("法莫替丁吃几天能见效", "onset"),
        ("痛风会传染吗", "contagion"),
    ],
)
def test_the_aspect_is_read(ask, text, aspect):
    assert f"aspect: {aspect}" in "".join(ask(text).trace)


def test_a_brand_with_its_generic_name_is_one_subject(ask):
    assert re.search("subject: (Aleve|naproxen);", "".join(ask("Is Aleve (naproxen) addictive?").trace))


def test_words_inside_a_name_ask_nothing(ask):
    assert "aspect: dose;" in "".join(ask("法莫替丁咀嚼片一次吃几片").trace)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_pattern_compiles_and_needs_something_to_match(language):
    assert find_aspects("", language, "drug") == find_aspects("", language, "condition") == []
    assert not any(aspect.cued_by("", language) for aspect in load_aspects().values())
