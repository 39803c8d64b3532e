"""A server on loopback that knows ranges, and can be told to misbehave."""

import gzip
import hashlib
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from treegraft.engine.fetching import RemoteFile


class MockServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        # By name, whatever the folder in the request.
        self.files = {}
        # The first byte that each request asked for.
        self.starts = []
        # "honour", "ignore" or "refuse".
        self.ranges = "honour"
        self.compresses = False
        self.content_type = "application/octet-stream"
        # The connection drops after this many bytes of an answer.
        self.drops_after = None

    def offer(self, name, data):
        self.files[name] = data
        return RemoteFile(f"{self.address}/{name}", len(data), hashlib.sha256(data).hexdigest())


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        start = int(self.headers.get("Range", "0").removeprefix("bytes=").removesuffix("-"))
        server.starts.append(start)
        data = server.files.get(self.path.rpartition("/")[2])
        if data is None or (start and server.ranges == "refuse"):
            self.send_error(404 if data is None else 416)
            return
        data = gzip.compress(data) if server.compresses else data
        start *= server.ranges == "honour"
        self.send_response(206 if start else 200)
        if start:
            self.send_header("Content-Range", f"bytes {start}-{len(data) - 1}/{len(data)}")
        if server.compresses:
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", server.content_type)
        self.send_header("Content-Length", str(len(data) - start))
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(data[start:][: server.drops_after])

    def log_message(self, *_):
        pass
