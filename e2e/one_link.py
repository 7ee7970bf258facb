"""Seating pages by a table's link, and seeing what they send to relays."""

from collections import Counter

UNREACHED = r"WebSocket connection to 'ws://127\.0\.0\.1:\d+/' failed"


def open_table(host):
    """Agree to relays in a lobby, and return the table's link."""
    host.click("#open-table")
    return host.input_value("#table-link")


def join(guest, link):
    guest.goto(link)
    guest.click("#join")
    guest.wait_for_url(lambda url: "#join" not in url)


def reopened(page, address):
    """Close a tab, and open another in the same browser."""
    page.close()
    page = page.context.new_page()
    page.goto(address)
    return page


class Traffic:
    """Of the browsers given, in any tab."""

    def __init__(self, *pages):
        self.sockets, self.events, self.sent = Counter(), Counter(), []  # by the relay's address
        for page in pages:
            self._follow(page)
            page.context.on("page", self._follow)

    def _follow(self, page):
        page.on("websocket", self._opened)

    def _opened(self, socket):
        relay = socket.url.rstrip("/")

        def sent(frame):
            self.sent.append(frame)
            self.events[relay] += frame.startswith('["EVENT"')

        self.sockets[relay] += 1
        socket.on("framesent", sent)
