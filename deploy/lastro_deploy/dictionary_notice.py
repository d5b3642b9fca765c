"""What `lastro up` says while only the starter glossary and the team's own words are loaded."""

import asyncio

import nats
from pydantic import ValidationError

from lastro_contracts.concepts import Tier
from lastro_contracts.lexicon import LexiconSource, ListSources

_SECONDS = 5


def dictionary_notice(nats_url: str, url: str) -> str:
    """Asks over NATS, since the gateway may want a key."""
    try:
        sources = asyncio.run(asyncio.wait_for(_sources(nats_url), _SECONDS))
    except (nats.errors.Error, OSError, ValidationError) as error:
        return f"Could not check which dictionaries are loaded ({type(error).__name__}).\n"
    if any(source.terms and source.tier in (Tier.MODERN, Tier.HISTORIC) for source in sources):
        return ""
    return (
        "No public dictionary is loaded, so only the starter glossary and your own terms are "
        f"known.\nTo get them: lastro lexicon download --url {url}\n"
    )


async def _sources(nats_url: str) -> list[LexiconSource]:
    async with await nats.connect(nats_url.split(","), allow_reconnect=False) as connection:
        question = ListSources().model_dump_json().encode()
        reply = await connection.request(ListSources.subject(), question, _SECONDS)
    return ListSources.reply_model().model_validate_json(reply.data).items
