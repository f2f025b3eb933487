import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from medcite.service.consultation import Consultation
from medcite.service.schema.state import State


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.data = json.loads(self.body["messages"][-1]["content"])
        self.server.requests.append(self)
        instruction = self.body["messages"][0]["content"]
        step = "answer" if "evidence" in self.data else "findings" if '"findings"' in instruction else "terms"
        self.step = step
        script = self.server.scripts.get(step, f'{{"{step}": []}}')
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

    def id_of(self, words):
        return next(item["id"] for item in self.data["evidence"] if words in item["text"])

    def log_message(self, *_):
        pass


class ScriptedServer(ThreadingHTTPServer):
    """`scripts` maps a step (answer, findings, terms) to a reply, or to a function of the request."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.scripts, self.requests, self.ended = {}, [], threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}/v1"

    def asked(self, step="answer"):
        return [request for request in self.requests if request.step == step]


@pytest.fixture
def server():
    with ScriptedServer() as scripted:
        threading.Thread(target=scripted.serve_forever, args=[0.01], daemon=True).start()
        yield scripted
        scripted.ended.set()
        scripted.shutdown()


@pytest.fixture
def consult(starter_engine, server):
    """One turn on the starter notes, with the scripted server as its LLM."""

    def run(question, answer=None, audience="patient", **overrides):
        library = starter_engine.library
        if answer is not None:
            server.scripts["answer"] = answer
        settings = library.settings.model_copy(update={"llm_url": server.url, "llm_model": "m"} | overrides)
        result = Consultation(library, settings).run(question, State(), audience, may_ask=False)
        assert result.faults == []
        return result

    return run
