"""The one door to the language engine."""

import secrets
from collections.abc import Iterable, Iterator
from datetime import date
from functools import cached_property

from lastro_query_interpreter.catalog.model import Catalog
from lastro_query_interpreter.language import summary, talk
from lastro_query_interpreter.language.candidates import Candidate, read
from lastro_query_interpreter.language.checking import checked
from lastro_query_interpreter.language.definitions import learn, learned_senses
from lastro_query_interpreter.language.diagnosis import diagnose
from lastro_query_interpreter.language.failures import Unreadable
from lastro_query_interpreter.language.logic import about
from lastro_query_interpreter.language.refusals import Refuser
from lastro_query_interpreter.language.results import (
    Correction,
    Interpretation,
    LearnedTerm,
    Refused,
)
from lastro_query_interpreter.language.routing import is_data_request, may_be_data_request
from lastro_query_interpreter.language.scanning import scan
from lastro_query_interpreter.language.sentence import Sentence, Span, Vocabulary
from lastro_query_interpreter.language.spelling import inflections, mended
from lastro_query_interpreter.language.tree import noun_of
from lastro_query_interpreter.plan import Comparison, Condition, Plan

MIN_CONFIDENCE = 0.5

_CERTAIN = 0.98
_TYPO_COST = 0.13
_ASSUMPTION_COST = 0.04
_MOST_ASSUMPTIONS = 5
_MOST_WORDS = 150
_ANY_DAY = date(2000, 6, 15)


