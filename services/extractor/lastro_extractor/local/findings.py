"""The firm clauses on each subject become one statement, with a confidence."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from lastro_contracts.answers import Statement
from lastro_extractor.local.clauses import Clause, Stance
from lastro_extractor.local.confidence import DOUBTFUL, confidence_in
from lastro_extractor.local.cues import ends, has, leftover, pattern, starts
from lastro_extractor.local.dates import closure_end, dated
from lastro_extractor.local.phrase import Phrase
from lastro_extractor.local.polarity import availability
from lastro_extractor.local.question import Question
from lastro_extractor.local.replies import reply_in
from lastro_extractor.local.second_opinion import is_vouched_for
from lastro_extractor.local.subjects import Subject, mentions
from lastro_extractor.local.templates import JOINTS
from lastro_extractor.local.topics import is_bare_name
from lastro_extractor.local.wording import word_value

_SPACE = Phrase(" ", " ")
_AND = Phrase(JOINTS["and"], JOINTS["and"])


@dataclass(frozen=True)
class Finding:
    statement: Statement
    clauses: Sequence[Clause]


def findings(clauses: Sequence[Clause], question: Question, said_at: datetime) -> list[Finding]:
    found = []
    for subject, group in _groups(clauses, question).items():
        spelled_out = [_completed(each, clauses) for each in _with_its_verdict(group, subject)]
        confidence = confidence_in(spelled_out, clauses, subject, question)
        if confidence is None or not subject.label:
            continue
        value, valid_until = dated(word_value(spelled_out, subject, question), said_at)
        if valid_until is None and any(closure_end(each.plain) for each in group):
            confidence = DOUBTFUL
        statement = Statement(
            attribute=subject.name,
            value=value,
            available=availability(spelled_out, subject, question),
            confidence=confidence,
            valid_until=valid_until,
        )
        found.append(Finding(statement, group))
    return found


def _groups(clauses: Sequence[Clause], question: Question) -> dict[Subject, list[Clause]]:
    groups: dict[Subject, list[Clause]] = {}
    corrects = False
    for clause in clauses:
        corrects |= has("correction", clause.whole.plain)
        if clause.stance is not Stance.FIRM or clause.subject is None:
            continue
        group = groups.setdefault(clause.subject, [])
        if corrects:
            group.clear()
        if not group or _adds_to(group[-1], clause, clause.subject, clauses):
            group.append(clause)
        if starts("each_of_them", clause.plain):
            for other in groups.values():
                if other and other is not group and other[-1].sentence == clause.sentence:
                    other.append(replace(clause, subject=other[-1].subject))
        corrects = False
    # A bare reply to a question about two things answers both.
    first = groups.get(question.subject, [])[:1] if question.subject else []
    is_bare = first and (reply := reply_in(first[0].body)) and not reply.rest
    if is_bare and (has("both", first[0].plain) or not any(each.named for each in clauses)):
        groups = dict.fromkeys(question.subjects, first) | groups
    return groups


def _adds_to(last: Clause, clause: Clause, subject: Subject, clauses: Sequence[Clause]) -> bool:
    """A new sentence has to show that it is still about the subject."""
    if clause.to_colleague and not clause.named:
        return False
    plain = ", ".join(
        each.plain
        for each in clauses
        if (each.sentence, each.subject, each.stance) == (clause.sentence, subject, Stance.FIRM)
    )
    if clause.sentence == last.sentence or subject.fits(plain) or reply_in(clause.body):
        return True
    return (
        subject.has("needs", plain)
        or subject.has("lack", plain)
        or bool(pattern("${detail}|${removed}|${outside}").search(plain))
        or is_vouched_for(plain)
    )


def _with_its_verdict(group: Sequence[Clause], subject: Subject) -> Sequence[Clause]:
    """In "quanto ao *jantar*, não servem", the name alone affirms nothing."""
    if len(group) < 2:
        return group
    name, verdict, *rest = group
    reply = reply_in(verdict.body)
    is_a_no = reply and not reply.yes and not reply.rest and not verdict.contrasts
    if not (is_a_no and is_bare_name(name) and name.sentence == verdict.sentence):
        return group
    return [_reworded(verdict, name.body + _SPACE + verdict.body, subject), *rest]


def _completed(clause: Clause, clauses: Sequence[Clause]) -> Clause:
    """An item of a list takes the list's verb: "não tem wifi ou *café*", "*ar* e wifi não tem"."""
    named = clause.named
    if named is None or clause not in clauses:
        return clause
    at = clauses.index(clause)
    if at and is_bare_name(clauses[at - 1]) and clause.listed and has("plural_verb", clause.plain):
        return _reworded(clause, clauses[at - 1].body + _AND + clause.body, named.subject)
    if not (is_bare_name(clause) or ends("also", clause.plain)):
        return clause
    sentence = [each for each in clauses if each.sentence == clause.sentence and each.named]
    at = sentence.index(clause)
    before = next((each for each in reversed(sentence[:at]) if not is_bare_name(each)), None)
    after = next((each for each in sentence[at + 1 :] if not is_bare_name(each)), None)
    if any(each.subject == clause.subject for each in sentence[:at]):
        return clause  # "tem almoço, jantar e ceia" is one list.
    name = clause.body[named.start : clause.mentions[-1].end]
    if (
        before
        and before.named
        and not clause.contrasts
        and (verb := before.body[: before.named.start])
    ):
        body = verb + name
    elif after and after.named and after.listed:
        predicate = after.body[after.named.end :]
        is_verdict = not leftover(predicate.plain, "exists", "function_word")
        body = name + predicate if is_verdict else clause.body + _AND + after.body
    else:
        return clause
    return _reworded(clause, body, named.subject)


def _reworded(clause: Clause, body: Phrase, subject: Subject) -> Clause:
    own = mentions(body.plain, [subject])
    return replace(clause, body=body, mentions=own, named=next(iter(own), None))
