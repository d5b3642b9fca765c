"""What a manual or a chat proposes, in words."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from lastro_cli.client import Client
from lastro_cli.terminal.screen import counted, plain
from lastro_contracts.documents import Decided, Document
from lastro_contracts.imports import FactImport
from lastro_contracts.knowledge import Review


def proposals_of(client: Client, job: FactImport) -> list[Review]:
    if not (job.report and job.report.document):
        return []
    waiting = client.items("/api/v1/reviews", document_id=str(job.report.document.id))
    return [Review.model_validate(item) for item in waiting]


def describe_import(job: FactImport, proposals: Sequence[Review]) -> Iterator[Text]:
    if job.problem:
        yield plain(job.problem.message, "red")
    if not (job.report and job.report.document):
        return
    report, document = job.report, job.report.document
    for review in proposals:
        yield from _proposal(review)
    yield from (plain(warning.message, "yellow") for warning in report.warnings)
    totals = [
        counted(report.added, "resposta nova", "respostas novas"),
        counted(report.changed, "alterada", "alteradas"),
        counted(document.removed, "retirada", "retiradas"),
        counted(report.unchanged, "sem mudança", "sem mudança"),
    ]
    yield Text(f"{', '.join(totals)}.")
    if proposals:
        yield Text(f"Para aprovar: lastro documents approve {document.id}", "bold")


def _proposal(review: Review) -> Iterator[Text]:
    where = [
        review.hospital_name or "toda a agência",
        review.page and f"p. {review.page}",
        review.times_asked and counted(review.times_asked, "vez", "vezes"),
    ]
    place = ", ".join(str(part) for part in where if part)
    yield plain(review.label, "bold") + plain(f"  ({place})", "dim")
    if review.current_value not in (None, review.value):
        yield plain(f"Hoje: {review.current_value}", "yellow")
    yield plain(review.value or "Saiu desta edição.")
    if review.concerns:
        yield plain(review.explanation, "yellow")
    yield Text()


def describe_document(document: Document) -> Text:
    approved = counted(document.answers, "resposta", "respostas")
    details = f"{document.hospital_name or 'toda a agência'}, edição {document.edition}"
    return plain(
        f"{document.id}  {document.name} ({details}): {approved}, {document.pending} à espera"
    )


def describe_approval(done: Decided) -> str:
    approved = counted(done.decided, "proposta aprovada", "propostas aprovadas")
    left = f" Para conferir na aba Documentos de Conhecimento: {done.passed_over}."
    return f"{approved}.{left if done.passed_over else ''}"
