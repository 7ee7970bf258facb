"""What the table says in a match of Pyramid Shambo."""

from collections.abc import Iterator

from game.games.shambo.change import Hand, broken, exactly, replaced
from game.games.shambo.rules import BEATS, CHALLENGES, THROWS, Position
from game.games.shambo.scene import Moment, moment, tray_id
from game.kit import N_, Beat, Names, Path, Picked, _, ngettext, quoted_step

_WINS = {
    "rock": N_("Rock blunts scissors"),
    "scissors": N_("Scissors cut paper"),
    "paper": N_("Paper wraps rock"),
}
_SHAKES = [Path(role, role, style="shake") for role in ("challenger", "rival")]


def ask(position: Position, picked: Picked, names: Names) -> str:
    stake = position.stake or position.opening_stake()
    if position.rival is None:
        asked = ngettext(
            "choose who to challenge for {count:,} pip.",
            "choose who to challenge for {count:,} pips.",
            stake,
        )
    elif stake > position.opening_stake():
        asked = _("a tie! Throw again in secret, for {count:,} pips.")
    else:
        asked = ngettext(
            "throw in secret, for {count:,} pip.", "throw in secret, for {count:,} pips.", stake
        )
    return asked.format(count=stake)


def tell(before: Position, step: str, after: Position, names: Names) -> list[Beat]:
    mover, rival = before.mover, before.rival
    if rival is None:
        rival = CHALLENGES.index(step)
        said = ngettext(
            "{name} challenged {rival} for {count:,} pip.",
            "{name} challenged {rival} for {count:,} pips.",
            after.stake,
        ).format(name=names[mover], rival=names[rival], count=after.stake)
        return [Beat(said, after, marks=[tray_id(rival)])]

    mine, theirs = throws = tuple(step.split("/"))
    shaking = Beat("", moment(before), _SHAKES, marks=())
    shown = moment(before)._replace(throws=throws)
    if mine == theirs:
        said = _("{name} and {rival} both threw {throw}. The stake is now {count:,}.")
        said = said.format(name=names[mover], rival=names[rival], throw=_(mine), count=after.stake)
        raised = shown._replace(position=after)
        return [
            shaking,
            Beat(said, shown, marks=()),
            Beat("", raised, marks=(), glow=["stake"]),
        ]
    said = _("{name} threw {throw} and {rival} threw {other}.")
    said = said.format(name=names[mover], throw=_(mine), rival=names[rival], other=_(theirs))
    return [shaking, Beat(said, shown, marks=()), *_payment(shown, rival, after, names)]


def standing(position: Position, names: Names) -> list[str]:
    def holds(name: str, pips: int) -> str:
        has = ngettext("{name} has {count:,} pip.", "{name} has {count:,} pips.", pips)
        return (has if pips else _("{name} is out.")).format(name=name, count=pips)

    return list(map(holds, names, position.pips))


def why_not(position: Position, step: str, names: Names) -> str:
    name, players = names[position.mover], len(position.pips)
    if position.rival is not None:
        why = _("{name} and {rival} each throw rock, paper or scissors, as in {step}.")
        return why.format(name=name, rival=names[position.rival], step=quoted_step("rock/paper"))
    if step in CHALLENGES[:players]:
        return why_not_touch(position, (), step.removeprefix("challenge "), names)
    if step.startswith("challenge "):
        why = _("{name} must challenge one of the players, who are p1 to {last}.")
        return why.format(name=name, last=tray_id(players - 1))
    if step.split("/")[0] in THROWS:
        return _("{name} has to challenge someone first.").format(name=name)
    return ""


def why_not_touch(position: Position, picked: Picked, thing: str, names: Names) -> str:
    if position.rival is not None:
        return _("Choose rock, paper or scissors.")
    if thing == tray_id(position.mover):
        return _("You cannot challenge yourself.")
    out = [names[seat] for seat in position.out() if thing == tray_id(seat)]
    return _("{name} is out, and cannot be challenged.").format(name=out[0]) if out else ""


def _payment(shown: Moment, rival: int, after: Position, names: Names) -> Iterator[Beat]:
    """The loser makes change if need be, and the pyramids cross the table."""
    before, (mine, theirs) = shown.position, shown.throws
    won = BEATS[mine] == theirs
    winner, loser = (before.mover, rival) if won else (rival, before.mover)
    glow = ["challenger" if won else "rival"]
    paid, held = before.pips[loser] - after.pips[loser], shown.hands[loser]

    def holding(hands: dict[int, Hand]) -> Moment:
        return shown._replace(hands=tuple(hands.get(s, h) for s, h in enumerate(shown.hands)))

    if not exactly(held, paid):
        piece, halves = broken(held, paid)
        held = replaced(held, piece, halves)
        paths = [Path(piece.id, half.id) for half in halves]
        yield Beat("", holding({loser: held}), paths, marks=(), glow=glow)

    given = exactly(held, paid) or ()
    # Under new ids, or the loser's regrouped hand would call them back.
    taken = tuple(piece._replace(id=f"paid-{n}") for n, piece in enumerate(given))
    kept = tuple(piece for piece in held if piece not in given)
    paths = [Path(old.id, new.id, style="hop") for old, new in zip(given, taken, strict=True)]
    if kept:
        said = ngettext(
            "{reason}: {loser} paid {count:,} pip to {winner}.",
            "{reason}: {loser} paid {count:,} pips to {winner}.",
            paid,
        )
    else:
        said = ngettext(
            "{reason}: {loser} paid their last pip to {winner}, and is out.",
            "{reason}: {loser} paid their last {count:,} pips to {winner}, and is out.",
            paid,
        )
    reason = _(_WINS[mine if won else theirs])
    yield Beat(
        said.format(reason=reason, loser=names[loser], count=paid, winner=names[winner]),
        holding({loser: kept, winner: shown.hands[winner] + taken}),
        paths,
        marks=[tray_id(winner), tray_id(loser)],
        glow=glow,
        sound="score" if kept else "capture",
    )
