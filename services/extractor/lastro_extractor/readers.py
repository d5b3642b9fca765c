"""The two readers behind one function."""

from lastro_claude.client import Claude
from lastro_contracts.answers import Analysis
from lastro_extractor.exchange import Exchange
from lastro_extractor.local.reader import read_locally


async def read(exchange: Exchange, claude: Claude | None) -> Analysis:
    return read_locally(exchange)
