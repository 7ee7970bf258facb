from game.games.blam import rules, table, words
from game.games.blam.guide import GUIDE
from game.games.blam.lesson import LESSON
from game.games.blam.rules import STASHES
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
    colours=STASHES.colours,
    offers=table.offers,
    ask=lambda position, picked, names: STASHES.ask(picked),
    advise=lambda position, step, names: STASHES.advise(position.mover, step),
    tell=words.tell,
    standing=words.standing,
    score=words.score,
    why_not=lambda position, step, names: STASHES.why_not(position.board, step),
    why_not_touch=lambda position, _, thing, names: STASHES.why_not_touch(position.board, thing),
    guide=GUIDE,
    lesson=LESSON,
)
