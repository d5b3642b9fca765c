"""Loading a whole dictionary: its chunks are staged, then activated at once."""

from typing import Annotated
from uuid import UUID

from pydantic import AwareDatetime, Field, StringConstraints

from lastro_contracts.base import MAX_TEXT_CHARS, Done, Model, Name, Ordinal, Page, Text
from lastro_contracts.concepts import RelationType, Tier
from lastro_contracts.envelope import Request

# Patterns rather than the validators of `Name` and `Text`: an import has a million of these.
_LEGIBLE = r"^[^\x00\s][^\x00]*$"
Word = Annotated[str, StringConstraints(max_length=200, pattern=_LEGIBLE)]
Prose = Annotated[str, StringConstraints(max_length=MAX_TEXT_CHARS, pattern=_LEGIBLE)]
SourceName = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9-]{0,79}$")]


class SourceDraft(Model):
    name: SourceName
    """An import replaces the source that has this name."""
    tier: Tier
    title: Name
    credit: Text
    year: int | None = Field(default=None, ge=1, le=9_999)


class LexiconSource(SourceDraft):
    terms: int
    """Distinct headwords with a definition."""
    senses: int
    relations: int
    inflections: int
    """Words whose inflected forms it lists."""
    loaded_at: AwareDatetime


class SenseRow(Model):
    """A meaning, and the words that have it."""

    key: Word
    """Unique in the source, and the same at every import."""
    terms: list[Word] = Field(min_length=1, max_length=100)
    definition: Prose | None = None
    """Null for a meaning that is known only by its relations."""
    part_of_speech: Word | None = None
    area: Word | None = None
    printed_as: Word | None = None
    rank: Ordinal = 0
    """Among the senses of one word in this source, the lowest comes first."""


class RelationRow(Model):
    type: RelationType
    subject: Word
    object: Word
    subject_key: Word | None = None
    """The meaning at that end; null if the source names only the word."""
    object_key: Word | None = None
    inferred: bool = False


class InflectionRow(Model):
    lemma: Word
    is_verb: bool
    stem: Annotated[str, StringConstraints(max_length=200, pattern=r"^[^\x00]*$")]
    endings: Prose
    """What follows the stem in each form: a hyphen before each ending, a space between them."""


class Chunk(Model):
    senses: list[SenseRow] = Field(default_factory=list)
    relations: list[RelationRow] = Field(default_factory=list)
    inflections: list[InflectionRow] = Field(default_factory=list)


class LexiconImport(Model):
    id: UUID


class BeginImport(Request[LexiconImport]):
    topic_name = "lexicon.begin"
    source: SourceDraft


class StageChunk(Request[Done]):
    """Sending the same number again has no second effect."""

    topic_name = "lexicon.stage"
    import_id: UUID
    number: int = Field(ge=0, lt=100_000)
    chunk: Chunk


class ActivateImport(Request[LexiconSource]):
    topic_name = "lexicon.activate"
    import_id: UUID
    chunks: Ordinal
    """How many were sent, numbered from 0."""


class AbandonImport(Request[Done]):
    topic_name = "lexicon.abandon"
    import_id: UUID


class ListSources(Request[Page[LexiconSource]]):
    topic_name = "lexicon.sources"


class RemoveSource(Request[Done]):
    topic_name = "lexicon.remove_source"
    name: SourceName
