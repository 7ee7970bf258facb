"""How much of the result was luck, and how much was choice."""

from collections.abc import Callable

from game.bots.review import Account, Review, Swing
from game.core.messages import _, pgettext
from game.kit.words import sentences
from game.match import Match
from game.ui.node import Node, h
from game.ui.numbers import percent, signed


class Accounts:
    def __init__(self, match: Match, review: Review) -> None:
        self._match, self._skipped = match, review.skipped
        self._accounts = [account.in_points() for account in review.accounts]
        self._rolls = sorted(review.rolls, key=lambda roll: roll.cost)
        longest = max(max(abs(each.luck), abs(each.choice), 1) for each in self._accounts)
        self._figures = [
            [
                h("td", percent(each.start / 100)),
                h("td", signed(int(each.luck)), _bar(each.luck / longest)),
                h("td", signed(int(each.choice)), _bar(each.choice / longest)),
                h("td", percent(each.result / 100)),
            ]
            for each in self._accounts
        ]

    def view(self, swatch: Callable[[int], Node]) -> Node:
        names = self._match.called
        result = _("Result") if self._match.resigned is None else pgettext("of a match", "End")
        titles = _("Player"), pgettext("of a match", "Start"), _("Luck"), _("Choice"), result
        columns = [h("th", title, scope="col") for title in titles]
        rows = [
            h("tr", h("th", h("div", swatch(seat), h("span", names[seat])), scope="row"), figures)
            for seat, figures in enumerate(self._figures)
        ]
        how = _(
            "Each row adds up to its result. Luck rises with every roll or throw that went better "
            "than average. Choice falls with a player’s own mistakes, and rises with the others’."
        )
        since = _("This match is long, so both are counted from turn {turn:,}.")
        return h(
            "section#review-ledger.box.stack",
            h("h2", _("Luck or choice?")),
            h("p", self._verdicts()),
            h("table", h("thead", h("tr", columns)), h("tbody", rows)),
            h("p.soft", sentences(how, since.format(turn=self._skipped + 1) * (self._skipped > 0))),
            [self._extreme(_("Best luck, turn {turn:,}."), roll) for roll in self._rolls[:1]],
            [self._extreme(_("Worst luck, turn {turn:,}."), roll) for roll in self._rolls[-1:]],
        )

    def _verdicts(self) -> str:
        names, winners = self._match.called, self._match.winners or ()
        if (seat := self._match.resigned) is not None:
            words = _("When {name} resigned, their chance of winning was {chance}.")
            return words.format(name=names[seat], chance=percent(self._accounts[seat].result / 100))
        return sentences(*(_verdict(self._accounts[s]).format(name=names[s]) for s in winners))

    def _extreme(self, title: str, roll: Swing) -> Node | None:
        usual, made = percent(roll.par[roll.seat]), percent(roll.made[roll.seat])
        if usual == made:
            return None
        change = _("{name} went from {before} to {after}.")
        change = change.format(name=self._match.called[roll.seat], before=usual, after=made)
        told = sentences(self._match.words_at(roll.number), change)
        return h("p", h("b", title.format(turn=roll.turn)), " ", told)


def _verdict(account: Account) -> str:
    luck, choice = int(account.luck), int(account.choice)
    if choice < 0:
        return _("{name} won by luck, in spite of the choices.")
    if luck < 0:
        return _("{name} won by better choices, in spite of bad luck.")
    if not choice:
        return _("{name} won by luck alone.")
    if max(luck, choice) < 1.5 * min(luck, choice):
        return _("{name} won by luck and by choice, in about equal parts.")
    if luck > choice:
        return _("{name} won mostly by luck.")
    return _("{name} won mostly by better choices.")


def _bar(share: float) -> Node:
    """From the middle of its cell, to the right for a gain."""
    width = f"{50 * abs(share):.1f}%"
    return h("span.swing", h("i.gain" if share > 0 else "i.loss", style={"width": width}))
