"""The editor's server. Every address starts with a random token, without which nothing is given."""

from __future__ import annotations

import json
import secrets
import traceback
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path
from typing import Any

from starlette.background import BackgroundTask
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Mount, Route, Router
from starlette.types import Receive, Scope, Send

from printpnp import limits
from printpnp.editor.draft import Draft
from printpnp.editor.hints import for_the_page
from printpnp.editor.page_json import findings_json
from printpnp.editor.routes import Answerer, Json
from printpnp.editor.session import Session
from printpnp.editor.sources.history import Blocked, Clash, Edit, History
from printpnp.editor.sources.stored_text import EncodingTooSmall
from printpnp.editor.uploads import add_upload
from printpnp.editor.views import answerer
from printpnp.files import cache
from printpnp.files.finding import DATA
from printpnp.findings import PrintpnpError, Problem
from printpnp.proofs.serving import LocalServer, not_found

MOST_UPLOADED = 250_000_000  # bytes of one file; a whole game's sheets come as one PDF

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; "
    "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
# Windows takes these from its registry, where a script may be plain text.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

_STEPS: dict[str, Callable[[History], Edit | None]] = {
    "undo": History.undo,
    "redo": History.redo,
    "skip-undo": History.skip_undo,
    "skip-redo": History.skip_redo,
}


class Editor:
    """The editor of one game, at `address`. Raises PrintpnpError if the port cannot be had."""

    def __init__(self, session: Session, port: int) -> None:
        self.session = session
        self._token = secrets.token_urlsafe(18)
        self._router = Router(
            [
                Route("/", _page),
                Route("/static/{folder}/{name:path}", _static),
                Route("/news", session.news.answer),
                Route("/pictures/{size}/{name}", self._picture),
                Route("/upload", self._upload, methods=["POST"]),
                Route("/history/{step}", self._step, methods=["POST"]),
                Route("/api/{path:path}", self._api, methods=["GET", "POST"]),
            ],
            redirect_slashes=False,
        )
        routes = [Mount("/{token}", self._with_token), Route("/{rest:path}", _without_token)]
        self._server = LocalServer(port, routes, {"Content-Security-Policy": _POLICY})
        self.address = f"{self._server.address}{self._token}/"

    def run(self) -> None:
        """Serve the editor until `stop` or Ctrl+C."""
        with self._server.running():
            self.session.run()
        cache.trim()

    def stop(self) -> None:
        """Make `run` return. Any thread may call it."""
        self.session.stop()

    async def _with_token(self, scope: Scope, receive: Receive, send: Send) -> None:
        given = scope["path_params"]["token"].encode(errors="replace")
        if secrets.compare_digest(given, self._token.encode()):
            await self._router(scope, receive, send)
        else:
            await _without_token(Request(scope))(scope, receive, send)

    def _picture(self, request: Request) -> Response:
        return self.session.picture(request.path_params["size"], request.path_params["name"])

    async def _api(self, request: Request) -> Response:
        found = await run_in_threadpool(answerer, request.path_params["path"])
        if found is None or (request.method != "POST" and found.kind not in ("get", "file")):
            return not_found()

        def answer(body: bytes) -> Any:
            if request.method != "POST":
                return self._call(found, {"asked": dict(request.query_params)})
            return self._call(found, json.loads(body))

        return await self._answered(request, limits.FILE_BYTES, answer)

    def _call(self, found: Answerer, sent: Json) -> Any:
        asked = sent.get("asked", {})
        if found.kind == "edit":
            return self._edit(sent, lambda draft: found.function(draft, asked))
        if found.kind in ("slow", "file"):
            return found.function(self.session, asked)
        with self.session.looking():
            return found.function(self.session, asked)

    async def _upload(self, request: Request) -> Response:
        asked = dict(request.query_params)

        def answer(body: bytes) -> Json:
            return self._edit({}, lambda draft: add_upload(draft, asked, body))

        return await self._answered(request, MOST_UPLOADED, answer)

    async def _step(self, request: Request) -> Response:
        step = _STEPS.get(request.path_params["step"])
        if step is None:
            return not_found()

        def answer(body: bytes) -> Json:
            with self.session.working:
                edit = self.session.change(step)
                return self._outcome(edit, edit and edit.label)

        return await self._answered(request, limits.VALUE_BYTES, answer)

    def _edit(self, sent: Json, make: Callable[[Draft], Any]) -> Json:
        with self.session.looking():
            self.session.catch_up()
            draft = Draft(self.session, sent.get("seen"), bool(sent.get("asUtf8")))
            draft.uploads = sent.get("asked", {}).get("uploads", [])
            draft.completes = sent.get("asked", {}).get("completes")
            try:
                result = make(draft)
            finally:
                draft.refuse_a_clash()
            edit = draft.edit
            if any(before != after for before, after in edit.changes.values()):
                self.session.change(lambda history: _saved(history, edit))
            return self._outcome(edit, result)

    def _outcome(self, edit: Edit | None, result: Any) -> Json:
        changed = list(edit.changes) if edit else []
        return {"result": result, "changed": changed, "news": self.session.news.latest}

    async def _answered(
        self, request: Request, most: int, answer: Callable[[bytes], Any]
    ) -> Response:
        """What `answer` makes of the request's body, or the reason why it cannot."""
        status = HTTPStatus.UNPROCESSABLE_ENTITY
        try:
            outcome = await run_in_threadpool(answer, await _body(request, most))
            if isinstance(outcome, Response):
                return outcome
            response = _json(outcome)
            if self.session.foresight.has_work:
                response.background = BackgroundTask(self.session.foresight.work)
            return response
        except ClientDisconnect:
            return Response(status_code=HTTPStatus.BAD_REQUEST)
        except Problem as problem:
            refusal = self._problem_json(problem)
        except PrintpnpError as error:
            findings = findings_json(error.findings, self.session.folder)
            first = next((each for each in findings if each["severity"] == "error"), findings[0])
            refusal = {**first, "kind": "problem", "findings": findings}
        except Exception as error:
            traceback.print_exc()
            status = HTTPStatus.INTERNAL_SERVER_ERROR
            message = f"printpnp could not do that ({type(error).__name__}: {error})"
            refusal = {"kind": "problem", "message": message, "hint": "the terminal says more"}
        return _json(refusal, status)

    def _problem_json(self, problem: Problem) -> Json:
        refusal: Json = {"kind": "problem", "message": problem.message, "code": problem.code}
        refusal["hint"] = for_the_page(problem.hint)
        if problem.where:
            refusal |= findings_json([problem.at(problem.where)], self.session.folder)[0]
        if isinstance(problem, Clash):
            refusal |= {"kind": "clash", "files": problem.files, "news": self.session.news.latest}
        if isinstance(problem, Blocked):
            refusal["kind"] = "blocked"
        if isinstance(problem, EncodingTooSmall):
            refusal["kind"] = "encoding"
        return refusal


