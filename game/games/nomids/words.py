"""What the table says in a match of Nomids."""

from game.games.nomids.rules import ACTIONS, BANK, NUMBER, SEATS, Position, clash
from game.kit import COLOURS, SIZE_NAMES
from game.kit.beats import Beat, Path
from game.kit.definition import Picked
from game.kit.scene import Names
from game.kit.words import counted, listed

_FIRST = {
    "deposit": "deposit one of your pyramids in the Bank.",
    "withdraw": "withdraw a pyramid from the Bank.",
    "dispense": "pick a pyramid in the Bank to give away.",
    "transfer": "pick anyone’s pyramid to transfer.",
    "exchange": "pick anyone’s pyramid to exchange.",
}


def spoken(piece: int) -> str:
    return f"{SIZE_NAMES[piece % 3 + 1]} {COLOURS[piece // 3]}"


def place(holder: int, names: Names) -> str:
    return "the Bank" if holder == BANK else f"{names[holder]}’s hand"


def ask(position: Position, picked: Picked, names: Names) -> str:
    if position.stage == "draft":
        nth = ("a first", "a second", "a third")[position.holders.count(position.mover)]
        return f"take {nth} pyramid. Your three must differ in size and colour."
    if position.stage == "liquidate":
        return "you hold a whole colour. Return it to the Bank?"
    action, piece = _progress(position, picked)
    if not action:
        why = "wild!" if position.stage == "wild" else "the Bank is empty, so that is wild."
        return f"{why} Choose any action."
    if piece is None:
        return _FIRST[action]
    if action == "exchange":
        return f"pick a pyramid in another hand to exchange for the {spoken(piece)}."
    return f"choose who gets the {spoken(piece)}."


def tell(before: Position, step: str, after: Position, names: Names) -> list[Beat]:
    verb, *words = step.split()
    mover = names[before.mover]
    if verb == "roll":
        empty = words[0] != "wild" and len(after.actions()) > 1
        note = " The Bank is empty, so it counts as wild." if empty else ""
        return [Beat(f"{mover} rolled {words[0]}.{note}", after)]
    if verb == "keep":
        return [Beat(f"{mover} kept all their pyramids.", after)]
    if verb == "liquidate":
        said = f"{mover} liquidated {words[0]}: all three went to the Bank."
        return [Beat(said, after, sound="score")]

    piece = NUMBER[words[0]]
    it, giver, taker = f"the {spoken(piece)}", before.holders[piece], after.holders[piece]

    def whose(holder: int) -> str:
        return "their own" if holder == before.mover else f"{names[holder]}’s"

    if verb == "exchange":
        other = spoken(NUMBER[words[1]])
        did = f"exchanged {whose(giver)} {spoken(piece)} for {whose(taker)} {other}"
    elif taker == BANK:
        did = f"put {it} in the Bank"
    elif taker == before.mover:
        did = f"took {it} from {'the Bank' if giver == BANK else names[giver]}"
    elif giver in (BANK, before.mover):
        did = f"gave {names[taker]} {it}{' from the Bank' if giver == BANK else ''}"
    else:
        did = f"moved {it} from {names[giver]} to {names[taker]}"
    paths = [Path(word, word, style="hop") for word in words if word in NUMBER]
    # The die keeps its face until the pieces have landed.
    shown = after._replace(stage=before.stage)
    return [Beat(f"{mover} {did}.", shown, paths)]


def standing(position: Position, names: Names) -> list[str]:
    hands = [position.held_by(seat) for seat in range(position.players)]
    return [
        f"{name} holds {counted(len(hand), 'pyramid')}: {listed(map(spoken, hand))}."
        if hand
        else f"{name} holds no pyramids."
        for name, hand in zip(names, hands, strict=True)
    ]


def why_not(position: Position, step: str, names: Names) -> str:
    verb, *words = step.split(" ")
    mover = names[position.mover]
    if verb not in ("take", "liquidate", "keep", "pass", *ACTIONS):
        return ""
    if position.stage == "liquidate":
        return f"{mover} can only liquidate {listed(position.trios(), 'or')}, or keep."
    allowed = ("take",) if position.stage == "draft" else position.actions()
    if verb not in allowed:
        if position.stage == "draft":
            return f"The draft is not over: {mover} must take a pyramid."
        return f"{mover} rolled {position.stage}, and must {listed(allowed, 'or')}."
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
        return "Choose one of the actions first."
    if thing in NUMBER and position.stage != "liquidate":
        return _wrong_piece(position, action, NUMBER[thing], names)
    return ""


def _progress(position: Position, picked: Picked) -> tuple[str, int | None]:
    """The action that is under way, if that is settled, and the piece that has been picked."""
    actions = ("take",) if position.stage == "draft" else position.actions()
    action = actions[0] if len(actions) == 1 else picked[0] if picked else ""
    return action, NUMBER.get(picked[-1]) if picked else None


def _wrong_piece(position: Position, action: str, piece: int, names: Names) -> str:
    holder = position.holders[piece]
    it_is = f"The {spoken(piece)} is in {place(holder, names)}"
    if action == "deposit":
        return "" if holder == position.mover else f"{it_is}. You can deposit only your own."
    if action in ("transfer", "exchange"):
        return f"{it_is}, and {action} is between players." if holder == BANK else ""
    if holder != BANK:
        return f"{it_is}. You must {action} from the Bank."
    if action != "take":
        return ""
    for held in position.held_by(position.mover):
        if clash(piece, held):
            return f"You have the {spoken(held)}, and your three must differ in size and colour."
    return f"Taking the {spoken(piece)} would leave someone unable to finish their three."


def _wrong_target(position: Position, action: str, piece: int, target: str, names: Names) -> str:
    holder = position.holders[piece]
    if action == "exchange":
        if target not in NUMBER:
            return "An exchange needs a second pyramid."
        if position.holders[NUMBER[target]] == holder:
            return f"Both are in {place(holder, names)}. Exchange is between two players."
        return _wrong_piece(position, action, NUMBER[target], names)
    if target not in SEATS[: position.players]:
        return f"The {spoken(piece)} must go to one of the {position.players} players."
    if action == "dispense":
        return "You cannot dispense to yourself."
    return f"{names[holder]} already holds the {spoken(piece)}."
