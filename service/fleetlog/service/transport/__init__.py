"""Serves the routes of `api` over gRPC, and over HTTP for browsers."""
