"""From a doctor's message to the things that it asks."""

from collections.abc import Sequence
from functools import lru_cache

from lastro_contracts.knowledge import Attribute
from lastro_dialogue_engine.hospital.understanding.clause_reader import ClauseReader
from lastro_dialogue_engine.hospital.understanding.clauses import Clause, clauses
from lastro_dialogue_engine.hospital.understanding.coordination import with_shared_leads
from lastro_dialogue_engine.hospital.understanding.follow_ups import has_subject, with_same_facet
from lastro_dialogue_engine.hospital.understanding.lexicon import cues
from lastro_dialogue_engine.hospital.understanding.reading import Ask, Reading
from lastro_dialogue_engine.hospital.understanding.scope import (
    is_across_hospitals,
    is_negated,
    only_names_hospital,
)
from lastro_dialogue_engine.hospital.understanding.social import social_kind
from lastro_dialogue_engine.hospital.understanding.topics import is_affair
from lastro_dialogue_engine.hospital.understanding.vocabulary import HARMLESS, content_stems, plain
from lastro_hospital.facets import asked_facets
from lastro_portuguese.classifier import Classifier

_LONGEST_MESSAGE = 2_000
"""Past this, a message is a letter, and a person should read it."""


class QuestionReader:
    def __init__(
        self, attributes: Sequence[Attribute], *, classifier: Classifier | None = None
    ) -> None:
        """`classifier` replaces the one trained on the shipped examples, to cross-validate."""
        self._clauses = ClauseReader(attributes, classifier)
        # Doctors ask the same few things in the same few words.
        self._remembered = lru_cache(maxsize=1024)(self._read)

    def read(self, text: str, *, previous: Ask | None = None) -> Reading:
        """`text` has "hospital" for any hospital's name; `previous` is the last thing asked."""
        if len(text) > _LONGEST_MESSAGE:
            return Reading(asks=(Ask(text=text.strip()),), sure=False)
        return self._remembered(text, previous)

    def _read(self, text: str, previous: Ask | None) -> Reading:
        if social := social_kind(text):
            return Reading(social=social)
        parts = clauses(text)
        if only_names_hospital(parts):
            return Reading(names_only=True)
        if self._clauses.only_remarks(parts):
            return Reading(asks=(Ask(text=text.strip()),), sure=False)
        found, sure = self._asks(with_shared_leads(parts), previous)
        only_vague = len(found) == 1 and found[0].attribute is None
        if only_vague and (explained := self._explained_afterwards(parts)):
            return Reading(asks=explained, sure=False)
        if only_vague and (depicted := self._clauses.depicted(text)):
            return Reading(asks=(depicted,), sure=False)
        asks = _settled(found, text)
        across = is_across_hospitals(parts) and not all(ask.personal for ask in asks)
        negated = across and is_negated(parts)
        return Reading(asks=asks, across_hospitals=across, negated=negated, sure=sure)

    def _explained_afterwards(self, parts: list[Clause]) -> tuple[Ask, ...]:
        """In "tem vaga? vou de carro" the statement that lends its subject comes last."""
        if len(parts) != 2 or not parts[0].asks or parts[1].asks:
            return ()
        asks, _ = self._asks(parts[::-1], None)
        return tuple(asks) if all(ask.attribute for ask in asks) else ()

    def _asks(self, parts: list[Clause], previous: Ask | None) -> tuple[list[Ask], bool]:
        asks: list[Ask] = []
        told: list[Clause] = []
        sure = True
        questions = [at for at, part in enumerate(parts) if part.asks]
        for at, part in enumerate(parts):
            clause = with_same_facet(part, previous)
            if _is_statement(clause, at, questions):
                found = [Ask(text=clause.written)] if is_affair(clause.plain) else []
            else:
                found, sure_of_clause = self._clauses.read(clause, told, previous)
                sure &= sure_of_clause
            asks += found
            if found:
                previous, told = found[-1], []
            elif not clause.dismisses:
                told = [*told, clause]
        return asks, sure


def _is_statement(clause: Clause, at: int, questions: list[int]) -> bool:
    """A fragment may ask. Beside a question it is a preamble, unless it names what it wants."""
    if clause.asks:
        return False
    if clause.tells:
        return True
    if not questions or asked_facets(clause.plain):
        return False
    return not (_opens_with_name(clause) if at < questions[0] else cues(clause.plain).named)


def _opens_with_name(clause: Clause) -> bool:
    """As "lugar pra dormir" does. In "queimadura por café" the name is only part of a story."""
    starts = cues(clause.plain).named.values()
    return bool(starts) and content_stems(clause.plain[: min(starts)]) <= HARMLESS


def _settled(asks: list[Ask], message: str) -> tuple[Ask, ...]:
    """Each question once, and the doctor's own affairs together, for one person to read."""
    shared = {ask.key: ask for ask in reversed(asks) if not ask.personal}
    if not shared:
        return (Ask(text=message.strip()),)
    refined = {ask.attribute for ask in shared.values() if ask.facets or ask.details}
    kept = [ask for ask in asks if shared.get(ask.key) is ask and ask.key not in refined]
    personal = [ask.text for ask in asks if ask.personal and has_subject(plain(ask.text))]
    return (*kept, Ask(text=" ".join(personal))) if personal else tuple(kept)
