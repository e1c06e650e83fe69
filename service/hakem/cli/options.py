"""What the commands share: options, the arguments that those make, and how an error is told."""

import os
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

import click
import orjson

import hakem
from hakem import LANGUAGES, HakemError
from hakem.documents import parsing
from hakem.messages import Message
from hakem.settings import Settings, SettingsError, misspelt_settings, read_settings
from hakem.shapes import Json
from hakem.text import without_half_characters

ILLEGAL, CANNOT_JUDGE = 1, 2
_FAST_PATH = "HAKEM_FAST_PATH"

Command = TypeVar("Command", bound=Callable[..., None])


class _VariantName(click.Choice[str]):
    def get_invalid_choice_message(self, value: Any, ctx: click.Context | None) -> str:
        """The library also knows the names of matches, such as tavli, and says what they mean."""
        try:
            hakem.Board(variant=value)
        except HakemError as error:
            return str(error.errors[0].message)
        return super().get_invalid_choice_message(value, ctx)


VARIANT_NAME = _VariantName([variant.name for variant in hakem.variants()])
json_option = click.option("--json", "as_json", is_flag=True, help="Print the API's reply.")


def _speak(context: click.Context, _option: click.Parameter, language: str | None) -> None:
    if language:
        context.find_root().with_resource(hakem.language(language))


language_option = click.option(
    "--lang",
    type=click.Choice(LANGUAGES),
    callback=_speak,
    expose_value=False,
    help="The language of verdicts and reports. [default: en]",
)


def variant_options(variant_help: str) -> Callable[[Command], Command]:
    variant = click.option("--variant", type=VARIANT_NAME, help=variant_help)
    rules = click.option(
        "--rule",
        "rules",
        metavar="NAME=VALUE",
        multiple=True,
        help="Override a rule field, as in hit_and_run=false. May be repeated.",
    )
    return lambda command: variant(rules(language_option(command)))


def choose_the_generator() -> None:
    """This is for commands that have no other setting, and so should not fail for a wrong one."""
    settings_or_exit(CANNOT_JUDGE, {_FAST_PATH: os.environ.get(_FAST_PATH, "")})


def settings_or_exit(status: int = 1, environ: Mapping[str, str] = os.environ) -> Settings:
    for warning in misspelt_settings(environ):
        click.echo(f"Warning: {warning}", err=True)
    try:
        settings = read_settings(environ)
    except SettingsError as error:
        click.echo(f"Error: {error}", err=True)
        sys.exit(status)
    hakem.use_fast_path(settings.fast_path)
    return settings


def document_of(
    rules: tuple[str, ...],
    expect: tuple[str, ...] = (),
    fix: tuple[str, ...] = (),
    repair: bool = False,
    **fields: str | None,
) -> Json:
    """Reads the options as a query is read, into the arguments that the library takes."""
    pairs = [(name, text) for name, text in fields.items() if text is not None]
    for _, text in pairs:
        if misspelt := re.search("(?:^| )(--[a-z]+)(?:[= ]|$)", text):
            raise click.NoSuchOption(misspelt[1])
    for group, members in (("rules", rules), ("expect", expect), ("fix", fix)):
        for name, sign, value in (each.partition("=") for each in members):
            # An empty text removes a turn, which nobody should do by forgetting one.
            if group == "fix" and not sign:
                raise click.UsageError(str(Message("write_the_fix")))
            pairs.append((f"{group}[{name}]", value))
    if repair:
        pairs.append(("repair", "true"))
    return parsing.from_text(
        (without_half_characters(name), without_half_characters(text)) for name, text in pairs
    )


@contextmanager
def reporting_problems(as_json: bool, heading: str = "cannot_judge") -> Iterator[None]:
    try:
        yield
    except HakemError as problem:
        if as_json:
            click.echo(orjson.dumps(problem.to_dict()))
        else:
            click.echo(Message(heading, code=problem.code), err=True)
            click.echo("\n".join(map(str, problem.errors)) or problem, err=True)
        sys.exit(CANNOT_JUDGE)
