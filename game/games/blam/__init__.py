from game.games.blam import rules, table, words
from game.games.blam.guide import GUIDE
from game.games.blam.lesson import LESSON
from game.games.blam.tactics import TACTICS
from game.kit import N_, Game

GAME = Game(
    id="blam",
    title="Blam!",
    tagline=N_("Drop a pyramid, and blast its neighbours off the board."),
    minutes=(10, 20),
    decided_by="skill",
    designer="Jon Eargle",
    publisher="Invisible City Productions",
    players=range(2, 5),
    start=rules.start,
    invariant=rules.invariant,
    tactics=TACTICS,
    scene=table.scene,
    setting=table.SETTING,
    colours=words.COLOURS,
    offers=table.offers,
    ask=words.ask,
    advise=words.advise,
    tell=words.tell,
    standing=words.standing,
    score=words.score,
    why_not=words.why_not,
    why_not_touch=words.why_not_touch,
    guide=GUIDE,
    lesson=LESSON,
)
