import re

import pytest

from medcite.datafiles import CORPORA, load_file
from medcite.translation import in_chinese


@pytest.mark.parametrize(
    ("english", "chinese"),
    [
        (
            "Advil: there is no section on dosage, indications; the text on warnings only refers elsewhere",
            "Advil：缺少以下部分：用法用量、适应症；注意事项部分只有“参见”字样，没有实际内容",
        ),
        ("number: the evidence lacks “low {0}”", "数值：依据中没有“low {0}”"),
        ("something that a later release says", "something that a later release says"),
    ],
)
def test_values_are_kept_and_joined_messages_are_translated(english, chinese):
    assert in_chinese(english) == chinese


def test_every_template_uses_each_of_its_values():
    for path in (CORPORA / "chinese").iterdir():
        for english, chinese in load_file(path, dict[str, str]).items():
            wanted = set(range(len(re.findall(r"\{!?\}", english))))
            assert {int(n) for n in re.findall(r"\{(\d)\}", chinese)} == wanted, english
