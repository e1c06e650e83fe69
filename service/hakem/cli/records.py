"""`hakem audit` and `hakem convert`: match files, with no server."""

import sys
from collections import Counter
from pathlib import Path

import click
import orjson
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from hakem import Report
from hakem.cli import files, report
from hakem.cli.options import (
    CANNOT_JUDGE,
    ILLEGAL,
    document_of,
    mended,
    reporting_problems,
    settings_or_exit,
    variant_options,
)
from hakem.documents.schema import Json
from hakem.errors import HakemError
from hakem.messages import Message
from hakem.referee.records import (
    WRITERS,
    AuditOptions,
    ConvertOptions,
    audit_within,
    convert_within,
)
from hakem.referee.report import CLEAN, IRREGULAR
from hakem.settings import Settings

_UNREADABLE = "unreadable"
_STATUS = {CLEAN: 0, IRREGULAR: ILLEGAL, _UNREADABLE: CANNOT_JUDGE}
_FORMATS = [str(each) for each in WRITERS]
_PATH = click.Path(path_type=Path, readable=False, allow_dash=True)
_overrides = variant_options("[default: the file's]")
_encoding = click.option(
    "--encoding", metavar="NAME", help="The file's, as in windows-1254. [default: detected]"
)


@click.command()
@click.argument("paths", metavar="FILE_OR_FOLDER...", nargs=-1, required=True, type=_PATH)
@_overrides
@_encoding
@click.option(
    "--json", "as_json", is_flag=True, help="Print the API's reply, a line for each file."
)
@click.option("-v", "--verbose", is_flag=True, help="Show games and notes for many files too.")
def audit(
    paths: tuple[Path, ...],
    variant: str | None,
    rules: tuple[str, ...],
    encoding: str | None,
    as_json: bool,
    verbose: bool,
) -> None:
    """Check that matches were played and scored by the rules.

    Reads Jellyfish text (.mat, .txt), SGF, .xg, .xgp, OGXM and JSON records. Folders are searched
    in depth. The exit status is 0 if all are clean, 1 if any is irregular, and 2 if any cannot be
    read.
    """
    settings = settings_or_exit(CANNOT_JUDGE)
    with reporting_problems(as_json):
        options = AuditOptions().read(document_of(rules, variant=variant, encoding=encoding))
    found, others = files.gather(paths)
    is_many, tally, incomplete = len(found) > 1, Counter[str](), 0
    with _progress_bar(is_wanted=is_many) as bar:
        for path in bar.track(found, description=str(Message("auditing"))):
            name, result = mended(str(path)), _audited(path, options, settings)
            tally[result.verdict if isinstance(result, Report) else _UNREADABLE] += 1
            incomplete += (
                isinstance(result, Report) and result.verdict == CLEAN and not result.complete
            )
            if as_json:
                _print_above(bar, orjson.dumps({"file": name} | result.to_dict()))
            else:
                _print_above(
                    bar, "\n".join(report.lines(name, result, in_full=verbose or not is_many))
                )
    if not as_json and (is_many or others):
        clean, irregular, unreadable = (tally[verdict] for verdict in _STATUS)
        counts = Message("tally", clean=clean, irregular=irregular, unreadable=unreadable)
        if incomplete:
            counts += Message("tally_incomplete", count=incomplete)
        if others:
            counts += Message("tally_others", count=others)
        _print(f"\n{counts}")
    sys.exit(max(_STATUS[verdict] for verdict in tally))


def _audited(path: Path, options: Json, settings: Settings) -> Report | HakemError:
    try:
        return audit_within(files.read(path, settings.max_record_bytes), options, settings)
    except HakemError as error:
        return error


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
    _print(text)
    if shares_the_screen:
        bar.start()


def _print(text: str | bytes) -> None:
    """A name that the terminal's encoding lacks is spelt out, and stops nothing."""
    encoding = sys.stdout.encoding or "utf-8"
    click.echo(text if isinstance(text, bytes) else text.encode(encoding, "backslashreplace"))


@click.command()
@click.argument("source", type=_PATH)
@click.argument("target", type=_PATH, required=False, default=files.STANDARD_INPUT)
@click.option("--to", type=click.Choice(_FORMATS), help="[default: by TARGET's extension]")
@click.option("--force", is_flag=True, help="Replace TARGET if it exists.")
@_overrides
@_encoding
def convert(
    source: Path,
    target: Path,
    to: str | None,
    force: bool,
    variant: str | None,
    rules: tuple[str, ...],
    encoding: str | None,
) -> None:
    """Rewrite a match file, as in: hakem convert final.xg final.mat

    With no TARGET it prints the result. Faults are kept. The exit status is 2 if SOURCE cannot be
    read, or the format cannot hold something in it.
    """
    to = to or target.suffix.lower().removeprefix(".").replace("txt", "mat")
    if to not in _FORMATS:
        raise click.UsageError(str(Message("name_the_format", formats="|".join(_FORMATS))))
    settings = settings_or_exit(CANNOT_JUDGE)
    with reporting_problems(as_json=False, heading="cannot_convert"):
        options = ConvertOptions().read(
            document_of(rules, variant=variant, encoding=encoding, to=to)
        )
        written = convert_within(files.read(source, settings.max_record_bytes), options, settings)
    if target == files.STANDARD_INPUT:
        click.echo(written, nl=False)
        return
    try:
        with target.open("wb" if force else "xb") as file:
            file.write(written)
    except OSError as error:
        message = Message("cannot_write", target=target, cause=error.strerror)
        if isinstance(error, FileExistsError):
            message += Message("use_force")
        click.echo(report.printable(str(message)), err=True)
        sys.exit(CANNOT_JUDGE)
