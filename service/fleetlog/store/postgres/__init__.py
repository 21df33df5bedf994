"""The store that several nodes share. Importing it needs the extra `postgres`."""

from fleetlog.store.postgres.store import PostgresStore

__all__ = ["PostgresStore"]
