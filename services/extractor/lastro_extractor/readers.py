"""The two readers behind one function."""

import logging

from lastro_claude.client import Claude, ClaudeFailed
from lastro_contracts.answers import Analysis
from lastro_extractor.claude_reader import read_with_claude
from lastro_extractor.exchange import Exchange
from lastro_extractor.local.reader import read_locally

log = logging.getLogger(__name__)


async def read(exchange: Exchange, claude: Claude | None) -> Analysis:
    if claude:
        try:
            return await read_with_claude(exchange, claude)
        except ClaudeFailed as failure:
            log.warning("reader.fell_back", extra={"cause": failure.cause})
    return read_locally(exchange)
