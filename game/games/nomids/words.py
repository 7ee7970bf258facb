"""What the table says in a match of Nomids."""

from game.games.nomids.die import FACES
from game.games.nomids.rules import ACTIONS, BANK, NUMBER, SEATS, Position, clash
from game.kit import (
    COLOURS,
    N_,
    Beat,
    Names,
    Path,
    Picked,
    _,
    listed,
    ngettext,
    pyramid_name,
    sentences,
)

_DRAFT = (
    N_("take a first pyramid. Your three must differ in size and colour."),
    N_("take a second pyramid. Your three must differ in size and colour."),
    N_("take a third pyramid. Your three must differ in size and colour."),
)
_FIRST = {
    "deposit": N_("deposit one of your pyramids in the Bank."),
    "withdraw": N_("withdraw a pyramid from the Bank."),
    "dispense": N_("pick a pyramid in the Bank to give away."),
    "transfer": N_("pick anyone’s pyramid to transfer."),
    "exchange": N_("pick anyone’s pyramid to exchange."),
}
_ONLY_BANK = {
    "take": N_("You must take from the Bank."),
    "withdraw": N_("You must withdraw from the Bank."),
    "dispense": N_("You must dispense from the Bank."),
}
_NOT_BANK = {
    "transfer": N_("The {piece} is in the Bank, and transfer is between players."),
    "exchange": N_("The {piece} is in the Bank, and exchange is between players."),
}


