"""Servers that refuse, stall or send rubbish. The user gets the quoted answer, and the cause is kept."""

import socket

import pytest
from pydantic import SecretStr

from medcite.errors import MedciteError
from medcite.service.llm.endpoint import Endpoint
from medcite.settings import Settings

QUESTION = "What is loratadine used for?"
PLAIN = "Loratadine eases the sneezing, runny nose and itchy eyes that come with hay fever."


def good(request):
    return {"text": PLAIN}


def hang(request):
    request.server.ended.wait(30)


def drip(request):
    request.send_response(200)
    request.end_headers()
    while not request.server.ended.wait(0.05):
        request.wfile.write(b" ")


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (lambda request: request.send(500), "HTTP 500"),
        (lambda request: request.send(429, retry_after="0.01"), "HTTP 429"),
        (lambda request: request.send(401, '{"error": "bad key sk-secret"}'), "HTTP 401"),
        (lambda request: request.send(400), "HTTP 400"),
        (lambda request: request.send(200, "<html>Sign in</html>", content_type="text/html"), "not a chat"),
        (lambda request: request.send(200, '{"choices": []}'), "not a chat"),
        (lambda request: request.complete(good(request), finish="length"), "token limit"),
        (lambda request: request.connection.shutdown(socket.SHUT_RDWR), "could not be reached"),
        ("", "empty"),
        ('{"text": "Loratadine', "not valid JSON"),
        ("Purple monkey dishwasher [1].", "not JSON"),
        ('{"text": 7}', "no text"),
        ('<think>{"text": "a"}', "never ended"),
        ("nausea [1]. " * 10_000, "too long"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_failing_server_leaves_the_quoted_answer(consult, starter_engine, server, script, cause):
    result = consult(QUESTION, reword=script)
    assert result.reply.response == starter_engine.ask(QUESTION).response
    assert cause in result.llm_failure
    assert "sk-secret" not in result.llm_failure
    assert len(server.asked("reword")) <= 3


@pytest.mark.parametrize("script", [hang, drip])
def test_a_stalling_server_is_given_up_on(consult, starter_engine, script):
    result = consult(QUESTION, reword=script, llm_timeout=0.5)
    assert result.llm_failure == "no reply within 0.5 s"
    assert result.reply.response == starter_engine.ask(QUESTION).response


@pytest.mark.parametrize(
    "first",
    [lambda request: request.send(503), lambda request: request.send(429, retry_after="0"), lambda _: "{"],
)
def test_one_failure_is_retried(consult, server, first):
    result = consult(
        QUESTION, reword=lambda request: first(request) if len(server.asked("reword")) == 1 else good(request)
    )
    assert PLAIN in result.reply.response
    assert result.llm_failure is None


@pytest.mark.parametrize("refused", [["json_schema"], ["json_schema", "json_object"]])
def test_a_refused_response_format_gives_way_to_a_plainer_one(consult, refused):
    def script(request):
        if request.body.get("response_format", {}).get("type") in refused:
            return request.send(400)
        assert "JSON" in request.body["messages"][0]["content"]  # DashScope demands the word
        return good(request)

    assert PLAIN in consult(QUESTION, reword=script).reply.response


def test_extra_fields_reach_a_server_that_demands_them(consult):
    def script(request):
        return good(request) if request.body.get("enable_thinking") is False else request.send(400)

    assert "HTTP 400" in consult(QUESTION, reword=script).llm_failure
    assert PLAIN in consult(QUESTION, reword=script, llm_extra={"enable_thinking": False}).reply.response


def test_a_redirect_is_not_followed(consult, server):
    result = consult(QUESTION, reword=lambda request: request.send(307, location=f"{server.url}/elsewhere"))
    assert "HTTP 307" in result.llm_failure
    assert {request.path for request in server.requests} == {"/v1/chat/completions"}


def test_only_the_configured_key_is_sent(consult, server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-of-another-program")
    monkeypatch.setenv("OPENAI_ORG_ID", "org-of-another-program")
    consult(QUESTION, reword=good)
    assert not any("authorization" in request.headers for request in server.requests)
    consult(QUESTION, reword=good, llm_key=SecretStr("ours\n"))
    assert server.requests[-1].headers["authorization"] == "Bearer ours"
    assert not any("another-program" in str(request.headers) for request in server.requests)


@pytest.mark.parametrize("url", ["localhost:11434", "ftp://localhost/v1", "http://[", "http:///v1"])
def test_a_bad_url_is_named(url):
    with pytest.raises(MedciteError, match="llm_url"):
        Endpoint(Settings(llm_url=url))


def test_a_server_that_is_down_leaves_the_quoted_answer(consult, starter_engine, server):
    server.shutdown()
    server.server_close()
    result = consult(QUESTION)
    assert result.reply.response == starter_engine.ask(QUESTION).response
    assert result.llm_failure == "the server could not be reached"
