"""The `hakem` command."""

import sys
from io import TextIOWrapper

import click

from hakem import __version__
from hakem.cli.judging import plays, validate
from hakem.cli.options import language_option
from hakem.cli.records import audit, convert
from hakem.cli.serving import serve, warm


@click.group(commands=[serve, warm, plays, validate, audit, convert])
@click.version_option(__version__, prog_name="hakem")
@language_option
def main() -> None:
    """A referee for backgammon and tavla."""
    # A letter that the terminal's encoding lacks is spelt out, and stops nothing.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
