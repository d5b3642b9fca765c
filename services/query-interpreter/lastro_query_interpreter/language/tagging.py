"""Stage 5: words to lexemes, each with everything that it could mean. The longest reading wins."""

import re
from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from lastro_portuguese.dates import DATE_WORDS
from lastro_portuguese.numbers import NUMBER_WORDS, Number, read_number
from lastro_query_interpreter.language.capitals import is_a_saint, is_in_a_name
from lastro_query_interpreter.language.forms import names_something_done
from lastro_query_interpreter.language.grammar import INCIDENTAL, INTRODUCING, LINKS, Sentence
from lastro_query_interpreter.language.lexeme import Lexeme
from lastro_query_interpreter.language.lexicon import ColumnSense, Lexicon, Sense, TermSense
from lastro_query_interpreter.language.periods import means_now, period_at, share_years
from lastro_query_interpreter.language.phrases import Closeness, Hit, content
from lastro_query_interpreter.language.tables import Mention

_VALUES = ("digits", "code", "quoted")
_LONGEST_NUMBER = 12
_ORDINAL = re.compile("[0-9]{1,2}[oa]")


class Tagger:
    def __init__(
        self, lexicons: Sequence[Lexicon], named: Sequence[Mention], people: set[str], today: date
    ) -> None:
        self._lexicons, self._people, self._today = lexicons, people, today
        self._named = {mention.start: mention for mention in named}

    def tag(self, sentence: Sentence) -> list[Lexeme]:
        lexemes: list[Lexeme] = []
        at = 0
        if "nao" in sentence.texts:
            sentence = self._with_denials_ahead(sentence)
        while at < len(sentence):
            lexeme = self._lexeme(sentence, at, lexemes)
            self._complete_ellipsis(lexeme, lexemes)
            lexemes.append(lexeme)
            at += len(lexeme.words)
            if _glosses_the_last(lexemes):
                del lexemes[-3:]
        share_years(lexemes, self._today)
        return lexemes

    def _with_denials_ahead(self, sentence: Sentence) -> Sentence:
        """A "não" inside a term denies all of it: "cujo limite não está zerado"."""
        for at in range(len(sentence) - 2):
            is_denied = sentence.texts[at + 1] == "nao" and sentence.plays(at + 2, "be")
            if not is_denied or sentence.phrase(at)[0].keys() - INCIDENTAL:
                continue
            if at in self._named or any(_hits(each, sentence, at) for each in self._lexicons):
                continue
            words = list(sentence.words)
            words[at : at + 2] = words[at + 1], words[at]
            moved = Sentence(words)
            if any(_hits(each, moved, at + 1) for each in self._lexicons):
                return moved
        return sentence

    def _lexeme(self, sentence: Sentence, at: int, earlier: list[Lexeme]) -> Lexeme:
        roles, phrase_end = sentence.phrase(at)
        number, period = self._number(sentence, at, earlier), period_at(sentence, at, self._today)
        if period and means_now(sentence, at, earlier):
            return Lexeme(sentence.words[at : at + 1], {"adverb": True})
        if sentence.words[at].proper and is_in_a_name(sentence, at, earlier):
            roles, phrase_end = {}, at
        if "bound" in roles and _opens_a_comparison(sentence, at):
            return Lexeme(sentence.words[at : at + 1], {"or": True})
        if "count" in roles and phrase_end in self._named and sentence.texts[phrase_end][-1] == "s":
            return Lexeme(sentence.words[at:phrase_end], roles)  # "número de voos" is no column
        if is_a_saint(sentence, at, earlier):
            return Lexeme(sentence.words[at : at + 1])
        if "first" in roles and earlier and earlier[-1].number:
            return Lexeme(sentence.words[at:phrase_end], roles)
        hits = {
            lex.table.full_name: found
            for lex in self._lexicons
            if (found := self._hits(lex, sentence, at))
        }
        mention = self._named.get(at)
        if roles and not (hits or mention or number or period):
            return self._small_word(sentence, at)
        ends = [each.end for each in (number, period, mention) if each]
        end = max(at + 1, phrase_end, *ends, *(found[-1].end for found in hits.values()))
        words = sentence.words[at:end]
        if period and period.end == end:
            return Lexeme(words, period=period)
        longest = {name: _best(found, end) for name, found in hits.items()}
        return Lexeme(
            words,
            roles if phrase_end == end else {},
            {name: found for name, found in longest.items() if found},
            table=mention.table if mention and mention.end == end else None,
            holds_table=not self._named.keys().isdisjoint(range(at, end)),
            number=number if number and number.end == end else None,
            is_person=len(words) == 1 and words[0].keys[0] in self._people,
        )

    def _small_word(self, sentence: Sentence, at: int) -> Lexeme:
        roles, end = sentence.phrase(at)
        return Lexeme(
            sentence.words[at:end],
            roles,
            holds_table=not self._named.keys().isdisjoint(range(at, end)),
            is_person=end == at + 1 and sentence.words[at].keys[0] in self._people,
        )

    def _hits(self, lexicon: Lexicon, sentence: Sentence, at: int) -> list[Hit[Sense]]:
        """Without the phrases that would take their last word from what comes next."""
        hits = _hits(lexicon, sentence, at)
        if not hits or hits[-1].end == at + 1:
            return hits
        end = hits[-1].end
        following = sentence.words[end : end + 1]
        has_value = any(w.kind in _VALUES or w.text in ("id", "numero") for w in following)
        if has_value and sentence.words[end - 1].keys[0] in self._people and len(hits) > 1:
            # "Perdidos do cliente 7"
            return [h for h in hits if h.end < end or isinstance(h.meaning, ColumnSense)]
        if sentence.texts[at] == "sem" and any(
            h.end > end for h in _hits(lexicon, sentence, at + 1)
        ):
            return []  # "sem limite zerado"
        return hits

    def _number(self, sentence: Sentence, at: int, earlier: list[Lexeme]) -> Number | None:
        word = sentence.words[at]
        if _ORDINAL.fullmatch(word.text):
            return Number(Decimal(word.text[:-1]), at + 1)
        if word.kind != "digits" and word.text not in NUMBER_WORDS and word.text != "r$":
            return None
        number = read_number(sentence.texts, at)
        if earlier and earlier[-1].plays("between"):
            number = _low_end(sentence.texts, at) or number
        if number and word.text in ("um", "uma") and number.end == at + 1:
            is_compared = any(lexeme.plays("operator", "between") for lexeme in earlier[-2:])
            return number if is_compared else None
        return number

    def _complete_ellipsis(self, lexeme: Lexeme, earlier: list[Lexeme]) -> None:
        """In "bloqueados por roubo ou fraude", the last word is "bloqueados por fraude"."""
        if not (lexeme.hits and any("by" in each.roles for each in earlier)):
            return
        lead = (
            x
            for x in reversed(earlier)
            if x.has_terms or not x.plays(*INTRODUCING, "of", "article")
        )
        if not next(lead, Lexeme()).plays("by", "or", "nor", "comma"):
            return
        for lexicon in self._lexicons:
            for head in (each for each in earlier if each.terms(lexicon.table)):
                hits = _best(lexicon.index.lookup((head.words[0], *lexeme.words)), 0)
                if hits and lexeme.terms(lexicon.table):
                    lexeme.hits = {**lexeme.hits, lexicon.table.full_name: hits}


