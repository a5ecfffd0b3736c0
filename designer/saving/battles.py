"""Updates a battle when a step changes its fleets, so that damage stays with the right ship."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from designer.battle.file import BattleFile, RosterEntry, SavedShip
from designer.battle.loaded import LoadedBattle
from designer.battle.loading import load_battle
from designer.battle.state import side_of
from designer.campaign.refitting import carry_damage_over, is_rebuilt
from designer.campaign.renaming import renamed_mounts
from designer.edit.battles import OpenBattle, open_battle
from designer.findings import Finding, HullboxError, Place
from designer.fleet import damage_records
from designer.fleet.fleet import Fleet
from designer.fleet.identity import ShipIdentity, pair_after_edit
from designer.fleet.merging import with_changes
from designer.fleet.ship import Ship
from designer.saving.planned_step import PlannedStep


def refusal(battle: BattleFile, path: Path, reason: str) -> HullboxError:
    """Return the error for a step that would corrupt a battle."""
    message = (
        f"the battle {battle.name} is under way, and {reason}. "
        "End that battle first, or throw it away. Nothing was changed."
    )
    return HullboxError([Finding("in-battle", message, Place(str(path)))])


def unfinished_battles(plan: PlannedStep, fleets: Iterable[Path]) -> list[OpenBattle]:
    """Return the unfinished battles of these fleets, as they were before the step.

    A battle that cannot be opened cannot be updated, so this raises if the step renames or removes
    a ship that is damaged in one.
    """
    battles = []
    read_fleet = partial(_fleet_before, plan)
    for battle in plan.dependants(fleets, "battle"):
        if plan.has(battle.path):
            continue
        try:
            opened = open_battle(battle.path, plan.before.scratch_copy(), read_fleet)
        except HullboxError:
            _require_damaged_ships_kept(plan, battle.path)
            continue
        if not opened.loaded.file.is_over:
            battles.append(opened)
    return battles


def _fleet_before(plan: PlannedStep, path: Path) -> Fleet:
    fleet = plan.fleet_before(path)
    if fleet is None or not fleet.complete:
        raise HullboxError([])
    return fleet


def _require_damaged_ships_kept(plan: PlannedStep, path: Path) -> None:
    """Raise if the step renames or takes out a ship that has damage in this battle."""
    try:
        record = plan.battle_before(path)
    except HullboxError:  # the battle's own file is corrupt, so there is nothing to protect
        return
    if record.is_over:
        return
    for side, reference in enumerate(record.fleets):
        file = plan.before.beside(Place(str(path)), reference)
        before, after = plan.fleet_before(file), plan.fleet_after(file)
        if not (before and after and plan.real(file) in plan.documents):
            continue
        kept = {(ship.name, ship.id) for ship in after.roster}
        gone = {ship.name for ship in before.roster if (ship.name, ship.id) not in kept}
        for key in dict.fromkeys([*record.ships, *record.roster]):
            name = record.name_of(key)
            if side_of(key) == side and record.at_stake(key) and name in gone:
                reason = f"cannot follow {name} while one of its fleets does not open"
                raise refusal(record, path, reason)


def will_open(plan: PlannedStep, battle: OpenBattle) -> bool:
    """Return whether all of a battle's fleets will still be fully readable after the step."""
    fleets = (plan.fleet_after(path) for path in battle.fleet_paths)
    return all(fleet is not None and fleet.complete for fleet in fleets)


def fleets_after(plan: PlannedStep, battle: OpenBattle) -> list[Fleet]:
    """Return a battle's fleets after the step. Raises if any will not be fully readable."""
    if not will_open(plan, battle):
        reason = "would be left without one of its fleets or classes"
        raise refusal(battle.loaded.file, battle.path, reason)
    return list(filter(None, map(plan.fleet_after, battle.fleet_paths)))


def pair_ships(loaded: LoadedBattle, fleets: list[Fleet]) -> dict[str, Ship | None]:
    """Map each ship's key in a battle to that ship in the edited fleets, or None if it has left."""
    successors: dict[Ship, Ship] = {}
    for before, after in zip(loaded.fleets, fleets, strict=True):
        for old, new in pair_after_edit(before.ships, after.ships).items():
            successors[before.ships[old]] = after.ships[new]
    return {key: successors.get(ship) for key, ship in loaded.fleet_ships.items()}


def ships_that_must_wait(plan: PlannedStep, battle: OpenBattle) -> Iterator[tuple[Path, int]]:
    """Yield the fleet and index of each ship whose battle damage may not fit its new class."""
    loaded = battle.loaded
    if will_open(plan, battle):
        successors = pair_ships(loaded, fleets_after(plan, battle))
        keys = [
            key for key, new in successors.items() if new and _carry_over(loaded, key, new) is None
        ]
    else:  # a class is half typed, so assume that no damage will fit it
        keys = list(filter(loaded.file.has_changed, loaded.fleet_ships))
    for key in keys:
        side = side_of(key)
        yield battle.fleet_paths[side], loaded.fleets[side].ships.index(loaded.fleet_ships[key])


