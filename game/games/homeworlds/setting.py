"""Deep space, over the rim of a cratered moon."""

from game.kit import Setting

SETTING = Setting(
    sky="#16205c",
    horizon="#3f8fd0",
    ground="#232c66",
    board="#4a5a9c",
    frame="#27306b",
    mat="#2a3577",
    material="felt",
    skyline=(
        "M0 100V88Q24 86 40 78L48 72 58 79Q84 86 110 79L119 71 128 79Q160 90 214 87L226 80 232 84"
        "Q250 88 268 84L275 79 286 87Q350 92 400 88V100Z"
        "M318 40a15 15 0 1 0 30 0 15 15 0 1 0-30 0Z"
        "M303 50Q330 49 363 30 334 54 303 50Z"
        "M168 30a4 4 0 1 0 8 0 4 4 0 1 0-8 0Z"
    ),
)
