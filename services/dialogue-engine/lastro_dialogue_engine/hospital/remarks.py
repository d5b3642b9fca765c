"""Messages about the conversation itself, which ask nothing new."""

from lastro_dialogue_engine.hospital.understanding.vocabulary import plain
from lastro_portuguese.data import load_data
from lastro_portuguese.patterns import any_of

_SIGNS = {name: any_of(signs) for name, signs in load_data(__package__, "remarks.yaml").items()}
_LONGEST_NUDGE = 80


def is_nudge(text: str) -> bool:
    """
    >>> is_nudge("e aí, alguma novidade?"), is_nudge("alguma novidade sobre o meu pagamento?")
    (True, False)
    """
    if len(text) > _LONGEST_NUDGE:
        return False
    rest, found = _SIGNS["nudge"].subn("", plain(text))
    return bool(found) and not _SIGNS["padding"].sub("", rest).strip()


def corrects_the_hospital(text: str) -> bool:
    return bool(_SIGNS["correction"].search(plain(text)))


def fails_to_name_one(text: str) -> bool:
    return bool(_SIGNS["no_name"].search(plain(text)))