def update_battle(plan: PlannedStep, battle: OpenBattle) -> None:
    """Add the battle's updated roster to the step. Raises if any of its damage would be lost."""
    loaded, fleets = battle.loaded, fleets_after(plan, battle)
    roster, saved_ships = dict(loaded.file.roster), dict(loaded.file.ships)
    successors = pair_ships(loaded, fleets)
    for key, entry in loaded.file.roster.items():
        new = successors.get(key)
        if new:
            _require_unique_name(battle, key, new, fleets[side_of(key)])
            roster[key] = RosterEntry.of(new)
            if key in saved_ships:
                saved_ships[key] = _require_carried_over(battle, key, new)
        elif key not in loaded.doubts:
            roster[key] = entry.model_copy(update={"has_left": True})
            if key in successors and loaded.file.at_stake(key):
                _check_departure(plan, battle, key)
    updated = loaded.file.model_copy(update={"roster": roster, "ships": saved_ships})
    after = load_battle(updated, fleets)
    plan.findings += _reserve_warnings(loaded, after)
    if after.file != plan.battle_before(battle.path):
        plan.put_file(battle.path, after.file.encoded())


def _reserve_warnings(before: LoadedBattle, after: LoadedBattle) -> Iterator[Finding]:
    """Yield a warning for each ship that has just been put in reserve, and yet fights on."""
    for key, ship in after.state.ships.items():
        if ship.reserve and key in before.fleet_ships and not before.fleet_ships[key].reserve:
            message = (
                f"{ship.name} has fought in {after.file.name}, and stays in that until it ends."
            )
            yield Finding("in-battle", message, severity="warning")


def _require_unique_name(battle: OpenBattle, key: str, ship: Ship, fleet: Fleet) -> None:
    old, label = battle.loaded.fleet_ships[key], (ship.name, ship.id)
    if label != (old.name, old.id) and sum((s.name, s.id) == label for s in fleet.ships) > 1:
        reason = f"could not tell apart two ships called {ShipIdentity.of(ship)}"
        raise refusal(battle.loaded.file, battle.path, reason)


def _require_carried_over(battle: OpenBattle, key: str, ship: Ship) -> SavedShip:
    saved = _carry_over(battle.loaded, key, ship)
    if saved is None:
        reason = f"after that refit {ship.name} could not carry the damage that it has there"
        raise refusal(battle.loaded.file, battle.path, reason)
    return saved


def _check_departure(plan: PlannedStep, battle: OpenBattle, key: str) -> None:
    """Warn that a removed ship's damage is dropped. Raise if it is a loss, or changes fleets."""
    record, ship = battle.loaded.file, battle.loaded.fleet_ships[key]
    stake = record.at_stake(key)
    if key in battle.loaded.state.losses():
        reason = f"the loss of {ship.name} counts in its score"
        raise refusal(record, battle.path, reason)
    for path in plan.edited("fleet"):
        before, after = plan.fleet_before(path), plan.fleet_after(path)
        if before and after and len(after.roster) > len(before.roster):
            raise refusal(
                record, battle.path, f"{ship.name} would lose the {stake} that it has there"
            )
    message = f"the {stake} of {ship.name} in {record.name} will now not be written."
    plan.findings.append(Finding(damage_records.GONE, message, severity="warning"))


def _carry_over(loaded: LoadedBattle, key: str, new: Ship) -> SavedShip | None:
    """Return a ship's saved state under its new class, or None if its damage does not fit."""
    old, saved = loaded.fleet_ships[key], loaded.file.saved_ship(key)
    if not is_rebuilt(old, new):
        return _merge_repairs(loaded, key, new)
    renamed = renamed_mounts(old.appraisal, new.appraisal)
    fired = {renamed.get(weapon, weapon): target for weapon, target in saved.fired.items()}
    ruined = [renamed.get(system, system) for system in saved.ruined]
    saved = saved.model_copy(update={"fired": fired, "ruined": ruined})
    if saved.damage is None:
        return saved
    try:
        start, _ = carry_damage_over(old, new)
        fought, _ = carry_damage_over(loaded.state.ship(key), new)
        before_fire, _ = damage_records.read_plain(saved.before_fire, old)
        earlier, _ = carry_damage_over(replace(old, damage=before_fire), new)
    except HullboxError:  # it would be destroyed
        return None
    damage_taken = loaded.state.ship(key).damage.total() - old.damage.total()
    if fought.total() - start.total() < damage_taken:
        return None
    records = {"start": start, "damage": fought}
    if saved.before_fire is not None:
        records["before_fire"] = earlier
    written = {
        field: damage_records.damage_data(replace(new, damage=damage))
        for field, damage in records.items()
    }
    return saved.model_copy(update=written)


def _merge_repairs(loaded: LoadedBattle, key: str, new: Ship) -> SavedShip:
    """Return a ship's saved state, rebased on the fleet's new record if the battle has repairs.

    A box that both the battle and the fleet have repaired must count once. Otherwise the battle's
    repair would still be pending, and would clear the next mark that the fleet had there.
    """
    saved, old = loaded.file.saved_ship(key), loaded.fleet_ships[key]
    if saved.damage is None or old.damage.same_as(new.damage):
        return saved
    start, _ = damage_records.read_plain(saved.start, new)
    fought, faults = damage_records.read_plain(saved.damage, new)
    has_repairs = any(
        marks - fought.marks(*account) for account, marks in start.all_marks().items()
    )
    if faults or not has_repairs:
        return saved
    merged = with_changes(new, start, fought)
    return saved.model_copy(
        update={
            "start": damage_records.damage_data(new),
            "damage": damage_records.damage_data(merged),
            "is_wreck": merged.destroyed,
        }
    )