class Interpreter:
    """Immutable: build another when the catalog or the learned terms change."""

    def __init__(self, catalog: Catalog, learned_terms: Iterable[LearnedTerm] = ()) -> None:
        self.catalog = catalog
        self._vocabulary = Vocabulary(catalog, learned_senses(learned_terms, catalog))
        self._refuser = Refuser(catalog, self._plan_of)

    def interpret(
        self, prompt: str, *, today: date, previous: Plan | None = None
    ) -> Interpretation | Refused:
        """`previous` is used only if the prompt says that it goes on from it."""
        try:
            return self._interpret(prompt, today, previous)
        except Unreadable as failure:
            return self._refuser.refuse(failure, today)

    def check(self, plan: Plan, today: date | None = None) -> Plan | Refused:
        """The plan in its shortest form, if it fits the catalog and some row could satisfy it."""
        try:
            return checked(plan, self.catalog, today or _ANY_DAY)
        except Unreadable as failure:
            return self._refuser.refuse(failure)

    def summarise(self, plan: Plan) -> str:
        return summary.summarise(plan, self.catalog)

    def describe(self, condition: Condition, table: str) -> str:
        """Reads on from the table's name: "com tipo igual a virtual"."""
        return summary.describe(condition, self.catalog[table], self.catalog)

    def examples(self, table: str) -> tuple[str, ...]:
        """Prompts about it that work."""
        return self._refuser.examples(self.catalog[table])

    def offer(self, plan: Plan, today: date) -> Refused:
        """A question back, for a reading that may not be the one meant."""
        failure = Unreadable("unsure", offers=[plan], table=self.catalog[plan.table])
        return self._refuser.refuse(failure, today)

    def terms_in(self, text: str, today: date) -> Iterator[tuple[str, Condition]]:
        """What the catalog's terms in a text select, each with its table."""
        matches = self._vocabulary.index.matches(scan(text))
        for sense in (match.sense for found in matches for match in found):
            if sense.condition:
                yield sense.table.full_name, sense.condition(today)
            elif sense.column and sense.column.type == "boolean":
                either = Comparison(field=sense.column.name, operator="IN", value=(True, False))
                yield sense.table.full_name, either

    def read_definition(
        self, term: str, text: str, table_hint: str | None = None, *, today: date
    ) -> LearnedTerm | Refused:
        """`table_hint` is the table that the term was asked about."""
        try:
            return learn(term, text, self.catalog.table(table_hint or ""), self._vocabulary, today)
        except Unreadable as failure:
            return self._refuser.refuse(failure)

    def affinity(self, text: str) -> bool:
        """Whether a chat message is plainly a request for this catalog's data."""
        s = Sentence(scan(text)[:_MOST_WORDS], self._vocabulary, _ANY_DAY)
        if is_data_request(s):
            return True
        s = Sentence(mended(s, self._spellings)[0], self._vocabulary, _ANY_DAY)
        return may_be_data_request(s) and self._plan_of(text) is not None

    def points_back(self, text: str) -> bool:
        """Whether it says outright that it goes on from a request: "agora só os black"."""
        s = Sentence(scan(text)[:_MOST_WORDS], self._vocabulary, _ANY_DAY)
        return s.holds("again", "only", "unfilter", end=3) or s.holds("those")

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return inflections(self._vocabulary.index.spellings)

    def _plan_of(self, prompt: str, today: date | None = None) -> Plan | None:
        try:
            return self._interpret(prompt, today or _ANY_DAY, None).plan
        except Unreadable:
            return None

    def _interpret(self, prompt: str, today: date, previous: Plan | None) -> Interpretation:
        if len(words := scan(prompt)) > _MOST_WORDS:
            raise Unreadable("too long")
        previous = previous if previous and self.catalog.table(previous.table) else None
        whole = Sentence(words, self._vocabulary, today, previous)
        whole = whole.without(talk.courtesies(whole))
        talk.refuse_writes(whole)
        asides = list(talk.tickets(whole))
        s, corrections = whole.without(asides), list[Correction]()
        if not (found := read(s)):
            first, s = s, whole.without(asides := [*asides, *talk.asides(whole)])
            words, corrections = mended(s, self._spellings)
            s = s.reworded(words) if corrections or s.size != first.size else first
            found = read(s) if s is not first else None
        if not found:
            talk.refuse_writes(whole, is_unreadable=True)
            raise diagnose(s)
        _require_a_question(s, found)
        _require_no_hidden_term(whole, asides, found.plan)
        return self._said_back(
            s, found, corrections, [whole.raw(*span) for span in _outermost(asides)]
        )

    def _said_back(
        self, s: Sentence, found: Candidate, corrections: list[Correction], asides: list[str]
    ) -> Interpretation:
        assumed = min(max(found.cost, 0) + len(asides), _MOST_ASSUMPTIONS)
        confidence = round(_CERTAIN - _ASSUMPTION_COST * assumed - _TYPO_COST * len(corrections), 2)
        plan, notes = found.plan, summary.WORDING["summary"]
        if confidence < MIN_CONFIDENCE:
            raise Unreadable("misspelt", table=self.catalog[plan.table])
        if plan.shuffle == 0:
            plan = plan.model_copy(update={"shuffle": 1 + secrets.randbelow(10**9)})
        text = self.summarise(plan)
        text += "".join(notes["correction"].format(**dict(each)) for each in corrections)
        text += "".join(notes["aside"].format(aside=each.strip(" .,:;!?")) for each in asides)
        taught = (m.sense.learned for found in s.matches for m in found if m.sense.learned)
        return Interpretation(
            plan, text, confidence, tuple(corrections), tuple(dict.fromkeys(taught)), found.goes_on
        )


def _outermost(spans: list[Span]) -> list[Span]:
    inner = {a for a in spans for b in spans if a != b and b[0] <= a[0] and a[1] <= b[1]}
    return sorted({*spans} - inner)


def _require_a_question(s: Sentence, found: Candidate) -> None:
    """A table's name alone is too little, unless all of its rows are plainly asked for."""
    if found.goes_on or found.plan.where or found.plan != Plan(table=found.plan.table):
        return
    noun = noun_of(found.phrases)
    is_some = noun and s.has(noun.at - 1, "article") and s.text(noun.at - 1) not in ("os", "as")
    is_all = (
        noun and noun.plural and s.holds("listing", "all", "article", end=noun.at) and not is_some
    )
    if not is_all:
        raise Unreadable("no filter", table=s.catalog[found.plan.table])


def _require_no_hidden_term(s: Sentence, asides: list[Span], plan: Plan) -> None:
    """ "Cartões black pra testar fraude" may want the fraud too."""
    table = s.catalog[plan.table]
    for start, end in asides:
        tested = about(plan.where) if plan.where else frozenset()
        for at in range(start, end):
            for sense, stop, _ in s.senses(at, "term", table=table):
                if sense.condition and not about(sense.condition(s.today)) <= tested:
                    raise Unreadable("purpose", s.raw(at, stop), table=table)
