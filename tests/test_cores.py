"""A run that is shared among the cores gives just what one core gives."""

import io
import os
import signal
import subprocess
import sys
import time

import pytest
from PIL import Image

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="one core does it all")


@pytest.fixture
def fleet(write):
    """Sixty ships of six classes, with names that clash."""
    systems = [f"{n}x beam-1" for n in (1, 3, 6, 10, 15, 22)]
    designs = [
        {"name": f"C{n}", "mass": 90, "hull": 20 + n, "thrust": 2, "systems": [own, "fire-control"]}
        for n, own in enumerate(systems)
    ]
    ships = [{"design": f"C{n % 6}", "name": f"Ship{'!' * (n % 2)} {n // 2}"} for n in range(60)]
    return write("f.yaml", {"game": "full-thrust", "name": "F", "designs": designs, "ships": ships})


def exported(fleet, folder, cores, *options):
    """The status, the messages and the files."""
    folder.mkdir()
    done = subprocess.run(
        [sys.executable, "-m", "designer", "export", f"../{fleet}", "-o", "out", *options],
        env=os.environ | {"HULLBOX_CORES": cores},
        cwd=folder,
        capture_output=True,
        text=True,
        check=False,
    )
    return done.returncode, done.stderr, {f.name: f.read_bytes() for f in folder.glob("out/*")}


@pytest.mark.parametrize(
    ("options", "files", "told"),
    [
        ((), 60, ""),
        (("--card", "poker"), 60, "gave-way"),
        (("--card", "40x50"), 0, "card-too-small"),
        (("--to", "png", "--dpi", "20"), 60, ""),
    ],
)
def test_three_cores_give_the_bytes_and_messages_of_one(fleet, tmp_path, options, files, told):
    alone, shared = (exported(fleet, tmp_path / n, n, *options) for n in "13")
    assert alone == shared
    assert (len(shared[2]), told in shared[1]) == (files, True), shared[1]


def test_a_picture_is_a_sound_png_at_its_resolution(fleet, tmp_path):
    _, _, files = exported(fleet, tmp_path / "png", "2", "--to", "png", "--dpi", "30")
    Image.open(io.BytesIO(files["ship-0.png"])).verify()
    image = Image.open(io.BytesIO(files["ship-0.png"]))
    assert (image.mode, round(image.info["dpi"][0])) == ("RGB", 30)
    assert image.getextrema()[0][1] == 255 > image.getextrema()[0][0]


@pytest.mark.parametrize("presses", [1, 3])
def test_ctrl_c_stops_every_process_and_leaves_no_file(fleet, tmp_path, presses):
    with subprocess.Popen(
        [sys.executable, "-m", "designer", "export", fleet, "--to", "png", "-o", "out"],
        env=os.environ | {"HULLBOX_CORES": "2"},
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        while len(list(tmp_path.glob("out/.hullbox-*"))) < 3 and run.poll() is None:
            time.sleep(0.01)
        for _ in range(presses):
            os.killpg(run.pid, signal.SIGINT)
            time.sleep(0.05)
        told = run.communicate(timeout=60)[1]  # which ends only once no process holds the pipe
    assert (b"Stopped" in told, list(tmp_path.glob("out/*.png"))) == (True, [])


@pytest.mark.parametrize("cores", ["0", "many", "-1"])
def test_a_bad_number_of_cores_is_refused(fleet, tmp_path, cores):
    status, told, files = exported(fleet, tmp_path / "bad", cores)
    assert (status, "HULLBOX_CORES" in told, files) == (2, True, {})
