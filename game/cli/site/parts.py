"""The parts of the site that take Node and a checkout to make."""

import json
import tomllib
from functools import partial
from pathlib import Path

from game import games
from game.cli.site import bytecode, licences, node, stdlib
from game.cli.site.files import Files, read_folder, under, unzipped, within, zipped
from game.cli.site.node import PACKAGES, ROOT

# Where a wheel carries them.
PREBUILT = Path(__file__).with_name("prebuilt")

ASSETS = ROOT / "assets"
PYODIDE = PACKAGES / "pyodide"
PYSCRIPT = PACKAGES / "@pyscript/core"
FONT = PACKAGES / "@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2"

_NATIVE_FOLDERS = ("cli/", "checks/")
# Solvers need NumPy. Tables and covers have addresses of their own.
_NOT_IN_THE_ARCHIVE = ("/solve.py", ".bin", "/cover.svg")
# The archives that a page fetches apart from the app's, and the packages in each.
_LATER = {
    "extras": (
        "game/net/",
        "game/party/",
        "game/turns/",
        "game/ui/captain/",
        "game/ui/coach/",
        "game/ui/peers/",
        "game/ui/records/",
        "game/ui/turns/",
    ),
    **{game_id: (f"game/games/{game_id}/",) for game_id in games.IDS},
}


def load() -> Files:
    return read_folder(PREBUILT) if PREBUILT.is_dir() else make()


def make() -> Files:
    node.install()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return {
        "version": project["version"].encode(),
        "index.html": (ROOT / "index.html").read_bytes(),
        "headers.txt": (ASSETS / "headers.txt").read_bytes(),
        "pyscript.toml": (ROOT / "pyscript.toml").read_bytes(),
        "about.html": (ASSETS / "about.html").read_bytes(),
        "manifest.webmanifest": (ASSETS / "manifest.webmanifest").read_bytes(),
        "main.py": (ASSETS / "main.py").read_bytes(),
        "licences.json": json.dumps(licences.collect()).encode(),
        "styles.css": _styles(),
        "outfit.woff2": FONT.read_bytes(),
        **under("icons", read_folder(ASSETS / "icons")),
        **under("languages", _languages()),
        **_runtime(),
        **_scripts(),
        **_archives(),
    }


def app_code(parts: Files) -> Files:
    """What the app's archives hold between them."""
    archives = [parts["app.zip"], *within(parts, "later").values()]
    return {path: code for archive in archives for path, code in unzipped(archive).items()}


def without_our_games(parts: Files) -> Files:
    ours = {f"later/{game_id}.zip" for game_id in games.IDS}
    return {path: content for path, content in parts.items() if path not in ours}


def with_library_for(parts: Files, sources: Files) -> Files:
    """The parts, with whatever more of the standard library the sources need. It takes no Node."""
    library = unzipped(parts["stdlib.zip"])
    needed = stdlib.cut(unzipped(parts["stock/stdlib.zip"]), stdlib.imported_by(sources))
    library |= {path: source for path, source in needed.items() if f"{path}c" not in library}
    return parts | {"stdlib.zip": zipped(library)}


def _styles() -> bytes:
    sheets = read_folder(ASSETS / "styles", "*.css")
    return b"\n".join(sheets[name] for name in sorted(sheets, key=lambda name: name != "base.css"))


def _languages() -> Files:
    files, scripts = read_folder(ROOT / "languages", "*.po"), read_folder(ASSETS, "**/*.js")
    tools = read_folder(ROOT / "game/cli/translate")

    def make(name: str) -> bytes:
        from game.cli.translate import po  # which needs Babel, as a wheel does not

        return po.shipped(ROOT / "languages" / name)

    inputs = [*scripts.values(), *tools.values()]
    return {
        f"{Path(name).stem}.json": node.cached(name, [text, *inputs], partial(make, name))
        for name, text in files.items()
    }


def _runtime() -> Files:
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    return {
        **under("pyodide", read_folder(PYODIDE, "pyodide.mjs") | read_folder(PYODIDE, "*.wasm")),
        "pyodide/pyodide-lock.json": json.dumps(lock | {"packages": {}}).encode(),
        # Its other chunks are for the plugins that pyscript.toml turns off.
        **under("pyscript", read_folder(PYSCRIPT / "dist", "core*.js")),
        **under("pyscript", read_folder(PYSCRIPT / "dist", "error-*.js")),
    }


def _scripts() -> Files:
    sources = read_folder(ASSETS, "**/*.js")
    bundle = node.cached(
        "scripts",
        [*map(str.encode, sources), *sources.values()],
        lambda: node.run("node", Path(__file__).with_name("bundle.mjs")),
    )
    return {path: text.encode() for path, text in json.loads(bundle).items()}


def _archives() -> Files:
    app = {
        f"game/{path}": content
        for path, content in read_folder(ROOT / "game").items()
        if not path.startswith(_NATIVE_FOLDERS) and not path.endswith(_NOT_IN_THE_ARCHIVE)
    }
    stock = PYODIDE / "python_stdlib.zip"
    wanted = sorted(name for name in stdlib.imported_by(app) if not name.startswith("game."))
    extras = read_folder(PYSCRIPT / "src/stdlib", "pyscript/*.py")
    extras |= read_folder(ASSETS, "sitecustomize.py")

    def make_library() -> bytes:
        sources = stdlib.cut(unzipped(stock.read_bytes()) | extras, wanted)
        return zipped(bytecode.compiled(sources, stock))

    library = node.cached("library", [*map(str.encode, wanted), *extras.values()], make_library)
    # On the compiled library, the compiler too starts in a fraction of the time.
    node.keep(node.CACHE / "library.zip", library)
    code = bytecode.compiled(app, node.CACHE / "library.zip")
    archives = {"stock/stdlib.zip": stock.read_bytes(), "stdlib.zip": library}
    for name, folders in _LATER.items():
        own = [path for path in code if path.startswith(folders)]
        archives[f"later/{name}.zip"] = zipped({path: code.pop(path) for path in own})
    return archives | {"app.zip": zipped(code)}
