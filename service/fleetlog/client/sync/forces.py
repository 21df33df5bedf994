# Written by `make generate`. Edit aio/forces.py, not this file.
"""Forces, tables and deployments, as a server checks and draws them."""

from typing import Any

from fleetlog.client.connection import as_text
from fleetlog.client.sync.connection import Connection
from fleetlog.engine.base import Json
from fleetlog.v1 import force_service_pb2 as pb
from fleetlog.v1.force_service_pb2_grpc import ForceServiceStub

__all__ = ["RemoteForces"]


class RemoteForces:
    """A server's help with forces, which keeps nothing. A document is a dict, JSON or TOML."""

    def __init__(self, line: Connection) -> None:
        self._line = line
        self._stub = ForceServiceStub(line.channel)

    def describe(self, ruleset: str) -> pb.DescribeForcesResponse:
        """The form of a rule set's force, and sample classes of unit."""
        return self._line.call(self._stub.DescribeForces, pb.DescribeForcesRequest(ruleset=ruleset))

    def read(
        self, file: bytes, *, ruleset: str | None = None, file_name: str = ""
    ) -> pb.ReadForceResponse:
        """The force in a force file or an army list, with what was understood."""
        request = pb.ReadForceRequest(file=file, ruleset=ruleset, file_name=file_name)
        return self._line.call(self._stub.ReadForce, request)

    def write(self, force: Json | str) -> pb.WriteForceResponse:
        """A force as a TOML file, with a name for it."""
        return self._line.call(self._stub.WriteForce, pb.WriteForceRequest(force=as_text(force)))

    def check(
        self, force: Json | str, table: Json | str | None = None, seat: str | None = None
    ) -> pb.ForceCheck:
        """A force's points and all that is wrong with it, by itself or on a table."""
        request = pb.CheckForceRequest(
            force=as_text(force), table=as_text(table) or None, seat=seat
        )
        return (self._line.call(self._stub.CheckForce, request)).check

    def split(
        self, scenario: Json | str | None = None, *, sample: str | None = None
    ) -> pb.SplitScenarioResponse:
        """The table of a scenario or a sample, and each seat's force."""
        request = pb.SplitScenarioRequest(scenario=as_text(scenario))
        if sample is not None:
            request.sample = sample
        return self._line.call(self._stub.SplitScenario, request)

    def preview_table(self, table: Json | str, **change: Any) -> pb.PreviewTableResponse:
        """A table with its picture. `change` is one of `add`, `move` and `remove`."""
        request = pb.PreviewTableRequest(table=as_text(table), **change)
        return self._line.call(self._stub.PreviewTable, request)

    def deploy(
        self,
        table: Json | str,
        seat: str,
        force: Json | str,
        deployment: Json | str | None = None,
        **change: Any,
    ) -> pb.DeployForceResponse:
        """A force in its seat's zone. `change` is one of `move`, `turn_left` and `turn_right`."""
        request = pb.DeployForceRequest(
            table=as_text(table),
            seat=seat,
            force=as_text(force),
            deployment=as_text(deployment),
            **change,
        )
        return self._line.call(self._stub.DeployForce, request)
