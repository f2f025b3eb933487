import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from medcite.library import schema
from tests.leaflets import leaflet

EMERGENCY = "我胸痛，喘不上气，冷汗直冒"
UNANSWERED = "What are the side effects of metformin?"
PHONE = "139 0000 1111"


@pytest.fixture
def patient(as_role, settings):
    settings.desk = True
    return as_role("patient")


@pytest.fixture
def nurse(as_role):
    return as_role("professional")


def tell(patient, message, session=None):
    reply = patient.post("/chat", json={"message": message, "session_id": session}).json()
    path = f"/conversations/{reply['session_id']}"
    assert patient.get(path).is_success
    return reply, path


def only_case(staff):
    [case] = staff.get("/desk/cases").json()["cases"]
    return f"/desk/cases/{case['id']}"


def test_an_emergency_is_one_case_until_it_is_closed(patient, nurse):
    reply, _ = tell(patient, EMERGENCY)
    tell(patient, "怎么办", reply["session_id"])
    case = only_case(nurse)
    assert patient.get("/desk/cases").status_code == patient.get(case).status_code == 403
    assert "冷汗直冒" not in nurse.get("/desk/cases").text
    opened = nurse.get(case).json()
    assert opened["turns"][0]["message"] == EMERGENCY and opened["case"]["reasons"][0]["zh"]
    assert nurse.post(f"{case}/close", json={"outcome": "confirmed"}).status_code == 409
    nurse.post(f"{case}/claim")
    assert nurse.post(f"{case}/close", json={"outcome": "answered"}).status_code == 400
    assert nurse.post(f"{case}/close", json={"outcome": "confirmed", "note": "救护车已到"}).is_success
    assert nurse.get(case).json()["closing"]["note"] == "救护车已到"
    assert [nurse.get(f"/desk/cases?closed={closed}").json()["total"] for closed in (False, True)] == [0, 1]
    tell(patient, "又痛起来了", reply["session_id"])
    assert only_case(nurse) != case


def test_two_cannot_claim_one(patient, as_role):
    tell(patient, EMERGENCY)
    nurses, admin = [as_role("professional") for _ in range(6)], as_role("admin")
    case = only_case(admin)
    with ThreadPoolExecutor(6) as pool:
        statuses = list(pool.map(lambda nurse: nurse.post(f"{case}/claim").status_code, nurses))
    assert sorted(statuses) == [200, *[409] * 5]
    other = nurses[statuses.index(409)]
    assert other.post(f"{case}/close", json={"outcome": "confirmed"}).status_code == 409
    assert other.delete(f"{case}/claim").status_code == 409
    assert admin.delete(f"{case}/claim").is_success and other.post(f"{case}/claim").is_success


def test_a_question_is_handed_over_and_answered_by_a_person(patient, nurse):
    assert not tell(patient, "How should ibuprofen be stored?")[0]["can_hand_over"]
    reply, conversation = tell(patient, UNANSWERED)
    assert reply["can_hand_over"] and nurse.get("/desk/cases").json()["total"] == 0
    for _ in range(2):
        before = patient.post(f"{conversation}/hand-over").json()
    assert before["cases"] == [{"kind": "question", "status": "waiting"}]
    case = only_case(nurse)
    nurse.post(f"{case}/claim")
    assert nurse.post(f"{case}/replies", json={"text": "Take it with meals."}).is_success
    after = patient.get(f"{conversation}/desk", params={"after": before["version"]}).json()
    assert after["cases"][0]["status"] == "claimed"
    [written] = patient.get(conversation).json()["staff_replies"]
    assert (written["text"], written["written_by"]) == ("Take it with meals.", "person")


def test_with_the_desk_off_nothing_is_offered(client):
    reply, conversation = tell(client, UNANSWERED)
    assert not reply["can_hand_over"] and client.post(f"{conversation}/hand-over").status_code == 409
    contact = {"contact": PHONE, "consent": True}
    assert client.put(f"{conversation}/contact", json=contact).status_code == 409


