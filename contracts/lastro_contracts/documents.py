"""Manuals and past chats, and the answers that they propose. Served by the knowledge-store."""

from uuid import UUID

from pydantic import AwareDatetime, Field

from lastro_contracts.base import Model, Name, Page, Paging
from lastro_contracts.envelope import Request
from lastro_contracts.imports import Digest, DocumentKind, FactImport

BATCH = 25
"""How many answers one request approves or withdraws, so that none outlasts its timeout."""


class DocumentOptions(Model):
    name: Name
    """Doctors read it as a manual's source. The same name and hospital make a new edition."""
    hospital_id: UUID | None = None
    """If left out, it is for the whole agency."""
    author: Name | None = None


class StartDocumentImport(Request[FactImport]):
    topic_name = "document.import"
    digest: Digest
    options: DocumentOptions


class Document(Model):
    id: UUID
    name: str
    kind: DocumentKind
    hospital_id: UUID | None
    hospital_name: str | None
    edition: int
    author: str | None
    updated_at: AwareDatetime
    pending: int
    """Proposals that wait for a gestor."""
    answers: int
    """Approved answers that doctors get."""


class ListDocuments(Request[Page[Document]]):
    topic_name = "document.list"
    paging: Paging = Paging()


class GetDocument(Request[Document]):
    topic_name = "document.get"
    document_id: UUID


class BulkVerdict(Model):
    author: Name | None = None
    review_ids: list[UUID] | None = Field(default=None, max_length=2_000)
    """If left out, all that wait. Approving then passes over each one that `needs_attention`."""


class Decided(Model):
    decided: int
    passed_over: int
    """They still wait."""


class DecideProposals(Request[Decided]):
    topic_name = "document.decide"
    document_id: UUID
    review_ids: list[UUID] = Field(max_length=BATCH)
    approve: bool
    chosen: bool
    """A gestor picked these, rather than all that wait."""
    author: Name | None = None


class Removal(Model):
    finished: bool
    """If not, some of its answers are left, and the request is to be repeated."""


class RemoveDocument(Request[Removal]):
    topic_name = "document.remove"
    document_id: UUID
    author: Name | None = None
