"""A game that is open in the editor: read again at each change, by us or by another program."""

from __future__ import annotations

import gc
import os
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from starlette.responses import Response

from printpnp.editor.checking import check_game
from printpnp.editor.folder import GameFolder
from printpnp.editor.foresight import Foresight
from printpnp.editor.page_json import face_json, findings_json, game_json
from printpnp.editor.reading import Reading
from printpnp.editor.sources.history import Edit, History
from printpnp.editor.worker import Worker
from printpnp.files.finding import Files, shown
from printpnp.findings import Finding, PrintpnpError, Problem
from printpnp.places import Where
from printpnp.printing.folders import output_folder
from printpnp.proofs.contents import ProofFace
from printpnp.proofs.live import distinct_errors
from printpnp.proofs.live_pictures import LivePictures
from printpnp.proofs.page_json import Json
from printpnp.proofs.serving import News
from printpnp.proofs.thumbnails import ThumbnailIndex
from printpnp.proofs.watching import Watcher

_GAME_FILES = ("game.yaml", "game.yml", "game.json")
_QUIET = 0.4  # seconds without a change, after which the whole game is checked


class Session:
    """The game in `folder`. `game_file` names it, if it is not called game.yaml.

    `given` names a card list or finished art in the folder, which the user asked for.
    Hold `working` to use a reading or `thumbnails`: layout and drawing share fonts and caches.
    """

    def __init__(
        self, folder: Path, game_file: Path | None = None, given: str | None = None
    ) -> None:
        self.given = given
        self.folder = GameFolder(folder)
        self.history = History(folder)
        self.news = News()
        self.foresight = Foresight()
        self.thumbnails = ThumbnailIndex()  # what is added here is served at pictures/SIZE/NAME
        self.revision = 0  # counts the readings
        self.refusal: Sequence[Finding] = ()  # why the files cannot be read now
        self._is_broken_here = False  # whether it was an edit of ours that led to `refusal`
        self._game_file = game_file
        self._files = Files()  # one for all readings, as a refused one does not see every file
        self._readings: dict[str | None, Reading] = {}  # the last good ones, by language
        self._game_json: Json | None = None
        self._earlier_thumbnails = ThumbnailIndex()
        self._pictures = LivePictures()
        self._watcher = Watcher()
        self.working = self._watcher.lock

        self._workers: dict[str, Worker] = {}
        self._findings: list[Json] = []
        self._checked_revision = 0
        self._needs_check = threading.Event()
        self._stop = threading.Event()

    # Reading

    @property
    def target(self) -> Path | None:
        """The game file, if there is one yet."""
        paths = (self.folder.path / name for name in _GAME_FILES)
        return self._game_file or next(filter(os.path.isfile, paths), None)

    @property
    def has_game(self) -> bool:
        """Whether there is a `reading`."""
        return bool(self._readings)

    @property
    def output_folder(self) -> Path:
        """Where `printpnp build` would write."""
        return output_folder(self.reading().game, None)

    def reading(self, lang: str | None = None) -> Reading:
        """The last good reading, in a translation if one is named. Raises Problem if none is."""
        lang = lang or None
        with self.working:
            target = self.target
            if lang not in self._readings and self._readings and target and not self.refusal:
                self._readings[lang] = Reading(target, lang, self._files)
            if not self._readings:
                raise Problem("the game cannot be read yet", "mend the file that is named above")
            return self._readings.get(lang) or self._readings[None]

    def face(self, side: ProofFace) -> Json:
        """A face for the page, whose picture is served from now on."""
        return face_json(side, self.thumbnails.add_face(side))

    def follow(self, asked: Json, face: Json | None) -> None:
        """Keep ahead of a page that shows this `card` of a `deck` large, if it has `pictureSize`.

        The face's picture is drawn at once, and the card is laid out as soon as an edit is saved.
        """
        if "pictureSize" not in asked:
            return
        if face and asked["pictureSize"]:
            draw = partial(self.picture, asked["pictureSize"], face["picture"])
            self.foresight.after_answer(draw)

        def lay_out() -> None:
            with self.looking():
                reading = self.reading(asked.get("lang"))
                deck = reading.deck(asked["deck"])
                reading.sides(deck, reading.card(deck, int(asked["card"])))

        self.foresight.after_edit(lay_out)

    def picture(self, size: str, name: str) -> Response:
        """A picture that this reading, or the one before, has named."""
        with self.looking():
            return self._pictures.answer(size, name, self.thumbnails, self._earlier_thumbnails)

    @contextmanager
    def looking(self) -> Iterator[None]:
        """Hold `working`, and afterwards watch the files that were newly looked at."""
        with self.working:
            started, known = time.time_ns(), len(self._files.seen)
            try:
                yield
            finally:
                if len(self._files.seen) > known:
                    self._watcher.add(self._files.seen, started)

    def worker(self, purpose: str) -> Worker:
        """The process for one kind of slow work. It ends with the session."""
        worker = self._workers.setdefault(purpose, Worker())
        if self._stop.is_set():
            worker.stop()
        return worker

    # Changing

    def catch_up(self) -> None:
        """Read the game again if another program has just changed it."""
        with self.working:
            if self._watcher.unread_changes():
                self.refresh()

    def change(self, write: Callable[[History], Edit | None]) -> Edit | None:
        """Save, undo or redo, and read the game again."""
        with self.working:
            edit = write(self.history)
            own = set(edit.changes if edit else ())
            for name in own:
                self.folder.forget(name)
            saved = [path for path in self._watcher.unread_changes() if not os.path.isdir(path)]
            self.refresh(is_own=bool(own) and own.issuperset(map(self.folder.name_of, saved)))
            self.foresight.note_edit()
        return edit

    def refresh(self, is_own: bool = False) -> None:
        """Read the game, and tell the open pages. If it is refused, they keep their cards.

        `is_own` says that the editor alone has changed the files.
        """
        with self.working:
            was_refused = bool(self.refusal)
            started = time.time_ns()
            self.folder.scan()
            self.refusal = self._read()
            self._is_broken_here = is_own and (self._is_broken_here or not was_refused)
            self.revision += 1
            self._watcher.watch(self._files.seen | self.folder.entries, started, self.refusal)
            self._publish()
        self._needs_check.set()

    def _read(self) -> Sequence[Finding]:
        target = self.target
        if target is None:
            self._readings, self._game_json, self._findings = {}, None, []
            return ()
        try:
            reading = Reading(target, None, self._files)
        except PrintpnpError as error:
            return distinct_errors(error.findings)
        except OSError as error:  # a file was replaced while it was being read
            return [Problem(str(error), "save it again", "bad-file").at(Where(shown(target)))]
        self._readings = {None: reading}
        self._game_json = game_json(reading.game, self.folder)
        if self.thumbnails.by_name:
            self._earlier_thumbnails, self.thumbnails = self.thumbnails, ThumbnailIndex()
        return ()

    def _publish(self) -> None:
        self.news.publish(
            {
                "revision": self.revision,
                "folder": os.path.abspath(self.folder.path),
                "given": self.given,
                "isStarted": self.target is not None,
                "game": self._game_json,
                "refusal": findings_json(self.refusal, self.folder),
                "isBrokenHere": bool(self.refusal) and self._is_broken_here,
                "files": self.folder.versions,
                "findings": self._findings,
                "isChecked": self._checked_revision == self.revision,
                "undo": self.history.to_undo,
                "redo": self.history.to_redo,
            }
        )

    # Running

    def run(self) -> None:
        """Follow the files until `stop`."""
        checker = threading.Thread(target=self._keep_checking, daemon=True)
        checker.start()
        try:
            self.refresh()
            while self._watcher.wait(self._stop):
                self.catch_up()
        finally:
            self.stop()
            self.news.end()
            for worker in list(self._workers.values()):
                worker.stop()

    def stop(self) -> None:
        """Make `run` return. Any thread may call it."""
        self._stop.set()
        self._needs_check.set()

    def _keep_checking(self) -> None:
        while self._needs_check.wait():
            self._needs_check.clear()
            if self._stop.wait(_QUIET):
                return
            gc.collect(1)  # in this pause, or the next edit might have to wait for it
            revision, target = self.revision, self.target
            if target and not self.refusal and not self._needs_check.is_set():
                self._check(target, revision)

    def _check(self, target: Path, revision: int) -> None:
        started = time.time_ns()
        try:
            findings, seen = self.worker("check").call(check_game, target, self.folder.path)
        except (Problem, RuntimeError) as error:
            reason = str(error).strip().splitlines()[-1]
            problem = Problem(
                f"the game could not be checked: {reason}", "change anything to try again"
            )
            findings, seen = findings_json([problem.at(Where(shown(target)))], self.folder), set()
        with self.working:
            self._files.seen |= seen
            self._watcher.add(seen, started)
            if revision == self.revision and not self._stop.is_set():
                self._findings, self._checked_revision = findings, revision
                self._publish()
