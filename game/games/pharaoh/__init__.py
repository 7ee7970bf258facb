from game.games.pharaoh import rules, words
from game.games.pharaoh.advice import advise
from game.games.pharaoh.guide import GUIDE
from game.games.pharaoh.lesson import LESSON
from game.games.pharaoh.offers import offers
from game.games.pharaoh.scene import scene
from game.games.pharaoh.sense import SENSE
from game.games.pharaoh.setting import SETTING
from game.kit import D6, N_, Game

GAME = Game(
    id="pharaoh",
    title="Pharaoh",
    tagline=N_("Get your three pyramids onto the centre line."),
    minutes=(10, 20),
    decided_by="both",
    designer="Andrew Looney",
    publisher="Looney Labs",
    link="https://www.looneylabs.com/",
    players=range(2, 5),
    dice=(D6, D6),
    start=rules.start,
    invariant=rules.invariant,
    sense=SENSE,
    scene=scene,
    setting=SETTING,
    colours=words.COLOURS,
    offers=offers,
    ask=words.ask,
    advise=advise,
    tell=words.tell,
    standing=words.standing,
    score=words.score,
    why_not=words.why_not,
    why_not_touch=words.why_not_touch,
    guide=GUIDE,
    lesson=LESSON,
)
