"""Writes the HTML, so that the home screen is there before Python is."""

import json
import re
from html import escape
from typing import Any, NamedTuple

from game import games
from game.core.messages import N_, _, ngettext
from game.kit import Game
from game.kit.words import listed, sentences

_MINUTES = (15, 30)  # as index.html offers them
_DECIDED_BY = {"luck": N_("Mostly luck"), "both": N_("Luck and skill"), "skill": N_("Mostly skill")}


class Release(NamedTuple):
    """What every page says of the build that it belongs to."""

    id: str
    number: str
    addresses: dict[str, str]  # of the styles, the font, the icons and the covers
    games: list[Game[Any]]
    languages: dict[str, dict[str, str]]  # as assets/language.js reads them

    def page(self, template: bytes, head: list[str], **markers: str) -> bytes:
        at = self.addresses
        head = [
            *head,
            # The service worker stores a page only if it holds the id.
            f'<meta name="release" content="{self.id}">',
            f'<meta name="languages" content="{escape(json.dumps(self.languages))}">',
            f'<script src="{at["early.js"]}"></script>',
            f'<link rel="stylesheet" href="{at["styles.css"]}">',
            f'<link rel="preload" href="{at["outfit.woff2"]}" as="font" crossorigin>',
            f'<link rel="icon" href="{at["icon.svg"]}" type="image/svg+xml">',
            f'<link rel="apple-touch-icon" href="{at["apple-180.png"]}">',
            '<link rel="manifest" href="manifest.webmanifest">',
        ]
        version = (
            f'<span>{_version(self.number)}</span> <span translate="no">({self.id[:7]})</span>'
        )
        markers |= {"head": "\n    ".join(head), "version": version}
        # What lies between these marks is true only of a site that has our games.
        ours = r"\1" if any(game.id in games.IDS for game in self.games) else ""
        html = re.sub("<!--ours-->(.*?)<!--/ours-->", ours, template.decode(), flags=re.DOTALL)
        for marker, text in markers.items():
            html = html.replace(f"<!--{marker}-->", text)
        return html.encode()


def home(release: Release, template: bytes, build: dict[str, Any], boot: list[str]) -> bytes:
    head = [
        f'<meta name="pyramidion" content="{escape(json.dumps(build))}">',
        f'<script type="module" src="{boot[0]}"></script>',
        *(f'<link rel="modulepreload" href="{chunk}">' for chunk in boot[1:]),
    ]
    own_first = sorted(release.games, key=lambda game: game.id in games.IDS)
    cards = [_card(game, release.addresses) for game in own_first]
    return release.page(template, head, games="\n".join(cards))


def about(
    release: Release, template: bytes, licences: dict[str, str], hosts: list[str], relays: list[str]
) -> bytes:
    return release.page(
        template,
        [],
        credits="\n".join(map(_credit, release.games)),
        servers=_servers(hosts),
        relays=_relays(relays),
        licences="\n".join(
            f"<details><summary>{escape(names)}</summary><pre>{escape(text)}</pre></details>"
            for names, text in licences.items()
        ),
    )


def written(
    number: str,
    shipped: list[Game[Any]],
    addresses: dict[str, str],
    hosts: list[str],
    relays: list[str],
) -> str:
    """All the words that the build adds to the pages, in the present language."""
    cards = [_card(game, addresses) + _credit(game) for game in shipped]
    return "<br>".join([_version(number), _servers(hosts), _relays(relays), *cards])


def _version(number: str) -> str:
    return escape(_("Version {number}").format(number=number))


def _servers(hosts: list[str]) -> str:
    # Translators: it follows “…the other players’ devices learn your network address.”
    said = _(
        "If you choose to play over the internet, so does {hosts}, which helps "
        "the devices to reach each other and cannot read what they send."
    )
    return escape(said.format(hosts=listed(hosts))) if hosts else ""


def _relays(hosts: list[str]) -> str:
    said = _(
        "If you choose to open or join a table by one link, the devices find each other through "
        "{hosts}. Whoever runs such a relay learns each device’s network "
        "address, this site’s name, and who meets whom and when. Your names and your match never "
        "go there."
    )
    return f"<p>{escape(said.format(hosts=listed(hosts)))}</p>" if hosts else ""


def _card(game: Game[Any], addresses: dict[str, str]) -> str:
    name, title = escape(game.id), escape(game.title)
    cover = addresses.get(f"{game.id}/cover.svg", addresses["cover.svg"])
    fewest, most = game.players[0], game.players[-1]
    players = ngettext("{count:,} player", "{count:,} players", most).format(count=most)
    facts = [
        _("{fewest}–{most} players").format(fewest=fewest, most=most) if fewest < most else players
    ]
    # What assets/js/boot/choosing.js goes by. A game that does not say passes no such choice.
    traits = [f"for-{count}" for count in game.players]
    if game.minutes:
        minutes = "–".join(map(str, dict.fromkeys(game.minutes)))
        facts.append(_("{minutes} min").format(minutes=minutes))
        traits += [f"within-{limit}" for limit in _MINUTES if game.minutes[1] <= limit]
    if game.decided_by:
        facts.append(_(_DECIDED_BY[game.decided_by]))
        traits.append(game.decided_by)
    links = _link(f"#rules/{name}", _("Rules"), _("Rules of {game}").format(game=game.title))
    if game.lesson:
        label = _("Learn {game}").format(game=game.title)
        links = _link(f"#learn/{name}", _("Learn"), label) + links
    tagline, play = escape(_(game.tagline)), escape(_("Play"))
    return (
        f'<li class="card" data-traits="{" ".join(traits)}">'
        f'<a class="card-main" href="#setup/{name}">'
        f'<img loading="lazy" src="{cover}" alt=""><h2 translate="no">{title}</h2><p>{tagline}</p>'
        f'<p class="card-facts">{" ".join(f"<span>{escape(fact)}</span>" for fact in facts)}</p>'
        f'<span class="button primary">{play}</span></a><p class="card-links">{links}</p></li>'
    )


def _link(address: str, words: str, label: str) -> str:
    return f'<a href="{address}" aria-label="{escape(label)}">{escape(words)}</a>'


def _credit(game: Game[Any]) -> str:
    title = escape(game.title)
    name = f'<a href="{escape(game.link)}">{title}</a>' if game.link else title
    said = [
        _("Designed by {designer}.").format(designer=game.designer) if game.designer else "",
        _("Published by {publisher}.").format(publisher=game.publisher) if game.publisher else "",
    ]
    return f'<li><span translate="no">{name}.</span> {escape(sentences(*said))}</li>'
