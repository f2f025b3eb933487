import base64
import hashlib
import hmac
from contextlib import ExitStack
from datetime import UTC, datetime
from urllib.parse import parse_qs, urlsplit

import httpx
import pytest
from sqlalchemy import select, update

from medcite.errors import MedciteError
from medcite.eval.serving import running_server
from medcite.library import schema
from medcite.service.desk.cases import Desk
from medcite.service.desk.outbox import Outbox
from medcite.service.desk.webhook import Notice, Webhook
from medcite.service.storage.keys import LOCAL
from medcite.settings import Settings
from tests.leaflets import variables
from tests.receiver import Receiver

EMERGENCY = "我胸痛，喘不上气，冷汗直冒"
SECRET = "SEC-of-the-robot"
NOTICE = Notice("c0ffee", "emergency", "waiting", datetime.now(UTC), 0)


@pytest.fixture
def receiver():
    return Receiver()


@pytest.fixture
def settings(settings, receiver):
    return Settings(**dict(settings) | {"webhook_url": receiver.url, "webhook_secret": SECRET})


def sent(receiver, kind, answer, secret=SECRET):
    receiver.start().answer = answer
    options = {"webhook_url": receiver.url, "webhook_secret": secret, "public_url": "https://clinic.example/"}
    Webhook(Settings(webhook_format=kind, **options)).send(NOTICE)
    return receiver.received.get_nowait()


def signature(key, message):
    return base64.b64encode(hmac.new(key, message, hashlib.sha256).digest()).decode()


@pytest.mark.parametrize(("secret", "key"), [(SECRET, SECRET.encode()), ("whsec_AAECAw==", b"\0\1\2\3")])
def test_generic(receiver, secret, key):
    got = sent(receiver, "generic", {}, secret)
    signed = f"{got.headers['webhook-id']}.{got.headers['webhook-timestamp']}.".encode() + got.raw
    assert got.headers["webhook-signature"] == f"v1,{signature(key, signed)}"
    assert got.body["type"] == "case.emergency"
    assert got.body["data"]["url"] == "https://clinic.example/staff#desk/c0ffee"


def test_dingtalk(receiver):
    got = sent(receiver, "dingtalk", {"errcode": 0, "errmsg": "ok"})
    query = {name: value for name, [value] in parse_qs(urlsplit(got.path).query).items()}
    assert query["access_token"] == "hush" and len(query["timestamp"]) == 13
    assert query["sign"] == signature(SECRET.encode(), f"{query['timestamp']}\n{SECRET}".encode())
    assert got.body["msgtype"] == "text" and "疑似急症" in got.body["text"]["content"]


def test_wecom(receiver):
    got = sent(receiver, "wecom", {"errcode": 0, "errmsg": "ok"}, None)
    assert got.body["msgtype"] == "text" and 0 < len(got.body["text"]["content"].encode()) <= 2048


def test_feishu(receiver):
    body = sent(receiver, "feishu", {"code": 0, "msg": "success"}).body
    assert len(body["timestamp"]) == 10
    assert body["sign"] == signature(f"{body['timestamp']}\n{SECRET}".encode(), b"")
    assert body["msg_type"] == "text" and "EMERGENCY" in body["content"]["text"]


@pytest.mark.parametrize(
    ("kind", "answer"), [("dingtalk", {"errcode": 310000}), ("feishu", {"code": 19021}), ("wecom", [])]
)
def test_a_refusal_inside_a_200_is_no_delivery(receiver, kind, answer):
    with pytest.raises(MedciteError, match="The receiver"):
        sent(receiver, kind, answer)


@pytest.mark.parametrize(
    "wrong", [{"webhook_secret": None}, {"store": False}, {"webhook_url": "clinic/hook"}]
)
def test_a_webhook_that_could_not_work_is_refused(settings, wrong):
    with pytest.raises(MedciteError, match="Bad setting"):
        Webhook(Settings(**dict(settings) | wrong))


def test_it_is_retried_and_repeated_until_claimed_and_holds_no_patient_text(engine, receiver, caplog):
    library = engine.library
    outbox, desk = Outbox(library.database, library.settings), Desk(library, engine.conversations)

    def later():
        with library.database.write() as connection:
            connection.execute(update(schema.outbox).values(due_at=0))
        outbox.send_due()
        return [receiver.received.get() for _ in range(receiver.received.qsize())]

    reply = engine.chat(EMERGENCY)
    assert library.database.backlog.wait(60) and later() == []
    [case] = desk.listed(LOCAL, False, 0, 9).cases
    assert case.webhook_failing and "not delivered" in caplog.text and "hush" not in caplog.text
    receiver.start().status = 500
    [refused] = later()
    receiver.status = 200
    [first], [reminder] = later(), later()
    assert refused.headers["webhook-id"] == first.headers["webhook-id"] != reminder.headers["webhook-id"]
    assert not [word for word in ("胸", "汗", "chest", reply.session_id) if word in first.raw.decode()]
    outbox.send_due()
    assert receiver.received.empty()
    desk.claim(case, LOCAL)
    assert later() == [] == library.record.rows(select(schema.outbox))
    desk.release(case, LOCAL)
    assert len(later()) == 1


@pytest.mark.parametrize("replicas", [1, 2], ids=["SQLite, restarted", "PostgreSQL, two replicas"])
def test_it_arrives_although_the_receiver_was_down_and_the_server_killed(
    receiver, tmp_path, request, replicas
):
    given = {"data": tmp_path, "starter": False, "secret_key": "a secret that the replicas share"}
    if replicas == 2:
        given["database_url"] = request.getfixturevalue("postgres").new_database()
    hook = {"MEDCITE_WEBHOOK_URL": receiver.url, "MEDCITE_WEBHOOK_SECRET": SECRET}
    with ExitStack() as stack:

        def start():
            server = stack.enter_context(
                running_server(variables(Settings(**given)) | hook, tmp_path / "log")
            )
            return server.process, stack.enter_context(
                httpx.Client(base_url=server.url, timeout=60, trust_env=False)
            )

        servers = [start() for _ in range(replicas)]
        (doomed, first), (_, desk) = servers[0], servers[-1]
        empty = desk.get("/desk/cases").json()["version"]
        assert first.post("/chat", json={"message": EMERGENCY}).json()["outcome"] == "emergency"
        [case] = desk.get("/desk/cases", params={"after": empty}).json()["cases"]
        doomed.kill()
        doomed.wait()
        receiver.start()
        _, survivor = start() if replicas == 1 else servers[1]
        assert receiver.received.get(timeout=90).body["data"]["case_id"] == case["id"]
        assert survivor.post(f"/desk/cases/{case['id']}/claim").is_success
        assert survivor.post(f"/desk/cases/{case['id']}/close", json={"outcome": "confirmed"}).is_success
