from textwrap import wrap

from tests.ingest.prose import read, texts

LEFT = "甲药主要经过肾脏排出体外，肾功能减退的患者需要减少剂量，" * 5 + "并定期复查。"
RIGHT = (
    "乙药主要在肝脏代谢之后失效，饮酒期间服用可能加重肝脏损伤，" * 4
    + "因此用药期间以及停药以后三天之内都不可饮酒，务必告知。"
)


def test_columns_that_were_read_straight_across_are_parted():
    printed = [f"{a} {b}" for a, b in zip(wrap(LEFT, 22), wrap(RIGHT, 22), strict=True)]
    assert texts(read("a.md", "# 用药共识\n\n" + "\n".join(printed))) == [LEFT, RIGHT]


def test_one_wrapped_column_is_only_joined():
    assert texts(read("a.md", "# 用药共识\n\n" + "\n".join(wrap(LEFT, 22)))) == [LEFT]


def test_a_dose_from_parted_columns_waits_for_review(library, ingest_text):
    printed = [f"{a} {b}" for a, b in zip(wrap(LEFT, 22), wrap(RIGHT, 22), strict=True)]
    ingest_text("a.md", "# 用药共识\n\n" + "\n".join(printed) + "\n\n## 剂量\n\n每次服用20mg。")
    flags = [stored.flag for stored in library.record.flags()]
    assert sorted((flag.kind, flag.holds) for flag in flags) == [
        ("spliced", "nothing"),
        ("spliced", "sentence"),
    ]
