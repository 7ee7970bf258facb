import html
import json
import re
import zlib
from pathlib import Path
from urllib.parse import urljoin

import pytest

from game import games
from game.cli.__main__ import main
from game.cli.errors import CommandError
from game.cli.site import headers, ice, node, relays
from game.cli.site.assemble import assemble
from game.cli.site.files import read_folder, unzipped
from game.cli.site.parts import app_code
from game.cli.translate.texts import texts_in
from tests.pseudo import pseudo_file


@pytest.fixture(scope="module")
def site(parts):
    return assemble(parts, {})


def settings(site):
    meta = re.search('name="pyramidion" content="(.*?)"', site["index.html"].decode())
    return json.loads(html.unescape(meta[1]))


def test_the_same_sources_give_the_same_site(parts, site):
    assert assemble(dict(reversed(parts.items())), {}) == site


def test_a_change_moves_only_the_file_that_changed(parts, site):
    other = assemble(parts | {"styles.css": b"p {}"}, {})
    changed = {re.sub("-.*", "", path) for path in other if other[path] != site.get(path)}
    assert changed == {"static/styles", "index.html", "about.html", "sw.js"}


def test_the_worker_precaches_every_file(site):
    listed = json.loads(site["sw.js"].split(b";\n")[0].removeprefix(b"self.SITE = "))
    assert {entry["url"] for entry in listed["entries"]} == site.keys() - {"sw.js", "_headers"}


def test_the_pages_refer_only_to_files_of_the_site_by_relative_addresses(site):
    for name in "index.html", "about.html":
        page = site[name].decode()
        addresses = re.findall('<(?:link|script|img)[^>]* (?:src|href)="(.*?)"', page)
        assert len(addresses) > 4
        assert set(addresses) <= site.keys()
        assert not re.search("<script(?![^>]* src=)|<style| style=", page)


def test_the_home_page_has_a_card_for_each_game(site):
    cards = re.findall('class="card-main" href="#setup/(.*?)"', site["index.html"].decode())
    assert cards == list(games.IDS)


def test_the_about_page_credits_and_licenses_everything(site):
    page = html.unescape(site["about.html"].decode())
    assert all(game.designer in page for game in games.catalogue())
    for words in "unofficial fan project", "collects nothing", "stun.cloudflare.com":
        assert words in page
    for licence in "Mozilla Public", "Apache", "PYTHON SOFTWARE", "Open Font", "Google LLC":
        assert licence in page
    assert "<!--" not in page


def test_each_game_is_in_an_archive_of_its_own_and_in_no_other(parts, site):
    archives = settings(site)["archives"]
    for game_id in games.IDS:
        paths = unzipped(zlib.decompress(site[archives[game_id]]))
        assert f"game/games/{game_id}/rules.pyc" in paths
        assert all(path.startswith(f"game/games/{game_id}/") for path in paths)
    assert not [path for path in unzipped(parts["app.zip"]) if re.match("game/games/.*/", path)]


def test_nothing_that_loads_without_the_extras_imports_them(parts):
    extras = {path.removesuffix("c") for path in unzipped(parts["later/extras.zip"])}
    packages = {path.rpartition("/")[0].replace("/", r"\.") for path in extras}
    assert {r"game\.net", r"game\.ui\.peers"} < packages
    importing = re.compile(rf"^(from|import) ({'|'.join(packages)})\b".encode(), re.MULTILINE)
    sources = read_folder(node.ROOT, "game/**/*.py")
    shipped = {path.removesuffix("c") for path in app_code(parts)}
    importers = {path for path in shipped & sources.keys() if importing.search(sources[path])}
    assert importers - extras == {"game/web/network.py", "game/web/pairing.py"}  # for a party


def test_no_style_asks_what_the_whole_table_has(parts):
    """Chromium would restyle all that is in it, several times a step."""
    assert b":has(" in parts["styles.css"]
    assert not re.findall(rb"\.(?:table|play)(?:\.[\w-]+)*:has\(", parts["styles.css"])


def test_the_archives_hold_bytecode_and_nothing_that_is_only_native(parts):
    paths = app_code(parts)
    assert "game/match/match.pyc" in paths
    assert not [path for path in paths if re.search(r"/cli/|/solve\.|\.(py|bin)$", path)]


def test_hashed_files_are_cached_for_ever_and_the_rest_never(site):
    for path in ["", *site.keys() - {"_headers"}]:
        sent = headers.for_path(site["_headers"].decode(), f"/{path}")
        hashed = re.search(r"-[0-9A-Za-z]{8,12}[./]", path)
        forever = "public, max-age=31536000, immutable"
        assert sent["Cache-Control"] == (forever if hashed else "no-cache"), path
        policy = sent["Content-Security-Policy"]
        assert "default-src 'none'; script-src 'self' 'wasm-unsafe-eval';" in policy
        assert "'unsafe-" not in policy


def test_netlify_reads_its_file_as_we_do(site, tmp_path):
    (tmp_path / "netlify.toml").write_bytes((node.ROOT / "netlify.toml").read_bytes())
    (tmp_path / "dist").mkdir()
    (tmp_path / "dist/_headers").write_bytes(site["_headers"])
    script = """
        import { resolveConfig } from "@netlify/config";
        const cwd = process.argv[1];
        const read = await resolveConfig({ cwd, repositoryRoot: cwd, offline: true, buffer: true });
        console.log(JSON.stringify(read.config));
    """
    config = json.loads(node.run("node", "--input-type=module", "-e", script, tmp_path))
    assert config["build"]["command"].endswith("pyramidion build")
    assert config["build"]["publish"] == str(tmp_path / "dist")
    assert len(config["headers"]) == 7
    everywhere = headers.for_path(site["_headers"].decode(), "/x")
    assert config["headers"][0] == {"for": "/*", "values": everywhere}


