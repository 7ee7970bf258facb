from game.games.treehouse import rules, words
from game.games.treehouse.advice import advise
from game.games.treehouse.die import FACES
from game.games.treehouse.guide import GUIDE
from game.games.treehouse.lesson import LESSON
from game.games.treehouse.offers import offers
from game.games.treehouse.scene import scene
from game.games.treehouse.sense import SENSE
from game.games.treehouse.setting import SETTING
from game.kit import N_, Game

GAME = Game(
    id="treehouse",
    title="Treehouse",
    tagline=N_("Make your trio match the House."),
    minutes=(5, 15),
    decided_by="luck",
    designer="Andrew Looney",
    publisher="Looney Labs",
    link="https://www.looneylabs.com/",
    players=range(2, 10),
    dice=(tuple(FACES.values()),),
    start=rules.start,
    invariant=rules.invariant,
    sense=SENSE,
    scene=scene,
    setting=SETTING,
    offers=offers,
    tall_buttons=True,
    ask=words.ask,
    advise=advise,
    tell=words.tell,
    standing=words.standing,
    why_not=words.why_not,
    why_not_touch=words.why_not_touch,
    guide=GUIDE,
    lesson=LESSON,
)
