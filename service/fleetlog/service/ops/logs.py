"""The server's own log, on standard error. It never holds a token, a secret or a request."""

import json
import logging
from datetime import UTC, datetime

__all__ = ["start_logging"]


class _JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
        }
        if record.exc_info:
            fields["traceback"] = self.formatException(record.exc_info)
        return json.dumps(fields)


def start_logging(*, as_json: bool) -> None:
    """Logs Fleetlog's own news, and only the warnings of its libraries."""
    handler = logging.StreamHandler()
    plain = logging.Formatter("%(asctime)s %(levelname)s %(message)s")
    handler.setFormatter(_JsonFormatter() if as_json else plain)
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("fleetlog").setLevel(logging.INFO)
    if not as_json:
        # A person has been told of the start and the stop already, in their own language.
        logging.getLogger("fleetlog.service.server").setLevel(logging.WARNING)
