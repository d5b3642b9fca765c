"""Stage 4: each clause gets its subject. It is the question's until the gestor moves on."""

from collections.abc import Sequence

from lastro_extractor.local.clauses import Clause, Stance
from lastro_extractor.local.cues import ends, has, leftover
from lastro_extractor.local.question import Question
from lastro_extractor.local.replies import reply_in
from lastro_extractor.local.subjects import Mention, Subject

_LEADS_IN = ("exists", "lacks", "here", "function_word", "place")


def assign_subjects(clauses: Sequence[Clause], question: Question) -> None:
    current = question.subject
    previous: Clause | None = None
    said = [each for each in clauses if each.stance is not Stance.TEAM and each.body]
    for clause in said:
        elaborates = current == question.subject and _elaborates(clause, said, question)
        if not (elaborates or (previous and _is_furnishing(clause, previous))):
            clause.named = _main_mention(clause, current, question)
            previous = clause
        current = clause.named.subject if clause.named else _carried(clause, current, question)
        clause.subject = current


def is_bare_name(clause: Clause) -> bool:
    """Nothing but an attribute's name, as in a list: "tem café, *wifi* e *ar*"."""
    if not clause.mentions:
        return False
    first, last = clause.mentions[0], clause.mentions[-1]
    around = f"{clause.plain[: first.start]} {clause.plain[last.end :]}"
    return not leftover(around, "beside_a_name")


def _elaborates(clause: Clause, said: Sequence[Clause], question: Question) -> bool:
    """To "tem repouso?", the air in "tem, *ar e tv*" is the room's."""
    subject, reply = question.subject, reply_in(said[0].body)
    if subject is None or len(question.subjects) > 1 or reply is None or not reply.yes:
        return False
    goes_on = clause is not said[0] and clause.sentence == said[0].sentence
    turns = clause.contrasts or (clause.follows_and and clause in said[:2])
    names = [clause.plain[each.start : each.end] for each in clause.mentions]
    is_near = bool(names) and all(subject.has("near", name) for name in names)
    return goes_on and is_near and not (turns or has("own_statement", clause.plain))


def _is_furnishing(clause: Clause, previous: Clause) -> bool:
    """In "quarto com cama, chuveiro e tv", the shower is a detail of the room."""
    same_sentence = clause.sentence == previous.sentence
    is_item = not has("says_more", clause.plain) and not has("lists_its_contents", clause.plain)
    return same_sentence and is_item and has("lists_its_contents", previous.plain)


def _main_mention(clause: Clause, current: Subject | None, question: Question) -> Mention | None:
    found = [each for each in clause.mentions if not _belongs_to(current, each, clause)]
    for mention in found:
        if mention.subject in question.subjects:
            return mention
    if len(found) > 1 and has("exists", clause.plain[found[0].end : found[-1].start]):
        return found[-1]  # "o repouso tem wifi"
    return next(iter(found), None)


def _belongs_to(current: Subject | None, mention: Mention, clause: Clause) -> bool:
    """Whether a word of another attribute only tells more about the current one."""
    if current is None or current == mention.subject:
        return False
    word = clause.plain[mention.start : mention.end]
    if current.has("hints", word):
        return True
    is_loose = current.fits(clause.plain) or not mention.subject.has("names", clause.plain)
    if current.yes_no and not mention.subject.yes_no and is_loose:
        return True  # "Começa 11h" and "chegar 6h30 pra achar vaga" are not the shift's hours.
    if not mention.subject.has("names", word) and current.has("names", clause.plain[mention.end :]):
        return not has("conjunction", clause.plain)  # "um quartinho com armários"
    if ends("of_the", clause.plain[: mention.start]):
        return True  # "atrás da porta do conforto"
    # Deep inside a clause that goes on about something else, a name is incidental.
    lead_in = leftover(clause.plain[: mention.start], *_LEADS_IN)
    is_deep = len(lead_in) > 2 or (
        bool(lead_in) and ends("additive", clause.plain[: mention.start])
    )
    return is_deep and not has("exists", clause.plain[: mention.start])


def _carried(clause: Clause, current: Subject | None, question: Question) -> Subject | None:
    """A clause that names nothing may still turn back to something that was asked."""
    if current and current.fits(clause.plain):
        return current
    return next((each for each in question.subjects if each.fits(clause.plain)), current)
