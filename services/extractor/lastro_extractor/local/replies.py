"""The yes or no that opens a clause: "sim", "tem não", "não precisa", "servem, sim"."""

from dataclasses import dataclass

from lastro_extractor.local.cues import cue, ends, is_all, pattern, starts
from lastro_extractor.local.phrase import Phrase


@dataclass(frozen=True)
class Reply:
    yes: bool
    verb: str
    """The verb that carries it, if any."""
    rest: Phrase
    agrees: bool = False
    """As in "isso": it confirms the question as it was put, a negative one included."""

    @property
    def states_existence(self) -> bool:
        return is_all("exists", self.verb) or is_all("lacks", self.verb)


def reply_in(body: Phrase) -> Reply | None:
    """None when the verb has an object of its own, as in "não tem senha"."""
    if found := cue("verbal_reply").match(body.plain):
        rest = body[found.end() :].trimmed()
        is_copula = is_all("takes_a_complement", found["verb"])
        emphatic = ends("emphasis", found[0]) or found["late"]
        if not rest or emphatic or (starts("adjunct", rest.plain) and not is_copula):
            negated = bool(found["no"] or found["none"] or found["late"])
            if is_all("lacks", found["verb"]):
                return Reply(negated, found["verb"], rest)  # "Nunca falta" is a yes.
            return Reply(not negated, found["verb"], rest)
    if found := cue("particle_reply").match(body.plain):
        return Reply(not found["no"], "", body[found.end() :].trimmed(), bool(found["agrees"]))
    return None


def without_emphasis(body: Phrase) -> Phrase:
    """Drop the "sim" of "tem wifi sim" and of "tem sim estacionamento"."""
    found = cue("emphasis").search(body.plain)
    is_emphasis = found and pattern("${exists}|${echo}").search(body.plain[: found.start()])
    return body.without(*found.span()) if found and is_emphasis else body
