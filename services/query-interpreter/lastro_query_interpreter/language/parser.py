"""Stage 6: lexemes to conditions. Every lexeme is taken by a rule, or the reading fails on it.

A rule moves the cursor and answers True, or leaves it where it was and answers False.
"""

from collections.abc import Callable

from lastro_query_interpreter.language.attachment import belongs_inside, leads_onward
from lastro_query_interpreter.language.clause import Clause
from lastro_query_interpreter.language.failures import Unreadable
from lastro_query_interpreter.language.lexeme import Lexeme
from lastro_query_interpreter.language.logic import combine
from lastro_query_interpreter.language.rules import (
    bare_values,
    columns,
    idle_words,
    late_columns,
    second_thoughts,
    small_words,
    terms,
)
from lastro_query_interpreter.plan import Condition, Exists

Rule = Callable[[Clause], bool]

_MOST_NESTING = 6
_SHAPING = (
    "first",
    "limit",
    "operator",
    "count",
    "function",
    "amount",
    "order",
    "direction",
    "scale",
)
_ATTACHING = frozenset({"with", "of", "in", "by"})
_JOINING = frozenset(
    {"and", "or", "comma", "stop", "article", "but", "another set", "slash", "whether"}
    | {"correcting", "hesitating"}
)


def parse(clause: Clause, goes_on: Callable[[], bool] = lambda: True) -> Condition | None:
    cursor = clause.cursor
    if clause.depth > _MOST_NESTING:
        raise cursor.fail("too long")
    while not cursor.done and goes_on():
        for rule in _rules_for(cursor.peek()):
            if rule(clause):
                break
        else:
            raise cursor.fail("unknown" if cursor.peek().is_foreign else "unclear")
    clause.refuse_denial()
    if clause.after("or") and clause.atoms:
        raise cursor.fail("unclear", next(x for x in reversed(cursor.lexemes) if x.plays("or")))
    return combine(clause.atoms, clause.table)


def _rules_for(lexeme: Lexeme) -> tuple[Rule, ...]:
    """The commonest lexemes go straight to the rules that could take them."""
    if lexeme.is_only_filler:
        return _IDLE_RULES
    return _RULES if lexeme.roles or lexeme.number or lexeme.text == "limite" else _CONTENT_RULES


def _shape(clause: Clause) -> bool:
    shapes, lexeme = clause.shapes, clause.cursor.peek()
    if shapes is None or not (lexeme.plays(*_SHAPING) or lexeme.number or lexeme.text == "limite"):
        return False
    is_attached = clause.has_named_table and clause.after("of", "with", "in")
    found = (
        ((not is_attached or lexeme.plays("first", "limit", "operator")) and shapes.limit())
        or shapes.count()
        or (clause.choosing and shapes.aggregate())
        or shapes.ordering.order()
        or shapes.ordering.superlative()
    )
    if found:
        clause.refuse_denial()
    return found


def _table_name(clause: Clause) -> bool:
    cursor = clause.cursor
    if cursor.peek().table is not clause.table:
        return False
    is_excepted = clause.denial and clause.denial[0] == "except"
    if not (is_excepted or (clause.has_named_table and clause.after("be"))):
        clause.refuse_denial()  # "não tem cartão roubado?" asks for one
    if not clause.has_named_table or clause.after("be") or is_excepted:
        clause.lead.discard("another set")
    if clause.after("another set") and clause.shapes and clause.shapes.shape.columns:
        # "Cidades com leitores jovens e leitores idosos" may want the cities that have both.
        raise cursor.fail("two sets")
    if clause.after("per") and clause.shapes and clause.shapes.shape.aggregates:
        raise cursor.fail("unclear")
    cursor.take()
    clause.lead = (clause.lead & (_JOINING if clause.atoms else {"whether"})) | {"table"}
    clause.has_named_table, clause.choosing = True, False
    return True


def _related_table(clause: Clause) -> bool:
    """ "Com faturas vencidas", "sem cartões", "de contas ativas"."""
    cursor, noun = clause.cursor, clause.cursor.peek()
    if noun.table is None:
        return False
    if noun.table.full_name not in clause.vocabulary.catalog.joins(clause.table.full_name):
        raise cursor.fail("unrelated")
    last = clause.atoms[-1] if clause.atoms else None
    is_listed = (
        last
        and isinstance(last.condition, Exists)
        and not last.denial
        and clause.after("and", "or")
    )
    is_linked = clause.after(*_ATTACHING) or clause.denial or is_listed
    if not is_linked or not clause.has_named_table or clause.after("per"):
        raise cursor.fail("two tables")
    _refuse_all_or_only(clause)
    cursor.take()
    inner = clause.inner(clause.vocabulary.lexicon(noun.table), None)
    where = parse(
        inner,
        lambda: (
            belongs_inside(cursor, noun, inner.lexicon, clause.lexicon)
            or leads_onward(cursor, noun.table, clause.table, clause.vocabulary.catalog)
        ),
    )
    first_denied = next((atom for atom in inner.atoms if atom.denial), None)
    if clause.denial and first_denied and first_denied.denial == "nor":
        raise Unreadable("scope", first_denied.said)  # "sem cartões black nem virtuais"
    following = cursor.upcoming()
    if following.plays("scale", "function"):
        raise cursor.fail("unclear", following)
    is_attached = not any(cursor.peek(n).plays("and", "comma") for n in range(cursor.past()))
    if following.table and following.table is not clause.table and is_attached:
        raise cursor.fail("scope", following)  # "cartões de contas com faturas": whose?
    if where is None and clause.lead & _ATTACHING == {"of"} and not clause.denial:
        return True  # "faturas de cartão" describes, and does not select
    return clause.add(Exists(exists=noun.table.full_name, where=where), noun)


def _refuse_all_or_only(clause: Clause) -> None:
    """A plan asks for some related row or for none, never for all of them or for just one."""
    cursor, back = clause.cursor, -1
    while cursor.peek(back).plays("article", "with", "only", "adverb"):
        word = cursor.peek(back)
        if word.plays("only") or (word.text in ("todos", "todas") and clause.after("with")):
            raise cursor.fail("unclear", word)
        back -= 1


def _bracket(clause: Clause) -> bool:
    cursor, first = clause.cursor, clause.cursor.peek()
    if not cursor.accept("open"):
        return False
    inner = clause.inner(clause.lexicon, clause.shapes)
    inner.recent = clause.recent
    inside = parse(inner, lambda: not cursor.peek().plays("close"))
    if not cursor.accept("close"):
        raise cursor.fail("unclear", first)
    clause.lead.add("bracket")
    return inside is None or clause.add(inside, first)


_IDLE_RULES: tuple[Rule, ...] = (
    idle_words.indifference,
    second_thoughts.acceptance,
    idle_words.idle_word,
)
_RULES: tuple[Rule, ...] = (
    idle_words.indifference,
    small_words.link,
    _shape,
    columns.named_column,
    terms.term,
    _table_name,
    _related_table,
    bare_values.text_before_column,
    late_columns.value_before_column,
    terms.compared_term,
    bare_values.number_or_date,
    bare_values.another_pattern,
    bare_values.end_of_a_trip,
    bare_values.place,
    bare_values.name_of_a_row,
    second_thoughts.correction,
    second_thoughts.acceptance,
    second_thoughts.the_rest,
    second_thoughts.rejection,
    second_thoughts.affirmation,
    small_words.not_only,
    idle_words.reference,
    small_words.denial,
    _bracket,
    small_words.joint,
    idle_words.idle_word,
)
_CONTENT_RULES = _RULES[_RULES.index(columns.named_column) :]
