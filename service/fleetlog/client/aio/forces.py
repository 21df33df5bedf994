"""Forces, tables and deployments, as a server checks and draws them."""

from typing import Any

from fleetlog.client.aio.connection import AsyncConnection
from fleetlog.client.connection import as_text
from fleetlog.engine.base import Json
from fleetlog.v1 import force_service_pb2 as pb
from fleetlog.v1.force_service_pb2_grpc import ForceServiceStub

__all__ = ["AsyncRemoteForces"]


class AsyncRemoteForces:
    """A server's help with forces, which keeps nothing. A document is a dict, JSON or TOML."""

    def __init__(self, line: AsyncConnection) -> None:
        self._line = line
        self._stub = ForceServiceStub(line.channel)

    async def describe(self, ruleset: str) -> pb.DescribeForcesResponse:
        """The form of a rule set's force, and sample classes of unit."""
        return await self._line.call(
            self._stub.DescribeForces, pb.DescribeForcesRequest(ruleset=ruleset)
        )

    async def read(
        self, file: bytes, *, ruleset: str | None = None, file_name: str = ""
    ) -> pb.ReadForceResponse:
        """The force in a force file or an army list, with what was understood."""
        request = pb.ReadForceRequest(file=file, ruleset=ruleset, file_name=file_name)
        return await self._line.call(self._stub.ReadForce, request)

    async def write(self, force: Json | str) -> pb.WriteForceResponse:
        """A force as a TOML file, with a name for it."""
        return await self._line.call(
            self._stub.WriteForce, pb.WriteForceRequest(force=as_text(force))
        )

    async def check(
        self, force: Json | str, table: Json | str | None = None, seat: str | None = None
    ) -> pb.ForceCheck:
        """A force's points and all that is wrong with it, by itself or on a table."""
        request = pb.CheckForceRequest(
            force=as_text(force), table=as_text(table) or None, seat=seat
        )
        return (await self._line.call(self._stub.CheckForce, request)).check

    async def split(
        self, scenario: Json | str | None = None, *, sample: str | None = None
    ) -> pb.SplitScenarioResponse:
        """The table of a scenario or a sample, and each seat's force."""
        request = pb.SplitScenarioRequest(scenario=as_text(scenario))
        if sample is not None:
            request.sample = sample
        return await self._line.call(self._stub.SplitScenario, request)

    async def preview_table(self, table: Json | str, **change: Any) -> pb.PreviewTableResponse:
        """A table with its picture. `change` is one of `add`, `move` and `remove`."""
        request = pb.PreviewTableRequest(table=as_text(table), **change)
        return await self._line.call(self._stub.PreviewTable, request)

    async def deploy(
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
        return await self._line.call(self._stub.DeployForce, request)
