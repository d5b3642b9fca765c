"""Whether an answer says that the hospital has the thing that was asked about."""

from collections.abc import Sequence

from lastro_hospital.cues import cue, says
from lastro_hospital.figures import figures
from lastro_hospital.glossary import FACETS, SCOPES, terms_in, terms_of
from lastro_hospital.matters import Matter, matter_of
from lastro_hospital.topics import AMENITIES
from lastro_hospital.vocabulary import GRAMMAR_WORDS
from lastro_portuguese.clauses import Clause, plain


def available_in(said: Sequence[Clause], question: str) -> bool | None:
    """`said` are the clauses that answer the question. None if it asks about no thing."""
    matter, asked = matter_of(question), plain(question)
    is_open = says("open_question", asked)
    asks_if_there_is = says("asks_if_there_is", asked)
    if not (matter.topic.is_thing if matter.topic else asks_if_there_is and not is_open):
        return None
    said = _last_word(said)
    said = _less_the_echo(said)
    reply = _yes_or_no(said)
    if _is_mixed(said, reply, matter, asked):
        return None
    if reply is not None and not is_open and says("asks_if_it_lacks", asked):
        return not (reply or _lacks_it(said, matter))
    if _asks_what_it_has(asked, matter) and not terms_of(said[0].plain if said else ""):
        return True
    if reply or _lacks_it(said, matter):
        return bool(reply)
    # To "é pago?" or "precisa de cadeado?", a no leaves the thing standing.
    is_a_label = "?" not in question and not matter.details
    denies_it = (asks_if_there_is or is_a_label) and not says("asks_about_a_trait", asked)
    denies_it = denies_it and not _asks_what_it_has(asked, matter)
    return reply is None or not denies_it or (is_open and not says("lacks", said[0].plain))


def leaves_it_open(said: Sequence[Clause], question: str) -> bool:
    """Whether an amenity would be taken to exist on words such as "só na rua" or "cada um leva"."""
    matter, asked = matter_of(question), plain(question)
    topic = matter.topic
    if not (said and topic and topic.name in AMENITIES and available_in(said, question)):
        return False
    # What is said to be missing is no sign that the thing is there.
    first, whole = said[0].plain, " ".join(it.plain for it in said if not says("lacks", it.plain))
    describes_it = terms_of(whole) & {*topic.names, *topic.parts, *SCOPES} or figures(whole)
    is_plain = describes_it or any(says(it, whole) for it in ("places_it", "trouble", "mended"))
    if says("open_question", asked) or not cue("terms", "has").search(asked):
        if says("asks_where", asked) and says("makes_do", first):
            return True
        is_a_reply = _yes_or_no(said) is not None or any(
            says("gives_a_way", it.plain) for it in said
        )
        return not (is_plain or is_a_reply or says("asks_for_a_code", asked))
    if asked.startswith("nao "):
        return says("only_agrees", first)
    if _yes_or_no(_less_the_echo(_last_word(said))) is not None and not first.startswith(
        ("tem que ", "é ")
    ):
        return False
    return says("makes_do", first) or not is_plain


def _less_the_echo(said: Sequence[Clause]) -> Sequence[Clause]:
    """As in "cama? não", which opens by repeating the question."""
    return said[1:] if len(said) > 1 and "?" in said[0].stop else said


def _is_mixed(said: Sequence[Clause], reply: bool | None, matter: Matter, asked: str) -> bool:
    """A no that the rest takes back in part: "próprio não, mas tem um conveniado"."""
    if reply is not False or says("asks_about_a_trait", asked):
        return False
    names = matter.topic.names if matter.topic else matter.terms - FACETS
    first, *rest = [it for clause in said for it in cue("but").split(clause.plain)]
    for words in rest:
        if any(says(it, words) for it in ("lacks", "denies", "makes_do", "somewhere_else")):
            continue
        is_there = says("affirms", words) and terms_of(words) & names
        if is_there or says("one_like_it", words):
            return True
        if says("only_there", words) and cue("places_it").match(first):
            return True
    return False


def _asks_what_it_has(asked: str, matter: Matter) -> bool:
    """As "o wifi tem limite?" does, which takes the wifi for granted."""
    subject, *rest = cue("terms", "has").split(asked, maxsplit=1)
    if not (matter.topic and rest and subject.startswith(("o ", "a "))):
        return False
    wanted = terms_of(rest[0]) - SCOPES.keys()
    is_the_subject = terms_of(subject) & matter.topic.names
    return bool(is_the_subject and wanted and not wanted & matter.topic.parts)


def _last_word(said: Sequence[Clause]) -> Sequence[Clause]:
    """What is left after a slip is put right, and without how things used to be."""
    slips = [at for at, clause in enumerate(said) if at and says("slip", clause.plain)]
    said = said[slips[-1] :] if slips else said
    return [clause for clause in said if not says("used_to", clause.plain)] or said


def _yes_or_no(said: Sequence[Clause]) -> bool | None:
    for clause in said:
        if says("denies", clause.plain) and not cue("affirms").match(clause.plain):
            return False
        if says("affirms", clause.plain):
            return True
        if says("lacks", clause.plain):
            return False
        if any(word.text not in GRAMMAR_WORDS for word in clause.words):
            break
    return None


def _lacks_it(said: Sequence[Clause], matter: Matter) -> bool:
    """A denial of the thing itself, and not of a part, a trait or a time."""
    topic = matter.topic
    own = topic.names | (topic.parts & matter.terms) if topic else matter.terms - FACETS
    for at, clause in enumerate(said):
        if says("lacks", clause.plain) and not says("affirms", clause.plain):
            terms = {term.name for term in terms_in(clause.words) if not term.filler}
            says_no_more = not terms or cue("gone").fullmatch(clause.plain)
            is_gone = says("gone", clause.plain) and (at == 0 or says_no_more)
            if (terms & own or is_gone) and terms & SCOPES.keys() <= matter.terms:
                return True
    return False
