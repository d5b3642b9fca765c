"""What a request wants back: columns, counts and sums, order and how many rows."""

from dataclasses import dataclass, field

from lastro_query_interpreter.plan import Aggregate, Condition, Order, Plan


@dataclass
class Shape:
    columns: list[str] = field(default_factory=list)
    aggregates: list[Aggregate] = field(default_factory=list)
    group_by: list[str] = field(default_factory=list)
    order: list[Order] = field(default_factory=list)
    distinct: bool = False
    limit: int | None = None
    wants_one: bool = False
    """A superlative in the singular: "a fatura mais cara"."""

    def plan(self, table: str, where: Condition | None) -> Plan:
        columns = [name for name in self.columns if name not in self.group_by]
        return Plan(
            table=table,
            where=where,
            columns=tuple(dict.fromkeys(columns)),
            distinct=self.distinct and bool(columns),
            aggregates=tuple(dict.fromkeys(self.aggregates)),
            group_by=tuple(dict.fromkeys(self.group_by)),
            order=tuple(self.order),
            limit=1 if self.limit is None and self.wants_one else self.limit,
        )
