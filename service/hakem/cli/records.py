"""`hakem audit` and `hakem convert`: match files, with no server."""

import sys
from collections import Counter
from pathlib import Path

import click
import orjson
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from hakem.api.problems import ProblemError
from hakem.api.records import answers
from hakem.api.records.replies import CLEAN, IRREGULAR
from hakem.api.replies import Json
from hakem.cli import files, report
from hakem.cli.asking import (
    CANNOT_JUDGE,
    ILLEGAL,
    document_of,
    mended,
    reporting_problems,
    settings_or_exit,
    variant_options,
)
from hakem.settings import Settings

_UNREADABLE = "unreadable"
_STATUS = {CLEAN: 0, IRREGULAR: ILLEGAL, _UNREADABLE: CANNOT_JUDGE}
_FORMATS = [str(each) for each in answers.WRITERS]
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
        query = document_of(rules, variant=variant, encoding=encoding)
        answers.check_query(query)
    found, others = files.gather(paths)
    is_many, tally, incomplete = len(found) > 1, Counter[str](), 0
    with _progress_bar(is_wanted=is_many) as bar:
        for path in bar.track(found, description="Auditing"):
            reply = {"file": mended(str(path))} | _audited(path, query, settings)
            tally[reply.get("verdict", _UNREADABLE)] += 1
            incomplete += reply.get("verdict") == CLEAN and not reply["complete"]
            _print_above(
                bar, orjson.dumps(reply) if as_json else _told(reply, verbose or not is_many)
            )
    if not as_json and (is_many or others):
        counts = ", ".join(f"{tally[verdict]} {verdict}" for verdict in _STATUS)
        counts += f". Of the clean ones, incomplete: {incomplete}" * bool(incomplete)
        _print(f"\n{counts}." + f" Passed over as no match files: {others}." * bool(others))
    sys.exit(max(_STATUS[verdict] for verdict in tally))


def _audited(path: Path, query: Json, settings: Settings) -> Json:
    try:
        return answers.audit(files.read(path, settings.max_record_bytes), query, settings)
    except ProblemError as problem:
        return problem.document()


def _told(reply: Json, in_full: bool) -> str:
    if "verdict" not in reply:
        return report.printable(f"{reply['file']}: {_UNREADABLE}. {reply['detail']}")
    sheet = report.score_sheet(reply) if in_full else ()
    lines = [report.summary(reply["file"], reply), *sheet]
    return "\n".join([*lines, *report.findings(reply, with_notes=in_full)])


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
        raise click.UsageError(f"Say which format to write, with --to {'|'.join(_FORMATS)}.")
    settings = settings_or_exit(CANNOT_JUDGE)
    with reporting_problems(as_json=False, heading="Cannot convert this"):
        query = document_of(rules, variant=variant, encoding=encoding, to=to)
        _, written = answers.convert(files.read(source, settings.max_record_bytes), query, settings)
    if target == files.STANDARD_INPUT:
        click.echo(written, nl=False)
        return
    try:
        with target.open("wb" if force else "xb") as file:
            file.write(written)
    except OSError as error:
        hint = " Add --force to replace it." * isinstance(error, FileExistsError)
        click.echo(report.printable(f"Cannot write {target}: {error.strerror}.{hint}"), err=True)
        sys.exit(CANNOT_JUDGE)
