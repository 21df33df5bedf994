"""What a column's title says that it holds, in English or Russian."""

import re
from enum import Enum, auto

from fleetlog.sheets.grid import MOST_COLUMNS, Row, tidy

_LONGEST_TITLE = 200


class Holds(Enum):
    """What a column holds."""

    FULL_NAME = auto()
    NAME = auto()
    """The whole name, unless there is a surname beside it."""
    SURNAME = auto()
    PATRONYMIC = auto()
    CLUB = auto()


_TITLES = {
    Holds.FULL_NAME: (
        "player players playername playersname fullname participant participantname entrant "
        "namesurname firstlastname firstnamelastname firstnamesurname surnamename "
        "фио фи игрок игроки имяигрока фиоигрока участник участники фиоучастника имяучастника "
        "фамилияимя имяфамилия фамилияимяотчество полноеимя зовут представьтесь"
    ),
    Holds.NAME: "name names firstname forename givenname имя",
    Holds.SURNAME: "surname lastname familyname фамилия фамилию",
    Holds.PATRONYMIC: "patronymic middlename отчество",
    Holds.CLUB: "club clubs clubname клуб клубы названиеклуба",
}
_HOLDS = {title: holds for holds, titles in _TITLES.items() for title in titles.split()}
_POLITE = re.compile(
    "what|is|s|your|please|enter|and|the|и|как|вас|ваш[аеи]?|сво[иеёю]|укажите|введите|пожалуйста"
)
"""The words that make a title into a form's question."""
_OF_A_PLAYER = re.compile("^players?|(игрока|участника)$")
_AN_ANSWER = re.compile("player|participant|entrant|игрок|участник")

_NAME_WORD = re.compile(
    r"\b((sur|fore|first|last)?names?|patronym\w*|имя|фио|фамил\w*|отчеств\w*)\b"
)
_CLUB_WORD = re.compile(r"\b(club|клуб)")
_FACTION_WORD = re.compile(r"\b(faction|фракци)")
_TEAM_WORD = re.compile(r"\b(team|society|команд[аыеу]\b)")
_OTHER_THING = re.compile(
    r"\b(army|fleet|force|faction|list|file|user|nick|contact|opponent|event|tournament|telegram"
    r"|discord|арми|флот|фракци|файл|пользовател|ник\b|соперник|турнир|телеграм)"
)
_USUAL = re.compile(r"\?|[#№]|\b(no|id|timestamp|time|date|e-?mail|время|дата|почт\w+)\b")


def known_columns(row: Row) -> dict[int, Holds]:
    """The cells that are known titles, whatever their case, spaces, stops and remarks."""
    titles = {
        place: _key(cell)
        for place, cell in enumerate(row.cells[:MOST_COLUMNS])
        if cell and len(cell.strip()) <= _LONGEST_TITLE
    }
    return {place: _HOLDS[title] for place, title in titles.items() if title in _HOLDS}


def is_known_title(cell: str) -> bool:
    """Whether a header could have this cell."""
    return len(cell) <= _LONGEST_TITLE and _key(cell) in _HOLDS


def could_be_an_answer(title: str) -> bool:
    """“Player” heads a column of names, but it also answers a form's “I am a…”."""
    return bool(_AN_ANSWER.fullmatch(title.casefold()))


def looks_like_a_name(title: str) -> bool:
    """Whether the column may hold a part of the player's name."""
    words = _spaced(title)
    is_other = _OTHER_THING.search(words) or looks_like_a_club(title) or looks_like_a_team(title)
    return _key(words) in _HOLDS or bool(_NAME_WORD.search(words) and not is_other)


def looks_like_a_club(title: str) -> bool:
    """As “Club/City” does, and “Which club do you play at?”."""
    return bool(_CLUB_WORD.search(_spaced(title)))


def looks_like_a_faction(title: str) -> bool:
    """As “Faction” does, and “За какую фракцию играете?”."""
    return bool(_FACTION_WORD.search(_spaced(title)))


def looks_like_a_team(title: str) -> bool:
    """A team may be a club, or may not."""
    return bool(_TEAM_WORD.search(_spaced(title)))


def is_usual_title(title: str) -> bool:
    """Whether headers often have such a cell, though it names no player."""
    return bool(_USUAL.search(_spaced(title))) and "@" not in title


def _spaced(title: str) -> str:
    return title[:_LONGEST_TITLE].casefold().replace("_", " ")


def _key(title: str) -> str:
    plain = re.sub(r"\(.*\)", "", tidy(title).casefold())
    whole = re.sub(r"[\s_.,:*'’-]", "", plain)
    if whole in _HOLDS:
        return whole
    asked = "".join(word for word in re.findall(r"[^\W_]+", plain) if not _POLITE.fullmatch(word))
    return asked if asked in _HOLDS else _OF_A_PLAYER.sub("", asked)
