"""Whether words are plainly fit for any doctor to read."""

from lastro_contracts.knowledge import Concern


def concerns_in(text: str, question: str = "") -> list[Concern]:
    """Why an answer to `question` has to wait for a gestor. Empty if it is plainly safe."""
    raise NotImplementedError


def public_question(question: str) -> tuple[str, bool]:
    """A question as others may read it, and whether that is plainly safe."""
    raise NotImplementedError
