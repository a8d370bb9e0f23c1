"""A fake `jawab` command for the load benchmark. Its server answers from the FAQ by exact match."""

import csv
import json
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

CHILD_MEMORY_MEGABYTES = 100
CHILD_SOURCE = f"import sys; block = b'x' * ({CHILD_MEMORY_MEGABYTES} << 20); print(flush=True); sys.stdin.read()"


def serve_faq(port):
    with Path("data/faq/faq.csv").open(newline="", encoding="utf-8") as file:
        answers = dict(csv.reader(file))

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["message"]
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps([{"text": answers.get(message, "I do not know.")}]).encode())

    with subprocess.Popen([sys.executable, "-c", CHILD_SOURCE], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        child.stdout.readline()
        ThreadingHTTPServer(("127.0.0.1", port), Handler).serve_forever()


if __name__ == "__main__":
    match sys.argv[2:]:  # the first argument only distinguishes two commands
        case ["init", workspace]:
            Path(workspace, "data/faq").mkdir(parents=True)
        case ["train"]:
            pass
        case ["serve", "--port", port]:
            serve_faq(int(port))
        case arguments:
            sys.exit(f"Unexpected arguments: {arguments}")
