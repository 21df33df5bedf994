"""The rules, to be read beside `words/rulebook.py`."""
