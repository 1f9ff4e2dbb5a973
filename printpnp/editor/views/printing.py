"""The Print view."""

from printpnp.editor.routes import Routes

routes = Routes()
