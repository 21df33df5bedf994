"""The client for asyncio. It is also the source from which `sync` is written."""
