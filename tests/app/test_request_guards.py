"""The app answers only its own page, and reaches nothing outside its folder."""

import http.client
import json
import socket
from urllib.parse import urlencode

import pytest

from designer import limits
from designer.app import server as serving
from designer.app.core.messages import Request
from designer.cli.commands import browser as command
from designer.files.shipped import FLEETS
from tests.support.player import EQUINOX, files_in
from tests.support.serving import served

SECRET = "Nightjar"


def ask(server, path, body=None, **headers):
    headers = {"X-Hullbox-Token": server.token} | {
        k.replace("_", "-"): v for k, v in headers.items()
    }
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    connection.request("GET" if body is None else "POST", path, body, headers)
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


NEW_SHIP = json.dumps({"do": "new-ship", "game": "talon", "start": "starter"})


def test_a_request_needs_the_token_and_its_own_host_and_origin(server, folder):
    for headers in [
        {"X_Hullbox_Token": ""},
        {"X_Hullbox_Token": server.token[:-1]},
        {"Host": f"elsewhere.test:{server.port}"},
        {"Host": f"192.0.2.7:{server.port}"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://elsewhere.test"},
        {"Origin": "null"},
    ]:
        assert ask(server, "/api/home", NEW_SHIP, **headers).status == 403, headers
    assert files_in(folder) == {}
    own = f"http://127.0.0.1:{server.port}"
    assert ask(server, "/api/home", NEW_SHIP, Origin=own).status == 200
    assert list(files_in(folder)) == ["new-class.yaml"]


def test_the_cookie_opens_the_page_and_nothing_else(server):
    assert ask(server, "/").status == 403
    page = ask(server, f"/?token={server.token}")
    assert "script-src 'self'" in page.getheader("Content-Security-Policy")
    cookie = page.getheader("Set-Cookie").partition(";")[0]
    assert server.token not in cookie
    assert ask(server, "/main.js", Cookie=cookie).status == 200
    assert ask(server, "/../pages/home.html", Cookie=cookie).status == 404
    assert ask(server, "/api/home", Cookie=cookie, X_Hullbox_Token="").status == 403


def test_the_cookie_comes_back_on_a_reload_that_began_at_another_site(server):
    attributes = ask(server, f"/?token={server.token}").getheader("Set-Cookie").lower().split("; ")
    assert {"samesite=lax", "httponly"} <= set(attributes)


def test_the_longest_share_link_may_arrive_in_pieces(server):
    head = (
        f"GET /api/shared?data={'A' * limits.LINK_LETTERS} HTTP/1.1\r\n"
        f"Host: 127.0.0.1:{server.port}\r\nX-Hullbox-Token: {server.token}\r\n"
    )
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(head.encode())
        ask(server, "/api/stamp")  # by whose answer the server has read the first piece
        connection.sendall(b"\r\n")
        assert connection.makefile("rb").readline().split()[1] == b"200"


def test_a_shared_server_takes_an_address_as_its_host_but_never_a_name(folder):
    with served(folder, shared=True) as server:
        assert ask(server, "/api/home", Host=f"192.0.2.7:{server.port}").status == 200
        assert ask(server, "/api/home", Host=f"elsewhere.test:{server.port}").status == 403


def test_a_request_is_bounded(server, monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_BYTES", 100)
    assert ask(server, "/api/home", " " * 101).status == 413


@pytest.mark.parametrize(("flags", "host"), [([], "127.0.0.1"), (["--share"], "")])
def test_only_share_listens_beyond_the_loopback(flags, host, hullbox, monkeypatch):
    asked, real = [], socket.create_server
    monkeypatch.setattr(
        socket, "create_server", lambda at: asked.append(at) or real(("127.0.0.1", 0))
    )
    monkeypatch.setattr(serving.Server, "run", lambda _: None)
    monkeypatch.setattr(command, "_network_address", lambda: "192.0.2.7")
    result = hullbox("app", "--no-browser", *flags)
    assert (result.status, asked) == (0, [(host, 8642)])
    assert ("http://192.0.2.7:" in result.out and "▀" in result.out) == bool(flags)


def test_a_taken_port_or_a_missing_folder_gets_a_message(server, hullbox):
    assert "Choose another" in hullbox("app", "--no-browser", "--port", server.port).err
    assert "no such folder" in hullbox("app", "nowhere").err


@pytest.fixture
def outside(tmp_path, folder):
    """A design beside the folder, and links to it from within."""
    (tmp_path / "out").mkdir()
    secret = tmp_path / "out" / "secret.yaml"
    secret.write_text((FLEETS / EQUINOX).read_text().replace("Equinox", SECRET))
    (folder / "link.yaml").symlink_to(secret)
    (folder / "door").symlink_to(secret.parent)
    return secret


def ways_to(secret):
    return [
        "../out/secret.yaml",
        str(secret),
        "link.yaml",
        "door/secret.yaml",
        "a/../../out/secret.yaml",
    ]


def test_no_address_reads_outside_the_folder(outside, player):
    assert SECRET not in player.go("home").text
    for path in ways_to(outside):
        query = urlencode(dict.fromkeys(("file", "files", "event", "theme", "card"), path))
        for route in ("design", "text", "fleet", "print", "tile", "palette", "preview", "export"):
            assert SECRET.encode() not in player.download(f"{route}?{query}&to=text").body
        assert player.download(f"pdf?files={path}").status == 422


def test_no_reference_in_a_file_reads_outside_the_folder(outside, player, write, cruiser):
    for path in ways_to(outside):
        write("mine/fleet.yaml", {"game": "full-thrust", "name": "F", "ships": [{"design": path}]})
        text = player.go("fleet", file="fleet.yaml").text
        assert SECRET not in text and "outside the folder" in text
        for key in ("faction", "rules", "art", "silhouette"):
            write("mine/ship.yaml", cruiser | {key: path})
            text = player.go("design", file="ship.yaml").text
            assert "outside the folder" in text or "nor a file" in text, key


def test_no_edit_writes_outside_the_folder_or_to_the_samples(outside, player, tmp_path):
    before, sample = files_in(outside.parent), (FLEETS / EQUINOX).read_bytes()
    for path in [
        *ways_to(outside),
        "door/new.yaml",
        ".git/config.yaml",
        "a\0.yaml",
        str(FLEETS / EQUINOX),
    ]:
        player.go("text", file=path)
        assert player.attempt("write-text", value="gone")
        for action in ("delete", "rename", "duplicate", "undo"):
            assert player.attempt(action, file=path, value="Gone"), (action, path)
    player.go("home")
    assert player.drop({"door/new.yaml": b"a: 1"})
    assert not player.drop({"../../out/new.yaml": b"a: 1"})
    assert (player.folder / "out/new.yaml").exists()
    assert (files_in(outside.parent), (FLEETS / EQUINOX).read_bytes()) == (before, sample)


@pytest.mark.parametrize(
    "body", [b"", b"[", b"[]", b'{"do": 1}', b'{"do": "set", "path": [{}]}', b"\xff"]
)
def test_a_request_that_the_page_would_not_make_is_refused(body, samples, player):
    reply = player.app.respond(Request(f"design?file={EQUINOX}", body))
    assert json.loads(reply.body)["refusal"]
