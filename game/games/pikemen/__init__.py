from game.games.pikemen import rules, table, words
from game.games.pikemen.guide import GUIDE
from game.games.pikemen.lesson import LESSON
from game.games.pikemen.tactics import TACTICS
from game.kit import N_, Game

GAME = Game(
    id="pikemen",
    title="Pikemen",
    tagline=N_("Lower your pikes, take aim and charge."),
    minutes=(15, 30),
    decided_by="skill",
    designer="Jacob Davenport",
    players=range(2, 3),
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
