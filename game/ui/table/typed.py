"""The text box: steps, and questions, which are answered from the scene's own labels."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence

from game.core import IllegalStep
from game.core.messages import _, ngettext, pgettext
from game.core.position import is_deal, seats_up
from game.kit import Thing
from game.kit.words import quoted, quoted_step, sentences
from game.match import Match
from game.match.text import plain
from game.session.session import Session
from game.ui.table.turn import Turn


def obey(
    text: str,
    session: Session,
    turn: Turn | None,
    things: Iterable[Thing],
    status: str,
    undo: Callable[[], str],
    ask_to_resign: Callable[[], None],
) -> str:
    """Do what was typed, and return the reply."""
    text, match = plain(text), session.match
    # On a sealed turn the box takes one seat's part, so those are the steps to tell of.
    seats = [turn.prompt.seat] if turn and turn.prompt.seat in match.actors else match.actors
    steps = match.legal_steps(*seats[:1])
    if text not in steps and (reply := _answer(text, match, steps, things, status)) is not None:
        return reply
    if _means(text, pgettext("typed", "undo")):
        return undo()
    if text not in steps and _means(text, pgettext("typed", "resign")):
        if not (session.driver.resignable() or session.driver.droppable()):
            return _("Nobody here can resign now.")
        ask_to_resign()
        return ""
    if turn is None:
        return sentences(_("Not now."), status)
    if turn.prompt.kind not in ("choose", "report"):
        word = pgettext("typed", "roll") if turn.prompt.kind == "roll" else pgettext("typed", "ok")
        if turn.prompt.kind == "roll" and is_deal(match.due):
            word = pgettext("typed", "deal")
        if not _means(text, word):
            return sentences(status, _("Type “{word}”.").format(word=word.split(",")[0]))
        session.answer()
        return ""
    try:
        step = match.spelt_by(turn.prompt.seat, text)
    except IllegalStep as error:
        return str(error)
    if not turn.picker.begins(step):
        return sentences(_("Not that step."), status)
    if warning := turn.picker.warn_of(step):
        return sentences(warning, _("Type it again to do it anyway."))
    session.answer([step])
    return ""


def _answer(
    text: str, match: Match, steps: Sequence[str], things: Iterable[Thing], status: str
) -> str | None:
    """None if the text is no question. `steps` are those that the box would take."""
    words = _words(text)
    # Translators: with spaces between them. Include the words that ask where or what.
    filler = _words(pgettext("typed, and ignored", "where what is are the on at in a s"))
    asked = " ".join(word for word in words if word not in filler)
    choices = steps if match.actors else ()
    if not asked or _means(asked, pgettext("typed", "help")):
        return sentences(
            _(
                "Ask “score”, “turn”, “last turn”, “steps”, or “where” and a colour, "
                "square or name."
            ),
            _("Or type “roll”, “undo”, or a step as the record spells it, such as {steps}.").format(
                steps=_examples(choices, 1)
            )
            if choices
            else _("Or type “roll”, “undo”, or a step as the record spells it."),
        )
    if _means(asked, pgettext("typed", "steps, moves")):
        count = len(set(steps))
        said = ngettext("{count:,} is possible.", "{count:,} are possible.", count)
        if choices:
            said = ngettext(
                "{count:,} is possible: {steps}.", "{count:,} are possible, such as {steps}.", count
            )
        return said.format(count=count, steps=_examples(choices, 6))
    if _means(asked, pgettext("typed", "turn, whose turn")):
        return status
    if _means(asked, pgettext("typed", "score")):
        standing = match.definition.standing
        return sentences(*standing(match.position, match.called)) if standing else match.outcome()
    if _means(asked, pgettext("typed", "last, last turn")):
        return _last_turn(match)
    if _means(words[0], pgettext("typed", "where, what")):
        found = [thing.label for thing in things if _mentions(thing.label, asked.split())]
        if not found:
            return _("Nothing on the table answers to {words}.").format(words=quoted(asked))
        return "; ".join(label.removesuffix(".") for label in found) + "."
    return None


def _means(text: str, phrases: str) -> bool:
    """Whether what was typed is one of these, which have commas between them."""
    return _words(text) in map(_words, phrases.split(","))


def _words(text: str) -> list[str]:
    """With no capitals or accents, which a phone makes a chore."""
    letters = unicodedata.normalize("NFD", text.casefold())
    return re.findall(r"\w+", "".join(c for c in letters if not unicodedata.combining(c)))


def _mentions(label: str, words: list[str]) -> bool:
    # Translators: with spaces between them, so that asking for “rot” finds “roten”.
    endings = ["", *_words(pgettext("endings that a typed word may gain or lose", "s"))]

    def stems(word: str) -> set[str]:
        return {word.removesuffix(end) for end in endings if len(word) - len(end) > 2} | {word}

    said = {stem for word in _words(label) for stem in stems(word)}
    return all(stems(word) & said for word in words)


def _examples(steps: Sequence[str], most: int) -> str:
    return ", ".join(quoted_step(step, 200) for step in steps[:: max(1, len(steps) // most)][:most])


def _last_turn(match: Match) -> str:
    """The turn before this one, and as much of this one as has been played."""
    first, turns, seats = match.length, 0, seats_up(match.position)
    while first > max(0, match.length - 30):
        earlier = seats_up(match.position_at(first - 1))
        turns += earlier != seats
        if turns == 2:
            break
        first, seats = first - 1, earlier
    told = sentences(*map(match.words_at, range(first, match.length)))
    return told or _("Nothing has happened yet.")
