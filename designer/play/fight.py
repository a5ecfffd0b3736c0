"""A battle while it is fought: its record, and every ship as that record leaves it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from designer.files.spelling import Number, exact
from designer.files.tree import tree_at
from designer.findings import Finding, unreadable
from designer.fleet import records
from designer.fleet.battle import Battle, Entry, Standing
from designer.fleet.damage import Damage
from designer.fleet.fleet import Fleet
from designer.fleet.ship import Ship
from designer.games.upkeep import Dial, Upkeep
from designer.play.wording import in_words

_UNTOUCHED = Standing()


@dataclass(frozen=True, kw_only=True)
class Fight:
    """A battle's record, with its fleets as they now stand. Ships go by their keys."""

    record: Battle
    fleets: Sequence[Fleet]
    enlisted: Mapping[str, Ship]  # every ship, as its fleet has it
    mustered: Mapping[str, Ship]  # the same, of those that take part
    ships: Mapping[str, Ship]  # those, with the battle's changes
    doubts: Mapping[str, Sequence[Ship]]  # for a key that a hand edit has left in doubt
    findings: Sequence[Finding] = ()  # of whatever in the record no longer fits the fleets

    @property
    def upkeep(self) -> Upkeep:
        """The game's rules for what lasts a turn."""
        combat = self.fleets[0].game.fighting
        return combat.upkeep if combat else Upkeep()

    def ship(self, key: str) -> Ship:
        """Raises HullboxError unless there is such a ship in the battle."""
        if key not in self.ships:
            raise unreadable(
                "unknown-ship", f"{self.record.name_of(key)} is no longer in this battle."
            )
        return self.ships[key]

    def key_of(self, ship: Ship) -> str:
        """The key of one of the fleets' ships. Raises HullboxError unless it takes part."""
        for key, mustered in self.mustered.items():
            if mustered is ship:
                return key
        reason = "it is a wreck" if ship.destroyed else "it is not yet known which ship it is"
        raise unreadable("unknown-ship", f"{ship.name} takes no part in this battle: {reason}.")

    def losses(self) -> list[str]:
        """The keys of the ships that this battle has destroyed."""
        wrecks = (key for key, ship in self.ships.items() if ship.destroyed)
        return [key for key in wrecks if not self.mustered[key].destroyed]

    def score(self, side: int) -> Number:
        """The price of the enemy ships that are destroyed, less those that a third side killed."""
        lost = [key for key in self.losses() if side_of(key) != side]
        killers = {key: self.standing(key).killer for key in lost}
        own = [key for key, killer in killers.items() if not killer or side_of(killer) == side]
        return exact(sum(self.ships[key].price for key in own))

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
        then, _ = record_of(held, ship)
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
                start, damage = records.written(self.mustered[key]), records.written(ship)
                fight = fight.with_standing(key, start=start, damage=damage)
                fight = fight.with_standing(key, is_wreck=ship.destroyed, killer=killer)
        return fight

    def logged(
        self,
        title: str,
        lines: Iterable[str] = (),
        dice: Sequence[int] = (),
        turn: int | None = None,
    ) -> "Fight":
        """With one more step in the log. It is of this turn, unless another is given."""
        title, *lines = (in_words(text, self.ships.values()) for text in (title, *lines))
        entry = Entry(turn=turn or self.record.turn, title=title, lines=lines, dice=list(dice))
        return self.changed(log=[*self.record.log, entry])


def side_of(key: str) -> int:
    """The index of the fleet that a ship is in."""
    return int(key.partition("/")[0]) - 1


def free_key(side: int, name: str, taken: set[str]) -> str:
    """A key for a ship that joins a battle. It keeps it, whatever it is later called."""
    keys = (f"{side + 1}/{name}" + (f" ({n})" if n > 1 else "") for n in count(1))
    return next(key for key in keys if key not in taken)


def record_of(data: Mapping[str, Any] | None, ship: Ship) -> tuple[Damage, list[Finding]]:
    """A record that a battle holds, read against its ship."""
    return records.read_damage(tree_at(data, ship.place), ship)
