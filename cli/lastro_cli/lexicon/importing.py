"""Importing files. All are staged before any is activated, so a bad one changes nothing."""

import gc
from collections.abc import Iterable, Sequence

import typer
from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

from lastro_cli.client import Client
from lastro_cli.lexicon.upload import Upload
from lastro_contracts.lexicon import LexiconSource
from lastro_deploy.errors import CommandError
from lastro_dictionaries.discovery import sources_of
from lastro_dictionaries.files import BadFile, DataFile
from lastro_dictionaries.source import Source


def import_files(client: Client, files: Iterable[DataFile]) -> None:
    gc.set_threshold(500_000)  # collecting took a third of the time, and readers make no cycles
    sources, skipped = sources_of(files)
    if not sources:
        raise CommandError(
            "found nothing to import. Lastro reads Dicionário Aberto, OpenWordnet-PT, MorphoBr "
            "(nouns, adjectives and verbs), wiktextract's JSON Lines and CSV glossaries."
        )
    if skipped:
        names = ", ".join(dict.fromkeys(file.name for file in skipped))
        typer.echo(f"Not needed, or not dictionary data: {names}", err=True)
    pending: list[Upload] = []
    try:
        with _progress() as progress:
            for source in sources:
                pending.append(Upload.begin(client, source.draft))
                _stage(source, pending[-1], progress)
        while pending:
            typer.echo(summary(pending[0].activate()))
            pending.pop(0)
    finally:
        _abandon(pending)


def summary(source: LexiconSource) -> str:
    counts = {
        "terms": source.terms,
        "definitions": source.senses,
        "relations": source.relations,
        "inflected words": source.inflections,
    }
    listed = ", ".join(f"{what} {count:,}" for what, count in counts.items() if count)
    return f"{source.name}: {listed or 'empty'}"


def _progress() -> Progress:
    return Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TextColumn("{task.fields[step]}"),
        TimeElapsedColumn(),
        console=Console(stderr=True),
        refresh_per_second=4,
    )


def _stage(source: Source, upload: Upload, progress: Progress) -> None:
    """Half of the bar is the bytes read. Some formats are sent only then, with no known length."""
    size = sum(file.size for file in source.files) or 1
    task = progress.add_task(source.draft.name, total=1, step="reading")

    def advance() -> None:
        read = sum(file.bytes_read for file in source.files) / size
        done = read * (1 + upload.chunks / (upload.chunks + 40)) / 2
        progress.update(task, completed=done, step=f"{upload.chunks} chunks sent")

    upload.send(source.read(source.files), advance)
    if not upload.chunks:
        raise BadFile(source.files[0], "it has no entries in Portuguese.")
    progress.update(task, completed=1)


def _abandon(uploads: Sequence[Upload]) -> None:
    for upload in uploads:
        try:
            upload.abandon()
        except CommandError:
            typer.echo("What was staged stays unseen, and is discarded in an hour.", err=True)
            return
