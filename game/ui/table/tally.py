"""How often each face has come up, so that anyone can see how the dice are running."""

from collections import Counter

from game.core.messages import _, ngettext
from game.kit.dice import Face, rolls
from game.kit.scene import face_picture
from game.match import Match
from game.ui.node import Node, h
from game.ui.numbers import grouped
from game.ui.widgets import picture


def tally(match: Match, length: int) -> Node:
    """Of the first so many steps."""
    dice = match.definition.dice
    if not dice:
        return h("p", _("No dice are rolled in this game."))
    steps = Counter(match.steps[:length])
    thrown = {roll: steps[roll] for roll in rolls(dice)}
    total, seen = sum(thrown.values()), Counter[str]()
    for roll, times in thrown.items():
        for name in roll.split()[1:]:
            seen[name] += times

    def row(face: Face) -> Node:
        average = sum(total * die.count(face) / len(die) for die in dice)
        share = seen[face.name] / max([1, *seen.values()])
        bar = h("span.count", style={"width": f"{share:.1%}"})
        return h(
            "tr",
            h("th", picture(face_picture(face), 26, 26), face.title, scope="row"),
            h("td", h("div", grouped(seen[face.name]), h("div", bar))),
            h("td", grouped(round(float(average), 1))),
        )

    # Translators: a die’s face; “Rolled” is how often it came up.
    heads = [h("th", text, scope="col") for text in (_("Face"), _("Rolled"), _("Average"))]
    caption = ngettext("{count:,} roll so far", "{count:,} rolls so far", total)
    faces = {face.name: face for die in dice for face in die}
    return h(
        "table.tally",
        h("caption", caption.format(count=total)),
        h("thead", h("tr", heads)),
        h("tbody", [row(face) for face in faces.values()]),
    )
