import _imp
import sys

import pytest

from game.cli.site import stdlib
from game.cli.site.files import read_folder, unzipped
from game.cli.site.node import ROOT
from game.cli.site.parts import app_code

LIBRARY = {
    "first.py": b"import second\ndef later():\n    from pack import inner\n    import pydoc\n",
    "second.py": b"# import unused\n",
    "pack/__init__.py": b"from . import (\n    near,  # a comment\n    far as f,\n)\n",
    "pack/inner.py": b"from .deep.end import *\n",
    "pack/near.py": b"",
    "pack/far.py": b"",
    "pack/deep/__init__.py": b"",
    "pack/deep/end.py": b"from ..up import name\n",
    "pack/up.py": b"",
    "pack/unused.py": b"",
    "pydoc.py": b"",
    "unused.py": b"",
}


def test_the_cut_follows_every_kind_of_import_and_leaves_the_rest():
    left = LIBRARY.keys() - stdlib.cut(LIBRARY, ["first"]).keys()
    assert left == {"pack/unused.py", "pydoc.py", "unused.py"}


def test_a_byway_is_kept_when_the_app_names_it():
    assert "pydoc.py" in stdlib.cut(LIBRARY, ["pydoc"])


@pytest.mark.parametrize(
    "source",
    [
        "import csv",
        "import os, csv as table",
        "import os, \\\n    csv",
        "def later():\r\n\timport csv\r\n",
        "import os; import csv",
        "if True: import csv",
        "try: from csv import reader\nexcept ImportError: pass",
    ],
)
def test_an_import_is_seen_however_it_is_written(source):
    names = stdlib.imported_by({"app.py": source.encode()})
    assert "csv" in {name.split(".")[0] for name in names}


def test_the_shipped_code_imports_only_what_is_shipped(parts):
    shipped = {path.removesuffix("c") for path in app_code(parts)}
    sources = {
        path: content
        for path, content in read_folder(ROOT, "game/**/*.py").items()
        if path in shipped
    }
    assert "game/match/match.py" in sources
    roots = {name.split(".")[0] for name in stdlib.imported_by(sources)}
    assert roots - sys.stdlib_module_names <= {"game", "js", "page_module", "pyodide", "pyscript"}

    stock, cut = unzipped(parts["stock/stdlib.zip"]), unzipped(parts["stdlib.zip"])
    roots -= {*_imp._frozen_module_names()}
    for path in stock.keys() & {
        f"{root}{end}" for root in roots for end in (".py", "/__init__.py")
    }:
        assert f"{path}c" in cut
