"""What the build put beside the Python: JavaScript, games, data and the owner's settings."""

import json
from typing import Any

from js import URL, document, fetch
from pyscript import js_import

from game import games

_BUILD = json.loads(document.querySelector("meta[name=pyramidion]").content)


async def load(name: str) -> Any:
    """Import assets/js/NAME.js, and return the module."""
    (module,) = await js_import(URL.new(_BUILD["modules"][name], document.baseURI).href)
    return module


async def fetch_games(page: Any, game_id: str) -> None:
    """Make a game, or with no id every game, ready to import. Raises OSError on failure.

    An id that is not built in needs nothing: the catalogue has that game already, or refuses it.
    """
    places = {each: f"{each}.zip/game/games" for each in games.IDS if game_id in ("", each)}
    arriving = {each: page.fetchGame(each) for each in places if places[each] not in games.__path__}
    for each, promise in arriving.items():
        archive = await promise
        if archive is None:
            raise OSError(f"{each} could not be downloaded")
        if places[each] not in games.__path__:  # or another task was waiting for it too
            with open(f"{each}.zip", "wb") as file:
                archive.to_file(file)
            games.__path__.append(places[each])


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


def outside() -> dict[str, Any] | None:
    """What `--game` added to the site, if anything."""
    added: dict[str, Any] | None = _BUILD["outside"]
    return added
