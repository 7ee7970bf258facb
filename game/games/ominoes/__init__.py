from game.games.ominoes import rules, words
from game.games.ominoes.advice import advise
from game.games.ominoes.die import DIE
from game.games.ominoes.guide import GUIDE
from game.games.ominoes.lesson import LESSON
from game.games.ominoes.offers import offers
from game.games.ominoes.scene import scene
from game.games.ominoes.sense import SENSE
from game.games.ominoes.setting import SETTING
from game.kit import N_, Game, Option

GAME = Game(
    id="ominoes",
    title="Ominoes",
    tagline=N_("Gather the dice of your god, four at a time."),
    minutes=(15, 25),
    decided_by="both",
    designer="Andrew Harman",
    publisher="YAY Games",
    link="https://www.yaygames.uk/",
    pyramids=False,
    players=range(2, 5),
    options=(
        Option("board", N_("Board"), {side: f"{side} × {side}" for side in rules.GRIDS}),
        Option(
            "colours",
            N_("Colours"),
            {"single": N_("One each"), "pairs": N_("Two each")},
            suits=lambda colours, players: colours == "single" or players == 2,
        ),
    ),
    dice=(DIE,),
    start=rules.start,
    invariant=rules.invariant,
    opening=lambda position: position.setup > 0,
    sense=SENSE,
    scene=scene,
    setting=SETTING,
    colours=rules.FACES[:4],
    offers=offers,
    ask=words.ask,
    ask_roll=words.ask_roll,
    advise=advise,
    tell=words.tell,
    standing=words.standing,
    score=words.score,
    why_not=words.why_not,
    why_not_touch=words.why_not_touch,
    guide=GUIDE,
    lesson=LESSON,
)
