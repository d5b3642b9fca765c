"""An import, followed to its end and reported."""

import time
from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.progress import Progress
from rich.text import Text

from lastro_cli.client import Client
from lastro_cli.terminal.failures import is_passing
from lastro_cli.terminal.screen import counted, open_console, plain
from lastro_contracts.imports import (
    Column,
    FactImport,
    ImportReport,
    ImportStatus,
    Place,
    RowChange,
)
from lastro_deploy.errors import CommandError

_PHASES = {
    "waiting": "Na fila",
    "reading": "Lendo",
    "checking": "Conferindo",
    "saving": "Gravando",
    "finished": "Pronto",
}
_ROLES = {
    "hospital": "nome do hospital",
    "aliases": "outros nomes do hospital",
    "new": "assunto novo",
    "ignore": "fica de fora",
    "attribute": "assunto",
    "value": "valor",
    "available": "tem ou não tem",
    "source": "fonte",
    "author": "autor",
    "question": "pergunta",
    "agency_wide": "vale para todos os hospitais",
}
_HOW_TO_CHOOSE = (
    'Para importar outra coluna, use --include "Título" ou --column "Título=assunto".\n'
)
_POLL_SECONDS = 0.25
_PATIENCE_SECONDS = 120
_SHOWN = 20
_REFUSALS_SHOWN = 100


def follow(client: Client, job: FactImport) -> FactImport:
    """An import outlives a restart of the service that runs it, and so does this wait."""
    console = open_console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("", total=1)
        last_heard = time.monotonic()
        while job.status is ImportStatus.RUNNING:
            bar.update(task, completed=job.progress, description=_PHASES[job.phase])
            time.sleep(_POLL_SECONDS)
            try:
                job = FactImport.model_validate(client.json("GET", f"/api/v1/imports/{job.id}"))
                last_heard = time.monotonic()
            except CommandError as error:
                if not is_passing(error) or time.monotonic() - last_heard > _PATIENCE_SECONDS:
                    raise
    return job


def describe(job: FactImport) -> Iterator[RenderableType]:
    report = job.report or ImportReport()
    columns = [_column(each) for each in report.columns]
    yield from _section("Colunas", columns, len(columns), len(columns))
    if any(not each.recognised for each in report.columns):
        yield Text(_HOW_TO_CHOOSE, "dim")
    if job.problem and not report.rows:
        yield plain(job.problem.message, "red")
        return
    new = [plain(name) for name in report.new_hospitals]
    yield from _section("Hospitais novos", new, report.hospitals_created)
    yield from _section("Fatos novos", [_change(each) for each in report.additions], report.added)
    yield from _section("Alterações", [_change(each) for each in report.changes], report.changed)
    warnings = [_at(each, each.message, "yellow") for each in report.warnings]
    yield from _section("Avisos", warnings, report.warned)
    refusals = [
        _at(each, each.message + _suggesting(each.suggestions), "red") for each in report.refusals
    ]
    yield from _section("Recusas", refusals, report.refused, _REFUSALS_SHOWN)
    yield Text(_totals(report))
    yield _verdict(job, report)


def _section(title: str, lines: Sequence[Text], total: int, shown: int = _SHOWN) -> Iterator[Text]:
    if total:
        yield Text(title, "bold")
        yield from (Text("  ") + line for line in lines[:shown])
        if rest := total - len(lines[:shown]):
            yield Text(f"  … e mais {counted(rest, 'item', 'itens')}", "dim")
        yield Text()


def _column(column: Column) -> Text:
    meaning = f"{column.title} → {_ROLES.get(column.choice) or column.label}"
    samples = " ".join("; ".join(column.samples).split())
    line = _at(Place(sheet=column.sheet), meaning, "" if column.recognised else "yellow")
    return line + plain(samples and f"  ({samples})", "dim")


def _change(change: RowChange) -> Text:
    before = f"{change.previous} → " if change.previous else ""
    return _at(change, f"{change.hospital} · {change.label}: {before}{change.value}")


def _at(place: Place, text: str, style: str = "") -> Text:
    where = [place.sheet, place.row and f"linha {place.row}"]
    label = ", ".join(str(part) for part in where if part)
    return Text.assemble(plain(label and f"{label}: ", "dim"), plain(" ".join(text.split()), style))


def _suggesting(suggestions: Sequence[str]) -> str:
    return f" Opções: {'; '.join(suggestions)}." if suggestions else ""


def _totals(report: ImportReport) -> str:
    totals = [
        counted(report.added, "fato novo", "fatos novos"),
        counted(report.changed, "alterado", "alterados"),
        counted(report.unchanged, "sem mudança", "sem mudança"),
        counted(report.hospitals_created, "hospital novo", "hospitais novos"),
        counted(report.refused, "recusa", "recusas"),
    ]
    return f"{counted(report.rows, 'linha', 'linhas')}: {', '.join(totals)}."


def _verdict(job: FactImport, report: ImportReport) -> Text:
    if report.refused:
        return Text("Nada foi gravado. Corrija o que foi recusado e tente de novo.", "bold red")
    if not (
        report.added
        or report.changed
        or report.unchanged
        or report.hospitals_created
        or report.aliases_added
    ):
        return Text("Não há o que importar.", "bold yellow")
    if job.dry_run:
        return Text("Foi só uma simulação. Para gravar, repita sem --dry-run.", "bold")
    return Text("Importação concluída.", "bold green")
