from hypothesis import given, settings
from hypothesis import strategies as st

from medcite.ingest.structure.passages import split_passages
from medcite.library.documents import Block, Document, Section


def passages(*blocks):
    return split_passages(Document("某药", "leaflet", "zh", [Section(("用法",), "dosage", list(blocks))]))


def sentences(found):
    return [(p.lead_in_text(i), p.sentence_text(i)) for p in found for i in range(len(p.sentences))]


def test_a_long_clause_fits_the_window_and_keeps_its_decimals():
    found = passages(Block("成人，" + "第一周一次0.25g，之后一日3次；" * 40))
    assert len(found) > 3 and all(len(passage.text) < 260 for passage in found)
    assert sum(text.count("0.25g") for _, text in sentences(found)) == 40


def test_every_item_of_a_long_list_has_its_lead_in():
    items = [Block(f"第{n}类有某种严重疾病的人", "item", lead_in="下列患者禁用：") for n in range(40)]
    found = passages(*items)
    assert len(found) > 1
    assert sentences(found) == [("下列患者禁用：", item.text) for item in items]


def test_the_rest_of_an_overlong_sentence_keeps_whom_it_is_about():
    found = sentences(passages(Block("肾功能不全者，" + "应当按照清除率减少用量，" * 40 + "一次不超过5mg。")))
    assert found[-1][0] == "肾功能不全者，" and found[-1][1].endswith("5mg。")


def test_passages_stay_inside_a_section():
    sections = [Section((name,), "other", [Block("一句。")]) for name in "甲乙"]
    assert [p.section for p in split_passages(Document("某药", "leaflet", "zh", sections))] == ["甲", "乙"]


@settings(derandomize=True, deadline=None)
@given(
    st.lists(
        st.sampled_from(["药", "0.5", "mg", " ", "，", "；", "。", ". ", "长" * 90, "x" * 400]), max_size=30
    )
)
def test_no_text_is_lost_or_doubled(parts):
    text = "".join(parts)
    kept = "".join(sentence for _, sentence in sentences(passages(Block(text))))
    assert "".join(kept.split()) == "".join(text.split())
