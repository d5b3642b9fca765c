import csv
import io
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from lastro_deploy.commands.options import DEFAULT_URL, AsJson, Key, Url

if TYPE_CHECKING:
    from lastro_contracts.queries import Interpretation
    from lastro_deploy.client import Client


def query(
    prompt: Annotated[str, typer.Argument(help="What data you want, in Portuguese.")],
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print the rows as CSV.")] = False,
    only_sql: Annotated[bool, typer.Option("--sql", help="Print the SQL; run nothing.")] = False,
    limit: Annotated[
        int | None, typer.Option(min=1, max=1_000, help="At most this many rows.")
    ] = None,
    url: Url = DEFAULT_URL,
    key: Key = None,
) -> None:
    """Find data by describing it.

    Exits with 0 for rows, 3 for no rows, 4 for a refused request, 5 for a missing or wrong key, 6 if Lastro is unreachable, and 1 for any other failure.
    """  # noqa: E501 (the help keeps line breaks)
    from lastro_contracts.queries import Interpretation
    from lastro_deploy.client import Client
    from lastro_deploy.terminal.failures import ExitCode, exiting_by_cause
    from lastro_deploy.terminal.rows import statement
    from lastro_deploy.terminal.screen import harmless_json

    if as_csv and (as_json or only_sql):
        raise typer.BadParameter("it cannot go with --json or --sql.", param_hint="--csv")
    with exiting_by_cause(as_json=as_json), Client(url, key) as client:
        read = client.json("POST", "/api/v1/query/interpret", json={"prompt": prompt})
        interpretation = Interpretation.model_validate(read)
        if only_sql:
            typer.echo(harmless_json(read) if as_json else statement(interpretation))
            return
        show = _print_json if as_json else _print_csv if as_csv else _print_table
        if not show(client, interpretation, limit):
            raise typer.Exit(ExitCode.NO_ROWS)


def _print_table(client: "Client", interpretation: "Interpretation", limit: int | None) -> int:
    from lastro_deploy.terminal.rows import execute, extent_of, table_of
    from lastro_deploy.terminal.screen import open_console, plain

    data, remarks = open_console(), open_console(stderr=True)
    remarks.print(plain(interpretation.summary, "bold"))
    result = execute(client, interpretation.query.id, limit)
    for part in table_of(result, interpretation, data.width):
        data.print(part)
    remarks.print(extent_of(result))
    return result.row_count


def _print_json(client: "Client", interpretation: "Interpretation", limit: int | None) -> int:
    from lastro_deploy.terminal.rows import execute
    from lastro_deploy.terminal.screen import harmless_json

    result = execute(client, interpretation.query.id, limit)
    whole = interpretation.model_dump(mode="json") | result.model_dump(mode="json")
    typer.echo(harmless_json(whole))
    return result.row_count


def _print_csv(client: "Client", interpretation: "Interpretation", limit: int | None) -> int:
    from lastro_deploy.terminal.screen import harmless

    path = f"/api/v1/query/{interpretation.query.id}/execute"
    response = client.request("POST", path, params={"format": "csv"}, json={"limit": limit})
    typer.echo(harmless(response.text) if sys.stdout.isatty() else response.content, nl=False)
    if response.headers.get("X-Is-Partial") == "true":
        typer.echo("lastro: more rows match than were printed. See --limit.", err=True)
    return sum(1 for _ in csv.reader(io.StringIO(response.text))) - 1
