import subprocess
import sys
from dataclasses import FrozenInstanceError

import pytest

import designer
from tests.support.ships import fleet_of


@pytest.fixture
def fleet(write, tmp_path, cruiser):
    ships = {"name": "Ash", "id": "A1"}, {"name": "Elm", "id": "A2", "damage": {"hull": 18}}
    return tmp_path / write("f.yaml", fleet_of(cruiser, *ships, limit=500))


def test_the_public_names_are_there_and_no_others():
    assert all(getattr(designer, name) for name in designer.__all__)
    assert not hasattr(designer, "read")


def test_importing_the_package_loads_no_library():
    code = "import sys, designer; print({'pydantic', 'reportlab', 'yaml'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_command_has_the_packages_version(hullbox):
    assert designer.__version__ in hullbox("--version").out


def test_a_report_holds_plain_frozen_values(fleet):
    report = designer.load(fleet)
    ((design,), (patrol,)) = report.designs, report.fleets
    assert (design.name, design.cost, design.mass_used, design.mass_limit) == ("Trial", 202, 60, 60)
    assert design.figures["cpv"] == 202 - 60 + 36
    assert (report.ok, patrol.limit) == (True, 500)
    assert patrol.ships[0] == designer.Ship("Ash", "A1", "Trial", 202, False)
    assert patrol.ships[1].destroyed
    with pytest.raises(FrozenInstanceError):
        design.cost = 1


def test_paths_are_text_or_paths_alone_or_several(fleet):
    assert designer.check(str(fleet)) == designer.check([fleet]) == designer.check(iter([fleet]))


def test_check_reports_what_load_raises(fleet, write, tmp_path):
    rules = tmp_path / write("r.yaml", {"kind": "rules", "game": "full-thrust", "forbid": "pds"})
    report = designer.check(fleet, rules=rules)
    with pytest.raises(designer.HullboxError, match="not-allowed") as error:
        designer.load(fleet, rules=rules)
    assert not report.ok
    assert error.value.findings == report.findings


def test_an_unreadable_file_raises_in_all_but_check(tmp_path):
    gone = tmp_path / "gone.yaml"
    (finding,) = designer.check(gone).findings
    assert isinstance(finding, designer.Finding)
    with pytest.raises(designer.HullboxError, match="gone"):
        designer.show(gone)
    for job in (designer.print_pdf, designer.export):
        with pytest.raises(designer.HullboxError, match="gone"):
            job(gone, tmp_path / "out", force=True)
    assert not (tmp_path / "out").exists()


def test_the_api_gives_what_the_command_gives(hullbox, fleet, tmp_path):
    assert designer.check(fleet).as_json() == hullbox("check", fleet, "--json").json
    assert designer.show(fleet).split() == hullbox("show", fleet).out.split()

    (pdf,) = designer.print_pdf(fleet, "api.pdf", card="poker", only="cards").files
    hullbox("print", fleet, "-o", "cli.pdf", "--card", "poker", "--only", "cards")
    assert pdf.read_bytes() == (tmp_path / "cli.pdf").read_bytes()

    (svg,) = designer.export(fleet, "api", mono=True).files
    hullbox("export", fleet, "-o", "cli", "--mono")
    assert svg.read_bytes() == (tmp_path / "cli/ash.svg").read_bytes()


def test_the_api_is_silent_and_returns_its_warnings(write, tmp_path, cruiser, capsys):
    written = designer.export(tmp_path / write("a.yaml", cruiser | {"armour": 1}), tmp_path)
    assert [finding.rule for finding in written.findings] == ["unused-mass"]
    assert capsys.readouterr() == ("", "")
