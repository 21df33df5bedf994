"""Where Fleetlog keeps things on this machine, and how its commands find a local server's token."""

from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path, user_state_path

from fleetlog.engine import Refusal
from fleetlog.files.disk import saving

__all__ = ["GRPC_PORT", "announce", "default_data", "local_admin_token", "withdraw"]

GRPC_PORT = 50051


def default_data() -> Path:
    """The data folder of a server that is given none."""
    return user_data_path("fleetlog", appauthor=False)


def announce(port: int, token_file: Path) -> None:
    """Tells this user's client commands where the admin token of the server on `port` is."""
    # A server with no home folder still serves; its clients then need FLEETLOG_TOKEN.
    with suppress(OSError, Refusal):
        _announcement(port).parent.mkdir(parents=True, exist_ok=True)
        with saving(_announcement(port), private=True) as stream:
            stream.write(str(token_file.resolve()).encode(errors="surrogateescape"))


def withdraw(port: int) -> None:
    """Takes the announcement down, so that the token goes to no later owner of the port."""
    with suppress(OSError):
        _announcement(port).unlink()


def local_admin_token(port: int) -> str | None:
    """The admin token of this user's server on `port`, if it announced one."""
    try:
        token_file = Path(_announcement(port).read_text(encoding="utf-8", errors="surrogateescape"))
        return token_file.read_text(encoding="utf-8-sig").strip()
    except (OSError, ValueError):
        return None


def _announcement(port: int) -> Path:
    return user_state_path("fleetlog", appauthor=False) / "servers" / str(port)
