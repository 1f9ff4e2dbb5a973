"""Print-and-play board game components from YAML and spreadsheets."""

from printpnp.version import __version__

TYPE_CHECKING = False  # spares `printpnp --help` the import of typing
if TYPE_CHECKING:
    from printpnp.api.building import build
    from printpnp.api.checking import check
    from printpnp.api.exporting import export
    from printpnp.api.loading import load
    from printpnp.api.proofing import proof
    from printpnp.api.pulling import icons, pull
    from printpnp.api.reprinting import reprint
    from printpnp.exports.run import Export
    from printpnp.findings import Finding, PrintpnpError
    from printpnp.game.model import Card, Deck, Game
    from printpnp.printing.build import Build
    from printpnp.printing.reprint.run import Reprint
    from printpnp.proofs.run import Proof
    from printpnp.remote.iconify import Icon
    from printpnp.remote.pulling import Pull

__all__ = [
    "Build",
    "Card",
    "Deck",
    "Export",
    "Finding",
    "Game",
    "Icon",
    "PrintpnpError",
    "Proof",
    "Pull",
    "Reprint",
    "__version__",
    "build",
    "check",
    "export",
    "icons",
    "load",
    "proof",
    "pull",
    "reprint",
]

# Each name is imported when it is first used, so that a command pays only for what it needs.
_MODULES = {
    "build": "api.building",
    "check": "api.checking",
    "export": "api.exporting",
    "load": "api.loading",
    "proof": "api.proofing",
    "reprint": "api.reprinting",
    "Reprint": "printing.reprint.run",
    "pull": "api.pulling",
    "icons": "api.pulling",
    "Pull": "remote.pulling",
    "Icon": "remote.iconify",
    "Export": "exports.run",
    "Proof": "proofs.run",
    "Build": "printing.build",
    "Card": "game.model",
    "Deck": "game.model",
    "Game": "game.model",
    "Finding": "findings",
    "PrintpnpError": "findings",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'printpnp' has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module(f"printpnp.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
