"""Values are bound, so plans that differ only in them have one SQL, which is rendered once."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace

from lastro_query_interpreter.catalog.model import Catalog, Table
from lastro_query_interpreter.plan import AllOf, AnyOf, Comparison, Condition, Exists, Plan
from lastro_query_interpreter.sql import Bound, Statement, bound_as, render, row_limit

_KEPT = 1_024


@dataclass(frozen=True)
class Statements:
    catalog: Catalog
    _rendered: dict[Hashable, Statement] = field(default_factory=dict)

    def of(self, plan: Plan) -> Statement:
        parameters: list[Bound] = []
        where = self._outline(plan.where, self.catalog[plan.table], parameters)
        outline = (plan.model_copy(update={"where": None}), where)
        if (known := self._rendered.get(outline)) is None:
            if len(self._rendered) >= _KEPT:
                self._rendered.clear()
            known = self._rendered[outline] = render(plan, self.catalog, row_limit(plan))
        return replace(known, parameters=parameters)

    def _outline(self, where: Condition | None, table: Table, parameters: list[Bound]) -> Hashable:
        """All that the SQL's text depends on. The values are added to `parameters`, in order."""
        match where:
            case AllOf(all=parts) | AnyOf(any=parts):
                return type(where), *(self._outline(part, table, parameters) for part in parts)
            case Exists(exists=name, negated=negated):
                return name, negated, self._outline(where.where, self.catalog[name], parameters)
            case Comparison(field=name, operator=operator, values=values):
                bound = [bound_as(table[name], value) for value in values]
                parameters += (value for value, _ in bound)
                return name, operator, "" in values, *(kind for _, kind in bound)
        return None
