"""A polite "não" denies nothing: "não tem nenhum cartão black aí não?" asks for one."""

from lastro_query_interpreter.language.grammar import Sentence
from lastro_query_interpreter.language.tables import Mention

_AHEAD = ("filler", "hail", "comma", "stop", "adverb")
_BETWEEN = ("filler", "article", "adverb", "none", "ask", "rows", "of")


def polite_denials(sentence: Sentence, named: list[Mention]) -> set[int]:
    """Where the words are that only make a question of the request."""
    if not named or "nao" not in sentence.texts[: named[0].start]:
        return set()
    lead = [at for at in sentence.starts() if at < named[0].start]
    while lead and sentence.plays(lead[0], *_AHEAD):
        del lead[0]
    if not lead or sentence.texts[lead[0] : sentence.phrase(lead[0])[1]] != ["nao"]:
        return set()
    denial, *rest = lead
    is_offered = any(_offers(sentence, at) for at in rest)
    if not (is_offered and all(sentence.plays(at, "offering", *_BETWEEN) for at in rest)):
        return set()
    tag = _tag(sentence, named[0].end)
    if not (tag or "?" in sentence.texts[named[0].end :] or "sera" in sentence.texts[:denial]):
        return set()
    nones = (at for at in rest if sentence.plays(at, "none"))
    return {denial, *tag, *(n for at in nones for n in range(at, sentence.phrase(at)[1]))}


def _offers(sentence: Sentence, at: int) -> bool:
    """ "Não traria…?" does; "não traz…" may be an order."""
    is_conditional = sentence.plays(at, "ask") and sentence.texts[at].endswith(("ria", "riam"))
    return sentence.plays(at, "offering") or is_conditional


def _tag(sentence: Sentence, start: int) -> list[int]:
    """The second "não", which closes the question."""
    texts = sentence.texts
    end = texts.index("?", start) if "?" in texts[start:] else len(texts)
    is_tag = texts[end - 1] == "nao" and not sentence.plays(end - 2, "or", "and")
    return [end - 1] if is_tag else []
