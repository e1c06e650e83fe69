"""The application factory."""

import logging

from flask import Flask

from hakem import __version__
from hakem.fast import path as fast
from hakem.server import keys, languages, logs, origins
from hakem.server.metrics import Metrics
from hakem.server.observing import Observer
from hakem.server.service import Service
from hakem.settings import Settings
from hakem.web import pages, spec

log = logging.getLogger(__name__)

SERVICE = "hakem"


def start(settings: Settings) -> Flask:
    """Also does what holds for the whole process."""
    logs.write_to_standard_error()
    fast.allow(settings.fast_path)
    app = build_app(settings)
    facts = logs.facts(
        version=__version__,
        generator=fast.generator_in_use(),
        redis=bool(settings.redis_url),
        api_keys=len(settings.api_keys),
    )
    log.info("Hakem is ready, on the %s generator.", fast.generator_in_use(), extra=facts)
    if settings.fast_path and not fast.IS_BUILT:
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
