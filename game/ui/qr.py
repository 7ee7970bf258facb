"""QR codes."""

import re
from collections.abc import Sequence

from game.ui.node import Node, h


def qr_code(rows: Sequence[str], label: str) -> Node:
    """A picture of `Platform.qr_rows`, as wide as its parent."""
    size = len(rows)
    dark = "".join(
        f"M{run.start()} {y}h{len(run[0])}v1H{run.start()}z"
        for y, row in enumerate(rows)
        for run in re.finditer("#+", row)
    )
    # Dark on light in either theme, since many cameras read nothing else.
    return h(
        "svg.qr",
        h("path", d=f"M0 0h{size}v{size}H0z", fill="#fff"),
        h("path", d=dark, fill="#000", shape_rendering="crispEdges"),
        role="img",
        aria_label=label,
        width="100%",
        viewBox=f"0 0 {size} {size}",
    )
