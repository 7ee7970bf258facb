"""A temple by the Nile."""

from game.kit import Setting

SETTING = Setting(
    sky="#1479a0",
    horizon="#2fc0a8",
    ground="#147585",
    daylight="#d8a434",
    board="#1f9a9c",
    frame="#9a6a24",
    mat="#0f6672",
    material="stone",
    skyline=(
        "M0 100V88H20L26 46H58L62 66H74L78 46H110L116 88H128V62H124V57H172V62H168V88H161V62H152"
        "V88H144V62H135V88Q200 94 262 88H280L283 40 287 33 291 40 294 88H308L348 50 388 88H400V100Z"
    ),
)
