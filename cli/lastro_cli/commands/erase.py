from typing import Annotated
from urllib.parse import quote

import typer

from lastro_cli.commands.options import DEFAULT_URL, Key, Url


def erase(
    conversation_id: Annotated[str, typer.Argument(help="Often the person's phone number.")],
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    url: Url = DEFAULT_URL,
    key: Key = None,
) -> None:
    """Erase one person's conversation and words, for good."""
    from lastro_cli.client import Client
    from lastro_contracts.erasure import ERASURE_SECONDS

    if not yes:
        typer.confirm(f"Erase {conversation_id}? This cannot be undone.", abort=True)
    with Client(url, key, timeout=ERASURE_SECONDS + 10) as client:
        erased = client.json("DELETE", f"/api/v1/admin/people/{quote(conversation_id, safe='')}")
    print(
        ", ".join(f"{count} {name.replace('_', ' ')}" for name, count in erased.items()), "erased."
    )
