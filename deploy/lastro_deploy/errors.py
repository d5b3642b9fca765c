"""Failures that the person at the terminal can act on."""


class CommandError(Exception):
    """Shown as it is, with no traceback. It names the cause and never holds a credential."""