def _low_end(texts: list[str], at: int) -> Number | None:
    """ "Entre mil e quinhentos e dois mil" parts at the last "e" that leaves a range."""
    for cut in range(min(at + _LONGEST_NUMBER, len(texts) - 1), at, -1):
        low = read_number(texts[:cut], at) if texts[cut] == "e" else None
        high = read_number(texts, cut + 1) if low and low.end == cut else None
        if low and high and low.value < high.value:
            return low
    return None


def _opens_a_comparison(sentence: Sentence, at: int) -> bool:
    """ "Ou mais" closes "500 ou mais", but not "ou mais de 500"."""
    end = sentence.phrase(at)[1]
    if sentence.texts[at] != "ou":
        return False
    value = sentence.past_links(end)
    text = sentence.texts[value] if value < len(sentence) else ""
    is_value = text[:1].isdigit() or text == "r$" or text in NUMBER_WORDS or text in DATE_WORDS
    is_linked = value > end and sentence.texts[end] not in ("com", "em", "no", "na")
    is_unit = text in ("anos", "dias", "meses", "reais")
    is_longer = sentence.plays(at + 1, "scale") or (is_value and value == end and not is_unit)
    return is_longer or (is_value and is_linked and not is_unit)


def _glosses_the_last(lexemes: list[Lexeme]) -> bool:
    """ "Milhas por galão (mpg)" names one column twice."""
    if len(lexemes) < 4 or not (lexemes[-3].plays("open") and lexemes[-1].plays("close")):
        return False
    first, second = (
        {
            h.meaning.column.name
            for hits in each.hits.values()
            for h in hits
            if isinstance(h.meaning, ColumnSense)
        }
        for each in (lexemes[-4], lexemes[-2])
    )
    return bool(first) and first == second


def _hits(lexicon: Lexicon, sentence: Sentence, at: int) -> list[Hit[Sense]]:
    word = sentence.words[at]
    if word.kind == "quoted":
        whole = lexicon.index.lookup(content(word.raw), at + 1)
        return [hit for hit in whole if hit.closeness > Closeness.ROOT]
    hits = lexicon.index.match(sentence, at)
    return hits and [
        hit for hit in hits if hit.closeness > Closeness.ROOT or _may_stretch(hit, sentence, at)
    ]


def _may_stretch(hit: Hit[Sense], sentence: Sentence, start: int) -> bool:
    """ "Roubado" may stand for the term "roubo", but "a vencer" never for "vencida"."""
    if isinstance(hit.meaning, ColumnSense) and hit.meaning.column.type != "boolean":
        return True
    said = [sentence.texts[n] for n in range(start, hit.end) if not sentence.plays(n, *LINKS)]
    if any(word.endswith(("ar", "er", "ir", "ndo", "rao")) for word in said):
        return False
    return len(said) > 1 or names_something_done(said[0]) or said[0].endswith("o")


def _best(hits: list[Hit[Sense]], end: int) -> list[Hit[Sense]]:
    """The closest column senses and the closest term senses, among those that reach `end`."""
    hits = [hit for hit in hits if hit.end == end]
    if len(hits) < 2:
        return hits
    columns = _closest([hit for hit in hits if isinstance(hit.meaning, ColumnSense)])
    terms = _closest([hit for hit in hits if isinstance(hit.meaning, TermSense)])
    if columns and terms and terms[0].closeness == Closeness.ROOT < columns[0].closeness:
        return columns  # "vencimento" is the date, and never "vencida"
    return columns + terms


def _closest(hits: list[Hit[Sense]]) -> list[Hit[Sense]]:
    top = max(map(_rank, hits), default=None)
    return [hit for hit in hits if _rank(hit) == top]


def _rank(hit: Hit[Sense]) -> tuple[bool, bool, Closeness]:
    return hit.closeness > Closeness.ROOT, not hit.meaning.derived, hit.closeness
