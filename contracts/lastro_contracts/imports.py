"""Spreadsheets of facts, in and out. Served by the knowledge-store."""

from enum import StrEnum
from typing import Annotated
from uuid import UUID

from pydantic import AwareDatetime, ConfigDict, Field, StringConstraints

from lastro_contracts.base import Done, Model, Name, Page, Paging
from lastro_contracts.envelope import Event, Request
from lastro_contracts.knowledge import Origin
from lastro_contracts.problems import Problem

MAX_FILE_BYTES = 20 * 1024 * 1024
CHUNK_BYTES = 256 * 1024

Digest = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]
ColumnChoice = Annotated[str, StringConstraints(pattern=r"^[^\x00]+=[^=\x00]+$", max_length=300)]


class ImportStatus(StrEnum):
    RUNNING = "running"
    DONE = "done"
    """Stored; or, in a dry run, read to the end, with or without refusals."""
    FAILED = "failed"
    """Nothing was stored."""


class ImportPhase(StrEnum):
    WAITING = "waiting"
    READING = "reading"
    CHECKING = "checking"
    SAVING = "saving"
    FINISHED = "finished"


class RefusalCause(StrEnum):
    UNREADABLE_FILE = "unreadable_file"
    FILE_TOO_LARGE = "file_too_large"
    NO_TEXT = "no_text"
    """A document that is a scan, or is empty."""
    NO_HEADER = "no_header"
    UNKNOWN_COLUMN = "unknown_column"
    UNKNOWN_ATTRIBUTE = "unknown_attribute"
    INVALID_HOSPITAL = "invalid_hospital"
    """Missing, or not a name."""
    AMBIGUOUS_HOSPITAL = "ambiguous_hospital"
    SIMILAR_HOSPITAL = "similar_hospital"
    """Not on record, but too like one that is to be taken for new."""
    INVALID_VALUE = "invalid_value"
    CONFLICTING_ROWS = "conflicting_rows"
    OUTRANKED = "outranked"
    """A doctor's or a system's value differs from a gestor's."""
    CHANGED_SINCE_PREVIEW = "changed_since_preview"
    """Someone changed the fact after the dry run that this import confirms."""


class Role(StrEnum):
    """What a column may be, besides a topic."""

    HOSPITAL = "hospital"
    ALIASES = "aliases"
    CITY = "city"
    NEW = "new"
    """A topic of its own, which goes by the column's title."""
    IGNORE = "ignore"


class Column(Model):
    sheet: str | None
    title: str
    samples: list[str]
    choice: str
    """A `Role`, a topic's name, or what it is in a long sheet, such as `value`."""
    label: str | None
    """Of its topic."""
    recognised: bool
    """If not, it is left out until someone chooses what it is."""
    suggestion: str | None
    """For one that is not recognised, the likely choice. Null if it seems the agency's own."""
    chosen: bool
    """By a gestor, in this import or an earlier one."""


class Place(Model):
    sheet: str | None = None
    """Null in a CSV file."""
    row: int | None = None
    """As the spreadsheet numbers it. Null for what concerns the whole file."""


class RowChange(Place):
    hospital: str
    attribute: str
    label: str = ""
    value: str
    available: bool | None
    previous: str | None = None
    """The value that it replaces. Null for a fact that is added."""


class RowRefusal(Place):
    cause: RefusalCause
    message: str
    """In Portuguese: what is wrong, and how to put it right."""
    suggestions: list[str] = Field(default_factory=list)


class RowWarning(Place):
    """Worth a look, and no obstacle to the import."""

    message: str


class DocumentKind(StrEnum):
    MANUAL = "manual"
    CHAT = "chat"


class DocumentReport(Model):
    """What a manual or a chat gave. Its proposals are the reviews with this `document_id`."""

    id: UUID
    kind: DocumentKind
    edition: int
    removed: int
    """Approved passages that this edition no longer has."""


class ImportReport(Model):
    """The numbers are true totals. Each list holds its first entries, 500 at most."""

    rows: int = 0
    """Below the headers, leaving out empty ones."""
    added: int = 0
    changed: int = 0
    unchanged: int = 0
    refused: int = 0
    """Unless it is 0, nothing is stored."""
    refused_by_cause: dict[RefusalCause, int] = Field(default_factory=dict)
    hospitals_created: int = 0
    warned: int = 0
    aliases_added: int = 0
    columns: list[Column] = Field(default_factory=list)
    left_out: list[str] = Field(default_factory=list)
    """The titles of the columns that are not imported."""
    new_hospitals: list[str] = Field(default_factory=list)
    additions: list[RowChange] = Field(default_factory=list)
    changes: list[RowChange] = Field(default_factory=list)
    refusals: list[RowRefusal] = Field(default_factory=list)
    warnings: list[RowWarning] = Field(default_factory=list)
    document: DocumentReport | None = None
    """Set for a manual or a chat, whose `added` and `changed` count proposals."""


class FactImport(Model):
    id: UUID
    status: ImportStatus
    dry_run: bool
    phase: ImportPhase
    progress: float
    """From 0 to 1."""
    report: ImportReport | None
    """Null while it runs. If it failed, or is a dry run, what would have been stored."""
    problem: Problem | None
    """Why it failed."""
    created_at: AwareDatetime


class StageFileChunk(Request[Done]):
    """A file is known by its SHA-256, so sending a chunk again has no second effect."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    topic_name = "import.stage"
    digest: Digest
    number: int = Field(ge=0, lt=MAX_FILE_BYTES // CHUNK_BYTES)
    content: bytes = Field(max_length=CHUNK_BYTES)


class ImportOptions(Model):
    dry_run: bool = False
    """Report what would happen, and store nothing."""
    author: Name | None = None
    """Who says these facts, where the file does not tell."""
    include: list[Name] = Field(default_factory=list, max_length=1_000)
    """Titles of columns to import, though they are not recognised."""
    exclude: list[Name] = Field(default_factory=list, max_length=1_000)
    """Titles of columns to leave out."""
    column: list[ColumnChoice] = Field(default_factory=list, max_length=1_000)
    """A title, `=`, and a `Role` or a topic's name. All such choices are remembered."""
    preview: UUID | None = None
    """The dry run that this confirms. A fact that has changed since is refused, not replaced."""

    @property
    def titles(self) -> list[str]:
        return [*self.include, *self.exclude, *(it.rpartition("=")[0] for it in self.column)]


class StartFactImport(Request[FactImport]):
    topic_name = "import.start"
    digest: Digest
    options: ImportOptions


class GetFactImport(Request[FactImport]):
    topic_name = "import.get"
    import_id: UUID


class FactsImported(Event):
    """Stands for a `fact.learned` about each imported fact. A large import gives several."""

    topic_name = "facts.imported"
    import_id: UUID
    hospital_ids: list[UUID]


class ExportedFact(Model):
    hospital: str
    attribute: str
    value: str
    available: bool | None
    source: Origin
    author: str | None
    question: str | None
    agency_wide: bool


class ExportFacts(Request[Page[ExportedFact]]):
    """Every current fact, passwords included."""

    topic_name = "fact.export"
    paging: Paging
