from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from lastro_cli.commands.options import DEFAULT_URL, Key, Url
from lastro_deploy.errors import CommandError
from lastro_dictionaries.errors import DictionaryError

app = typer.Typer(help="Load dictionaries and glossaries.", no_args_is_help=True)

_SOURCES = "/api/v1/lexicon/sources"


@app.command("import")
def import_path(
    path: Annotated[Path, typer.Argument(help="A file, an archive or a folder.")],
    url: Url = DEFAULT_URL,
    key: Key = None,
) -> None:
    """Load Dicionário Aberto, OpenWordnet-PT, MorphoBr, Wikcionário or a CSV glossary.

    Each replaces its earlier import all at once, and only if every file could be read.
    """
    from lastro_cli.client import Client
    from lastro_cli.lexicon.importing import import_files
    from lastro_dictionaries.files import files_under

    with Client(url, key) as client, TemporaryDirectory(prefix="lastro-") as scratch:
        import_files(client, files_under(path, Path(scratch)))


@app.command()
def download(
    names: Annotated[
        list[str] | None,
        typer.Argument(
            help="dicionario-aberto, openwordnet-pt, morphobr, wikcionario.", show_default="all"
        ),
    ] = None,
    mirror: Annotated[
        str | None,
        typer.Option(
            envvar="LASTRO_LEXICON_MIRROR", help="An address to use instead of the publishers'."
        ),
    ] = None,
    url: Url = DEFAULT_URL,
    key: Key = None,
) -> None:
    """Get the public dictionaries from their publishers, and import them."""
    from lastro_cli.client import Client
    from lastro_cli.lexicon.download import PUBLICATIONS, fetch
    from lastro_cli.lexicon.importing import import_files
    from lastro_dictionaries.files import files_under

    if unknown := [name for name in names or [] if name not in PUBLICATIONS]:
        raise CommandError(f"“{unknown[0]}” is not one of: {', '.join(PUBLICATIONS)}.")
    failed = []
    with Client(url, key) as client:
        client.request("GET", _SOURCES)  # a wrong address or key shows before a long download
        for name in names or PUBLICATIONS:
            publication = PUBLICATIONS[name]
            try:
                with TemporaryDirectory(prefix="lastro-") as scratch:
                    file = fetch(publication, Path(scratch), mirror)
                    import_files(client, files_under(file, Path(scratch), publication.members))
            except (CommandError, DictionaryError) as error:
                typer.echo(f"{name}: {error}", err=True)
                failed.append(name)
    if failed:
        raise CommandError(f"not loaded. To try again: lastro lexicon download {' '.join(failed)}")


@app.command("list")
def list_sources(url: Url = DEFAULT_URL, key: Key = None) -> None:
    """Show each source's counts and credit, in order of priority."""
    from lastro_cli.client import Client
    from lastro_cli.lexicon.importing import summary
    from lastro_contracts.lexicon import LexiconSource

    with Client(url, key) as client:
        for source in map(LexiconSource.model_validate, client.items(_SOURCES)):
            typer.echo(f"{summary(source)}\n  {source.credit}")


@app.command()
def remove(name: str, url: Url = DEFAULT_URL, key: Key = None) -> None:
    """Remove an imported source, by the name that `list` shows."""
    from urllib.parse import quote

    from lastro_cli.client import Client

    with Client(url, key) as client:
        client.request("DELETE", f"{_SOURCES}/{quote(name, safe='')}")
    typer.echo(f"Removed {name}.")
