"""The manual's pictures of the app. Screens look a little different on each machine, so they are
taken only by `pytest --update`, and are not compared.
"""

import io

import pytest
from PIL import Image

from tests.conftest import ROOT
from tests.support.player import ENEMY_OF, EQUINOX, EVENT, LEAGUE, hold_an_event
from tests.support.serving import DESKTOP, PHONE, go, press

PICTURES = ROOT / "docs/pictures"
BATTLE = "battle?file=meridian-league-v-cinder-reach.battle.json&ship=1/Even Hand"
DESIGNER = f"design?file={EQUINOX}&chosen=systems.1"
SCREENS = {
    "home": (DESKTOP, ["home"]),
    "design": (DESKTOP, [DESIGNER]),
    "fleet": (DESKTOP, [f"fleet?file={LEAGUE}"]),
    "print": (DESKTOP, [f"print?files={LEAGUE}&paper=a4&without=roster%0Alabels"]),
    "event": (DESKTOP, [f"event?file={EVENT}"]),
    "play": (DESKTOP, [f"{BATTLE}&target=2/Hot Temper&range=9"]),
    "trial": (DESKTOP, [f"trial?first={LEAGUE}&second={ENEMY_OF['full-thrust']}"]),
    "improve": (DESKTOP, ["improve?file=full-thrust/meridian-league/azimuth.yaml"]),
    "workshop": (DESKTOP, ["rules?file=club-rules.yaml"]),
    "phone": (PHONE, [DESIGNER, f"fleet?file={LEAGUE}", f"print?files={LEAGUE}", BATTLE]),
}


def invent_a_torpedo(player):
    player.go("new-rules")
    player.do("new-rules", game="full-thrust", name="Club rules")
    player.do("new-system", name="Chain torpedo", like="pulse-torpedo")
    for key, value in {"band": "8", "to_hit": "3, 4, 5", "hit": "4", "leaps.within": "6"}.items():
        player.do("set", path=["systems", "chain-torpedo", "fire", *key.split(".")], value=value)
    player.do("new-system", name="Grounding rod", like="")
    player.press("stops", value="systems.chain-torpedo")


def play_a_little(player):
    player.go("new-battle", fleets=f"{LEAGUE}\n{ENEMY_OF['full-thrust']}")
    player.press("begin")
    player.view(ship="1/True Bearing", target="2/Flint", range="9")
    player.press("enter-dice")
    player.do("dice", due=1, value="5")
    while player.has("asking"):
        player.press("checked" if player.has("checked") else "face-4")
    player.do("lose", ship="2/Ember", value="yes")
    for box in ("armour-5", "salvo-1", "hull-8"):
        player.do("mark", ship="1/Even Hand", box=box, on=True)


@pytest.mark.parametrize("name", SCREENS)
def test_the_manual_has_a_picture_of_each_screen(name, request):
    device, addresses = SCREENS[name]
    if request.config.getoption("--update"):
        hold_an_event(request.getfixturevalue("samples"))
        play_a_little(request.getfixturevalue("player"))
        if name == "workshop":
            invent_a_torpedo(request.getfixturevalue("player"))
        page, shots = request.getfixturevalue("app")(device=device), []
        for address in addresses:
            go(page, address).wait_for_timeout(5000)  # for its slow parts
            if name == "workshop":
                press(page, "Find its fair price")
            page.wait_for_selector("[data-poll]", state="detached", timeout=600_000)
            page.wait_for_timeout(1000)
            shots.append(Image.open(io.BytesIO(page.screenshot())))
        width, height = shots[0].width + 12, shots[0].height
        whole = Image.new("RGB", (width * len(shots) - 12, height), "grey")
        for index, shot in enumerate(shots):
            whole.paste(shot, (index * width, 0))
        whole.save(PICTURES / f"app-{name}.png", optimize=True)
    with Image.open(PICTURES / f"app-{name}.png") as picture:
        assert picture.height == device["viewport"]["height"]
