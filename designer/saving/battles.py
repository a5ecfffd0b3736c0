"""What follows in a battle when a step changes its fleets: each change stays with its own ship."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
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
    """The error for a step that would spoil a battle."""
    message = (
        f"the battle {battle.name} is under way, and {reason}. "
        "End that battle first, or throw it away. Nothing was changed."
    )
    return HullboxError([Finding("in-battle", message, Place(str(path)))])


def under_way(proposal: PlannedStep, fleets: Iterable[Path]) -> list[OpenBattle]:
    """The battles of these fleets that are not over, as they stood before the step.

    One that does not open cannot be followed. So this raises if the step is to its damaged ships.
    """
    found, read_fleet = [], partial(_fleet_before, proposal)
    for battle in proposal.dependants(fleets, "battle"):
        if proposal.has(battle.path):
            continue
        try:
            opened = open_battle(battle.path, proposal.before.aside(), read_fleet)
        except HullboxError:
            _require_left_alone(proposal, battle.path)
        else:
            found += [] if opened.loaded.file.is_over else [opened]
    return found


def _fleet_before(proposal: PlannedStep, path: Path) -> Fleet:
    fleet = proposal.fleet_before(path)
    if fleet is None or not fleet.complete:
        raise HullboxError([])
    return fleet


def _require_left_alone(proposal: PlannedStep, path: Path) -> None:
    """Raise if the step renames or takes out a ship that has damage in this battle."""
    record = None
    with suppress(HullboxError):  # its own file is spoilt, and holds nothing to keep
        record = proposal.battle_before(path)
    if record is None or record.is_over:
        return
    for side, reference in enumerate(record.fleets):
        file = proposal.before.beside(Place(str(path)), reference)
        before, after = proposal.fleet_before(file), proposal.fleet_after(file)
        if not (before and after and proposal.real(file) in proposal.documents):
            continue
        kept = {(ship.name, ship.id) for ship in after.roster}
        gone = {ship.name for ship in before.roster if (ship.name, ship.id) not in kept}
        for key in record.ships:
            name = record.name_of(key)
            if side_of(key) == side and record.has_changed(key) and name in gone:
                reason = f"cannot follow {name} while one of its fleets does not open"
                raise refusal(record, path, reason)


def will_open(proposal: PlannedStep, battle: OpenBattle) -> bool:
    """Whether all its fleets will still be fit to fight after the step."""
    fleets = (proposal.fleet_after(path) for path in battle.fleet_paths)
    return all(fleet is not None and fleet.complete for fleet in fleets)


def fleets_after(proposal: PlannedStep, battle: OpenBattle) -> list[Fleet]:
    """Its fleets after the step. Raises unless it will open."""
    if not will_open(proposal, battle):
        reason = "would be left without one of its fleets or classes"
        raise refusal(battle.loaded.file, battle.path, reason)
    return list(filter(None, map(proposal.fleet_after, battle.fleet_paths)))


def paired(loaded: LoadedBattle, fleets: list[Fleet]) -> dict[str, Ship | None]:
    """What each ship of a battle has become, or None if it has left its fleet."""
    became: dict[Ship, Ship] = {}
    for before, after in zip(loaded.fleets, fleets, strict=True):
        for old, new in pair_after_edit(before.ships, after.ships).items():
            became[before.ships[old]] = after.ships[new]
    return {key: became.get(ship) for key, ship in loaded.fleet_ships.items()}


def misfits(proposal: PlannedStep, battle: OpenBattle) -> Iterator[tuple[Path, int]]:
    """The fleet and index of each ship whose changes in the battle may not fit its new class."""
    loaded = battle.loaded
    if will_open(proposal, battle):
        became = paired(loaded, fleets_after(proposal, battle))
        keys = [key for key, new in became.items() if new and _carried(loaded, key, new) is None]
    else:  # a class is half typed, and nobody can tell what it will be
        keys = list(filter(loaded.file.has_changed, loaded.fleet_ships))
    for key in keys:
        side = side_of(key)
        yield battle.fleet_paths[side], loaded.fleets[side].ships.index(loaded.fleet_ships[key])


def follow(proposal: PlannedStep, battle: OpenBattle) -> None:
    """Bring a battle's roster up to the step. Raises if any of its changes would be lost."""
    loaded, fleets = battle.loaded, fleets_after(proposal, battle)
    roster, saved_ships = dict(loaded.file.roster), dict(loaded.file.ships)
    became = paired(loaded, fleets)
    for key, known in loaded.file.roster.items():
        new = became.get(key)
        if new:
            _require_told_apart(battle, key, new, fleets[side_of(key)])
            roster[key] = RosterEntry.of(new)
            if key in saved_ships:
                saved_ships[key] = _saved_after(battle, key, new)
        elif key not in loaded.doubts:
            roster[key] = known.model_copy(update={"has_left": True})
            if key in became and loaded.file.has_changed(key):
                _let_leave(proposal, battle, key)
    followed = loaded.file.model_copy(update={"roster": roster, "ships": saved_ships})
    with_newcomers = load_battle(followed, fleets).file
    if with_newcomers != proposal.battle_before(battle.path):
        proposal.put_file(battle.path, with_newcomers.encoded())


