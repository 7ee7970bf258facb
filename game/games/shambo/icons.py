"""Our own pictures of the throws, and of the tokens on the table."""

from game.kit import N_, Icon

LABELS = {"rock": N_("Rock"), "paper": N_("Paper"), "scissors": N_("Scissors")}
THROWN = {
    "rock": Icon(
        "M8.5 4 16 5l5.5 7-2.5 7.5-11.5.5-5-6.5Z"
        "M8.5 4 10 11l-7.5 2.5M10 11l5.5 2.5 6-1.5M15.5 13.5 19 19.5"
    ),
    "paper": Icon("M5 2.5h9.5L19 7v14.5H5ZM14 3v4.5h4.5M8.8 12.5h6.4M8.8 16.7h6.4"),
    "scissors": Icon(
        f"M8.7 15.6 17.5 2M15.3 15.6 6.5 2{Icon.dot(6.5, 18.5, 3.3)}{Icon.dot(17.5, 18.5, 3.3)}"
    ),
}
SECRET = Icon("M7.5 8.2a4.5 4.5 0 1 1 7 3.7c-1.6 1.1-2.5 1.8-2.5 3.6", Icon.dot(12, 20.2, 1.6))
TURN = Icon(shapes="M4.5 2H7v20H4.5ZM7 3h14l-4 5.5 4 5.5H7Z")
CROWN = Icon(shapes="M1.5 6 7 11l5-8 5 8 5.5-5L20 20H4Z")
