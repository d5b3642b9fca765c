"""The user's own request, changed as little as it takes to work."""

import re

from lastro_portuguese.text import compose
from lastro_query_interpreter.language.failures import Unreadable
from lastro_query_interpreter.language.grammar import LINKS, Sentence
from lastro_query_interpreter.language.scanning import scan

_LONGEST = 200
_LOOSE_ENDS = (*LINKS, "and", "or", "comma", "not", "without", "nor", "except", "field")


def add_rewordings(failure: Unreadable, prompt: str) -> None:
    """Candidates only: the refusal keeps those that work."""
    prompt = compose(prompt)
    if len(prompt) > _LONGEST:
        return
    if failure.reason == "contradiction":
        failure.rewordings = (re.sub(r" e (?:também )?| ao mesmo tempo", _as_alternative, prompt),)
    elif failure.reason in ("unknown", "purpose"):
        found = re.search(rf"(?<!\w){re.escape(failure.words[0])}", prompt)
        before, after = (prompt[: found.start()], prompt[found.end() :]) if found else ("", "")
        is_unit = before.rstrip()[-1:].isdigit()  # "menos de 3" is not "menos de 3 dias"
        failure.rewordings = () if is_unit else (_without_loose_end(before),)
        is_one_phrase = failure.reason == "unknown" and len(failure.words) == 1
        failure.is_teachable = is_one_phrase and _could_be_a_term(failure.words[0], before, after)


def _as_alternative(found: re.Match[str]) -> str:
    return " ou " if found[0].startswith(" e ") else ""


def _without_loose_end(text: str) -> str:
    sentence = Sentence(scan(text))
    kept = [at for at in sentence.starts() if not sentence.plays(at, *_LOOSE_ENDS)]
    return (
        text[: sentence.words[max(kept[-1], sentence.phrase(kept[-1])[1] - 1)].end] if kept else ""
    )


def _could_be_a_term(phrase: str, before: str, after: str) -> bool:
    """A word after "campo", or ahead of a value, is a missing column: no definition makes one."""
    earlier, later = Sentence(scan(before)), Sentence(scan(after))
    following = later.past_links(0)
    has_value = following < len(later) and later.words[following].kind in (
        "digits",
        "code",
        "quoted",
    )
    is_compared = has_value or later.plays(following, "operator", "between", "presence")
    follows_value = bool(earlier.words) and earlier.words[-1].kind == "digits"
    is_words = all(word.kind == "word" for word in scan(phrase))
    return is_words and not (
        is_compared or follows_value or earlier.plays(len(earlier) - 1, "field")
    )