def _require_told_apart(battle: OpenBattle, key: str, ship: Ship, fleet: Fleet) -> None:
    old, label = battle.loaded.fleet_ships[key], (ship.name, ship.id)
    if label != (old.name, old.id) and sum((s.name, s.id) == label for s in fleet.ships) > 1:
        reason = f"could not tell apart two ships called {ShipIdentity.of(ship)}"
        raise refusal(battle.loaded.file, battle.path, reason)


def _saved_after(battle: OpenBattle, key: str, ship: Ship) -> SavedShip:
    saved = _carried(battle.loaded, key, ship)
    if saved is None:
        reason = f"after that refit {ship.name} could not carry the damage that it has there"
        raise refusal(battle.loaded.file, battle.path, reason)
    return saved


def _let_leave(proposal: PlannedStep, battle: OpenBattle, key: str) -> None:
    """A ship may be struck off with its damage, but may not escape that by changing fleets."""
    record, ship = battle.loaded.file, battle.loaded.fleet_ships[key]
    if key in battle.loaded.state.losses():
        reason = f"the loss of {ship.name} counts in its score"
        raise refusal(record, battle.path, reason)
    for path in proposal.edited("fleet"):
        before, after = proposal.fleet_before(path), proposal.fleet_after(path)
        if before and after and len(after.roster) > len(before.roster):
            raise refusal(
                record, battle.path, f"{ship.name} would lose the damage that it has there"
            )
    message = f"the damage of {ship.name} in {record.name} will now not be written."
    proposal.findings.append(Finding(damage_records.GONE, message, severity="warning"))


def _carried(loaded: LoadedBattle, key: str, new: Ship) -> SavedShip | None:
    """A ship's saved state under its new class, or None if that has no room for all its changes."""
    old, saved = loaded.fleet_ships[key], loaded.file.saved_ship(key)
    if not is_rebuilt(old, new):
        return _with_repairs_settled(loaded, key, new)
    renamed = renamed_mounts(old.appraisal, new.appraisal)
    fired = {renamed.get(weapon, weapon): target for weapon, target in saved.fired.items()}
    if saved.damage is None:
        return saved.model_copy(update={"fired": fired})
    try:
        start, _ = carry_damage_over(old, new)
        fought, _ = carry_damage_over(loaded.state.ship(key), new)
        before_fire, _ = damage_records.read_plain(saved.before_fire, old)
        earlier, _ = carry_damage_over(replace(old, damage=before_fire), new)
    except HullboxError:  # it would be destroyed
        return None
    if fought.total() - start.total() < loaded.state.ship(key).damage.total() - old.damage.total():
        return None
    carried = {"start": start, "damage": fought}
    if saved.before_fire is not None:
        carried["before_fire"] = earlier
    written = {
        name: damage_records.damage_data(replace(new, damage=each))
        for name, each in carried.items()
    }
    return saved.model_copy(update={"fired": fired, **written})


def _with_repairs_settled(loaded: LoadedBattle, key: str, new: Ship) -> SavedShip:
    """A box that both the battle and the fleet have mended is mended once.

    So the battle starts afresh from the fleet's new record. Otherwise its repair would still be
    waiting, and would clear the next mark that the fleet had there.
    """
    saved, old = loaded.file.saved_ship(key), loaded.fleet_ships[key]
    if saved.damage is None or old.damage.same_as(new.damage):
        return saved
    (start, _), (fought, faults) = (
        damage_records.read_plain(each, new) for each in (saved.start, saved.damage)
    )
    has_mended = any(marks - fought.marks(*each) for each, marks in start.all_marks().items())
    if faults or not has_mended:
        return saved
    now = with_changes(new, start, fought)
    return saved.model_copy(
        update={
            "start": damage_records.damage_data(new),
            "damage": damage_records.damage_data(now),
            "is_wreck": now.destroyed,
        }
    )
