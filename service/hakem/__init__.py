"""A referee for backgammon and tavla. The names exported here are public; the rest is private."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["__version__", "create_app"]
__version__ = "0.1.0"


def create_app() -> "Flask":
    """The WSGI application, set up from the HAKEM_ environment variables."""
    # Imported late, so that a gevent worker patches sockets and threads first.
    from hakem.api.app import start
    from hakem.settings import read_settings

    return start(read_settings())
