"""Orders to change data, which end the reading."""

from lastro_query_interpreter.language.failures import Unreadable
from lastro_query_interpreter.language.grammar import Sentence
from lastro_query_interpreter.language.tables import Mention


def refuse_writes(sentence: Sentence, named: list[Mention]) -> None:
    first_table = named[0].start if named else len(sentence)
    for at in sentence.starts():
        roles, end = sentence.phrase(at)
        if "sql" in roles and "from" in sentence.texts:
            raise Unreadable("sql")
        if "write" not in roles and "maybe_write" not in roles:
            continue
        if at and sentence.texts[at - 1] in ("que", "pra", "eu") and at > first_table:
            continue  # "faturas que fecham", "um cartão pra eu bloquear"
        has_object = at < first_table and (sentence.plays(end, "article") or end == first_table)
        is_adjective = "maybe_write" in roles and not has_object
        if not is_adjective and all(mention.start != at for mention in named):
            raise Unreadable("write", sentence.words[at].raw)
