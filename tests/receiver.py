"""A webhook receiver on loopback."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue
from threading import Thread
from types import SimpleNamespace


class Receiver(ThreadingHTTPServer):
    """Holds its port from the start, and refuses connections until `start`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler, bind_and_activate=False)
        self.server_bind()
        self.url = f"http://127.0.0.1:{self.server_address[1]}/hook?access_token=hush"
        self.received, self.status, self.answer = Queue(), 200, {}

    def start(self):
        self.server_activate()
        Thread(target=self.serve_forever, daemon=True).start()
        return self


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        raw = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.received.put(
            SimpleNamespace(path=self.path, headers=self.headers, raw=raw, body=json.loads(raw))
        )
        self.send_response(self.server.status)
        self.end_headers()
        self.wfile.write(json.dumps(self.server.answer).encode())

    def log_message(self, *_):
        pass
