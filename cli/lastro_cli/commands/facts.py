import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from lastro_cli.commands.options import DEFAULT_URL, AsJson, Key, Url
from lastro_deploy.errors import CommandError

app = typer.Typer(help="Import facts from a spreadsheet, and export them.", no_args_is_help=True)

_STANDARD_STREAM = Path("-")
# A CSV under one of these names would open as a damaged file.
_OTHER_FORMATS = {".xls", ".xlsm", ".ods", ".json"}


class Format(StrEnum):
    CSV = "csv"
    XLSX = "xlsx"


@app.command("import")
def import_facts(
    file: Annotated[
        Path, typer.Argument(help="A CSV, xlsx, xls or ods file; - reads standard input.")
    ],
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show what would happen, and store nothing.")
    ] = False,
    author: Annotated[str | None, typer.Option(help="Who says these facts.")] = None,
    include: Annotated[
        list[str] | None,
        typer.Option(metavar="TITLE", help="Import a column that is not recognised."),
    ] = None,
    exclude: Annotated[
        list[str] | None, typer.Option(metavar="TITLE", help="Leave a column out.")
    ] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(
            metavar="TITLE=CHOICE",
            help="Say what a column is: a topic's name, new, hospital, aliases, city or ignore.",
        ),
    ] = None,
    as_json: AsJson = False,
    url: Url = DEFAULT_URL,
    key: Key = None,
) -> None:
    """Import a whole spreadsheet, or none of it. Exits with 4 if anything is refused."""
    from lastro_cli.client import Client
    from lastro_cli.terminal.failures import ExitCode, exiting_by_cause
    from lastro_cli.terminal.imports import describe, follow
    from lastro_cli.terminal.screen import harmless_json, open_console
    from lastro_contracts.imports import FactImport

    given = {"author": author, "include": include, "exclude": exclude, "column": column}
    options = {"dry_run": dry_run} | {name: value for name, value in given.items() if value}
    with exiting_by_cause(as_json=as_json), Client(url, key) as client:
        content = read_upload(file)
        started = client.json("POST", "/api/v1/facts/import", params=options, content=content)
        job = follow(client, FactImport.model_validate(started))
    if as_json:
        typer.echo(harmless_json(job.model_dump(mode="json")))
    else:
        open_console().print(*describe(job), sep="\n")
    if job.problem or (job.report and job.report.refused):
        raise typer.Exit(ExitCode.REFUSED)


@app.command("export")
def export_facts(
    file: Annotated[
        Path, typer.Argument(help="Where to write.", show_default="standard output")
    ] = _STANDARD_STREAM,
    form: Annotated[
        Format | None, typer.Option("--format", show_default="the file's extension, or csv")
    ] = None,
    url: Url = DEFAULT_URL,
    key: Key = None,
) -> None:
    """Write every current fact, passwords included, in a form that imports back unchanged."""
    from lastro_cli.client import Client
    from lastro_cli.terminal.failures import exiting_by_cause
    from lastro_cli.terminal.screen import harmless

    form = form or _format_of(file)
    to_screen = file == _STANDARD_STREAM and sys.stdout.isatty()
    if to_screen and form is Format.XLSX:
        raise CommandError("an xlsx file is not for the screen. Name a file to write it to.")
    with exiting_by_cause(), Client(url, key, timeout=300) as client:
        content = client.request("GET", "/api/v1/facts/export", params={"format": form}).content
    if to_screen:
        typer.echo(harmless(content.decode("utf-8-sig")), nl=False)
    elif file == _STANDARD_STREAM:
        typer.echo(content, nl=False)
    else:
        _write(file, content)


def _format_of(file: Path) -> Format:
    suffix = file.suffix.lower()
    if suffix in _OTHER_FORMATS:
        raise typer.BadParameter(f"{suffix} cannot be written. Use .xlsx or .csv.")
    return Format.XLSX if suffix == ".xlsx" else Format.CSV


def read_upload(file: Path) -> bytes:
    from lastro_cli.terminal.failures import TooLarge
    from lastro_contracts.imports import MAX_FILE_BYTES

    try:
        with sys.stdin.buffer if file == _STANDARD_STREAM else file.open("rb") as source:
            content = source.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise CommandError(f"cannot read {file}: {error.strerror}.") from error
    if len(content) > MAX_FILE_BYTES:
        raise TooLarge(f"{file} is over the limit of {MAX_FILE_BYTES >> 20} MiB. Split it.")
    return content


def _write(file: Path, content: bytes) -> None:
    try:
        file.write_bytes(content)
    except OSError as error:
        raise CommandError(f"cannot write {file}: {error.strerror}.") from error
