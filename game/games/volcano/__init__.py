from game.games.volcano import refusals, rules, words
from game.games.volcano.guide import GUIDE
from game.games.volcano.lesson import LESSON
from game.games.volcano.offers import offers
from game.games.volcano.scene import SETTING, scene
from game.games.volcano.tactics import TACTICS
from game.kit import N_, Game

GAME = Game(
    id="volcano",
    title="Volcano",
    tagline=N_("Lift a cap, and capture what erupts."),
    minutes=(15, 30),
    decided_by="skill",
    designer="Kristin Looney",
    publisher="Looney Labs",
    link="https://www.looneylabs.com/",
    players=range(2, 4),
    start=rules.start,
    invariant=rules.invariant,
    tactics=TACTICS,
    scene=scene,
    setting=SETTING,
    offers=offers,
    ask=words.ask,
    advise=words.advise,
    tell=words.tell,
    standing=words.standing,
    score=words.score,
    why_not=refusals.why_not,
    why_not_touch=refusals.why_not_touch,
    guide=GUIDE,
    lesson=LESSON,
)
