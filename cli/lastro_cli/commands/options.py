"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

DEFAULT_URL = "http://127.0.0.1:8000"

DataDir = Annotated[
    Path | None,
    typer.Option(
        "--data-dir",
        envvar="LASTRO_DATA_DIR",
        show_default="~/.local/state/lastro",
        help="The folder that holds the database, the stream and the keys.",
    ),
]
Url = Annotated[str, typer.Option("--url", envvar="LASTRO_URL", help="The gateway's address.")]
Key = Annotated[
    str | None,
    typer.Option("--key", envvar="LASTRO_API_KEY", help="An API key, if the gateway has keys."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for a program to read.")]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]
