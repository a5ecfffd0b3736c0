"""A run that is shared among the cores gives just what one core gives."""

import contextlib
import io
import multiprocessing
import os
import re
import signal
import subprocess
import sys
import time
from functools import partial

import pytest
import yaml
from PIL import Image

from designer.cli.cores import runner_for
from designer.files.shipped import FLEETS
from designer.findings import HullboxError, input_error
from designer.pack.card_maker import CardMaker, CardOptions
from designer.pack.forces import forces_in
from designer.reading.inputs import read
from designer.render.pdf_code import encode_frame
from designer.workspace.workspace import Workspace

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(sys.platform != "linux", reason="they fork, and send signals"),
]

# The command as Windows and macOS run it, but starting its workers for as little work as Linux.
SPAWNING = (
    "from designer.cli import cores, main; "
    "cores.START_METHOD = 'spawn'; cores.LEAST_WORK['spawn'] = 24; main()"
)
PROGRAMS = {"fork": ("-m", "designer"), "spawn": ("-c", SPAWNING)}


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


def exported(fleet, folder, cores, *options, command="export", output="out", start="fork"):
    """The status, the messages and the files."""
    folder.mkdir()
    done = subprocess.run(
        [sys.executable, *PROGRAMS[start], command, f"../{fleet}", "-o", output, *options],
        env=os.environ | {"HULLBOX_CORES": cores},
        cwd=folder,
        capture_output=True,
        text=True,
        check=False,
    )
    files = (each for each in folder.glob("out/**/[!.]*") if each.is_file())
    return done.returncode, done.stderr, {each.name: each.read_bytes() for each in files}


@pytest.mark.parametrize(
    ("options", "files", "told"),
    [
        ((), 60, ""),
        (("--card", "poker"), 60, "gave-way"),
        (("--card", "40x50"), 0, "card-too-small"),
        (("--to", "png", "--dpi", "20"), 60, ""),
        (("--to", "html", "--card", "poker"), 62, "gave-way"),
    ],
)
def test_three_cores_give_the_bytes_and_messages_of_one(fleet, tmp_path, options, files, told):
    alone, shared = (exported(fleet, tmp_path / n, n, *options) for n in "13")
    assert alone == shared
    assert (len(shared[2]), told in shared[1]) == (files, True), shared[1]


@pytest.fixture
def entries(write, fleet, tmp_path):
    """Those ships, shared among six players."""
    whole = yaml.safe_load((tmp_path / fleet).read_text("utf-8"))
    for n in range(6):
        own = {"name": f"Fleet ½{n}", "player": f"P{n}", "ships": whole["ships"][n::6]}
        write(f"entries/{n}.yaml", whole | own)
    return "entries"


@pytest.fixture
def classes(write, fleet, tmp_path):
    """Those ships, each of a class of its own."""
    whole = yaml.safe_load((tmp_path / fleet).read_text("utf-8"))
    designs = [whole["designs"][n % 6] | {"name": f"C{n}"} for n in range(60)]
    ships = [ship | {"design": f"C{n}"} for n, ship in enumerate(whole["ships"])]
    return write("classes.yaml", whole | {"designs": designs, "ships": ships})


@pytest.mark.parametrize(
    ("source", "options", "files", "told"),
    [
        ("classes", ("--book",), 1, ""),
        ("fleet", (), 1, ""),
        ("fleet", ("--card", "poker", "--backs"), 1, "gave-way"),
        ("fleet", ("--card", "40x50"), 0, "card-too-small"),
        ("entries", ("--duplex", "--card", "poker"), 1, "gave-way"),
        ("entries", ("--split",), 6, ""),
        ("entries", ("--card", "40x50"), 0, "card-too-small"),
    ],
)
def test_three_cores_print_as_one_does(request, tmp_path, source, options, files, told):
    given = request.getfixturevalue(source)
    how = {"command": "print", "output": "out" if "--split" in options else "out/pack.pdf"}
    alone, shared = (exported(given, tmp_path / n, n, *options, **how) for n in "13")
    assert alone == shared
    assert (len(shared[2]), told in shared[1]) == (files, True), shared[1]


