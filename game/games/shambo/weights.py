"""What each trait in sense.py is worth, from two players up. bench/tune.py refits it."""

# ruff: noqa: E501
# fmt: off
WEIGHTS = {
    "log of pips": (0.358, 0.366, 0.37, 0.373, 0.375, 0.376, 0.377, 0.378, 0.379),
    "log of pips and stake": (0.659, 0.652, 0.647, 0.644, 0.642, 0.64, 0.638, 0.637, 0.636),
    "rising: log of pips": (-0.103, -0.105, -0.115, -0.124, -0.131, -0.136, -0.141, -0.145, -0.148),
    "rising: log of pips and stake": (0.133, 0.122, 0.107, 0.095, 0.086, 0.079, 0.073, 0.069, 0.065),
}
