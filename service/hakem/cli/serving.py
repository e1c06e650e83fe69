"""`hakem serve` and `hakem warm`: running the service and filling its cache."""

import logging
import os
import sys
from contextlib import closing
from dataclasses import replace
from typing import Any

import click
from rich.console import Console
from rich.progress import track

from hakem.cache import warming
from hakem.cache.redis_cache import RedisCache
from hakem.cli.options import VARIANT_NAME, settings_or_exit
from hakem.messages import Message
from hakem.settings import (
    PREFIX,
    Settings,
    parse_setting,
)

_WARM_BATCH = 200
_WARM_TIMEOUT_MS = 5_000


def _override(_context: click.Context, option: click.Parameter, text: str | None) -> Any:
    """An option stands in for the variable of the same name, and is checked as that is."""
    if text is not None:
        variable = PREFIX + str(option.name).upper()
        try:
            parse_setting(variable, text)
        except ValueError as error:
            raise click.BadParameter(f"{error}.") from None
        os.environ[variable] = text


@click.command()
@click.option(
    "--bind",
    metavar="HOST:PORT",
    callback=_override,
    expose_value=False,
    help=f"Where to listen. [default: HAKEM_BIND, or {Settings().bind}]",
)
@click.option(
    "--workers",
    metavar="N",
    callback=_override,
    expose_value=False,
    help=f"How many processes answer. [default: HAKEM_WORKERS, or {Settings().workers}]",
)
def serve() -> None:
    """Serve the API under gunicorn."""
    settings = settings_or_exit()
    # A fresh interpreter, since gevent must patch sockets before Redis and Flask are imported.
    command = [
        sys.executable,
        "-P",
        "-m",
        "gunicorn",
        "--config=python:hakem.server.gunicorn_config",
    ]
    os.execv(sys.executable, [*command, f"--bind={settings.bind}", f"--workers={settings.workers}"])


@click.command()
@click.option(
    "--variant",
    "names",
    type=VARIANT_NAME,
    multiple=True,
    default=("backgammon", "tavla"),
    show_default=True,
    help="A variant to fill in. May be repeated.",
)
def warm(names: tuple[str, ...]) -> None:
    """Fill Redis with the lists of a game's first two turns."""
    settings = settings_or_exit()
    if not settings.redis_url:
        raise click.ClickException(str(Message("no_redis")))
    # The cache's warnings are for a server. Here a failure ends the command.
    logging.getLogger("hakem.cache").addHandler(logging.NullHandler())
    console = Console(stderr=True)
    patient = replace(settings, redis_timeout_ms=_WARM_TIMEOUT_MS, redis_slow_ms=_WARM_TIMEOUT_MS)
    shared = RedisCache(settings.redis_url, patient)
    with closing(shared):
        for name in names:
            turns = warming.opening_questions(name)
            starts = range(0, len(turns), _WARM_BATCH)
            hidden = not console.is_terminal
            for start in track(starts, name, console=console, transient=True, disable=hidden):
                if not warming.store(shared, turns[start : start + _WARM_BATCH]):
                    raise click.ClickException(
                        str(Message("redis_refused", cause=shared.last_error))
                    )
            click.echo(Message("lists_stored", name=name, count=len(turns)))
