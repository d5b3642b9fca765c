"""Every message in this package, found by importing it."""

import importlib
import pkgutil
from typing import TypeVar

import lastro_contracts
from lastro_contracts.envelope import Message

MessageT = TypeVar("MessageT", bound=Message)


def messages_of(kind: type[MessageT]) -> dict[str, type[MessageT]]:
    """The messages of one kind, such as `Event`, by their public names."""
    found = {}
    for module in pkgutil.iter_modules(lastro_contracts.__path__, "lastro_contracts."):
        for member in vars(importlib.import_module(module.name)).values():
            if (
                isinstance(member, type)
                and issubclass(member, kind)
                and "topic_name" in vars(member)
            ):
                found[member.topic_name] = member
    return dict(sorted(found.items()))
