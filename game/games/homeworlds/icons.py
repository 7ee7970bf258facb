"""A picture for each action."""

from game.games.homeworlds.rules import BLUE, GREEN, RED, YELLOW
from game.kit import Icon

ACTIONS = {
    GREEN: Icon("M12 4v16M4 12h16"),
    BLUE: Icon("M3 8h17M16 3.5 20.5 8 16 12.5M21 16H4M8 11.5 3.5 16 8 20.5"),
    YELLOW: Icon("M5 12l7-7 7 7M5 20l7-7 7 7"),
    RED: Icon("M12 1v7M12 16v7M1 12h7M16 12h7M12 4.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 1 0 0-15"),
}
SACRIFICE = Icon(shapes="M14.5 1 4.5 13.6h5.7L8.8 23l10.7-13.2h-6Z")
CATASTROPHE = Icon(
    shapes="M12 0l2.3 6.5L20.5 3.5l-3 6.2L24 12l-6.5 2.3 3 6.2-6.2-3L12 24l-2.3-6.5-6.2 3 3-6.2"
    "L0 12l6.5-2.3-3-6.2 6.2 3Z"
)
UP, DOWN = Icon(shapes="M12 4 22 20H2Z"), Icon(shapes="M12 20 22 4H2Z")
