"""Stage 2: an answer is cut into clauses, each about one thing."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from lastro_extractor.local.cues import cue, ends, has, is_all, pattern, starts
from lastro_extractor.local.phrase import Phrase
from lastro_extractor.local.subjects import Mention, Subject, mentions

_EMOJI = r"[\u2190-\u2bff\ufe0f\u200d\U0001f000-\U0001faff]|(?<!\S):[a-z_+-][\w+:-]*:|[:;]-?[)(]"
_BREAK = re.compile(
    rf"(?: *(?:{_EMOJI}|[\n;()\[\]]|[.!?]+(?![\w@#$%&*])|\.{{2,}}|,(?!\d)|(?<!\d),"
    rf"|(?<!\d) [-–—/|+]+ | [-–—/|+]+ (?!\d)|{cue('laughter').pattern}"
    rf"|{cue('contrast').pattern}) *)+"
)
_LONGEST_RUN_ON = 400  # Characters. Cutting is quadratic, so a longer piece stays whole.
_HANDLE = r"<?@[\w.|-]+>?"
_OPENING = "${forwarding}|${opener}|${correction}|" + _HANDLE
_NEW_THOUGHT = "${by_the_way}|${secrecy}|${instruction}|${about_doctor}|${forwarding}"
_ASIDE = "${guess}|${opinion}|${deferral}|${one_off}|${personal}|${remark}"


class Stance(Enum):
    FIRM = auto()
    FILLER = auto()
    TEAM = auto()
    QUESTION = auto()
    GUESS = auto()
    OPINION = auto()
    DEFERRAL = auto()
    REFERRAL = auto()
    ONE_OFF = auto()
    PERSONAL = auto()
    PAST = auto()
    ELSEWHERE = auto()


@dataclass(eq=False)
class Clause:
    whole: Phrase
    body: Phrase
    """Without greetings, "fala pra ele que" and the like."""
    before: str
    after: str
    """The punctuation and conjunctions on either side."""
    sentence: int
    mentions: list[Mention]
    stance: Stance = Stance.FIRM
    subject: Subject | None = None
    named: Mention | None = None
    """The mention that makes `subject` its subject, unless it only carries on from before."""

    @property
    def plain(self) -> str:
        return self.body.plain

    @property
    def opening(self) -> str:
        return self.whole.plain[: max(self.whole.plain.find(self.plain), 0)]

    @property
    def contrasts(self) -> bool:
        return has("contrast", self.before)

    @property
    def follows_and(self) -> bool:
        return is_all("additive", self.before.strip())

    @property
    def listed(self) -> bool:
        """Joined to the clause before it by "e" or "nem"."""
        return self.follows_and or starts("negative_and", self.plain)

    @property
    def forwarded(self) -> bool:
        return has("forwarding", self.whole.plain)

    @property
    def to_colleague(self) -> bool:
        handles = re.findall(rf"(?<!\S){_HANDLE}", self.whole.plain)
        return any(not starts("greeting", handle.lstrip("<@")) for handle in handles)


def split(answer: Phrase, subjects: Sequence[Subject]) -> list[Clause]:
    spans = [span for piece in _pieces(answer.plain) for span in _cut(answer, *piece, subjects)]
    edges = [(0, 0), *spans, (len(answer.plain), 0)]
    clauses: list[Clause] = []
    sentence = 0
    for (_, last), (start, end), (following, _) in zip(edges, spans, edges[2:], strict=False):
        before, whole = answer.plain[last:start], answer[start:end].trimmed()
        sentence += bool(re.search(r"[.!?;\n()\[\]]", before))
        body = _body(whole)
        after = answer.plain[end:following]
        clauses.append(Clause(whole, body, before, after, sentence, mentions(body.plain, subjects)))
    return clauses


def _body(whole: Phrase) -> Phrase:
    body = whole.after(_OPENING)
    if starts("typed_and", body.text):
        body = body[2:].after(_OPENING)
    return body.before("${closer}")


def _pieces(plain: str) -> Iterator[tuple[int, int]]:
    start = 0
    for gap in [*(found.span() for found in _BREAK.finditer(plain)), (len(plain), 0)]:
        if re.search(r"\w", plain[start : gap[0]]):
            yield start, gap[0]
        start = gap[1]


def _cut(
    answer: Phrase, start: int, end: int, subjects: Sequence[Subject]
) -> list[tuple[int, int]]:
    """Cut a piece further wherever it moves on without any punctuation."""
    spans = []
    while end - start <= _LONGEST_RUN_ON and (gap := _first_gap(answer[start:end], subjects)):
        spans.append((start, start + gap[0]))
        start += gap[1]
    return [*spans, (start, end)]


def _first_gap(piece: Phrase, subjects: Sequence[Subject]) -> tuple[int, int] | None:
    plain = piece.plain
    gaps = [*_turns(plain, subjects), *_asides(piece, subjects)]
    gaps += _changes_of_subject(plain, subjects)
    inside = [gap for gap in gaps if plain[: gap[0]].strip() and plain[gap[1] :].strip()]
    return min(
        (gap for gap in inside if not has("typed_is", piece.text[slice(*gap)])), default=None
    )


def _turns(plain: str, subjects: Sequence[Subject]) -> Iterator[tuple[int, int]]:
    """Where a statement gives way to a remark, a doubt or another statement."""
    for found in pattern(_NEW_THOUGHT).finditer(plain):
        left = plain[: found.start()]
        joint = pattern(" ${additive} $").search(left)
        is_complete = not ends("function_word", left) or ends("yes", left) or joint
        if starts("forwarding", found[0]) and not _says_something(left, subjects):
            continue  # "o povo fala que tem"
        if is_complete and not has("secrecy", left) and not has("instruction", left):
            yield joint.start() if joint else len(left.rstrip()), found.start()
    for reason in cue("reason_with_a_verdict").finditer(plain):
        if mentions(plain[reason.end() :], subjects) and not pattern(_ASIDE).search(plain):
            yield reason.span()
    if found_yes := cue("yes_then_turn").match(plain):
        yield found_yes.end(), found_yes.end() + 1
    for joint in cue("and_or_nor").finditer(plain):
        left, right = plain[: joint.start()], plain[joint.end() :]
        if pattern(_ASIDE).search(left) or not _says_something(left, subjects):
            continue
        if pattern(_ASIDE).search(right) and pattern("${exists}|${yes}").search(left):
            yield joint.span()


def _asides(piece: Phrase, subjects: Sequence[Subject]) -> Iterator[tuple[int, int]]:
    """Where the answer is given and talk of somebody begins, as a remark for the team may."""
    plain = piece.plain
    if has("forwarding", plain):
        return
    for actor in [*cue("new_actor").finditer(plain), *cue("typed_name").finditer(piece.text)]:
        gaps = _ends_of_answers(plain[: actor.start()], subjects)
        if not gaps:
            continue
        start, end = max(gaps)
        goes_on = starts("goes_on", plain[end:]) or has("says_more", plain[end : actor.start()])
        if _is_an_answer(plain[:start], subjects) and len(plain[end:].split()) > 3 and not goes_on:
            yield start, end


def _ends_of_answers(plain: str, subjects: Sequence[Subject]) -> list[tuple[int, int]]:
    gaps = [each.span("gap") for each in cue("after_an_answer").finditer(plain)]
    named = (each for each in mentions(plain, subjects) if has("exists", plain[: each.start]))
    return gaps + [(each.end, each.end + 1) for each in named if plain[each.end :].startswith(" ")]


def _is_an_answer(plain: str, subjects: Sequence[Subject]) -> bool:
    is_told = has("concrete", plain) and (mentions(plain, subjects) or starts("tells_it", plain))
    return bool(is_told) or has("an_answer", plain)


def _says_something(plain: str, subjects: Sequence[Subject]) -> bool:
    return bool(
        mentions(plain, subjects) or pattern("${exists}|${yes}|${no}|${detail}").search(plain)
    )


def _changes_of_subject(plain: str, subjects: Sequence[Subject]) -> Iterator[tuple[int, int]]:
    for joint in cue("conjunction").finditer(plain):
        left, right = plain[: joint.start()], plain[joint.end() :]
        ahead = mentions(cue("next_item").split(right)[0], subjects)
        behind = {each.subject for each in mentions(left, subjects)}
        is_verb = has("before_a_copula", left)
        moves_on = ahead and ahead[0].subject not in behind and _leads_to(right[: ahead[0].start])
        if moves_on and not is_verb and _says_something(left, subjects):
            yield joint.span()
    for first, second in pairwise(mentions(plain, subjects)):
        if first.subject != second.subject and (at := _boundary(plain, first, second)):
            yield at - 1, at


def _leads_to(lead_in: str) -> bool:
    """Whether the name that follows is what these words are about."""
    return lead_in.count(" ") <= 4 or is_all("if_he_wants", lead_in.strip())


def _boundary(plain: str, first: Mention, second: Mention) -> int | None:
    """Where "tem wifi não tem café" and "wifi sim café não" come apart."""
    between = plain[first.end : second.start]
    if has("conjunction", between):
        return None
    verb = cue("exists_or_not").search(between)
    if verb and has("exists", plain[: first.start]):
        return first.end + verb.start()
    answered_after = cue("verdict").match(plain, second.end)
    if verb:
        return second.start if answered_after else None
    last_word = between.split()[-1] if between.strip() else ""
    if is_all("article", last_word):
        return second.start - len(last_word) - 1
    return second.start if last_word and not is_all("preposition", last_word) else None
