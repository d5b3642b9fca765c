"""A fresh draft into a catalog that people have edited.

The last draft tells their changes from the database's: what they wrote stays, what they deleted
stays deleted, and only what is new or changed in the database comes in.
"""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy

from lastro_query_interpreter.drafting.defaults import Entry, drop_collisions
from lastro_query_interpreter.drafting.schema import full_name

_FACTS = ("stored", "unique", "required", "case")
"""Queries rely on these, so they go when they are no longer true."""
_FROM_DATABASE = ("type", "description", "sensitive", "open", "digits", *_FACTS)


def merge(catalog: Entry, last: Sequence[Entry], fresh: Sequence[Entry]) -> list[str]:
    """Edit the catalog in place, and say what changed or needs a look."""
    ours = catalog["tables"]
    places = {table["name"]: full_name(table) for table in reversed(fresh)}

    def name_of(table: Entry) -> str:
        # A table that was written by hand may leave its schema to the search path.
        return (
            full_name(table) if table.get("schema") else places.get(table["name"], full_name(table))
        )

    before = {name_of(table) for table in ours}
    notes = list(_merge_entries(ours, last, fresh, name_of, ""))
    tables = {name_of(table): table for table in ours}
    drafted = {full_name(table): table for table in last}
    for table in fresh:
        name = full_name(table)
        if name in before:
            notes += _merge_table(tables[name], drafted.get(name, {}), table)
    for table in fresh:
        name = full_name(table)
        known = drafted.get(name, {}).get("relationships", [])
        for link in table.get("relationships", []):
            is_known = any((k["table"], k["on"]) == (link["table"], link["on"]) for k in known)
            if not is_known and _can_link(tables, name, link):
                tables[name].setdefault("relationships", []).append(deepcopy(link))
    return notes


def _merge_entries(
    ours: list[Entry],
    last: Sequence[Entry],
    fresh: Sequence[Entry],
    name_of: Callable[[Entry], str],
    prefix: str,
) -> Iterator[str]:
    present, known = {name_of(entry) for entry in ours}, {name_of(entry) for entry in last}
    for entry in fresh:
        if name_of(entry) not in present | known:
            ours.append({k: deepcopy(v) for k, v in entry.items() if k != "relationships"})
            drop_collisions(ours[-1:], ours)
            yield f"{prefix}{name_of(entry)}: added"
    for name in sorted(present - {name_of(entry) for entry in fresh}):
        yield f"{prefix}{name}: not found in the database; kept, for you to remove"


def _merge_table(ours: Entry, last: Entry, fresh: Entry) -> Iterator[str]:
    table = full_name(fresh)
    _take_changes(ours, last, fresh)
    columns = {column["name"]: column for column in ours["columns"]}
    drafted = {column["name"]: column for column in last.get("columns", [])}
    yield from _merge_entries(
        ours["columns"], [*drafted.values()], fresh["columns"], lambda c: c["name"], f"{table}."
    )
    for column in fresh["columns"]:
        if (name := column["name"]) in columns:
            changed = _take_changes(columns[name], drafted.get(name, {}), column)
            changed += _take_values(columns[name], drafted.get(name, {}), column)
            if changed:
                yield f"{table}.{name}: updated {', '.join(changed)}"


def _take_changes(ours: Entry, last: Entry, fresh: Entry) -> list[str]:
    untouched = [key for key in _FROM_DATABASE if ours.get(key) == last.get(key)]
    changed = [key for key in untouched if key in fresh and fresh[key] != ours.get(key)]
    ours.update({key: fresh[key] for key in changed})
    untrue = [key for key in untouched if key in _FACTS and key in ours and key not in fresh]
    for key in untrue:
        del ours[key]
    return changed + untrue


def _take_values(ours: Entry, last: Entry, fresh: Entry) -> list[str]:
    was_emptied = "values" in last and "values" not in ours
    if was_emptied or str(ours.get("sensitive")).lower() == "true":
        return []
    known = {*ours.get("values", ()), *last.get("values", ())}
    new: Entry = {code: [] for code in fresh.get("values", ()) if code not in known}
    if new:
        ours.setdefault("values", {}).update(new)
    return ["values"] if new else []


def _can_link(tables: dict[str, Entry], name: str, link: Entry) -> bool:
    """Both ends are still in the catalog, and nobody has related them by these columns."""
    ends = [(name, link["table"], link["on"].keys()), (link["table"], name, link["on"].values())]
    if not {name, link["table"]} <= tables.keys():
        return False
    return all(
        {*columns} <= {column["name"] for column in tables[here]["columns"]}
        and not any(
            each["table"] in (there, tables[there]["name"]) and {*each["on"]} == {*columns}
            for each in tables[here].get("relationships", [])
        )
        for here, there, columns in ends
    )
