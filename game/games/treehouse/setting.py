"""A clearing in a pine wood."""

from game.kit import Setting

SETTING = Setting(
    sky="#1a7f96",
    horizon="#9bd070",
    ground="#24805e",
    daylight="#6aa83c",
    board="#d08a2e",
    frame="#6f4420",
    mat="#1c5668",
    material="wood",
    skyline=(
        "M0 100V86H10L20 68H14L24 52H19L29 32 39 52H34L44 68H38L48 84H54L62 70H57L68 50 79 70H74"
        "L82 84Q130 76 190 88T292 84L300 70H295L305 52 315 70H310L318 82H326L338 62H331L342 44H336"
        "L347 22 358 44H352L363 62H356L368 84Q386 84 400 86V100Z"
    ),
)
