"""A rule set's picture as a message, sorted into layers and with every default filled in."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import ceil, dist
from typing import Any

import attrs

from fleetlog.engine import (
    Axes,
    Card,
    Entry,
    Fact,
    Figure,
    Game,
    Ink,
    Language,
    Paint,
    Picture,
    Piece,
    Shape,
    Spot,
    Text,
    Tone,
)
from fleetlog.service.api.typed import enum_number
from fleetlog.service.node.shares import checkpoint
from fleetlog.v1 import picture_pb2 as pb
from fleetlog.v1.game_pb2 import Situation

__all__ = ["add_picture", "picture_view", "spot_view", "trace_views"]

log = logging.getLogger(__name__)

_Fields = dict[str, Any]
"""A message's fields. One call of a constructor on them is far quicker than setting each."""

_CELLS_ACROSS = 12
_INKS = {ink: enum_number(pb.Ink.DESCRIPTOR, ink) for ink in Ink}
_FLOATING = frozenset({Ink.CAPTION, Ink.PIECE, Ink.ALERT})
"""Labels in these inks are names and tags, which are drawn over everything."""
_ON_TOP = frozenset({Ink.DETAIL, Ink.ALERT})


def add_picture(situation: Situation, game: Game, language: Language) -> None:
    """A game can be played without its board, so a rule set that fails to draw only loses that."""
    try:
        if picture := game.rules.picture(game.state):
            situation.picture.CopyFrom(picture_view(picture, language))
    except Exception:
        log.exception("The rule set %s failed to draw its picture", game.rules.name)


def picture_view(picture: Picture, language: Language) -> pb.Picture:
    """Any picture, such as a table's before its game."""
    return pb.Picture(**_Writer(language).picture(picture))


def trace_views(game: Game, entry: Entry) -> list[pb.Trace]:
    """The moves and shots of the entry that led to `game`."""
    try:
        return [
            pb.Trace(
                x1=each.start[0], y1=each.start[1], x2=each.end[0], y2=each.end[1], shot=each.shot
            )
            for each in game.rules.traces_of(game.state, entry.events)
        ]
    except Exception:
        log.exception("The rule set %s failed to draw its traces", game.rules.name)
        return []


def spot_view(spot: Spot | None) -> pb.Spot | None:
    """A place to tap."""
    if spot is None:
        return None
    return pb.Spot(x=spot.at[0], y=spot.at[1], name=spot.name, facing=spot.facing)


