"""The Start view."""

from printpnp.editor.routes import Routes

routes = Routes()
