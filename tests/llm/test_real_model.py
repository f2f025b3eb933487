"""The whole path against `transformers serve`. The model is too small to be right, which is the point."""

import socket
import subprocess
import sys
import time

import httpx
import pytest

from medcite.library.library import Library
from medcite.service.audit.auditing import audit
from medcite.service.engine import Engine
from medcite.service.llm.endpoint import Endpoint
from medcite.service.llm.prompts import Prompt
from medcite.settings import Settings

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
_STARTUP_SECONDS = 600  # the first run downloads the model


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    log = tmp_path_factory.mktemp("model") / "server.log"
    command = [sys.executable, "-m", "transformers.cli.transformers", "serve", MODEL, "--dtype", "float32"]
    with log.open("wb") as output:
        server = subprocess.Popen(
            [*command, "--host", "127.0.0.1", "--port", str(port)], stdout=output, stderr=subprocess.STDOUT
        )
    try:
        deadline = time.monotonic() + _STARTUP_SECONDS
        while not _is_up(port):
            if server.poll() is not None or time.monotonic() > deadline:
                pytest.fail(f"The model server didn't start:\n{log.read_text('utf-8')[-2000:]}")
            time.sleep(0.3)
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        server.kill()
        server.wait()


def _is_up(port):
    try:
        return httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success
    except httpx.TransportError:
        return False


def test_the_client_reads_the_real_servers_reply(url):
    prompt = Prompt("Answer in one word.", "What is the capital of France?", "text")
    assert "Paris" in Endpoint(Settings(llm_url=url, llm_model=MODEL, llm_max_tokens=24)).ask(
        prompt, str, 120
    )


def test_a_turn_through_the_real_model_sends_only_what_the_source_says(url, starter_settings):
    llm = {"llm_url": url, "llm_model": MODEL, "llm_max_tokens": 24, "llm_timeout": 300, "reword": True}
    with Library(starter_settings.model_copy(update=llm)) as library:
        reply = Engine(library).ask("What is loratadine used for?")
        report = audit(library)
    (stored,) = report.answers
    assert "hay fever" in reply.citations[0].quote
    assert report.passed
    assert stored.model == MODEL
    # The model itself must have answered: a time-out or an HTTP error would prove nothing.
    was_used = stored.blocked or reply.statements[0].wording == "reworded"
    assert was_used or stored.llm_failure.startswith("the reply")
