"""The MCP tools, through the official SDK's client."""

import asyncio
import sys
from contextlib import asynccontextmanager

import httpx2
import pytest
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from medcite.service.storage.keys import Keys
from tests.leaflets import variables

DOSE = {"message": "What is the starting dose of warfarin?", "audience": "professional"}


@asynccontextmanager
async def over_http(app, secret):
    headers = {"Authorization": f"Bearer {secret}"}
    async with (
        app.router.lifespan_context(app),
        httpx2.AsyncClient(transport=httpx2.ASGITransport(app), headers=headers) as http,
        Client(streamable_http_client("http://clinic.test/mcp", http_client=http)) as client,
    ):
        yield client


def called(connection, *calls):
    async def run():
        async with connection as client:
            return [await client.call_tool(name, arguments) for name, arguments in calls]

    return asyncio.run(run())


@pytest.fixture
def with_key(client, library):
    return lambda role: over_http(client.app, Keys(library.database).add(role, role))


def test_a_professional_uses_every_tool_and_is_audited(client, library, with_key):
    passage = library.passages(next(iter(library.documents)))[0]
    results = called(
        with_key("professional"),
        ("ask", DOSE),
        ("check_medicines", {"medications": ["ibuprofen"], "patient": {"conditions": ["stomach ulcer"]}}),
        ("look_up_drug", {"name": "ibuprofen"}),
        ("open_passage", {"passage_id": passage.id}),
        ("verify_claim", {"claim": "Take three tablets.", "evidence": "Take two tablets."}),
    )
    answer, check, drug, opened, verdict = (result.structured_content for result in results)
    assert answer["outcome"] == "answered" and check["alerts"] and drug["citations"]
    assert opened["text"] == passage.text and not verdict["supported"]
    assert len(list(client.app.state.service.engine.conversations.answers())) == 2


def test_a_patients_key_keeps_its_gate(library, with_key):
    passage = library.passages(next(iter(library.documents)))[0]
    dose, uncited, strayed = called(
        with_key("patient"),
        ("ask", DOSE),
        ("open_passage", {"passage_id": passage.id}),
        ("look_up_drug", {"name": "../documents"}),
    )
    assert dose.structured_content["outcome"] == "referred"
    assert uncited.is_error and "not cited to this key" in uncited.content[0].text and strayed.is_error


def test_a_key_over_its_limit_is_refused_unless_in_an_emergency(library, with_key):
    library.settings.rate_limit = 1
    messages = ["hello", "hello", "My husband has collapsed and is not breathing"]
    _, refused, emergency = called(with_key("patient"), *(("ask", {"message": text}) for text in messages))
    assert refused.is_error and emergency.structured_content["outcome"] == "emergency"


def test_a_call_needs_a_key(client, as_role):
    as_role("admin")
    assert client.post("/mcp", json={}).status_code == 401


def test_stdio_takes_its_key_from_the_environment(client, library):
    secret = Keys(library.database).add("kiosk", "patient")
    environment = variables(library.settings) | {"MEDCITE_KEY": secret}
    server = StdioServerParameters(command=sys.executable, args=["-m", "medcite", "mcp"], env=environment)
    (dose,) = called(Client(server), ("ask", DOSE))
    assert dose.structured_content["outcome"] == "referred"
