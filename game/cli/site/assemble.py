"""Puts the parts together as a site. Every address is relative, so it works under any path."""

import base64
import hashlib
import json
import os
import tomllib
import zlib
from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from pathlib import Path, PurePosixPath
from typing import Any

import game
from game import games
from game.cli.site import headers, ice, languages, pages, relays
from game.cli.site.files import STATIC, Files, digest, read_folder, under, within
from game.cli.site.parts import load

PACKAGE = Path(game.__file__).parent

# A live site is assembled at every edit.
_deflated = lru_cache(maxsize=32)(partial(zlib.compress, level=9))


class Static:
    """The files that are cached for ever, each at an address that changes with its contents."""

    def __init__(self) -> None:
        self.files: Files = {}

    def add(self, name: str, content: bytes) -> str:
        path = PurePosixPath(name)
        address = f"{STATIC}/{path.stem}-{digest(content)}{path.suffix}"
        self.files[address] = content
        return address

    def add_archive(self, name: str, archive: bytes) -> str:
        """Hosts do not compress a zip file, so we do, and boot/download.js inflates it."""
        return self.add(f"{name}.zlib", _deflated(archive))

    def add_folder(self, name: str, files: Files) -> str:
        """For files that find each other by name."""
        address = f"{STATIC}/{name}-{digest(*(files[path] for path in sorted(files)))}"
        self.files |= under(address, files)
        return address


def assemble(
    parts: Files | None = None,
    environment: Mapping[str, str] = os.environ,
    outside: dict[str, Any] | None = None,
    worker: bool = True,
) -> Files:
    """The whole site, by address. With no worker it does not work offline, and is never stale.

    Of our games, it has those whose archives are among the parts.
    """
    servers, relay_addresses = ice.servers(environment), relays.addresses(environment)
    parts = parts or load()
    static = Static()
    static.files |= under(f"{STATIC}/js", within(parts, "js"))  # hashed by the bundler
    modules = {
        name: [f"{STATIC}/{path}" for path in paths]
        for name, paths in json.loads(parts["modules.json"]).items()
    }
    absent = [game_id for game_id in games.IDS if f"later/{game_id}.zip" not in parts]
    shipped = [each for each in games.catalogue() if each.id not in absent]
    folders = tuple(f"games/{each.id}/" for each in shipped)
    covers = within(_of_games(folders, "*/cover.svg"), "games") | within(parts, "covers")
    addresses = _looks(parts, covers, static)
    build = {
        "iceServers": servers,
        "relays": relay_addresses,
        "offline": worker,
        "outside": outside,
        "modules": {name: paths[0] for name, paths in modules.items()},
        "data": {
            f"game/{path}": static.add(path, content)
            for path, content in _of_games(folders, "**/*.bin").items()
        },
        "archives": {
            Path(path).stem: static.add_archive(Path(path).stem, archive)
            for path, archive in sorted(within(parts, "later").items())
        },
        **_python(parts, static, modules),
    }
    number, manifest = (
        parts["version"].decode(),
        _manifest(parts["manifest.webmanifest"], addresses),
    )
    hosts = ice.hosts(servers), relays.hosts(relay_addresses)
    written = partial(pages.written, number, shipped, addresses, *hosts)
    spoken = _languages(parts, static, written, manifest)
    # The rest of the site follows from these. The headers count, since they are cached too.
    facts = json.dumps([build, sorted(static.files)]).encode()
    unhashed = [parts[path] for path in sorted(parts) if "/" not in path]
    release = pages.Release(digest(facts, *unhashed), number, addresses, shipped, spoken)
    licences = json.loads(parts["licences.json"])
    rules = headers.for_site(parts["headers.txt"].decode(), relays.origins(relay_addresses))
    site = static.files | {
        "index.html": pages.home(release, parts["index.html"], build, modules["boot"]),
        "about.html": pages.about(release, parts["about.html"], licences, *hosts),
        "manifest.webmanifest": manifest,
    }
    return site | {
        "sw.js": _service_worker(parts["sw.js"], site, release.id)
        if worker
        else parts["retire.js"],
        "_headers": rules.encode(),
    }


