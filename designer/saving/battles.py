"""What follows in a battle when a step changes its fleets: each change stays with its own ship."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from designer.edit.battles import OpenBattle, open_battle
from designer.findings import Finding, HullboxError, Place
from designer.fleet import records
from designer.fleet.battle import Battle, Enlisted, Standing
from designer.fleet.fleet import Fleet
from designer.fleet.identity import Identity, pair_after_edit
from designer.fleet.ship import Ship
from designer.play.fight import Fight, record_of, side_of
from designer.play.mustering import muster
from designer.play.refitting import carried_over, is_rebuilt
from designer.play.renaming import renamed_mounts
from designer.saving.draft import Draft

IN_BATTLE = "in-battle"


def under_way(draft: Draft, fleets: Iterable[Path]) -> list[OpenBattle]:
    """The battles of these fleets that are not over, as they stood before the step."""
    found, read_fleet = [], partial(_fleet_before, draft)
    for battle in draft.dependants(fleets, "battle"):
        if not draft.has(battle.path):
            try:
                opened = open_battle(battle.path, draft.before.aside(), read_fleet)
            except HullboxError:  # it does not open as it is, and says why itself
                continue
            found += [] if opened.fight.record.is_over else [opened]
    return found


def _fleet_before(draft: Draft, path: Path) -> Fleet:
    fleet = draft.fleet_before(path)
    if fleet is None or not fleet.complete:
        raise HullboxError([])
    return fleet


def fleets_after(draft: Draft, battle: OpenBattle) -> list[Fleet] | None:
    """Its fleets after the step, or None if one will no longer be fit to fight."""
    fleets = [draft.fleet_after(path) for path in battle.fleet_paths]
    whole = [fleet for fleet in fleets if fleet and fleet.complete]
    return whole if len(whole) == len(fleets) else None


def refusal(battle: OpenBattle, why: str) -> HullboxError:
    """The error for a step that would spoil a battle."""
    message = (
        f"{why} in the battle {battle.fight.record.name}. "
        "End that battle first, or throw it away. Nothing was changed."
    )
    return HullboxError([Finding(IN_BATTLE, message, Place(str(battle.path)))])


def paired(fight: Fight, fleets: list[Fleet]) -> dict[str, Ship | None]:
    """What each ship of a battle has become, or None if it has left its fleet."""
    became: dict[Ship, Ship] = {}
    for before, after in zip(fight.fleets, fleets, strict=True):
        for old, new in pair_after_edit(before.ships, after.ships).items():
            became[before.ships[old]] = after.ships[new]
    return {key: became.get(ship) for key, ship in fight.enlisted.items()}


def misfits(draft: Draft, battle: OpenBattle) -> Iterator[tuple[Path, int]]:
    """The fleet and place of each ship whose changes in the battle would not fit its new class."""
    fight, fleets = battle.fight, fleets_after(draft, battle)
    for key, new in paired(fight, fleets).items() if fleets else ():
        if new and _carried(fight, key, new) is None:
            side = side_of(key)
            yield battle.fleet_paths[side], fight.fleets[side].ships.index(fight.enlisted[key])


def follow(draft: Draft, battle: OpenBattle) -> None:
    """Bring a battle's roster up to the step. Raises if any of its changes would be lost."""
    fight, fleets = battle.fight, fleets_after(draft, battle)
    if fleets is None:
        raise refusal(battle, "that would take away a fleet or a class that is")
    roster, standings = dict(fight.record.roster), dict(fight.record.ships)
    became = paired(fight, fleets)
    for key, known in roster.items():
        new = became.get(key)
        if new:
            roster[key] = Enlisted.of(new)
        elif key not in fight.doubts:
            roster[key] = known.model_copy(update={"has_left": True})
        if new and key in standings:
            standings[key] = _carried(fight, key, new) or _refuse_refit(battle, new)
        elif key in became and fight.record.has_changed(key):
            _leave(draft, battle, fight.enlisted[key])
    _require_told_apart(battle, fleets, {key: ship for key, ship in became.items() if ship})
    record = muster(
        fight.record.model_copy(update={"roster": roster, "ships": standings}), fleets
    ).record
    if record != Battle.read(draft.before.data(battle.path), str(battle.path)):
        draft.put_file(battle.path, record.encoded())


def _refuse_refit(battle: OpenBattle, ship: Ship) -> Standing:
    raise refusal(battle, f"after that refit {ship.name} could not carry the damage that it has")


def _leave(draft: Draft, battle: OpenBattle, ship: Ship) -> None:
    """A ship may be struck off with its damage, but may not escape that by changing fleets."""
    for path in draft.edited("fleet"):
        before, after = draft.fleet_before(path), draft.fleet_after(path)
        if before and after and len(after.roster) > len(before.roster):
            raise refusal(battle, f"{ship.name} cannot leave its fleet while it has damage")
    message = f"the damage of {ship.name} in {battle.fight.record.name} will now not be written."
    draft.findings.append(Finding(records.GONE, message, severity="warning"))


def _require_told_apart(battle: OpenBattle, fleets: list[Fleet], ships: dict[str, Ship]) -> None:
    for key, ship in ships.items():
        old = battle.fight.enlisted[key]
        if (ship.name, ship.id) != (old.name, old.id):
            labels = [(each.name, each.id) for each in fleets[side_of(key)].ships]
            if labels.count((ship.name, ship.id)) > 1:
                raise refusal(
                    battle, f"two ships called {Identity.of(ship)} could not be told apart"
                )


def _carried(fight: Fight, key: str, new: Ship) -> Standing | None:
    """A ship's standing under its new class, or None if that has no room for all its changes."""
    old, standing = fight.enlisted[key], fight.standing(key)
    if not is_rebuilt(old, new):
        return standing
    renamed = renamed_mounts(old.appraisal, new.appraisal)
    changes: dict[str, object] = {
        "fired": {renamed.get(weapon, weapon): target for weapon, target in standing.fired.items()}
    }
    if standing.damage is None:
        return standing.model_copy(update=changes)
    try:
        fought, _ = carried_over(fight.ships[key], new)
        if standing.before_fire is not None:
            earlier, _ = carried_over(
                replace(old, damage=record_of(standing.before_fire, old)[0]), new
            )
            changes["before_fire"] = records.written(replace(new, damage=earlier))
        start, _ = carried_over(old, new)
    except HullboxError:  # it would be destroyed
        return None
    if fought.total() - start.total() < fight.ships[key].damage.total() - old.damage.total():
        return None
    changes["start"] = records.written(replace(new, damage=start))
    changes["damage"] = records.written(replace(new, damage=fought))
    return standing.model_copy(update=changes)
