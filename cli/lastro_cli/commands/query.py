from typing import Annotated

import typer

from lastro_cli.commands.options import DEFAULT_URL, AsJson, Key, Url


def query(
    prompt: Annotated[str, typer.Argument(help="What data you want, in Portuguese.")],
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print up to 50,000 rows as CSV.")] = False,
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
    from lastro_cli.client import Client
    from lastro_cli.terminal.failures import ExitCode, exiting_by_cause
    from lastro_cli.terminal.results import print_csv, print_json, print_table
    from lastro_cli.terminal.rows import statement, with_limit
    from lastro_cli.terminal.screen import harmless_json
    from lastro_contracts.queries import Interpretation

    if as_csv and (as_json or only_sql):
        raise typer.BadParameter("it cannot go with --json or --sql.", param_hint="--csv")
    with exiting_by_cause(as_json=as_json), Client(url, key) as client:
        read = client.json("POST", "/api/v1/query/interpret", json={"prompt": prompt})
        interpretation = Interpretation.model_validate(read)
        if only_sql:
            limited = with_limit(interpretation, limit)
            as_data = limited.model_dump(mode="json")
            typer.echo(harmless_json(as_data) if as_json else statement(limited))
            return
        show = print_json if as_json else print_csv if as_csv else print_table
        if not show(client, interpretation, limit):
            raise typer.Exit(ExitCode.NO_ROWS)
