import queue
import socket
import threading
import webbrowser
from http.client import HTTPConnection
from pathlib import PurePosixPath

import pytest

from game.cli import serve
from game.cli.__main__ import main
from game.cli.site.assemble import assemble
from game.cli.site.server import CONTENT_TYPES, Server


@pytest.fixture(scope="module")
def server(parts):
    with Server(assemble(parts), "localhost", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def ask(server, path, method="GET"):
    connection = HTTPConnection("localhost", server.server_address[1])
    connection.request(method, path)
    response = connection.getresponse()
    return response.status, response.headers, response.read()


def test_the_page_comes_with_its_policy(server):
    status, headers, body = ask(server, "/?from=a-chat")
    assert (status, body) == (200, server.site["index.html"])
    assert headers["Content-Type"] == "text/html; charset=utf-8"
    assert "script-src 'self'" in headers["Content-Security-Policy"]
    assert ask(server, "/", "HEAD")[1]["Content-Length"] == str(len(body))


def test_every_kind_of_file_has_a_type_of_our_own(server):
    assert {PurePosixPath(path).suffix for path in server.site} - {""} <= CONTENT_TYPES.keys()
    module = next(path for path in server.site if path.endswith(".mjs"))
    assert ask(server, f"/{module}")[1]["Content-Type"].startswith("text/javascript")


@pytest.mark.parametrize("path", ["/static/", "/static/gone.js", "/pyproject.toml"])
def test_only_the_site_is_served_and_a_miss_is_never_cached(server, path):
    status, headers, _ = ask(server, path)
    assert (status, headers["Cache-Control"]) == (404, None)


def test_a_port_in_use_is_explained(server, capsys):
    port = str(server.server_address[1])
    assert main(["serve", "--port", port, "--no-open"]) == 1
    assert f"port {port} is in use" in capsys.readouterr().err


@pytest.mark.parametrize("port", ["-1", "65536", "eighty"])
def test_a_port_is_a_small_number(port, capsys):
    with pytest.raises(SystemExit):
        main(["serve", "--port", port])
    assert "a port is a number" in capsys.readouterr().err


def test_with_no_command_it_serves_prints_the_address_and_opens_it(parts, monkeypatch, capsys):
    opened = queue.Queue()
    monkeypatch.setattr(serve, "PORT", 0)
    monkeypatch.setattr(webbrowser, "open", opened.put)
    monkeypatch.setattr(Server, "serve_forever", lambda server: None)
    assert main([]) == 0
    assert opened.get(timeout=60) in capsys.readouterr().out.split()


@pytest.mark.parametrize(
    ("numbers", "name"), [(["127.0.1.1", "192.0.2.7"], "192.0.2.7"), (["127.0.1.1"], "den.local")]
)
def test_serving_the_network_prints_an_address_for_it(parts, monkeypatch, capsys, numbers, name):
    monkeypatch.setattr(socket, "gethostname", lambda: "den")
    monkeypatch.setattr(socket, "gethostbyname_ex", lambda name: (name, [], numbers))
    monkeypatch.setattr(Server, "serve_forever", lambda server: None)
    assert main(["serve", "--host", "0.0.0.0", "--port", "0", "--no-open"]) == 0
    here, there = capsys.readouterr().out.splitlines()
    assert "http://localhost:" in here
    assert there.startswith(f"On your network, it is at http://{name}:")
