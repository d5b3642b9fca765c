"""The one door to the language engine."""

from collections.abc import Iterable
from datetime import date

from lastro_query_interpreter.catalog.model import Catalog
from lastro_query_interpreter.language import summary
from lastro_query_interpreter.language.checking import checked
from lastro_query_interpreter.language.definitions import learn, learned_senses
from lastro_query_interpreter.language.failures import Unreadable
from lastro_query_interpreter.language.grammar import Sentence
from lastro_query_interpreter.language.reading import Reading, Request
from lastro_query_interpreter.language.refinement import refined, refines
from lastro_query_interpreter.language.refusals import Refuser
from lastro_query_interpreter.language.results import Interpretation, LearnedTerm, Refused
from lastro_query_interpreter.language.rewording import add_rewordings
from lastro_query_interpreter.language.routing import is_data_request, may_be_data_request
from lastro_query_interpreter.language.scanning import scan
from lastro_query_interpreter.language.vocabulary import Vocabulary
from lastro_query_interpreter.plan import Condition, Plan

MIN_CONFIDENCE = 0.5

_CERTAIN = 0.98
_TYPO_COST = 0.13
_COSTS = {
    "implied table": 0.12,
    "implied column": 0.08,
    "inflection": 0.05,
    "purpose": 0.05,
    "relative date": 0.02,
}
_ANY_DAY = date(2000, 1, 1)


class Interpreter:
    """Immutable: build another when the catalog or the learned terms change."""

    def __init__(self, catalog: Catalog, learned_terms: Iterable[LearnedTerm] = ()) -> None:
        self.catalog = catalog
        self._vocabulary = Vocabulary(catalog, learned_senses(learned_terms, catalog))
        self._refuser = Refuser(catalog, self._works)

    def interpret(
        self, prompt: str, *, today: date, previous: Plan | None = None
    ) -> Interpretation | Refused:
        """`previous` is used only if the prompt says that it goes on from it."""
        try:
            return self._interpret(prompt, today, previous)
        except Unreadable as failure:
            add_rewordings(failure, prompt)
            return self._refuser.refuse(failure)

    def check(self, plan: Plan) -> Plan | Refused:
        """The plan in its shortest form, if it fits the catalog and some row could satisfy it."""
        try:
            return checked(plan, self.catalog)
        except Unreadable as failure:
            return self._refuser.refuse(failure)

    def summarise(self, plan: Plan) -> str:
        return summary.summarise(plan, self.catalog)

    def describe(self, condition: Condition, table: str) -> str:
        """Reads on from the table's name: "com tipo igual a virtual"."""
        return summary.describe(condition, self.catalog[table], self.catalog)

    def read_definition(
        self, term: str, text: str, table_hint: str | None = None, *, today: date
    ) -> LearnedTerm | Refused:
        """A table that the gestor names takes the place of `table_hint`."""
        try:
            return learn(term, text, self.catalog.table(table_hint or ""), self._vocabulary, today)
        except Unreadable as failure:
            return self._refuser.refuse(failure)

    def affinity(self, text: str) -> bool:
        """Whether a chat message is plainly a request for this catalog's data."""
        if is_data_request(Sentence(scan(text)), self._vocabulary):
            return True
        return may_be_data_request(text, self._vocabulary) and self._works(text)

    def _understand(self, prompt: str, today: date, previous: Plan | None) -> tuple[Plan, Reading]:
        request = Request(prompt, self._vocabulary, today)
        if previous and self.catalog.table(previous.table) and refines(request, previous):
            reading = request.read(self.catalog[previous.table])
            plan = checked(refined(previous, reading.plan, request, self.catalog), self.catalog)
        else:
            reading = request.read()
            plan = checked(reading.plan, self.catalog)
            if plan == Plan(table=plan.table) or not (plan.where or request.named):
                raise Unreadable("no filter", table=self.catalog[plan.table])
        if _confidence(reading) < MIN_CONFIDENCE:
            raise Unreadable("unsure", table=self.catalog[plan.table])
        return plan, reading

    def _interpret(self, prompt: str, today: date, previous: Plan | None) -> Interpretation:
        plan, reading = self._understand(prompt, today, previous)
        confidence = _confidence(reading)
        notes = summary.WORDING["summary"]
        text = self.summarise(plan)
        text += "".join(notes["correction"].format(**dict(each)) for each in reading.corrections)
        text += "".join(notes["purpose"].format(purpose=each) for each in reading.purposes)
        return Interpretation(plan, text, confidence, reading.corrections, reading.learned)

    def _works(self, prompt: str) -> bool:
        try:
            self._understand(prompt, _ANY_DAY, None)
        except Unreadable:
            return False
        return True


def _confidence(reading: Reading) -> float:
    """Each typo costs, and each other kind of assumption costs once."""
    cost = sum(_COSTS[doubt] for doubt in set(reading.doubts))
    return round(_CERTAIN - cost - _TYPO_COST * len(reading.corrections), 2)
