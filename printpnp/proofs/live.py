"""The live proof: it reads the game at each save, and draws a picture when a page asks for it."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from printpnp.files import cache
from printpnp.files.finding import Files, shown
from printpnp.findings import Finding, PrintpnpError, Problem
from printpnp.findings.codes import NOT_UNDERSTOOD
from printpnp.game.model import Game
from printpnp.game.selection import Choice, select
from printpnp.places import Where
from printpnp.printing.prepare import prepare
from printpnp.proofs.contents import ProofContents, proof_contents
from printpnp.proofs.live_pictures import LivePictures
from printpnp.proofs.page import live_page
from printpnp.proofs.page_data import PageData
from printpnp.proofs.page_json import finding_json
from printpnp.proofs.serving import LocalServer, News
from printpnp.proofs.versions import compare_versions
from printpnp.proofs.watching import Watcher
from printpnp.tuples import NamedTuple
from printpnp.world import World

GameReader = Callable[[Files], Game]


class Refresh(NamedTuple):
    """What came of reading the game once."""

    saved: Sequence[Path]  # the files that set it off; none for the first reading
    designs: int | None  # None if the game was refused
    findings: Sequence[Finding]


class LiveProof:
    """A proof's page on a local server, kept up to date as the game's files are saved.

    `flags` are keys of `print:`. Raises PrintpnpError when the port cannot be had.
    """

    def __init__(
        self,
        read_game: GameReader,
        read_other: GameReader | None,
        choice: Choice,
        flags: Mapping[str, Any],
        port: int,
    ) -> None:
        self._read_game = read_game
        self._read_other = read_other
        self._choice = choice
        self._flags = flags
        # One for all readings, as a refused one stops before it has seen every file.
        self._files = Files()
        self._watcher = Watcher()
        self._stop = threading.Event()

        self._working = threading.Lock()  # layout and drawing share fonts and caches
        self._page_data: PageData | None = None
        self._was_understood = False
        self._pictures = LivePictures()
        self._news = News()

        routes = [
            Route("/", _page),
            Route("/index.html", _page),
            Route("/news", self._news.answer),
            Route("/pictures/{size}/{name}", self._picture),
        ]
        self._server = LocalServer(port, routes)
        self.address = self._server.address

    def run(self, tell: Callable[[Refresh], None]) -> None:
        """Serve the page until `stop` or Ctrl+C, and `tell` of each reading.

        Raises PrintpnpError if the call itself is wrong, as no save could mend that.
        """
        with self._server.running():
            try:
                first = self._refresh(set())
                if first.designs is None and any(map(is_of_the_call, first.findings)):
                    raise PrintpnpError(first.findings)
                tell(first)
                while saved := self._watcher.wait(self._stop):
                    tell(self._refresh(saved))
            finally:
                self._stop.set()
                self._news.end()
                cache.trim()

    def stop(self) -> None:
        """Make `run` return. Any thread may call it."""
        self._stop.set()

    def _refresh(self, saved: set[Path]) -> Refresh:
        """Read the game, tell the open pages, and watch every file that was looked at."""
        started = time.time_ns()
        try:
            with self._working:
                contents = self._read()
            self._publish([])
            refresh = Refresh(sorted(saved), len(contents.cards), contents.findings)
        except PrintpnpError as error:
            refresh = Refresh(sorted(saved), None, distinct_errors(error.findings))
            self._publish(refresh.findings)

        with self._working:
            self._watcher.watch(self._files.seen, started, refresh.findings)
        return refresh

    def _read(self) -> ProofContents:
        """Read the game and show it. On a PrintpnpError, the page keeps the cards that it has."""
        world = World(self._files)
        game = self._read_game(self._files)
        other = self._read_other(self._files) if self._read_other else None
        try:
            selection = select(game, self._choice)
            prepared = prepare(game, selection, self._flags, world=world, remember=True)
            contents = proof_contents(prepared)
            is_understood = _is_understood(contents)
            if self._was_understood and not is_understood:
                raise PrintpnpError(contents.findings)  # a slip in a template would blank the cards
            comparison = None
            if other:
                comparison = compare_versions(contents, prepared, other, world, remember=True)
            self._page_data = PageData(contents, comparison)
            self._was_understood = is_understood
            return contents
        # Either means that a file was replaced while it was being read.
        except OSError as error:
            problem = Problem(str(error), "save it again", "bad-file")
        except Problem as error:
            problem = error
        raise PrintpnpError([problem.at(Where(shown(game.path)))])

    def _publish(self, refusal: Sequence[Finding]) -> None:
        """Send the latest cards, and the errors that stopped any later ones, to the open pages."""
        proof = self._page_data.json if self._page_data else None
        self._news.publish({"refusal": list(map(finding_json, refusal)), "proof": proof})

    def _picture(self, request: Request) -> Response:
        size, name = request.path_params["size"], request.path_params["name"]
        with self._working:
            indexes = [self._page_data.thumbnails] if self._page_data else []
            return self._pictures.answer(size, name, *indexes)


def _page(request: Request) -> Response:
    return HTMLResponse(live_page())


def _is_understood(contents: ProofContents) -> bool:
    """Whether layout understood all that the shown faces are made from."""
    faces = [side.face for card in contents.cards for side in card.sides]
    return not any(fault.code in NOT_UNDERSTOOD for face in faces for fault in face.faults)


def distinct_errors(findings: Sequence[Finding]) -> list[Finding]:
    """The errors that read differently. A template that decks share is refused once for each."""
    by_text = {str(finding): finding for finding in findings if finding.severity == "error"}
    return list(by_text.values())


def is_of_the_call(finding: Finding) -> bool:
    """Whether this says that a flag is wrong, or that there is no game at all."""
    if finding.severity != "error":
        return False
    return finding.where.is_flag or not Path(finding.file).exists()
