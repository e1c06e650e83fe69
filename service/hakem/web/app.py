"""The application factory."""

import logging

from flask import Flask

import hakem
from hakem.server import keys, languages, logs, origins
from hakem.server.metrics import Metrics
from hakem.server.observing import Observer
from hakem.server.service import Service
from hakem.settings import Settings
from hakem.web import pages, spec

log = logging.getLogger(__name__)

SERVICE = "hakem"


def start(settings: Settings) -> Flask:
    """Builds the application, and sets up the logs and the generator for the whole process."""
    logs.write_to_standard_error()
    hakem.use_fast_path(settings.fast_path)
    app = build_app(settings)
    facts = logs.facts(
        version=hakem.__version__,
        generator=hakem.generator(),
        redis=bool(settings.redis_url),
        api_keys=len(settings.api_keys),
    )
    log.info("Hakem is ready, on the %s generator.", hakem.generator(), extra=facts)
    if settings.fast_path and hakem.generator() != "compiled":
        log.warning("The fast path is not compiled. Install Hakem again with a C compiler for it.")
    return app


def build_app(settings: Settings) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.url_map.merge_slashes = False
    service = app.extensions[SERVICE] = Service(settings, Metrics())
    spec.add_routes(app, service)
    pages.add_files(app)
    if settings.api_keys:
        keys.require_keys(app, settings.api_keys)
    if settings.cors_origins:
        origins.allow_origins(app, settings.cors_origins)
    paths = {rule.rule for rule in app.url_map.iter_rules()}
    observer = Observer(
        languages.negotiating(app.wsgi_app), paths, service.metrics, logs_each=settings.log_requests
    )
    app.wsgi_app = observer  # type: ignore[method-assign]  # Flask's own way to add middleware
    return app
