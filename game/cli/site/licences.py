"""The licences of all that the site bundles, taken from the packages themselves."""

import json
import re

from game.cli.site.files import read_folder
from game.cli.site.node import PACKAGES, ROOT

_OURS = (
    "@pyscript/core",
    "@fontsource-variable/outfit",
    "qr",
    "snabbdom",
    "@noble/curves",
    "@noble/hashes",
    "@noble/ciphers",
    "@scure/base",
    "nostr-tools",
)


def collect() -> dict[str, str]:
    """Each text, by the names of those that share it."""
    holders: dict[str, list[str]] = {}
    # Pyodide's package carries none, for itself or for what is compiled into it.
    for name, text in read_folder(ROOT / "assets/licences").items():
        holders[text.decode()] = [name.removesuffix(".txt").replace("-", " ")]
    workbox = [path.name for path in sorted(PACKAGES.glob("workbox-*"))]
    for package in [*_OURS, *workbox, *_within_pyscript()]:
        holders.setdefault(_text(package), []).append(package)
    return {", ".join(names): text for text, names in holders.items()}


def _within_pyscript() -> list[str]:
    (chart,) = read_folder(PACKAGES / "@pyscript/core/dist", "core-*.js.map").values()
    sources = "\n".join(json.loads(chart)["sources"])
    return sorted(set(re.findall(r".*node_modules/((?:@[^/]+/)?[^/]+)/", sources)))


def _text(package: str) -> str:
    if texts := read_folder(PACKAGES / package, "LICENSE*"):
        return "\n\n".join(text.decode().strip() for text in texts.values())
    about = json.loads((PACKAGES / package / "package.json").read_bytes())
    return f"By {about['author']}, under the {about['license']} licence."
