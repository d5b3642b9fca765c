"""The one door to the language engine."""

from collections.abc import Iterable
from datetime import date

from lastro_query_interpreter.catalog.model import Catalog
from lastro_query_interpreter.language.results import Interpretation, LearnedTerm, Refused
from lastro_query_interpreter.plan import Condition, Plan


class Interpreter:
    def __init__(self, catalog: Catalog, learned_terms: Iterable[LearnedTerm] = ()) -> None:
        self.catalog = catalog

    def interpret(
        self, prompt: str, *, today: date, previous: Plan | None = None
    ) -> Interpretation | Refused:
        raise NotImplementedError

    def check(self, plan: Plan) -> Plan | Refused:
        raise NotImplementedError

    def summarise(self, plan: Plan) -> str:
        raise NotImplementedError

    def describe(self, condition: Condition, table: str) -> str:
        raise NotImplementedError

    def read_definition(
        self, term: str, text: str, table_hint: str | None = None, *, today: date
    ) -> LearnedTerm | Refused:
        raise NotImplementedError

    def affinity(self, text: str) -> bool:
        raise NotImplementedError
