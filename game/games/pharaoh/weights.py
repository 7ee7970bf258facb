"""What each trait in sense.py is worth, from two players up. bench/tune.py refits it."""

# fmt: off
WEIGHTS = {
    "points to go": (-0.116, 0.028, 0.101),
    "root of points to go": (-0.231, -0.594, -0.769),
    "chance to finish": (0.276, 0.105, 0.153),
    "that, and to roll": (1.213, 1.518, 1.596),
    "other larges on the goal": (0.015, 0.029, -0.04),
    "other mediums on the goal": (0.487, 0.014, 0.011),
    "large on the board": (0.163, 0.063, 0.07),
    "large home": (-0.602, -0.357, -0.245),
    "large home and safe": (0.87, 0.391, 0.242),
    "medium home": (0.359, 0.166, 0.071),
    "to roll": (-0.067, -0.086, -0.08),
    "wait": (-0.474, -0.227, -0.063),
    "risk to the large, waiting": (-0.194, 0.044, 0.105),
    "risk to the large, to roll": (-0.29, 0.008, 0.092),
    "risk to the large, by wait": (-0.325, -0.152, -0.124),
    "risk to the medium, waiting": (-0.14, -0.075, -0.017),
    "risk to the medium, to roll": (-0.092, -0.014, 0.055),
}
