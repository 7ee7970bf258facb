"""What the build put beside the Python: JavaScript, games, data and the owner's settings."""

import json
import os
from typing import Any

from js import URL, document, fetch

import game
from game import games, ui
from game.core.messages import Translations

_BUILD = json.loads(document.querySelector("meta[name=pyramidion]").content)


async def load(name: str) -> Any:
    """Import assets/js/NAME.js, and return the module."""
    from pyscript import js_import  # which a first move does not need

    (module,) = await js_import(URL.new(_BUILD["modules"][name], document.baseURI).href)
    return module


async def fetch_games(page: Any, game_id: str) -> None:
    """Make a game ready to import or, with no id, every game and the extras. Raises OSError.

    An id that is not built in needs nothing: the catalogue has that game already, or refuses it.
    """
    names = [name for name in _BUILD["archives"] if game_id in ("", name)]
    arriving = {f"{name}.zip": page.fetchArchive(name) for name in names}
    for path, promise in arriving.items():
        archive = await promise
        if archive is None:
            raise OSError(f"{path} could not be downloaded")
        if not os.path.exists(path):
            with open(path, "wb") as file:
                archive.to_file(file)
            for package in game, games, ui:
                package.__path__.append(f"{path}/{package.__name__.replace('.', '/')}")


def languages() -> dict[str, str]:
    listed = json.loads(document.querySelector("meta[name=languages]").content)
    return {code: each["name"] for code, each in listed.items()}


async def fetch_language(page: Any, setting: str) -> Translations | None:
    """None is English. Raises OSError."""
    found = await page.fetchLanguage(setting)
    if found.code == "en":
        return None
    if found.catalogue is None:
        raise OSError(f"The messages in {found.code} could not be downloaded")
    from game.core.language import Language  # which English does not need

    return Language(json.loads(found.catalogue.to_bytes()), found.number)


async def fetch_data(path: str) -> bytes:
    """A .bin file of the package, such as "game/games/x/table.bin". Raises OSError on failure."""
    address = _BUILD["data"][path]
    try:
        response = await fetch(address)
        content: bytes = (await response.arrayBuffer()).to_bytes()
    except Exception as error:  # whatever JavaScript threw
        raise OSError(f"{path} could not be downloaded") from error
    if not response.ok:
        raise OSError(f"{path} could not be downloaded (status {response.status})")
    return content


def ice_servers() -> list[dict[str, Any]]:
    """The owner's STUN and TURN servers, as WebRTC's `iceServers`. There may be none."""
    return list(_BUILD["iceServers"])


def relays() -> list[str]:
    """The addresses of the owner's Nostr relays. There may be none."""
    return list(_BUILD["relays"])


def has_our_games() -> bool:
    return games.IDS[0] in _BUILD["archives"]


def outside() -> dict[str, Any] | None:
    """What `--game` added to the site, if anything."""
    added: dict[str, Any] | None = _BUILD["outside"]
    return added
