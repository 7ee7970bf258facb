"""The Treehouse die: each action's word, under a picture of our own."""

from game.kit import N_, Face, Icon

_ICONS = {
    # Translators: each action is a {face} and, as a verb, an {action}. Give it the forms needed.
    N_("tip"): Icon(
        "M2 22h20M15.5 3.2a12 12 0 0 1 6 8.3M22.6 7.3l-1.1 4.4-3.9-2.2", "M14 7.5 11.5 21 2.5 16Z"
    ),
    N_("swap"): Icon(
        "M5 6h14M8 2.8 4.6 6 8 9.2M16 2.8 19.4 6 16 9.2", "M6 11.5 11 23H1ZM18 14.5 22 23h-8Z"
    ),
    N_("hop"): Icon("M6 9C7.5 0 19 0 19.5 15M16 12l3.5 3.8L22.8 12M15.5 22h7", "M6 12 11 23H1Z"),
    N_("dig"): Icon("M5.5 13C6.5 24.5 18.5 24.5 19 8M15.5 11 19 7.2 22.5 11", "M13 5.5 1 10.5V.5Z"),
    N_("aim"): Icon(
        "M3 14a9 9 0 1 1 18 0M1 11.5 3 15l3-2.8M23 11.5 21 15l-3-2.8", "M12 9.5 17.5 23h-11Z"
    ),
    N_("wild"): Icon(
        shapes="M12 1l2.9 7.6 8.1.4-6.3 5.1 2.1 7.9L12 17.5 5.2 22l2.1-7.9L1 9l8.1-.4Z"
    ),
}

FACES = {name: Face(name, icon, caption=name) for name, icon in _ICONS.items()}
