"""The forms in which `lastro query` prints rows. Each returns how many there were."""

import sys

import typer

from lastro_cli.client import Client
from lastro_cli.terminal.rows import execute, extent_of, table_of
from lastro_cli.terminal.screen import harmless, harmless_json, open_console, plain
from lastro_contracts.queries import Interpretation


def print_table(client: Client, interpretation: Interpretation, limit: int | None) -> int:
    data, remarks = open_console(), open_console(stderr=True)
    remarks.print(plain(interpretation.summary, "bold"))
    result = execute(client, interpretation.query.id, limit)
    for part in table_of(result, interpretation, data.width):
        data.print(part)
    remarks.print(extent_of(result))
    return result.row_count


def print_json(client: Client, interpretation: Interpretation, limit: int | None) -> int:
    result = execute(client, interpretation.query.id, limit)
    whole = interpretation.model_dump(mode="json") | result.model_dump(mode="json")
    typer.echo(harmless_json(whole))
    return result.row_count


def print_csv(client: Client, interpretation: Interpretation, limit: int | None) -> int:
    path = f"/api/v1/query/{interpretation.query.id}/execute"
    response = client.request("POST", path, params={"format": "csv"}, json={"limit": limit})
    typer.echo(harmless(response.text) if sys.stdout.isatty() else response.content, nl=False)
    count = int(response.headers["X-Row-Count"])
    if response.headers["X-Is-Partial"] == "true":
        typer.echo(f"lastro: more rows match than the {count:,} that were printed.", err=True)
    return count
