"""The hospital that someone names on the command line."""

from uuid import UUID

from lastro_cli.client import Client
from lastro_cli.terminal.screen import harmless
from lastro_deploy.errors import CommandError


def hospital_id_of(client: Client, given: str) -> str:
    """From an id, or from a name or part of one that fits a single hospital."""
    try:
        return str(UUID(given))
    except ValueError:
        return _search(client, given)


def id_and_name(client: Client, given: str) -> tuple[str, str]:
    """The name is for the screen."""
    hospital_id = hospital_id_of(client, given)
    return hospital_id, harmless(client.json("GET", f"/api/v1/hospitals/{hospital_id}")["name"])


def _search(client: Client, name: str) -> str:
    found = client.json("GET", "/api/v1/hospitals", params={"q": name, "limit": 10})["items"]
    found = [each for each in found if each["name"].casefold() == name.casefold()] or found
    if len(found) != 1:
        choices = "".join(f"\n  {each['name']}" for each in found)
        raise CommandError(
            f"{'several hospitals' if found else 'no hospitals'} match “{name}”.{choices}"
        )
    return str(found[0]["id"])
