from typing import Annotated
from urllib.parse import quote

import typer

from lastro_cli.commands.options import DEFAULT_URL, Key, Url, Yes

app = typer.Typer(help="List, rename, merge and remove attributes.", no_args_is_help=True)


@app.command("list")
def list_attributes(url: Url = DEFAULT_URL, key: Key = None) -> None:
    """One a line: name, label and keywords."""
    from lastro_cli.client import Client
    from lastro_cli.terminal.screen import print_fields

    with Client(url, key) as client:
        for each in client.items("/api/v1/attributes"):
            print_fields(each["name"], each["label"], *each["keywords"])


@app.command()
def rename(
    name: str,
    new_name: str,
    label: Annotated[str | None, typer.Option(help="How a sentence names it.")] = None,
    url: Url = DEFAULT_URL,
    key: Key = None,
) -> None:
    """Give an attribute another name. Its facts follow it."""
    from lastro_cli.client import Client

    with Client(url, key) as client:
        client.json("PATCH", _path(name), json={"name": new_name, "label": label})


@app.command()
def merge(name: str, into: str, yes: Yes = False, url: Url = DEFAULT_URL, key: Key = None) -> None:
    """Move an attribute's facts and words to another. Disagreements wait for review."""
    from lastro_cli.client import Client

    if not yes:
        typer.confirm(f"Merge {name} into {into}? This cannot be undone.", abort=True)
    with Client(url, key) as client:
        client.json("POST", f"{_path(name)}/merge", json={"into": into})


@app.command()
def remove(name: str, url: Url = DEFAULT_URL, key: Key = None) -> None:
    """Remove an attribute. Its facts stay, and go on answering."""
    from lastro_cli.client import Client

    with Client(url, key) as client:
        client.json("DELETE", _path(name))


def _path(name: str) -> str:
    return f"/api/v1/attributes/{quote(name, safe='')}"
