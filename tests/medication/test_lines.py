import pytest


@pytest.mark.parametrize(
    ("line", "daily"),
    [
        ("头孢拉定胶囊 0.25g×36粒/盒 ×2盒 每次0.5g 每日4次", "2000 mg"),
        ("头孢拉定 0.25g×2 tid", "1500 mg"),
        ("cefradine 250mg x 28 caps, 2 caps qds", "2000 mg"),
        ("cefradine 250mg/5ml 10ml bd for 5 days 100ml", "1000 mg"),
        ("lithium 200mg x3 nocte", "600 mg"),
        ("amikacin 900 mg (15 mg/kg) iv od", "900 mg"),
        ("头孢拉定 0.75 2/日", "1500 mg"),
        ("头孢唑林 2.0 + NS 100ml 静滴 1/8h", "6000 mg"),
        ("特拉唑嗪 2.0 qn", "2 mg"),
        ("terazosin 1,5 mg nocte", "1.5 mg"),
        ("格列喹酮 早60mg 中30mg 晚30mg", "120 mg"),
        ("格列喹酮 30mg 早晚各2片，中午半片", "135 mg"),
        ("硫糖铝 0.5g 三餐前及睡前", "2000 mg"),
        ("bisoprolol 2.5 mg 2-0-½", "6.25 mg"),
        ("quetiapine 25 mg at 8am, 25 mg at 2pm and 150 mg at night", "200 mg"),
        ("prednisolone 15 mg bid x 3d, then 20 mg od", "30 mg"),
        ("baclofen 5 mg tablet, take 3 tablets (15 mg total) 2 (two) times daily, #180", "30 mg"),
        ("morphine 10 mg/5 mL, 2.5 mL q4h prn, max 20 mg/day", "20 mg"),
        ("甘精胰岛素 3ml:300单位 早10 晚16 皮下", "26 IU"),
        ("氯沙坦钾氢氯噻嗪片 50mg/12.5mg×7片 2片 qd", "氯沙坦 100 mg、氢氯噻嗪 25 mg"),
    ],
)
def test_a_line_is_read_whole_and_its_row_reads_the_same(review, line, daily):
    (row,) = review(line).lines
    assert (row.daily_total, row.unread) == (daily, [])
    (again,) = review(f"{row.drug} {row.route} {row.dose} {row.frequency}").lines
    assert (again.daily_total, again.unread) == (daily, [])


def test_a_weekday_is_not_a_count(review):
    assert review("甲氨蝶呤 7.5mg 每周三顿服").lines[0].frequency == "每周1次"


def test_several_drugs_on_a_line_each_keep_their_own_directions(review):
    rows = review("格列喹酮30mg tid 特拉唑嗪2mg qn；西格列汀 100mg qd").lines
    assert [row.daily_total for row in rows] == ["90 mg", "2 mg", "100 mg"]


def test_an_unknown_drug_is_listed_first_and_lends_no_amount(review):
    result = review("sitagliptin 50 mg od, zorblatine 900 mg tid", allergies=["moon dust"])
    assert "zorblatine 900 mg tid" in result.not_checked[0]
    assert (result.lines[0].daily_total, result.alerts) == ("50 mg", [])


@pytest.mark.parametrize(
    "line",
    [
        "sitagliptin 50 mg",
        "sitagliptin 50 mg prn",
        "sitagliptin 50 mg x 28 tablets od",
        "sitagliptin 50 mg od, double on bad days",
        "sitagliptin 25 mg od tid",
        "sitagliptin 25 mg od 7",
        "sitagliptin 50 mg 1 scoop od",
        "sitagliptin 0.5 mg/kg od",
        "复方西格列汀片 50mg qd",
    ],
)
def test_what_is_not_whole_is_never_cleared(review, line):
    result = review(line)
    assert result.lines[0].status in ("unread", "not_checked")
    assert not any("within" in text or "未超过" in text for text in result.checked)


def test_within_the_limit_comes_with_the_total_and_the_limit(review):
    result = review("sitagliptin 25 mg bid")
    assert result.lines[0].status == "within"
    assert "= 50 mg in a day. That is within the limit of 100 mg a day" in result.checked[0]


def test_too_many_medicines_are_refused(server):
    response = server.post("/check", json={"medications": ["aspirin, warfarin"] * 31})
    assert response.status_code == 400
    assert "60 medicines" in response.text
