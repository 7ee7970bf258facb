from game.games.homeworlds import labels, refusals, rules, words
from game.games.homeworlds.guide import GUIDE
from game.games.homeworlds.lesson import LESSON
from game.games.homeworlds.offers import offers
from game.games.homeworlds.scene import SEAT_COLOURS, scene
from game.games.homeworlds.setting import SETTING
from game.games.homeworlds.tactics import TACTICS
from game.games.homeworlds.telling import tell
from game.kit import N_, Game


def _read_log(text: str) -> str | None:
    from game.games.homeworlds.logs import to_record  # which playing does not need

    return to_record(text)


GAME = Game(
    id="homeworlds",
    title="Homeworlds",
    tagline=N_("Build a fleet, cross the stars, and take the other home."),
    minutes=(20, 60),
    decided_by="skill",
    designer="John Cooper",
    publisher="Looney Labs",
    link="https://www.looneylabs.com/",
    players=range(2, 3),
    start=rules.start,
    invariant=rules.invariant,
    opening=lambda position: position.stage == "set-up",
    read_log=_read_log,
    tactics=TACTICS,
    scene=scene,
    setting=SETTING,
    colours=SEAT_COLOURS,
    offers=offers,
    ask=words.ask,
    advise=words.advise,
    tell=tell,
    standing=labels.standing,
    score=labels.score,
    why_not=refusals.why_not,
    why_not_touch=refusals.why_not_touch,
    guide=GUIDE,
    lesson=LESSON,
)
