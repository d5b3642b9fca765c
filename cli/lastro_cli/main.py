"""The `lastro` command. Each command, or group of commands, is a module of `commands`."""

import sys

import typer

from lastro_cli.commands import (
    attributes,
    backup,
    catalog,
    chat,
    db,
    dead_letters,
    documents,
    erase,
    facts,
    hospitals,
    keys,
    lexicon,
    query,
    serve,
    status,
    up,
)
from lastro_deploy.errors import CommandError
from lastro_dictionaries.errors import DictionaryError

app = typer.Typer(
    help="An assistant that says only what it can back with a source.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,  # typer's rich help shows a flag as if it took a value: `--yes <bool>`
    pretty_exceptions_enable=False,  # they can show local variables, credentials among them
)
app.command()(up.up)
app.command()(serve.serve)
app.command()(chat.chat)
app.command()(query.query)
app.command()(status.status)
app.command()(erase.erase)
app.command()(backup.backup)
app.command()(backup.restore)
app.add_typer(dead_letters.app, name="dead-letters")
app.add_typer(facts.app, name="facts")
app.add_typer(hospitals.app, name="hospitals")
app.add_typer(attributes.app, name="attributes")
app.add_typer(documents.app, name="documents")
app.add_typer(keys.app, name="keys")
app.add_typer(db.app, name="db")
app.add_typer(catalog.app, name="catalog")
app.add_typer(lexicon.app, name="lexicon")


def main() -> None:
    try:
        app(prog_name="lastro")
    except (CommandError, DictionaryError, PermissionError) as error:
        sys.exit(f"lastro: {error}")
