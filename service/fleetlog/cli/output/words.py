"""Words that several commands say."""

from fleetlog.engine import Text

AUDITING = Text("Auditing", "Проверка")
DOWNLOADING = Text("Downloading", "Загрузка")
PLAYING = Text("Playing", "Игра")
EXPORT_SAVED = Text("The export is in {path}.", "Экспорт сохранён в {path}.")