def test_a_contact_needs_consent_and_shows_only_on_the_desk(patient, as_role, library):
    admin, (_, conversation) = as_role("admin"), tell(patient, EMERGENCY)
    assert (
        patient.put(f"{conversation}/contact", json={"contact": PHONE, "consent": False}).status_code == 422
    )
    assert patient.put(f"{conversation}/contact", json={"contact": PHONE, "consent": True}).is_success
    assert admin.get(only_case(admin)).json()["contact"] == PHONE
    elsewhere = [patient.get(f"{conversation}{part}") for part in ("", "/summary", "/desk")]
    elsewhere += map(admin.get, ("/admin/emergencies", "/admin/audit?format=json", "/desk/cases"))
    assert all(response.is_success and PHONE not in response.text for response in elsewhere)
    assert PHONE not in repr(library.record.rows(select(schema.conversations)))
    patient.delete(f"{conversation}/contact")
    assert admin.get(only_case(admin)).json()["contact"] is None


def test_every_view_is_logged_and_erasure_takes_the_case(patient, nurse, as_role):
    admin, (_, conversation) = as_role("admin"), tell(patient, EMERGENCY)
    case = only_case(nurse)
    name = nurse.get(case).json()["case"]["conversation_id"]
    for path in ("/admin/emergencies", f"/admin/emergencies/{name}", "/admin/audit"):
        admin.get(path)
    views = admin.get("/desk/views", params={"conversation_id": name}).json()["views"]
    assert [(view["key"].split()[0], view["place"]) for view in views[::-1]] == [
        ("professional", "desk"),
        *[("admin", "emergencies")] * 2,
        ("admin", "audit"),
    ]
    assert nurse.get("/desk/views").status_code == 403
    assert patient.delete(conversation).status_code == 204 and nurse.get(case).status_code == 404


def test_false_alarms_and_missed_emergencies_export_as_labels(patient, as_role):
    admin = as_role("admin")
    for message, closing in [
        (EMERGENCY, {"outcome": "confirmed"}),
        (EMERGENCY, {"outcome": "false_alarm", "level": "high"}),
        (UNANSWERED, {"outcome": "missed"}),
    ]:
        reply, conversation = tell(patient, message)
        if reply["can_hand_over"]:
            patient.post(f"{conversation}/hand-over")
        case = only_case(admin)
        admin.post(f"{case}/claim")
        admin.post(f"{case}/close", json=closing)
    assert list(map(json.loads, admin.get("/desk/export").text.splitlines())) == [
        {"text": EMERGENCY, "levels": ["high"]},
        {"text": UNANSWERED, "levels": ["emergency"]},
    ]


def test_the_audit_opens_with_what_to_do_in_both_languages(client, ingest_text):
    questions = [UNANSWERED, "二甲双胍有什么副作用？", "What are the symptoms of gout?", EMERGENCY]
    questions += ["What is the starting dose of warfarin?", "How should ibuprofen be stored?"]
    replies = [tell(client, question)[0] for question in questions]
    assert client.put(f"/answers/{replies[-1]['answer_id']}/feedback", json={"helpful": False}).is_success
    report = client.get("/admin/audit?format=json").json()
    assert [report["outcomes"][name] for name in ("answered", "refused", "referred", "urgent")] == [
        1,
        3,
        1,
        1,
    ]
    assert [(gap["en"], gap["asked"], gap["need"]) for gap in report["unanswered"]] == [
        ("metformin", 2, "leaflet"),
        ("gout", 1, "guideline"),
    ]
    opening = client.get("/admin/audit").text.partition("Citations")[0]
    for words in ("A leaflet of metformin", "二甲双胍的说明书", "被标为“没帮助”的回答", "closed carton"):
        assert words in opening
    ingest_text("metformin.md", leaflet(2000, "Metformin"))
    assert client.get("/admin/audit?format=json").json()["unanswered"][0]["need"] == "none_now"


def test_a_visitor_is_offered_only_questions_that_are_answered(client):
    coverage = client.get("/coverage").json()
    assert coverage["documents"] == 2 and set(coverage["subjects"]) == {"ibuprofen", "warfarin"}
    assert coverage["questions"]
    for question in coverage["questions"]:
        assert tell(client, question)[0]["outcome"] == "answered"
