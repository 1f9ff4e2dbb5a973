"""The Print view: sheets, reprints, exports and a release."""

from __future__ import annotations

from weakref import WeakKeyDictionary

from starlette.responses import Response

from printpnp.editor.draft import Draft
from printpnp.editor.routes import Json, Routes
from printpnp.editor.session import Session
from printpnp.editor.views.printing import choosing, offers, previews
from printpnp.editor.views.printing.desk import Desk
from printpnp.editor.views.printing.orders import Order
from printpnp.editor.worker_pictures import picture_from
from printpnp.findings import Problem, Report
from printpnp.game.print_settings import read_flags

routes = Routes()
_desks: WeakKeyDictionary[Session, Desk] = WeakKeyDictionary()


def _desk(session: Session) -> Desk:
    return _desks.setdefault(session, Desk())


def _order(session: Session, asked: Json) -> Order:
    if session.target is None:
        raise Problem("there is no game yet", "start one first")
    return Order.asked_for(session.target, session.folder.path, asked)


@routes.slow("offers")
def what_is_offered(session: Session, asked: Json) -> Json:
    """The methods, papers, printers, editions and exports."""
    return offers.offers_of(session.reading().game)


@routes.get("choices")
def choices(session: Session, asked: Json) -> Json:
    """The cards that can be ticked."""
    return choosing.choices_json(session.reading().game)


@routes.slow("preview")
def preview(session: Session, asked: Json) -> Json:
    """The sheets that an order would give. Nothing is written."""
    return session.worker("print").call(previews.preview, _order(session, asked))


@routes.slow("own")
def own(session: Session, asked: Json) -> Json:
    """The print settings that the game's files give."""
    return session.worker("print").call(previews.own_settings, _order(session, asked))


@routes.slow("printed")
def printed(session: Session, asked: Json) -> Json | None:
    """The cards and sheets of the last build, of which a reprint may name some."""
    return session.worker("print").call(previews.printed, _order(session, asked))


@routes.file("picture")
def picture(session: Session, asked: Json) -> Response:
    """A side of a sheet of a preview."""
    return picture_from(session.worker("print"), asked)


@routes.slow("make")
def make(session: Session, asked: Json) -> Json:
    """Do the `job`: build, reprint or export. It answers when the files are written."""

    return _desk(session).run(session.worker("make"), asked["job"], _order(session, asked))


@routes.slow("progress")
def progress(session: Session, asked: Json) -> Json:
    """How far the running job is, and the latest outcome of each kind of job."""
    return _desk(session).status()


@routes.slow("stop")
def stop(session: Session, asked: Json) -> None:
    """Stop the running job, which then writes nothing."""
    _desk(session).stop()


@routes.file("download")
def download(session: Session, asked: Json) -> Response:
    """The `file` of that name which the job `made`, or without a name all of them as a zip."""
    return _desk(session).download(asked.get("made", ""), asked.get("file"))


@routes.edit("keep")
def keep(draft: Draft, asked: Json) -> None:
    """Write the `settings` under the game's `print:`."""
    settings = asked["settings"]
    report = Report()
    read_flags(settings, report)
    report.stop_on_errors()
    name = draft.name_of(draft.reading.game.path)
    document = draft.document(name)
    for key, value in settings.items():
        document = document.with_value(["print", key], value)
    draft.put(name, document)
    draft.label = "Keep the print settings"