def test_the_owner_chooses_the_stun_and_turn_servers(parts, site):
    assert settings(site)["iceServers"] == [{"urls": [ice.DEFAULT_STUN]}]
    none = assemble(parts, {"PYRAMIDION_STUN": ""})
    assert settings(none)["iceServers"] == []
    assert not any(b"cloudflare" in none[page] for page in ("index.html", "about.html"))
    own = {
        "PYRAMIDION_STUN": "stun:a.example:3478, stun:b.example",
        "PYRAMIDION_TURN": "turns:a.example:443?transport=tcp",
        "PYRAMIDION_TURN_USERNAME": "guest",
        "PYRAMIDION_TURN_PASSWORD": '"><&',
    }
    servers = settings(assemble(parts, own))["iceServers"]
    assert servers == [
        {"urls": ["stun:a.example:3478", "stun:b.example"]},
        {"urls": [own["PYRAMIDION_TURN"]], "username": "guest", "credential": '"><&'},
    ]
    assert ice.hosts(servers) == ["a.example", "b.example"]


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ({"PYRAMIDION_STUN": "a.example:3478"}, "looks like stun:"),
        ({"PYRAMIDION_STUN": "stun://a.example"}, "looks like stun:"),
        ({"PYRAMIDION_TURN": "turn:a.example"}, "needs PYRAMIDION_TURN_USERNAME"),
    ],
)
def test_a_server_that_browsers_would_refuse_stops_the_build(setting, cause):
    with pytest.raises(CommandError, match=cause):
        ice.servers(setting)


def test_the_owner_chooses_the_relays(parts, site):
    def connects(site):
        policy = headers.for_path(site["_headers"].decode(), "/")["Content-Security-Policy"]
        return re.search("connect-src (.*?);", policy)[1].split()

    def release(site):
        return re.search(b'name="release" content="(.*?)"', site["index.html"])[1]

    assert settings(site)["relays"] == connects(site)[1:] == relays.DEFAULT.split(",")
    none = assemble(parts, {"PYRAMIDION_RELAYS": ""})
    assert (settings(none)["relays"], connects(none)) == ([], ["'self'"])
    assert b"one link" not in none["about.html"]
    setting = "wss://a.example/nostr, ws://127.0.0.1:7447,,wss://a.example/nostr"
    own = assemble(parts, {"PYRAMIDION_RELAYS": setting})
    assert settings(own)["relays"] == ["wss://a.example/nostr", "ws://127.0.0.1:7447"]
    assert connects(own) == ["'self'", "wss://a.example", "ws://127.0.0.1:7447"]
    assert b"through a.example and 127.0.0.1." in own["about.html"]
    assert len({release(each) for each in (site, none, own)}) == 3


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("a.example", "looks like wss://"),
        ("https://a.example", "looks like wss://"),
        ("wss://a.example;script-src", "looks like wss://"),
        ("wss://*", "looks like wss://"),
        ("wss://a.example:70000", "looks like wss://"),
        ("ws://a.example", "needs wss://"),
        ("ws://127.0.0.1.example", "needs wss://"),
        (",".join(f"wss://{n}.example" for n in range(9)), "the most is 8"),
    ],
)
def test_a_relay_that_a_page_could_not_use_stops_the_build(setting, cause):
    with pytest.raises(CommandError, match=cause):
        relays.addresses({"PYRAMIDION_RELAYS": setting})


def test_a_build_replaces_an_earlier_one_and_nothing_else(parts, tmp_path):
    assert main(["build", "--out", str(tmp_path)]) == 0
    first = read_folder(tmp_path)
    (tmp_path / "static/app-old.zlib").touch()
    (tmp_path / "CNAME").write_bytes(b"mine")
    assert main(["build", "--out", str(tmp_path)]) == 0
    assert read_folder(tmp_path) == first | {"CNAME": b"mine"}


def test_a_build_that_is_cut_short_does_not_block_the_next(parts, tmp_path, monkeypatch):
    write = Path.write_bytes

    def interrupted(path, content):
        if path.suffix == ".wasm":
            raise KeyboardInterrupt
        write(path, content)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", interrupted)
        assert main(["build", "--out", str(tmp_path)]) == 130
    assert main(["build", "--out", str(tmp_path)]) == 0


def test_a_build_does_not_overwrite_another_site(parts, tmp_path, capsys):
    (tmp_path / "index.html").write_bytes(b"mine")
    assert main(["build", "--out", str(tmp_path)]) == 1
    assert main(["build", "--out", str(tmp_path / "index.html")]) == 1
    assert read_folder(tmp_path) == {"index.html": b"mine"}
    refused, unwritable = capsys.readouterr().err.splitlines()
    assert "holds index.html, which is not from an earlier build" in refused
    assert "cannot write" in unwritable


def test_a_language_has_every_word_of_the_pages_and_a_manifest(parts):
    site = assemble(parts | {"languages/nl.json": pseudo_file("nl")}, {})
    meta = re.search('name="languages" content="(.*?)"', site["index.html"].decode())
    dutch = json.loads(html.unescape(meta[1]))["nl"]
    words = json.loads(site[dutch["page"]].partition(b"=")[2])
    for page in "index.html", "about.html":
        assert [text for text in texts_in(site[page].decode()) if "⟦" not in words[text]] == []
    manifest = json.loads(site[dutch["manifest"]])
    assert (dutch["name"], manifest["lang"], manifest["description"][0]) == (
        "Nederlands",
        "nl",
        "⟦",
    )
    for address in manifest["start_url"] + "index.html", manifest["icons"][0]["src"]:
        assert urljoin(dutch["manifest"], address) in site
