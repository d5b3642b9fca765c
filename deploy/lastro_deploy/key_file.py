"""Opens the gateway's file of API keys, and says what is wrong with one that cannot be used."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import ValidationError

from lastro_deploy.errors import CommandError
from lastro_gateway.keys import KeyFile


@contextmanager
def opened_key_file(path: Path) -> Iterator[KeyFile]:
    try:
        yield KeyFile(path)
    except ValidationError as error:
        raise CommandError(f"{path} is not a keys file that `lastro keys` wrote.") from error
    except OSError as error:
        raise CommandError(f"cannot use the keys file {path}: {error.strerror}.") from error
