"""A condition as it was said, before "e", "ou" and "não" are worked out."""

from dataclasses import dataclass, field

from lastro_query_interpreter.plan import Condition, Exists, leaves


@dataclass(slots=True)
class Atom:
    """One condition, with the roles of the words between it and the one before."""

    condition: Condition
    said: str
    lead: set[str] = field(default_factory=set)
    denial: str | None = None
    """The role of the word that denies it: not, without, except or nor."""
    is_term: bool = False
    is_noun: bool = False
    """A bare noun, such as "sem" could take: "NFC", and not "virtuais"."""

    @property
    def subject(self) -> frozenset[str]:
        tests = leaves(self.condition)
        return frozenset(test.exists if isinstance(test, Exists) else test.field for test in tests)

    @property
    def joint(self) -> str:
        return next((role for role in ("or", "and", "stop", "comma") if role in self.lead), "")
