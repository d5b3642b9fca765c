"""A gestor's definition: "vip são os cartões black", or just "são os black".

Only the condition is kept, never the rest of what they wrote.
"""

import re
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from functools import cache, partial
from itertools import islice, pairwise

from lastro_portuguese.chat import chat_words
from lastro_portuguese.guesses import GUESS
from lastro_query_interpreter.catalog.fit import Misfit, fit_condition
from lastro_query_interpreter.catalog.inflection import phrase_key
from lastro_query_interpreter.catalog.model import Catalog, Table
from lastro_query_interpreter.language import talk
from lastro_query_interpreter.language.candidates import read
from lastro_query_interpreter.language.diagnosis import diagnose
from lastro_query_interpreter.language.failures import Unreadable
from lastro_query_interpreter.language.lexicon import Sense
from lastro_query_interpreter.language.results import LearnedTerm
from lastro_query_interpreter.language.routes import path_of
from lastro_query_interpreter.language.scanning import scan
from lastro_query_interpreter.language.sentence import Sentence, Span, Vocabulary
from lastro_query_interpreter.language.summary import WORDING, describe, rows_of
from lastro_query_interpreter.language.tree import DENIALS
from lastro_query_interpreter.plan import Condition, Plan, through

_MOST_WORDS = 150
_PAUSES = frozenset(".!?;,-()")
_GOES_ON = ("and", "or", "of", "in", "with", "that", "be", "will")
_QUALIFYING = (*DENIALS - {"not"}, "only", "also", "those", "beyond", "operator", "between")


def learn(
    term: str, text: str, hint: Table | None, vocabulary: Vocabulary, today: date
) -> LearnedTerm:
    """Raises Unreadable."""
    term, catalog = term.strip(), vocabulary.catalog
    if any(GUESS.search(" ".join(chat_words(clause))) for clause in re.split("[,.;!]", text)):
        raise Unreadable("guess", term, table=hint)
    s = _condition_in(term, text, vocabulary, today)
    table, where = _read(term, s, hint)
    if _is_taken(term, table, vocabulary):
        raise Unreadable("taken", term, table=table)
    try:
        later = Sentence(s.words, vocabulary, today + timedelta(days=400))
        relative = where != _read(term, later, table)[1]
    except Unreadable:
        relative = True
    if relative and any(match.sense.learned for found in s.matches for match in found):
        raise Unreadable("no definition", term, table=table)
    rows = f"{rows_of(table)} {describe(where, table, catalog)}"
    # A date that moves is read afresh, from the very words that were checked.
    kept = s.raw(0, s.size).strip(" .,;!") if relative else rows
    summary = WORDING["summary"]["definition"].format(term=term, rows=rows)
    summary += WORDING["summary"]["moving"].format(words=kept) * relative
    return LearnedTerm(
        term=term,
        table=table.full_name,
        where=where,
        definition=kept,
        summary=summary,
        relative=relative,
    )


def learned_senses(terms: Iterable[LearnedTerm], catalog: Catalog) -> list[tuple[str, Sense]]:
    """Leaves out terms whose columns or codes the catalog has lost. The last one of a name wins."""
    plain = cache(lambda: Vocabulary(catalog))

    def meaning(learned: LearnedTerm, today: date) -> Condition:
        if not learned.relative:
            return learned.where
        s = _condition_in(learned.term, learned.definition, plain(), today)
        return _read(learned.term, s, catalog[learned.table])[1]

    fitting = (each for each in terms if _fits(each, catalog))
    latest = {(each.table, phrase_key(each.term, genderless=True)): each for each in fitting}
    return [
        (t.term, Sense("term", catalog[t.table], condition=partial(meaning, t), learned=t.term))
        for t in latest.values()
    ]


def _fits(learned: LearnedTerm, catalog: Catalog) -> bool:
    table = catalog.table(learned.table)
    try:
        return table is not None and bool(fit_condition(learned.where, table, catalog))
    except Misfit:
        return False


