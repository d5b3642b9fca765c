"""A plan, as Claude would have to write it in its form."""

from lastro_query_interpreter.claude.form import RequestForm
from lastro_query_interpreter.plan import (
    Aggregate,
    AllOf,
    AnyOf,
    Average,
    Exists,
    Now,
    Part,
    Product,
    Related,
    Rollup,
    conjuncts,
)

BLANK = {"path": [], "columns": [], "part": None, "function": None, "distinct": False}


def steps(path):
    return [hop.table + (f" via {hop.via}" if hop.via else "") for hop in path]


class Writer:
    def __init__(self):
        self.subsets = []

    def clauses(self, where, table):
        options = (part.any if isinstance(part, AnyOf) else [part] for part in conjuncts(where))
        return [{"any_of": [self.check(test, table) for test in each]} for each in options]

    def subset(self, where, table):
        if where is None:
            return {"subset": None}
        self.subsets.append({"table": table, "all_of": self.clauses(where, table)})
        return {"subset": len(self.subsets) - 1}

    def value(self, operand, table):
        match operand:
            case Related(path=path, column=name):
                return self.value(name, table) | {"path": steps(path)}
            case Part(part=part, of=whole):
                return self.value(whole, table) | {"part": part}
            case Rollup(path=path, total=total):
                return self.value(total, path[-1].table) | {"path": steps(path)}
            case Aggregate(function=function, field=field, distinct=distinct, where=where):
                total = {"function": function, "distinct": distinct}
                return self.value(field, table) | total | self.subset(where, table)
        names = operand.factors if isinstance(operand, Product) else filter(None, [operand])
        return BLANK | {"columns": list(names), "subset": None}

    def check(self, test, table):
        check = {"words": "", "constants": [], "column": "", "column_path": [], "against": "rows"}
        if isinstance(test, AllOf):
            return check | {"operator": "IS NOT NULL", "value": BLANK | self.subset(test, table)}
        if isinstance(test, Exists):
            value = BLANK | {"path": steps([test.hop])} | self.subset(test.where, test.exists)
            return check | {"operator": f"IS {'' if test.negated else 'NOT '}NULL", "value": value}
        value = self.value(test.field, table)
        check |= {"operator": test.operator, "value": value, "against": "column"}
        match test.other:
            case Now(minutes_ahead=minutes):
                return check | {"against": "now", "constants": [str(minutes)]}
            case Average(within=within, where=where):
                value |= self.subset(where, table)
                return check | {"against": "average", "column": within or ""}
            case Related(path=path, column=name):
                return check | {"column": name, "column_path": steps(path)}
            case str(name):
                return check | {"column": name}
        against = "name" if test.by_name else "constants"
        return check | {"against": against, "constants": list(map(str, test.values))}


def form_of(plan):
    writer, table = Writer(), plan.table
    lists = {name: getattr(plan, name) for name in ("columns", "extras", "group_by", "limit_per")}
    lists["totals"] = plan.aggregates
    shape = {name: [writer.value(each, table) for each in found] for name, found in lists.items()}
    shape |= {
        "words": [],
        "having": writer.clauses(plan.having, table),
        "order": [
            {"value": writer.value(key.field, table), "descending": key.descending}
            for key in plan.order
        ],
        "distinct": plan.distinct,
        "limit": plan.limit,
        "random": plan.shuffle is not None,
    }
    return RequestForm(
        table=table,
        table_words="",
        all_of=writer.clauses(plan.where, table),
        subsets=writer.subsets,
        shape=shape,
        not_understood=[],
        refines_previous=False,
        replaces=[],
        filler=[],
    )
