import pytest


@pytest.mark.parametrize(
    ("text", "vitals"),
    [
        ("三十八度五", {"temperature": 38.5}),
        ("38度4", {"temperature": 38.4}),
        ("102.4 F", {"temperature": 39.1}),
        ("血压110~80", {"systolic": 110, "diastolic": 80}),
        ("180120", {"systolic": 180, "diastolic": 120}),
        ("my bp is 165 over 95", {"systolic": 165, "diastolic": 95}),
        ("高压170", {"systolic": 170}),
        ("血糖2.6", {"glucose": 2.6}),
        ("my sugar is 54", {"glucose": 3.0}),
        ("my glucose is 31", {"glucose_unclear": 31}),
        ("my glucose is 31 mg/dL", {"glucose": 1.72}),
        ("my glucose is 22.4", {"glucose": 22.4}),
        ("血糖26", {"glucose": 26}),
        ("血糖41", {"glucose_unclear": 41}),
        ("血糖41mmol/L", {"glucose": 41}),
        ("血氧45", {"oxygen_saturation": 45}),
        ("sat 88", {"oxygen_saturation": 88}),
        ("Potassium: 6.3 mEq/L, HR 48", {"potassium": 6.3, "heart_rate": 48}),
        ("转氨酶180", {}),
        ("190斤", {}),
        ("外面气温39度", {}),
        ("血糖 二甲双胍", {}),
    ],
)
def test_readings(read, text, vitals):
    assert read(text)[1].vitals == vitals


@pytest.mark.parametrize(
    ("text", "systolic"),
    [
        ("I have high blood pressure, can I take co-amoxiclav 250/125?", None),
        ("我有高血压，吃的沙美特罗250/50", None),
        ("血压还行，药盒上写着160/25mg", None),
        ("my bp on amlodipine 180/110", 180),
        ("血压很高，刚才量的250/125", 250),
    ],
)
def test_a_strength_is_no_pressure(read, text, systolic):
    assert read(text)[1].vitals.get("systolic") == systolic
