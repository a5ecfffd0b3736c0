"""Downloads for the library, from servers on the loopback that misbehave."""

import contextlib
import json
import ssl
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from designer.app.application import App
from designer.findings import HullboxError
from designer.workspace.download import download
from designer.workspace.folder import DiskFolder
from designer.workspace.urls import to_ascii_url
from tests.app.test_request_guards import ask
from tests.support.player import Player
from tests.support.serving import served

DESIGN = b"{game: full-thrust, name: Pilot, mass: 10, hull: 3, thrust: 8, systems: [2x pds]}"
PATIENCE = 20  # seconds, after which a test that is stuck fails


class Handler(BaseHTTPRequestHandler):
    """Answers with the path that it was asked for. A redirect's body never comes."""

    def do_GET(self):
        if self.path.startswith("/moved"):
            self.send_response(int(self.path.removeprefix("/moved")))
            self.send_header("Location", "/here")
            self.send_header("Content-Length", str(10**9))
            self.end_headers()
            with contextlib.suppress(ConnectionError):
                self.rfile.read()  # until the client hangs up
        else:
            self.send_response(200)
            self.end_headers()
            self.wfile.write(self.path.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def host(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize("status", [301, 302, 303, 307, 308])
def test_the_body_of_a_redirect_is_not_read(host, status):
    assert download(f"http://{host}/moved{status}") == b"/here"


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("/my fleet.yaml", "/my%20fleet.yaml"),
        ("/Möwe.yaml?é=1&b=a b#top", "/M%C3%B6we.yaml?%C3%A9=1&b=a%20b"),
        ("/my%20fleet é.yaml", "/my%20fleet%20%C3%A9.yaml"),
    ],
)
def test_accents_and_spaces_are_escaped_once(host, typed, sent):
    assert download(f"http://{host}{typed}") == sent.encode()


def test_a_host_may_have_accents():
    assert to_ascii_url("https://bücher.example:8443/a") == "https://xn--bcher-kva.example:8443/a"


def test_a_bad_certificate_is_not_blamed_on_the_address(host, monkeypatch):
    def refuse(_, connection, **__):
        error = ssl.SSLCertVerificationError()
        error.verify_message = "certificate has expired"
        raise error

    monkeypatch.setattr(ssl.SSLContext, "wrap_socket", refuse)
    with pytest.raises(HullboxError) as refusal:
        download(f"https://{host}/a.yaml")
    (finding,) = refusal.value.findings
    assert "certificate has expired" in finding.message and "address" not in finding.message


def test_the_app_tells_why_a_download_failed(folder, host):
    player = Player(folder, App(DiskFolder(folder), download=download))
    player.go("library")
    assert "answered 404" in player.attempt("take-text", value=f"http://{host}/moved404")


def test_a_stalled_download_holds_up_neither_the_app_nor_the_command(folder, hullbox):
    has_started, may_end = threading.Event(), threading.Event()

    def stall(_):
        has_started.set()
        assert may_end.wait(PATIENCE)
        return DESIGN

    add = json.dumps({"do": "take-text", "value": "https://club.example/pilot.yaml"})
    new_ship = json.dumps({"do": "new-ship", "game": "talon", "start": "starter"})
    with served(folder, download=stall) as server, ThreadPoolExecutor() as pool:
        adding = pool.submit(ask, server, "/api/library", add)
        assert has_started.wait(PATIENCE)
        assert not json.loads(ask(server, "/api/home", new_ship).body)["refusal"]
        assert hullbox("new", "talon", "Kite", "-o", folder / "kite.yaml").status == 0
        may_end.set()
        assert "Added 1 class" in json.loads(adding.result().body)["notice"]


def test_a_port_is_no_part_of_a_hosts_name():
    assert to_ascii_url("https://пример.рф:8443/a") == "https://xn--e1afmkfd.xn--p1ai:8443/a"
