import json
import threading
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from medcite.library.library import Library
from medcite.service.engine import Engine


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.data = json.loads(self.body["messages"][-1]["content"])
        self.step = "reword" if "passage" in self.data else "translate"
        self.server.requests.append(self)
        script = self.server.scripts[self.step]
        try:
            reply = script(self) if callable(script) else script
            if reply is not None:
                self.complete(reply)
        except ConnectionError:
            pass  # the client gave up, as it should

    def complete(self, content, finish="stop"):
        message = {
            "role": "assistant",
            "content": content if isinstance(content, str) else json.dumps(content),
        }
        choice = {"index": 0, "message": message, "finish_reason": finish}
        self.send(
            200, json.dumps({"id": "1", "object": "chat.completion", "model": "m", "choices": [choice]})
        )

    def send(self, status, text="{}", **headers):
        self.send_response(status)
        for name, value in {"content_type": "application/json", **headers}.items():
            self.send_header(name.replace("_", "-"), value)
        self.send_header("content-length", str(len(text.encode())))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


class ScriptedServer(ThreadingHTTPServer):
    """`scripts` maps a step (reword or translate) to a reply, or to a function of the request."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.scripts = {"reword": lambda request: {"text": request.data["passage"]}}
        self.requests, self.ended = [], threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}/v1"

    def asked(self, step):
        return [request for request in self.requests if request.step == step]


@pytest.fixture
def server():
    with ScriptedServer() as scripted:
        threading.Thread(target=scripted.serve_forever, args=[0.01], daemon=True).start()
        yield scripted
        scripted.ended.set()
        scripted.shutdown()


@pytest.fixture
def with_llm(server):
    """An engine on the data folder of these settings, with the scripted server as its LLM."""
    with ExitStack() as stack:

        def engine(settings, **overrides):
            changed = settings.model_copy(
                update={"llm_url": server.url, "llm_model": "m", "reword": True} | overrides
            )
            return Engine(stack.enter_context(Library(changed)))

        yield engine


@pytest.fixture
def consult(with_llm, starter_settings, server):
    """One stored turn on the starter notes."""

    def run(question, reword=None, audience="patient", **overrides):
        server.scripts |= {} if reword is None else {"reword": reword}
        engine = with_llm(starter_settings, **overrides)
        result = engine.take_turn(question, None, audience, "", may_ask=False)
        assert result.faults == []
        return result

    return run
