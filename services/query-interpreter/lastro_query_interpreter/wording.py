"""What the service says around a query. The language engine words the query itself."""

from lastro_portuguese.data import load_data

_WORDING: dict[str, str] = load_data(__package__, "wording.yaml")


def say(key: str, **fields: object) -> str:
    return _WORDING[key].format(**fields)
