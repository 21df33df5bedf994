"""What a player is told about a fleet or its deployment, beyond what a scenario's author is."""

from fleetlog.engine import Reason

NO_SQUADRON = Reason(
    "A force needs a squadron.", "Во флоте нужен хотя бы один эскадрон.", id="squadrons.no_squadron"
)
TOO_MANY = Reason(
    "The force has {got:model|models}, and a game has room for {most} a side.",
    "Во флоте {got:модель|модели|моделей}, а на сторону допускается {most}.",
    id="squadrons.force_too_large",
)
NEEDED_ON_SCREEN = Reason(
    "{model} needs this to play on the screen. Only a real table does without.",
    "Без этого {model} не сможет играть на экране — только за настоящим столом.",
    id="squadrons.needed_on_screen",
)
NO_SUCH_FLAGSHIP = Reason(
    "The force has no model “{model}” to carry the Commodore.",
    "Во флоте нет модели «{model}», на которой мог бы находиться Командор.",
    id="squadrons.no_such_flagship",
)
OUTSIDE_ZONE = Reason(
    "{model} must be inside your zone.",
    "Модель {model} должна стоять в вашей зоне.",
    id="squadrons.outside_zone",
)

# Warnings
NO_COMMODORE = Reason(
    "Nobody carries the Commodore. Choose a model, or play without one.",
    "Не выбрано, где находится Командор. Выберите модель или играйте без него.",
    id="squadrons.commodore_not_chosen",
)
REAL_TABLE_ONLY = Reason(
    "This force can play only on a real table: {model} lacks its hull or a rating.",
    "Этот флот годится только для настоящего стола: у {model} не задан корпус или один из порогов.",
    id="squadrons.real_table_only",
)
