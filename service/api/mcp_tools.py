"""The MCP tools. Each calls its HTTP route, so that keys, roles, gate and audit are the same."""

import logging
from typing import Any
from urllib.parse import quote

import httpx
from mcp.server.mcpserver import Context, MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from starlette.types import ASGIApp

from medcite import __version__
from medcite.service.schema.patient import GivenPatient
from medcite.service.schema.reply import Audience

_INSTRUCTIONS = (
    "Medical answers in Chinese and English, from cited evidence only. Pass on the person's own words. "
    "Show `response` and every alert unchanged, an emergency first. No alert does not mean safe."
)


def mcp_server(app: ASGIApp, key: str = "") -> MCPServer:
    """`key` is for stdio, where no request carries one."""
    logging.getLogger("mcp").setLevel(logging.CRITICAL)  # it logs a bad call's arguments
    server = MCPServer("medcite", instructions=_INSTRUCTIONS, version=__version__, log_level=None)

    async def call(context: Context, path: str, **body: object) -> dict[str, Any]:
        authorization = (context.headers or {}).get("authorization", f"Bearer {key}")
        async with httpx.AsyncClient(
            transport=httpx.ASGITransport(app), base_url="http://localhost"
        ) as client:
            response = await client.request(
                "POST" if body else "GET", path, json=body or None, headers={"authorization": authorization}
            )
        result: dict[str, Any] = response.json()
        if not response.is_success:
            raise ToolError(result["error"]["message"])
        return result

    @server.tool()
    async def ask(
        context: Context, message: str, session_id: str | None = None, audience: Audience = "patient"
    ) -> dict[str, Any]:
        """Triage a message and answer it with citations. Send the reply's `session_id` with the next."""
        return await call(context, "/chat", message=message, session_id=session_id, audience=audience)

    @server.tool()
    async def check_medicines(
        context: Context,
        medications: list[str],
        patient: GivenPatient | None = None,
        audience: Audience = "patient",
    ) -> dict[str, Any]:
        """Check a prescription's lines for doses, interactions and bans. Read `not_checked` first."""
        given = patient.model_dump(mode="json", exclude_unset=True) if patient else None
        return await call(context, "/check", medications=medications, patient=given, audience=audience)

    @server.tool()
    async def look_up_drug(context: Context, name: str, audience: Audience = "patient") -> dict[str, Any]:
        """What the loaded leaflets say of a drug, with citations."""
        return await call(context, f"/drugs/{_segment(name)}?audience={audience}")

    @server.tool()
    async def open_passage(context: Context, passage_id: str) -> dict[str, Any]:
        """The passage behind a citation."""
        return await call(context, f"/passages/{_segment(passage_id)}")

    @server.tool()
    async def verify_claim(context: Context, claim: str, evidence: str) -> dict[str, Any]:
        """Whether the evidence supports the claim. What can't be judged is not supported."""
        return await call(context, "/verify", claim=claim, evidence=evidence)

    return server


def _segment(text: str) -> str:
    return quote(text, safe="", errors="replace").replace(".", "%2E")  # httpx would resolve `..`
