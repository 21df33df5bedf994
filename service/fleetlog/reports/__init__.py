"""Pages for paper: the judge's report on a game, and what a tournament's organiser prints."""
