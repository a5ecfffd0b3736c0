"""A battle while it is fought: its record, and every ship as that record leaves it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from designer import limits
from designer.files.spelling import listed
from designer.files.tree import tree_at
from designer.findings import Finding, unreadable
from designer.fleet import records
from designer.fleet.battle import Battle, Entry, Standing
from designer.fleet.damage import Damage
from designer.fleet.fleet import Fleet
from designer.fleet.ship import Ship
from designer.games.upkeep import Dial, Upkeep

_UNTOUCHED = Standing()


@dataclass(frozen=True)
class Fight:
    """`mustered` has each ship as its fleet's file has it, and `ships` as it now is."""

    record: Battle
    fleets: Sequence[Fleet]
    mustered: Mapping[str, Ship]
    ships: Mapping[str, Ship]
    findings: Sequence[Finding] = ()  # of whatever in the record no longer fits the fleets

    @property
    def upkeep(self) -> Upkeep:
        """The game's rules for what lasts a turn."""
        combat = self.fleets[0].game.fighting
        return combat.upkeep if combat else Upkeep()

    def ship(self, key: str) -> Ship:
        """Raises HullboxError unless there is such a ship in the battle."""
        if key not in self.ships:
            raise unreadable("unknown-ship", f"{name_in(key)} is no longer in this battle.")
        return self.ships[key]

    def standing(self, key: str) -> Standing:
        """What the record holds of a ship."""
        return self.record.ships.get(key, _UNTOUCHED)

    def dials(self, key: str) -> dict[Dial, int]:
        """A ship's dials, each with where it stands."""
        set_to = self.standing(key).dials
        return {
            dial: min(max(set_to.get(dial.key, dial.start), dial.low), dial.high)
            for dial in self.upkeep.dials(self.ship(key))
        }

    def readings(self, key: str) -> dict[str, int]:
        """Where each of a ship's dials stands, by its key."""
        return {dial.key: value for dial, value in self.dials(key).items()}

    def once_moved(self, key: str) -> dict[str, int]:
        """Where its dials will stand once it has carried out its order, if that can be done."""
        standing = self.standing(key)
        order = "" if standing.order_fault else standing.order
        return dict(self.upkeep.moved(self.readings(key), order))

    def fights_as(self, key: str) -> Ship:
        """A ship less any damage that has yet to take effect. What it has spent always counts."""
        ship, held = self.ship(key), self.standing(key).before_fire
        if held is None:
            return ship
        then, _ = records.read_damage(tree_at(held, ship.place), ship)
        damage = replace(ship.damage, destroyed=ship.damage.destroyed and then.destroyed)
        for (section, name), marks in damage.all_marks().items():
            if section != "spent":
                damage = damage.with_marks(section, name, marks & then.marks(section, name))
        return replace(ship, damage=damage)

    def earlier(self, *keys: str) -> dict[str, Damage]:
        """The records that these ships fight by, where those are not what they now are."""
        waiting = (key for key in keys if self.standing(key).before_fire is not None)
        return {key: self.fights_as(key).damage for key in waiting}

    def changed(self, **changes: Any) -> "Fight":
        """With these parts of the record changed."""
        return replace(self, record=self.record.model_copy(update=changes))

    def with_standing(self, key: str, **changes: Any) -> "Fight":
        """With these parts of one ship's standing changed."""
        standing = self.standing(key).model_copy(update=changes)
        return self.changed(ships={**self.record.ships, key: standing})

    def with_ships(self, ships: Mapping[str, Ship], at_once: bool = False) -> "Fight":
        """With the damage of these ships recorded. Unless it is `at_once`, its effect may wait."""
        fight = replace(self, ships={**self.ships, **ships})
        for key, ship in ships.items():
            if not ship.damage.same_as(self.ships[key].damage):
                is_first = fight.standing(key).before_fire is None
                if self.upkeep.is_simultaneous and is_first and not at_once:
                    fight = fight.with_standing(key, before_fire=records.written(self.ships[key]))
                killer = fight.standing(key).killer if ship.destroyed else ""
                fight = fight.with_standing(key, damage=records.written(ship), killer=killer)
        return fight

    def logged(self, title: str, lines: Iterable[str] = (), dice: Sequence[int] = ()) -> "Fight":
        """With one more step in the log."""
        entry = Entry(turn=self.record.turn, title=title, lines=list(lines), dice=list(dice))
        return self.changed(log=[*self.record.log, entry])


def side_of(key: str) -> int:
    """The index of the fleet that a ship is in."""
    return int(key.partition("/")[0]) - 1


def name_in(key: str) -> str:
    """The name of the ship that a key is for."""
    return key.partition("/")[2]


def new_battle(fleets: Mapping[str, Fleet]) -> Battle:
    """A battle between fleets of one game, each under the path of its file."""
    if not 2 <= len(fleets) <= limits.SIDES:
        message = f"a battle needs from 2 to {limits.SIDES} fleets, and this has {len(fleets)}."
        raise unreadable("bad-battle", message)
    first, *others = fleets.values()
    if strangers := [fleet.name for fleet in others if fleet.game.name != first.game.name]:
        message = f"{listed(strangers, 'and')} cannot fight in a {first.game.title} battle."
        raise unreadable("wrong-game", f"{message} Choose fleets of one game.")
    if empty := [each.name for each in fleets.values() if all(s.destroyed for s in each.ships)]:
        raise unreadable("bad-battle", f"{empty[0]} has no ship to fight with. Add some first.")
    name = " v ".join(fleet.name for fleet in fleets.values())
    return Battle(format=1, kind="battle", game=first.game.name, name=name, fleets=list(fleets))


def muster(record: Battle, fleets: Sequence[Fleet]) -> Fight:
    """The battle as it stands. A ship that was a wreck before it began takes no part."""
    mustered = {
        key: ship
        for key, ship in _keyed(fleets)
        if not ship.destroyed or record.ships.get(key, _UNTOUCHED).damage is not None
    }
    ships, findings = dict(mustered), list[Finding]()
    for key, standing in record.ships.items():
        if standing.damage is not None and (ship := ships.get(key)):
            damage, faults = records.read_damage(tree_at(standing.damage, ship.place), ship)
            ships[key], findings = replace(ship, damage=damage), findings + faults
        elif standing.damage is not None:
            message = (
                f"{name_in(key)} has been renamed or taken from its fleet, so its damage here is "
                "not shown, and will not be written. Undo that in the fleet to get it back."
            )
            findings.append(Finding("gone", message, severity="warning"))
    return Fight(record, fleets, mustered, ships, findings)


def _keyed(fleets: Sequence[Fleet]) -> Iterator[tuple[str, Ship]]:
    for number, fleet in enumerate(fleets, start=1):
        seen = Counter[str]()
        for ship in fleet.ships:
            seen[ship.name] += 1
            again = f" ({seen[ship.name]})" if seen[ship.name] > 1 else ""
            yield f"{number}/{ship.name}{again}", ship