def test_what_backs_give_up_is_told_from_any_core(write, tmp_path):
    design = {"name": "C", "mass": 90, "hull": 20, "systems": ["3x beam-1", "fire-control"]}
    ships = [{"design": "C", "count": 24}]
    fleet = write(
        "f.yaml", {"game": "full-thrust", "name": "F", "designs": [design], "ships": ships}
    )
    options, how = ("--card", "55x70", "--backs"), {"command": "print", "output": "out/pack.pdf"}
    alone, shared = (exported(fleet, tmp_path / n, n, *options, **how) for n in "12")
    assert alone == shared and re.search("the backs of C 1, .* and C 24", shared[1]), shared[1]


def test_a_picture_that_only_another_core_draws_is_not_written_over(write, fleet, tmp_path):
    whole = yaml.safe_load((tmp_path / fleet).read_text("utf-8"))
    whole["designs"][5]["art"] = "ship-9.png"
    Image.new("RGB", (9, 9)).save(tmp_path / "ship-9.png")
    options = "--to", "png", "--dpi", "20"
    status, told, _ = exported(write(fleet, whole), tmp_path / "run", "2", *options, output="..")
    assert (status, "would replace one of the inputs" in told) == (2, True), told


@pytest.fixture(params=PROGRAMS)
def runner(request, monkeypatch):
    """Three workers, started in each way."""
    monkeypatch.setenv("HULLBOX_CORES", "3")
    monkeypatch.setattr("designer.cli.cores.START_METHOD", request.param)
    with runner_for(0) as runner:
        yield runner
    assert multiprocessing.active_children() == []


def doubled(number, fatal=None, faulty=None):
    if number == fatal and multiprocessing.parent_process():
        os._exit(1)
    if number == faulty:
        raise input_error("bad-value", "no good.")
    return 2 * number, os.getpid()


@pytest.mark.parametrize("fatal", [None, 0, 50])
def test_work_is_whole_though_a_process_is_lost(runner, fatal):
    made = list(runner.map(partial(doubled, fatal=fatal), range(100), weight=30))
    assert [double for double, _ in made] == list(range(0, 200, 2))
    assert (os.getpid() in {process for _, process in made}) == (fatal is not None)


def test_work_is_whole_though_no_process_can_start(runner, monkeypatch):
    def refuse(_):
        raise BlockingIOError

    monkeypatch.setattr(multiprocessing.process.BaseProcess, "start", refuse)
    assert list(runner.map(abs, [-1, -2, -3], weight=200)) == [1, 2, 3]


def test_a_jobs_fault_is_raised_with_its_findings(runner):
    with pytest.raises(HullboxError, match=r"^hullbox: error: no good") as raised:
        list(runner.map(partial(doubled, faulty=50), range(100), weight=30))
    assert [each.rule for each in raised.value.findings] == ["bad-value"]


def test_workers_end_though_their_results_are_not_all_read(runner):
    runner.unread = runner.map(doubled, range(100), weight=30)
    assert next(runner.unread)[0] == 0


def test_a_job_that_cannot_be_sent_is_still_done(runner):
    assert list(runner.map(lambda number: -number, [1, 2, 3], weight=200)) == [-1, -2, -3]


def card_and_process(maker, force_and_ship):
    force, ship = force_and_ship
    frame = maker.frames(ship, maker.card(ship, force))[0]
    return encode_frame(frame, maker.palette(force.colour(ship))), os.getpid()


def test_a_worker_draws_the_ships_of_every_game(runner):
    reading = read(sorted(FLEETS.iterdir()), Workspace())
    ships = [(force, force.fielded_ships[0]) for force in forces_in(reading.inputs)]
    maker = CardMaker(CardOptions(), reading.workspace)
    shared = list(maker.map(card_and_process, ships, runner, weight=200))
    assert [card for card, _ in shared] == [card_and_process(maker, each)[0] for each in ships]
    assert os.getpid() not in {process for _, process in shared}


