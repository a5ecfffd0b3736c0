"""Two small fleets. Their prices: Azimuth 113, Lodestar 73, Sextant 34."""

import pytest


@pytest.fixture
def fleets(write):
    write(
        "home.yaml",
        """\
game: full-thrust
name: Home
funds: 100
ships:
  - {design: sample azimuth, name: Alder}  # the flagship
  - {design: sample lodestar, name: Birch, count: 2}
""",
    )
    write(
        "raiders.yaml",
        """\
game: full-thrust
name: Raiders
ships:
  - {design: sample sextant, name: Jackal}
  - {design: sample azimuth, name: Hyena}
""",
    )
    return "home.yaml", "raiders.yaml"


@pytest.fixture
def ships(hullbox):
    """Gives a fleet's ships by name, as `check --json` has them."""

    def look(file):
        return {
            ship["name"]: ship
            for ship in hullbox("check", file, "--json").json["fleets"][0]["ships"]
        }

    return look


@pytest.fixture
def log(hullbox):
    return lambda file: [line["text"] for line in hullbox("log", file, "--json").json["log"]]
