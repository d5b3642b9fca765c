"""Whether a doctor will miss a shift, is late or is locked out.

The usual ways of saying so are patterns. The excuses are endless, so a classifier reads the rest.
"""

import json
from functools import lru_cache
from importlib.resources import files
from itertools import pairwise

from lastro_portuguese.clauses import Clause, clauses, plain
from lastro_portuguese.data import load_data
from lastro_portuguese.patterns import any_of

WEIGHTS_FILE = "urgency.json"

_MODEL = json.loads(files(__package__).joinpath(WEIGHTS_FILE).read_bytes())
_DATA = load_data(__package__, "urgency.yaml")
_TERMS = _DATA.pop("terms")
_SIGNS = {name: any_of(signs, _TERMS) for name, signs in _DATA.items()}
# So that a word or two, such as "entrada", never weigh as much as a sentence.
_FEWEST_FEATURES = 24


@lru_cache(maxsize=256)
def is_urgent(text: str) -> bool:
    """Only what is happening counts: a question about the rule tells of nothing.

    >>> is_urgent("vou atrasar uns 20 min"), is_urgent("e se eu atrasar uns 20 min?")
    (True, False)
    """
    whole = plain(text)
    if _SIGNS["over"].search(whole) and not _SIGNS["now"].search(whole):
        return False
    return says_so_outright(text) or _log_odds(story_of(text)) > 0


def says_so_outright(text: str) -> bool:
    return any(_SIGNS["outright"].search(_factual(clause)) for clause in clauses(text))


def story_of(text: str) -> str:
    """What a message states, without what it asks or supposes.

    >>> story_of("Tô na estrada, o pix não caiu. Onde estaciono?")
    'estou na estrada'
    """
    told = (_factual(clause) for clause in clauses(text) if "?" not in clause.stop)
    return " , ".join(it for it in told if it and not _SIGNS["other_subject"].search(it))


def features(story: str) -> dict[str, float]:
    """Its words, their pairs and their beginnings, as a vector of length one at most."""
    words = [word for word in story.split() if not word[0].isdigit()]
    pairs = map(" ".join, pairwise(["^", *words, "$"]))
    found = {*words, *pairs, *(f"{word[:5]}-" for word in words)} - {",", ",-", ", ,"}
    return dict.fromkeys(found, max(len(found), _FEWEST_FEATURES) ** -0.5)


def _log_odds(story: str) -> float:
    weighed = (_MODEL["weights"].get(name, 0) * value for name, value in features(story).items())
    return float(_MODEL["bias"] + sum(weighed))


def _factual(clause: Clause) -> str:
    return _SIGNS["not_a_fact"].sub("", clause.plain).strip()
