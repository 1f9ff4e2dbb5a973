"""The pictures of cards, which every view shows."""

from __future__ import annotations

from printpnp.editor.routes import Json, Routes
from printpnp.editor.session import Session

routes = Routes()


@routes.get("face")
def face(session: Session, asked: Json) -> Json | None:
    """One `side` of a `card` of a `deck`, in the language `lang`. None if it has no such side."""
    reading = session.reading(asked.get("lang"))
    deck = reading.deck(asked["deck"])
    sides = reading.sides(deck, reading.card(deck, int(asked["card"])))
    side = sides.get(asked.get("side", "front"))
    shown = session.face(side) if side else None
    session.follow(asked, shown)
    return shown