def _of_games(folders: tuple[str, ...], pattern: str) -> Files:
    files = read_folder(PACKAGE, f"games/{pattern}")
    return {path: content for path, content in files.items() if path.startswith(folders)}


def _looks(parts: Files, covers: Files, static: Static) -> dict[str, str]:
    """Add what shows before Python is up, and return the addresses."""
    font = static.add("outfit.woff2", parts["outfit.woff2"])
    files = {
        "styles.css": parts["styles.css"].replace(b"outfit.woff2", Path(font).name.encode()),
        "early.js": parts["early.js"],
        **within(parts, "icons"),
        **covers,
    }
    return {"outfit.woff2": font} | {name: static.add(name, files[name]) for name in files}


def _languages(
    parts: Files, static: Static, written: Callable[[], str], manifest: bytes
) -> dict[str, dict[str, str]]:
    """Add each language's files, and return its name and their addresses."""
    spoken = {"en": {"name": "English", "manifest": "manifest.webmanifest"}}
    templates = [parts["index.html"], parts["about.html"]]
    for path, compiled in sorted(within(parts, "languages").items()):
        code = Path(path).stem
        name, files = languages.files_of(code, compiled, templates, written, manifest)
        spoken[code] = {
            "name": name,
            "page": static.add(f"words-{code}.js", files["page"]),
            "app": static.add_archive(f"messages-{code}", files["app"]),
            "manifest": static.add(f"manifest-{code}.webmanifest", files["manifest"]),
        }
    return spoken


def _python(parts: Files, static: Static, modules: dict[str, list[str]]) -> dict[str, Any]:
    """Add what runs Python, and return what the boot module needs to know of it."""
    pyodide = static.add_folder("pyodide", within(parts, "pyodide"))
    runtime = static.add("pyodide.asm.js", parts["pyodide.asm.js"])
    pyscript = static.add_folder("pyscript", within(parts, "pyscript"))
    stdlib, app = (static.add_archive(name, parts[f"{name}.zip"]) for name in ("stdlib", "app"))
    main = static.add("main.py", parts["main.py"])
    interpreter = modules["interpreter"][0]
    config = tomllib.loads(parts["pyscript.toml"].decode())
    hashed = {"./interpreter.js": f"./{interpreter}", "./app.zip": f"./{app}"}
    config["interpreter"] = hashed[config["interpreter"]]
    config["files"] = {hashed[source]: target for source, target in config["files"].items()}
    fetched = [f"{pyodide}/pyodide.asm.wasm", f"{pyodide}/pyodide-lock.json", stdlib, app, main]
    theirs = sorted(path for path in static.files if path.startswith((pyodide, pyscript)))
    return {
        "pyodide": pyodide,
        "runtime": runtime,
        "pyscript": pyscript,
        "stdlib": stdlib,
        "main": main,
        "config": config,
        "downloads": {address: len(static.files[address]) for address in fetched},
        "imports": [
            interpreter,
            *modules["page"],
            *(path for path in theirs if path not in fetched),
        ],
    }


def _manifest(template: bytes, addresses: dict[str, str]) -> bytes:
    manifest = json.loads(template)
    for icon in manifest["icons"]:
        icon["src"] = addresses[icon["src"]]
    return json.dumps(manifest).encode()


def _service_worker(code: bytes, site: Files, release: str) -> bytes:
    """The worker, headed by the list of files for Workbox to precache."""
    entries = []
    for path, content in sorted(site.items()):
        entry = {"url": path, "revision": None if path.startswith(STATIC) else digest(content)}
        if not path.endswith(".html"):  # some hosts add to a page, so the worker checks those
            checksum = base64.b64encode(hashlib.sha256(content).digest()).decode()
            entry["integrity"] = f"sha256-{checksum}"
        entries.append(entry)
    return f"self.SITE = {json.dumps({'release': release, 'entries': entries})};\n".encode() + code
