"""Where each player's result came from: luck, their own mistakes, and the others'."""

from collections import Counter
from collections.abc import Callable, Sequence

from game.bots.review import Account, Review, Swing
from game.core.messages import _, ngettext, pgettext
from game.kit.words import sentences
from game.match import Match
from game.ui.coach import grades
from game.ui.node import Child, Node, h
from game.ui.numbers import grouped, percent, signed


def verdict(match: Match, review: Review) -> str:
    """How the match was won, and what the winners' own play had to do with it."""
    names, accounts = match.called, [account.in_points() for account in review.accounts]
    if (seat := match.resigned) is not None:
        words = _("When {name} resigned, their chance of winning was {chance}.")
        return words.format(name=names[seat], chance=percent(review.accounts[seat].result))
    said = []
    for seat in match.winners or ():
        said.append(_source(accounts[seat]).format(name=names[seat]))
        if any(choice.seat == seat for choice in review.choices):
            said.append(_own_play(accounts[seat], names[seat]))
    return sentences(*said)


def _source(account: Account) -> str:
    """A choice can at best keep what its maker has, so all gains are luck or others' mistakes."""
    luck, others = account.luck, account.others
    if luck <= 0 and others <= 0:
        return _("{name} was ahead from the start.")
    if luck < 0:
        return _("{name} won through others’ mistakes, in spite of bad luck.")
    if not luck:
        return _("{name} won through others’ mistakes.")
    if others <= 0:
        return _("{name} won by luck.")
    if max(luck, others) < 1.5 * min(luck, others):
        return _("{name} won by luck and through others’ mistakes, in about equal parts.")
    if luck > others:
        return _("{name} won mostly by luck.")
    return _("{name} won mostly through others’ mistakes.")


def _own_play(account: Account, name: str) -> str:
    if not (lost := -int(account.own)):
        return _("{name} gave nothing away.").format(name=name)
    return ngettext(
        "{name} gave away {count:,} percentage point.",
        "{name} gave away {count:,} percentage points.",
        lost,
    ).format(name=name, count=lost)


def ledger(match: Match, review: Review, swatch: Callable[[int], Node]) -> Node:
    accounts = [account.in_points() for account in review.accounts]
    longest = max(max(1, *map(abs, account[1:4])) for account in accounts)
    lucky = bool(review.rolls)
    titles = [
        pgettext("of a match", "Start"),
        *[_("Luck")] * lucky,
        _("Own play"),
        _("Others’ play"),
        _("Result") if match.resigned is None else pgettext("of a match", "End"),
    ]

    def figures(account: Account) -> Child:
        swings = account[1:4] if lucky else account[2:4]
        return [
            h("td", percent(account.start / 100)),
            [h("td", signed(int(swing)), _bar(swing / longest)) for swing in swings],
            h("td", percent(account.result / 100)),
        ]

    since = _("This match is long, so all are counted from turn {turn:,}.")
    how = sentences(
        _("Each row adds up, in percentage points of the chance of winning."),
        _("Luck rises with each roll or throw that went better than average.") * lucky,
        _("Own play is what a player’s mistakes cost, so 0 is perfect."),
        _("Others’ play is what everyone else’s mistakes did for them."),
        since.format(turn=review.skipped + 1) * (review.skipped > 0),
    )
    rolls = sorted(review.rolls, key=lambda roll: roll.cost)
    return h(
        "section#review-ledger.box.stack",
        h("h2", _("Where the points came from")),
        _table(match, swatch, titles, [*map(figures, accounts)]),
        h("p.soft", how),
        [_extreme(match, _("Best luck, turn {turn:,}."), roll) for roll in rolls[:1]],
        [_extreme(match, _("Worst luck, turn {turn:,}."), roll) for roll in rolls[-1:]],
    )


def tally(match: Match, review: Review, swatch: Callable[[int], Node]) -> Child:
    """How many choices of each grade each player made."""
    if not review.choices:
        return None
    counts = Counter((choice.seat, grades.grade_of(choice)) for choice in review.choices)
    rows: list[Child] = [
        [h("td", grouped(counts[seat, grade])) for grade in grades.GRADES]
        for seat in range(match.players)
    ]
    how = _("A slip costs half a percentage point or more, a mistake 5, and a blunder 15.")
    return h(
        "section#review-grades.box.stack",
        h("h2", _("How each player chose")),
        _table(match, swatch, [*map(grades.label, grades.GRADES)], rows),
        h("p.soft", how),
    )


def _table(
    match: Match, swatch: Callable[[int], Node], titles: Sequence[Child], rows: Sequence[Child]
) -> Node:
    """A name has a line to itself, above its figures, so that it is never squeezed."""
    head = h("thead", h("tr", [h("th", title, scope="col") for title in titles]))
    named = (h("div", swatch(seat), h("bdi", name)) for seat, name in enumerate(match.called))
    bodies = [
        h("tbody", h("tr", h("th", name, scope="rowgroup", colspan=len(titles))), h("tr", row))
        for name, row in zip(named, rows, strict=True)
    ]
    return h("table", head, bodies)


def _extreme(match: Match, title: str, roll: Swing) -> Node | None:
    usual, made = percent(roll.par[roll.seat]), percent(roll.made[roll.seat])
    if usual == made:
        return None
    change = _("{name} went from {before} to {after}.")
    change = change.format(name=match.called[roll.seat], before=usual, after=made)
    told = sentences(match.words_at(roll.number), change)
    return h("p", h("b", title.format(turn=roll.turn)), " ", told)


def _bar(share: float) -> Node:
    """From the middle of its cell, to the right for a gain."""
    width = f"{50 * abs(share):.1f}%"
    return h("span.swing", h("i.gain" if share > 0 else "i.loss", style={"width": width}))
