"""Why no reading fits: which words are to blame, and whether a gestor could explain them."""

from collections.abc import Iterator
from itertools import groupby

from lastro_portuguese.text import fold
from lastro_query_interpreter.catalog.inflection import is_finite_past, is_participle, is_verb, keys
from lastro_query_interpreter.catalog.model import Table
from lastro_query_interpreter.language.candidates import read
from lastro_query_interpreter.language.failures import Unreadable
from lastro_query_interpreter.language.grammar import VOCABULARY, listed
from lastro_query_interpreter.language.leads import leads
from lastro_query_interpreter.language.lexicon import Sense
from lastro_query_interpreter.language.matching import Match
from lastro_query_interpreter.language.sentence import Sentence, Span
from lastro_query_interpreter.plan import Comparison, walk

_COMMON = {keys(fold(word))[1] for word in listed(VOCABULARY["common_words"])}
_LONGEST_TERM = 3


def diagnose(s: Sentence, implied: Table | None = None) -> Unreadable:
    noun = next((at for at in range(s.size) if s.senses(at, "table", "measure")), None)
    table = implied or (s.catalog[s.previous.table] if s.previous else None)
    table = table if noun is None else s.senses(noun, "table", "measure")[0].sense.table
    stuck = max(end for _, end, _ in leads(s, s.furthest))
    unknown = [span for span in _unknown(s) if span[1] > s.furthest] or _misplaced(s, stuck, table)
    words = [s.raw(*span) for span in unknown]
    is_head = unknown and any(end == unknown[0][0] for _, end, _ in leads(s, 0))
    if unknown and (table is None or (is_head and noun is not None)):
        return Unreadable("unknown table", words[0])
    if unknown:
        owner = _teachable(s, unknown[0]) if len(unknown) == 1 else None
        return Unreadable("unknown", *words, table=owner or table, term=words[0] if owner else None)
    if table is None and not any(s.matches):
        return Unreadable("vague")
    if s.texts[s.furthest :] in ([], ["?"], ["."]):
        return Unreadable("shape", table=table)
    if stuck == s.size:
        return Unreadable("unclear", s.raw(s.furthest, stuck), table=table)
    ends = (*(each.end for each in s.phrases[stuck]), *(each.end for each in s.matches[stuck]))
    return Unreadable("unclear", s.raw(stuck, max(ends, default=stuck + 1)), table=table)


def _unknown(s: Sentence) -> Iterator[Span]:
    def is_new(at: int) -> bool:
        return s.words[at].kind in ("word", "code") and not s.is_known(at)

    for is_run, places in groupby(range(s.size), is_new):
        run = list(places)
        yield from [(run[0], run[-1] + 1)] if is_run else ()


def _misplaced(s: Sentence, at: int, table: Table | None) -> list[Span]:
    """A word that is known, but says nothing of this table: "contas black", "faturas altas"."""
    if table is None or at >= s.size or s.senses(at, "table", "role"):
        return []
    own = [m for m in s.matches[at] if m.sense.table is table and m.sense.kind != "verb"]
    is_state = (
        is_participle(s.text(at))
        and not s.phrases[at]
        and all(m.sense.kind == "column" for m in own)
    )
    is_foreign = (s.matches[at] and not own) or is_state or s.has(at, "scale")
    end = max((match.end for match in s.matches[at]), default=at + 1)
    return [(at, end)] if is_foreign and not s.has(at, "event", "created") else []


def _teachable(s: Sentence, span: Span) -> Table | None:
    """The table of a business term: no name and no common word, and all that is missing."""
    start, end = span
    is_odd = any(
        word.kind != "word"
        or word.keys[1] in _COMMON
        or is_finite_past(word.text)
        or (is_verb(word.text) and not is_participle(word.text) and s.has(start - 1, "that", "not"))
        or (word.proper and not word.raw.isupper())
        for word in s.words[start:end]
    )
    is_column = s.senses(start, "column") and not is_participle(s.text(start))
    is_value = any(m.end == start for n in range(start) for m in s.senses(n, "column"))
    # "Do joão" and "o cliente joão" give a name.
    is_name = s.has(start - 1, "definite") and not s.has(start - 1, "in")
    is_name |= s.has(start - 2, "definite") and bool(s.senses(start - 1, "table", "role"))
    # "Contas black" may be jargon, while "que fazem judô" names a value of another table.
    is_value |= bool(s.senses(start, "term")) and not any(
        m.end == start for n in range(start) for m in s.senses(n, "table")
    )
    is_value |= bool(s.senses(start - 1, "verb")) and not s.senses(start - 1, "table", "term")
    if is_odd or is_column or is_value or is_name or s.has(start - 1, "field"):
        return None
    if end - start > _LONGEST_TERM or len(s.raw(*span)) < 2:
        return None
    nouns = [m.sense.table for at in range(start - 1, -1, -1) for m in s.senses(at, "table")]
    tables = nouns or ([s.catalog[s.previous.table]] if s.previous else [])
    return next((table for table in tables if _reads_as_a_term(s, span, table)), None)


def _reads_as_a_term(s: Sentence, span: Span, table: Table) -> bool:
    stand_in = Comparison(field=table.columns[0].name, operator="IS NULL")
    sense = Sense("term", table, condition=lambda _today: stand_in)
    trial = s.reworded(s.words)
    trial.matches[span[0]] = [Match(sense, span[1], 0)]
    trial.signs[span[0]].add("term")
    try:
        found = read(trial)
    except Unreadable:
        return False
    return found is not None and any(node == stand_in for node, _ in walk(found.plan, ""))
