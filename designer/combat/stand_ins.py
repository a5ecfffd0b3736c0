"""Weapons that a player describes in words, to be fired with stand-ins for ships."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from designer.arithmetic import Number
from designer.combat.attack import WeaponGroup
from designer.combat.damage_rules import Groups
from designer.combat.options import Firing, read_aim, read_options
from designer.combat.rules import combat_of
from designer.findings import bad_argument
from designer.rules.catalogue import Catalogue
from designer.rules.rulebook import Rulebook

_FIRING_WORD = re.compile(
    rf"[\s,]+({'|'.join(Firing.model_fields)})\s*=\s*([^\s,]+)", re.IGNORECASE
)


def read_groups(
    book: Rulebook, weapons: Sequence[str], distance: Number, options: Mapping[str, object]
) -> Groups:
    """Return weapons that are written as in a design. `options` are the keys of the game's aim."""
    rules = combat_of(book.game).weapons
    aim = read_aim(rules.aim_model, options, book)
    catalogue = weapon_catalogue(book)
    groups = []
    for text in weapons:
        entry, firing = read_firing(text, book)
        count, spec = catalogue.read(entry)
        check_range(distance)
        groups.append(rules.stand_in(WeaponGroup(spec, count, distance, book, aim, firing)))
    return groups


@lru_cache(maxsize=16)  # a catalogue remembers what it has read
def weapon_catalogue(book: Rulebook) -> Catalogue:
    """Return the reader of whatever can be fired with no ship."""
    return Catalogue(book.game, book.rules, book.game.armoury(book.rules))


def read_firing(text: str, book: Rulebook) -> tuple[str, Firing]:
    """Split a weapon's own words from any that say how it fires, such as `shots=2`."""
    given = {key.lower(): value for key, value in _FIRING_WORD.findall(text)}
    require_options(given, book)
    return _FIRING_WORD.sub("", text), read_options(Firing, given, book.game.title)


def require_options(names: Iterable[str], book: Rulebook) -> None:
    """Raise HullboxError if the game's attacks have no use for one of these."""
    for name in names:
        if name not in combat_of(book.game).weapons.options:
            word = "defend" if name == "defenders" else name
            argument = "with" if name in Firing.model_fields else word
            raise bad_argument(argument, f"{book.game.title} has no use for {word}. Leave it out.")


def check_range(distance: Number) -> None:
    """Raise HullboxError if this is no range."""
    if distance < 0:
        raise bad_argument("range", "the range cannot be below 0.")
