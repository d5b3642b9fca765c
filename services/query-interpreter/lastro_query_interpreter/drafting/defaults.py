"""What a drafted table needs before requests work: synonyms, terms and default columns."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from lastro_portuguese.text import fold
from lastro_query_interpreter.catalog.inflection import is_participle, phrase_key, spelled_out
from lastro_query_interpreter.drafting.naming import (
    WORDS,
    codes_in,
    from_comment,
    in_portuguese,
    is_kind,
    singular,
)

Entry = dict[str, Any]
"""A table, column or relationship as the YAML file spells it, with every scalar as text."""

# In "Alunos, pais e professores", the first is not what every row is.
_SEVERAL_KINDS = re.compile(r"[\w ]+?(?:, \w+)*(?: e | ou |, \w+s\b)")


def add_words(tables: Sequence[Entry]) -> None:
    for table in tables:
        spoken = in_portuguese(table["name"])
        comment = table.get("description", "")
        commented = None if _SEVERAL_KINDS.match(comment) else from_comment(comment)
        is_told = " " not in spoken or phrase_key(spoken) != phrase_key(spelled_out(table["name"]))
        names = [singular(name) for name in (commented, spoken * is_told) if name]
        table["synonyms"] = [*(name.split()[0] for name in names[: bool(commented)]), *names]
    names_of = {table["name"]: [table["name"], *table["synonyms"]] for table in tables}
    for table in tables:
        _name_columns(table, names_of)
        _explain_codes(table)
        _choose_defaults(table)
        _add_subtotal(table)
    drop_collisions(tables, tables)


def drop_collisions(new: Sequence[Entry], everything: Sequence[Entry]) -> None:
    """A word that two entries would share is taken from the new ones, unless it is their name."""

    def keys_of(entry: Entry) -> set[tuple[str, ...]]:
        return {
            phrase_key(name) for name in (*entry.get("synonyms", ()), spelled_out(entry["name"]))
        }

    owners = Counter(key for entry in everything for key in keys_of(entry))
    for entry in new:
        unique = {phrase_key(name): name for name in reversed(entry.get("synonyms", ()))}
        kept = [name for name in entry.get("synonyms", ()) if owners[phrase_key(name)] == 1]
        entry["synonyms"] = [
            name for name in dict.fromkeys(kept) if unique[phrase_key(name)] == name
        ]
        if not entry["synonyms"]:
            del entry["synonyms"]


def _names(column: Entry) -> list[str]:
    return [*column.get("synonyms", ()), in_portuguese(column["name"])]


def _name_columns(table: Entry, names_of: dict[str, list[str]]) -> None:
    links = {name: link for link in table.get("relationships", ()) for name in link["on"]}
    own = {key for name in table["synonyms"] for key in phrase_key(name)}
    for column in table["columns"]:
        commented = from_comment(column.get("description"), is_flag=column["type"] == "boolean")
        spoken = in_portuguese(column["name"])
        if link := links.get(column["name"]):
            parts = (w for w in spelled_out(column["name"]).split() if w not in WORDS["keys"])
            role = in_portuguese(" ".join(parts) or "id")
            roles = [
                name
                for name in (commented, role * (role not in spelled_out(column["name"])))
                if name
            ]
            # "Gestor do atendente" is the "gestor".
            roles += [name.split()[0] for name in roles if set(phrase_key(name)[1:]) & own]
            theirs = {phrase_key(name) for name in names_of[link["table"].rpartition(".")[2]]}
            is_shared = sum(each["table"] == link["table"] for each in links.values()) > 1
            link.update({"default": "true"} if is_shared and phrase_key(role) in theirs else {})
            if roles := [name for name in roles if phrase_key(name) not in theirs]:
                link["synonyms"] = list(dict.fromkeys(roles))
        else:
            is_new = spoken != spelled_out(column["name"])
            names = (commented, *_event_names(column, commented, spoken), spoken * is_new)
            column["synonyms"] = [name for name in names if name]
    drop_collisions(table["columns"], table["columns"])


def _event_names(column: Entry, *names: str | None) -> list[str]:
    """A date answers to its noun and to its verb: "data de entrega" and "entregue em"."""
    said = {phrase_key(name, genderless=True) for name in names if name}
    for verb, noun in WORDS["events"].items() if column["type"] in ("date", "timestamp") else ():
        forms = [f"data de {noun}", f"{verb} em"]
        if said & {phrase_key(form, genderless=True) for form in forms}:
            return forms
    return []


def _explain_codes(table: Entry) -> None:
    for column in (each for each in table["columns"] if "sensitive" not in each):
        values, explained = column.get("values", {}), codes_in(column.get("description"))
        fits = all(code.isdigit() for code in explained) or column["type"] == "text"
        if (
            fits
            and column["type"] in ("text", "integer")
            and (not values or explained.keys() & values.keys())
        ):
            values |= {
                code: [meaning]
                for code, meaning in explained.items()
                if code in values or column.get("stored") != "enum"
            }
        for code, terms in values.items():
            english = (
                WORDS["english"].get(code.lower()) if code.islower() or code.isupper() else None
            )
            state = WORDS["states"].get(code) if is_kind("state", *_names(column)) else None
            values[code] = terms or [word for word in (english, state) if word]
            if is_kind("sex", *_names(column)) and {*values} <= WORDS["sexes"].keys():
                values[code] = list(dict.fromkeys([*terms, *WORDS["sexes"][code]]))
        column.update({"values": values} if values else {})
        _explain_flag(column)
    terms = [
        (c, code, term)
        for c in table["columns"]
        for code, ts in c.get("values", {}).items()
        for term in ts
    ]
    meanings = Counter(
        key for key, _ in {(phrase_key(t, genderless=True), code) for _, code, t in terms}
    )
    for column, code, term in terms:
        if meanings[phrase_key(term, genderless=True)] > 1:  # "prioridade alta" and "urgência alta"
            rivals = [
                t
                for c, _, t in terms
                if c is column
                and phrase_key(t, genderless=True) == phrase_key(term, genderless=True)
            ]
            column["values"][code] = [f"{_names(column)[0]} {term}"] * (len(rivals) == 1)


def _explain_flag(column: Entry) -> None:
    """ "Bloqueado: S" is said as "bloqueado"."""
    values = column.get("values", {})
    for yes, no in WORDS["flags"]:
        is_blank = all(phrase_key(t) in (("sim",), ("nao",)) for ts in values.values() for t in ts)
        if {*values} == {yes, no} and is_blank:
            name = in_portuguese(column["name"])
            values |= {yes: [name], no: ["inativo"] * (name in ("ativo", "ativa"))}


def _add_subtotal(table: Entry) -> None:
    """A row with a quantity and a price by the unit is worth their product."""
    numbers = [c for c in table["columns"] if c["type"] in ("integer", "number", "money")]
    found = [[c for c in numbers if is_kind(k, *_names(c))] for k in ("quantity", "unit", "total")]
    if list(map(len, found)) == [1, 1, 0]:
        table["measures"] = [{"terms": ["subtotal"], "of": [each[0]["name"] for each in found[:2]]}]


def _choose_defaults(table: Entry) -> None:
    own = {key for name in (*table["synonyms"], table["name"]) for key in phrase_key(name)}

    def is_called(column: Entry, name: str) -> bool:
        said = (tuple(key for key in phrase_key(each) if key not in own) for each in _names(column))
        return phrase_key(name) in said

    money = [
        c for c in table["columns"] if c["type"] in ("money", "number") and "sensitive" not in c
    ]
    amounts = [c for name in WORDS["amounts"] for c in money if is_called(c, name)]
    dates = [c for c in table["columns"] if c["type"] in ("date", "timestamp")]
    # A date that may be missing records a later step, and would drop the rows that await it.
    sure = [c for c in dates if "required" in c and not is_kind("birth", *_names(c))]
    likely = [c for c in sure or dates if not is_kind("aside", *_names(c))]
    likely += [c for c in dates if c not in likely and is_kind("created", *_names(c))]
    plain = [c for c in likely if is_called(c, "data") or is_called(c, "data hora")]
    created = [c for c in likely if is_kind("created", *_names(c))]
    # A row's creation is its date, unless it is also about a day of its own, as a booking is.
    rivals = [
        c
        for c in likely
        if c not in created and "required" in c and not is_participle(fold(_names(c)[0].split()[0]))
    ]
    first = [c for c in likely if "required" in c] or likely[: len(likely) == 1]
    for column in (
        *amounts[:1],
        *(plain[:1] or (created[:1] + rivals[:1] if created else first[:1])),
    ):
        column["default"] = "true"
    expiries = [c for c in dates if is_kind("expiry", *_names(c))]
    taken = {
        phrase_key(t, genderless=True)
        for c in table["columns"]
        for code, ts in c.get("values", {}).items()
        for t in (code, *ts)
    }
    if len(expiries) == 1 and not taken & {("vencid",), ("expirad",)}:
        present = "agora" if expiries[0]["type"] == "timestamp" else "hoje"
        # So that "não vencidos" keeps the rows that never expire.
        tests = {"<": present} | ({} if expiries[0].get("required") else {"IS NOT NULL": "true"})
        table["conditions"] = [
            {"terms": ["vencido", "expirado"], "where": {expiries[0]["name"]: tests}}
        ]
