import json
from typing import Annotated

import typer

from lastro_cli.commands.options import DEFAULT_URL, Key, Url

app = typer.Typer(help="Events that failed every attempt.", no_args_is_help=True)

Service = Annotated[str, typer.Argument(help="The service that holds it.")]
LetterIds = Annotated[list[int], typer.Argument(metavar="ID...", help="As `list` shows them.")]


def _path(service: str) -> str:
    return f"/api/v1/admin/services/{service}/dead-letters"


@app.command("list")
def list_letters(
    as_json: Annotated[bool, typer.Option("--json", help="JSON Lines, with payloads.")] = False,
    url: Url = DEFAULT_URL,
    key: Key = None,
) -> None:
    """Show every service's dead letters."""
    from lastro_cli.client import Client

    with Client(url, key) as client:
        services = (it["service"] for it in client.json("GET", "/api/v1/admin/status")["services"])
        for letter in (letter for service in services for letter in client.items(_path(service))):
            summary = "{service} {id}  {failed_at:.19}  {subject}  {error!a:.100}".format(**letter)
            print(json.dumps(letter) if as_json else summary)


@app.command()
def replay(service: Service, ids: LetterIds, url: Url = DEFAULT_URL, key: Key = None) -> None:
    """Handle them again. One that fails again is kept."""
    from lastro_cli.client import Client

    with Client(url, key) as client:
        for letter_id in ids:
            client.request("POST", f"{_path(service)}/{letter_id}/replay")
            print(f"Replayed {service} {letter_id}.")


@app.command()
def discard(service: Service, ids: LetterIds, url: Url = DEFAULT_URL, key: Key = None) -> None:
    """Delete them without handling them."""
    from lastro_cli.client import Client

    with Client(url, key) as client:
        for letter_id in ids:
            client.request("DELETE", f"{_path(service)}/{letter_id}")
            print(f"Discarded {service} {letter_id}.")
