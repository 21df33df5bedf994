"""The rule sets that are installed. One that fails affects only its own games."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from importlib.metadata import EntryPoint, entry_points
from traceback import walk_tb

from fleetlog.engine import Code, Reason, Refusal, RuleSet
from fleetlog.engine.base import RulesUnavailable, invalid
from fleetlog.engine.codec import codec_for
from fleetlog.engine.play import RulesFault
from fleetlog.engine.ruleset import AnyRuleSet

__all__ = ["INSTALLED", "blamed_on_rules", "confined"]

log = logging.getLogger(__name__)

# Anyone may read these, so they leave out the exception's words, which may hold a path or a die.
_NOT_LOADED = invalid(
    "The rule set “{name}” is installed, but cannot be loaded ({error})."
    " Repair or reinstall its package, and start Fleetlog again.",
    "Набор правил «{name}» установлен, но не загружается ({error})."
    " Исправьте или переустановите его пакет и запустите Fleetlog заново.",
    id="rules.not_loaded",
)
_CRASHED = Reason(
    "The rule set “{name}” has failed. Its author needs the traceback that Fleetlog has logged.",
    "Сбой в наборе правил «{name}». Его автору нужна трассировка, которую вывел Fleetlog.",
    code=Code.INTERNAL,
    id="rules.crashed",
)


class _NotLoaded(RulesUnavailable, KeyError):
    """To a mapping's users the rule set is just absent, and to people this says why."""


class Installed(Mapping[str, AnyRuleSet]):
    """Those that load, by name. Each is imported when first needed, so that commands start quickly.

    The traceback of one that does not load is logged, once.
    """

    def __init__(self) -> None:
        self._loaded: dict[str, AnyRuleSet | BaseException] = {}

    @cached_property
    def points(self) -> Mapping[str, EntryPoint]:
        """The entry points by name, whether they load or not.

        Of two with one name, Fleetlog's own is taken, so that no plugin replaces its games' rules.
        """
        found = entry_points(group="fleetlog.rulesets")
        points: dict[str, EntryPoint] = {}
        for point in sorted(found, key=lambda p: (_package(p.value) != "fleetlog", p.value)):
            taken = points.setdefault(point.name, point).value
            if taken != point.value:
                log.warning("%s is left out: the rule set %s is %s", point.value, point.name, taken)
        return points

    def __getitem__(self, name: str) -> AnyRuleSet:
        if name not in self._loaded:
            self._loaded[name] = _load(self.points[name])
        if isinstance(loaded := self._loaded[name], BaseException):
            raise _NotLoaded(name, _NOT_LOADED(name=name, error=type(loaded).__name__))
        return loaded

    def __iter__(self) -> Iterator[str]:
        return (name for name in sorted(self.points) if name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)


INSTALLED = Installed()


def _load(point: EntryPoint) -> AnyRuleSet | BaseException:
    try:
        rules = point.load()
        if not isinstance(rules, RuleSet):
            raise TypeError(f"{point.value} is a {type(rules).__name__}, not a RuleSet")
        codec_for(rules)
    except (Exception, SystemExit) as fault:
        log.exception("the rule set %s (%s) cannot be loaded", point.name, point.value)
        return fault
    return rules


def blamed_on_rules(fault: BaseException) -> RulesUnavailable | None:
    """A refusal that names the rule set, if this came out of a plugin's code."""
    if isinstance(fault, RulesFault):
        return RulesUnavailable(fault.ruleset, _CRASHED(name=fault.ruleset), fault.fault)
    modules = (frame.f_globals.get("__name__", "") for frame, _ in walk_tb(fault.__traceback__))
    packages = set(map(_package, modules)) - {"fleetlog"}
    # One package may hold several rule sets, and its code does not say whose it is.
    names = " / ".join(
        name for name, point in INSTALLED.points.items() if _package(point.value) in packages
    )
    return RulesUnavailable(names, _CRASHED(name=names), fault) if names else None


def _package(dotted: str) -> str:
    return dotted.partition(":")[0].partition(".")[0].strip()


@contextmanager
def confined(ruleset: str, subject: str) -> Iterator[None]:
    """For one rule set's share of work on many. If it fails, that is logged and the rest goes on.

    A store that is down is no fault of a rule set's, and is raised.
    """
    try:
        yield
    except Refusal as refusal:
        if refusal.code is Code.UNAVAILABLE:
            raise
        log.warning("rule set %s, %s: %s", ruleset, subject, refusal)
    except (Exception, SystemExit):
        log.exception("rule set %s, %s: failed", ruleset, subject)
