"""From a doctor's message to the questions that it asks."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from lastro_contracts.questions import DoctorMessage, Question
from lastro_hospital.courtesies import courtesy_in
from lastro_hospital.glossary import FACETS, GRAMMAR, SCOPES, has_pictures, with_pictures_named
from lastro_hospital.matters import Matter, asking_parts, content_of, matter_of, topic_in
from lastro_hospital.parts import Part, parts_of, pattern, written
from lastro_hospital.topics import AMENITIES, SHIPPED, Topic, Topics
from lastro_portuguese.clauses import plain
from lastro_portuguese.text import compose

MAX_QUESTIONS = 6

_ACROSS, _LACKING, _POINTING, _MISHAP = (
    pattern(GRAMMAR[key]) for key in ("across_hospitals", "lacking", "pointing", "mishap")
)
_LONGEST_FOLLOW_UP = 2
_MOST_READING = 8_000
"""Parts times characters, which is what it costs to split. More is a letter, for a person."""


@lru_cache(maxsize=1024)
def read_message(text: str, topics: Topics = SHIPPED, previous: str | None = None) -> DoctorMessage:
    """`text` has "hospital" for any hospital's name, and `previous` is the last thing asked.

    >>> [q.text for q in read_message("Oi! tem wifi e lugar pra dormir?").questions]
    ['tem wifi?', 'tem lugar pra dormir?']
    """
    if has_pictures(text) and not content_of(parts_of(text)) and courtesy_in(text) is None:
        text = with_pictures_named(text)
    if courtesy := courtesy_in(text):
        return DoctorMessage(courtesy=courtesy)
    parts = parts_of(text)
    if (len(parts) + text.count(" e ")) * len(text) > _MOST_READING:
        return DoctorMessage(questions=[Question(text=text.strip())])
    if _only_points_at_a_hospital(text, parts):
        return DoctorMessage(names_only=True)
    if not any(part.asks for part in parts) and _only_tells(parts, topics):
        wants_help = _MISHAP.search(plain(text)) and not any(it.is_own_affair for it in parts)
        return DoctorMessage(questions=[Question(text=text.strip(), asks=bool(wants_help))])
    across = _ACROSS.search(plain(text))
    texts = [_resumed(each, previous, topics) for each in _questions(parts, topics)]
    found = {q.key or q.text: q for q in (question_of(each, topics) for each in texts)}
    # More than a person can follow is one request, with nothing left out.
    questions = list(found.values()) if len(found) <= MAX_QUESTIONS else [Question(text=text)]
    lacking = bool(across and _LACKING.search(plain(text)))
    return DoctorMessage(questions=questions, across_hospitals=bool(across), lacking=lacking)


def question_of(text: str, topics: Topics = SHIPPED) -> Question:
    matter, parts = matter_of(text, topics), parts_of(text)
    topic = matter.topic
    is_own = any(part.is_own_affair for part in asking_parts(parts))
    if topic and topic.kind == "own":
        is_own = is_own or not any(part.asks_how for part in parts)
    if is_own or not (topic or matter.terms - FACETS):
        return Question(text=text, asks=any(part.asks for part in parts))
    return Question(text=text, topic=topic.name if topic else None, key=matter.key)


def without_name(text: str, name: str | None) -> str:
    """So that "Vale do Café" is not read as coffee, and the question can serve any hospital.

    >>> without_name("Tem café na Santa Casa?", "Santa Casa")
    'Tem café no hospital?'
    """
    if not name:
        return text
    before, found, after = compose(text).partition(compose(name))
    last = re.search(r"\w+(?= +$)", before)
    if last and (article := GRAMMAR["masculine"].get(last[0].lower())):
        before = f"{before[: last.start()]}{article} "
    return f"{before}hospital{after}" if found else text


def _only_points_at_a_hospital(text: str, parts: Sequence[Part]) -> bool:
    """As "e no hospital?" and "vou dar plantão no hospital amanhã" do."""
    words = plain(text)
    if (
        "hospital" not in words.split()
        or _POINTING.sub("", " ".join(p.plain for p in parts)).strip()
    ):
        return False
    # "Meu plantão é no hospital?" asks for something; "e no hospital?" does not.
    return not ("?" in text and "plantao" in words)


def _only_tells(parts: Sequence[Part], topics: Topics) -> bool:
    """With no sign of a question, only a short mention of a topic is taken for one."""
    if not parts or any(part.tells or part.is_own_affair for part in parts):
        return True
    return topic_in(parts, topics) is None and len(content_of(parts)) > _LONGEST_FOLLOW_UP + 1


def _questions(parts: Sequence[Part], topics: Topics) -> Iterator[str]:
    """Each with the story that leads to it. The doctor's own affairs come last, together."""
    asking = asking_parts(parts)
    own = [part for part in parts if part.is_own_affair]
    if all(part in own for part in asking):
        yield written(list(parts))
        return
    groups: list[list[Part]] = [[]]
    story: list[Part] = []
    for part in (part for part in parts if part not in own and not part.dismisses):
        story.append(part)
        if part in asking:
            if _changes_subject(groups[-1], part, topics):
                groups.append([])
            groups[-1], story = groups[-1] + story, []
    groups[-1] += story
    for group in groups:
        yield from _items(written(group), topics)
    if own:
        yield written(own)


