from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(help="Describe your database to the query skill.", no_args_is_help=True)

File = Annotated[Path, typer.Argument(envvar="LASTRO_CATALOG", help="The catalog's YAML file.")]
_DEFAULT = Path("catalog.yaml")


@app.command()
def extract(
    database_url: Annotated[
        str, typer.Option(envvar="LASTRO_QUERY_DATABASE_URL", help="The database to describe.")
    ],
    file: File = _DEFAULT,
    schema: Annotated[
        list[str] | None, typer.Option(help="Only this schema. May be repeated.")
    ] = None,
) -> None:
    """Draft a catalog from a live database, or bring one up to date. Your edits are kept."""
    from lastro_cli import catalogs

    catalogs.extract(file, database_url, schema or [])


@app.command()
def enrich(
    file: File = _DEFAULT,
    yes: Annotated[bool, typer.Option("--yes", help="Accept every proposal unasked.")] = False,
) -> None:
    """Have Claude propose descriptions, synonyms and the meanings of codes, for your approval."""
    from lastro_cli import catalogs

    catalogs.enrich(file, approve=lambda: yes or typer.confirm("Accept these?"))


@app.command()
def validate(
    file: File = _DEFAULT,
    database_url: Annotated[
        str | None,
        typer.Option(envvar="LASTRO_QUERY_DATABASE_URL", help="The database to check it against."),
    ] = None,
) -> None:
    """Check a catalog: its shape, its words, and that the database has what it names."""
    from lastro_cli import catalogs

    catalogs.validate(file, database_url)
    if not database_url:
        typer.echo("It was not checked against a database: LASTRO_QUERY_DATABASE_URL is not set.")
