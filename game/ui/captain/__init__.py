"""The list that leads to the title of Starship Captain."""
