"""How a server's scheduled backups stand, in words."""

from fleetlog.cli.output.terminal import Terminal
from fleetlog.engine import Text

__all__ = ["NO_BACKUPS", "tell_latest", "tell_schedule"]

NO_BACKUPS = Text(
    "This server takes no backups. To have it take them: --backups FOLDER",
    "Этот сервер не делает резервных копий. Чтобы включить их: --backups ПАПКА",
)
_SCHEDULE = Text(
    "Backups: every {span}, in {folder}", "Резервные копии: раз в {span}, в папку {folder}"
)
_LATEST = Text("The latest was taken {span} ago: {file}", "Последняя сделана {span} назад: {file}")
_DAMAGED = Text(
    "It found damage in the store. For the whole list: fleetlog store audit",
    "При её создании в хранилище найдены повреждения. Полный список: fleetlog store audit",
)
_UNITS = (
    (86_400, Text("{n:day|days}", "{n:день|дня|дней}")),
    (3_600, Text("{n:hour|hours}", "{n:час|часа|часов}")),
    (60, Text("{n:minute|minutes}", "{n:минуту|минуты|минут}")),
)
_SECONDS = Text("{n:second|seconds}", "{n:секунду|секунды|секунд}")


def tell_schedule(out: Terminal, folder: object, seconds: float) -> None:
    """Where backups go, and how often."""
    out.say(_SCHEDULE.fill(span=_span(seconds, exact=True), folder=folder))


def tell_latest(out: Terminal, file: object, age: float, damaged: bool) -> None:
    """The latest backup, and its age."""
    out.say(_LATEST.fill(span=_span(max(0, age), exact=False), file=file))
    if damaged:
        out.say(_DAMAGED, fg="red")


def _span(seconds: float, *, exact: bool) -> Text:
    for length, unit in _UNITS:
        if seconds >= length and not (exact and seconds % length):
            return unit.fill(n=int(seconds // length))
    return _SECONDS.fill(n=round(seconds))
