"""The words of a page, cut up as assets/language.js finds them in the browser."""

from html.parser import HTMLParser

_VOID = ("meta", "link", "img", "input", "br")


def texts_in(html: str) -> list[str]:
    """Each run of text, label and description, but for what is marked `translate="no"`."""
    reader = _Reader()
    reader.feed(html)
    reader.close()
    return [" ".join(text.split()) for text in reader.texts if any(map(str.isalpha, text))]


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []
        self._left_alone = [False]  # for each element that is open

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        left_alone = self._left_alone[-1] or given.get("translate") == "no"
        label = given.get("content" if given.get("name") == "description" else "aria-label")
        if label and not left_alone:
            self.texts.append(label)
        if tag not in _VOID:
            self._left_alone.append(left_alone or tag == "noscript")  # which no script can reach

    def handle_endtag(self, tag: str) -> None:
        self._left_alone.pop()

    def handle_data(self, data: str) -> None:
        if not self._left_alone[-1]:
            self.texts.append(data)
