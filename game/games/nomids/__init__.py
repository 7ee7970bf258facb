from game.games.nomids import rules, words
from game.games.nomids.advice import advise
from game.games.nomids.die import FACES
from game.games.nomids.guide import GUIDE
from game.games.nomids.lesson import LESSON
from game.games.nomids.offers import offers
from game.games.nomids.scene import scene
from game.games.nomids.sense import SENSE
from game.games.nomids.setting import SETTING
from game.kit import N_, Game

GAME = Game(
    id="nomids",
    title="Nomids",
    tagline=N_("Be the first with no pyramids."),
    minutes=(5, 10),
    decided_by="luck",
    designer="Andrew Looney",
    publisher="Looney Labs",
    link="https://www.looneylabs.com/",
    players=range(2, 11),
    dice=(tuple(FACES.values()),),
    start=rules.start,
    spell=rules.spell,
    invariant=rules.invariant,
    opening=lambda position: position.stage == "draft",
    sense=SENSE,
    scene=scene,
    setting=SETTING,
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
