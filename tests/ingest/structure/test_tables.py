from medcite.ingest.structure.tables import row_texts


def test_a_group_name_holds_for_its_own_rows_only():
    grid = [
        ["Alcohol", "Alcohol"],
        ["Effect:", "Drowsiness"],
        ["Advice:", "Avoid it"],
        ["Digoxin", "Digoxin"],
        ["Effect:", "Higher levels"],
    ]
    assert row_texts(grid) == [
        "Alcohol; Effect: Drowsiness",
        "Alcohol; Advice: Avoid it",
        "Digoxin; Effect: Higher levels",
    ]


def test_a_header_three_rows_deep():
    grid = [
        ["项目", "每日量", "每日量"],
        ["项目", "成人", "成人"],
        ["项目", "男", "女"],
        ["水", "1.7", "1.5"],
    ]
    assert row_texts(grid) == ["项目：水；每日量 成人 男：1.7；每日量 成人 女：1.5"]


def test_a_first_row_with_a_dose_is_no_header():
    grid = [["adults", "take 2 tablets"], ["children", "ask a doctor"]]
    assert row_texts(grid) == ["adults; take 2 tablets", "children; ask a doctor"]


def test_a_supposed_header_over_nothing_is_not_lost():
    assert row_texts([["Age", "Note", "At most 4 a day"], ["Adults", "with food", ""]]) == [
        "At most 4 a day",
        "Age: Adults; Note: with food",
    ]
