"""A run of every command, each with a pattern that its output must hold.

A pattern's named groups become the `$names` of later lines. Each list runs in order, in one folder
that starts with the guides' files, such as `dispute.toml` and `players.csv`.
"""

WITH_NO_SERVER = [
    ("demo", "passes"),
    ("sample", "space/duel"),
    ("run dispute.toml --out played.fleetlog", "played.fleetlog"),
    ("replay played.fleetlog --at 3", "frigates"),
    ("verify played.fleetlog", "passes"),
    ("report played.fleetlog --out report.html --lang ru", "report.html"),
    ("log played.fleetlog --kind break_test", "cruisers"),
    ("explain played.fleetlog 3", "frigates"),
    ("compare played.fleetlog 2 3", "Broken"),
    ("what-if played.fleetlog 3 out_of_command=false", "Broken"),
    ("odds break-test --dice 4 --need 2", "11/16"),
    ("odds boarding --segments 1 --squads 1", "19/40"),
    ("force force.toml", "hammer"),
    ("roster players.csv", "Анна Образцова"),
]

WITH_A_SERVER = [
    ("run dispute.toml --server $server", r"^Game (?P<game>\w+)"),
    ("games", "Sample dispute"),
    ("actions $game --as red", "end_turn"),
    ("preview $game --as red end_turn", "Legal"),
    ("disputes", "The frigates were in command"),
    ("rule $game 3 upheld --reason Remeasured", "Remeasured"),
    ("fork $game --at 2", "unofficial fork"),
    ("submit $game --as red concede", "red concedes"),
    ("follow $game --until-end", "red concedes"),
    ("export $game --out game.fleetlog", "game.fleetlog"),
    ("keys", "Fingerprint"),
    ("backups --now", "The latest was taken"),
    ("token issue judge --name Visitor", r"token revoke (?P<credential>\w+)"),
    ("token list", "Visitor"),
    ("token revoke $credential", "Visitor"),
    ("tournament new Cup --template space/duel", "is made"),
    ("tournament set --rounds 1", "1 round"),
    ("tournament list", "Cup"),
    ("tournament add Eve", "Entered: Eve"),
    ("tournament force Eve", "no force"),
    ("tournament import players.csv", "Entered: Ada Sample"),
    ("tournament rename Ada Adeline", "Adeline"),
    ("tournament drop Ben", "drops out"),
    ("tournament readmit Ben", "is back"),
    ("tournament appoint Julia", "token="),
    ("tournament players", "Julia"),
    ("tournament dismiss Julia", "no longer"),
    ("tournament slips --out slips.html", "slips.html"),
    ("tournament reissue Ben --out slip.html", "slip.html"),
    ("tournament pair --table Adeline Ben --table Cleo Dan", "Round 1"),
    ("tournament pairings --out pairings.xlsx", "pairings.xlsx"),
    ("tournament clock 90", "90"),
    ("tournament hall", "turn 1"),
    ("tournament call-time", "[Tt]ime"),
    ("tournament result 1 320 150", "320"),
    ("tournament forfeit 2 Dan", "Cleo"),
    ("tournament no-show 3 Eve", "Eve"),
    ("tournament standings --out standings.xlsx", "standings.xlsx"),
    ("tournament end", "end"),
    ("tournament erase Dan --yes", "erased"),
    ("tournament archive --out cup.zip", "cup.zip"),
]

WITH_THE_SERVER_STOPPED = [
    ("store audit --data data", r"Games audited: [1-9]\d*\. Failed: 0"),
    ("store export $game --data data --out stored.fleetlog", "stored.fleetlog"),
    ("store import played.fleetlog --data data", "is imported"),
    ("store rotate-key --data data", "new key"),
    ("store backup friday.backup --data data", "friday.backup"),
    ("store restore friday.backup --data restored", "Restored into"),
]

WITH_POSTGRES = [
    ("store move --data restored --store $database", "Moved to"),
    ("store audit --store $database", r"Games audited: [1-9]\d*\. Failed: 0"),
]
