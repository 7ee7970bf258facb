"""A sandstone board in the desert, at sunset."""

from game.kit import Setting

SETTING = Setting(
    sky="#d8384a",
    horizon="#f08a35",
    ground="#9c2a3c",
    daylight="#e0862a",
    board="#d8862e",
    frame="#7c2230",
    mat="#8a1f3a",
    material="stone",
    skyline=(
        "M0 100V88Q14 84 26 85L62 42 98 86Q112 84 122 86L140 66 158 88Q210 94 262 86"
        "L310 30 358 86H368L371 52 374 47 377 52 380 86Q390 86 400 88V100Z"
    ),
)