@pytest.mark.parametrize(
    "words",
    [
        "export --card poker",
        "export --to png --dpi 20",
        "export --to html",
        "export --to tts --card a6",
        "print --split",
    ],
)
def test_spawned_workers_give_the_bytes_and_messages_of_one_core(entries, tmp_path, words):
    command, *options = words.split()
    alone = exported(entries, tmp_path / "alone", "1", *options, command=command)
    shared = exported(entries, tmp_path / "shared", "2", *options, command=command, start="spawn")
    assert alone == shared and alone[2]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("fleet", "print"),
        ("entries", "print"),
        ("classes", "print --book"),
        ("fleet", "export"),
        ("fleet", "export --to tts"),
        ("fleet", "export --to html"),
        ("entries", "export --to html"),
    ],
)
def test_a_terminal_sees_the_bar_fill_once(request, tmp_path, source, words):
    given = request.getfixturevalue(source)
    ours, theirs = os.openpty()
    with subprocess.Popen(
        [sys.executable, "-m", "designer", *words.split(), given],
        env=os.environ | {"HULLBOX_CORES": "2", "TERM": "xterm"},
        cwd=tmp_path,
        stderr=theirs,
    ):
        os.close(theirs)
        shown = b""
        with contextlib.suppress(OSError), open(ours, "rb", buffering=0) as screen:
            while more := screen.read(4096):
                shown += more
    steps = [int(each) for each in re.findall(rb"(\d+)%", shown)]
    assert steps == sorted(steps) and (steps[0], steps[-1]) == (0, 100)
    assert len(set(steps)) > 4 and steps.index(100) > len(steps) - 4


def test_a_card_is_the_same_in_a_long_run_as_in_a_short_one(write, fleet, tmp_path):
    whole = yaml.safe_load((tmp_path / fleet).read_text("utf-8"))
    whole["ships"] = [{**ship, "id": f"X{n}"} for n, ship in enumerate(whole["ships"])]
    _, _, together = exported(write("all.yaml", whole), tmp_path / "all", "1")
    few = whole | {"ships": whole["ships"][14:20]}
    _, _, apart = exported(write("few.yaml", few), tmp_path / "few", "1")
    assert len(apart) == 6 and apart.items() <= together.items()


def test_a_picture_is_a_sound_png_at_its_resolution(fleet, tmp_path):
    _, _, files = exported(fleet, tmp_path / "png", "2", "--to", "png", "--dpi", "30")
    Image.open(io.BytesIO(files["ship-0.png"])).verify()
    image = Image.open(io.BytesIO(files["ship-0.png"]))
    assert (image.mode, round(image.info["dpi"][0])) == ("RGB", 30)
    assert image.getextrema()[0][1] == 255 > image.getextrema()[0][0]


@pytest.mark.parametrize(("to", "files"), [("tts", 6 * 3), ("html", 6 + 60 + 1)])
def test_three_cores_make_the_decks_and_sites_of_one(entries, tmp_path, to, files):
    options = "--to", to, "--card", "a6"
    alone, shared = (exported(entries, tmp_path / n, n, *options) for n in "13")
    assert alone == shared and len(shared[2]) == files


@pytest.mark.parametrize(
    ("name", "presses"), [("SIGINT", 1), ("SIGINT", 3), ("SIGTERM", 1), ("SIGHUP", 1)]
)
@pytest.mark.parametrize("start", PROGRAMS)
def test_a_run_that_is_stopped_leaves_no_process_and_no_file(fleet, tmp_path, name, presses, start):
    stop = getattr(signal, name)
    with subprocess.Popen(
        [sys.executable, *PROGRAMS[start], "export", fleet, "--to", "png", "-o", "out"],
        env=os.environ | {"HULLBOX_CORES": "2"},
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL),
    ) as run:
        while len(list(tmp_path.glob("out/.hullbox-*"))) < 3 and run.poll() is None:
            time.sleep(0.01)
        for _ in range(presses):
            os.killpg(run.pid, stop)
            time.sleep(0.05)
        told = run.communicate(timeout=60)[1]  # which ends only once no process holds the pipe
    assert (b"Stopped" in told, b"Traceback" in told) == (name == "SIGINT", False)
    assert os.listdir(tmp_path) == [fleet]


@pytest.mark.parametrize("start", PROGRAMS)
def test_workers_end_if_the_command_is_killed(fleet, tmp_path, start):
    with subprocess.Popen(
        [sys.executable, *PROGRAMS[start], "export", fleet, "--to", "png", "-o", "out"],
        env=os.environ | {"HULLBOX_CORES": "2"},
        cwd=tmp_path,
        stderr=subprocess.PIPE,
    ) as run:
        while len(list(tmp_path.glob("out/.hullbox-*"))) < 4 and run.poll() is None:
            time.sleep(0.01)
        run.kill()
        run.communicate(timeout=60)  # which ends only once no process holds the pipe


@pytest.mark.parametrize("cores", ["0", "many", "-1"])
def test_a_bad_number_of_cores_is_refused(fleet, tmp_path, cores):
    status, told, files = exported(fleet, tmp_path / "bad", cores)
    assert (status, "HULLBOX_CORES" in told, files) == (2, True, {})