class _Writer:
    """Writes one picture. Its shapes share a list of paints."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._paints: dict[Paint, int] = {}

    def picture(self, picture: Picture) -> _Fields:
        pieces = _with_implied_pieces(picture)
        scenery, overlay, labels = list[Shape](), list[Shape](), list[Shape]()
        owned = defaultdict(list)
        for shape in picture.shapes:
            if shape.figure == Figure.LABEL and shape.ink in _FLOATING:
                labels.append(shape)
            elif shape.subject and shape.subject in pieces and pieces[shape.subject].at:
                owned[shape.subject].append(shape)
            else:
                (overlay if shape.ink in _ON_TOP else scenery).append(shape)

        cell = picture.cell or ceil(max(picture.width, picture.height) / _CELLS_ACROSS)
        spot = picture.spot or Shape(Figure.CIRCLE, Ink.ZONE, [(0, 0)], ceil(cell / 2))
        grid = picture.grid
        return {
            "box": _box(picture.left, picture.top, picture.width, picture.height),
            "bounds": picture.bounds and _box(*picture.bounds),
            "cell": cell,
            "backdrop": enum_number(pb.Backdrop.DESCRIPTOR, picture.backdrop),
            "grid": grid
            and {"width": grid.width, "height": grid.height, "lines": self._shapes(grid.lines)},
            "scenery": self._shapes(scenery),
            "pieces": [self._piece(piece, owned[piece.id]) for piece in pieces.values()],
            "groups": [self._piece(group, ()) for group in picture.groups],
            "overlay": self._shapes(overlay),
            "labels": self._shapes(labels),
            "spot": spot.path,
            "notes": [
                {"subject": note.subject, "text": self._words(note.text), "seat": note.seat}
                | dict(zip(("done", "total"), note.progress or (), strict=False))
                for note in picture.notes
            ],
            "legend": [
                {"text": self._words(text), "sample": self._shapes(sample)}
                for text, sample in picture.legend
            ],
            "schematic": picture.schematic,
            "axes": picture.axes and _axes(picture.axes),
            # Last, when every shape has added its own.
            "paints": [attrs.asdict(paint) for paint in self._paints],
        }

    def _piece(self, piece: Piece, shapes: Sequence[Shape]) -> _Fields:
        fields: _Fields = {"id": piece.id, "seat": piece.seat, "group": piece.group}
        if piece.card:
            fields["card"] = self._card(piece.card)
        if piece.at is not None:
            outline = piece.outline or [_circle_round(piece.at, shapes)]
            fields["outline"] = "".join(shape.path for shape in outline)
            fields["shapes"] = self._shapes(shapes, piece.seat)
            fields["x"], fields["y"] = piece.at
            fields["facing"] = piece.facing
        return fields

    def _shapes(self, shapes: Iterable[Shape], inherited: str | None = None) -> list[_Fields]:
        written = []
        checkpoint()
        for shape in shapes:
            fields: _Fields = {"ink": _INKS[shape.ink]}
            if shape.paint:
                fields["paint"] = self._paints.setdefault(shape.paint, len(self._paints))
            if shape.seat != inherited:
                fields["seat"] = shape.seat or ""
            if shape.figure == Figure.LABEL:
                fields["x"], fields["y"] = shape.points[0]
                fields["text"], fields["size"] = self._words(shape.text), shape.size
            else:
                fields["path"] = shape.path
            written.append(fields)
        return written

    def _card(self, card: Card) -> _Fields:
        return {
            "kind": self._words(card.kind),
            "badges": [self._fact(badge) for badge in card.badges],
            "stats": [{"name": self._words(name), "value": value} for name, value in card.stats],
            "lines": [self._fact(line) for line in card.lines],
            "lost": card.lost,
        }

    def _fact(self, fact: Fact) -> _Fields:
        tone = None if fact.tone == Tone.PLAIN else enum_number(pb.Tone.DESCRIPTOR, fact.tone)
        return {"text": self._words(fact.text), "tone": tone}

    def _words(self, text: Text | None) -> str:
        return text.render(self._language) if text else ""


def _with_implied_pieces(picture: Picture) -> Mapping[str, Piece]:
    """The subject of a shape in `Ink.PIECE` is a piece, whether or not the picture lists it."""
    listed = {piece.id: piece for piece in picture.pieces}
    implied = defaultdict(list)
    for shape in picture.shapes:
        if shape.subject is not None and shape.subject not in listed and _is_body(shape):
            implied[shape.subject].append(shape)
    for name, shapes in implied.items():
        xs, ys = zip(*(point for shape in shapes for point in shape.points), strict=True)
        middle = (min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2
        listed[name] = Piece(name, shapes[0].seat, at=middle)
    return listed


def _circle_round(centre: tuple[int, int], shapes: Iterable[Shape]) -> Shape:
    reaches = [
        dist(centre, point) + (shape.size if shape.figure == Figure.CIRCLE else 0)
        for shape in filter(_is_body, shapes)
        for point in shape.points
    ]
    return Shape(Figure.CIRCLE, Ink.ZONE, [centre], ceil(1.2 * max(reaches, default=0)))


def _is_body(shape: Shape) -> bool:
    return shape.ink == Ink.PIECE and shape.figure != Figure.LABEL


def _axes(axes: Axes) -> _Fields:
    (x1, y1), (x2, y2) = axes.first, axes.second
    return {"x1": x1, "y1": y1, "x2": x2, "y2": y2, "every": axes.every}


def _box(x: int, y: int, width: int, height: int) -> _Fields:
    return {"x": x, "y": y, "width": width, "height": height}
