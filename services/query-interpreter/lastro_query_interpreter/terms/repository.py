"""The terms that gestores have taught."""

from uuid import UUID

from lastro_contracts import queries as api
from lastro_contracts.answers import AnswerRevision
from lastro_contracts.base import Page, Paging
from lastro_database.paging import page_of, position
from lastro_database.pool import Connection, Record
from lastro_portuguese.plurals import number_key
from lastro_portuguese.text import words
from lastro_query_interpreter.language.results import LearnedTerm


def key_of(term: str) -> str:
    return " ".join(map(number_key, words(term)))


async def version(db: Connection) -> int:
    return int(await db.fetchval("SELECT version FROM vocabulary"))


async def begin_change(db: Connection) -> None:
    """Raise the version, whose lock also makes changes take turns."""
    await db.execute("UPDATE vocabulary SET version = version + 1")


async def live(db: Connection) -> list[LearnedTerm]:
    rows = await db.fetch("SELECT learned FROM terms ORDER BY position")
    return [LearnedTerm.model_validate(row["learned"]) for row in rows]


async def revision_of(db: Connection, answer_id: UUID) -> int:
    return await db.fetchval("SELECT revision FROM definitions WHERE id = $1", answer_id) or 0


async def save(db: Connection, answer: AnswerRevision, learned: LearnedTerm | None) -> None:
    await db.execute(
        """
        INSERT INTO definitions (id, revision, help_request_id, key, learned, author, said_at)
        VALUES ($1, $2, $3, $4, $5, $6, $7)
        ON CONFLICT (id) DO UPDATE
        SET revision = $2, learned = $5, author = $6, said_at = $7, undone_by = NULL
        """,
        answer.id,
        answer.revision,
        answer.help_request_id,
        key_of(answer.topic or ""),
        learned,
        answer.author,
        answer.said_at,
    )


async def page(db: Connection, paging: Paging) -> Page[api.LearnedTerm]:
    rows = await db.fetch(
        "SELECT * FROM terms WHERE position > $1 ORDER BY position LIMIT $2",
        position(paging) or 0,
        paging.limit + 1,
    )
    return page_of(rows, paging, _view)


async def undo(db: Connection, term_id: UUID, client: str) -> list[tuple[api.LearnedTerm, int]]:
    """Its earlier definitions go with it, or the last of them would take its place.

    Returns each with its answer's revision.
    """
    rows = await db.fetch(
        """
        UPDATE definitions SET undone_by = $2 FROM terms
        WHERE terms.id = $1
          AND definitions.key = terms.key
          AND definitions.learned ->> 'table' = terms.learned ->> 'table'
          AND definitions.undone_by IS NULL
        RETURNING definitions.*
        """,
        term_id,
        client,
    )
    return [(_view(row), row["revision"]) for row in rows]


def _view(row: Record) -> api.LearnedTerm:
    learned = LearnedTerm.model_validate(row["learned"])
    return api.LearnedTerm(
        id=row["id"],
        term=learned.term,
        table_name=learned.table,
        meaning=learned.summary,
        definition=learned.definition,
        author=row["author"],
        help_request_id=row["help_request_id"],
        learned_at=row["said_at"],
    )
