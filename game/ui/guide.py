"""A game's rules, with pictures cut from its own table, and a note on where they come from."""

from typing import Any

from game.core import Roll, Sealed
from game.core.messages import N_, _, ngettext
from game.games import IDS
from game.kit import Die, Game, Pyramid, Rule, Tile, View
from game.kit.lesson import steps_in
from game.kit.scene import Line, Picture, face_picture
from game.kit.words import sentences
from game.match import Match
from game.ui import diagram
from game.ui.node import Child, Node, h, rich
from game.ui.parts import icon
from game.ui.widgets import picture

_SOURCES = {
    "public": N_("From public descriptions"),
    "ours": N_("Our rulings, where we could find no answer"),
}
_NAMES = (N_("Ada"), N_("Ben"))  # who play the examples
_TABLE = 400, 340  # the size of table that pictures are cut from
_ARROW = Line((), "gold", width=5)


def guide(game: Game[Any], width: float) -> Child:
    """`width` is the most that a picture, or a pair of them, takes."""
    rules = [rule for rule in game.guide if rule.source == "sheet"]
    shown: list[Child] = [_rule(game, rule, width) for rule in rules]
    shown = shown or [h("p", _(game.tagline) or _("This game has no written rules yet."))]
    # The dice follow the first section, so that they are known before they are used.
    titled = [place for place, rule in enumerate(rules) if rule.title and place]
    shown.insert(min(titled, default=len(shown)), _dice(game))
    return h("div.guide", shown, _note(game))


def _rule(game: Game[Any], rule: Rule, width: float) -> Child:
    words = h("div", h("h3", _(rule.term)) if rule.term else None, h("p", _(rule.text)))
    pictured = rule.example or rule.move or rule.show
    return [
        h("h2", _(rule.title)) if rule.title else None,
        h("div.rule", words, _figure(game, rule, width) if pictured else None),
    ]


def _figure(game: Game[Any], rule: Rule, width: float) -> Node:
    match = Match(game.id, names=[*map(_, _NAMES)][: game.players[0]])
    for step in steps_in(f"{rule.example}, {rule.move}"):
        match.play(step)
    told = range(len(steps_in(rule.example)), match.length)
    rolls = [index for index in told if isinstance(match.position_at(index).due(), Roll)]
    first = next((index for index in told if index not in rolls), match.length)
    view = View(*_TABLE, match.called, avatars=game.avatars([None] * match.players))

    lengths = (first, match.length) if rule.after else (first,)
    positions = [*map(match.position_at, lengths)]
    if first < match.length and isinstance(positions[0].due(), Sealed) and not rule.after:
        # No arrow can show a secret choice, so the picture is of the moment when it is told.
        positions[0] = next((b.position for b in match.beats_at(first) if b.words), positions[0])
    scenes = [diagram.scene_of(match, position, view) for position in positions]
    box = diagram.frame(scenes[0], rule.show.split()) if rule.show else view.box
    lines = diagram.arrows(match, first, view, _ARROW)
    if rule.after and lines[2:]:  # they would tangle, and the second picture says it better
        lines = []
    each = min(box.width * 0.9, width / 2 - 20 if rule.after else width)
    pictures = []
    for length, things in zip(lengths, scenes, strict=True):
        cut = diagram.cut_out(things, box, lines if length == first else ())
        cut = cut._replace(setting=game.setting)
        lead = _("An example.") if length == first else _("Afterwards.")
        label = sentences(lead, *_described(match, length, cut))
        pictures.append(picture(cut, each, 0.75 * width, label))

    dice = diagram.dice_at(match, rolls[0]) if rolls else None
    caption = h("figcaption", dice, h("span", sentences(*map(match.words_at, told))))
    shown = [pictures[0], icon("next"), pictures[1]] if rule.after else pictures
    return h("figure", h("div", shown), caption if told else None)


def _described(match: Match, length: int, cut: Picture) -> list[str]:
    """How the players stand, and what is on each square that is in the picture."""
    standing = match.definition.standing
    pieces = [thing.box.centre for thing in cut.things if isinstance(thing.look, Pyramid | Die)]
    squares = [
        f"{thing.label}."
        for thing in cut.things
        if isinstance(thing.look, Tile) and thing.label
        if any(diagram.holds(thing.box, piece) for piece in pieces)
    ]
    return [*(standing(match.position_at(length), match.called) if standing else ()), *squares]


def _dice(game: Game[Any]) -> Child:
    if not game.dice:
        return None
    faces = dict.fromkeys(face for die in game.dice for face in die)
    listed = [h("li", picture(face_picture(each), 40, 40), each.title) for each in faces]
    label = ngettext("The die", "The dice", len(game.dice))
    return h("ul.faces", listed, aria_label=label)


def _note(game: Game[Any]) -> Child:
    parts: list[Child] = []
    if game.designer:
        title = h("a", game.title, href=game.link, rel="noreferrer", target="_blank")
        words = _("{game} is by {designer}.")
        if game.publisher:
            words = _("{game} is by {designer}, published by {publisher}.")
        names: dict[str, Child] = {"designer": game.designer, "publisher": game.publisher}
        parts.append(h("p", rich(words, game=title if game.link else game.title, **names)))
    if game.id in IDS:
        sheet = _("A rule that is not listed below is on the game’s own sheet.")
        ours = _("These words and pictures are ours.")
        parts.append(h("p", sentences(ours, sheet if game.publisher else "")))
    for source, heading in _SOURCES.items():
        if notes := [h("li", _(rule.text)) for rule in game.guide if rule.source == source]:
            parts += [h("h3", _(heading)), h("ul", notes)]
    return h("div.sources", h("h2", _("Where these rules come from")), parts) if parts else None