def _read(term: str, s: Sentence, hint: Table | None) -> tuple[Table, Condition]:
    """For the table that was asked about, even if the gestor speaks of a related one."""
    found = read(s, hint)
    if found is None:
        raise diagnose(s, hint) if s.size else Unreadable("no definition", term, table=hint)
    plan, table = found.plan, s.catalog[found.plan.table]
    if plan.where is None or plan != Plan(table=plan.table, where=plan.where) or "?" in s.texts:
        raise Unreadable("no definition", term, table=table)
    if hint is None or hint is table:
        return table, plan.where
    routes = s.routes(hint, table)
    if len(routes) != 1:
        raise Unreadable("unrelated", table.label, table=hint)
    return hint, through(path_of(routes[0]), plan.where)


def _is_taken(term: str, table: Table, vocabulary: Vocabulary) -> bool:
    """By the language or the catalog. A learned term may be defined again."""
    s = Sentence(scan(term), vocabulary, date.min)
    if not s.size or s.words[0].kind == "digits":
        return True
    senses = [
        m.sense for m in s.senses(0, "table", "term", "column") if m.end == s.size and not m.cost
    ]
    is_ours = any(e.kind == "table" or (e.table is table and not e.learned) for e in senses)
    roles = {phrase.role for phrase in s.phrases[0] if phrase.end == s.size}
    # "Altas" says nothing until a gestor tells how high.
    return is_ours or bool(roles - {"scale", "ask", "passed", "event", "frequent", "coming"})


def _condition_in(term: str, text: str, vocabulary: Vocabulary, today: date) -> Sentence:
    """The text without the term being defined, and without remarks that select nothing."""
    if len(words := scan(text)) > _MOST_WORDS:
        raise Unreadable("too long")
    s = Sentence(words, vocabulary, today)
    s = s.without(_announcement(s, term))
    if s.text(0) == "nao" and s.has(1, "means"):
        raise Unreadable("no definition", term)  # it says only what the term is not
    s = s.without((at, end) for at in range(s.size) for end in s.ends(at, "calls"))
    pauses = [-1, *(at for at in range(s.size) if s.text(at) in _PAUSES), s.size]
    remarks = [(a, b) for a, b in pairwise(pauses) if _is_remark(s, a + 1, b)]
    s = s.without((a + (s.text(a) != "("), b + 1) for a, b in remarks)
    return s.without(talk.asides(s))


def _announcement(s: Sentence, term: str) -> Iterator[Span]:
    """The words that only say that a meaning comes: "cliente vip significa", "é o que é vip"."""
    for start, end in _mentions(s, term):
        noun = next(
            (n for n in range(start) for m in s.senses(n, "table") if m.end == start), start
        )
        meant = [
            n for after in s.maybe(end, "calls", "filler", "comma") for n in s.ends(after, "means")
        ]
        if meant:
            return iter([(noun - s.has(noun - 1, "article"), meant[0])])
        if s.has(end, "not") or s.holds("calls", end=start):
            return iter([(start, end)])
        if end >= s.size - 1 and s.has(start - 1, "means"):
            return iter([(start - 1, end)])
    return ((0, end) for end in s.ends(0, "means")[:1])


def _mentions(s: Sentence, term: str) -> Iterator[Span]:
    key = phrase_key(term, genderless=True)
    for start, word in enumerate(s.words):
        if word.kind != "mark" and phrase_key(word.raw, genderless=True)[:1] == key[:1]:
            ends = range(start + 1, min(start + 2 * len(key), s.size) + 1)
            found = (end for end in ends if phrase_key(s.raw(start, end), genderless=True) == key)
            yield from ((start, end) for end in islice(found, 1))


def _is_remark(s: Sentence, start: int, end: int) -> bool:
    """A clause of its own about something else: "nossa margem nesse contrato é 30%"."""
    places = range(start, end)
    is_sentence = s.text(start - 1) in (".", "!", "?", "") or s.holds(
        "be", "with", start=start, end=end
    )
    is_foreign = any(s.words[at].kind == "word" and not s.is_known(at) for at in places)
    # "Eles têm que ter mais de um ano" and "tirando os de teste" go on with the definition.
    goes_on = s.has(start, *_GOES_ON) or s.holds(*_QUALIFYING, start=start, end=end)
    selects = any(
        s.senses(at, "term", "column") or (s.senses(at, "table") and s.text(at)[-1] == "s")
        for at in places
    )
    return len(places) > 2 and is_sentence and is_foreign and not (goes_on or selects)
