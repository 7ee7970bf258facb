"""Building elements, and hearing what happens to them. Text only ever goes in as text."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Sequence
from contextlib import suppress
from inspect import iscoroutine
from math import dist
from typing import Any, NamedTuple

from js import URL, Blob, Object, document, navigator
from pyodide.ffi import JsException, create_proxy, to_js

from game.web.icons import ICONS

Element = Any
Child = Element | str | None


class Event(NamedTuple):
    source: Element  # the element that named the handler
    raw: Any

    @property
    def value(self) -> str:
        return str(self.source.value)


Handler = Callable[[Event], Awaitable[None] | None]

# Elements hold only a handler's name. A proxy on each element would keep both alive for ever.
_handlers: dict[str, Handler] = {}
_heard: set[str] = set()
_EAGER: Any = vars(asyncio)["eager_task_factory"]  # newer than the Python that checks the types
_unfinished: set[str] = set()
_tasks: set[asyncio.Task[None]] = set()


def el(spec: str, *children: Child, **attributes: Any) -> Element:
    """`el("button.primary#go", "Go", aria_label="Go on", on_click=self.go)`.

    An attribute that is None or False is left out. `on_…` takes a function or method, not a
    closure made in a loop: give each element a `value` instead, and read `event.value`.
    """
    spec, _, element_id = spec.partition("#")
    tag, *classes = spec.split(".")
    element = document.createElement(tag)
    if classes:
        element.className = " ".join(classes)
    update(element, id=element_id or None, **attributes)
    if children:
        element.append(*(child for child in children if child is not None))
    return element


def update(element: Element, **attributes: Any) -> None:
    """Set or remove attributes and handlers, as `el` takes them."""
    for key, value in attributes.items():
        name = key.rstrip("_").replace("_", "-")
        if value is None or value is False:
            element.removeAttribute(name)
        elif name.startswith("on-"):
            element.setAttribute(f"data-{name}", _register(name[3:], value))
        else:
            truth = "true" if name.startswith("aria-") else ""
            element.setAttribute(name, truth if value is True else str(value))


def fill(element: Element, children: Iterable[Child]) -> None:
    element.replaceChildren(*(child for child in children if child is not None))


def refill(element: Element, children: Sequence[Element]) -> None:
    """Like `fill`, but only if they differ, so that a button keeps its focus and a touch on it."""
    pairs = zip(element.children, children, strict=False)
    if element.childNodes.length != len(children) or not all(a.isEqualNode(b) for a, b in pairs):
        fill(element, children)


def by_id(element_id: str) -> Element:
    return document.getElementById(element_id)


def icon(name: str) -> Element:
    svg, path = (document.createElementNS("http://www.w3.org/2000/svg", t) for t in ("svg", "path"))
    update(svg, viewBox="0 0 24 24", class_="icon", aria_hidden=True)
    update(path, d=ICONS[name])
    svg.append(path)
    return svg


def icon_button(name: str, label: str, **attributes: Any) -> Element:
    return el("button.round", icon(name), aria_label=label, title=label, **attributes)


def page(title: str, *children: Child, back: str = "#") -> Element:
    """An ordinary screen: a way back, a heading, and a column of content."""
    way_back = el("a.button.round", icon("back"), href=back, aria_label="Back")
    return el("div.page", el("header", way_back, el("h1", title, tabindex=-1)), *children)


def options(**fields: Any) -> Any:
    """A plain JavaScript object."""
    return to_js(fields, dict_converter=Object.fromEntries)


def listen(target: Any, kind: str, listener: Callable[[Any], object]) -> Callable[[], None]:
    """Hear events that do not bubble to the page. Call the result to stop."""
    proxy = create_proxy(listener)
    target.addEventListener(kind, proxy)

    def stop() -> None:
        target.removeEventListener(kind, proxy)
        proxy.destroy()

    return stop


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """Run in the background, and say so if it fails."""
    return _watched(asyncio.ensure_future(work))


def begin(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """Like `spawn`, but it runs at once until it first has to wait, as JavaScript would."""
    return _watched(_EAGER(asyncio.get_event_loop(), work))


def _watched(task: asyncio.Task[None]) -> asyncio.Task[None]:
    _tasks.add(task)
    task.add_done_callback(_finished)
    return task


def notice(text: str = "") -> None:
    """Show an error or a warning until it is dismissed or replaced. With no text, clear it."""
    dismiss = icon_button("close", "Dismiss", on_click=_dismiss) if text else None
    fill(by_id("notice"), [el("span", text), dismiss] if text else [])


def refuse(text: str = "") -> None:
    """A notice that does not stay: the next call, with text or without, takes it away."""
    if text:
        notice(text)
        by_id("notice").firstChild.className = "passing"
    elif document.querySelector("#notice .passing"):
        notice()


def announce(text: str) -> None:
    """Say something to a screen reader alone."""
    fill(by_id("announcer"), [el("p", text)])


def download(name: str, text: str, kind: str = "text/plain") -> None:
    address = URL.createObjectURL(Blob.new(to_js([text]), options(type=f"{kind};charset=utf-8")))
    el("a", href=address, download=name).click()
    asyncio.get_event_loop().call_later(60, URL.revokeObjectURL, address)


async def copy(field: Element) -> bool:
    """Copy a text field's value. Plain HTTP has no clipboard API, so fall back on selecting it."""
    try:
        await navigator.clipboard.writeText(field.value)
    except (AttributeError, JsException):
        field.select()
        return bool(document.execCommand("copy"))
    return True


