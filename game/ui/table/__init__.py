"""The table screen, on which any match of any game is played."""
