"""The Lightning die, with our own icons."""

from game.kit import N_, Face, Icon

_ICONS = {
    N_("deposit"): Icon(shapes="M14.5 1 4.5 13.6h5.7L8.8 23l10.7-13.2h-6Z"),
    N_("withdraw"): Icon("M14 3.2a9 9 0 0 1 0 17.6Z", "M11 2a10 10 0 0 0 0 20Z"),
    N_("dispense"): Icon("M17.5 10 22 21h-6", "M8.5 2 16 22H1Z"),
    N_("transfer"): Icon("M3 12h17M13 4.5l7.5 7.5-7.5 7.5"),
    N_("exchange"): Icon(
        "M3.5 10.5a8.6 8.6 0 0 1 15.7-3.4M20 2.5v5.2h-5.2"
        "M20.5 13.5a8.6 8.6 0 0 1-15.7 3.4M4 21.5v-5.2h5.2"
    ),
    N_("wild"): Icon(
        "M4 4a11.3 4.6 45 0 0 16 16A11.3 4.6 45 0 0 4 4Z"
        "M20 4A11.3 4.6-45 0 0 4 20 11.3 4.6-45 0 0 20 4Z",
        Icon.dot(12, 12, 2),
    ),
}

FACES = {name: Face(name, icon, caption=name) for name, icon in _ICONS.items()}
