"""The yes or no that opens a clause: "sim", "tem não", "não precisa", "servem, sim"."""

from dataclasses import dataclass

from lastro_extractor.local.cues import is_all, pattern, starts
from lastro_extractor.local.phrase import Phrase

_VERBAL = pattern(
    "(?:(?:${yes}|${here}|nao(?= nao)) )*(?P<no>(?:nao|nunca|nem) )?(?P<verb>${exists}|${echo})"
    "(?: (?:sim|mais(?! de)|(?P<none>nada|nenhuma?)|isso|mesmo|${both}|${here}|ainda)(?= |$|:))*"
    "(?P<late> nao(?=$| (?!${exists}|${echo}|sei|so)\\w+$))?(?: uma?(?= ${adjunct}|$))?"
)
_PARTICLE = pattern(
    "(?:(?:${here}|${both}) )*(?:(?P<no>${no}(?: nao| mais| mesmo| senhora?)*(?: ${both})?(?=$|:))"
    "|${yes}(?: sim)*|(?P<agrees>${agreement}(?=$))|${both}(?=$))"
)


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
        return is_all("exists", self.verb)


def reply_in(body: Phrase) -> Reply | None:
    """None when the verb has an object of its own, as in "não tem senha"."""
    if found := _VERBAL.match(body.plain):
        rest = body[found.end() :].trimmed()
        is_copula = found["verb"] in ("e", "sao", "esta", "ta", "pega", "paga", "da", "leva")
        emphatic = found[0].endswith(" sim") or found["late"]
        if not rest or emphatic or (starts("adjunct", rest.plain) and not is_copula):
            negated = bool(found["no"] or found["none"] or found["late"])
            if is_all("lacks", found["verb"]):
                return Reply(negated, "tem", rest)  # "Nunca falta" is a yes.
            return Reply(not negated, found["verb"], rest)
    if found := _PARTICLE.match(body.plain):
        return Reply(not found["no"], "", body[found.end() :].trimmed(), bool(found["agrees"]))
    return None


def without_emphasis(body: Phrase) -> Phrase:
    """Drop the "sim" of "tem wifi sim" and of "tem sim estacionamento"."""
    found = pattern("(?<= )sim").search(body.plain)
    is_emphasis = found and pattern("${exists}|${echo}").search(body.plain[: found.start()])
    return body.without(*found.span()) if found and is_emphasis else body
