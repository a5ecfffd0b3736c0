"""A run that is stopped, at whatever moment, leaves all of its files or none."""

import os
import shutil
import signal
import sys
from itertools import count

import pytest

import designer
from designer.files import disk
from designer.workspace.manifest import MANIFEST_NAME


@pytest.fixture
def pair(write):
    design = {"name": "C", "mass": 20, "hull": 6}
    ships = [{"design": "C", "name": name} for name in "AB"]
    return write(
        "f.yaml", {"game": "full-thrust", "name": "F", "designs": [design], "ships": ships}
    )


def stopped_at(moment, job):
    """Do a job, with Ctrl-C pressed after the nth call that the writing of files makes.

    That is where Python takes a signal. Returns whether there were so many.
    """
    calls, came = count(), []

    def watch(frame, event, _):
        caller = {"c_return": frame, "return": frame.f_back}.get(event)
        if caller and caller.f_code.co_filename == disk.__file__ and next(calls) == moment:
            came.append(moment)
            raise KeyboardInterrupt

    sys.setprofile(watch)
    try:
        job()
    except KeyboardInterrupt:
        assert came
    finally:
        sys.setprofile(None)
    return bool(came)


def left_in(folder):
    return sorted(each.relative_to(folder).as_posix() for each in folder.rglob("*"))


NONE = ["f.yaml"]
ALL = [*NONE, "out", "out/deep", f"out/deep/{MANIFEST_NAME}", "out/deep/a.svg", "out/deep/b.svg"]


def test_a_stop_at_any_moment_leaves_every_file_or_none(pair, tmp_path):
    def export():
        designer.export(tmp_path / pair, tmp_path / "out/deep")

    outcomes = []
    while stopped_at(len(outcomes), export):
        outcomes.append(left_in(tmp_path))
        shutil.rmtree(tmp_path / "out", ignore_errors=True)
    assert {tuple(each) for each in outcomes} == {tuple(NONE), tuple(ALL)}


@pytest.mark.skipif(os.name != "posix", reason="other systems have no such signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_second_stop_does_not_cut_the_tidying_short(hullbox, pair, tmp_path, monkeypatch, name):
    def unlink_and_stop(path):
        unlink(path)
        signal.raise_signal(stop)

    def stop_at_the_second_file(path, mode):
        opened.append(open(path, mode))  # noqa: SIM115 - the export closes it
        if len(opened) == 2:
            opened[-1].close()
            signal.raise_signal(stop)
        return opened[-1]

    stop, unlink, opened = getattr(signal, name), os.unlink, []
    usual = signal.default_int_handler if name == "SIGINT" else signal.SIG_DFL
    inherited = signal.signal(stop, usual)
    with monkeypatch.context() as patch:
        patch.setattr(os, "unlink", unlink_and_stop)
        patch.setattr(disk, "open", stop_at_the_second_file, raising=False)
        status = hullbox("export", pair, "-o", "out").status
    assert signal.signal(stop, inherited) == signal.SIG_DFL
    assert (status, left_in(tmp_path)) == (128 + stop, NONE)