def _changes_subject(so_far: Sequence[Part], part: Part, topics: Topics) -> bool:
    # A condition waits for its question, and "eu ou o enfermeiro?" only lists the choices.
    if not so_far or so_far[-1].supposes or (not so_far[-1].is_marked and part.lists_choices):
        return False
    before, now = (matter_of(written(list(each)), topics) for each in (so_far, [part]))
    if before.topic and now.topic and now.terms - FACETS:
        return not (_explains(before.topic, now) or _explains(now.topic, before))
    # With a topic on one side only, the other is a new subject if it is put as one.
    is_put_as_new = bool(re.match(r"e (?:la |se )?tem ", part.plain))
    return is_put_as_new and all(each.terms - FACETS - SCOPES.keys() for each in (before, now))


def _explains(topic: Topic, matter: Matter) -> bool:
    if topic is matter.topic:
        return True
    if matter.topic and {topic.name, matter.topic.name} <= AMENITIES:
        return False
    own_words = matter.terms - matter.details or matter.terms
    return own_words - FACETS <= topic.implied


def _items(text: str, topics: Topics) -> Iterator[str]:
    """Cuts "tem wifi e café?" in two, each with the words that they share."""
    if " e " not in text:
        yield text
        return
    parts = parts_of(text)
    # A story is cut only if the question leans on it: "wifi e café, tem?".
    asking = asking_parts(parts) if topic_in(asking_parts(parts), topics) else parts
    spans = [range(it.clause.start, it.clause.end) for it in asking if not it.supposes]
    names = [range(term.start, term.end) for part in asking for term in part.terms]
    joints = re.finditer(r"(?<=\w) e (?=\w)", text)
    for joint in (it for it in joints if any(it.start() in span for span in spans)):
        if any(joint.start() in name for name in names):  # "achados e perdidos"
            continue
        left, right = text[: joint.start()], text[joint.end() :]
        one, other = matter_of(f"{left}?", topics), matter_of(right, topics)
        if not (one.topic and other.topic and one.terms - FACETS and other.terms - FACETS):
            continue
        if _explains(one.topic, other) or _explains(other.topic, one):
            continue
        last, first = parts_of(left)[-1], parts_of(right.rstrip("?"))[0]
        if last.asks and not first.asks:
            right = _lead(last, left) + right
        elif not last.asks:  # "O wifi e o café são pagos?"
            left += "".join(f" ({facet})" for facet in sorted(other.facets - one.facets))
        yield f"{left}?" if text.endswith("?") else left
        yield from _items(right, topics)
        return
    yield text


def _lead(part: Part, text: str) -> str:
    subject = next((t for t in part.terms if not t.filler and t.name not in FACETS), None)
    lead = text[part.clause.start : subject.start] if subject else ""
    return re.sub(r"\b(?:[oa]s?|d[oa]s?|uma?) $", "", lead)


def _resumed(text: str, previous: str | None, topics: Topics) -> str:
    """A follow-up such as "é pago?" or "e o jantar?", with what it takes from the one before."""
    if previous is None:
        return text
    now, before, words = matter_of(text, topics), matter_of(previous, topics), plain(text)
    subjects = now.terms - FACETS - SCOPES.keys()
    turns_to = bool(re.match(r"e (?:[oa]s?|n[oa]s?|pr[oa]|d[eoa]) ", words)) and len(now.terms) == 1
    qualifies = bool(re.match(r"(?:e )?(?:é|e|sao|fica) ", words)) and now.topic is None
    if subjects and not ((turns_to or qualifies) and len(subjects) <= _LONGEST_FOLLOW_UP):
        return text
    if now.topic and now.terms - FACETS and not turns_to:
        return text
    if before.topic is None:
        return text if now.topic and subjects else f"{previous} {text}"
    if subjects and now.topic not in (None, before.topic):
        return f"{now.described(before.facets)}: {text}" if before.facets else text
    replaced = {SCOPES[term] for term in now.terms if term in SCOPES}
    kept = {t for t in before.details if t in SCOPES or t in before.topic.parts}
    kept = {t for t in kept if SCOPES.get(t) not in replaced and not (turns_to and subjects)}
    return f"{before.described(kept | before.facets if turns_to else kept)}: {text}"
