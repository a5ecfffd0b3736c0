"""The screen for a file that cannot be opened names it, and has no button that leads back there."""

import pytest

from designer.app.routes import SCREENS


def links(page):
    main = next(n for n, each in enumerate(page.elements) if each["tag"] == "main")
    return [each["href"] for each in page.elements[main:] if each["tag"] == "a"]


@pytest.mark.parametrize("route", ["open", *SCREENS])
def test_no_screen_offers_to_open_a_deleted_file(player, route):
    page = player.go(route, file="old/gone.yaml")
    assert "Open it" not in page.text
    assert "This file does not exist" not in page.text
    if "does not exist" in page.text or route in ("open", "design", "fleet", "battle", "text"):
        assert '"old/gone.yaml" does not exist' in page.text
        assert links(page) == ["#home"]


def test_a_file_that_is_not_text_is_named_and_not_offered(folder, player):
    (folder / "noise.yaml").write_bytes(b"\xff\xfe\x00\xd8\x00")
    page = player.go("open", file="noise.yaml")
    assert "noise.yaml" in page.text
    assert links(page) == ["#home"]


def test_a_broken_file_is_still_offered_where_it_opens_as_text(folder, player):
    (folder / "broken.yaml").write_text("game: [", encoding="utf-8")
    assert "#open?file=broken.yaml" in links(player.go("improve", file="broken.yaml"))


def test_a_deleted_enemy_is_named_and_not_offered(folder, player):
    design = "{game: full-thrust, name: Own, mass: 20, hull: 4, thrust: 2}"
    (folder / "own.yaml").write_text(design, encoding="utf-8")
    page = player.go("improve", file="own.yaml", against="gone.yaml")
    assert '"gone.yaml" does not exist' in page.text
    assert "Open it" not in page.text
