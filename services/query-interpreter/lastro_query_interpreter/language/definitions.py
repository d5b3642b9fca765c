"""A gestor's definition: "vip são os cartões black", or just "são os black"."""

from collections.abc import Iterable
from datetime import date, timedelta
from functools import cache, partial

from lastro_portuguese.chat import chat_words
from lastro_portuguese.guesses import GUESS
from lastro_query_interpreter.catalog.model import Catalog, Table
from lastro_query_interpreter.checks.fit import Misfit, fit_condition
from lastro_query_interpreter.language.checking import checked
from lastro_query_interpreter.language.failures import Unreadable
from lastro_query_interpreter.language.grammar import Sentence, grammar
from lastro_query_interpreter.language.lexicon import TermSense
from lastro_query_interpreter.language.phrases import Closeness, content
from lastro_query_interpreter.language.reading import Request
from lastro_query_interpreter.language.results import LearnedTerm
from lastro_query_interpreter.language.scanning import Word, scan
from lastro_query_interpreter.language.summary import WORDING, describe, rows_of
from lastro_query_interpreter.language.vocabulary import Vocabulary
from lastro_query_interpreter.plan import Condition, Plan


def learn(
    term: str, text: str, hint: Table | None, vocabulary: Vocabulary, today: date
) -> LearnedTerm:
    """Raises Unreadable."""
    term, catalog = term.strip(), vocabulary.catalog
    if any(GUESS.search(" ".join(chat_words(clause))) for clause in text.split(",")):
        raise Unreadable("guess", term, table=hint)
    table, where, builds_on_learned = _read(term, text, hint, vocabulary, today)
    if _is_taken(term, table, vocabulary):
        raise Unreadable("taken", term, table=table)
    try:
        relative = where != _read(term, text, table, vocabulary, today + timedelta(days=400))[1]
    except Unreadable:
        relative = True
    if relative and builds_on_learned:
        raise Unreadable("no definition", term, table=table)
    rows = f"{rows_of(table)} {describe(where, table, catalog)}"
    summary = WORDING["summary"]["definition"].format(term=term, rows=rows)
    return LearnedTerm(
        term=term,
        table=table.full_name,
        where=where,
        definition=text,
        summary=summary,
        relative=relative,
    )


def learned_senses(
    terms: Iterable[LearnedTerm], catalog: Catalog
) -> list[tuple[str, str, TermSense]]:
    """Leaves out terms whose columns or codes the catalog has lost. The last one of a name wins."""
    plain = cache(lambda: Vocabulary(catalog))

    def meaning(learned: LearnedTerm, today: date) -> Condition:
        if not learned.relative:
            return learned.where
        return _read(learned.term, learned.definition, catalog[learned.table], plain(), today)[1]

    fitting = (each for each in terms if _fits(each, catalog))
    latest = {(each.table, *(w.keys[1] for w in content(each.term))): each for each in fitting}
    return [
        (
            catalog[each.table].full_name,
            each.term,
            TermSense(partial(meaning, each), learned=each.term),
        )
        for each in latest.values()
    ]


def _fits(learned: LearnedTerm, catalog: Catalog) -> bool:
    table = catalog.table(learned.table)
    if table is None or not content(learned.term):
        return False
    try:
        fit_condition(learned.where, table, catalog)
    except Misfit:
        return False
    return True


def _read(
    term: str, text: str, hint: Table | None, vocabulary: Vocabulary, today: date
) -> tuple[Table, Condition, bool]:
    if not content(term):
        raise Unreadable("taken", term, table=hint)
    request = Request(text, vocabulary, today, _defining_words(term, text))
    reading = request.read(None if request.named else hint)
    plan = checked(reading.plan, vocabulary.catalog)
    table = vocabulary.catalog[plan.table]
    is_question = "?" in request.sentence.texts
    if plan.where is None or plan != Plan(table=plan.table, where=plan.where) or is_question:
        raise Unreadable("no definition", term, table=table)
    return table, plan.where, bool(reading.learned)


def _is_taken(term: str, table: Table, vocabulary: Vocabulary) -> bool:
    """By the language or the catalog. A learned term may be defined again."""
    words = content(term)
    hits = [
        hit
        for hit in vocabulary.lexicon(table).index.lookup(words)
        if hit.closeness > Closeness.ROOT
    ]
    in_catalog = any(not (isinstance(h.meaning, TermSense) and h.meaning.learned) for h in hits)
    in_language = grammar().match(words, 0)[1] == len(words) or words[0].kind == "digits"
    # "Altas" says nothing until a gestor tells how high, and requests with it ask one.
    in_language &= not Sentence(list(words)).plays(0, "size")
    names_table = any(hit.closeness == Closeness.SAME for hit in vocabulary.tables.lookup(words))
    return in_catalog or in_language or names_table


def _defining_words(term: str, text: str) -> list[Word]:
    """The text without the term itself, and without the words that only announce a meaning."""
    forms = [word.keys[1] for word in content(term)]
    sentence = Sentence(scan(text))
    if sentence.texts[:1] == ["nao"] and sentence.texts[1:2] in (["sao"], ["e"]):
        raise Unreadable("no definition", term)  # as below, with the term left unsaid
    kept: list[Word] = []
    at = 0
    while at < len(sentence):
        end = _end_of_term(sentence, at, forms)
        if end is not None and sentence.plays(end, "not"):
            raise Unreadable("no definition", term)  # it only says what the term is not
        is_equals = sentence.texts[at] == "=" and sentence.words[at - 1] not in kept[-1:]
        if end is None and (sentence.plays(at, "means") or is_equals):
            end = sentence.phrase(at)[1]
        if end is None:
            end = max(at + 1, sentence.phrase(at)[1])
            kept += sentence.words[at:end]
        at = end
    return kept


def _end_of_term(sentence: Sentence, start: int, forms: list[str]) -> int | None:
    word = sentence.words[start]
    if word.kind == "quoted":
        return start + 1 if [each.keys[1] for each in content(word.raw)] == forms else None
    at = start
    for n, form in enumerate(forms):
        at = sentence.past_links(at) if n else at
        if at >= len(sentence) or sentence.words[at].keys[1] != form:
            return None
        at += 1
    return at
