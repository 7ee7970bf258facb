"""Finds a Chromium for the tests and benchmarks, and downloads one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
# The same engine with no windows or tabs around it, which makes each new page far cheaper.
SHELLS = ["chromium-headless-shell", "chrome-headless-shell"]
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--allow-loopback-in-peer-connection",
]
# Optimising the interpreter takes a third of a page's processor time, and a test's page is gone
# before that pays. The benchmarks and the tests of crashes still do it.
UNOPTIMISED = "--js-flags=--liftoff-only"
ADVICE = """The browser tests need Chromium, and it could not be downloaded. Do one of these:
  install it, as with `sudo apt install chromium`;
  set PYRAMIDION_CHROMIUM to the path of a Chrome, Edge or Chromium that you have;
  run `uv run playwright install --with-deps chromium` once you are online."""


def launch_options(playwright, *flags, whole=False):
    """Ask for the whole browser to show a window, install the app or use a camera."""
    names = NAMES if whole else SHELLS + NAMES
    return {"executable_path": find(playwright, names), "args": [*FLAGS, *flags]}


def find(playwright, names):
    if named := os.environ.get("PYRAMIDION_CHROMIUM"):
        if path := shutil.which(named):
            return path
        raise RuntimeError(f"PYRAMIDION_CHROMIUM is {named!r}, which is not a program.")
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    own = playwright.chromium.executable_path
    if not Path(own).exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"])
    if not Path(own).exists():
        raise RuntimeError(ADVICE)
    return own
