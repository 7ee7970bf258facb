"""Pyramids on the plain, in a violet dusk."""

from game.kit import Setting

SETTING = Setting(
    sky="#5238b8",
    horizon="#d662b4",
    ground="#5b3fa8",
    board="#7d62c4",
    frame="#4a2c86",
    mat="#3c3490",
    material="felt",
    skyline=(
        "M0 100V86Q20 82 38 84L66 44 92 82 108 62 128 86Q200 96 268 84L286 60 300 78 330 36"
        "L364 84Q384 82 400 86V100Z"
    ),
)
