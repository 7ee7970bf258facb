"""Collects whatever a page should never do."""

import re
from urllib.parse import urlsplit


class Watch:
    def __init__(self):
        self.faults = []
        self.expected = []

    def follow(self, context):
        origins = set()

        def on_request(request):
            url = urlsplit(request.url)
            if request.is_navigation_request() and url.hostname in ("localhost", "127.0.0.1"):
                origins.add(url.netloc)  # a site that the test itself opened
            if url.scheme not in ("blob", "data") and url.netloc not in origins:
                self.faults.append(f"request to another origin: {request.url}")

        def on_console(message):
            if message.type == "error":
                self.faults.append(f"console error: {message.text} ({message.location['url']})")

        def on_socket(socket):
            if urlsplit(socket.url).hostname not in ("localhost", "127.0.0.1"):
                self.faults.append(f"socket to another host: {socket.url}")

        for page in context.pages:
            page.on("websocket", on_socket)
        context.on("page", lambda page: page.on("websocket", on_socket))
        context.on("request", on_request)
        context.on("console", on_console)
        context.on("weberror", lambda event: self.faults.append(f"page error: {event.error}"))

    def unexpected(self):
        return [
            fault
            for fault in self.faults
            if not any(re.search(pattern, fault) for pattern in self.expected)
        ]
