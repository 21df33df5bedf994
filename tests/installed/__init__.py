"""Tests of what users install: the wheel, in an environment that has nothing else.

Those marked `installed` need a package index and several minutes, and `make installed` runs them.
"""
