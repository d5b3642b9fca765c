from typing import Annotated

import typer

from lastro_cli.commands.options import DEFAULT_URL, Key, Url, Yes

app = typer.Typer(help="List, add, rename, merge and remove hospitals.", no_args_is_help=True)

_PATH = "/api/v1/hospitals"

Given = Annotated[str, typer.Argument(help="Its id, its name, or a part that fits no other.")]
Anyway = Annotated[bool, typer.Option("--anyway", help="Even if another has a similar name.")]


@app.command("list")
def list_hospitals(url: Url = DEFAULT_URL, key: Key = None) -> None:
    """One a line: id, number of facts, name and aliases."""
    from lastro_cli.client import Client
    from lastro_cli.terminal.screen import print_fields

    with Client(url, key) as client:
        for each in client.items("/api/v1/coverage"):
            hospital = each["hospital"]
            print_fields(hospital["id"], each["facts"], hospital["name"], *hospital["aliases"])


@app.command()
def add(
    name: str,
    alias: Annotated[list[str] | None, typer.Option(help="What doctors call it.")] = None,
    anyway: Anyway = False,
    url: Url = DEFAULT_URL,
    key: Key = None,
) -> None:
    """Add a hospital, and print its id."""
    from lastro_cli.client import Client

    body, params = {"name": name, "aliases": alias or []}, {"unless_similar": not anyway}
    with Client(url, key) as client:
        print(client.json("POST", _PATH, json=body, params=params)["id"])


@app.command()
def rename(
    hospital: Given, name: str, anyway: Anyway = False, url: Url = DEFAULT_URL, key: Key = None
) -> None:
    """Give a hospital another name."""
    from lastro_cli.client import Client
    from lastro_cli.terminal.hospitals import hospital_id_of

    with Client(url, key) as client:
        path = f"{_PATH}/{hospital_id_of(client, hospital)}"
        client.json("PATCH", path, json={"name": name}, params={"unless_similar": not anyway})


@app.command()
def merge(
    hospital: Given, into: Given, yes: Yes = False, url: Url = DEFAULT_URL, key: Key = None
) -> None:
    """Move everything of one hospital to another. Disagreements wait for review."""
    from lastro_cli.client import Client
    from lastro_cli.terminal.hospitals import id_and_name

    with Client(url, key) as client:
        (old, old_name), (kept, name) = id_and_name(client, hospital), id_and_name(client, into)
        if not yes:
            typer.confirm(f"Merge {old_name} into {name}? This cannot be undone.", abort=True)
        client.json("POST", f"{_PATH}/{old}/merge", json={"into": kept})
        waiting = list(client.items("/api/v1/reviews", hospital_id=kept))
    disagreements = sum(review["reason"] == "merged" for review in waiting)
    print(f"Merged into {name}. Disagreements to review: {disagreements}.")


@app.command()
def remove(hospital: Given, yes: Yes = False, url: Url = DEFAULT_URL, key: Key = None) -> None:
    """Remove a hospital with its facts and their history, for good."""
    from lastro_cli.client import Client
    from lastro_cli.terminal.hospitals import id_and_name

    with Client(url, key) as client:
        hospital_id, name = id_and_name(client, hospital)
        if not yes:
            typer.confirm(f"Remove {name} and its facts? This cannot be undone.", abort=True)
        client.json("DELETE", f"{_PATH}/{hospital_id}")
    print(f"Removed {name}.")
