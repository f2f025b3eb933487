import pytest

from medcite.ingest.structure.blocks import text_blocks


@pytest.mark.parametrize(
    ("text", "lead_in", "items"),
    [
        ("下列患者禁用：①孕妇；②哮喘患者。", "下列患者禁用：", ["孕妇；", "哮喘患者。"]),
        (
            "Do not use:\n• with alcohol\n• to make a child sleepy",
            "Do not use:",
            ["with alcohol", "to make a child sleepy"],
        ),
        ("Children:\n5 mg at night.", "Children:", ["5 mg at night."]),
    ],
)
def test_an_item_keeps_its_lead_in(text, lead_in, items):
    assert [(block.lead_in, block.text) for block in text_blocks(text)] == [(lead_in, item) for item in items]


@pytest.mark.parametrize(
    "text", ["1.5 mg a day.", "1、2岁儿童减半。", "-20℃保存。", "See section (2) first."]
)
def test_a_number_is_not_taken_for_a_marker(text):
    assert [block.text for block in text_blocks(text)] == [text]
