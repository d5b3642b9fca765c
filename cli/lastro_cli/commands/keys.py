from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lastro_cli.commands.options import DataDir
from lastro_contracts.envelope import Scope
from lastro_deploy.errors import CommandError
from lastro_deploy.folders import DataFolder

if TYPE_CHECKING:
    from lastro_gateway.keys import KeyFile

app = typer.Typer(
    help="Create, list and revoke API keys. A running gateway follows at once.",
    no_args_is_help=True,
)


@app.command()
def create(
    client: Annotated[str, typer.Argument(help="Who will use the key. It owns its conversations.")],
    scopes: Annotated[
        list[str],
        typer.Option("--scope", "--scopes", help=f"{', '.join(Scope)}. Repeat it, or use commas."),
    ],
    data_dir: DataDir = None,
) -> None:
    """Print a new key. From the first one on, every caller needs a key."""
    names = [name.strip() for given in scopes for name in given.split(",")]
    if unknown := [name for name in names if name not in list(Scope)]:
        raise CommandError(f"“{unknown[0]}” is not a scope. Choose from: {', '.join(Scope)}.")
    if not client.strip() or len(client) > 200 or not client.isprintable():
        raise CommandError("the client's name must be 1 to 200 printable characters.")
    with opened_keys(data_dir) as keys:
        record, secret = keys.create(client, map(Scope, names))
    made = f"Key {record.id} for {record.client}, in {keys.path}."
    typer.echo(f"{made} It is shown only this once:", err=True)
    typer.echo(secret)


@app.command("list")
def list_keys(data_dir: DataDir = None) -> None:
    """Show each key's id, creation date, state, scopes and client."""
    with opened_keys(data_dir) as keys:
        records = keys.records()
    if not records:
        typer.echo(f"No keys in {keys.path}.", err=True)
    width = max((len(",".join(record.scopes)) for record in records), default=0)
    for record in records:
        state = "revoked" if record.revoked_at else "active"
        typer.echo(
            f"{record.id}  {record.created_at:%Y-%m-%d}  {state:7}  "
            f"{','.join(record.scopes):{width}}  {record.client}"
        )


@app.command()
def revoke(id_or_client: str, data_dir: DataDir = None) -> None:
    """Revoke one key by its id, or all of a client's."""
    from lastro_contracts.problems import NotFound

    with opened_keys(data_dir) as keys:
        try:
            revoked = keys.revoke(id_or_client)
        except NotFound as error:
            raise CommandError(
                f"no active key in {keys.path} has the id or client “{id_or_client}”."
            ) from error
    for record in revoked:
        typer.echo(f"Revoked key {record.id} of {record.client}.")


def opened_keys(data_dir: Path | None) -> AbstractContextManager["KeyFile"]:
    from lastro_deploy.key_file import opened_key_file

    return opened_key_file(DataFolder.at(data_dir).keys_file)
