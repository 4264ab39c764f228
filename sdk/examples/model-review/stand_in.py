"""Stands in for the gateway in tests. It is no model: a criterion is met when the work mentions the criterion's key.

Usage: stand_in.py [STATUS], with a listening socket as standard input. With STATUS, it fails every request.
"""

import json
import socket
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any


def completion(request: dict[str, Any]) -> dict[str, Any]:
    work = " ".join(json.loads(request["messages"][-1]["content"]).values()).lower()
    answer = {key: {"met": key in work, "reason": f"The work {'mentions' if key in work else 'never mentions'} {key}."}
              for key in request["response_format"]["json_schema"]["schema"]["required"]}
    message = {"role": "assistant", "content": json.dumps(answer)}
    return {"model": request["model"], "choices": [{"index": 0, "finish_reason": "stop", "message": message}]}


class Gateway(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if sys.argv[1:] or self.path != "/v1/chat/completions":
            self.send_error(int(sys.argv[1]) if sys.argv[1:] else 404)
            return
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(completion(request)).encode())

    def log_message(self, format: str, *arguments: Any) -> None:
        """Keeps the test's output for the test."""


if __name__ == "__main__":
    server = HTTPServer(("", 0), Gateway, bind_and_activate=False)
    server.socket = socket.socket(fileno=0)
    server.serve_forever()
