"""The end of a match: who won, how, and what comes next."""
