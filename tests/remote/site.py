"""A server on loopback that answers as Google Sheets is documented to, or as a test tells it."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit


class Site(ThreadingHTTPServer):
    """`tabs` holds each tab's CSV by its gid. `answer`, if set, replies in the sheet's place."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.tabs = {"0": b"name,cost\r\nMoth,1\r\nToad,2"}
        self.workbook = b""
        self.files = {}
        self.answer = None
        self.asked = []
        self.released = threading.Event()
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.link = f"{self.address}/spreadsheets/d/aB_3-x/edit?usp=sharing#gid=0"

    def handle_error(self, request, client_address):
        pass  # a client that refuses a reply hangs up


class Handler(BaseHTTPRequestHandler):
    def reply(self, status, body=b"", **headers):
        self.send_response(status)
        for name, value in {"Content_Length": len(body), **headers}.items():
            if value is not None:
                self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self):
        site, url = self.server, urlsplit(self.path)
        site.asked.append(self.path)
        query = {name: values[0] for name, values in parse_qs(url.query).items()}
        if url.path in site.files:
            self.reply(200, site.files[url.path])
        elif site.answer:
            site.answer(self)
        elif url.path.endswith(("/export", "/pub")):
            self.reply(307, Location=f"{site.address}/content?{url.query}")
        elif url.path != "/content":
            self.reply(200, b"<!DOCTYPE html><html>the sheet's own page</html>")
        elif "xlsx" in query.values():
            self.reply(200, site.workbook)
        elif query.get("gid", "0") in site.tabs:
            self.reply(200, site.tabs[query.get("gid", "0")])
        else:
            self.reply(400)

    def do_CONNECT(self):
        self.server.asked.append(f"CONNECT {self.path}")
        self.reply(403)

    def log_message(self, *arguments):
        pass
