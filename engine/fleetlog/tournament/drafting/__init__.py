"""Makes what an organiser writes ready for the log, and checks that its games can be played."""
