"""The `hakem` command."""

import click

from hakem import __version__
from hakem.cli.judging import plays, validate
from hakem.cli.records import audit, convert
from hakem.cli.serving import serve, warm


@click.group(commands=[serve, warm, plays, validate, audit, convert])
@click.version_option(__version__, prog_name="hakem")
def main() -> None:
    """A referee for backgammon and tavla."""
