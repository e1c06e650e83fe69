"""`hakem audit` and `hakem convert`: match files, with no server."""

import os
import sys
from pathlib import Path
from typing import Any

import click
import orjson
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from hakem import EventReport
from hakem.cli import report
from hakem.cli.options import (
    CANNOT_JUDGE,
    ILLEGAL,
    document_of,
    reporting_problems,
    settings_or_exit,
    variant_options,
)
from hakem.messages import Message
from hakem.referee.records import (
    AUDIT,
    WRITERS,
    ConvertOptions,
    convert_within,
)
from hakem.referee.report import CLEAN, IRREGULAR, UNREADABLE
from hakem.referee.tournament import folders
from hakem.referee.tournament.auditing import audit_each

_STATUS = {CLEAN: 0, IRREGULAR: ILLEGAL, UNREADABLE: CANNOT_JUDGE}
_REPORTS = {".html": EventReport.to_html, ".htm": EventReport.to_html, ".csv": EventReport.to_csv}
_FORMATS = [str(each) for each in WRITERS]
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
    "--report", "target", metavar="FILE", type=_PATH, help="Also write a report, as .html or .csv."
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
    if target and target.suffix.lower() not in _REPORTS:
        raise click.UsageError(str(Message("name_the_report")))
    settings = settings_or_exit(CANNOT_JUDGE)
    with reporting_problems(as_json):
        options = AUDIT.read(document_of(**asked))
    found, others = folders.gather(paths, settings)
    is_many, audited = len(found) > 1, []
    if is_many and "fix" in options:
        raise click.UsageError(str(Message("fix_one_file")))
    with _progress_bar(is_wanted=is_many) as bar:
        results = audit_each(found, options, settings, os.cpu_count() or 1)
        for file in bar.track(results, len(found), description=str(Message("auditing"))):
            audited.append(file)
            result = file.report or file.problem
            assert result
            if as_json:
                _print_above(bar, orjson.dumps({"file": file.name} | result.to_dict()))
            else:
                lines = report.lines(file.name, result, in_full=verbose or not is_many)
                _print_above(bar, "\n".join(lines))
    event = EventReport(tuple(audited))
    if not as_json and (is_many or others):
        click.echo("\n".join(["", *report.tally(event, others)]))
    if target:
        _write(target, _REPORTS[target.suffix.lower()](event).encode(), force=True)
    sys.exit(max(_STATUS[file.verdict] for file in audited))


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
@click.argument("target", type=_PATH, required=False, default=folders.STANDARD_INPUT)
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
    to = to or target.suffix.lower().removeprefix(".").replace("txt", "mat")
    if to not in _FORMATS:
        raise click.UsageError(str(Message("name_the_format", formats="|".join(_FORMATS))))
    settings = settings_or_exit(CANNOT_JUDGE)
    with reporting_problems(as_json=False, heading="cannot_convert"):
        options = ConvertOptions().read(document_of(to=to, **asked))
        written = convert_within(folders.read(source, settings.max_record_bytes), options, settings)
    if target == folders.STANDARD_INPUT:
        click.echo(written, nl=False)
    else:
        _write(target, written, force=force)


def _write(target: Path, written: bytes, *, force: bool) -> None:
    try:
        with target.open("wb" if force else "xb") as file:
            file.write(written)
    except OSError as error:
        message = Message("cannot_write", target=target, cause=error.strerror)
        if isinstance(error, FileExistsError):
            message += Message("use_force")
        click.echo(report.printable(str(message)), err=True)
        sys.exit(CANNOT_JUDGE)
