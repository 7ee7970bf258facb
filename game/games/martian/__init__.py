from game.games.martian import rules, table, words
from game.games.martian.guide import GUIDE
from game.games.martian.lesson import LESSON
from game.games.martian.tactics import TACTICS
from game.kit import N_, Game

GAME = Game(
    id="martian",
    title="Martian Chess",
    tagline=N_("Whatever crosses the canal changes sides."),
    minutes=(10, 25),
    decided_by="skill",
    designer="Andrew Looney",
    publisher="Looney Labs",
    link="https://www.looneylabs.com/",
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
