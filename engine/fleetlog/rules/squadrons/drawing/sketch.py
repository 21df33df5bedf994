"""The table as lines for a terminal."""

from fleetlog.engine import Sketch, Span
from fleetlog.rules.squadrons.state import Model, State
from fleetlog.rules.squadrons.view import view

_COLUMNS, _ROWS, _LINE_WIDTH = 72, 24, 100


def sketch(state: State) -> Sketch:
    """A map in play mode, then each squadron. Words are the state's own keys and values."""
    letters = {name: chr(ord("A") + place % 26) for place, name in enumerate(state.squadrons)}
    lines = [] if state.refereed else _map(state, letters)
    seen = view(state)
    for name, squadron in state.squadrons.items():
        flags = {
            "active": name == seen.active_squadron,
            "broken": squadron.broken,
            "owes_test": squadron.owes_test,
            "out_of_command": seen.squadrons[name].out_of_command,
        }
        spans = [Span(f"{letters[name]} {name}", squadron.seat)]
        spans += [Span(f" [{flag}]") for flag, raised in flags.items() if raised]
        spans += [_entry(state, model) for model in state.members(squadron)]
        lines += _wrapped(spans)
    return lines


def _entry(state: State, model: Model) -> Span:
    star = "*" if state.commodores.get(model.seat) == model.id else ""
    hull = "" if state.refereed or model.is_lost else f" {model.hull}/{model.full_hull}"
    fate = f" ({model.status})" if model.is_lost else ""
    return Span(f"  {star}{model.id}{hull}{fate}", faint=model.is_lost)


def _wrapped(spans: list[Span]) -> list[list[Span]]:
    lines, used = [spans[:1]], len(spans[0].text)
    for span in spans[1:]:
        if used + len(span.text) > _LINE_WIDTH:
            lines.append([])
            used = 0
        lines[-1].append(span)
        used += len(span.text)
    return lines


def _map(state: State, letters: dict[str, str]) -> list[list[Span]]:
    """A character is about twice as tall as it is wide. A Broken squadron is in lower case."""
    width, height = state.options.table
    step = max(-(-width // _COLUMNS), -(-height // (2 * _ROWS)))
    empty = Span(" ")
    grid = [[empty] * (width // step + 1) for _ in range(height // (2 * step) + 1)]
    for model in sorted(state.models.values(), key=lambda model: not model.is_lost):
        letter = letters[model.squadron]
        if state.squadrons[model.squadron].broken:
            letter = letter.lower()
        mark = Span("+" if model.is_lost else letter, model.seat, faint=model.is_lost)
        grid[model.at.y // (2 * step)][model.at.x // step] = mark
    side, rule = Span("│", faint=True), "─" * len(grid[0])
    rows = [[side, *row, side] for row in grid]
    return [[Span(f"┌{rule}┐", faint=True)], *rows, [Span(f"└{rule}┘", faint=True)]]
