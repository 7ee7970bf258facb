"""The faces of an Ominoes die, with our own icons."""

from game.kit import N_, Face, Icon

_EYE = Icon(
    "M1.8 10Q11 .5 22.2 10 11 17.5 1.8 10ZM7.5 13.5V21M12.5 14.3q2.5 7.2 8 6.2",
    Icon.dot(11.7, 9.4, 3),
)
_SUN = Icon(
    "M12 1.5v2.3M12 20.2v2.3M1.5 12h2.3M20.2 12h2.3"
    "M4.6 4.6l1.6 1.6M17.8 17.8l1.6 1.6M4.6 19.4l1.6-1.6M17.8 6.2l1.6-1.6",
    Icon.dot(12, 12, 5.6),
)
_SCARAB = Icon(
    "M10 5 8.5 1.8M14 5l1.5-3.2M7 11 3.5 9.5 3 6M17 11l3.5-1.5L21 6"
    "M6 14.5H2M18 14.5h4M7.5 18 4 19.5 3.5 22.2M16.5 18l3.5 1.5.5 2.7",
    "M7.8 8.2a4.2 4.2 0 0 1 8.4 0ZM11.3 9.5H6.7C4.7 14 6 21 11.3 22Z"
    "M12.7 9.5h4.6c2 4.5.7 11.5-4.6 12.5Z",
)
_SNAKE = Icon(
    shapes="M13 2.5C16 .3 21 1.8 22.5 5 20.5 8 16 8.8 13.2 6.6 10 6.2 8 7 8 8.3"
    "c0 3 12 1.7 12 8.2 0 6.5-11 7.5-18.5 2.5 7 1.8 14.3 1 14.3-2.3"
    "C15.8 13.3 4 15 4 8.3 4 4 8.5 2.3 13 2.5Z"
    "M17 3.2a1.1 1.1 0 1 0 0 2.2 1.1 1.1 0 1 0 0-2.2Z"
)
_ARROWS = Icon(
    shapes="M12 .3l4.6 5.2h-3.1v5h5V7.4l5.2 4.6-5.2 4.6v-3.1h-5v5h3.1L12 23.7l-4.6-5.2h3.1v-5h-5"
    "v3.1L.3 12l5.2-4.6v3.1h5v-5H7.4Z"
)
_RING = Icon(
    shapes="M21.6 9.6A10 10 0 1 1 9.5 2.8C12-.2 18 .6 21.5 5l-4.7.2 3 3.2"
    "C16.5 10.5 12.5 9.5 10.6 6.7 4 8.5 4.5 18.6 12 18.9c5 .1 8.7-3.6 9.6-9.3Z"
    "M13.5 3.2a1.1 1.1 0 1 0 0 2.2 1.1 1.1 0 1 0 0-2.2Z"
)

DIE = (
    Face("green", _EYE, "green", N_("Horus")),
    Face("yellow", _SUN, "yellow", N_("Ra")),
    Face("blue", _SCARAB, "blue", N_("Khepri")),
    Face("red", _SNAKE, "red", N_("Apep")),
    Face("yayra", _ARROWS, "", N_("Yay-Ra")),
    Face("ominotep", _RING, "black", N_("Ominotep")),
)
BLANK = Face("")  # a die in the pool shows nothing until it is rolled
