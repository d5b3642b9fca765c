"""Points the query-interpreter at the demo, unless it was given data of its own."""

from collections.abc import Mapping
from importlib.resources import files
from urllib.parse import urlsplit

from lastro_deploy.folders import DataFolder

READER = "lastro_demo_reader"
SEED_SETTING = "_LASTRO_DEMO_CARDS"
"""Set by `lastro up`: the demo's loader is to create the card tables."""


def card_settings(env: Mapping[str, str], folder: DataFolder, *, embedded: bool) -> dict[str, str]:
    if env.get("LASTRO_CATALOG"):
        return {}
    settings = {"LASTRO_CATALOG": str(files("lastro_query_interpreter") / "catalog" / "cards.yaml")}
    if env.get("LASTRO_QUERY_DATABASE_URL"):
        return settings
    url = env["LASTRO_DATABASE_URL"]
    # Roles belong to a whole server, so none is created on one that is not ours.
    if embedded:
        address = urlsplit(url)
        login = f"{READER}:{folder.password(READER)}@{address.hostname}:{address.port}"
        url = address._replace(netloc=login).geturl()
    return settings | {"LASTRO_QUERY_DATABASE_URL": url, SEED_SETTING: "1"}
