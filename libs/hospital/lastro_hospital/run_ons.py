"""People leave out the comma between an answer and a remark, which would then pass as one."""

from collections.abc import Iterator, Sequence

from lastro_hospital.cues import cue
from lastro_hospital.vocabulary import GRAMMAR_WORDS, ROLES, Sort, is_thing, may_be_a_verb, sort_of
from lastro_portuguese.clauses import Clause, clauses
from lastro_portuguese.text import compose

_ARTICLES = ("o", "a", "os", "as")
_BEFORE_A_NOUN = (*_ARTICLES, "um", "uma", "do", "da", "no", "na")
_LONGEST_SUBJECT = 5
_LONGEST_CLAUSE = 30


def with_commas(text: str) -> str:
    """A comma wherever a new clause seems to begin. It is for screening, and is never shown.

    >>> with_commas("tem no térreo a recepção vende a senha")
    'tem no térreo, a recepção vende a senha'
    >>> with_commas("pode deixar o carro na rua")
    'pode deixar o carro na rua'
    """
    text = compose(text)
    for end in reversed([end for clause in clauses(text) for end in _ends_in(clause)]):
        text = f"{text[:end]},{text[end:]}"
    return text


def is_a_verb_at(words: Sequence[str], at: int) -> bool:
    word, before = words[at], words[at - 1] if at else ""
    if word in GRAMMAR_WORDS or word.removesuffix("s").endswith(("do", "da", "to")):
        return word in ("é", "da") and (word == "é" or words[at + 1 : at + 2] == ["pra"])
    is_a_noun = is_thing(word) and (word.endswith("o") or cue("before_a_noun").fullmatch(before))
    return may_be_a_verb(word) and not is_a_noun and before not in _BEFORE_A_NOUN


def _ends_in(clause: Clause) -> Iterator[int]:
    words, start = clause.plain.split(), 0
    for at in range(1, len(words)):
        last, following = clause.words[at - 1 : at + 1]
        said = words[max(start, at - _LONGEST_CLAUSE) : at]
        is_written_apart = following.start > last.start  # "oq" is read as two words
        if is_written_apart and _is_a_boundary(said, words[at : at + _LONGEST_SUBJECT + 1]):
            yield last.end
            start = at


def _is_a_boundary(said: Sequence[str], rest: Sequence[str]) -> bool:
    is_a_reply = bool(cue("run_ons", "a_reply").fullmatch(" ".join(said)))
    if cue("run_ons", "left_open").fullmatch(said[-1]) and not is_a_reply:
        return False
    if cue("run_ons", "opener").match(" ".join(rest)):
        return True
    if is_a_verb_at(said, len(said) - 1) and not is_a_reply:
        return False
    is_a_range = rest[0] == "a" and said[-2:-1] == ["de"]
    if (rest[0] in _ARTICLES and not is_a_range) or (rest[0] in ROLES and is_a_reply):
        return _opens_with_a_subject(rest)
    return _opens_with_a_verb(rest) and _is_whole(said)


def _opens_with_a_subject(words: Sequence[str]) -> bool:
    verb = next((at for at in range(2, len(words)) if is_any_verb_at(words, at)), None)
    if verb is None or words[verb].endswith("r"):
        return False
    return not any(map(cue("run_ons", "conjunction").fullmatch, words[:verb]))


def _opens_with_a_verb(words: Sequence[str]) -> bool:
    at = 1 if words[0] == "nao" and len(words) > 1 else 0
    return is_any_verb_at(words, at) and not is_thing(words[at])


def _is_whole(words: Sequence[str]) -> bool:
    """It ends in a figure, or has its verb. Otherwise it is the subject of what follows."""
    if not words[-1].isalpha():
        return True
    for at in reversed(range(len(words))):
        if is_any_verb_at(words, at):
            return True
        if cue("run_ons", "conjunction").fullmatch(words[at]):
            break
    return False


def is_any_verb_at(words: Sequence[str], at: int) -> bool:
    return is_a_verb_at(words, at) or sort_of(words[at]) is Sort.PAST
