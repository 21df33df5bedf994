"""A small refereed game, as a script."""

import json

LOSS = {"by": "red", "report_loss": {"model": "a1", "cause": "destroyed"}}
TEST = {"squadron": "a", "out_of_command": False, "near_commodore": False}
FAILED_TEST = {"by": "red", "break_test": TEST, "dice": [1, 2, 3]}


def squadron(name, seat):
    return {"id": name, "seat": seat, "models": [{"id": f"{name}{n}"} for n in (1, 2, 3)]}


def refereed(*steps, **keys):
    return {
        "ruleset": "squadrons",
        "seats": ["red", "blue"],
        "dice": "table",
        "options": {"mode": "referee"},
        "squadrons": [squadron("a", "red"), squadron("b", "blue")],
        "steps": list(steps),
    } | keys


def saved(folder, script, encoding="utf-8"):
    path = folder / "script.json"
    path.write_text(json.dumps(script, ensure_ascii=False, indent=1), encoding=encoding)
    return path
