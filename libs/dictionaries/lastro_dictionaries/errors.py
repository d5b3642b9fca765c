"""Why a dictionary could not be read."""


class DictionaryError(Exception):
    """Shown as it is. It names the file and the cause."""
