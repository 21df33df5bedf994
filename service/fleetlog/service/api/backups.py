"""BackupService."""

import asyncio

from fleetlog.engine import Code, Reason, Role
from fleetlog.service.api.calls import Call, Route, bind
from fleetlog.service.auth import access
from fleetlog.service.upkeep.schedule import BackupSchedule
from fleetlog.v1 import backup_service_pb2 as pb

__all__ = ["backup_routes"]

_OFF = Reason(
    "This server takes no backups. Start it with --backups FOLDER.",
    "Этот сервер не делает резервных копий. Запустите его с --backups ПАПКА.",
    code=Code.CONFLICT,
    id="backup.off",
)


def backup_routes(schedule: BackupSchedule | None) -> list[Route]:
    """The service's RPCs, for a server that takes backups or for one that does not."""

    async def get_backups(_: pb.GetBackupsRequest, call: Call) -> pb.GetBackupsResponse:
        access.signed_in(call.caller, Role.ADMIN)
        return pb.GetBackupsResponse(backups=_view(schedule, call) if schedule else None)

    async def take_backup(_: pb.TakeBackupRequest, call: Call) -> pb.TakeBackupResponse:
        access.signed_in(call.caller, Role.ADMIN)
        if schedule is None:
            raise _OFF()
        # A large store can take longer than the caller waits.
        taking = asyncio.ensure_future(schedule.take())
        taking.add_done_callback(lambda done: done.cancelled() or done.exception())
        await asyncio.shield(taking)
        return pb.TakeBackupResponse(backups=_view(schedule, call))

    return bind(
        pb.DESCRIPTOR.services_by_name["BackupService"],
        GetBackups=get_backups,
        TakeBackup=take_backup,
    )


def _view(schedule: BackupSchedule, call: Call) -> pb.Backups:
    view = pb.Backups(
        folder=_text(schedule.folder),
        every_seconds=round(schedule.seconds),
        overdue=schedule.is_overdue,
        trouble=_text(schedule.trouble.message(call.language)) if schedule.trouble else "",
    )
    if schedule.latest:
        view.latest.file = _text(schedule.latest.path)
        view.latest.age_seconds = max(0, round(schedule.age))
        view.latest.damaged = schedule.latest.damaged
        view.latest.damage.extend(text.render(call.language) for text in schedule.damage[:20])
    return view


def _text(words: object) -> str:
    """A path need not be valid Unicode, and a message's field must."""
    return str(words).encode(errors="replace").decode()
