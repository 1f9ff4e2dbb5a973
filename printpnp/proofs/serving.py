"""The local server of the live proof and of the editor.

It listens on loopback, and answers only to its own name and to its own pages.
"""

from __future__ import annotations

import asyncio
import errno
import json
import os
import socket
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from http import HTTPStatus
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute
from starlette.types import Message, Receive, Scope, Send

from printpnp.findings import PrintpnpError, Problem
from printpnp.places import flag_place

LASTING = {"Cache-Control": "private, max-age=3600"}  # the address always gives these bytes

_LOOPBACK = "127.0.0.1"
_LONGEST_WAIT = 25  # seconds, after which a page is told the old news and asks again
_HEADERS = {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
}


class LocalServer:
    """A port on loopback, whose page is at `address`. `headers` go with every answer.

    Port 0 is any free one. Raises PrintpnpError when the port cannot be had.
    """

    def __init__(
        self, port: int, routes: Sequence[BaseRoute], headers: Mapping[str, str] | None = None
    ) -> None:
        self._socket = _listening(port)
        port = self._socket.getsockname()[1]
        self.address = f"http://{_LOOPBACK}:{port}/"
        self._headers = {**_HEADERS, **(headers or {})}
        self._app = Starlette(routes=routes, exception_handlers={404: lambda *_: not_found()})
        self._app.router.redirect_slashes = False

        hosts = (_LOOPBACK, "localhost")
        self._names = {f"{host}:{port}" for host in hosts}
        if port == 80:  # which a browser leaves unsaid
            self._names.update(hosts)

    @contextmanager
    def running(self) -> Iterator[None]:
        """Answer requests, in other threads, until the block ends."""
        config = uvicorn.Config(
            self._guarded,
            interface="asgi3",
            loop="asyncio",
            http="h11",
            ws="none",
            lifespan="off",
            log_config=None,
            log_level="error",  # the terminal is for the game's messages
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=5,
        )
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=([self._socket],), daemon=True)
        thread.start()
        try:
            yield
        finally:
            server.should_exit = True
            thread.join()
            self._socket.close()

    async def _guarded(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in self._headers.items():
                    headers.setdefault(name, value)
            await send(message)

        if self._is_from_our_page(scope):
            await self._app(scope, receive, send_with_headers)
        else:
            refusal = PlainTextResponse(f"Open {self.address} instead.\n", HTTPStatus.FORBIDDEN)
            await refusal(scope, receive, send_with_headers)

    def _is_from_our_page(self, scope: Scope) -> bool:
        headers = Headers(scope=scope)
        # Another site can point a name of its own at loopback; only the Host header gives it away.
        host = headers.get("host", "").lower()
        if host not in self._names:
            return False
        if "origin" in headers:
            return headers["origin"].lower() == f"http://{host}"
        return scope["method"] in ("GET", "HEAD")  # a browser names the origin of any other


def _listening(port: int) -> socket.socket:
    # asyncio sends small answers at once only on a socket that names its protocol.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name != "nt":  # on Windows it would let two programs share a port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((_LOOPBACK, port))
        listener.listen(64)
    except OSError as error:
        listener.close()
        raise PrintpnpError([_port_problem(port, error).at(flag_place("port"))]) from None
    return listener


def _port_problem(port: int, error: OSError) -> Problem:
    hint = "give --port 0 for any free port"
    if error.errno == errno.EADDRINUSE:
        hint = f"stop the program that has it (another proof?), or {hint}"
        return Problem(f"port {port} is taken", hint)
    return Problem(f"port {port} cannot be used: {error.strerror}", hint)


def not_found() -> Response:
    """The answer for an address that leads nowhere."""
    return PlainTextResponse("There is no such page.\n", HTTPStatus.NOT_FOUND)


class News:
    """What the open pages are told, each as soon as it is newer than what they have."""

    def __init__(self) -> None:
        self.latest: dict[str, Any] = {"version": ""}
        self._body = b'{"version":""}'
        self._has_ended = False
        self._waiting: dict[asyncio.Event, asyncio.AbstractEventLoop] = {}
        self._lock = threading.Lock()

    def publish(self, news: Mapping[str, Any]) -> None:
        """Tell the pages, under a `version` that is higher than any before."""
        with self._lock:
            version = max(time.time_ns(), int(self.latest["version"] or 0) + 1)
            self.latest = {"version": str(version), **news}
            self._body = json.dumps(self.latest, separators=(",", ":")).encode()
            self._wake()

    def end(self) -> None:
        """Tell the pages that the server is stopping."""
        with self._lock:
            self._has_ended = True
            self._wake()

    def _wake(self) -> None:
        for event, loop in self._waiting.items():
            loop.call_soon_threadsafe(event.set)

    async def answer(self, request: Request) -> Response:
        """The news, once its version is another than the request's `after`."""
        event = asyncio.Event()
        with self._lock:
            known = ("", request.query_params.get("after"))
            if self._has_ended or self.latest["version"] not in known:
                event.set()
            self._waiting[event] = asyncio.get_running_loop()
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(event.wait(), _LONGEST_WAIT)
        finally:
            with self._lock:
                del self._waiting[event]
        if self._has_ended:
            return PlainTextResponse("printpnp has stopped.\n", HTTPStatus.SERVICE_UNAVAILABLE)
        return Response(self._body, media_type="application/json")
