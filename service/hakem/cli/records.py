"""`hakem audit` and `hakem convert`: match files, with no server."""

import os
import sys
from pathlib import Path
from typing import Any

import click
import orjson
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

import hakem
from hakem import EventReport, UnreadableRecordError
from hakem.cli.options import (
    CANNOT_JUDGE,
    ILLEGAL,
    document_of,
    reporting_problems,
    settings_or_exit,
    variant_options,
)
from hakem.documents.fixes import FixesField
from hakem.documents.schema import StrictSchema
from hakem.messages import Message
from hakem.shapes import Json
from hakem.text import printable

_STATUS = {"clean": 0, "irregular": ILLEGAL, "unreadable": CANNOT_JUDGE}
_STANDARD_STREAM = Path("-")
_REPORT_SUFFIXES = (".html", ".htm", ".xlsx", ".csv")
_WRITTEN = [each for each in hakem.formats() if each.media_type]
_FORMATS = [str(each.name) for each in _WRITTEN]
_PATH = click.Path(path_type=Path, readable=False, allow_dash=True)
_overrides = variant_options("[default: the file's]")
_encoding = click.option(
    "--encoding", metavar="NAME", help="The file's, as in windows-1254. [default: detected]"
)
_repair = click.option(
    "--repair", is_flag=True, help="Mend what can only be a typo, and go on from there."
)
_fix = click.option(
    "--fix",
    metavar="GAME.TURN=TEXT",
    multiple=True,
    help="The true turn, as in '2.5=43: 13/10 13/9'. May be repeated.",
)


@click.command()
@click.argument("paths", metavar="FILE_FOLDER_OR_ZIP...", nargs=-1, required=True, type=_PATH)
@_overrides
@_encoding
@_repair
@_fix
@click.option(
    "--expect",
    metavar="NAME=VALUE",
    multiple=True,
    help="The length, the variant or a rule field of every match, as in length=7. May be repeated.",
)
@click.option(
    "--report",
    "target",
    metavar="FILE",
    type=_PATH,
    help="Also write a report: .html, .xlsx or .csv.",
)
@click.option(
    "--json", "as_json", is_flag=True, help="Print the API's reply, a line for each file."
)
@click.option("-v", "--verbose", is_flag=True, help="Show games and notes for many files too.")
def audit(
    paths: tuple[Path, ...],
    target: Path | None,
    as_json: bool,
    verbose: bool,
    **asked: Any,
) -> None:
    """Check that matches were played and scored by the rules.

    Reads Jellyfish text (.mat, .gam, .txt), SGF, .xg, .xgp, OGXM and JSON records. Folders and
    zips are searched in depth. The exit status is 0 if all are clean, 1 if any is irregular, and 2
    if any cannot be read.
    """
    if target and target.suffix.lower() not in _REPORT_SUFFIXES:
        raise click.UsageError(str(Message("name_the_report")))
    settings = settings_or_exit(CANNOT_JUDGE)
    files, others = hakem.find_match_files(paths, limits=settings.limits)
    is_many = len(files) > 1
    with reporting_problems(as_json):
        results = hakem.audit_each(
            files, workers=os.cpu_count() or 1, limits=settings.limits, **_arguments(**asked)
        )
    if is_many and asked["fix"]:
        raise click.UsageError(str(Message("fix_one_file")))
    audited = []
    with reporting_problems(as_json), _progress_bar(is_wanted=is_many) as bar:
        for file in bar.track(results, len(files), description=str(Message("auditing"))):
            audited.append(file)
            if as_json:
                result = file.to_dict()
                _print_above(
                    bar, orjson.dumps({"file": file.name} | (result["report"] or result["problem"]))
                )
            else:
                _print_above(bar, file.to_text(in_full=verbose or not is_many))
    event = EventReport(tuple(audited))
    if not as_json and (is_many or others):
        click.echo(f"\n{event.summary(others=others)}")
    if target:
        _write(target, _report(event, target.suffix.lower()), force=True)
    sys.exit(max(_STATUS[file.verdict] for file in audited))


def _report(event: EventReport, suffix: str) -> bytes:
    if suffix == ".xlsx":
        return event.to_xlsx()
    return (event.to_csv() if suffix == ".csv" else event.to_html()).encode()


class _FixesSchema(StrictSchema):
    fix = FixesField()


def _arguments(**asked: Any) -> Json:
    arguments = document_of(**asked)
    if "fix" in arguments:
        arguments["fixes"] = _FixesSchema().read({"fix": arguments.pop("fix")})["fix"]
    return arguments


def _progress_bar(*, is_wanted: bool) -> Progress:
    console = Console(stderr=True)
    return Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not (is_wanted and console.is_terminal),
    )


def _print_above(bar: Progress, text: str | bytes) -> None:
    # The bar is drawn on standard error, and would be torn by a report on the same screen.
    shares_the_screen = sys.stdout.isatty()
    if shares_the_screen:
        bar.stop()
    click.echo(text)
    if shares_the_screen:
        bar.start()


@click.command()
@click.argument("source", type=_PATH)
@click.argument("target", type=_PATH, required=False, default=_STANDARD_STREAM)
@click.option("--to", type=click.Choice(_FORMATS), help="[default: by TARGET's extension]")
@click.option("--force", is_flag=True, help="Replace TARGET if it exists.")
@_overrides
@_encoding
@_repair
@_fix
def convert(source: Path, target: Path, to: str | None, force: bool, **asked: Any) -> None:
    """Rewrite a match file, as in: hakem convert final.xg final.mat

    With no TARGET it prints the result. Faults are kept, unless they are repaired. The exit
    status is 2 if SOURCE cannot be read, or the format cannot hold something in it.
    """
    to = to or _format_of(target)
    if to is None:
        raise click.UsageError(str(Message("name_the_format", formats="|".join(_FORMATS))))
    settings = settings_or_exit(CANNOT_JUDGE)
    with reporting_problems(as_json=False, heading="cannot_convert"):
        try:
            file = sys.stdin.buffer if source == _STANDARD_STREAM else source
            written = hakem.convert(file, to, limits=settings.limits, **_arguments(**asked))
        except OSError as error:
            raise UnreadableRecordError(Message("cannot_open", cause=error.strerror)) from None
    if target == _STANDARD_STREAM:
        click.echo(written, nl=False)
    else:
        _write(target, written, force=force)


def _format_of(target: Path) -> str | None:
    suffix = target.suffix.lower()
    # A .gam has no headings, so a copy under that name would not open as one.
    names = [each.name for each in _WRITTEN if suffix in each.suffixes and suffix != ".gam"]
    return names[0] if names else None


def _write(target: Path, written: bytes, *, force: bool) -> None:
    try:
        with target.open("wb" if force else "xb") as file:
            file.write(written)
    except OSError as error:
        message = Message("cannot_write", target=target, cause=error.strerror)
        if isinstance(error, FileExistsError):
            message += Message("use_force")
        click.echo(printable(str(message)), err=True)
        sys.exit(CANNOT_JUDGE)
