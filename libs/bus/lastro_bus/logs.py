"""One JSON object a line. The message is a stable action name; `extra` holds the rest."""

import json
import logging
import sys
from datetime import UTC, datetime

from lastro_contracts.envelope import current_correlation_id

_STANDARD_FIELDS = {*vars(logging.makeLogRecord({})), "message", "color_message"}
_JSON = json.JSONEncoder(ensure_ascii=False, default=str)


class JsonFormatter(logging.Formatter):
    def __init__(self, service: str) -> None:
        super().__init__()
        self._service = service

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "service": self._service,
            "action": record.getMessage(),
            "correlation_id": current_correlation_id(),
        }
        line |= {key: value for key, value in vars(record).items() if key not in _STANDARD_FIELDS}
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return _JSON.encode(line)


def configure_logs(service: str, level: str) -> None:
    # The lines name no thread or process, and finding them is a good part of a record's cost.
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False
    handler = logging.StreamHandler(sys.stdout)
    handler.setFormatter(JsonFormatter(service))
    # Libraries log URLs and payloads below WARNING, so only our own packages go lower.
    handler.addFilter(lambda r: r.name.startswith("lastro_") or r.levelno >= logging.WARNING)
    logging.basicConfig(level=level, handlers=[handler], force=True)
