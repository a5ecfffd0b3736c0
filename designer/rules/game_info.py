"""What rules, designs, ships and fleets know of their game.

`games.game.Game` is the whole of it, and refers to all of those. So they see only this part, which
refers to none of them. Code above `games/` gets the whole from `full_game`.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from designer.files.shipped import TEMPLATES
from designer.files.tree import with_keys
from designer.rules.arcs import Compass
from designer.rules.design import Design
from designer.rules.layers import Layer, Role, shipped_files, shipped_layer
from designer.rules.model import Rules, SystemRule
from designer.rules.systems import Spec

_STARTERS = TEMPLATES / "designs"


class GameInfo:
    """The base of `Game`, which describes each of these attributes and gives its exact type."""

    name: str
    title: str
    folder: Path
    source: Layer | None
    design: type[Design]
    rules: type[Rules]
    compass: Compass
    faction: str | None
    edition: str | None
    currency: str
    currencies: Mapping[str, str]
    budget: str
    sizes: tuple[str, Sequence[int | str]] | None
    fleet_keys: Sequence[str]
    is_mount: Callable[[str], object]
    armoury: Callable[[Any], Mapping[str, SystemRule]]
    maker: str
    orders: Sequence[str]
    foreign: Sequence[str]
    stated_keys: Sequence[str]
    reminders: Sequence[str]
    card_parts: Callable[[Any], Sequence[str]]
    heading: Callable[[Any], str]
    reach: Callable[[Spec, Any], str]
    own_starter: Callable[[], str] | None
    # These take and give types that refer to the game, so only `Game` can name those.
    spelt_out: Callable[..., dict[str, Any]]
    survey: Callable[..., Any]
    stow: Callable[..., Any]
    status: Callable[..., Any]
    check_rules: Callable[..., None]
    combat_rules: Any

    @cached_property
    def base_rules(self) -> Layer:
        """The rules file that all others are laid over."""
        if self.source:  # whose `currency` names its money, and is no event's condition
            return Layer(with_keys(self.source.node, {"currency": None}))
        return shipped_layer(self.folder / "game.yaml")

    def shipped(self, role: Role) -> Mapping[str, Path]:
        """Return its own factions, editions or rule packs, by name."""
        return shipped_files(self.folder, role)

    def starter(self, faction: str | None = None, edition: str | None = None) -> str | None:
        """Return a legal design to start from: the edition's, the faction's or the game's."""
        if self.own_starter:
            return self.own_starter()
        paths = []
        if edition in self.shipped("edition"):
            paths.append(_STARTERS / f"{self.name}-{edition}.yaml")
        if faction in self.shipped("faction"):
            paths.append(_STARTERS / f"{self.name}-{faction}.yaml")
        for path in (*paths, self.folder / "starter.yaml", _STARTERS / f"{self.name}.yaml"):
            if path.is_file():
                return path.read_text("utf-8")
        return None
