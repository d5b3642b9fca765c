from lastro_bus.settings import ServiceSettings
from lastro_claude.settings import ClaudeSettings


class ExtractorSettings(ServiceSettings, ClaudeSettings):
    """The extractor adds no settings of its own to the bus's and Claude's."""
