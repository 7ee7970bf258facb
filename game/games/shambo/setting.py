"""A ring among the mesas, under a red sky."""

from game.kit import Setting

SETTING = Setting(
    sky="#b01f52",
    horizon="#f07038",
    ground="#a02858",
    daylight="#e05a38",
    board="#cf7a52",
    frame="#6e1a2c",
    mat="#64244e",
    material="felt",
    skyline=(
        "M0 100V88L22 84 32 56H70L74 66H86L98 86Q190 96 270 86L284 70 288 44H298L302 68H312L316 52"
        "H356L370 84 400 88V100Z"
    ),
)
