"""Tests run the real command, in this process, in an empty folder."""

import json
import os
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright

from designer.cli import main
from tests.support import club
from tests.support.player import Player
from tests.support.serving import DESKTOP, served, settled

ROOT = Path(__file__).parent.parent

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=25,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption(
        "--update", action="store_true", help="Rewrite golden files and the manual's pictures."
    )
    parser.addoption("--minutes", type=float, help="Run the club's state machine for so long.")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames or item.path.name == "test_static_site.py":
            item.add_marker("browser")


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def rules(self):
        return [finding["rule"] for finding in self.json["findings"]]

    @property
    def faults(self):
        """The rules of its errors and warnings."""
        return [each["rule"] for each in self.json["findings"] if each["severity"] != "note"]


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test sees the history of the person who runs it, or of another test."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HULLBOX_HOME", str(folder))
    return folder


@pytest.fixture
def hullbox(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main([str(each) for each in arguments])
        return Result(stop.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def write(tmp_path):
    """Saves text, bytes or data in the test's folder, and returns the name."""

    def save(name, content):
        if not isinstance(content, str | bytes):
            content = yaml.safe_dump(content, sort_keys=False, allow_unicode=True)
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    return save


@pytest.fixture
def cruiser():
    """A legal Full Thrust design that uses all its mass."""
    return {
        "game": "full-thrust",
        "name": "Trial",
        "mass": 60,
        "hull": 18,
        "armour": 4,
        "thrust": 4,
        "systems": [
            "screen-1",
            "2x fire-control",
            "3x pds",
            "2x beam-1",
            "beam-3 FP F FS",
            "beam-2 AP FP F",
            "beam-2 F FS AS",
        ],
    }


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("there is no chromium on PATH")
    flags = ["--disable-gpu", "--no-first-run", "--disable-background-networking"]
    if os.name == "posix" and os.geteuid() == 0:
        flags.append("--no-sandbox")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture
def folder(tmp_path):
    """The folder that the app has open. It is empty."""
    (tmp_path / "mine").mkdir()
    return tmp_path / "mine"


@pytest.fixture
def samples(folder):
    """The app's folder, with a copy of the samples in it."""
    return shutil.copytree(ROOT / "fleets", folder, dirs_exist_ok=True)


@pytest.fixture
def window(browser):
    """Opens an address in a new browser profile. A script's error fails the test."""
    contexts, faults = [], []

    def open_page(address, device=DESKTOP, **options):
        contexts.append(browser.new_context(**device, **options))
        contexts[-1].on("weberror", lambda error: faults.append(error.error))
        page = contexts[-1].new_page()
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def server(folder):
    with served(folder) as running:
        yield running


@pytest.fixture
def app(server, window):
    """Opens one of the served app's screens."""

    def open_screen(address="home", device=DESKTOP, **options):
        return settled(window(f"{server.address()}#{address}", device, **options))

    return open_screen


@pytest.fixture
def player(folder):
    return Player(folder)


@pytest.fixture
def clubhouse(hullbox, tmp_path):
    """A player of the app, in the command's own folder, which holds the club's files."""
    club.set_up(tmp_path)
    return Player(tmp_path)
