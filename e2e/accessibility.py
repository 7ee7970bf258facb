"""Checks the screen as it stands with axe-core."""

from game.cli.site.node import PACKAGES

# A window of 1280 by 800, zoomed to 200%.
ZOOMED = {"viewport": {"width": 640, "height": 400}, "device_scale_factor": 2}


def violations(page):
    """What axe-core objects to, one line for each element; empty when all is well."""
    page.evaluate((PACKAGES / "axe-core/axe.min.js").read_text("utf-8"))
    return [
        f"{rule['id']}: {node['html']}: {node['failureSummary']}"
        for rule in page.evaluate("axe.run({preload: false})")["violations"]
        for node in rule["nodes"]
    ]


def violations_in_every_mode(page):
    """The same in both themes, and at 200% zoom in forced colours, where nothing may overflow."""
    size, found = page.viewport_size, []
    dark = page.evaluate("() => matchMedia('(prefers-color-scheme: dark)').matches")
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        found += [f"{theme}: {each}" for each in violations(page)]
    page.emulate_media(color_scheme="dark" if dark else "light", forced_colors="active")
    page.set_viewport_size(ZOOMED["viewport"])
    found += [f"zoomed: {each}" for each in violations(page)]
    if page.evaluate("() => document.documentElement.scrollWidth > innerWidth"):
        found.append("zoomed: the page scrolls sideways")
    page.emulate_media(forced_colors="none")
    page.set_viewport_size(size)
    return found
