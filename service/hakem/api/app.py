"""The application factory."""

from flask import Flask

from hakem.api import errors
from hakem.api.exchange import MAX_BODY_BYTES
from hakem.api.routes import docs, health, matches, plays, positions, records
from hakem.cache.lists import ListCache
from hakem.settings import Settings

LIST_CACHE = "hakem.lists"


def build_app(settings: Settings) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config[MAX_BODY_BYTES] = settings.max_body_bytes
    app.url_map.merge_slashes = False
    cache = app.extensions[LIST_CACHE] = ListCache(settings)
    app.register_blueprint(plays.blueprint(cache))
    app.register_blueprint(positions.blueprint())
    app.register_blueprint(matches.blueprint(settings))
    app.register_blueprint(records.blueprint(settings))
    app.register_blueprint(health.blueprint(cache))
    app.register_blueprint(docs.blueprint())
    app.register_error_handler(Exception, errors.respond_to)
    return app
