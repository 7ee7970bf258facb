"""What each trait in sense.py is worth, from two players up. bench/tune.py refits it."""

# fmt: off
WEIGHTS = {
    "points needed": (-0.029, -0.049, -0.114),
    "root of points needed": (-0.209, 0.205, 0.369),
    "groups needed": (-0.411, -0.651, -0.518),
    "one group needed": (0.54, 0.452, 0.481),
    "to roll": (0.161, 0.11, 0.041),
    "dice": (0.957, 0.919, 1.027),
    "any dice": (-0.238, -0.229, 0.049),
    "more dice than needed": (-0.557, -0.27, -0.218),
    "joined dice": (0.091, 0.083, 0.036),
    "ready": (0.099, 0.097, 0.048),
    "nearly ready": (-0.056, 0.041, 0.022),
    "to roll, wilds": (0.186, 0.184, 0.121),
    "to roll, ready": (0.153, 0.416, 0.535),
    "to roll, nearly ready": (0.277, 0.344, 0.498),
    "to roll, any spare ready": (0.488, 0.28, 0.573),
    "to roll, spares ready": (0.275, 0.357, 0.656),
    "to roll, spares nearly ready": (0.444, 0.633, 0.72),
    "to roll, anything ready": (0.149, 0.446, 0.623),
    "to roll, ready to win": (0.474, 0.282, 0.321),
}
