"""What PyScript runs. The app is imported straight from its archive, with no unpacking."""

import gc
import sys

sys.path[0] = "app.zip"  # in place of the working folder

from game.web.main import start

app = await start()  # noqa: F704 (PyScript allows await at the top level)

gc.freeze()  # the modules live for ever, so no collection need ever walk them
gc.enable()