def spoken(piece: int) -> str:
    return pyramid_name(COLOURS[piece // 3], piece % 3 + 1)


def ask(position: Position, picked: Picked, names: Names) -> str:
    if position.stage == "draft":
        return _(_DRAFT[position.holders.count(position.mover)])
    if position.stage == "liquidate":
        return _("you hold a whole colour. Return it to the Bank?")
    action, piece = _progress(position, picked)
    if not action and position.stage == "wild":
        return _("wild! Choose any action.")
    if not action:
        return _("the Bank is empty, so that is wild. Choose any action.")
    if piece is None:
        return _(_FIRST[action])
    if action == "exchange":
        asked = _("pick a pyramid in another hand to exchange for the {piece}.")
    else:
        asked = _("choose who gets the {piece}.")
    return asked.format(piece=spoken(piece))


def tell(before: Position, step: str, after: Position, names: Names) -> list[Beat]:
    verb, *words = step.split()
    name = names[before.mover]
    if verb == "roll":
        said = _("{name} rolled {face}.").format(name=name, face=FACES[words[0]].spoken)
        if words[0] != "wild" and len(after.actions()) > 1:
            said = sentences(said, _("The Bank is empty, so it counts as wild."))
        return [Beat(said, after)]
    if verb == "keep":
        return [Beat(_("{name} kept all their pyramids.").format(name=name), after)]
    if verb == "liquidate":
        said = _("{name} liquidated {colour}: all three went to the Bank.")
        return [Beat(said.format(name=name, colour=_(words[0])), after, sound="score")]

    pieces = [NUMBER[word] for word in words if word in NUMBER]
    giver, taker = before.holders[pieces[0]], after.holders[pieces[0]]
    said = _deed(verb, before.mover, giver, taker).format(
        name=name,
        giver=names[giver],
        taker=names[taker],
        piece=spoken(pieces[0]),
        other=spoken(pieces[-1]),
    )
    paths = [Path(word, word, style="hop") for word in words if word in NUMBER]
    # The die keeps its face until the pieces have landed.
    return [Beat(said, after._replace(stage=before.stage), paths)]


def standing(position: Position, names: Names) -> list[str]:
    def holds(name: str, hand: list[int]) -> str:
        if not hand:
            return _("{name} holds no pyramids.").format(name=name)
        return ngettext(
            "{name} holds {count:,} pyramid: {pieces}.",
            "{name} holds {count:,} pyramids: {pieces}.",
            len(hand),
        ).format(name=name, count=len(hand), pieces=listed(map(spoken, hand)))

    return [holds(name, position.held_by(seat)) for seat, name in enumerate(names)]


def score(position: Position, seat: int) -> tuple[int, str]:
    count = len(position.held_by(seat))
    left = ngettext("{count:,} pyramid left", "{count:,} pyramids left", count)
    return -count, left.format(count=count) if count else _("No pyramids left")


def why_not(position: Position, step: str, names: Names) -> str:
    verb, *words = step.split(" ")
    name = names[position.mover]
    if verb not in ("take", "liquidate", "keep", "pass", *ACTIONS):
        return ""
    if position.stage == "liquidate":
        why = _("{name} can only liquidate {colours}, or keep.")
        return why.format(name=name, colours=listed(map(_, position.trios()), "or"))
    allowed = ("take",) if position.stage == "draft" else position.actions()
    if verb not in allowed:
        if position.stage == "draft":
            return _("The draft is not over: {name} must take a pyramid.").format(name=name)
        face, actions = FACES[position.stage].spoken, listed(map(_, allowed), "or")
        # Translators: {actions} lists the die’s faces as verbs, such as “deposit”.
        why = _("{name} rolled {face}, and must {actions}.")
        return why.format(name=name, face=face, actions=actions)
    if len(words) != (2 if verb in ACTIONS[2:] else 1) or words[0] not in NUMBER:
        return ""
    piece = NUMBER[words[0]]
    first = _wrong_piece(position, verb, piece, names)
    return first or _wrong_target(position, verb, piece, words[-1], names)


def why_not_touch(position: Position, picked: Picked, thing: str, names: Names) -> str:
    action, piece = _progress(position, picked)
    if piece is not None:
        return _wrong_target(position, action, piece, thing, names)
    if not action:
        return _("Choose one of the actions first.")
    if thing in NUMBER and position.stage != "liquidate":
        return _wrong_piece(position, action, NUMBER[thing], names)
    return ""


def _deed(verb: str, mover: int, giver: int, taker: int) -> str:
    """The message for a piece that went from one holder to another."""
    if verb == "exchange":
        if giver == mover:
            return _("{name} exchanged their own {piece} for {taker}’s {other}.")
        if taker == mover:
            return _("{name} exchanged {giver}’s {piece} for their own {other}.")
        return _("{name} exchanged {giver}’s {piece} for {taker}’s {other}.")
    if taker == BANK:
        return _("{name} put the {piece} in the Bank.")
    if giver == BANK:
        if taker == mover:
            return _("{name} took the {piece} from the Bank.")
        return _("{name} gave {taker} the {piece} from the Bank.")
    if taker == mover:
        return _("{name} took the {piece} from {giver}.")
    if giver == mover:
        return _("{name} gave {taker} the {piece}.")
    return _("{name} moved the {piece} from {giver} to {taker}.")


def _progress(position: Position, picked: Picked) -> tuple[str, int | None]:
    """The action that is under way, if that is settled, and the piece that has been picked."""
    actions = ("take",) if position.stage == "draft" else position.actions()
    action = actions[0] if len(actions) == 1 else picked[0] if picked else ""
    return action, NUMBER.get(picked[-1]) if picked else None


def _wrong_piece(position: Position, action: str, piece: int, names: Names) -> str:
    holder, it = position.holders[piece], spoken(piece)
    if action in _NOT_BANK:
        return _(_NOT_BANK[action]).format(piece=it) if holder == BANK else ""
    if holder == BANK:
        where = _("The {piece} is in the Bank.").format(piece=it)
    else:
        where = _("The {piece} is in {name}’s hand.").format(piece=it, name=names[holder])
    if action == "deposit":
        own = holder == position.mover
        return "" if own else sentences(where, _("You can deposit only your own."))
    if holder != BANK:
        return sentences(where, _(_ONLY_BANK[action]))
    if action != "take":
        return ""
    for held in position.held_by(position.mover):
        if clash(piece, held):
            why = _("You have the {piece}, and your three must differ in size and colour.")
            return why.format(piece=spoken(held))
    why = _("Taking the {piece} would leave someone unable to finish their three.")
    return why.format(piece=it)


def _wrong_target(position: Position, action: str, piece: int, target: str, names: Names) -> str:
    holder = position.holders[piece]
    if action == "exchange":
        if target not in NUMBER:
            return _("An exchange needs a second pyramid.")
        if position.holders[NUMBER[target]] != holder:
            return _wrong_piece(position, action, NUMBER[target], names)
        why = _("Both are in {name}’s hand. Exchange is between two players.")
    elif target not in SEATS[: position.players]:
        why = _("The {piece} must go to one of the {count:,} players.")
    elif action == "dispense":
        why = _("You cannot dispense to yourself.")
    else:
        why = _("{name} already holds the {piece}.")
    return why.format(name=names[holder], piece=spoken(piece), count=position.players)
