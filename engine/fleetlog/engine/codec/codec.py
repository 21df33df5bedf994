"""One rule set's values to and from bytes and JSON."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, TypeVar

import attrs
from cattrs import Converter

from fleetlog.engine.base import malformed, reasons
from fleetlog.engine.base.refusal import Refusal
from fleetlog.engine.base.values import Json, Limits
from fleetlog.engine.codec.converters import public_converter, stored_converter
from fleetlog.engine.codec.packing import pack, unpack
from fleetlog.engine.codec.quick_reader import QuickReaders
from fleetlog.engine.codec.scalars import Hook
from fleetlog.engine.commands import HOST_COMMANDS, RulesCorrection, RulesSetup
from fleetlog.engine.model.common_tags import common_tags
from fleetlog.engine.model.entry import FORMAT, Entry, TaggedCommand, TaggedEvent
from fleetlog.engine.model.game import Game
from fleetlog.engine.ruleset.definition import AnyRuleSet

__all__ = ["Codec", "codec_for"]

T = TypeVar("T")

_STEP_KEYS = ("by", "as", "dice")


class Codec:
    """A command or an event is written `{tag: {fields}}`, in bytes as in JSON."""

    def __init__(self, rules: AnyRuleSet, limits: Limits) -> None:
        common = common_tags(rules)
        taken = {*common.commands, *HOST_COMMANDS, *_STEP_KEYS} & rules.commands.keys()
        if clashes := sorted(taken | common.events.keys() & rules.events.keys()):
            raise ValueError(f"{rules.name} uses the kernel's tags: {', '.join(clashes)}")
        self.rules = rules
        self.commands: Mapping[str, type] = {**rules.commands, **common.commands}
        self.events: Mapping[str, type] = {**rules.events, **common.events}
        logged = {**self.commands, **HOST_COMMANDS}
        self._tags = {cls: tag for tags in (logged, self.events) for tag, cls in tags.items()}
        self._public = self._with_hooks(public_converter(limits), self.commands)
        self._stored = self._with_hooks(stored_converter(), logged)
        self._stored.register_unstructure_hook_func(_is_rules, lambda _: None)
        self._stored.register_structure_hook_func(_is_rules, lambda *_: rules)
        self._quick = QuickReaders(self._stored, {TaggedCommand: logged, TaggedEvent: self.events})

    def tag(self, value: object) -> str:
        """The stable name of a command or an event."""
        return self._tags[type(value)]

    def tag_of(self, cls: type) -> str:
        """The same for its class."""
        return self._tags[cls]

    def read(self, data: object, kind: type[T]) -> T:
        """A user's input as a value of `kind`, or a refusal that names the field."""
        return self._public.structure(data, kind)

    def read_command(self, data: object) -> object:
        """A command from `{tag: {fields}}`."""
        return self._public.structure(data, TaggedCommand)

    def json(self, value: object, kind: Any = None) -> Any:
        """An attrs value, a list of them, or a value of that `kind`, in JSON's types."""
        return None if value is None else self._public.unstructure(value, kind)

    def tagged_json(self, value: object) -> Json:
        """A command or an event as `{tag: {fields}}`."""
        return {self.tag(value): self.json(value)}

    def field_json(self, command: Any, field: str, value: object) -> Any:
        """A value for one of a command's fields, in JSON's types."""
        kind = attrs.fields_dict(attrs.resolve_types(type(command)))[field].type
        return self._public.unstructure(value, kind)

    def state_json(self, game: Game) -> Json:
        """The rule set's state, as frontends get it."""
        view = (game.result and self.rules.final_view) or self.rules.view
        state: Json = self.json(view(game.state))
        return state

    def encode(self, entry: Entry) -> bytes:
        """The bytes that are hashed and stored."""
        return pack(self._stored.unstructure(entry))

    def decode(self, data: bytes) -> Entry:
        """The entry in these bytes."""
        fields = unpack(data)
        check_format(fields)
        try:
            entry: Entry = self._quick[Entry](fields)
        except Exception:
            entry = self._stored.structure(fields, Entry)
        return entry

    def freeze(self, game: Game) -> bytes:
        """A snapshot. It is a cache, whose form may change with any release."""
        return pack(self._stored.unstructure(game))

    def thaw(self, data: bytes) -> Game:
        """The game in a snapshot."""
        game = self._stored.structure(unpack(data), Game)
        return attrs.evolve(game, state=self._stored.structure(game.state, self.rules.state))

    def _with_hooks(self, converter: Converter, commands: Mapping[str, type]) -> Converter:
        """Fills the places that the kernel's classes leave for the rule set's."""
        read, write = converter.structure, converter.unstructure

        def read_correction(data: object, _: object) -> object:
            if "correct" not in self.rules.commands:
                raise reasons.NO_CORRECTIONS()
            return read(data, self.rules.commands["correct"])

        converter.register_structure_hook(RulesSetup, lambda data, _: read(data, self.rules.setup))
        converter.register_structure_hook(RulesCorrection, read_correction)
        converter.register_structure_hook(TaggedCommand, _TagReader(converter, commands).read)
        converter.register_structure_hook(TaggedEvent, _TagReader(converter, self.events).read)
        for place in (RulesSetup, RulesCorrection):
            converter.register_unstructure_hook(place, write)
        for tagged in (TaggedCommand, TaggedEvent):
            converter.register_unstructure_hook(tagged, lambda v: {self._tags[type(v)]: write(v)})
        return converter


@attrs.frozen
class _TagReader:
    converter: Converter
    classes: Mapping[str, type]
    hooks: dict[str, Hook] = attrs.Factory(dict)

    def read(self, data: object, _: object) -> object:
        if type(data) is not dict or len(data) != 1:
            raise malformed.expected(malformed.ONE_KEY_OF.fill(names=list(self.classes)), data)
        ((tag, fields),) = data.items()
        hook = self.hooks.get(tag) or self._hook_for(tag)
        try:
            return hook(fields, self.classes[tag])
        except Refusal as refusal:
            raise refusal.at(tag) from None

    def _hook_for(self, tag: str) -> Hook:
        """Building a hook is slow, so only the tags that a game uses get one."""
        if tag not in self.classes:
            raise malformed.unknown_key(tag, self.classes)
        return self.hooks.setdefault(tag, self.converter.get_structure_hook(self.classes[tag]))


def _is_rules(kind: object) -> bool:
    return kind == AnyRuleSet


def check_format(fields: object) -> None:
    """Tells an entry from a later release apart from a damaged one."""
    found = fields.get("format") if type(fields) is dict else None
    if type(found) is int and found != FORMAT:
        raise reasons.NO_SUCH_VERSION(what="entry format", version=found)


_DEFAULT_LIMITS = Limits()


def codec_for(rules: AnyRuleSet, limits: Limits = _DEFAULT_LIMITS) -> Codec:
    """A shared codec, since building one's hooks takes longer than using them."""
    return _shared(rules, limits)


_shared = lru_cache(maxsize=64)(Codec)