def link_to(fragment: str) -> str:
    return str(URL.new(fragment, document.baseURI).href)


async def share(field: Element) -> str:
    """Offer a field's link to the share sheet, or else copy it. Returns a word on the copying."""
    if hasattr(navigator, "share"):
        with suppress(JsException):  # the sheet was closed
            await navigator.share(options(url=field.value))
        return ""
    return "The link is copied. " if await copy(field) else ""


def show_fault(error: BaseException) -> None:
    notice(f"Something went wrong ({type(error).__name__}: {error}). Reloading may help.")


# `serve --game` puts something here that shows the inventor's file and line.
on_fault: Callable[[BaseException], None] = show_fault


def _register(kind: str, handler: Handler) -> str:
    name = f"{handler.__module__}.{handler.__qualname__}".removeprefix("game.web.")
    _handlers[name] = handler
    if kind not in _heard:
        _heard.add(kind)
        document.addEventListener(kind, create_proxy(_dispatch))
    return name


def _dispatch(raw: Any) -> None:
    """Call the handlers of the target and of its ancestors, in that order."""
    attribute = f"data-on-{raw.type}"
    sources, element = [], raw.target
    while hasattr(element, "closest") and (source := element.closest(f"[{attribute}]")):
        sources.append(source)
        element = source.parentElement
    if not sources or (raw.type == "click" and _is_repeat(raw, sources[0])):
        return
    if raw.type == "submit":
        raw.preventDefault()
    for source in sources:
        name = source.getAttribute(attribute)
        press = f"{name} {source.getAttribute('value')}" if raw.type == "click" else None
        if press in _unfinished:
            continue
        try:
            result = _handlers[name](Event(source, raw))
        except Exception as error:
            on_fault(error)
            raise
        if iscoroutine(result):
            _follow(begin(result), press)  # by the loop's next turn, a field may hold other text


def _follow(task: asyncio.Task[None], press: str | None) -> None:
    """Until a button's work is done, pressing it again does nothing."""
    if press and not task.done():
        _unfinished.add(press)
        task.add_done_callback(lambda _: _unfinished.discard(press))


class _LastTap:
    time = -1e9
    place = (0.0, 0.0)


def _is_repeat(raw: Any, source: Element) -> bool:
    """Whether a click is the second half of a double tap. Steppers have `data-repeats`."""
    if not raw.detail or source.hasAttribute("data-repeats"):  # a key's click has no count
        return False
    place = raw.clientX, raw.clientY
    # Safari does not count taps, so they are timed as well.
    quick = getattr(raw, "pointerType", "") != "mouse" and raw.timeStamp - _LastTap.time < 250
    repeat = raw.detail == 2 or (quick and dist(place, _LastTap.place) < 16)
    _LastTap.time, _LastTap.place = raw.timeStamp, place
    return bool(repeat)


def _finished(task: asyncio.Task[None]) -> None:
    _tasks.discard(task)
    if not task.cancelled() and (error := task.exception()):
        on_fault(error)
        raise error


def _dismiss(_: Event) -> None:
    notice()
