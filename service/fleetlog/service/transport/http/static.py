"""The web app's files."""

import errno
import hashlib
import re
from http import HTTPStatus
from pathlib import Path

from fleetlog import web
from fleetlog.service.transport.http.asgi import Reply

__all__ = ["app_file"]

FOLDER = Path(web.__file__).with_name("app")

# The standard library would ask the Windows registry, which often calls scripts plain text.
_TYPES = {
    "css": "text/css; charset=utf-8",
    "html": "text/html; charset=utf-8",
    "ico": "image/x-icon",
    "js": "text/javascript; charset=utf-8",
    "json": "application/json",
    "mjs": "text/javascript; charset=utf-8",
    "png": "image/png",
    "svg": "image/svg+xml",
    "webmanifest": "application/manifest+json",
}
# With no dots in folders, backslashes or colons, no name can lead out of the folder.
_NAME = re.compile(r"(?:[\w-]+/)*[\w-][\w.-]*\.(\w+)", re.ASCII)


def app_file(name: str, cached: str) -> Reply | None:
    """A file as it is on disk now, unless `cached` has its ETag.

    Blocks. Raises OSError if the file is there and cannot be read.
    """
    found = _NAME.fullmatch(name)
    if found is None or found[1] not in _TYPES:
        return None
    path = FOLDER / name
    try:
        # On Windows, a name such as con.js is a device.
        if not path.is_file():
            return None
        data = path.read_bytes()
    except OSError as fault:
        if fault.errno == errno.ENAMETOOLONG:
            return None
        raise
    etag = f'"{hashlib.sha256(data).hexdigest()[:20]}"'
    headers = {"etag": etag, "cache-control": "no-cache"}
    if etag in cached:
        return Reply(HTTPStatus.NOT_MODIFIED, headers=headers)
    return Reply(HTTPStatus.OK, data, _TYPES[found[1]], headers)