def _saved(history: History, edit: Edit) -> Edit:
    history.save(edit)
    return edit


async def _body(request: Request, most: int) -> bytes:
    """A request's body. One that is too large is passed over, as a browser hears no sooner."""
    chunks = []
    size = 0
    async for chunk in request.stream():
        size += len(chunk)
        if size <= most:
            chunks.append(chunk)
    if size > most:
        hint = "copy it into the game's folder yourself"
        raise limits.exceeded("the file is too large to upload", f"{most // 10**6} MB", hint)
    return b"".join(chunks)


def _json(data: Any, status: int = HTTPStatus.OK) -> Response:
    return Response(json.dumps(data, separators=(",", ":")), status, media_type="application/json")


def _page(request: Request) -> Response:
    return Response((DATA / "editor" / "page.html").read_bytes(), media_type="text/html")


def _static(request: Request) -> Response:
    folder, name = request.path_params["folder"], request.path_params["name"]
    media_type = _MEDIA_TYPES.get(Path(name).suffix)
    is_plain = not name.startswith("/") and not any(sign in name for sign in ("..", "\\", ":"))
    if folder in ("editor", "shared") and media_type and is_plain:
        path = DATA / folder / name
        if path.is_file():
            return Response(path.read_bytes(), media_type=media_type)
    return not_found()


def _without_token(request: Request) -> Response:
    advice = "Open the whole address that printpnp edit printed. It is new at each start.\n"
    return PlainTextResponse(advice, HTTPStatus.FORBIDDEN)
