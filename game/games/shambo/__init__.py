from game.games.shambo import rules, words
from game.games.shambo.advice import advise
from game.games.shambo.guide import GUIDE
from game.games.shambo.length import expect
from game.games.shambo.lesson import LESSON
from game.games.shambo.offers import offers
from game.games.shambo.scene import scene
from game.games.shambo.sense import SENSE
from game.games.shambo.setting import SETTING
from game.kit import N_, SEAT_COLOURS, Game, Option

STAKES = Option(
    "stakes",
    N_("Stakes"),
    {"flat": N_("Flat"), "rising": N_("Rising")},
    usual=lambda players: "rising" if players >= 5 else "flat",
)

GAME = Game(
    id="shambo",
    title="Pyramid Shambo",
    tagline=N_("Be the last with any pyramids."),
    minutes=(5, 15),
    decided_by="luck",
    designer="Andrew Looney",
    publisher="Looney Labs",
    link="https://www.looneylabs.com/",
    players=range(2, 11),
    usual_players=5,
    options=(STAKES,),
    start=rules.start,
    invariant=rules.invariant,
    out=rules.Position.out,
    sense=SENSE,
    scene=scene,
    setting=SETTING,
    colours=SEAT_COLOURS,
    offers=offers,
    ask=words.ask,
    advise=advise,
    tell=words.tell,
    standing=words.standing,
    why_not=words.why_not,
    why_not_touch=words.why_not_touch,
    guide=GUIDE,
    lesson=LESSON,
    expect=expect,
)
