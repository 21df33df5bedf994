"""The tournament, as the kernel sees it."""

from fleetlog.engine import RuleSet, Text
from fleetlog.tournament.advice.legal import actions
from fleetlog.tournament.chapters.standings import points_of
from fleetlog.tournament.chapters.terms import check_setup
from fleetlog.tournament.commands import COMMANDS, Command
from fleetlog.tournament.decide import decide
from fleetlog.tournament.events import EVENTS, Event
from fleetlog.tournament.evolve import evolve
from fleetlog.tournament.scenario import FORCE_LENGTH, PLAYERS, TEMPLATE_LENGTH, Setup
from fleetlog.tournament.state import Tournament, start
from fleetlog.tournament.view import view
from fleetlog.tournament.words.rulebook import RULEBOOK
from fleetlog.tournament.words.sentences import tell

RULES: RuleSet[Setup, Tournament, Command, Event] = RuleSet(
    name="tournament",
    version=1,
    title=Text("Tournament", "Турнир"),
    seats=range(1),
    rulebook=RULEBOOK,
    limits=(PLAYERS, FORCE_LENGTH, TEMPLATE_LENGTH),
    setup=Setup,
    state=Tournament,
    commands=COMMANDS,
    events=EVENTS,
    check=check_setup,
    start=lambda setup, seats: start(setup),
    decide=decide,
    evolve=evolve,
    to_act=lambda state: (),
    actions=actions,
    scores=points_of,
    # The kernel shuts the organiser out of a finished log, and appeals come after the end (T16).
    result=lambda state: None,
    tell=tell,
    turn=lambda state: max(len(state.rounds), 1),
    view=view,
)
