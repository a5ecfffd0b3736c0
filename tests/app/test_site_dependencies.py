"""A build finds a pip to fetch with, or says that there is none."""

import importlib.util
import shutil

import pytest

from designer.app.site import dependencies
from designer.findings import HullboxError


@pytest.fixture
def without_pip(monkeypatch, tmp_path):
    """Gives the command that a build would fetch with, if only these programs were installed."""

    def command_with(*programs):
        commands = []

        def run(command, _):
            commands.append(command)
            (tmp_path / command[command.index("--dest") + 1] / "a.whl").touch()

        with monkeypatch.context() as patch:
            patch.setattr(importlib.util, "find_spec", lambda _: None)
            patch.setattr(shutil, "which", lambda name: name if name in programs else None)
            patch.setattr(dependencies, "cache_folder", lambda: tmp_path)
            patch.setattr(dependencies, "run", run)
            dependencies._pydantic_core_wheel()
        return " ".join(commands[0])

    return command_with


@pytest.mark.parametrize(("program", "start"), [("uv", "uv tool run pip"), ("pip3", "pip3")])
def test_another_pip_is_used(without_pip, program, start):
    assert without_pip(program).startswith(f"{start} download ")


def test_with_no_pip_at_all_pydantic_is_not_blamed(without_pip):
    with pytest.raises(HullboxError) as refusal:
        without_pip()
    (finding,) = refusal.value.findings
    assert "pip is needed" in finding.message and "pydantic" not in finding.message
