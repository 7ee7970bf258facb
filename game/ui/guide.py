"""A game's rules, with pictures drawn by its own scene."""

from typing import Any

from game.core.messages import N_, _, ngettext
from game.kit import Game, Rule, View
from game.kit.lesson import steps_in
from game.kit.scene import Picture, face_picture
from game.kit.words import sentences
from game.match import Match
from game.ui.node import Child, Node, h, rich
from game.ui.widgets import picture

_SOURCES = {"public": N_("From public sources"), "ours": N_("Our ruling")}


def guide(game: Game[Any], width: float) -> Child:
    rules = [_rule(game, rule, width) for rule in game.guide]
    unwritten = h("p", _(game.tagline) or _("This game has no written rules yet."))
    return [rules or unwritten, _dice(game), _credit(game)]


def _rule(game: Game[Any], rule: Rule, width: float) -> Child:
    source = _SOURCES.get(rule.source)
    mark = [h(f"span.source.{rule.source}", _(source)), " "] if source else None
    return [
        h("h2", _(rule.title)) if rule.title else None,
        h("p", mark, _(rule.text)),
        _example(game, rule, width) if rule.example else None,
    ]


def _example(game: Game[Any], rule: Rule, width: float) -> Node:
    match = Match(game.id)
    for step in steps_in(rule.example):
        match.play(step)
    view = View(356, 400, match.called, active=match.movers)
    scene = Picture(view.width, view.height, list(game.scene(match.position, view)))
    standing = game.standing(match.position, match.called) if game.standing else ()
    return h(
        "figure",
        picture(scene, width, 2 * width, sentences(_("An example."), *standing)),
        h("figcaption", match.words_at(match.length - 1)),
    )


def _dice(game: Game[Any]) -> Child:
    if not game.dice:
        return None
    faces = dict.fromkeys(face for die in game.dice for face in die)
    return [
        h("h2", ngettext("The die", "The dice", len(game.dice))),
        h("ul.faces", [h("li", picture(face_picture(each), 40, 40), each.title) for each in faces]),
    ]


def _credit(game: Game[Any]) -> Child:
    if not game.designer:
        return None
    publisher = h("a", game.publisher, href=game.link, rel="noreferrer", target="_blank")
    words = _(
        "{game} is by {designer}, published by {publisher}. These words are ours. An unmarked "
        "rule is on the game’s own sheet, “from public sources” is from descriptions of it, and "
        "“our ruling” settles what we could not find."
    )
    return h("p.soft", rich(words, game=game.title, designer=game.designer, publisher=publisher))
