"""Hearing the browser."""

from collections.abc import Callable
from typing import Any

from js import Object
from pyodide.ffi import JsException, create_proxy, to_js

# Where storage is blocked, even naming it is an error, or it is null.
BLOCKED = (JsException, AttributeError)


def listen(target: Any, kind: str, listener: Callable[[Any], object]) -> Callable[[], None]:
    """Call the result to stop."""
    proxy = create_proxy(listener)
    target.addEventListener(kind, proxy)

    def stop() -> None:
        target.removeEventListener(kind, proxy)
        proxy.destroy()

    return stop


def options(**fields: Any) -> Any:
    """A plain JavaScript object."""
    return to_js(fields, dict_converter=Object.fromEntries)
