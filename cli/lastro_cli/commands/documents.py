from pathlib import Path
from typing import Annotated
from uuid import UUID

import typer

from lastro_cli.commands.facts import read_upload
from lastro_cli.commands.options import DEFAULT_URL, AsJson, Key, Url

app = typer.Typer(help="Take answers from manuals and past chats.", no_args_is_help=True)

Author = Annotated[str | None, typer.Option(help="Who does this, for the history.")]
DocumentId = Annotated[UUID, typer.Argument(help="As `lastro documents list` shows it.")]


@app.command()
def add(
    file: Annotated[Path, typer.Argument(help="A PDF, docx or text manual, or a WhatsApp export.")],
    name: Annotated[
        str | None, typer.Option(help="The source that doctors read.", show_default="the file's")
    ] = None,
    hospital: Annotated[
        str | None, typer.Option(help="Its hospital's name or id.", show_default="the whole agency")
    ] = None,
    author: Author = None,
    as_json: AsJson = False,
    url: Url = DEFAULT_URL,
    key: Key = None,
) -> None:
    """Propose a file's answers. No doctor gets any until they are approved."""
    from lastro_cli.client import Client
    from lastro_cli.terminal.documents import describe_import, proposals_of
    from lastro_cli.terminal.failures import ExitCode, exiting_by_cause
    from lastro_cli.terminal.hospitals import hospital_id_of
    from lastro_cli.terminal.imports import follow
    from lastro_cli.terminal.screen import harmless_json, open_console
    from lastro_contracts.imports import FactImport

    with exiting_by_cause(as_json=as_json), Client(url, key) as client:
        content, hospital_id = read_upload(file), hospital and hospital_id_of(client, hospital)
        given = {"name": name or file.stem, "hospital_id": hospital_id, "author": author}
        options = {option: value for option, value in given.items() if value}
        started = client.json("POST", "/api/v1/documents", params=options, content=content)
        job = follow(client, FactImport.model_validate(started))
        if as_json:
            typer.echo(harmless_json(job.model_dump(mode="json")))
        else:
            open_console().print(*describe_import(job, proposals_of(client, job)), sep="\n")
    if job.problem:
        raise typer.Exit(ExitCode.REFUSED)


@app.command("list")
def list_documents(url: Url = DEFAULT_URL, key: Key = None) -> None:
    """Show each document, with how many of its answers are approved and how many wait."""
    from lastro_cli.client import Client
    from lastro_cli.terminal.documents import describe_document
    from lastro_cli.terminal.failures import exiting_by_cause
    from lastro_cli.terminal.screen import open_console
    from lastro_contracts.documents import Document

    with exiting_by_cause(), Client(url, key) as client:
        for item in client.items("/api/v1/documents"):
            open_console().print(describe_document(Document.model_validate(item)))


@app.command()
def approve(
    document: DocumentId, author: Author = None, url: Url = DEFAULT_URL, key: Key = None
) -> None:
    """Approve all that a document proposes, except what needs a closer look in the console."""
    from lastro_cli.client import Client
    from lastro_cli.terminal.documents import describe_approval
    from lastro_cli.terminal.failures import exiting_by_cause
    from lastro_contracts.documents import Decided

    with exiting_by_cause(), Client(url, key, timeout=300) as client:
        done = client.json("POST", f"/api/v1/documents/{document}/approve", json={"author": author})
    typer.echo(describe_approval(Decided.model_validate(done)))


@app.command()
def remove(
    document: DocumentId, author: Author = None, url: Url = DEFAULT_URL, key: Key = None
) -> None:
    """Remove a document, and withdraw every answer that came from it."""
    from lastro_cli.client import Client
    from lastro_cli.terminal.failures import exiting_by_cause

    signed = {"author": author} if author else {}
    with exiting_by_cause(), Client(url, key, timeout=300) as client:
        client.request("DELETE", f"/api/v1/documents/{document}", params=signed)
    typer.echo("Documento removido, com as respostas que vieram dele.")
