import re
import subprocess
import sys

from game.cli.site.node import ROOT

# `python -m e2e.in_pyodide` runs them all. These are the ones that are quick there.
QUICK = ["tests/test_shipped.py", "tests/kit", "tests/match", "tests/library"]


def test_the_python_tests_pass_inside_pyodide_on_the_shipped_archives(parts):
    command = [sys.executable, "-m", "e2e.in_pyodide", "-q", *QUICK]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert int(re.search(r"(\d+) passed", done.stdout)[1]) > 150
