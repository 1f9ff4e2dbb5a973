"""The targets that a game can be exported to.

To add one, write a module under targets/ that has a `TARGET`, and give it a line here.
`--help` reads this file, so a target is imported only when it is used.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from printpnp.exports.target import Target

# Each choice of --to, and its module under targets/.
TARGETS = {
    "png": "png",
    "pdf": "pdf",
    "sheets": "sheets",
    "tts": "tts.target",
    "gamecrafter": "gamecrafter",
    "makeplayingcards": "makeplayingcards",
    "drivethrucards": "drivethrucards.target",
    "cutter": "cutter.target",
    "release": "release.target",
}


def load_target(name: str) -> Target:
    """The target of this name. Raises KeyError for a name that is not registered."""
    module = import_module(f"printpnp.exports.targets.{TARGETS[name]}")
    target: Target = module.TARGET
    return target
