"""Programs that show SVG. Each takes a file, and gives its picture on white."""

import base64
import io
import json
import os
import shutil
import signal
import socket
import subprocess
import time
import urllib.request
from contextlib import contextmanager

import pytest
import resvg_py
from PIL import Image

PIXELS = 8  # to the millimetre
DPI = 25.4 * PIXELS

_STARTING_SECONDS = 60


def _program(name):
    if not (path := shutil.which(name)):
        pytest.skip(f"{name} is not installed")
    return path


def _image(png):
    return Image.open(io.BytesIO(png)).convert("RGB")


def _output(*command):
    return subprocess.run(command, capture_output=True, check=True).stdout


def resvg(file):
    png = resvg_py.svg_to_bytes(
        svg_path=str(file), dpi=DPI, background="white", skip_system_fonts=True
    )
    return _image(bytes(png))


def librsvg(file):
    options = f"--dpi-x={DPI}", f"--dpi-y={DPI}", "--background-color=white"
    return _image(_output(_program("rsvg-convert"), *options, file))


def inkscape(file):
    options = f"--export-dpi={DPI}", "--export-background=white", "--export-type=png"
    return _image(_output(_program("inkscape"), *options, "--export-filename=-", file))


class WebKit:
    """A window of WebKitGTK, worked through WebDriver."""

    def __init__(self, port):
        self._opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        self._address = f"http://127.0.0.1:{port}/session"
        self._address += "/" + self._ask("", {"capabilities": {}})["sessionId"]
        self._ask("/window/rect", {"width": 1000, "height": 1400})

    def _ask(self, path, body=None):
        data = None if body is None else json.dumps(body).encode()
        with self._opener.open(self._address + path, data, timeout=120) as reply:
            return json.load(reply)["value"]

    def run(self, script):
        return self._ask("/execute/sync", {"script": script, "args": []})

    def picture(self, page):
        """An HTML file's window, once its fonts have loaded and it has been painted with them."""
        self._ask("/url", {"url": page.as_uri()})
        self.run("return document.fonts.ready.then(() => true)")
        for _ in range(2):  # the first frame's callback runs before that frame is painted
            self.run("return new Promise((done) => requestAnimationFrame(() => done(true)))")
        return _image(base64.b64decode(self._ask("/screenshot")))


@contextmanager
def webkit():
    """Starts the browser, on a display of its own."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    display = _program("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1200x1600x24"
    command = *display, _program("WebKitWebDriver"), f"--port={port}"
    with subprocess.Popen(command, start_new_session=True) as driver:
        try:
            _wait_for(port)
            yield WebKit(port)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)  # the display and the browser too


def _wait_for(port):
    deadline = time.monotonic() + _STARTING_SECONDS
    while True:
        try:
            socket.create_connection(("127.0.0.1", port)).close()
            return
        except ConnectionRefusedError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.1)
