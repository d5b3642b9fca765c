"""Exit codes that tell a script why a command did not succeed."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum

import typer

from lastro_cli.client import Refused, Unreachable
from lastro_cli.terminal.screen import harmless, harmless_json
from lastro_deploy.errors import CommandError


class ExitCode(IntEnum):
    """2 is a mistake in the arguments."""

    FAILED = 1
    NO_ROWS = 3
    REFUSED = 4
    NOT_ALLOWED = 5
    UNREACHABLE = 6
    UNANSWERED = 7


class TooLarge(CommandError):
    """A file that the gateway would refuse, and so is not sent."""


_BY_STATUS = {
    400: ExitCode.REFUSED,
    413: ExitCode.REFUSED,
    422: ExitCode.REFUSED,
    401: ExitCode.NOT_ALLOWED,
    403: ExitCode.NOT_ALLOWED,
    429: ExitCode.UNREACHABLE,
    503: ExitCode.UNREACHABLE,
}


def exit_code_of(error: CommandError) -> ExitCode:
    if isinstance(error, Refused):
        return _BY_STATUS.get(error.status, ExitCode.FAILED)
    if isinstance(error, TooLarge):
        return ExitCode.REFUSED
    return ExitCode.UNREACHABLE if isinstance(error, Unreachable) else ExitCode.FAILED


def is_passing(error: CommandError) -> bool:
    return exit_code_of(error) is ExitCode.UNREACHABLE


@contextmanager
def exiting_by_cause(*, as_json: bool = False) -> Iterator[None]:
    try:
        yield
    except CommandError as error:
        if as_json and isinstance(error, Refused):
            typer.echo(harmless_json(error.problem.model_dump(mode="json")))
        typer.echo(f"lastro: {harmless(str(error))}", err=True)
        raise typer.Exit(exit_code_of(error)) from error
