"""A rule set that cannot do its part."""

from fleetlog.engine.base.refusal import Refusal

__all__ = ["RulesUnavailable"]


class RulesUnavailable(Refusal):
    """A rule set is missing, cannot be loaded or has crashed. That proves nothing against a log.

    `fault` is what its code raised, for its author to read.
    """

    def __init__(self, ruleset: str, cause: Refusal, fault: BaseException | None = None) -> None:
        super().__init__(cause.code, cause.text, id=cause.id)
        self.ruleset = ruleset
        self.fault = fault
