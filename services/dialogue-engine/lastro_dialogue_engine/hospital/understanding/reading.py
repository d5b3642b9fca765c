"""A doctor's message, as it was understood."""

from typing import Literal

from lastro_contracts.base import Model
from lastro_hospital.facets import Facet


class Ask(Model):
    """One thing that a doctor wants to know. Stored with the help request that it opens."""

    text: str
    """The question alone, in the doctor's words, without greetings or personal context."""
    attribute: str | None = None
    facets: tuple[Facet, ...] = ()
    details: tuple[str, ...] = ()
    """Stems of the specifics that an answer has to address: "vegetarian" for a canteen."""
    topic: str | None = None
    """`outro:…` for a question about the hospital that fits no attribute."""

    @property
    def personal(self) -> bool:
        """About the doctor's own affairs: never merged with another's, and never learned."""
        return self.attribute is None and self.topic is None

    @property
    def key(self) -> str | None:
        """Equal for two wordings of the same question."""
        if self.attribute is None:
            return self.topic
        return ":".join([self.attribute, *sorted(self.facets), *sorted(self.details)])


class Reading(Model):
    asks: tuple[Ask, ...] = ()
    social: Literal["greeting", "thanks", "farewell", "acknowledgement"] | None = None
    """Set when the message is nothing but that, and then there are no asks."""
    across_hospitals: bool = False
    """The question is which hospitals have something."""
    negated: bool = False
    """Across hospitals: which do not have it."""
    names_only: bool = False
    """The message only points at a hospital, as in "e no Santa Inês?". There are no asks."""
    sure: bool = True
    """False when the local matcher has doubts that Claude could settle."""
