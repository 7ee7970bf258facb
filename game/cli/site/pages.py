"""Writes the HTML, so that the home screen is there before Python is."""

import json
import re
from html import escape
from typing import Any, NamedTuple

from game import games
from game.kit import Game
from game.kit.words import listed

_MINUTES = (15, 30)  # as index.html offers them
_DECIDED_BY = {"luck": "Mostly luck", "both": "Luck and skill", "skill": "Mostly skill"}


class Release(NamedTuple):
    """What every page says of the build that it belongs to."""

    id: str
    number: str
    addresses: dict[str, str]  # of the styles, the font, the icons and the covers
    games: list[Game[Any]]

    def page(self, template: bytes, head: list[str], **markers: str) -> bytes:
        at = self.addresses
        head = [
            *head,
            # The service worker stores a page only if it holds the id.
            f'<meta name="release" content="{self.id}">',
            f'<script src="{at["early.js"]}"></script>',
            f'<link rel="stylesheet" href="{at["styles.css"]}">',
            f'<link rel="preload" href="{at["outfit.woff2"]}" as="font" crossorigin>',
            f'<link rel="icon" href="{at["icon.svg"]}" type="image/svg+xml">',
            f'<link rel="apple-touch-icon" href="{at["apple-180.png"]}">',
            '<link rel="manifest" href="manifest.webmanifest">',
        ]
        markers |= {"head": "\n    ".join(head), "version": f"{self.number} ({self.id[:7]})"}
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
    servers = (
        f"If you choose to play over the internet, so does {escape(listed(hosts))}, which helps "
        "the devices to reach each other and cannot read what they send."
    )
    one_link = (
        "<p>If you choose to open or join a table by one link, the devices find each other through "
        f"{escape(listed(relays))}. Whoever runs such a relay learns each device’s network "
        "address, this site’s name, and who meets whom and when. Your names and your match never "
        "go there.</p>"
    )
    return release.page(
        template,
        [],
        credits="\n".join(map(_credit, release.games)),
        servers=servers if hosts else "",
        relays=one_link if relays else "",
        licences="\n".join(
            f"<details><summary>{escape(names)}</summary><pre>{escape(text)}</pre></details>"
            for names, text in licences.items()
        ),
    )


def _card(game: Game[Any], addresses: dict[str, str]) -> str:
    name, title = escape(game.id), escape(game.title)
    cover = addresses.get(f"{game.id}/cover.svg", addresses["cover.svg"])
    fewest, most = game.players[0], game.players[-1]
    players = f"{fewest}–{most}" if fewest < most else f"{most}"
    facts = [f"{players} player{'s' * (most > 1)}"]
    # What assets/js/boot/choosing.js goes by. A game that does not say passes no such choice.
    traits = [f"for-{count}" for count in game.players]
    if game.minutes:
        facts.append("–".join(map(str, dict.fromkeys(game.minutes))) + " min")
        traits += [f"within-{limit}" for limit in _MINUTES if game.minutes[1] <= limit]
    if game.decided_by:
        facts.append(_DECIDED_BY[game.decided_by])
        traits.append(game.decided_by)
    links = f'<a href="#rules/{name}" aria-label="Rules of {title}">Rules</a>'
    if game.lesson:
        links = f'<a href="#learn/{name}" aria-label="Learn {title}">Learn</a>{links}'
    return (
        f'<li class="card" data-traits="{" ".join(traits)}">'
        f'<a class="card-main" href="#setup/{name}">'
        f'<img loading="lazy" src="{cover}" alt=""><h2>{title}</h2><p>{escape(game.tagline)}</p>'
        f'<p class="card-facts">{" ".join(f"<span>{fact}</span>" for fact in facts)}</p>'
        f'<span class="button primary">Play</span></a><p class="card-links">{links}</p></li>'
    )


def _credit(game: Game[Any]) -> str:
    title = escape(game.title)
    words = [f'<a href="{escape(game.link)}">{title}</a>' if game.link else title]
    if game.designer:
        words.append(f"designed by {escape(game.designer)}")
    if game.publisher:
        words.append(f"published by {escape(game.publisher)}")
    return f"<li>{', '.join(words)}</li>"
