import shlex
import sys
from typing import Annotated
from uuid import uuid4

import typer

from lastro_cli.commands.options import DEFAULT_URL, Key, Url
from lastro_contracts.conversations import Skill


def chat(
    conversation_id: Annotated[
        str | None,
        typer.Option("--conversation", show_default="a new one", help="The id to go on with."),
    ] = None,
    hospital: Annotated[
        str | None, typer.Option(help="The hospital that questions are about: its name or id.")
    ] = None,
    skill: Annotated[Skill | None, typer.Option(help="Send every message to this skill.")] = None,
    wait: Annotated[
        float,
        typer.Option(
            min=0, max=86_400, help="Seconds to wait for late answers. If they run out, exit 7."
        ),
    ] = 0,
    url: Url = DEFAULT_URL,
    key: Key = None,
) -> None:
    """Talk to the assistant. From a pipe, each line is a message."""
    from lastro_cli.client import Client
    from lastro_cli.terminal.chat import COMMANDS, Chat
    from lastro_cli.terminal.conversation import Conversation
    from lastro_cli.terminal.failures import exiting_by_cause
    from lastro_cli.terminal.hospitals import hospital_id_of
    from lastro_cli.terminal.keyboard import Keyboard, Pipe
    from lastro_cli.terminal.sockets import Sockets

    conversation_id = conversation_id or f"terminal-{uuid4().hex[:12]}"
    source = Keyboard(COMMANDS) if sys.stdin.isatty() and sys.stdout.isatty() else Pipe()
    with exiting_by_cause(), Client(url, key) as client:
        context = {"hospital_id": hospital_id_of(client, hospital)} if hospital else {}
        context |= {"skill": skill} if skill else {}
        conversation = Conversation(client, Sockets(url, key), conversation_id)
        shortfall = Chat(conversation, source, context).run(wait)
    if source.is_interactive:
        typer.echo(f"Para continuar: lastro chat --conversation {shlex.quote(conversation_id)}")
    if shortfall:
        raise typer.Exit(shortfall)
