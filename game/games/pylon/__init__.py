from game.games.pylon import rules, table, words
from game.games.pylon.guide import GUIDE
from game.games.pylon.lesson import LESSON
from game.games.pylon.tactics import TACTICS
from game.kit import N_, Game

GAME = Game(
    id="pylon",
    title="Pylon",
    tagline=N_("Pile stack on stack, and come out on top."),
    minutes=(10, 15),
    decided_by="skill",
    designer="Doug Orleans",
    players=range(2, 3),
    start=rules.start,
    invariant=rules.invariant,
    opening=lambda position: position.placing,
    tactics=TACTICS,
    scene=table.scene,
    setting=table.SETTING,
    colours=rules.STASHES.colours,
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
